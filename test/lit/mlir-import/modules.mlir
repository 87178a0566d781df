// RUN: gpu-opt %s --from=mlir --split-input-file --verify-diagnostics | FileCheck %s
// RUN: not gpu-opt %s --from=mlir --split-input-file --module=third 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: not gpu-opt %s --bare-ptr 2>&1 | FileCheck %s --check-prefix=USAGE

// UNKNOWN: error: there is no gpu.module named third; --module can be first or second
// USAGE: error: --bare-ptr and --module need --from=mlir

// Modules share a file. What the host cannot name gives way, and each use follows its own module's symbol.
// CHECK:      gpu.kernel @a
// CHECK-NEXT:   gpu.call [callee = @[[FIRST:b_[0-9]+]]]
// CHECK:      gpu.func @[[FIRST]]
// CHECK:        gpu.address_of [global = @table]
// CHECK:      gpu.global @table {{.*}}init = [1, 1]]
// CHECK:      gpu.func @linked
// CHECK-NOT:  gpu.func @linked
// CHECK:      gpu.global @[[TABLE:table_[0-9]+]] {{.*}}init = [2, 3], private]
// CHECK:      gpu.kernel @b
// CHECK:        gpu.address_of [global = @[[TABLE]]]
// CHECK:        gpu.call ({{.*}}) [callee = @linked]
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?xcomplex<f32>>, !llvm.struct<(i32, ptr)>) -> (), sym_name = "host"}> ({
  ^bb0(%t: tensor<?xcomplex<f32>>, %s: !llvm.struct<(i32, ptr)>):
    "any.op"(%t) {kernel = @first::@a, id = distinct[0]<>} : (tensor<?xcomplex<f32>>) -> ()
  }) : () -> ()
  "gpu.module"() <{sym_name = "first"}> ({
    "gpu.func"() <{function_type = () -> ()}> ({
      "func.call"() <{callee = @b}> : () -> ()
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "a"} : () -> ()
    "func.func"() <{function_type = () -> (), sym_name = "b"}> ({
      %table = "memref.get_global"() <{name = @table}> : () -> memref<2xi32>
      %x = "affine.load"(%table) <{map = affine_map<() -> (1)>}> : (memref<2xi32>) -> i32
      "func.return"() : () -> ()
    }) : () -> ()
    "memref.global"() <{initial_value = dense<1> : tensor<2xi32>, sym_name = "table", type = memref<2xi32>}> : () -> ()
    "func.func"() <{function_type = (i32) -> (), sym_name = "linked", sym_visibility = "private"}> ({}) : () -> ()
  }) : () -> ()
  "gpu.module"() <{sym_name = "second"}> ({
    "func.func"() <{function_type = (i32) -> (), sym_name = "linked", sym_visibility = "private"}> ({}) : () -> ()
    "memref.global"() <{initial_value = dense<[2, 3]> : tensor<2xi32>, sym_name = "table", sym_visibility = "private", type = memref<2xi32>}> : () -> ()
    "gpu.func"() <{function_type = () -> ()}> ({
      %table = "memref.get_global"() <{name = @table}> : () -> memref<2xi32>
      %x = "affine.load"(%table) <{map = affine_map<() -> (1)>}> : (memref<2xi32>) -> i32
      "func.call"(%x) <{callee = @linked}> : (i32) -> ()
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "b"} : () -> ()
  }) : () -> ()
}) {gpu.container_module} : () -> ()

// -----

"gpu.module"() <{sym_name = "main_kernel"}> ({
  // expected-note @+1 {{the other is here}}
  "gpu.func"() <{function_type = () -> ()}> ({ "gpu.return"() : () -> () }) {gpu.kernel, sym_name = "main_kernel"} : () -> ()
}) : () -> ()
"gpu.module"() <{sym_name = "main_kernel_0"}> ({
  // expected-error @+1 {{the gpu.modules main_kernel and main_kernel_0 both have a @main_kernel, so they cannot share a PTX file; pick one with --module=NAME}}
  "gpu.func"() <{function_type = () -> ()}> ({ "gpu.return"() : () -> () }) {gpu.kernel, sym_name = "main_kernel"} : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = () -> (), sym_name = "main"}> ({
  // expected-error @+1 {{this kernel is not in a gpu.module; run mlir-opt --gpu-kernel-outlining first}}
  "gpu.launch"() ({ "gpu.terminator"() : () -> () }) : () -> ()
}) : () -> ()

// -----

// expected-error @+1 {{this gpu.module is compiled already}}
"gpu.binary"() <{sym_name = "m"}> : () -> ()

// -----

"gpu.module"() <{sym_name = "m"}> ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    // expected-error @+1 {{the gpu.module m has no @g}}
    "func.call"() <{callee = @g}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----

"gpu.module"() <{sym_name = "m"}> ({
  "func.func"() <{function_type = (index) -> (), sym_name = "f"}> ({
  ^bb0(%i: index):
    %n = "index.casts"(%i) : (index) -> i64
    // expected-error @+1 {{@f has the type (index) -> (), but is used as (i64) -> ()}}
    "func.call"(%n) <{callee = @f}> : (i64) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
