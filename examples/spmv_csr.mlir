// y = A * x, with A in compressed sparse rows. Each unit takes one row.
gpu.kernel @spmv_csr {
^entry(%rows: i32,
       %row_start: !gpu.ptr<i32, global> [restrict, readonly],
       %col: !gpu.ptr<i32, global> [restrict, readonly],
       %val: !gpu.ptr<f32, global> [restrict, readonly],
       %x: !gpu.ptr<f32, global> [restrict, readonly],
       %y: !gpu.ptr<f32, global> [restrict]):
  %row = gpu.builtin [which = absolute_pos_x] : i32
  %inside = gpu.lt (%row, %rows)
  gpu.if (%inside) {
    %one = gpu.constant [value = 1] : i32
    %bounds = gpu.offset (%row_start, %row)
    %start = gpu.load (%bounds)
    %end = gpu.load (%bounds, %one)

    %nothing = gpu.constant [value = 0.0] : f32
    %total = gpu.for (%start, %end, %one, %nothing) {
    ^entries(%j: i32, %sum: f32):
      %entry = gpu.load (%val, %j)
      %column = gpu.load (%col, %j)
      %factor = gpu.load (%x, %column)
      %next = gpu.fma (%entry, %factor, %sum)
      gpu.yield (%next)
    }
    gpu.store (%total, %y, %row)
  }
  gpu.return
}
