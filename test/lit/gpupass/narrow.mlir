// RUN: gpu-opt %s --gpu-narrow --dce | FileCheck %s

// CHECK-LABEL: @counted
// CHECK: ^body(%i: i32):
// CHECK: gpu.fma {{.*}} : i32
// CHECK: gpu.add {{.*}} : i32
gpu.kernel @counted {
^entry(%out: !gpu.ptr<i64, global>):
  %zero = gpu.constant [value = 0] : i64
  %one = gpu.constant [value = 1] : i64
  %width = gpu.constant [value = 1000] : i64
  %unit = gpu.builtin [which = unit_pos_x] : i64
  gpu.for (%zero, %width, %one) {
  ^body(%i: i64):
    %at = gpu.fma (%i, %width, %unit)
    gpu.store (%zero, %out, %at)
  }
}

// A launch can have more than 2^32 units along x.
// CHECK-LABEL: @too_many
// CHECK: %at = gpu.builtin [which = absolute_pos_x] : i64
// CHECK: %twice = gpu.add (%at, %at) : i64
gpu.kernel @too_many {
^entry(%out: !gpu.ptr<i64, global>):
  %at = gpu.builtin [which = absolute_pos_x] : i64
  %twice = gpu.add (%at, %at)
  gpu.store (%twice, %out)
}

// CHECK-LABEL: @low_half
// CHECK: gpu.mul {{.*}} : i32
// CHECK-NOT: : i64
gpu.func @low_half [type = (i64, i64) -> (i32)] {
^entry(%x: i64, %y: i64):
  %product = gpu.mul (%x, %y)
  %low = gpu.cast (%product) : i32
  gpu.return (%low)
}
