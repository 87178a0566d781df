// RUN: gpu-opt %s --gpu-forward | FileCheck %s

// CHECK-LABEL: @apart
// CHECK-NEXT: ^entry
// CHECK-NEXT: gpu.store (%y, %b)
// CHECK-NEXT: %sum = gpu.add (%x, %y)
// CHECK-NEXT: gpu.store (%sum, %a)
gpu.kernel @apart {
^entry(%x: f32, %y: f32, %a: !gpu.ptr<f32, global> [restrict], %b: !gpu.ptr<f32, global>):
  gpu.store (%x, %a)
  gpu.store (%y, %b)
  %again = gpu.load (%a)
  %sum = gpu.add (%again, %y)
  gpu.store (%sum, %a)
}

// CHECK-LABEL: @kept
// CHECK-COUNT-3: gpu.load
gpu.kernel @kept {
^entry(%x: f32, %a: !gpu.ptr<f32, global>, %b: !gpu.ptr<f32, global>):
  gpu.store (%x, %a)
  gpu.store (%x, %b)
  %overlapped = gpu.load (%a)
  gpu.sync [scope = cube]
  %synced = gpu.load (%a)
  %polled = gpu.load (%a) [volatile]
}
