// RUN: gpu-opt %s --split-input-file --emit=ptx | FileCheck %s

// A module gets nothing for the functions that it does not use, and a fast form is its instructions alone.
// CHECK-NOT:   {{\.func|\.global \.}}
// CHECK-LABEL: .entry fast(
// CHECK:       sin.approx.f32
// CHECK-NEXT:  mul.rn.f32 {{.*}}0f3FB8AA3B;
// CHECK-NEXT:  ex2.approx.f32
// CHECK-NEXT:  div.approx.f32
// CHECK-NEXT:  st.global.f32
gpu.kernel @fast {
^entry(%x: f32, %out: !gpu.ptr<f32, global>):
  %sin = gpu.sin (%x) [approx]
  %exp = gpu.exp (%x) [approx]
  %ratio = gpu.div (%sin, %exp) [approx]
  gpu.store (%ratio, %out)
}

// -----

// All kernels share one reduction of huge angles, for the format that they use.
// Nothing of it is visible, so two such modules can be linked.
// CHECK:       {{^}}.global .align 8 .u64 two_over_pi_f32[5] =
// CHECK-NOT:   two_over_pi_f{{[0-9]+}}[
// CHECK:       {{^}}.func {{.*}}reduce_huge_angle_f32(
// CHECK-NOT:   .func
// CHECK-LABEL: .entry first(
// CHECK-COUNT-2: call {{.*}}reduce_huge_angle_f32,
// CHECK-LABEL: .entry second(
// CHECK:       call {{.*}}reduce_huge_angle_f32,
gpu.kernel @first {
^entry(%x: f32, %out: !gpu.ptr<f32, global>):
  %sin = gpu.sin (%x)
  %cos = gpu.cos (%sin)
  gpu.store (%cos, %out)
}
gpu.kernel @second {
^entry(%x: f16, %out: !gpu.ptr<f16, global>):
  %tan = gpu.tan (%x)
  gpu.store (%tan, %out)
}

// -----

// What is not used, or is known, is not computed; and an integer remainder is left alone.
// CHECK-NOT:   .func
// CHECK-LABEL: .entry idle(
// CHECK-NOT:   {{sqrt|fma}}
// CHECK:       0f40400000
// CHECK:       rem.s32
gpu.kernel @idle {
^entry(%x: f32, %i: i32, %n: i32, %out: !gpu.ptr<f32, global>, %rest: !gpu.ptr<i32, global>):
  %unused = gpu.cos (%x)
  %nine = gpu.constant [value = 9.0] : f32
  %three = gpu.sqrt (%nine)
  gpu.store (%three, %out)
  %r = gpu.rem (%i, %n)
  gpu.store (%r, %rest)
}
