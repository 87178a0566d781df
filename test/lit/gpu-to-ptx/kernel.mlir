// RUN: gpu-opt %s --emit=ptx | FileCheck %s
// RUN: gpu-opt %s --gpu-infer-readonly --gpu-to-ptx | gpu-opt --emit=ptx -O0 | FileCheck %s
// RUN: gpu-opt %s --emit=ptx --fmad=false | FileCheck %s --check-prefix=APART
// RUN: gpu-opt %s --emit=ptx --line-info | FileCheck %s --check-prefix=LINES

// CHECK: .extern .func (.param .b32 result) linked(
gpu.func @linked [type = (u8) -> (f32)]

// CHECK: // @"my.kernel"
// CHECK-NEXT: .visible .entry my_kernel(
// CHECK-NEXT: .param .u8 my_kernel_flag,
// CHECK-NEXT: .param .align 8 .b8 my_kernel_pair[8],
// CHECK-NEXT: .param .u64 .ptr .global .align 16 my_kernel_in,
// CHECK-NEXT: .param .u64 .ptr .global .align 64 my_kernel_out
// CHECK-NEXT: )
// CHECK-NEXT: .maxntid 256, 1, 1
// CHECK-NEXT: .minnctapersm 2
gpu.kernel @"my.kernel" [max_units = 256, min_cubes = 2] {
^entry(%flag: u8, %pair: !gpu.vec<f32, 2>, %in: !gpu.ptr<!gpu.vec<f16, 8>, global> [restrict, readonly], %out: !gpu.ptr<f32, global> [align = 64]):
  // CHECK: ld.global.nc.v4.u32 {{.*}}+48];
  %three = gpu.constant [value = 3] : i32
  %halves = gpu.load (%in, %three)
  %half = gpu.extract (%halves) [index = 5]
  %x = gpu.cast (%half) : f32
  %y = gpu.extract (%pair) [index = 1]
  %z = gpu.call (%flag) [callee = @linked] : f32
  // CHECK: mul.f32
  // CHECK-NEXT: add.f32
  // APART: mul.rn.f32
  // APART-NEXT: add.rn.f32
  // LINES: .loc 1 [[@LINE+4]] 14
  // LINES-NEXT: mul.f32
  // LINES-NEXT: .loc 2 12 3
  // LINES-NEXT: add.f32
  %product = gpu.mul (%x, %y)
  %sum = gpu.add (%product, %z) loc("model.go":12:3)
  gpu.store (%sum, %out)
}
// LINES: .file 1 "{{.*}}kernel.mlir"
// LINES-NEXT: .file 2 "model.go"

// CHECK-LABEL: .entry exact(
// CHECK: .reqntid 8, 4, 2
// CHECK: .shared .align 16 .f64 tile[6];
// CHECK: st.shared.v2.f64 [tile+16]
gpu.kernel @exact [cube_dim = [8, 4, 2]] {
^entry(%v: !gpu.vec<f64, 2>):
  %one = gpu.constant [value = 1] : i32
  %tile = gpu.alloc [space = shared, type = !gpu.array<!gpu.vec<f64, 2>, 3>]
  gpu.store (%v, %tile, %one)
}
