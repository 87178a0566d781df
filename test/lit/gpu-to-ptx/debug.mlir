// RUN: gpu-opt %s --split-input-file --verify-diagnostics --emit=ptx | FileCheck %s

// The text is declared once, as numbers, and the f32 lies at byte 8, as an f64.
// CHECK:       .extern .func {{.*}}vprintf(
// CHECK-LABEL: .entry twice(
// CHECK:       .global .u8 text[5] = {37, 100, 37, 102, 0};
// CHECK-NOT:   .global .u8
// CHECK:       st.local.s32 [varargs],
// CHECK:       st.local.f64 [varargs+8],
// CHECK-COUNT-2: call {{.*}}vprintf
gpu.kernel @twice {
^entry(%i: i16, %x: f32):
  gpu.printf (%i, %x) [format = "%d%f"]
  gpu.printf (%i, %x) [format = "%d%f"]
}

// -----

// expected-note @+1 {{it is declared here}}
gpu.kernel @vprintf {
  // expected-error @+1 {{calls the driver's vprintf}}
  gpu.printf [format = "hello"]
}
