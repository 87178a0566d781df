// RUN: gpu-opt %s --print-generic | gpu-opt | FileCheck %s

// CHECK: %a = gpu.fragment_load (%in, %stride) [layout = column_major, unaligned] : !gpu.fragment<a, tf32, 16, 8>
// CHECK: %b = gpu.fragment_fill (%x) : !gpu.fragment<b, tf32, 8, 8>
// CHECK: %c = gpu.fragment_pack (%x, %x, %x, %x) : !gpu.fragment<accumulator, f32, 16, 8>
// CHECK: %d = gpu.mma (%a, %b, %c) : !gpu.fragment<accumulator, f32, 16, 8>
// CHECK: %d0, %d1, %d2, %d3 = gpu.fragment_unpack (%d) : f32, f32, f32, f32
// CHECK: %row, %column = gpu.fragment_position [type = !gpu.fragment<b, u8, 32, 8>, register = 1] : u32, u32
// CHECK: %t0, %t1 = gpu.load_tiles (%tile) [transposed] : u32, u32
// CHECK: gpu.fragment_store (%d, %tile, %stride) [layout = row_major]
gpu.kernel @k {
^entry(%in: !gpu.ptr<f32, global>, %stride: u32, %x: f32):
  %tile = gpu.dynamic_shared : !gpu.ptr<f32, shared>
  %a = gpu.fragment_load (%in, %stride) [layout = COLUMN_MAJOR, unaligned] : !gpu.fragment<A, tf32, 16, 8>
  %b = gpu.fragment_fill (%x) : !gpu.fragment<b, tf32, 8, 8>
  %c = gpu.fragment_pack (%x, %x, %x, %x) : !gpu.fragment<accumulator, f32, 16, 8>
  %d = gpu.mma (%a, %b, %c)
  %d0, %d1, %d2, %d3 = gpu.fragment_unpack (%d)
  %row, %column = gpu.fragment_position [type = !gpu.fragment<b, u8, 32, 8>, register = 1]
  %t0, %t1 = gpu.load_tiles (%tile) [transposed]
  gpu.fragment_store (%d, %tile, %stride) [layout = row_major]
}
