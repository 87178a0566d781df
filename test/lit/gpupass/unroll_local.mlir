// RUN: gpu-opt %s --gpu-unroll --canonicalize | FileCheck %s

// CHECK-LABEL: @halving
// CHECK-NOT: gpu.while
// CHECK-COUNT-3: gpu.store
// CHECK-NEXT: gpu.return
gpu.kernel @halving {
  %array = gpu.alloc [space = local, type = !gpu.array<i32, 8>]
  %zero = gpu.constant [value = 0] : i32
  %one = gpu.constant [value = 1] : i32
  %four = gpu.constant [value = 4] : i32
  %last = gpu.while (%four) : i32 {
  ^test(%n: i32):
    %more = gpu.gt (%n, %zero) : bool
    gpu.condition (%more, %n)
  } {
  ^body(%n: i32):
    gpu.store (%n, %array, %n)
    %half = gpu.shr (%n, %one) : i32
    gpu.yield (%half)
  }
}

// The turns that were tried are taken back.
// CHECK-LABEL: @endless
// CHECK-NOT: gpu.store
// CHECK: gpu.while
// CHECK: gpu.store
// CHECK-NOT: gpu.store
gpu.kernel @endless {
  %array = gpu.alloc [space = local, type = !gpu.array<i32, 8>]
  %zero = gpu.constant [value = 0] : i32
  %one = gpu.constant [value = 1] : i32
  %last = gpu.while (%zero) : i32 {
  ^test(%n: i32):
    %more = gpu.le (%n, %one) : bool
    gpu.condition (%more, %n)
  } {
  ^body(%n: i32):
    gpu.store (%n, %array, %n)
    %other = gpu.xor (%n, %one) : i32
    gpu.yield (%other)
  }
}

// CHECK-LABEL: @at_most_three
// CHECK-NOT: gpu.for
// CHECK-COUNT-3: gpu.if
// CHECK-NOT: gpu.if
gpu.kernel @at_most_three {
^entry(%n: i32):
  %array = gpu.alloc [space = local, type = !gpu.array<i32, 8>]
  %zero = gpu.constant [value = 0] : i32
  %one = gpu.constant [value = 1] : i32
  %three = gpu.constant [value = 3] : i32
  %end = gpu.min (%n, %three) : i32
  gpu.for (%zero, %end, %one) { ^body(%i: i32): gpu.store (%i, %array, %i) }
}

// A negative n would make many turns.
// CHECK-LABEL: @unbounded
// CHECK: gpu.for
gpu.kernel @unbounded {
^entry(%n: i8):
  %array = gpu.alloc [space = local, type = !gpu.array<u8, 256>]
  %zero = gpu.constant [value = 0] : u8
  %one = gpu.constant [value = 1] : u8
  %three = gpu.constant [value = 3] : i8
  %least = gpu.min (%n, %three) : i8
  %end = gpu.cast (%least) : u8
  gpu.for (%zero, %end, %one) { ^body(%i: u8): gpu.store (%i, %array, %i) }
}

// Unrolling would not make this index a constant.
// CHECK-LABEL: @data_dependent
// CHECK: gpu.for
gpu.kernel @data_dependent {
^entry(%n: i32):
  %array = gpu.alloc [space = local, type = !gpu.array<i32, 8>]
  %zero = gpu.constant [value = 0] : i32
  %one = gpu.constant [value = 1] : i32
  %three = gpu.constant [value = 3] : i32
  %last = gpu.for (%zero, %three, %one, %zero) : i32 {
  ^body(%i: i32, %at: i32):
    gpu.store (%i, %array, %at)
    %next = gpu.add (%at, %n) : i32
    gpu.yield (%next)
  }
}

// CHECK-LABEL: @lanes
// CHECK-NOT: gpu.extract_at
gpu.kernel @lanes {
^entry(%v: !gpu.vec<i32, 4>, %out: !gpu.ptr<i32, global>):
  %zero = gpu.constant [value = 0] : i32
  %one = gpu.constant [value = 1] : i32
  %four = gpu.constant [value = 4] : i32
  gpu.for (%zero, %four, %one) {
  ^body(%i: i32):
    %lane = gpu.extract_at (%v, %i) : i32
    gpu.store (%lane, %out, %i)
  }
}
