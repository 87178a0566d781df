// C[m,n] = A[m,k] * B[k,n], row-major, through 16x16 tiles in shared memory.

// The element at a row and a column of a matrix, or 0 outside it.
gpu.func @element [type = (!gpu.ptr<f32, global>, i32, i32, i32, i32) -> (f32)] {
^entry(%matrix: !gpu.ptr<f32, global>, %rows: i32, %cols: i32, %row: i32, %col: i32):
  %row_inside = gpu.lt (%row, %rows)
  %col_inside = gpu.lt (%col, %cols)
  %inside = gpu.and (%row_inside, %col_inside)
  %element = gpu.if (%inside) : f32 {
    %at = gpu.fma (%row, %cols, %col)
    %value = gpu.load (%matrix, %at)
    gpu.yield (%value)
  } {
    %nothing = gpu.constant [value = 0.0] : f32
    gpu.yield (%nothing)
  }
  gpu.return (%element)
}

gpu.kernel @sgemm_tiled [cube_dim = [16, 16, 1]] {
^entry(%m: i32, %n: i32, %k: i32,
       %A: !gpu.ptr<f32, global> [restrict, readonly],
       %B: !gpu.ptr<f32, global> [restrict, readonly],
       %C: !gpu.ptr<f32, global> [restrict]):
  %a_tile = gpu.alloc [space = shared, type = !gpu.array<f32, 16, 16>, align = 16]
  %b_tile = gpu.alloc [space = shared, type = !gpu.array<f32, 16, 16>, align = 16]
  %zero = gpu.constant [value = 0] : i32
  %one = gpu.constant [value = 1] : i32
  %side = gpu.constant [value = 16] : i32
  %nothing = gpu.constant [value = 0.0] : f32

  %tx = gpu.builtin [which = unit_pos_x] : i32
  %ty = gpu.builtin [which = unit_pos_y] : i32
  %col = gpu.builtin [which = absolute_pos_x] : i32
  %row = gpu.builtin [which = absolute_pos_y] : i32

  %total = gpu.for (%zero, %k, %side, %nothing) {
  ^tiles(%k0: i32, %so_far: f32):
    %a_col = gpu.add (%k0, %tx)
    %a = gpu.call (%A, %m, %k, %row, %a_col) [callee = @element] : f32
    gpu.store (%a, %a_tile, %ty, %tx)
    %b_row = gpu.add (%k0, %ty)
    %b = gpu.call (%B, %k, %n, %b_row, %col) [callee = @element] : f32
    gpu.store (%b, %b_tile, %ty, %tx)
    gpu.sync [scope = cube]

    %with_tile = gpu.for (%zero, %side, %one, %so_far) [unroll = full] {
    ^dot(%i: i32, %sum: f32):
      %left = gpu.load (%a_tile, %ty, %i)
      %right = gpu.load (%b_tile, %i, %tx)
      %next = gpu.fma (%left, %right, %sum)
      gpu.yield (%next)
    }
    gpu.sync [scope = cube]
    gpu.yield (%with_tile)
  }

  %row_inside = gpu.lt (%row, %m)
  %col_inside = gpu.lt (%col, %n)
  %inside = gpu.and (%row_inside, %col_inside)
  gpu.if (%inside) {
    %at = gpu.fma (%row, %n, %col)
    gpu.store (%total, %C, %at)
  }
  gpu.return
}
