// RUN: gpu-opt %s --verify-diagnostics

gpu.kernel @k {
^entry(%x: f32, %i: i32, %c: bool, %p: !gpu.ptr<f32, global>):
  gpu.plane_shuffle (%x, %x) // expected-error {{needs selector to be an integer, but it is f32}}
  gpu.plane_shuffle_up (%p, %i) // expected-error {{needs input to be a scalar or a vector}}
  gpu.plane_shuffle_xor (%x, %i) [width = 3] // expected-error {{needs its width to be 1, 2, 4, 8, 16 or 32, not 3}}
  gpu.plane_reduce (%x) [kind = sum, width = 64] // expected-error {{needs its width to be 1, 2, 4, 8, 16 or 32, not 64}}
  gpu.plane_scan (%x) [kind = sum, width = 0] // expected-error {{needs its width to be 1, 2, 4, 8, 16 or 32, not 0}}
  gpu.plane_reduce (%x) [kind = xor] // expected-error {{needs integers or bools for the kind xor, but has f32}}
  gpu.plane_scan (%c) [kind = sum] // expected-error {{needs numbers for the kind sum, but has bool}}
  gpu.plane_ballot (%i) // expected-error {{needs condition to be a bool, but it is i32}}
}
