// RUN: gpu-opt %s | gpu-opt - --emit=ptx | FileCheck %s --check-prefixes=CHECK,SM80
// RUN: gpu-opt %s --emit=ptx --target=sm_90 | FileCheck %s --check-prefixes=CHECK,SM90
// RUN: not gpu-opt %s --emit=ptx --target=sm_75 2>&1 | FileCheck %s --check-prefix=SM75

// SM75: barrier.mlir:{{[0-9]+}}:3: error: gpu.barrier_init needs sm_80 or later, not sm_75
// SM80: .version 7.0
// SM80: .target sm_80

// Another unit may write between the two reads, so both stay, on their sides of the wait.
// CHECK-LABEL: .entry meet(
// CHECK:      .shared .align 8 .u64 bar;
// CHECK:      mbarrier.init.shared.b64 [bar], 64;
// CHECK:      ld.shared
// CHECK:      mbarrier.arrive.shared.b64 [[TOKEN:%rd[0-9]+]], [bar];
// CHECK:      [[LOOP:\$L_[a-z]+]]:
// SM80-NEXT:  mbarrier.test_wait.shared.b64 [[ENDED:%p[0-9]+]], [bar], [[TOKEN]];
// SM90-NEXT:  mbarrier.try_wait.shared::cta.b64 [[ENDED:%p[0-9]+]], [bar], [[TOKEN]];
// CHECK-NEXT: @![[ENDED]] bra [[LOOP]];
// CHECK-NEXT: ld.shared
gpu.kernel @meet {
^entry(%out: !gpu.ptr<i32, global>):
  %bar = gpu.alloc [space = shared, type = !gpu.barrier<cube>]
  %cell = gpu.alloc [space = shared, type = i32]
  %units = gpu.constant [value = 64] : i32
  gpu.barrier_init (%bar, %units)
  %before = gpu.load (%cell)
  gpu.barrier_arrive_and_wait (%bar)
  %after = gpu.load (%cell)
  %change = gpu.sub (%after, %before)
  gpu.store (%change, %out)
}

// CHECK-LABEL: .entry own(
// CHECK-NOT:  mbarrier
// CHECK:      cp.async.cg.shared.global [tile], [{{.*}}], 16;
// CHECK-NEXT: cp.async.wait_all;
// CHECK-NEXT: ret;
gpu.kernel @own {
^entry(%in: !gpu.ptr<!gpu.vec<f32, 4>, global>):
  %bar = gpu.alloc [space = local, type = !gpu.barrier<unit>]
  %tile = gpu.alloc [space = shared, type = !gpu.vec<f32, 4>]
  %one = gpu.constant [value = 1] : i32
  gpu.barrier_init (%bar, %one)
  gpu.mem_copy_async (%bar, %in, %tile, %one)
  gpu.barrier_arrive_and_wait (%bar)
}

// CHECK-LABEL: .entry together(
// SM80:      cp.async.cg.shared.global
// SM80:      cp.async.mbarrier.arrive.shared.b64 [bar];
// SM90:      elect.sync
// SM90:      fence.proxy.async.shared::cta;
// SM90-NEXT: fence.proxy.async.global;
// SM90:      cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [tile], {{.*}}, [bar];
// SM90-NEXT: mbarrier.expect_tx.relaxed.cta.shared::cta.b64 [bar], 512;
gpu.kernel @together {
^entry(%in: !gpu.ptr<f16, global>):
  %bar = gpu.alloc [space = shared, type = !gpu.barrier<cube>]
  %tile = gpu.alloc [space = shared, type = !gpu.array<f16, 256>]
  %length = gpu.constant [value = 256] : i32
  gpu.mem_copy_async (%bar, %in, %tile, %length) [cooperative, align = 16]
}
