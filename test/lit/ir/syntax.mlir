// RUN: gpu-opt %s | FileCheck %s
// RUN: gpu-opt %s --print-generic | FileCheck %s --check-prefix=GENERIC
// RUN: gpu-opt %s --mlir-print-op-generic | gpu-opt | FileCheck %s
// RUN: gpu-opt %s --print-locations | gpu-opt --mlir-print-debuginfo | FileCheck %s --check-prefix=LOC

// CHECK: builtin.module @forms {
// GENERIC: builtin.module @forms () [] [] : <() -> ()> {
builtin.module @forms {
  // CHECK-NEXT: gpu.global @weights [space = constant, type = !gpu.array<f32, 3>, init = [1.5, -inf, 0x7FC00001]]
  // GENERIC-NEXT: [space = #gpu.space<constant>, type = !gpu.array<f32, 3>, init = #gpu.dense<!gpu.array<f32, 3>, [1.5, -inf, 0x7FC00001]>] : <() -> ()>;
  gpu.global @weights [init = [1.5, -inf, 0x7FC00001], type = !gpu.array<f32, 3>, space = Constant]

  // CHECK-NEXT: gpu.func @declared [type = (i8) -> ()]
  gpu.func @"declared" [type = (i8) -> ()]

  // CHECK-NEXT: gpu.func @"half.of" [type = (f32) -> (f32)] {
  gpu.func @"half.of" [type = (f32) -> f32] {
  // LOC: ^entry(%v: f32 loc("model.go":11:9)):
  ^entry(%v: f32 loc("model.go":11:9)):
    // GENERIC: %half = gpu.constant () [] [value = #builtin.scalar<0.5 : f32>] : <() -> (f32)>;
    // LOC: %half = {{.*}} loc("{{.*}}syntax.mlir":[[@LINE+1]]:13)
    %half = gpu.constant [value = 0x3F000000] : f32
    // CHECK: %r = gpu.mul (%v, %half) [no_fuse] : f32{{$}}
    // GENERIC-NEXT: %r = gpu.mul (%v, %half) [] [no_fuse] : <(f32, f32) -> (f32)>;
    // LOC: loc("model.go":12:3)
    %r = gpu.mul (%v, %half) [no_fuse] loc("model.go":12:3);
    gpu.return (%r)
  }

  // CHECK-LABEL: gpu.kernel @blocks [cube_dim = [64, 1, 1]] {
  // CHECK-NEXT: ^start(%in: !gpu.ptr<!gpu.vec<f32, 4>, global> [restrict, readonly, align = 32], %c: bool):
  gpu.kernel @blocks [cube_dim = [64]] {
  ^start(%in: !gpu.ptr<!gpu.vec<f32, 4>, global> [align = 32, readonly, restrict], %c: bool):
    gpu.br [^load]
  // A type is inferred even from a value that is defined further down.
  // CHECK: ^use:
  // CHECK-NEXT: %x = gpu.extract (%v) [index = 0] : f32
  // CHECK-NEXT: %7 = gpu.neg (%x) : f32
  // CHECK-NEXT: %8 = gpu.abs (%7) : f32
  // CHECK-NEXT: gpu.cond_br (%c) [^done(%x), ^done(%7)]
  // GENERIC: gpu.cond_br (%c) [^done(%x), ^done(%7)] [] : <(bool) -> ()>;
  ^use:
    %x = gpu.extract (%v) [index = 0]
    %7 = gpu.neg (%x)
    gpu.abs (%7)
    gpu.cond_br (%c) [^done(%x), ^done(%7)]
  ^load:
    %v = gpu.load (%in)
    gpu.br [^use]
  ^done(%y: f32):
    gpu.return
  }

  // Names are reused where they are not visible, and an empty terminator may go.
  // CHECK-LABEL: gpu.kernel @regions {
  // CHECK:      %x, %y = gpu.if (%c) : bool, bool {
  // CHECK-NEXT:   %x = gpu.not (%c) : bool
  // CHECK:      } {
  // CHECK-NEXT:   %x = gpu.xor (%c, %c) : bool
  // CHECK:      gpu.if (%x) {
  // CHECK-NEXT: }
  // CHECK-NEXT: gpu.return
  // GENERIC: gpu.if (%x) [] [] : <(bool) -> ()> {
  // GENERIC-NEXT: gpu.yield () [] [] : <() -> ()>;
  gpu.kernel @regions {
  ^entry(%c: bool):
    %x, %y = gpu.if (%c) : (bool, bool) { %x = gpu.not (%c) gpu.yield (%x, %c) } { %x = gpu.xor (%c, %c) gpu.yield (%c, %x) }
    gpu.if (%x) { gpu.yield }
  }

  // CHECK-LABEL: gpu.kernel @literals {
  // CHECK-NEXT: [value = -1] : i8
  // CHECK-NEXT: [value = 18446744073709551615] : u64
  // CHECK-NEXT: [value = 0.1] : f16
  // CHECK-NEXT: [value = 3.0] : bf16
  // CHECK-NEXT: [value = -0.0] : f32
  // CHECK-NEXT: [value = 1.0000001] : f32
  // CHECK-NEXT: [value = 5e-324] : f64
  // CHECK-NEXT: [value = nan] : f64
  // CHECK-NEXT: [value = [true, false]] : !gpu.vec<bool, 2>
  gpu.kernel @literals {
    gpu.constant [value = 0xFF] : i8
    gpu.constant [value = 0xFFFFFFFFFFFFFFFF] : u64
    gpu.constant [value = 0.1] : f16
    gpu.constant [value = 3] : bf16
    gpu.constant [value = -0.0] : f32
    gpu.constant [value = 0x3F800001] : f32
    gpu.constant [value = 0x1] : f64
    gpu.constant [value = nan] : f64
    gpu.constant [value = [true, false]] : !gpu.vec<bool, 2>
  }
}
