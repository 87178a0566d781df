// RUN: gpu-opt %s --split-input-file --verify-diagnostics --emit=ptx --target=sm_75
// RUN: gpu-opt %s --split-input-file --verify-diagnostics --emit=ptx --target=sm_75 -O0

gpu.kernel @k {
^entry(%h: bf16, %x: f32):
  %a = gpu.fragment_fill (%h) : !gpu.fragment<a, bf16, 16, 16>
  %b = gpu.fragment_fill (%h) : !gpu.fragment<b, bf16, 16, 8>
  %c = gpu.fragment_fill (%x) : !gpu.fragment<accumulator, f32, 16, 8>
  gpu.mma (%a, %b, %c) // expected-error {{gpu.mma needs sm_80}}
}
// -----
gpu.kernel @k {
^entry(%x: f32):
  %a = gpu.fragment_fill (%x) : !gpu.fragment<a, tf32, 16, 8>
  %b = gpu.fragment_fill (%x) : !gpu.fragment<b, tf32, 8, 8>
  %c = gpu.fragment_fill (%x) : !gpu.fragment<accumulator, f32, 16, 8>
  gpu.mma (%a, %b, %c) // expected-error {{gpu.mma needs sm_80}}
}
// -----
gpu.global @table [space = global, type = !gpu.array<f16, 256>] // expected-note {{give this align = 16}}
gpu.kernel @k {
^entry(%p: !gpu.ptr<f16, global>, %stride: u32):
  %odd = gpu.constant [value = 20] : u32
  %a = gpu.fragment_load (%p, %odd) [layout = row_major] : !gpu.fragment<a, f16, 16, 16> // expected-error {{has a stride of 40 bytes}}
  %table = gpu.address_of [global = @table] : !gpu.ptr<f16, global>
  gpu.fragment_store (%a, %table, %stride) [layout = row_major] // expected-error {{needs memory that is aligned to 16 bytes}}
  %tile = gpu.alloc [space = shared, type = !gpu.array<f16, 16, 16>] // expected-note {{give this align = 16}}
  %first = gpu.offset (%tile, %stride, %stride)
  gpu.fragment_store (%a, %first, %stride) [layout = row_major] // expected-error {{needs memory that is aligned to 16 bytes}}
}
// -----
gpu.kernel @k [cube_dim = [16]] {
  %tile = gpu.dynamic_shared : !gpu.ptr<f16, shared>
  %t = gpu.load_tiles (%tile) // expected-error {{needs a full plane of 32 units, but the cube has 16}}
}
