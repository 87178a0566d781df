// RUN: gpu-opt %s --emit=ptx | FileCheck %s --check-prefixes=CHECK,SM75
// RUN: gpu-opt %s --emit=ptx --target=sm_90 | FileCheck %s --check-prefixes=CHECK,SM90

// CHECK-LABEL: .entry orders(
// CHECK:       ld.relaxed.gpu.global.u32
// CHECK-NEXT:  ld.relaxed.gpu.global.u32
// CHECK-NEXT:  st.release.cta.global.u32
// CHECK-NEXT:  atom.acq_rel.sys.global.max.u32
// CHECK-NEXT:  fence.sc.gpu;
// CHECK-NEXT:  ld.acquire.gpu.global.u32
// CHECK-NEXT:  fence.sc.sys;
// CHECK-NEXT:  st.relaxed.sys.global.u32
// CHECK-NEXT:  fence.sc.cta;
// CHECK-NEXT:  atom.acquire.cta.global.cas.b32
// CHECK-NEXT:  fence.acq_rel.gpu;
// CHECK-NEXT:  fence.sc.sys;
gpu.kernel @orders {
^entry(%p: !gpu.ptr<u32, global>):
  %a = gpu.atomic_load (%p)
  %b = gpu.atomic_load (%p)
  gpu.atomic_store (%a, %p) [order = release, scope = cube]
  %unused = gpu.atomic_max (%b, %p) [order = acq_rel, scope = system]
  %c = gpu.atomic_load (%p) [order = seq_cst]
  gpu.atomic_store (%c, %p) [order = seq_cst, scope = system]
  %d = gpu.atomic_compare_exchange (%a, %b, %p) [order = seq_cst, scope = cube]
  gpu.fence [order = acquire]
  gpu.fence [order = seq_cst, scope = system]
}

// CHECK-LABEL: .entry without_a_loop(
// CHECK-NOT:   .cas
// CHECK:       atom.relaxed.gpu.global.xor.b32
// SM75-COUNT-4: atom.relaxed.gpu.global.add.f32
// SM90:        atom.relaxed.gpu.global.add.v4.f32
// CHECK:       atom.relaxed.gpu.global.add.noftz.f16x2
// CHECK-NOT:   .cas
gpu.kernel @without_a_loop {
^entry(%byte: u8, %bytes: !gpu.ptr<u8, global>,
       %four: !gpu.vec<f32, 4>, %fours: !gpu.ptr<!gpu.vec<f32, 4>, global>,
       %pair: !gpu.vec<f16, 2>, %pairs: !gpu.ptr<!gpu.vec<f16, 2>, global>):
  gpu.atomic_xor (%byte, %bytes)
  gpu.atomic_add (%four, %fours) [flush]
  gpu.atomic_sub (%pair, %pairs)
}

// CHECK-LABEL: .entry bfloat(
// SM75:        atom.relaxed.gpu.global.cas.b16
// SM90:        atom.relaxed.gpu.global.add.noftz.bf16
gpu.kernel @bfloat {
^entry(%x: bf16, %p: !gpu.ptr<bf16, global>):
  gpu.atomic_add (%x, %p)
}
