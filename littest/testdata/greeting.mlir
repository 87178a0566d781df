// RUN: greet world | FileCheck %s

// CHECK: Hello, {{[a-z]+}}!
