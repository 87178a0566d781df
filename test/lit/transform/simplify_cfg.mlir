// RUN: gpu-opt %s --simplify-cfg | FileCheck %s

// CHECK-LABEL: @chain
// CHECK-NEXT: ^entry
// CHECK-NEXT: %yes = gpu.constant
// CHECK-NEXT: %twice = gpu.add (%x, %x)
// CHECK-NEXT: gpu.return (%twice)
gpu.func @chain [type = (i32) -> (i32)] {
^entry(%x: i32):
  %yes = gpu.constant [value = true] : bool
  gpu.cond_br (%yes) [^empty, ^never]
^empty:
  gpu.br [^last(%x)]
^never:
  gpu.br [^last(%x)]
^last(%y: i32):
  %twice = gpu.add (%y, %y)
  gpu.return (%twice)
}
