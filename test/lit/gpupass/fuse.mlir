// RUN: gpu-opt %s --gpu-fuse | FileCheck %s

// CHECK: %fused = gpu.fma (%a, %b, %c)
// CHECK-NEXT: %apart = gpu.mul (%a, %c) [no_fuse]
// CHECK-NEXT: %sum = gpu.add
// CHECK-NEXT: [[MINUS:%.*]] = gpu.neg (%b)
// CHECK-NEXT: %rest = gpu.fma ([[MINUS]], %c, %sum)
gpu.func @sums [type = (f32, f32, f32) -> (f32)] {
^entry(%a: f32, %b: f32, %c: f32):
  %product = gpu.mul (%a, %b)
  %fused = gpu.add (%c, %product)
  %apart = gpu.mul (%a, %c) [no_fuse]
  %sum = gpu.add (%apart, %fused)
  %taken = gpu.mul (%b, %c)
  %rest = gpu.sub (%sum, %taken)
  gpu.return (%rest)
}
