// RUN: gpu-opt %s --gpu-accumulate | FileCheck %s

// CHECK-LABEL: @apart
// CHECK: gpu.if
// CHECK-NEXT: [[FIRST:%.*]] = gpu.load (%total)
// CHECK-NEXT: [[LAST:%.*]] = gpu.for (%from, %to, %step, [[FIRST]])
// CHECK-NOT: gpu.store
// CHECK: gpu.yield
// CHECK: gpu.store ([[LAST]], %total)
gpu.kernel @apart {
^entry(%from: i32, %to: i32, %step: i32, %in: !gpu.ptr<f32, global>, %total: !gpu.ptr<f32, global> [restrict]):
  gpu.for (%from, %to, %step) {
  ^body(%i: i32):
    %x = gpu.load (%in, %i)
    %old = gpu.load (%total)
    %new = gpu.add (%old, %x)
    gpu.store (%new, %total)
  }
}

// The total may be one of the inputs, so it is still stored in each turn.
// CHECK-LABEL: @may_overlap
// CHECK: gpu.load (%total)
// CHECK-NEXT: gpu.for
// CHECK: gpu.store (%new, %total)
// CHECK-NEXT: gpu.yield (%new)
gpu.kernel @may_overlap {
^entry(%from: i32, %to: i32, %step: i32, %in: !gpu.ptr<f32, global>, %total: !gpu.ptr<f32, global>):
  gpu.for (%from, %to, %step) {
  ^body(%i: i32):
    %x = gpu.load (%in, %i)
    %old = gpu.load (%total)
    %new = gpu.add (%old, %x)
    gpu.store (%new, %total)
  }
}

// CHECK-LABEL: @synced
// CHECK: gpu.for
// CHECK-NEXT: ^body
// CHECK-NEXT: gpu.load (%total)
gpu.kernel @synced {
^entry(%from: i32, %to: i32, %step: i32, %total: !gpu.ptr<i32, global> [restrict]):
  gpu.for (%from, %to, %step) {
  ^body(%i: i32):
    %old = gpu.load (%total)
    %new = gpu.add (%old, %i)
    gpu.sync [scope = cube]
    gpu.store (%new, %total)
  }
}
