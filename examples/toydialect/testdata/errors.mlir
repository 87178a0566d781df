// RUN: toy-opt %s --split-input-file --verify-diagnostics --toy-to-gpu

gpu.kernel @not_complex {
^entry(%x: f32):
  // expected-error @+1 {{toy.conj needs input to be a complex number, but it is f32}}
  %y = toy.conj (%x)
}

// -----

gpu.kernel @mixed {
^entry(%x: f32, %y: f64):
  // expected-error @+1 {{toy.make needs im to have the type of re, f32, but it is f64}}
  %z = toy.make (%x, %y)
}

// -----

gpu.kernel @inferred_of_the_wrong_operand {
^entry(%n: i32):
  // expected-error @+1 {{toy.real needs input to be a complex number, but it is i32}}
  %re = toy.real (%n)
  %twice = gpu.add (%re, %re)
}

// -----

// expected-error @+1 {{the parts of a complex number must be floats}}
gpu.func @gaussian [type = (!toy.complex<i32>) -> ()]

// -----

gpu.kernel @bad_numbers {
  // expected-error @+1 {{expected a float type}}
  %a = toy.constant [value = i32(1, 2)]
  // expected-error @+1 {{expected ',', found ')'}}
  %b = toy.constant [value = f32(1.0)]
  // expected-error @+1 {{unknown op toy.mull; did you mean toy.mul?}}
  %c = toy.mull (%a, %b)
}

// -----

gpu.kernel @in_memory {
// expected-error @+1 {{a complex number has no place in memory}}
^entry(%data: !gpu.ptr<!toy.complex<f32>, global>):
}
