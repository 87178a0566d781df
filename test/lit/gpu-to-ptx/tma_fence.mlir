// Where the lowering adds a proxy fence. To expand again adds no more.
// RUN: gpu-opt %s --gpu-expand | FileCheck %s --implicit-check-not=gpu.proxy_fence
// RUN: gpu-opt %s --gpu-expand --gpu-flatten --gpu-expand | FileCheck %s --implicit-check-not=gpu.proxy_fence
// RUN: gpu-opt %s --gpu-flatten --gpu-expand | FileCheck %s --implicit-check-not=gpu.proxy_fence

gpu.func @touch [type = () -> ()]

// CHECK-LABEL: @straight
gpu.kernel @straight {
^entry(%map: !gpu.tensor_map<f32, 1>, %i: i32, %g: !gpu.ptr<f32, global>, %any: !gpu.ptr<f32, generic>):
  %bar = gpu.alloc [space = shared, type = !gpu.barrier<cube>]
  %tile = gpu.dynamic_shared : !gpu.ptr<f32, shared>

  // One fence serves several copies, past what cannot touch shared memory.
  // CHECK:      gpu.proxy_fence
  // CHECK-NEXT: gpu.tma_load {{.*}} [fenced]
  // CHECK:      gpu.tma_load {{.*}} [fenced]
  gpu.tma_load (%bar, %map, %tile, %i)
  gpu.barrier_arrive_tx (%bar, %i, %i)
  %x = gpu.load (%g)
  gpu.tma_load (%bar, %map, %tile, %i)

  // CHECK:      gpu.store
  // CHECK-NEXT: gpu.proxy_fence
  // CHECK-NEXT: gpu.tma_store
  gpu.store (%x, %any)
  gpu.tma_store (%tile, %map, %i)

  // CHECK:      gpu.barrier_test
  // CHECK:      gpu.proxy_fence
  // CHECK-NEXT: gpu.tma_load
  gpu.barrier_wait_parity (%bar, %i)
  gpu.tma_load (%bar, %map, %tile, %i)

  // CHECK-NEXT: gpu.call
  // CHECK-NEXT: gpu.proxy_fence [space = global]
  // CHECK-NEXT: gpu.proxy_fence
  // CHECK-NEXT: gpu.mem_copy_async_tx
  gpu.call [callee = @touch]
  gpu.proxy_fence [space = global]
  gpu.mem_copy_async_tx (%bar, %g, %tile, %i)

  // The author's word holds for that copy alone.
  // CHECK-NEXT: gpu.load
  // CHECK-NEXT: gpu.tma_load
  // CHECK-NEXT: gpu.proxy_fence
  // CHECK-NEXT: gpu.tma_load
  gpu.load (%tile)
  gpu.tma_load (%bar, %map, %tile, %i) [fenced]
  gpu.tma_load (%bar, %map, %tile, %i)
}

// CHECK-LABEL: @structured
gpu.kernel @structured {
^entry(%map: !gpu.tensor_map<f32, 1>, %i: i32, %x: f32, %c: bool):
  %tile = gpu.dynamic_shared : !gpu.ptr<f32, shared>

  // All have fenced before the sync.
  // CHECK:      gpu.proxy_fence
  // CHECK-NEXT: gpu.sync
  // CHECK:      gpu.tma_store
  gpu.store (%x, %tile)
  gpu.proxy_fence
  gpu.sync [scope = cube]
  gpu.if (%c) { gpu.tma_store (%tile, %map, %i) }

  // Some have written since.
  // CHECK:      gpu.store
  // CHECK:      gpu.proxy_fence
  // CHECK-NEXT: gpu.tma_store
  gpu.if (%c) { gpu.store (%x, %tile) }
  gpu.tma_store (%tile, %map, %i)

  // Only some have fenced.
  // CHECK:      gpu.store
  // CHECK:      gpu.proxy_fence
  // CHECK:      gpu.proxy_fence
  // CHECK-NEXT: gpu.tma_store
  gpu.store (%x, %tile)
  gpu.if (%c) { gpu.proxy_fence }
  gpu.tma_store (%tile, %map, %i)

  // The write of one turn comes before the copy of the next.
  // CHECK:      gpu.proxy_fence
  // CHECK-NEXT: gpu.tma_store
  // CHECK-NEXT: gpu.store
  gpu.for (%i, %i, %i) {
  ^body(%turn: i32):
    gpu.tma_store (%tile, %map, %i)
    gpu.store (%x, %tile)
  }
}

// CHECK-LABEL: @branches
// CHECK:      gpu.proxy_fence
// CHECK:      ^again:
// CHECK-NEXT: gpu.proxy_fence
// CHECK-NEXT: gpu.tma_store
gpu.kernel @branches {
^entry(%map: !gpu.tensor_map<f32, 1>, %i: i32, %x: f32):
  %tile = gpu.dynamic_shared : !gpu.ptr<f32, shared>
  gpu.proxy_fence
  gpu.br [^again]
^again:
  gpu.tma_store (%tile, %map, %i)
  gpu.store (%x, %tile)
  gpu.br [^again]
}
