// RUN: gpu-opt %s --split-input-file --gpu-unroll --canonicalize --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @full
// CHECK-NOT: gpu.for
// CHECK-COUNT-3: gpu.store
// CHECK-NEXT: gpu.return
gpu.kernel @full {
^entry(%out: !gpu.ptr<i32, global>):
  %two = gpu.constant [value = 2] : i32
  %seven = gpu.constant [value = 7] : i32
  gpu.for (%two, %seven, %two) [unroll = full] { ^body(%i: i32): gpu.store (%i, %out) }
}
// -----
// CHECK-LABEL: @by_four
// CHECK: gpu.while {{.*}} [unroll = none]
// CHECK-COUNT-4: gpu.store
// CHECK: gpu.for {{.*}} [unroll = none]
// CHECK: gpu.store
gpu.kernel @by_four {
^entry(%from: i32, %to: i32, %out: !gpu.ptr<i32, global>):
  %one = gpu.constant [value = 1] : i32
  gpu.for (%from, %to, %one) [unroll = 4] { ^body(%i: i32): gpu.store (%i, %out) }
}
// -----
gpu.kernel @unknown {
^entry(%from: i32, %to: i32):
  // expected-warning @+1 {{is not unrolled, because its number of turns is not a constant}}
  gpu.for (%from, %to, %to) [unroll = full] { ^body(%i: i32): }
}
// -----
gpu.kernel @too_many {
  %one = gpu.constant [value = 1] : i64
  %many = gpu.constant [value = 1000000000000] : i64
  // expected-error @+1 {{would pass the limit}}
  gpu.for (%one, %many, %one) [unroll = full] { ^body(%i: i64): }
}
