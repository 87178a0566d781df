// RUN: gpu-opt %s --split-input-file --verify-diagnostics

gpu.kernel @of_an_integer {
^entry(%i: i32):
  // expected-error @+1 {{needs input to be a float or a vector of them, but it is i32}}
  %r = gpu.exp (%i)
}

// -----

gpu.kernel @of_two_formats {
^entry(%x: f32, %y: f64):
  // expected-error @+1 {{needs rhs to have the type of lhs, f32, but it is f64}}
  %r = gpu.pow (%x, %y)
}

// -----

gpu.kernel @to_another_format {
^entry(%x: f16):
  // expected-error @+1 {{needs output to have the type of input, f16, but it is f32}}
  %r = gpu.log (%x) : f32
}
