// RUN: gpu-opt %s | gpu-opt - --emit=ptx | FileCheck %s

// CHECK: .version 8.0
// CHECK: .target sm_90

// The usual way to store needs no second fence.
// CHECK-LABEL: .entry scatter(
// CHECK:      st.shared
// CHECK-NEXT: fence.proxy.async.shared::cta;
// CHECK-NEXT: bar.sync 0;
// CHECK-NOT:  fence
// CHECK:      cp.async.bulk.tensor.1d.global.shared::cta.tile.bulk_group
gpu.kernel @scatter {
^entry(%map: !gpu.tensor_map<i32, 1>, %at: i32):
  %tile = gpu.dynamic_shared : !gpu.ptr<i32, shared>
  %t = gpu.builtin [which = unit_pos_x] : i32
  %leader = gpu.eq (%t, %at)
  gpu.store (%t, %tile, %t)
  gpu.proxy_fence
  gpu.sync [scope = cube]
  gpu.if (%leader) { gpu.tma_store (%tile, %map, %at) }
}

// The map is the parameter itself, and PTX lists the innermost first.
// CHECK-LABEL: .entry gather(
// CHECK:     .param .align 128 .b8 gather_images[128]
// CHECK:     .shared .align 128 .b16 tile[512];
// CHECK:     mov.u64 [[PARAM:%rd[0-9]+]], gather_images;
// CHECK:     cvta.param.u64 [[MAP:%rd[0-9]+]], [[PARAM]];
// CHECK-DAG: ld.param.s32 [[N:%r[0-9]+]], [gather_n];
// CHECK-DAG: ld.param.s32 [[H:%r[0-9]+]], [gather_h];
// CHECK-DAG: ld.param.s32 [[W:%r[0-9]+]], [gather_w];
// CHECK-DAG: ld.param.s32 [[C:%r[0-9]+]], [gather_c];
// CHECK-DAG: ld.param.u16 [[R:%r[0-9]+]], [gather_r];
// CHECK-DAG: ld.param.u16 [[S:%r[0-9]+]], [gather_s];
// CHECK-DAG: cvt.u16.u32 [[DOWN:%h[0-9]+]], [[R]];
// CHECK-DAG: cvt.u16.u32 [[ACROSS:%h[0-9]+]], [[S]];
// CHECK:     cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes [tile],
// CHECK-SAME: {{\[}}[[MAP]], {[[C]], [[W]], [[H]], [[N]]}], [bar], {[[ACROSS]], [[DOWN]]};
gpu.kernel @gather {
^entry(%images: !gpu.tensor_map<f16, 4, im2col>, %n: i32, %h: i32, %w: i32, %c: i32, %r: u16, %s: u16):
  %bar = gpu.alloc [space = shared, type = !gpu.barrier<cube>]
  %tile = gpu.alloc [space = shared, type = !gpu.array<f16, 64, 8>]
  gpu.tma_load_im2col (%bar, %images, %tile, %n, %h, %w, %c, %r, %s)
}
