// RUN: toy-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @twice
// CHECK-NOT:     toy.conj
// CHECK:         gpu.return (%z)
gpu.func @twice [type = (!toy.complex<f32>) -> (!toy.complex<f32>)] {
^entry(%z: !toy.complex<f32>):
  %once = toy.conj (%z)
  %again = toy.conj (%once)
  gpu.return (%again)
}

// CHECK-LABEL: @parts
// CHECK-NOT:     toy.
// CHECK:         gpu.return (%y, %x)
gpu.func @parts [type = (f32, f32) -> (f32, f32)] {
^entry(%x: f32, %y: f32):
  %z = toy.make (%x, %y)
  %re = toy.real (%z)
  %im = toy.imag (%z)
  gpu.return (%im, %re)
}

// The folds of the two dialects feed each other.
// CHECK-LABEL: @known
// CHECK-NEXT:    %swapped = toy.constant [value = f64(5.0, 2.0)]
// CHECK-NEXT:    gpu.return (%swapped)
gpu.func @known [type = () -> (!toy.complex<f64>)] {
  %z = toy.constant [value = f64(2, 3)]
  %re = toy.real (%z)
  %im = toy.imag (%z)
  %sum = gpu.add (%re, %im)
  %swapped = toy.make (%sum, %re)
  gpu.return (%swapped)
}
