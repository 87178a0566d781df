// RUN: gpu-opt %s --gpu-fold-offsets --dce | FileCheck %s
// RUN: gpu-opt %s --emit=ptx | FileCheck %s --check-prefix=PTX

// CHECK-LABEL: @neighbours
// CHECK: [[AT:%.*]] = gpu.offset (%data, %i)
// CHECK-NEXT: %x = gpu.load ([[AT]], %{{.*}})
// CHECK-NEXT: gpu.store (%x, [[AT]])
// PTX-LABEL: neighbours(
// PTX: mul.wide.s32
// PTX-NEXT: add.s64 [[AT:%rd[0-9]+]]
// PTX-NEXT: ld.global.f32 {{.*}}[[AT]]+12]
gpu.kernel @neighbours {
^entry(%data: !gpu.ptr<f32, global>):
  %i = gpu.builtin [which = unit_pos_x] : i32
  %three = gpu.constant [value = 3] : i32
  %ahead = gpu.add (%i, %three)
  %x = gpu.load (%data, %ahead)
  gpu.store (%x, %data, %i)
}

// The sum may wrap, which matters in 64-bit addresses and not in 32-bit ones.
// CHECK-LABEL: @may_wrap
// CHECK: gpu.offset (%data, %ahead)
// CHECK: gpu.offset (%tile, %i)
gpu.kernel @may_wrap {
^entry(%i: i32, %data: !gpu.ptr<f32, global>):
  %tile = gpu.alloc [space = shared, type = !gpu.array<f32, 64>]
  %three = gpu.constant [value = 3] : i32
  %ahead = gpu.add (%i, %three)
  %x = gpu.load (%data, %ahead)
  gpu.store (%x, %tile, %ahead)
}
