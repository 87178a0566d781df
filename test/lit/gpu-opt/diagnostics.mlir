// RUN: not gpu-opt %S/Inputs/wrong.mlir 2>&1 | FileCheck %s --strict-whitespace
// CHECK: wrong.mlir:3:12: error: unknown op gpu.nge; did you mean gpu.neg?
// CHECK-NEXT: {{^}}  %minus = gpu.nge (%x) : i32
// CHECK-NEXT: {{^}}           ^

// RUN: not gpu-opt %S/Inputs/wrong.mlir --verify-diagnostics 2>&1 | FileCheck %s --check-prefix=VERIFY
// VERIFY: wrong.mlir:3:12: error: unexpected error: unknown op
// VERIFY: wrong.mlir:4:6: error: expected warning "never" was not produced
