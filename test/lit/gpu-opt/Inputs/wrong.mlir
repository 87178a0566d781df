gpu.kernel @k {
^entry(%x: i32):
  %minus = gpu.nge (%x) : i32
  // expected-warning {{never}}
}
