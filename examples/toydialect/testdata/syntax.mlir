// Both forms of the text read back to the same IR.
// RUN: toy-opt %s | toy-opt | FileCheck %s
// RUN: toy-opt %s --print-generic | toy-opt | FileCheck %s

// CHECK-LABEL: gpu.func @turn
// CHECK-SAME:    (!toy.complex<f32>) -> (f32)
// CHECK-SAME:    toy.note = #toy.number<f16(-0.0, nan)>
gpu.func @turn [type = (!toy.complex<f32>) -> (f32), toy.note = #toy.number<f16(-0.0, nan)>] {
^entry(%z: !toy.complex<f32>):
  // CHECK: %i = toy.constant [value = f32(0.0, 1.0)] : !toy.complex<f32>
  %i = toy.constant [value = #toy.number<f32(0, 1)>]
  // CHECK: %turned = toy.mul (%z, %i) : !toy.complex<f32>
  %turned = toy.mul (%z, %i)
  // CHECK: %re = toy.real (%turned) : f32
  %re = toy.real (%turned)
  gpu.return (%re)
}
