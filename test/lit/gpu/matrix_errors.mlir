// RUN: gpu-opt %s --split-input-file --verify-diagnostics

gpu.func @f [type = (!gpu.fragment<a, f32, 16, 8>) -> ()] // expected-error {{tensor cores multiply tf32, and accumulate f32}}
// -----
gpu.func @f [type = (!gpu.fragment<accumulator, tf32, 16, 8>) -> ()] // expected-error {{tensor cores multiply tf32, and accumulate f32}}
// -----
gpu.func @f [type = (!gpu.fragment<c, f32, 16, 8>) -> ()] // expected-error {{matrix role}}
// -----
gpu.func @f [type = (!gpu.fragment<a, f64, 16, 8>) -> ()] // expected-error {{a factor is of f16, bf16, tf32, i8 or u8}}
// -----
gpu.func @f [type = (!gpu.fragment<a, !gpu.vec<f16, 2>, 16, 8>) -> ()] // expected-error {{a factor is of}}
// -----
gpu.func @f [type = (!gpu.fragment<accumulator, bf16, 16, 8>) -> ()] // expected-error {{an accumulator is of f32, f16 or i32}}
// -----
gpu.func @f [type = (!gpu.fragment<a, i8, 16, 8>) -> ()] // expected-error {{the columns of this fragment are a power of two from 16 to 64, not 8}}
// -----
gpu.func @f [type = (!gpu.fragment<b, f16, 24, 8>) -> ()] // expected-error {{the rows of this fragment are a power of two from 8 to 64, not 24}}
// -----
gpu.func @f [type = (!gpu.fragment<accumulator, f32, 16, 128>) -> ()] // expected-error {{from 8 to 64, not 128}}
// -----
gpu.global @table [space = constant, type = !gpu.array<f16, 256>]
gpu.kernel @k {
^entry(%h: f16, %x: f32, %i: i8, %w: u32, %p: !gpu.ptr<f16, global>):
  %a = gpu.fragment_fill (%h) : !gpu.fragment<a, f16, 16, 16>
  %b = gpu.fragment_fill (%h) : !gpu.fragment<b, f16, 16, 8>
  %c = gpu.fragment_fill (%x) : !gpu.fragment<accumulator, f32, 16, 8>
  %shallow = gpu.fragment_fill (%h) : !gpu.fragment<b, f16, 8, 8>
  %a_bytes = gpu.fragment_fill (%i) : !gpu.fragment<a, i8, 16, 16>
  %b_bytes = gpu.fragment_fill (%i) : !gpu.fragment<b, i8, 16, 8>
  gpu.fragment_fill (%x) : !gpu.fragment<a, f16, 16, 16> // expected-error {{needs a value of type f16}}
  gpu.mma (%b, %a, %c) // expected-error {{needs the roles a, b and accumulator, but has b, a and accumulator}}
  gpu.mma (%a, %shallow, %c) // expected-error {{but has 16 x 16, 8 x 8 and 16 x 8}}
  gpu.mma (%a, %b_bytes, %c) // expected-error {{cannot multiply f16 by i8}}
  gpu.mma (%a_bytes, %b_bytes, %c) // expected-error {{cannot sum products of i8 in f32}}
  gpu.add (%c, %c) // expected-error {{!gpu.fragment<accumulator, f32, 16, 8>}}

  %local = gpu.alloc [space = local, type = !gpu.array<f16, 256>]
  %table = gpu.address_of [global = @table] : !gpu.ptr<f16, constant>
  gpu.fragment_store (%c, %p, %w) [layout = row_major] // expected-error {{needs a !gpu.ptr<f32, global>}}
  gpu.fragment_store (%a, %local, %w) [layout = row_major] // expected-error {{local memory is each unit's own}}
  gpu.fragment_store (%a, %table, %w) [layout = row_major] // expected-error {{cannot write to constant memory}}
  gpu.fragment_load (%p, %w) : !gpu.fragment<a, f16, 16, 16> // expected-error {{layout}}

  gpu.fragment_pack (%w, %w) : !gpu.fragment<a, f16, 16, 16> // expected-error {{needs 4 registers of type u32}}
  gpu.fragment_pack (%x, %x) : !gpu.fragment<b, f16, 16, 8> // expected-error {{needs 2 registers of type u32}}
  %one = gpu.fragment_unpack (%c) // expected-error {{needs 4 registers of type f32}}
  %r0, %c0 = gpu.fragment_position [type = !gpu.fragment<b, f16, 16, 8>, register = 2] // expected-error {{has 0 to 1}}
  %r1, %c1 = gpu.fragment_position [type = f16, register = 0] // expected-error {{needs type to be a fragment}}

  // expected-note@+2 {{the variable starts here}}
  // expected-note@+1 {{the variable starts here}}
  %shared = gpu.dynamic_shared : !gpu.ptr<f16, shared>
  %t = gpu.load_tiles (%p) // expected-error {{needs a shared pointer}}
  %t0, %t1, %t2 = gpu.load_tiles (%shared) // expected-error {{reads 1, 2 or 4 tiles, not 3}}

  %odd = gpu.constant [value = 20] : u32
  %within = gpu.offset (%shared, %odd)
  gpu.fragment_store (%a, %p, %odd) [layout = row_major] // expected-error {{has a stride of 40 bytes}}
  gpu.fragment_store (%a, %within, %w) [layout = row_major] // expected-error {{needs its matrix aligned to 16 bytes, but that has an offset of 40}}
  gpu.fragment_store (%a, %within, %odd) [layout = row_major, unaligned]
  %t3 = gpu.load_tiles (%within) // expected-error {{needs its line aligned to 16 bytes}}
}
// -----
gpu.kernel @k {
^entry(%a: !gpu.fragment<a, f16, 16, 16>, // expected-error {{a parameter cannot be a fragment}}
       %stride: u32, %p: !gpu.ptr<f16, global> [readonly]): // expected-note {{it is declared here}}
  gpu.fragment_store (%a, %p, %stride) [layout = row_major] // expected-error {{writes through a readonly parameter}}
}
