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

// An atomic cannot name local memory.
// CHECK-LABEL: @other_accesses
// CHECK: %[[LOCAL:.*]] = gpu.ptr_cast (%own_at) : !gpu.ptr<f32, generic>
// CHECK: gpu.mem_copy_async (%bar, %in, %tile_at, %n)
// CHECK: gpu.atomic_add (%x, %in)
// CHECK: gpu.fragment_load (%tile_at, %n)
// CHECK: gpu.atomic_add (%x, %[[LOCAL]])
gpu.kernel @other_accesses {
^entry(%n: i32, %x: f32, %in: !gpu.ptr<f32, generic>):
  %bar = gpu.alloc [space = shared, type = !gpu.barrier<cube>]
  %tile = gpu.dynamic_shared : !gpu.ptr<f32, shared>
  %own = gpu.alloc [space = local, type = f32]
  %tile_at = gpu.ptr_cast (%tile) : !gpu.ptr<f32, generic>
  %own_at = gpu.ptr_cast (%own) : !gpu.ptr<f32, generic>
  gpu.mem_copy_async (%bar, %in, %tile_at, %n)
  gpu.atomic_add (%x, %in)
  gpu.fragment_load (%tile_at, %n) [layout = row_major] : !gpu.fragment<a, tf32, 16, 8>
  gpu.atomic_add (%x, %own_at)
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
