// RUN: gpu-opt %s --emit=ptx | FileCheck %s --check-prefix=LOWEST
// RUN: gpu-opt %s --emit=ptx --target=sm_120 | FileCheck %s --check-prefix=GIVEN
// RUN: gpu-opt %s --target sm_120 | gpu-opt --emit=ptx | FileCheck %s --check-prefix=GIVEN
// RUN: gpu-opt %s --emit=ptx --ptx-version=8.5 | FileCheck %s --check-prefix=VERSION
// RUN: not gpu-opt %s --emit=ptx --target=sm_80 2>&1 | FileCheck %s --check-prefix=OLD-TARGET
// RUN: not gpu-opt %s --emit=ptx --ptx-version=7.8 2>&1 | FileCheck %s --check-prefix=OLD-VERSION

// LOWEST: .version 8.0
// LOWEST-NEXT: .target sm_90
// GIVEN: .version 8.7
// GIVEN-NEXT: .target sm_120
// VERSION: .version 8.5
// VERSION-NEXT: .target sm_90
gpu.kernel @k {
  // OLD-TARGET: target.mlir:[[@LINE+2]]:20: error: {{.*}}needs sm_90
  // OLD-VERSION: target.mlir:[[@LINE+1]]:20: error: {{.*}}needs PTX {{.*}}8.0
  %lane, %leader = ptx.elect [mods = .sync, layout = "%0|%1, -1"] : u32, bool
}
