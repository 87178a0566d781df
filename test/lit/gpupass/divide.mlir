// RUN: gpu-opt %s --gpu-divide --dce | FileCheck %s

// CHECK-LABEL: @by_ten
// CHECK: [[FACTOR:%.*]] = gpu.constant [value = 3435973837] : u32
// CHECK-NEXT: [[HIGH:%.*]] = gpu.mul_hi (%n, [[FACTOR]])
// CHECK-NEXT: [[THREE:%.*]] = gpu.constant [value = 3]
// CHECK-NEXT: %q = gpu.shr ([[HIGH]], [[THREE]])
gpu.func @by_ten [type = (u32) -> (u32)] {
^entry(%n: u32):
  %ten = gpu.constant [value = 10] : u32
  %q = gpu.div (%n, %ten)
  gpu.return (%q)
}

// A position is never negative, so a mask will do.
// CHECK-LABEL: @lane
// CHECK-NOT: gpu.shr
// CHECK: gpu.and
// CHECK-NOT: gpu.shr
gpu.func @lane [type = () -> (i32)] {
  %unit = gpu.builtin [which = unit_pos_x] : i32
  %size = gpu.constant [value = 32] : i32
  %lane = gpu.rem (%unit, %size)
  gpu.return (%lane)
}

// CHECK-LABEL: @floats
// CHECK: [[QUARTER:%.*]] = gpu.constant [value = 0.25]
// CHECK-NEXT: %exact = gpu.mul (%x, [[QUARTER]]) [no_fuse]
// CHECK-NEXT: %rounded = gpu.div
gpu.func @floats [type = (f32) -> (f32)] {
^entry(%x: f32):
  %three = gpu.constant [value = 3.0] : f32
  %four = gpu.constant [value = 4.0] : f32
  %exact = gpu.div (%x, %four)
  %rounded = gpu.div (%exact, %three)
  gpu.return (%rounded)
}
