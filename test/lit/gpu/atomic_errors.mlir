// RUN: gpu-opt %s --split-input-file --verify-diagnostics

gpu.kernel @k {
^entry(%x: f32, %i: i32, %floats: !gpu.ptr<f32, global>, %ints: !gpu.ptr<i32, global>, %flags: !gpu.ptr<bool, global>):
  %private = gpu.alloc [space = local, type = i32]
  gpu.atomic_add (%i, %private) // expected-error {{needs global, shared or generic memory, not local}}
  gpu.atomic_add (%i, %floats) // expected-error {{works on an element of type f32, but the value is i32}}
  gpu.atomic_or (%x, %floats) // expected-error {{needs integers, but has f32}}
  gpu.atomic_max (%x, %floats) [flush] // expected-error {{cannot have flush}}
  gpu.atomic_add (%i, %ints) [flush] // expected-error {{cannot have flush}}
  gpu.atomic_compare_exchange (%x, %i, %ints) // expected-error {{f32}}
  gpu.atomic_load (%flags) // expected-error {{to be a number}}
  gpu.atomic_load (%ints) [order = release] // expected-error {{cannot have the order release}}
  gpu.atomic_store (%i, %ints) [order = acq_rel] // expected-error {{cannot have the order acq_rel}}
  gpu.fence [order = relaxed] // expected-error {{cannot have the order relaxed}}
}
// -----
gpu.kernel @k {
^entry(%in: !gpu.ptr<i32, global> [readonly]): // expected-note {{it is declared here}}
  %x = gpu.atomic_load (%in) [order = acquire]
  gpu.atomic_max (%x, %in) // expected-error {{writes through a readonly parameter}}
}
