// Layer normalisation, with one plane for each row: a cube is 32 units wide, and any number of rows high.
gpu.kernel @layernorm {
^entry(%rows: i32, %cols: i32, %eps: f32,
       %in: !gpu.ptr<f32, global> [restrict, readonly],
       %gamma: !gpu.ptr<f32, global> [restrict, readonly],
       %beta: !gpu.ptr<f32, global> [restrict, readonly],
       %out: !gpu.ptr<f32, global> [restrict]):
  %cube = gpu.builtin [which = cube_pos_x] : i32
  %rows_in_cube = gpu.builtin [which = cube_dim_y] : i32
  %row_in_cube = gpu.builtin [which = unit_pos_y] : i32
  %row = gpu.fma (%cube, %rows_in_cube, %row_in_cube)
  %inside = gpu.lt (%row, %rows)
  gpu.if (%inside) {
    %wide_row = gpu.cast (%row) : i64
    %wide_cols = gpu.cast (%cols) : i64
    %start = gpu.mul (%wide_row, %wide_cols)
    %in_row = gpu.offset (%in, %start)
    %out_row = gpu.offset (%out, %start)

    %lane = gpu.builtin [which = unit_pos_x] : i32
    %lanes = gpu.builtin [which = plane_dim] : i32
    %nothing = gpu.constant [value = 0.0] : f32
    %count = gpu.cast (%cols) : f32

    %own_sum = gpu.for (%lane, %cols, %lanes, %nothing) {
    ^add(%col: i32, %so_far: f32):
      %x = gpu.load (%in_row, %col)
      %next = gpu.add (%so_far, %x)
      gpu.yield (%next)
    }
    %sum = gpu.plane_reduce (%own_sum) [kind = sum, whole]
    %mean = gpu.div (%sum, %count)

    %own_squares = gpu.for (%lane, %cols, %lanes, %nothing) {
    ^square(%col: i32, %so_far: f32):
      %x = gpu.load (%in_row, %col)
      %deviation = gpu.sub (%x, %mean)
      %next = gpu.fma (%deviation, %deviation, %so_far)
      gpu.yield (%next)
    }
    %squares = gpu.plane_reduce (%own_squares) [kind = sum, whole]
    %variance = gpu.div (%squares, %count)
    %padded = gpu.add (%variance, %eps)
    %scale = gpu.rsqrt (%padded)

    gpu.for (%lane, %cols, %lanes) {
    ^normalise(%col: i32):
      %x = gpu.load (%in_row, %col)
      %deviation = gpu.sub (%x, %mean)
      %normal = gpu.mul (%deviation, %scale)
      %weight = gpu.load (%gamma, %col)
      %bias = gpu.load (%beta, %col)
      %y = gpu.fma (%normal, %weight, %bias)
      gpu.store (%y, %out_row, %col)
    }
  }
  gpu.return
}
