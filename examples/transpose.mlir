// out = the transpose of in, through a tile in shared memory. The tile has a spare
// column, so that a plane reads one of its columns from 32 different banks.
gpu.kernel @transpose [cube_dim = [32, 8, 1]] {
^entry(%rows: i32, %cols: i32, %in: !gpu.ptr<f32, global> [restrict, readonly], %out: !gpu.ptr<f32, global> [restrict]):
  %tile = gpu.alloc [space = shared, type = !gpu.array<f32, 32, 33>]
  %zero = gpu.constant [value = 0] : i32
  %step = gpu.constant [value = 8] : i32
  %side = gpu.constant [value = 32] : i32

  %tx = gpu.builtin [which = unit_pos_x] : i32
  %ty = gpu.builtin [which = unit_pos_y] : i32
  %bx = gpu.builtin [which = cube_pos_x] : i32
  %by = gpu.builtin [which = cube_pos_y] : i32

  %in_x = gpu.fma (%bx, %side, %tx)
  %in_top = gpu.fma (%by, %side, %ty)
  gpu.for (%zero, %side, %step) [unroll = full] {
  ^read(%j: i32):
    %y = gpu.add (%in_top, %j)
    %x_inside = gpu.lt (%in_x, %cols)
    %y_inside = gpu.lt (%y, %rows)
    %inside = gpu.and (%x_inside, %y_inside)
    gpu.if (%inside) {
      %at = gpu.fma (%y, %cols, %in_x)
      %value = gpu.load (%in, %at)
      %row = gpu.add (%ty, %j)
      gpu.store (%value, %tile, %row, %tx)
    }
  }
  gpu.sync [scope = cube]

  %out_x = gpu.fma (%by, %side, %tx)
  %out_top = gpu.fma (%bx, %side, %ty)
  gpu.for (%zero, %side, %step) [unroll = full] {
  ^write(%j: i32):
    %y = gpu.add (%out_top, %j)
    %x_inside = gpu.lt (%out_x, %rows)
    %y_inside = gpu.lt (%y, %cols)
    %inside = gpu.and (%x_inside, %y_inside)
    gpu.if (%inside) {
      %column = gpu.add (%ty, %j)
      %value = gpu.load (%tile, %tx, %column)
      %at = gpu.fma (%y, %rows, %out_x)
      gpu.store (%value, %out, %at)
    }
  }
  gpu.return
}
