// RUN: gpu-opt %s --gpu-flatten | FileCheck %s
// RUN: gpu-opt %s --emit=ptx | FileCheck %s --check-prefix=PTX

// CHECK:      %[[ENTER:.*]] = gpu.lt (%lower, %upper)
// CHECK-NEXT: gpu.cond_br (%[[ENTER]]) [^body(%lower), ^endfor]
// CHECK-NEXT: ^body(%i: i32):
// CHECK-NEXT: gpu.no_unroll
// CHECK-NEXT: gpu.cond_br (%c) [^then, ^endif]
// CHECK-NEXT: ^then:
// CHECK-NEXT: gpu.store
// CHECK-NEXT: gpu.br [^endif]
// CHECK-NEXT: ^endif:
// CHECK-NEXT: %[[NEXT:.*]] = gpu.add (%i, %step)
// CHECK-NEXT: %[[AGAIN:.*]] = gpu.lt (%[[NEXT]], %upper)
// CHECK-NEXT: gpu.cond_br (%[[AGAIN]]) [^body(%[[NEXT]]), ^endfor]

// The index stays in one register, so the loop has no copy.
// PTX:      $L_body:
// PTX-NEXT: .pragma "nounroll";
// PTX:      add.s32 [[I:%r[0-9]+]], [[I]],
// PTX-NEXT: setp.lt.s32 [[AGAIN:%p[0-9]+]], [[I]],
// PTX-NEXT: @[[AGAIN]] bra $L_body;
gpu.kernel @k {
^entry(%lower: i32, %upper: i32, %step: i32, %c: bool, %out: !gpu.ptr<i32, global>):
  gpu.for (%lower, %upper, %step) [unroll = none] {
  ^body(%i: i32):
    gpu.if (%c) { gpu.store (%i, %out) }
  }
}
