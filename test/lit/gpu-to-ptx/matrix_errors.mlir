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
gpu.kernel @k [cube_dim = [16]] {
  %tile = gpu.dynamic_shared : !gpu.ptr<f16, shared>
  %t = gpu.load_tiles (%tile) // expected-error {{needs a full plane of 32 units, but the cube has 16}}
}
