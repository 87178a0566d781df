// RUN: gpu-opt %s --split-input-file --verify-diagnostics --canonicalize | gpu-opt | FileCheck %s

// CHECK-LABEL: gpu.kernel @round_trip
// CHECK:      %name = gpu.string [value = "left"] : !gpu.ptr<u8, global>
// CHECK-NEXT: gpu.printf (%name, %i, %x) [format = "%s[%d] = %.3f\n"]
// CHECK-NEXT: gpu.assert (%ok) [message = "it is \"ok\""]
// CHECK-NEXT: gpu.trap
gpu.kernel @round_trip {
^entry(%i: i8, %x: f16, %ok: bool):
  %name = gpu.string [value = "left"]
  gpu.printf (%name, %i, %x) [format = "%s[%d] = %.3f\n"]
  gpu.assert (%ok) [message = "it is \"ok\""]
  %true = gpu.constant [value = true] : bool
  gpu.assert (%true) [message = "this one is dropped"]
  gpu.trap
}

// -----

gpu.kernel @mistakes {
^entry(%i: i32, %wide: i64, %x: f32, %p: !gpu.ptr<f32, global>, %v: !gpu.vec<f32, 2>):
  // expected-error @+1 {{needs as many operands as its format takes, which is 2, but has 1}}
  gpu.printf (%i) [format = "%*d%%"]
  // expected-error @+1 {{needs operand 0 to be an integer of up to 32 bits, for "%d", but it is i64}}
  gpu.printf (%wide) [format = "%d"]
  // expected-error @+1 {{needs operand 1 to be an integer of 64 bits, for "%08llx", but it is i32}}
  gpu.printf (%x, %i) [format = "%f %08llx"]
  // expected-error @+1 {{needs operand 0 to be a float}}
  gpu.printf (%v) [format = "%f"]
  // expected-error @+1 {{needs operand 0 to be a pointer to i8 or u8}}
  gpu.printf (%p) [format = "%s"]
  // expected-error @+1 {{has "%n" in its format, which CUDA's printf does not know}}
  gpu.printf (%p) [format = "%n"]
  // expected-error @+1 {{has a format that ends within "%"}}
  gpu.printf [format = "100%"]
  // expected-error @+1 {{has a zero byte in its format}}
  gpu.printf (%i) [format = "\x00%d"]
  // expected-error @+1 {{takes at most 32 operands, but has 33}}
  gpu.printf (%i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i,
              %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i)
    [format = "%*.*d%*.*d%*.*d%*.*d%*.*d%*.*d%*.*d%*.*d%*.*d%*.*d%*.*d"]
}
