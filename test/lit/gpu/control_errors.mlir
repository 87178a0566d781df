// RUN: gpu-opt %s --verify-diagnostics

gpu.func @f [type = (i32) -> (f32)] { // expected-note {{it is declared here}}
^entry(%x: i32):
  gpu.return (%x) // expected-error {{gives (i32), but this gpu.func needs (f32)}}
}
gpu.func @g [type = (i32) -> ()] {} // expected-error {{needs its body to take (i32), but it takes ()}}

gpu.kernel @k {
^entry(%x: i8, %c: bool):
  gpu.call (%x) [callee = @f] : f32 // expected-error {{is (i8) -> (f32), but @f is (i32) -> (f32)}}
  gpu.call [callee = @k] // expected-error {{needs a gpu.func, but @k is a gpu.kernel}}
  gpu.if (%c) : i8 { gpu.yield (%x) } // expected-error {{has results, so it needs a second region}}
  gpu.if (%c) : i8 { gpu.yield (%x) } { gpu.yield } // expected-error {{gives (), but this gpu.if needs (i8)}}
  gpu.switch (%x) [cases = [1]] {} // expected-error {{needs 2 regions}}
  gpu.switch (%x) [cases = [1, 1]] {} {} {} // expected-error {{has the case 1 twice}}
  gpu.switch (%x) [cases = [200]] {} {} // expected-error {{has the case 200, which is no i8}}
  gpu.for (%x, %x, %x) {} // expected-error {{needs its body to take (i8), but it takes ()}}
  gpu.for (%x, %x, %x, %c) { ^body(%i: i8, %d: bool): } // expected-error {{carries (bool), so it needs those results}}
  gpu.while {} {} // expected-error {{needs a gpu.condition}}
  gpu.while { gpu.condition (%c) } { gpu.condition (%c) } // expected-error {{can only end the first region}}
  gpu.while [unroll = 4] { gpu.condition (%c) } {} // expected-error {{its unroll can only be none}}
}
