// RUN: gpu-opt %s --gpu-infer-spaces --gpu-infer-readonly | FileCheck %s

// CHECK-LABEL: @spaces
// CHECK: %one = gpu.select {{.*}} : !gpu.ptr<f32, shared>
// CHECK: %either = gpu.select {{.*}} : !gpu.ptr<f32, generic>
gpu.kernel @spaces {
^entry(%c: bool, %x: f32, %out: !gpu.ptr<f32, generic>):
  %left = gpu.alloc [space = shared, type = f32]
  %right = gpu.alloc [space = shared, type = f32]
  %a = gpu.ptr_cast (%left) : !gpu.ptr<f32, generic>
  %b = gpu.ptr_cast (%right) : !gpu.ptr<f32, generic>
  %one = gpu.select (%c, %a, %b)
  %either = gpu.select (%c, %one, %out)
  gpu.store (%x, %either)
}

// CHECK-LABEL: @readonly
// CHECK: gpu.load (%only_read) [readonly]
// CHECK-NEXT: gpu.load (%written) :
// CHECK-NEXT: gpu.load (%may_overlap) :
// CHECK-NEXT: gpu.load (%escaped) :
gpu.kernel @readonly {
^entry(%only_read: !gpu.ptr<u64, global> [restrict], %written: !gpu.ptr<u64, global> [restrict],
       %may_overlap: !gpu.ptr<u64, global> [readonly], %escaped: !gpu.ptr<u64, global> [restrict]):
  %a = gpu.load (%only_read)
  %b = gpu.load (%written)
  %c = gpu.load (%may_overlap)
  %d = gpu.load (%escaped)
  %address = gpu.ptr_to_int (%escaped) : u64
  gpu.store (%address, %written)
}
