// RUN: gpu-opt %s --split-input-file --verify-diagnostics

gpu.kernel @k {
^entry(%tiles: !gpu.tensor_map<f32, 2>, %images: !gpu.tensor_map<f32, 4, im2col>, %halves: !gpu.tensor_map<f16, 1>,
       %g: !gpu.ptr<f32, global>, %i: i32, %u: u32, %o: u16):
  %bar = gpu.alloc [space = shared, type = !gpu.barrier<cube>]
  %own = gpu.alloc [space = local, type = !gpu.barrier<unit>]
  %s = gpu.dynamic_shared : !gpu.ptr<f32, shared> // expected-note {{the variable starts here}}
  %two = gpu.constant [value = 2] : i32
  %minus = gpu.constant [value = -4] : i32
  %widest = gpu.constant [value = 255] : u16
  %wider = gpu.constant [value = 256] : u16
  %after_barrier = gpu.offset (%s, %two)
  gpu.tma_load (%bar, %tiles, %s, %two, %minus)
  gpu.tma_load (%own, %tiles, %s, %i, %i) // expected-error {{a barrier of the cube level}}
  gpu.tma_load (%bar, %images, %s, %i, %i, %i, %i) // expected-error {{needs tensor_map to be a tiled tensor map, but it is !gpu.tensor_map<f32, 4, im2col>}}
  gpu.tma_load (%bar, %tiles, %g, %i, %i) // expected-error {{needs destination to be a pointer to shared memory}}
  gpu.tma_load (%bar, %tiles, %s, %i) // expected-error {{a tensor of rank 2, but has 1}}
  gpu.tma_load (%bar, %tiles, %s, %i, %u) // expected-error {{needs coordinates of type i32, but has (i32, u32)}}
  gpu.tma_load (%bar, %halves, %s, %i) // expected-error {{has a tensor of f16, but a tile of f32}}
  gpu.tma_load (%bar, %tiles, %s, %i, %two) // expected-error {{a multiple of 16 bytes, but it is 2 elements of f32}}
  gpu.tma_load (%bar, %tiles, %after_barrier, %i, %i) // expected-error {{needs its tile aligned to 128 bytes, but that has an offset of 8}}
  gpu.tma_load_im2col (%bar, %images, %s, %i, %i, %i, %i, %o, %widest)
  gpu.tma_load_im2col (%bar, %images, %s, %i, %i, %i, %i, %o, %wider) // expected-error {{needs each offset to be from 0 to 255, not 256}}
  gpu.tma_load_im2col (%bar, %images, %s, %i, %i, %i) // expected-error {{needs 4 coordinates and 2 offsets for a tensor of rank 4, but has 3 in all}}
  gpu.tma_load_im2col (%bar, %images, %s, %i, %i, %i, %i, %i, %i) // expected-error {{needs offsets of type u16}}
  gpu.tma_load_im2col (%bar, %tiles, %s, %i, %i) // expected-error {{an im2col tensor map}}
  gpu.tma_store (%s, %tiles, %minus, %i) // expected-error {{needs each coordinate to be from 0 to 2147483647, not -4}}
  gpu.tma_wait_group [pending = 64] // expected-error {{needs pending to be from 0 to 63, not 64}}
  gpu.tma_wait_group [pending = -1] // expected-error {{needs pending to be from 0 to 63, not -1}}
  gpu.proxy_fence [space = local] // expected-error {{is for shared or global memory, not local}}
  gpu.alloc [space = local, type = !gpu.tensor_map<f32, 2>] // expected-error {{a tensor map cannot be put in memory}}
}
// -----
gpu.func @f [type = (!gpu.tensor_map<f32, 6>) -> ()] // expected-error {{a tensor map has rank 1 to 5, not 6}}
// -----
gpu.func @f [type = (!gpu.tensor_map<f32, 2, im2col>) -> ()] // expected-error {{an im2col tensor map has rank 3 to 5, not 2}}
// -----
gpu.func @f [type = (!gpu.tensor_map<f32>) -> ()] // expected-error {{a rank, as in !gpu.tensor_map<f32, 2>}}
// -----
gpu.func @f [type = (!gpu.tensor_map<f32, 3, tiled>) -> ()] // expected-error {{expected im2col}}
// -----
gpu.func @f [type = (!gpu.tensor_map<!gpu.vec<f32, 4>, 3>) -> ()] // expected-error {{the elements of a tensor must be scalars}}
