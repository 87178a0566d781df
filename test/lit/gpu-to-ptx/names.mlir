// RUN: gpu-opt %s --emit=ptx | FileCheck %s

// ptxas divides by calling a routine of this name.
// CHECK: .global {{.*}} ___cuda_sm20_div_s64;
gpu.global @__cuda_sm20_div_s64 [space = global, type = i64]
gpu.kernel @k {
^entry(%x: i64, %y: i64):
  %out = gpu.address_of [global = @__cuda_sm20_div_s64] : !gpu.ptr<i64, global>
  %quotient = gpu.div (%x, %y)
  gpu.store (%quotient, %out)
}
