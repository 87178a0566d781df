// RUN: gpu-opt %s --from=mlir | FileCheck %s
// RUN: gpu-opt %s --from=mlir --emit=ptx --target=sm_80 | FileCheck %s --check-prefix=PTX

"gpu.module"() <{sym_name = "m"}> ({
  // An integer is cast only for an op that needs the other signedness.
  // CHECK-LABEL: gpu.func @signless
  // CHECK:       [[TEN:%[0-9]+]] = gpu.constant [value = 10] : u32
  // CHECK-NEXT:  [[X:%[0-9]+]] = gpu.cast (%0) : u32
  // CHECK-NEXT:  [[Q:%[0-9]+]] = gpu.div ([[X]], [[TEN]]) : u32
  // CHECK-NEXT:  [[S:%[0-9]+]] = gpu.add ([[Q]], [[TEN]]) : u32
  // CHECK-NEXT:  [[W:%[0-9]+]] = gpu.cast ([[S]]) : i64
  // CHECK-NEXT:  gpu.return ([[W]])
  "func.func"() <{function_type = (i32) -> index, sym_name = "signless"}> ({
  ^bb0(%x: i32):
    %ten = "arith.constant"() <{value = 10 : i32}> : () -> i32
    %q = "arith.divui"(%x, %ten) : (i32, i32) -> i32
    %s = "arith.addi"(%q, %ten) : (i32, i32) -> i32
    %w = "arith.index_castui"(%s) : (i32) -> index
    "func.return"(%w) : (index) -> ()
  }) : () -> ()

  // CHECK-LABEL: gpu.func @flags
  // CHECK:       gpu.mul ({{.*}}) [no_fuse] : f32
  // CHECK-NEXT:  gpu.add ({{.*}}) : f32
  // CHECK-NEXT:  gpu.exp ({{.*}}) : f32
  // CHECK-NEXT:  gpu.exp ({{.*}}) [approx] : f32
  // CHECK-NEXT:  gpu.maximum (
  // CHECK-NEXT:  gpu.max (
  // CHECK-NEXT:  gpu.ge (
  // CHECK-NEXT:  gpu.not (
  // PTX-LABEL:   flags(
  // PTX:         mul.rn.f32
  // PTX:         max.NaN.f32
  "func.func"() <{function_type = (f32, f32) -> i1, sym_name = "flags"}> ({
  ^bb0(%x: f32, %y: f32):
    %0 = "arith.mulf"(%x, %y) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %1 = "arith.addf"(%0, %y) <{fastmath = #arith.fastmath<nsz,contract>}> : (f32, f32) -> f32
    %2 = "math.exp"(%1) <{fastmath = #arith.fastmath<contract>}> : (f32) -> f32
    %3 = "math.exp"(%2) <{fastmath = #arith.fastmath<fast>}> : (f32) -> f32
    %4 = "arith.maximumf"(%3, %x) : (f32, f32) -> f32
    %5 = "arith.maximumf"(%4, %y) <{fastmath = #arith.fastmath<nnan>}> : (f32, f32) -> f32
    %less_or_nan = "arith.cmpf"(%5, %x) <{predicate = 11 : i64}> : (f32, f32) -> i1
    "func.return"(%less_or_nan) : (i1) -> ()
  }) : () -> ()

  // Nothing writes a constant global.
  // PTX-LABEL: .entry look_up(
  // PTX:       ld.global.nc.s32
  // PTX:       ld.global.s32
  "memref.global"() <{constant, sym_name = "table", type = memref<2xi32>, initial_value = dense<[3, 5]>}> : () -> ()
  "memref.global"() <{sym_name = "variable", type = memref<2xi32>, initial_value = dense<[3, 5]>}> : () -> ()
  "gpu.func"() <{function_type = (index) -> ()}> ({
  ^bb0(%i: index):
    %table = "memref.get_global"() <{name = @table}> : () -> memref<2xi32>
    %variable = "memref.get_global"() <{name = @variable}> : () -> memref<2xi32>
    %x = "memref.load"(%table, %i) : (memref<2xi32>, index) -> i32
    %y = "memref.load"(%variable, %i) : (memref<2xi32>, index) -> i32
    %sum = "arith.addi"(%x, %y) : (i32, i32) -> i32
    "memref.store"(%sum, %variable, %i) : (i32, memref<2xi32>, index) -> ()
    "gpu.return"() : () -> ()
  }) {gpu.kernel, sym_name = "look_up"} : () -> ()

  // A vector moves in the widest pieces that its alignment allows, and halves are computed in pairs.
  // PTX-LABEL:   .entry pieces(
  // PTX:         ld.global.v4.b16
  // PTX-COUNT-3: mul.rn.f16x2
  "gpu.func"() <{function_type = (memref<8xf16>, index) -> ()}> ({
  ^bb0(%m: memref<8xf16>, %i: index):
    %v = "vector.load"(%m, %i) <{alignment = 8 : i64}> : (memref<8xf16>, index) -> vector<7xf16>
    %square = "arith.mulf"(%v, %v) : (vector<7xf16>, vector<7xf16>) -> vector<7xf16>
    "vector.store"(%square, %m, %i) : (vector<7xf16>, memref<8xf16>, index) -> ()
    "gpu.return"() : () -> ()
  }) {gpu.kernel, sym_name = "pieces"} : () -> ()

  // An integer is printed at the width of its directive.
  // CHECK-LABEL: gpu.kernel @debug
  // CHECK:       [[NARROW:%[0-9]+]] = gpu.cast (%0) : i32
  // CHECK:       [[WIDE:%[0-9]+]] = gpu.cast (%1) : i64
  // CHECK:       gpu.printf ([[NARROW]], [[WIDE]], %2) [format = "100%% %d %lld %.1f\n"]
  // CHECK:       [[BITS:%[0-9]+]] = gpu.cast (%1) : u16
  // CHECK:       [[PADDED:%[0-9]+]] = gpu.cast ([[BITS]]) : i32
  // CHECK:       [[ADDRESS:%[0-9]+]] = gpu.int_to_ptr
  // CHECK:       gpu.printf ([[PADDED]], [[ADDRESS]]) [format = "%04x %p"]
  // CHECK:       gpu.assert (%3) [message = "no"]
  // CHECK:       gpu.trap
  "gpu.func"() <{function_type = (index, i16, f16, i1) -> ()}> ({
  ^bb0(%i: index, %short: i16, %half: f16, %holds: i1):
    "gpu.printf"(%i, %short, %half) <{format = "100%% %d %lld %.1f\0A"}> : (index, i16, f16) -> ()
    "gpu.printf"(%short, %i, %half) <{format = "%04x %p"}> : (i16, index, f16) -> ()
    "cf.assert"(%holds) <{msg = "no"}> : (i1) -> ()
    "ub.unreachable"() : () -> ()
  }) {gpu.kernel, sym_name = "debug"} : () -> ()
}) : () -> ()
