// A limit that is broken only once constants are folded may be in code that never runs.
// RUN: gpu-opt %s --emit=ptx --verify-diagnostics | FileCheck %s

// CHECK: mbarrier.init.shared.b64 [bar], %r{{[0-9]+}};
gpu.kernel @k {
^entry(%ever: bool, %in: !gpu.ptr<f32, global>):
  %bar = gpu.alloc [space = shared, type = !gpu.barrier<cube>]
  %tile = gpu.dynamic_shared : !gpu.ptr<f32, shared>
  %one = gpu.constant [value = 1] : i32
  %side = gpu.constant [value = 1024] : i32
  %square = gpu.mul (%side, %side)
  %odd = gpu.add (%side, %one)
  gpu.if (%ever) {
    gpu.barrier_init (%bar, %square) // expected-warning {{needs count to be from 1 to 1048575, not 1048576}}
    gpu.barrier_expect_tx (%bar, %square) // expected-warning {{needs bytes to be from 0 to 1048575, not 1048576}}
    gpu.mem_copy_async (%bar, %in, %tile, %odd) [align = 16] // expected-warning {{copies 4100 bytes, but needs a multiple of 16}}
    gpu.fragment_load (%tile, %odd) [layout = row_major] : !gpu.fragment<a, tf32, 16, 8> // expected-warning {{has a stride of 4100 bytes}}
  }
}
