// One explicit step of the heat equation, in double precision, with the edges clamped.

// The nearest index to i that is below size.
gpu.func @clamp [type = (i32, i32) -> (i32)] {
^entry(%i: i32, %size: i32):
  %zero = gpu.constant [value = 0] : i32
  %one = gpu.constant [value = 1] : i32
  %last = gpu.sub (%size, %one)
  %not_below = gpu.max (%i, %zero)
  %clamped = gpu.min (%not_below, %last)
  gpu.return (%clamped)
}

gpu.kernel @stencil2d [cube_dim = [16, 8, 1]] {
^entry(%w: i32, %h: i32, %alpha: f64, %in: !gpu.ptr<f64, global> [restrict, readonly], %out: !gpu.ptr<f64, global> [restrict]):
  // The cube's 16x8 points, with a border of one.
  %tile = gpu.alloc [space = shared, type = !gpu.array<f64, 10, 18>]
  %one = gpu.constant [value = 1] : i32
  %two = gpu.constant [value = 2] : i32
  %tile_width = gpu.constant [value = 18] : i32
  %tile_size = gpu.constant [value = 180] : i32

  %tx = gpu.builtin [which = unit_pos_x] : i32
  %ty = gpu.builtin [which = unit_pos_y] : i32
  %x = gpu.builtin [which = absolute_pos_x] : i32
  %y = gpu.builtin [which = absolute_pos_y] : i32
  %column = gpu.add (%tx, %one)
  %row = gpu.add (%ty, %one)
  %left_edge = gpu.sub (%x, %column)
  %top_edge = gpu.sub (%y, %row)

  %unit = gpu.builtin [which = unit_pos] : i32
  %units = gpu.builtin [which = cube_dim] : i32
  gpu.for (%unit, %tile_size, %units) {
  ^fill(%i: i32):
    %r = gpu.div (%i, %tile_width)
    %c = gpu.rem (%i, %tile_width)
    %wanted_y = gpu.add (%top_edge, %r)
    %wanted_x = gpu.add (%left_edge, %c)
    %source_y = gpu.call (%wanted_y, %h) [callee = @clamp] : i32
    %source_x = gpu.call (%wanted_x, %w) [callee = @clamp] : i32
    %at = gpu.fma (%source_y, %w, %source_x)
    %value = gpu.load (%in, %at)
    gpu.store (%value, %tile, %r, %c)
  }
  gpu.sync [scope = cube]

  %x_inside = gpu.lt (%x, %w)
  %y_inside = gpu.lt (%y, %h)
  %inside = gpu.and (%x_inside, %y_inside)
  gpu.if (%inside) {
    %row_below = gpu.add (%ty, %two)
    %column_right = gpu.add (%tx, %two)
    %u = gpu.load (%tile, %row, %column)
    %above = gpu.load (%tile, %ty, %column)
    %below = gpu.load (%tile, %row_below, %column)
    %left = gpu.load (%tile, %row, %tx)
    %right = gpu.load (%tile, %row, %column_right)

    %vertical = gpu.add (%above, %below)
    %three = gpu.add (%vertical, %left)
    %around = gpu.add (%three, %right)
    %minus_four = gpu.constant [value = -4.0] : f64
    %laplacian = gpu.fma (%minus_four, %u, %around)
    %next = gpu.fma (%alpha, %laplacian, %u)
    %at = gpu.fma (%y, %w, %x)
    gpu.store (%next, %out, %at)
  }
  gpu.return
}
