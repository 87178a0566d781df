// RUN: gpu-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @swap
// CHECK-NOT: gpu.cond_br
// CHECK: %[[FIRST:.*]] = gpu.select (%c, %y, %x)
// CHECK-NEXT: %[[SECOND:.*]] = gpu.select (%c, %x, %y)
// CHECK-NEXT: gpu.return (%[[FIRST]], %[[SECOND]], %x)
gpu.func @swap [type = (bool, f32, f32) -> (f32, f32, f32)] {
^entry(%c: bool, %x: f32, %y: f32):
  gpu.cond_br (%c) [^done(%y, %x, %x), ^done(%x, %y, %x)]
^done(%first: f32, %second: f32, %same: f32):
  gpu.return (%first, %second, %same)
}
