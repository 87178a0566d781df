// RUN: gpu-opt %s --split-input-file --verify-diagnostics

gpu.kernel @k {
^entry(%g: !gpu.ptr<f32, global>, %h: !gpu.ptr<f16, global>, %n: i32,
       %in: !gpu.ptr<f32, global> [readonly]): // expected-note {{it is declared here}}
  %bar = gpu.alloc [space = shared, type = !gpu.barrier<cube>]
  %own = gpu.alloc [space = local, type = !gpu.barrier<unit>]
  %l = gpu.alloc [space = local, type = f32]
  %s = gpu.dynamic_shared : !gpu.ptr<f32, shared>
  %halves = gpu.ptr_cast (%s) : !gpu.ptr<f16, shared>
  %c = gpu.int_to_ptr (%n) : !gpu.ptr<f32, constant>
  %minus = gpu.constant [value = -4] : i32
  %five = gpu.constant [value = 5] : i32
  %huge = gpu.constant [value = 0x8000000000000000] : u64
  gpu.mem_copy_async (%bar, %h, %s, %n) // expected-error {{the source has f16 and the destination f32}}
  gpu.mem_copy_async (%bar, %bar, %bar, %n) // expected-error {{cannot copy elements of type !gpu.barrier<cube>}}
  gpu.mem_copy_async (%bar, %s, %c, %n) // expected-error {{cannot write to constant memory}}
  gpu.mem_copy_async (%bar, %in, %s, %n)
  gpu.mem_copy_async (%bar, %s, %in, %n) // expected-error {{writes through a readonly parameter}}
  gpu.mem_copy_async (%own, %g, %s, %n) [cooperative] // expected-error {{needs a barrier of the cube level}}
  gpu.mem_copy_async (%bar, %g, %l, %n) [cooperative] // expected-error {{cannot copy local memory}}
  gpu.mem_copy_async (%bar, %g, %s, %n) [align = 12] // expected-error {{needs align to be a power of two}}
  gpu.mem_copy_async (%bar, %g, %s, %five) [align = 8] // expected-error {{copies 20 bytes, but needs a multiple of 8}}
  gpu.mem_copy_async (%bar, %g, %g, %huge) // expected-error {{copies more than 2^40 bytes}}
  gpu.mem_copy_async_tx (%bar, %g, %s, %five) // expected-error {{copies 20 bytes, but needs a multiple of 16}}
  gpu.mem_copy_async_tx (%bar, %g, %s, %minus) // expected-error {{needs length to be from 0 to 262143, not -4}}
  gpu.mem_copy_async_tx (%bar, %s, %s, %n) // expected-error {{needs source to be a pointer to global memory}}
  gpu.mem_copy_async_tx (%own, %g, %s, %n) // expected-error {{a barrier of the cube level}}
  gpu.copy_async (%g, %g) // expected-error {{needs destination to be a pointer to shared memory}}
  gpu.copy_async (%h, %halves) // expected-error {{needs size to be 4, 8 or 16 bytes, not 2}}
  gpu.copy_async (%g, %s) [size = 32] // expected-error {{needs size to be 4, 8 or 16 bytes, not 32}}
  gpu.copy_async (%g, %s, %five) // expected-error {{needs valid to be from 0 to 4, not 5}}
  gpu.copy_async (%g, %s, %n, %n) // expected-error {{needs 2 or 3 operands, but has 4}}
}
// -----
// What constants tell of an address.
gpu.kernel @k {
^entry(%g: !gpu.ptr<f32, global>, %n: i32):
  %bar = gpu.alloc [space = shared, type = !gpu.barrier<cube>]
  %rows = gpu.alloc [space = shared, type = !gpu.array<f32, 2, 4>] // expected-note {{the variable starts here}}
  %short = gpu.alloc [space = shared, type = !gpu.array<f32, 6>] // expected-note {{the variable starts here}}
  %two = gpu.constant [value = 2] : i32
  %four = gpu.constant [value = 4] : i32
  %five = gpu.constant [value = 5] : i32
  %in_any_row = gpu.offset (%rows, %n, %two)
  gpu.copy_async (%g, %in_any_row) [size = 8]
  gpu.copy_async (%g, %in_any_row) [size = 16] // expected-error {{needs its destination aligned to 16 bytes, but that has an offset of 8 in its variable}}
  %anywhere = gpu.offset (%in_any_row, %n)
  gpu.copy_async (%g, %anywhere) [size = 16]
  %rest = gpu.offset (%short, %two)
  gpu.mem_copy_async (%bar, %g, %rest, %four)
  gpu.mem_copy_async (%bar, %g, %rest, %five) // expected-error {{copies 20 bytes, which do not fit its destination: that has an offset of 8 in a variable of 24}}
}
