// These passes were written with no thought of this dialect.
// RUN: toy-opt %s --cse | FileCheck %s --check-prefix=CSE
// RUN: toy-opt %s --dce | FileCheck %s --check-prefix=DCE
// RUN: toy-opt %s --inline --symbol-dce | FileCheck %s --check-prefix=INLINE

// INLINE-NOT: @square
gpu.func @square [type = (!toy.complex<f32>) -> (!toy.complex<f32>)] {
^entry(%z: !toy.complex<f32>):
  %squared = toy.mul (%z, %z)
  gpu.return (%squared)
}

gpu.func @f [type = (!toy.complex<f32>) -> (!toy.complex<f32>), public] {
^entry(%x: !toy.complex<f32>):
  // Constants are merged only if their bits are the same.
  // CSE:      %i = toy.constant
  // CSE-NEXT: %other = toy.constant [value = f32(-0.0, 1.0)]
  // CSE-NEXT: %a = toy.add (%x, %i)
  // CSE-NEXT: %c = toy.mul (%a, %a)
  %i = toy.constant [value = f32(0.0, 1.0)]
  %same = toy.constant [value = f32(0.0, 1.0)]
  %other = toy.constant [value = f32(-0.0, 1.0)]
  %a = toy.add (%x, %i)
  %b = toy.add (%same, %x)
  %c = toy.mul (%a, %b)

  // DCE:      %c = toy.mul
  // DCE-NEXT: %d = toy.add
  %unused = toy.conj (%c)
  %unused_too = toy.real (%unused)
  %d = toy.add (%c, %other)

  // INLINE:      %d = toy.add
  // INLINE-NEXT: %[[SQUARED:.*]] = toy.mul (%d, %d)
  // INLINE-NEXT: gpu.return (%[[SQUARED]])
  %e = gpu.call (%d) [callee = @square] : !toy.complex<f32>
  gpu.return (%e)
}
