// RUN: gpu-opt %s --gpu-fold-ranges --canonicalize | FileCheck %s

// CHECK-LABEL: @by_shape
// CHECK-NEXT: ^entry
// CHECK-NEXT: %unit = gpu.builtin
// CHECK-NEXT: gpu.store (%unit, %out)
// CHECK-NEXT: gpu.return
gpu.kernel @by_shape [cube_dim = [64]] {
^entry(%out: !gpu.ptr<u32, global>):
  %unit = gpu.builtin [which = unit_pos_x] : u32
  %size = gpu.constant [value = 64] : u32
  %inside = gpu.lt (%unit, %size)
  %wrapped = gpu.rem (%unit, %size)
  %least = gpu.min (%wrapped, %size)
  gpu.if (%inside) { gpu.store (%least, %out) }
}

// What a branch shows holds only behind it.
// CHECK-LABEL: @by_branch
// CHECK: ^then:
// CHECK-NEXT: gpu.store (%n, %out)
// CHECK: ^endif:
// CHECK-NEXT: %after = gpu.min
gpu.kernel @by_branch {
^entry(%n: i32, %out: !gpu.ptr<i32, global>):
  %ten = gpu.constant [value = 10] : i32
  %small = gpu.lt (%n, %ten)
  gpu.if (%small) {
    %within = gpu.min (%n, %ten)
    gpu.store (%within, %out)
  }
  %after = gpu.min (%n, %ten)
  gpu.store (%after, %out)
}

// Steps of 1 stop at the bound. Steps of 2 may wrap past it.
// CHECK-LABEL: @by_loop
// CHECK: gpu.store (%i, %out)
// CHECK: gpu.abs (%j)
gpu.kernel @by_loop {
^entry(%n: i32, %out: !gpu.ptr<i32, global>):
  %zero = gpu.constant [value = 0] : i32
  %one = gpu.constant [value = 1] : i32
  %two = gpu.constant [value = 2] : i32
  gpu.for (%zero, %n, %one) {
  ^ones(%i: i32):
    %size = gpu.abs (%i)
    gpu.store (%size, %out)
  }
  gpu.for (%zero, %n, %two) {
  ^twos(%j: i32):
    %size = gpu.abs (%j)
    gpu.store (%size, %out)
  }
}
