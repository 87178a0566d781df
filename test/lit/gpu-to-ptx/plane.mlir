// RUN: gpu-opt %s --emit=ptx | FileCheck %s --check-prefixes=CHECK,SM75
// RUN: gpu-opt %s --emit=ptx --target=sm_100a | FileCheck %s --check-prefixes=CHECK,SM100
// RUN: gpu-opt %s --emit=ptx --target=sm_101a | FileCheck %s --implicit-check-not=redux.sync.max.f32

// SM75: .target sm_75

// CHECK-LABEL:   .entry whole_planes(
// CHECK-NOT:     vote
// CHECK-COUNT-5: shfl.sync.bfly.b32 {{.*}}, 31, -1;
// CHECK-NOT:     shfl
gpu.kernel @whole_planes [cube_dim = [16, 4, 1]] {
^entry(%x: f32, %out: !gpu.ptr<f32, global>):
  %sum = gpu.plane_reduce (%x) [kind = sum]
  gpu.store (%sum, %out)
}

// The clamp of the shuffle is the last unit that there is.
// CHECK-LABEL: .entry any_cube(
// CHECK:       vote.sync.ballot.b32 [[UNITS:%r[0-9]+]],
// CHECK-NEXT:  bfind.u32 [[LAST:%r[0-9]+]], [[UNITS]];
// CHECK-NEXT:  shfl.sync.down.b32 {{.*}}, 1, [[LAST]], -1;
// CHECK-NEXT:  shfl.sync.down.b32 {{.*}}, 1, 31, -1;
// CHECK-NEXT:  shfl.sync.up.b32 {{.*}}, 1, 0, -1;
gpu.kernel @any_cube {
^entry(%x: f32, %out: !gpu.ptr<f32, global>):
  %one = gpu.constant [value = 1] : u32
  %checked = gpu.plane_shuffle_down (%x, %one)
  %promised = gpu.plane_shuffle_down (%checked, %one) [whole]
  %back = gpu.plane_shuffle_up (%promised, %one)
  gpu.store (%back, %out)
}

// CHECK-LABEL: .entry newer_instructions(
// SM75-NOT:    {{redux|elect\.}}
// SM100-NOT:   shfl
// SM100:       redux.sync.add.s32
// SM100:       redux.sync.max.f32
// SM100:       elect.sync
gpu.kernel @newer_instructions {
^entry(%i: i32, %out: !gpu.ptr<f32, global>):
  %sum = gpu.plane_reduce (%i) [kind = sum]
  %x = gpu.cast (%sum) : f32
  %max = gpu.plane_reduce (%x) [kind = max]
  %leads = gpu.plane_elect
  gpu.if (%leads) { gpu.store (%max, %out) }
}
