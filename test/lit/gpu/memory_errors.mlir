// RUN: gpu-opt %s --split-input-file --verify-diagnostics

gpu.global @table [space = constant, type = !gpu.array<f32, 2, 2>]
gpu.global @private [space = local, type = f32] // expected-error {{must be in global, constant or shared memory}}
gpu.global @filled [space = shared, type = f32, init = 1.0] // expected-error {{cannot have an init in shared memory}}

gpu.kernel @k {
^entry(%x: f32, %i: i32, %c: bool, %p: !gpu.ptr<f32, global>, %v: !gpu.vec<f32, 2>):
  %table = gpu.address_of [global = @table] : !gpu.ptr<!gpu.array<f32, 2>, constant>
  gpu.address_of [global = @table] : !gpu.ptr<f32, constant> // expected-error {{gives !gpu.ptr<!gpu.array<f32, 2>, constant> for @table}}
  gpu.load (%table, %i) : f32 // expected-error {{needs more indices}}
  gpu.load (%p, %i, %i) : f32 // expected-error {{has 2 indices, but !gpu.ptr<f32, global> takes at most 1}}
  gpu.load (%p, %x) // expected-error {{needs indices to be an integer, but it is f32}}
  gpu.store (%i, %p) // expected-error {{writes an element of type f32, but the value is i32}}
  gpu.store (%x, %table, %i, %i) // expected-error {{cannot write to constant memory}}
  gpu.ptr_cast (%p) : !gpu.ptr<f32, shared> // expected-error {{cannot make a shared pointer of a global one}}
  gpu.alloc [space = local, type = f32, align = 3] // expected-error {{needs align to be a power of two}}
  gpu.if (%c) { gpu.alloc [space = shared, type = f32] } // expected-error {{must stand directly in a kernel}}
  gpu.dynamic_shared : !gpu.ptr<f32, global> // expected-error {{gives a shared pointer}}
  gpu.extract (%v) [index = 2] // expected-error {{has lanes 0 to 1}}
  gpu.cast (%v) : f32 // expected-error {{keeps the number of lanes}}
  gpu.bitcast (%v) : f32 // expected-error {{needs types of one size}}
}
// -----
gpu.kernel @k [min_cubes = 2] { // expected-error {{needs max_units or cube_dim}}
^entry(%n: i32 [restrict], // expected-error {{restrict is for pointers}}
       %tile: !gpu.ptr<f32, shared>, // expected-error {{the host has no shared address}}
       %in: !gpu.ptr<i32, global> [readonly]): // expected-note {{it is declared here}}
  %element = gpu.offset (%in, %n)
  gpu.store (%n, %element) // expected-error {{writes through a readonly parameter}}
}
// -----
gpu.kernel @k [cube_dim = [32, 33]] {} // expected-error {{a cube has 1 to 1024 units}}
gpu.global @huge [space = global, type = !gpu.array<f64, 4294967296, 4294967296>] // expected-error {{at most 2^40 bytes}}
