// RUN: gpu-opt %s --from=mlir --split-input-file --verify-diagnostics

// What is not supported is named, with the pass that removes it. Each function gets its own error.
!m = memref<4x4xf32>
!v = vector<4xf32>
"gpu.module"() <{sym_name = "m"}> ({
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f0"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{linalg.fill is not supported; run mlir-opt --convert-linalg-to-loops first}}
    "linalg.fill"(%x, %m) : (f32, !m) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f1"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{memref.alloc is not supported; run mlir-opt --promote-buffers-to-stack before it outlines the kernel}}
    %0 = "memref.alloc"() : () -> !m
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f2"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{before mlir-opt converts it to NVVM or LLVM}}
    "nvvm.barrier0"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f3"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{arith.addii is not supported; did you mean arith.addi?}}
    %0 = "arith.addii"(%i, %i) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f4"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{scf.yield cannot stand here}}
    "scf.yield"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f5"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{the type tensor<4xf32> is not supported; run mlir-opt --one-shot-bufferize --promote-buffers-to-stack before it outlines the kernel}}
    %0 = "ub.poison"() : () -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f6"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{the type i4 is not supported; an integer has 1, 8, 16, 32 or 64 bits}}
    %0 = "ub.poison"() : () -> i4
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f7"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{--arith-emulate-wide-int}}
    %0 = "ub.poison"() : () -> i128
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f8"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{it has no rank}}
    %0 = "ub.poison"() : () -> memref<*xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f9"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{no scalable vectors}}
    %0 = "ub.poison"() : () -> vector<[4]xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f10"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{the memory space 7 is not supported}}
    %0 = "ub.poison"() : () -> memref<4xf32, 7>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f11"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{run mlir-opt --normalize-memrefs first}}
    %0 = "ub.poison"() : () -> memref<4xf32, affine_map<(i) -> (i mod 2)>>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f12"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{at most 16 lanes, which are not i1}}
    %0 = "ub.poison"() : () -> memref<4xvector<8xi1>>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f13"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{make it a workgroup attribution of the gpu.func, or a memref.global}}
    %0 = "memref.alloc"() : () -> memref<4xf32, 3>
    "func.return"() : () -> ()
  }) : () -> ()
  // expected-error @+1 {{func.func has no body, so it can take only scalars}}
  "func.func"() <{function_type = (!m) -> (), sym_name = "linked"}> ({}) : () -> ()
  // expected-error @+1 {{memref.global is only declared}}
  "memref.global"() <{sym_name = "g", type = !m}> : () -> ()
  // expected-error @+1 {{has a cluster size, which is not supported}}
  "gpu.func"() <{function_type = () -> (), known_cluster_size = array<i32: 2, 1, 1>}> ({}) {gpu.kernel, sym_name = "k"} : () -> ()
}) : () -> ()

// -----

// What MLIR itself would refuse.
!m = memref<4x4xf32>
!v = vector<4xf32>
"gpu.module"() <{sym_name = "m"}> ({
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f0"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{%j is not defined here}}
    %0 = "arith.addi"(%i, %j) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f1"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{%i is defined twice}}
    %i = "arith.addi"(%i, %i) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f2"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{%x has the type f32, but the signature says i32}}
    %0 = "arith.addi"(%i, %x) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f3"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{arith.addi needs integers, but has f32}}
    %0 = "arith.addi"(%x, %x) : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f4"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{arith.addi has too few operands}}
    %0 = "arith.addi"(%i) : (i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f5"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{arith.addi has too many operands}}
    %0 = "arith.addi"(%i, %i, %i) : (i32, i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f6"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{arith.addi cannot give i64 from these operands}}
    %0 = "arith.addi"(%i, %i) : (i32, i32) -> i64
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f7"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{arith.addi has fewer results than names for them}}
    %0:2 = "arith.addi"(%i, %i) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f8"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{needs its predicate to be from 0 to 9, not 10}}
    %0 = "arith.cmpi"(%i, %i) <{predicate = 10}> : (i32, i32) -> i1
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f9"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{256 is not an integer of 8 bits}}
    %0 = "arith.constant"() <{value = 256 : i8}> : () -> i8
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f10"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{expected a list of 4 elements}}
    %0 = "arith.constant"() <{value = dense<[1.0, 2.0]> : !v}> : () -> !v
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f11"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{expected dimension to be x, y or z}}
    %0 = "gpu.thread_id"() <{dimension = #gpu<dim w>}> : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f12"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{the alias #map is not defined}}
    %0 = "affine.apply"() <{map = #map}> : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f13"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{mod needs a divisor of at least 1, not 0}}
    %0 = "affine.apply"() <{map = affine_map<() -> (1 mod 0)>}> : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f14"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{vector.extract reaches outside a vector of shape [4]}}
    %0 = "vector.extract"(%v) <{static_position = array<i64: 4>}> : (!v) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f15"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{needs to be given (f32), but is given (i32)}}
    %0 = "scf.execute_region"() ({ "scf.yield"(%i) : (i32) -> () }) : () -> f32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, f32, !m, !v) -> (), sym_name = "f16"}> ({
  ^bb0(%i: i32, %x: f32, %m: !m, %v: !v):
    // expected-error @+1 {{^bb0 is not a block that can be branched to from here}}
    "scf.execute_region"() ({ "cf.br"()[^bb0] : () -> () }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----

// expected-error @+1 {{expected ')' or ',', found '%b'}}
"a.b"(%a %b) : () -> ()

// -----

// expected-error @+1 {{this string is not closed on its line}}
"gpu.module() : () -> ()

// -----

// expected-error @+2 {{this is MLIR's custom syntax}}
// expected-note @+1 {{if it is gpu-opt's own IR, leave out --from=mlir}}
gpu.kernel @k {}
