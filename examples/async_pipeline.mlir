// out[i] = dot(in[i], the next vector of the same tile, cyclically); past its end the input reads as zero.
// Tiles stream through two buffers in shared memory, and a barrier for each says when it is full.

// Starts to fill this unit's slot of a buffer from the tile at base. When it lands, the unit has arrived.
gpu.func @fetch [type = (!gpu.ptr<!gpu.vec<f32, 4>, global>, i32, i32, !gpu.ptr<!gpu.vec<f32, 4>, shared>, !gpu.ptr<!gpu.barrier<cube>, shared>) -> ()] {
^entry(%in: !gpu.ptr<!gpu.vec<f32, 4>, global>, %n4: i32, %base: i32,
       %slot: !gpu.ptr<!gpu.vec<f32, 4>, shared>, %full: !gpu.ptr<!gpu.barrier<cube>, shared>):
  %wanted = gpu.lt (%base, %n4)
  gpu.if (%wanted) {
    %zero = gpu.constant [value = 0] : i32
    %one = gpu.constant [value = 1] : i32
    %whole = gpu.constant [value = 16] : i32
    %t = gpu.builtin [which = unit_pos_x] : i32
    %i = gpu.add (%base, %t)
    %last = gpu.sub (%n4, %one)
    %clamped = gpu.min (%i, %last)
    %from = gpu.offset (%in, %clamped)
    %inside = gpu.lt (%i, %n4)
    %bytes = gpu.select (%inside, %whole, %zero)
    gpu.copy_async (%from, %slot, %bytes)
    gpu.commit_copy_async (%full) [arrive]
  }
  gpu.return
}

gpu.kernel @async_pipeline [max_units = 64] {
^entry(%n4: i32, %in: !gpu.ptr<!gpu.vec<f32, 4>, global> [restrict, readonly], %out: !gpu.ptr<f32, global> [restrict]):
  %buffers = gpu.alloc [space = shared, type = !gpu.array<!gpu.vec<f32, 4>, 2, 64>]
  %barriers = gpu.alloc [space = shared, type = !gpu.array<!gpu.barrier<cube>, 2>]
  %zero = gpu.constant [value = 0] : i32
  %one = gpu.constant [value = 1] : i32
  %two = gpu.constant [value = 2] : i32
  %last_slot = gpu.constant [value = 63] : i32
  %units = gpu.constant [value = 64] : i32

  %t = gpu.builtin [which = unit_pos_x] : i32
  %cube = gpu.builtin [which = cube_pos_x] : i32
  %cubes = gpu.builtin [which = cube_count_x] : i32
  %first = gpu.mul (%cube, %units)
  %stride = gpu.mul (%cubes, %units)
  %after = gpu.add (%t, %one)
  %neighbour = gpu.and (%after, %last_slot)

  %sets_up = gpu.lt (%t, %two)
  gpu.if (%sets_up) {
    %barrier = gpu.offset (%barriers, %t)
    gpu.barrier_init (%barrier, %units)
  }
  gpu.sync [scope = cube]

  %first_slot = gpu.offset (%buffers, %zero, %t)
  gpu.call (%in, %n4, %first, %first_slot, %barriers) [callee = @fetch]

  %steps = gpu.for (%first, %n4, %stride, %zero) {
  ^tiles(%base: i32, %step: i32):
    %stage = gpu.and (%step, %one)
    %other = gpu.xor (%stage, %one)
    %next_base = gpu.add (%base, %stride)
    %next_slot = gpu.offset (%buffers, %other, %t)
    %next_full = gpu.offset (%barriers, %other)
    gpu.call (%in, %n4, %next_base, %next_slot, %next_full) [callee = @fetch]

    %round = gpu.shr (%step, %one)
    %parity = gpu.and (%round, %one)
    %full = gpu.offset (%barriers, %stage)
    gpu.barrier_wait_parity (%full, %parity)

    %i = gpu.add (%base, %t)
    %inside = gpu.lt (%i, %n4)
    gpu.if (%inside) {
      %a = gpu.load (%buffers, %stage, %t)
      %b = gpu.load (%buffers, %stage, %neighbour)
      %products = gpu.mul (%a, %b)
      %x = gpu.extract (%products) [index = 0]
      %y = gpu.extract (%products) [index = 1]
      %z = gpu.extract (%products) [index = 2]
      %w = gpu.extract (%products) [index = 3]
      %xy = gpu.add (%x, %y)
      %xyz = gpu.add (%xy, %z)
      %dot = gpu.add (%xyz, %w)
      gpu.store (%dot, %out, %i)
    }
    gpu.sync [scope = cube] // This buffer may now be refilled.

    %next_step = gpu.add (%step, %one)
    gpu.yield (%next_step)
  }
  gpu.return
}
