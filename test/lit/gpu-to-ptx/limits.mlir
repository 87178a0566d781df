// RUN: gpu-opt %s --split-input-file --verify-diagnostics --emit=ptx -O0

gpu.global @more [space = shared, type = !gpu.array<f32, 12288>]
gpu.func @touch [type = () -> ()] { gpu.address_of [global = @more] : !gpu.ptr<f32, shared> }
gpu.kernel @fits { gpu.call [callee = @touch] }
gpu.kernel @does_not { // expected-error {{needs 49156 bytes of static shared memory, but the limit is 49152}}
  gpu.alloc [space = shared, type = u8]
  gpu.call [callee = @touch]
}
// -----
gpu.global @big [space = constant, type = !gpu.array<u8, 65537>] // expected-error {{brings constant memory to 65537 bytes}}
gpu.kernel @k { gpu.alloc [space = local, type = !gpu.array<f32, 1000000>] } // expected-error {{bytes of local memory}}
// -----
gpu.func @"not.linkable" [type = () -> ()] // expected-error {{is linked by its name, which PTX does not allow}}
// -----
builtin.module [ptx.target = #ptx.target<sm_70>] {
  gpu.kernel @k {} // expected-error {{needs sm_75 or later}}
}
// -----
gpu.constant [value = 1] : i32 // expected-error {{gpu.constant is left over}}
// -----
gpu.kernel @k { // expected-error {{needs 65536 bytes of static shared memory}}
  gpu.alloc [space = shared, type = u8]
  gpu.dynamic_shared [align = 65536] : !gpu.ptr<u8, shared>
}
