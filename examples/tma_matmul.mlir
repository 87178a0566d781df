// C[m,n] = A[m,k] * B[k,n], with TMA both ways. A cube makes a 32x32 tile of C.
// Slices of 16 along k go through three stages in shared memory, two of them loaded ahead.
// Each stage has two barriers: one says that it is full, the other that all have read it.
// The maps have the boxes 32x16, 16x32 and 32x32, and TMA sees to the edges.

gpu.global @a_tiles [space = shared, type = !gpu.array<f32, 3, 32, 16>]
gpu.global @b_tiles [space = shared, type = !gpu.array<!gpu.vec<f32, 4>, 3, 16, 8>]
gpu.global @full [space = shared, type = !gpu.array<!gpu.barrier<cube>, 3>]
gpu.global @empty [space = shared, type = !gpu.array<!gpu.barrier<cube>, 3>]

// The stage of a slice, and the parity of the phase in which it goes through.
gpu.func @stage_of [type = (u32) -> (u32, u32)] {
^entry(%slice: u32):
  %one = gpu.constant [value = 1] : u32
  %stages = gpu.constant [value = 3] : u32
  %stage = gpu.rem (%slice, %stages)
  %round = gpu.div (%slice, %stages)
  %parity = gpu.and (%round, %one)
  gpu.return (%stage, %parity)
}

// Starts to load a slice, once the one before it in its stage has been read.
gpu.func @load [type = (!gpu.tensor_map<f32, 2>, !gpu.tensor_map<f32, 2>, i32, i32, u32) -> ()] {
^entry(%A: !gpu.tensor_map<f32, 2>, %B: !gpu.tensor_map<f32, 2>, %top: i32, %left: i32, %slice: u32):
  %a_tiles = gpu.address_of [global = @a_tiles] : !gpu.ptr<!gpu.array<f32, 32, 16>, shared>
  %b_tiles = gpu.address_of [global = @b_tiles] : !gpu.ptr<!gpu.array<!gpu.vec<f32, 4>, 16, 8>, shared>
  %fulls = gpu.address_of [global = @full] : !gpu.ptr<!gpu.barrier<cube>, shared>
  %empties = gpu.address_of [global = @empty] : !gpu.ptr<!gpu.barrier<cube>, shared>
  %one = gpu.constant [value = 1] : u32
  %depth = gpu.constant [value = 16] : u32
  %bytes = gpu.constant [value = 4096] : u32

  %stage, %parity = gpu.call (%slice) [callee = @stage_of] : u32, u32
  %empty = gpu.offset (%empties, %stage)
  %before = gpu.xor (%parity, %one) // In the first round, this wait is over at once.
  gpu.barrier_wait_parity (%empty, %before)
  gpu.proxy_fence // The reads must not be overtaken by the refill.

  %full = gpu.offset (%fulls, %stage)
  %a_tile = gpu.offset (%a_tiles, %stage)
  %b_tile = gpu.offset (%b_tiles, %stage)
  %start = gpu.mul (%slice, %depth)
  %k0 = gpu.cast (%start) : i32
  gpu.barrier_arrive_tx (%full, %one, %bytes)
  gpu.tma_load (%full, %A, %a_tile, %top, %k0)
  gpu.tma_load (%full, %B, %b_tile, %k0, %left)
  gpu.return
}

gpu.kernel @tma_matmul [cube_dim = [8, 32, 1]] {
^entry(%k: u32, %A: !gpu.tensor_map<f32, 2>, %B: !gpu.tensor_map<f32, 2>, %C: !gpu.tensor_map<f32, 2>):
  %c_tile = gpu.alloc [space = shared, type = !gpu.array<!gpu.vec<f32, 4>, 32, 8>]
  %a_tiles = gpu.address_of [global = @a_tiles] : !gpu.ptr<!gpu.array<f32, 32, 16>, shared>
  %b_tiles = gpu.address_of [global = @b_tiles] : !gpu.ptr<!gpu.array<!gpu.vec<f32, 4>, 16, 8>, shared>
  %fulls = gpu.address_of [global = @full] : !gpu.ptr<!gpu.barrier<cube>, shared>
  %empties = gpu.address_of [global = @empty] : !gpu.ptr<!gpu.barrier<cube>, shared>
  %zero = gpu.constant [value = 0] : u32
  %one = gpu.constant [value = 1] : u32
  %ahead = gpu.constant [value = 2] : u32
  %stages = gpu.constant [value = 3] : u32
  %depth = gpu.constant [value = 16] : u32
  %side = gpu.constant [value = 32] : i32
  %nothing = gpu.constant [value = [0.0, 0.0, 0.0, 0.0]] : !gpu.vec<f32, 4>

  %t = gpu.builtin [which = unit_pos]
  %units = gpu.builtin [which = cube_dim]
  %quad = gpu.builtin [which = unit_pos_x]
  %row = gpu.builtin [which = unit_pos_y]
  %cube_x = gpu.builtin [which = cube_pos_x] : i32
  %cube_y = gpu.builtin [which = cube_pos_y] : i32
  %top = gpu.mul (%cube_y, %side)
  %left = gpu.mul (%cube_x, %side)
  %spare = gpu.sub (%depth, %one)
  %padded = gpu.add (%k, %spare)
  %slices = gpu.div (%padded, %depth)
  %leader = gpu.eq (%t, %zero)

  gpu.if (%leader) {
    gpu.for (%zero, %stages, %one) [unroll = full] {
    ^set_up(%stage: u32):
      %full = gpu.offset (%fulls, %stage)
      gpu.barrier_init (%full, %one)
      %empty = gpu.offset (%empties, %stage)
      gpu.barrier_init (%empty, %units)
    }
    %early = gpu.min (%ahead, %slices)
    gpu.for (%zero, %early, %one) {
    ^fill(%slice: u32):
      gpu.call (%A, %B, %top, %left, %slice) [callee = @load]
    }
  }
  gpu.sync [scope = cube]

  %total = gpu.for (%zero, %slices, %one, %nothing) {
  ^slices(%slice: u32, %so_far: !gpu.vec<f32, 4>):
    %later = gpu.add (%slice, %ahead)
    %exists = gpu.lt (%later, %slices)
    %loads = gpu.and (%leader, %exists)
    gpu.if (%loads) {
      gpu.call (%A, %B, %top, %left, %later) [callee = @load]
    }

    %stage, %parity = gpu.call (%slice) [callee = @stage_of] : u32, u32
    %full = gpu.offset (%fulls, %stage)
    gpu.barrier_wait_parity (%full, %parity)
    %with_slice = gpu.for (%zero, %depth, %one, %so_far) [unroll = full] {
    ^dot(%i: u32, %sum: !gpu.vec<f32, 4>):
      %a = gpu.load (%a_tiles, %stage, %row, %i)
      %as = gpu.splat (%a) : !gpu.vec<f32, 4>
      %bs = gpu.load (%b_tiles, %stage, %i, %quad)
      %next = gpu.fma (%as, %bs, %sum)
      gpu.yield (%next)
    }
    %empty = gpu.offset (%empties, %stage)
    gpu.barrier_arrive (%empty)
    gpu.yield (%with_slice)
  }

  gpu.store (%total, %c_tile, %row, %quad)
  gpu.proxy_fence
  gpu.sync [scope = cube]
  gpu.if (%leader) {
    gpu.tma_store (%c_tile, %C, %top, %left)
    gpu.tma_commit_group
    gpu.tma_wait_group [pending = 0, read]
  }
  gpu.return
}
