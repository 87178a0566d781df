// RUN: gpu-opt %s --split-input-file --verify-diagnostics

gpu.kernel @k {
^entry(%p: !gpu.ptr<u64, global>, %x: f32):
  %bar = gpu.alloc [space = shared, type = !gpu.barrier<cube>]
  %own = gpu.alloc [space = local, type = !gpu.barrier<Unit>]
  %zero = gpu.constant [value = 0] : i32
  %one = gpu.constant [value = 1] : i32
  %minus = gpu.constant [value = -1] : i8
  %most = gpu.constant [value = 1048575] : u32
  %over = gpu.constant [value = 1048576] : u32
  %wraps = gpu.constant [value = 4294967297] : u64
  gpu.barrier_init (%bar, %most)
  gpu.barrier_init (%bar, %zero) // expected-error {{needs count to be from 1 to 1048575, not 0}}
  gpu.barrier_init (%bar, %over) // expected-error {{needs count to be from 1 to 1048575, not 1048576}}
  gpu.barrier_init (%bar, %wraps) // expected-error {{not 4294967297}}
  gpu.barrier_init (%own, %most) // expected-error {{needs count to be 1 at the unit level, not 1048575}}
  gpu.barrier_init (%p, %one) // expected-error {{needs barrier to be a pointer to a barrier, but it is !gpu.ptr<u64, global>}}
  gpu.barrier_arrive_tx (%bar, %most, %most)
  gpu.barrier_arrive_tx (%bar, %zero, %one) // expected-error {{needs count to be from 1 to 1048575, not 0}}
  gpu.barrier_arrive_tx (%bar, %one, %over) // expected-error {{needs bytes to be from 0 to 1048575, not 1048576}}
  gpu.barrier_arrive_tx (%own, %one, %one) // expected-error {{a barrier of the cube level}}
  gpu.barrier_expect_tx (%bar, %zero)
  gpu.barrier_expect_tx (%bar, %minus) // expected-error {{needs bytes to be from 0 to 1048575, not -1}}
  gpu.barrier_expect_tx (%own, %one) // expected-error {{a barrier of the cube level}}
  %mine = gpu.barrier_arrive (%own)
  gpu.barrier_wait (%bar, %mine) // expected-error {{needs token to be !gpu.token<cube>, but it is !gpu.token<unit>}}
  gpu.barrier_wait (%bar, %wraps) // expected-error {{needs token to be !gpu.token<cube>, but it is u64}}
  gpu.barrier_wait_parity (%bar, %x) // expected-error {{needs parity to be an integer or a bool}}
  gpu.barrier_test (%bar, %mine) // expected-error {{needs phase to be a token of the cube level, an integer or a bool}}
  gpu.load (%bar) : u64 // expected-error {{cannot access a barrier, whose bytes are opaque}}
  gpu.bitcast (%mine) : u64 // expected-error {{needs input to be}}
}
// -----
gpu.global @far [space = global, type = !gpu.array<!gpu.barrier<cube>, 2>] // expected-error {{a barrier of the cube level lives in shared memory, not global}}
gpu.func @f [type = (!gpu.barrier<cube>) -> ()] // expected-error {{cannot take or give a barrier; pass a pointer}}
gpu.kernel @k {
^entry(%token: !gpu.token<cube>): // expected-error {{the host has no !gpu.token<cube> to pass to a kernel}}
  gpu.alloc [space = shared, type = !gpu.barrier<unit>] // expected-error {{a barrier of the unit level lives in local memory, not shared}}
  gpu.alloc [space = shared, type = !gpu.token<cube>] // expected-error {{only local memory can hold it}}
}
// -----
gpu.global @g [space = shared, type = !gpu.barrier<plane>] // expected-error {{unknown barrier level "plane"; expected unit or cube}}
