// RUN: toy-opt %s --toy-to-gpu | FileCheck %s --implicit-check-not=toy.
// RUN: toy-opt %s --toy-to-gpu --emit=ptx | FileCheck %s --check-prefix=PTX
// RUN: not toy-opt %s --emit=ptx 2>&1 | FileCheck %s --check-prefix=UNLOWERED

// CHECK: gpu.func @step [type = (f32, f32, f32, f32) -> (f32, f32)]
// CHECK: (%c_0: f32, %c_1: f32, %turns: u32, %points: !gpu.ptr<f32, global> [restrict]
// CHECK: gpu.for {{.*}} : f32, f32
// CHECK-COUNT-2: gpu.select
// PTX: .entry orbit
// UNLOWERED: error: {{.*}}toy.

gpu.func @step [type = (!toy.complex<f32>, !toy.complex<f32>) -> (!toy.complex<f32>)] {
^entry(%z: !toy.complex<f32>, %c: !toy.complex<f32>):
  %squared = toy.mul (%z, %z)
  %next = toy.add (%squared, %c)
  gpu.return (%next)
}

// Each unit takes a point through z = z*z + c, turns it, and mirrors it into the upper half plane.
gpu.kernel @orbit {
^entry(%c: !toy.complex<f32>, %turns: u32, %points: !gpu.ptr<f32, global> [restrict]):
  %zero = gpu.constant [value = 0] : u32
  %one = gpu.constant [value = 1] : u32
  %unit = gpu.builtin [which = absolute_pos_x]
  %at = gpu.add (%unit, %unit)
  %point = gpu.offset (%points, %at)
  %x = gpu.load (%point)
  %y = gpu.load (%point, %one)
  %start = toy.make (%x, %y)
  %last = gpu.for (%zero, %turns, %one, %start) {
  ^body(%turn: u32, %z: !toy.complex<f32>):
    %next = gpu.call (%z, %c) [callee = @step] : !toy.complex<f32>
    gpu.yield (%next)
  }
  %rotation = toy.constant [value = f32(0.6, 0.8)]
  %turned = toy.mul (%last, %rotation)
  %height = toy.imag (%turned)
  %level = gpu.constant [value = 0] : f32
  %below = gpu.lt (%height, %level)
  %mirrored = toy.conj (%turned)
  %end = gpu.select (%below, %mirrored, %turned)
  %re = toy.real (%end)
  %im = toy.imag (%end)
  gpu.store (%re, %point)
  gpu.store (%im, %point, %one)
}
