// RUN: not gpu-opt %s --from=mlir 2>&1 | FileCheck %s
// RUN: not gpu-opt %s 2>&1 | FileCheck %s --check-prefix=NO-FLAG

// CHECK:   :[[@LINE+2]]:1: error: this is MLIR's custom syntax, and only the generic form is read; run mlir-opt --mlir-print-op-generic on it first
// NO-FLAG: :[[@LINE+1]]:1: error: this is upstream MLIR; run mlir-opt --mlir-print-op-generic on it, and read that with --from=mlir
module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%x: f32) kernel {
      gpu.return
    }
  }
}
