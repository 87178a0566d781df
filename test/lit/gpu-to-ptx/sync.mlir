// RUN: gpu-opt %s --emit=ptx | FileCheck %s

// CHECK-LABEL: .entry scopes(
// CHECK:      {
// CHECK-NEXT: bar.warp.sync -1;
// CHECK-NEXT: bar.sync 0;
// CHECK-NEXT: fence.acq_rel.gpu;
// CHECK-NEXT: bar.sync 0;
// CHECK-NEXT: fence.acq_rel.gpu;
// CHECK-NEXT: ret;
gpu.kernel @scopes {
  gpu.sync [scope = unit]
  gpu.sync [scope = plane]
  gpu.sync [scope = Cube]
  gpu.sync [scope = #gpu.sync_scope<DEVICE>]
}
