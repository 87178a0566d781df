// RUN: gpu-opt %s --emit=ptx | FileCheck %s --check-prefixes=CHECK,SM75
// RUN: gpu-opt %s --emit=ptx --target=sm_80 | FileCheck %s --check-prefixes=CHECK,SM80

// SM75: .target sm_75
// CHECK-LABEL: .entry halves(
// CHECK:         ldmatrix.sync.aligned.m8n8.x4.shared.b16
// CHECK:         ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16
// SM75-COUNT-2:  mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32
// SM80:          mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32
// CHECK-NOT:     mma.sync
// CHECK-COUNT-2: st.global.v2.f32
gpu.kernel @halves {
^entry(%out: !gpu.ptr<f32, global>, %stride: u32, %x: f32):
  %tile = gpu.dynamic_shared : !gpu.ptr<f16, shared>
  %a = gpu.fragment_load (%tile, %stride) [layout = row_major] : !gpu.fragment<a, f16, 16, 16>
  %b = gpu.fragment_load (%tile, %stride) [layout = row_major] : !gpu.fragment<b, f16, 16, 8>
  %c = gpu.fragment_fill (%x) : !gpu.fragment<accumulator, f32, 16, 8>
  %d = gpu.mma (%a, %b, %c)
  gpu.fragment_store (%d, %out, %stride) [layout = row_major]
}

// CHECK-LABEL: .entry bytes(
// CHECK:        ldmatrix.sync.aligned.m8n8.x4.shared.b16
// CHECK:        ldmatrix.sync.aligned.m8n8.x2.shared.b16
// SM75-COUNT-4: mma.sync.aligned.m8n8k16.row.col.s32.s8.u8.s32
// SM80:         mma.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32
// CHECK-NOT:    mma.sync
gpu.kernel @bytes {
^entry(%out: !gpu.ptr<i32, global>, %stride: u32, %x: i32):
  %signed = gpu.dynamic_shared : !gpu.ptr<i8, shared>
  %unsigned = gpu.dynamic_shared : !gpu.ptr<u8, shared>
  %a = gpu.fragment_load (%signed, %stride) [layout = row_major] : !gpu.fragment<a, i8, 16, 32>
  %b = gpu.fragment_load (%unsigned, %stride) [layout = column_major] : !gpu.fragment<b, u8, 32, 8>
  %c = gpu.fragment_fill (%x) : !gpu.fragment<accumulator, i32, 16, 8>
  %d = gpu.mma (%a, %b, %c)
  gpu.fragment_store (%d, %out, %stride) [layout = row_major]
}
