// RUN: gpu-opt %s --emit=ptx --target=sm_80 | FileCheck %s --check-prefixes=CHECK,SM80
// RUN: gpu-opt %s --emit=ptx --target=sm_90 | FileCheck %s --check-prefixes=CHECK,SM90
// RUN: gpu-opt %s --emit=ptx --target=sm_90 --fmad=false | FileCheck %s --check-prefix=UNFUSED

// A pair stays in its word from one op to the next.
// CHECK-LABEL: .entry halves(
// CHECK:       cvt.rn.f16x2.f32 [[PAIR:%r[0-9]+]],
// CHECK-NEXT:  mul.f16x2 [[SQUARE:%r[0-9]+]], [[PAIR]], [[PAIR]];
// CHECK-NEXT:  max.f16x2 {{%r[0-9]+}}, [[SQUARE]], [[PAIR]];
// CHECK:       add.f16 {{%}}
// UNFUSED:     mul.rn.f16x2
// UNFUSED:     add.rn.f16 {{%}}
gpu.kernel @halves {
^entry(%x: !gpu.vec<f32, 2>, %out: !gpu.ptr<f16, global>):
  %pair = gpu.cast (%x) : !gpu.vec<f16, 2>
  %square = gpu.mul (%pair, %pair)
  %greater = gpu.max (%square, %pair)
  %sum = gpu.vector_reduce (%greater) [kind = sum]
  gpu.store (%sum, %out)
}

// CHECK-LABEL: .entry bfloats(
// SM80:        fma.rn.bf16x2
// SM90:        add.bf16x2
gpu.kernel @bfloats {
^entry(%x: !gpu.vec<bf16, 2>, %y: !gpu.vec<bf16, 2>, %out: !gpu.ptr<!gpu.vec<bf16, 2>, global>):
  %sum = gpu.add (%x, %y)
  gpu.store (%sum, %out)
}

// CHECK-LABEL: .entry bytes(
// CHECK-NOT:   {{bfe|bfi}}
// CHECK:       dp4a.u32.s32
gpu.kernel @bytes {
^entry(%x: u32, %y: u32, %sum: i32, %out: !gpu.ptr<i32, global>):
  %unsigned = gpu.bitcast (%x) : !gpu.vec<u8, 4>
  %signed = gpu.bitcast (%y) : !gpu.vec<i8, 4>
  %next = gpu.dot (%unsigned, %signed, %sum)
  gpu.store (%next, %out)
}
