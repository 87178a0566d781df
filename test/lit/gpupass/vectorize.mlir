// RUN: gpu-opt %s --gpu-fold-offsets --gpu-vectorize --emit=ptx -O0 | FileCheck %s

// CHECK-LABEL: aligned(
// CHECK: ld.global.v2.f32
// CHECK-NOT: ld.global
// CHECK: st.global.v2.f32
// CHECK-NOT: st.global
gpu.kernel @aligned {
^entry(%i: i64, %data: !gpu.ptr<f32, global> [align = 8]):
  %one = gpu.constant [value = 1] : i64
  %even = gpu.shl (%i, %one)
  %odd = gpu.add (%even, %one)
  %x = gpu.load (%data, %even)
  %y = gpu.load (%data, %odd)
  gpu.store (%y, %data, %even)
  gpu.store (%x, %data, %odd)
}

// CHECK-LABEL: any_index(
// CHECK-NOT: .v2
gpu.kernel @any_index {
^entry(%i: i64, %data: !gpu.ptr<f32, global> [align = 8]):
  %one = gpu.constant [value = 1] : i64
  %next = gpu.add (%i, %one)
  %x = gpu.load (%data, %i)
  %y = gpu.load (%data, %next)
  gpu.store (%y, %data, %i)
  gpu.store (%x, %data, %next)
}

// CHECK-LABEL: may_overlap(
// CHECK-NOT: .v2
gpu.kernel @may_overlap {
^entry(%in: !gpu.ptr<f32, global> [align = 8], %out: !gpu.ptr<f32, global> [align = 8]):
  %one = gpu.constant [value = 1] : i64
  %x = gpu.load (%in)
  gpu.store (%x, %out)
  %y = gpu.load (%in, %one)
  gpu.store (%y, %out, %one)
}
