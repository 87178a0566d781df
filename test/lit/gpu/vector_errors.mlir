// RUN: gpu-opt %s --verify-diagnostics

gpu.kernel @k {
^entry(%x: f32, %i: i32, %byte: i8, %floats: !gpu.vec<f32, 4>, %two: !gpu.vec<i16, 2>, %four: !gpu.vec<i8, 4>):
  gpu.dot (%two, %four, %i) // expected-error {{needs vectors of one length}}
  gpu.dot (%two, %two, %byte) // expected-error {{cannot add products of i16 to i8}}
  gpu.dot (%four, %floats, %x) // expected-error {{cannot add products of i8 to f32}}
  gpu.vector_reduce (%floats) [kind = and] // expected-error {{needs integers or bools for the kind and}}
  gpu.vector_reduce (%x) [kind = sum] // expected-error {{a vector}}
  gpu.insert_at (%floats, %i, %i) // expected-error {{cannot put i32 in a lane of !gpu.vec<f32, 4>}}
  gpu.rotate_left (%four, %two) // expected-error {{needs one count, or one for each lane}}
  gpu.mul_hi (%x, %x) // expected-error {{needs lhs to be an integer}}
}
