// The softmax of each row, with one cube of four planes for each.

// Gives every unit the value of each plane. The scratch memory must not be in use.
gpu.func @gather [type = (f32, !gpu.ptr<f32, shared>) -> (!gpu.vec<f32, 4>)] {
^entry(%of_plane: f32, %scratch: !gpu.ptr<f32, shared>):
  %unit = gpu.builtin [which = unit_pos_x] : u32
  %plane_dim = gpu.builtin [which = plane_dim] : u32
  %lane = gpu.rem (%unit, %plane_dim)
  %zero = gpu.constant [value = 0] : u32
  %leads = gpu.eq (%lane, %zero)
  gpu.if (%leads) {
    %plane = gpu.div (%unit, %plane_dim)
    gpu.store (%of_plane, %scratch, %plane)
  }
  gpu.sync [scope = cube]
  %as_vector = gpu.ptr_cast (%scratch) : !gpu.ptr<!gpu.vec<f32, 4>, shared>
  %all = gpu.load (%as_vector)
  gpu.return (%all)
}

gpu.kernel @softmax [cube_dim = [128, 1, 1]] {
^entry(%cols: i32, %in: !gpu.ptr<f32, global> [restrict, readonly], %out: !gpu.ptr<f32, global> [restrict]):
  %max_scratch = gpu.alloc [space = shared, type = !gpu.array<f32, 4>, align = 16]
  %sum_scratch = gpu.alloc [space = shared, type = !gpu.array<f32, 4>, align = 16]
  %unit = gpu.builtin [which = unit_pos_x] : i32
  %units = gpu.builtin [which = cube_dim_x] : i32

  %row = gpu.builtin [which = cube_pos_x] : i64
  %wide_cols = gpu.cast (%cols) : i64
  %start = gpu.mul (%row, %wide_cols)
  %in_row = gpu.offset (%in, %start)
  %out_row = gpu.offset (%out, %start)

  %lowest = gpu.constant [value = -inf] : f32
  %own_max = gpu.for (%unit, %cols, %units, %lowest) {
  ^compare(%col: i32, %so_far: f32):
    %x = gpu.load (%in_row, %col)
    %next = gpu.max (%so_far, %x)
    gpu.yield (%next)
  }
  %plane_max = gpu.plane_reduce (%own_max) [kind = max]
  %plane_maxes = gpu.call (%plane_max, %max_scratch) [callee = @gather] : !gpu.vec<f32, 4>
  %max = gpu.vector_reduce (%plane_maxes) [kind = max]

  %nothing = gpu.constant [value = 0.0] : f32
  %own_sum = gpu.for (%unit, %cols, %units, %nothing) {
  ^add(%col: i32, %so_far: f32):
    %x = gpu.load (%in_row, %col)
    %shifted = gpu.sub (%x, %max)
    %weight = gpu.exp (%shifted) [approx]
    %next = gpu.add (%so_far, %weight)
    gpu.yield (%next)
  }
  %plane_sum = gpu.plane_reduce (%own_sum) [kind = sum]
  %plane_sums = gpu.call (%plane_sum, %sum_scratch) [callee = @gather] : !gpu.vec<f32, 4>
  %sum = gpu.vector_reduce (%plane_sums) [kind = sum]

  %scale = gpu.recip (%sum)
  gpu.for (%unit, %cols, %units) {
  ^normalise(%col: i32):
    %x = gpu.load (%in_row, %col)
    %shifted = gpu.sub (%x, %max)
    %weight = gpu.exp (%shifted) [approx]
    %share = gpu.mul (%weight, %scale)
    gpu.store (%share, %out_row, %col)
  }
  gpu.return
}
