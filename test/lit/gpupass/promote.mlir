// RUN: gpu-opt %s --gpu-unroll --gpu-promote --dce | FileCheck %s

// CHECK-LABEL: @across_branches
// CHECK-NOT: gpu.alloc
// CHECK: gpu.cond_br (%c) [^then, ^endif(%x)]
// CHECK: gpu.br [^endif(%y)]
gpu.func @across_branches [type = (bool, f32, f32) -> (f32)] {
^entry(%c: bool, %x: f32, %y: f32):
  %v = gpu.alloc [space = local, type = f32]
  gpu.store (%x, %v)
  gpu.if (%c) { gpu.store (%y, %v) }
  %r = gpu.load (%v)
  gpu.return (%r)
}

// The loop asks for nothing, but unrolled it has constant indices.
// CHECK-LABEL: @short_loop
// CHECK-NOT: gpu.alloc
// CHECK: gpu.vector
// CHECK-NOT: gpu.load
gpu.func @short_loop [type = () -> (!gpu.vec<i32, 4>)] {
  %lanes = gpu.alloc [space = local, type = !gpu.array<i32, 4>, align = 16]
  %zero = gpu.constant [value = 0] : i32
  %one = gpu.constant [value = 1] : i32
  %four = gpu.constant [value = 4] : i32
  gpu.for (%zero, %four, %one) { ^body(%i: i32): gpu.store (%i, %lanes, %i) }
  %whole = gpu.ptr_cast (%lanes) : !gpu.ptr<!gpu.vec<i32, 4>, local>
  %r = gpu.load (%whole)
  gpu.return (%r)
}

// CHECK-LABEL: @stay
// CHECK: %indexed = gpu.alloc
// CHECK: %escaped = gpu.alloc
// CHECK: %unwritten = gpu.alloc
gpu.func @stay [type = (i32) -> (i32, u64, i32)] {
^entry(%i: i32):
  %indexed = gpu.alloc [space = local, type = !gpu.array<i32, 4>]
  %escaped = gpu.alloc [space = local, type = i32]
  %unwritten = gpu.alloc [space = local, type = i32]
  gpu.store (%i, %indexed)
  gpu.store (%i, %escaped)
  %x = gpu.load (%indexed, %i)
  %y = gpu.ptr_to_int (%escaped) : u64
  %z = gpu.load (%unwritten)
  gpu.return (%x, %y, %z)
}
