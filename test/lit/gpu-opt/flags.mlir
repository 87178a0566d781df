// RUN: gpu-opt --help | FileCheck %s --check-prefix=HELP
// HELP: Usage: gpu-opt
// HELP-DAG: --emit=ir|ptx|dot
// HELP-DAG: --canonicalize {{.*}}fold
// HELP-DAG: ='max-ops=1000'

// RUN: gpu-opt --show-dialects | FileCheck %s --check-prefix=DIALECTS
// DIALECTS: builtin
// DIALECTS-NEXT: gpu
// DIALECTS-NEXT: ptx

// RUN: gpu-opt -version | FileCheck %s --check-prefix=VERSION
// VERSION: gpu-opt {{.*}}PTX up to 9.2

// RUN: gpu-opt -dce %s --cse --mlir-print-ir-after-all --print-ir-before=cse -o %t 2>&1 | FileCheck %s --check-prefix=ORDER
// ORDER: IR Dump After dce
// ORDER: IR Dump Before cse
// ORDER: IR Dump After cse

// RUN: gpu-opt %s --pass-pipeline='builtin.module(gpu.kernel(dce), inline{max-ops=1})' | FileCheck %s --check-prefix=NESTED
// NESTED: gpu.func @f
// NESTED: gpu.neg
// NESTED: gpu.kernel @k
// NESTED-NOT: gpu.abs
// NESTED: gpu.call

// RUN: gpu-opt %s --emit=ptx --mlir-timing -o %t 2>&1 | FileCheck %s --check-prefix=TIMING
// TIMING: ms {{.*}} read
// TIMING: ms {{.*}} gpu-to-ptx
// TIMING: ms 100.0% total

// RUN: gpu-opt %s -O2 --verify-each | FileCheck %s --check-prefix=LOWERED
// LOWERED: ptx.entry @k
gpu.func @f [type = (i32) -> ()] { ^entry(%x: i32): gpu.neg (%x) }
gpu.kernel @k { ^entry(%x: i32): gpu.abs (%x) gpu.call (%x) [callee = @f] }
