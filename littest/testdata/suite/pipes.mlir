// RUN: echo hello | upper \
// RUN:   | FileCheck %s
// RUN: echo hello | not FileCheck %s
// RUN: echo hello | %{shout} --check-prefix=LOUD
// RUN: not FileCheck %s --input-file %S/Inputs/data.mlir 2>&1 | FileCheck %s --check-prefix=ERROR

// CHECK: HELLO
// LOUD: {{^[A-Z]+$}}
// ERROR: pipes.mlir:[[@LINE-2]]:11: error:
