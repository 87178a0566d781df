// C = alpha * A[m,k] * B[k,n] + beta * C, row-major.
// A cube of 128 units owns 64x64 of C, and each unit sums 8x4 of that in a local array.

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

gpu.kernel @sgemm_blocked [max_units = 128] {
^entry(%m: i32, %n: i32, %k: i32, %alpha: f32,
       %A: !gpu.ptr<f32, global> [restrict, readonly],
       %B: !gpu.ptr<f32, global> [restrict, readonly],
       %beta: f32, %C: !gpu.ptr<f32, global> [restrict]):
  // The tile of A is transposed, and padded so that its stores spread over the banks.
  %a_tile = gpu.alloc [space = shared, type = !gpu.array<f32, 8, 68>, align = 16]
  %b_tile = gpu.alloc [space = shared, type = !gpu.array<f32, 8, 64>, align = 16]
  %sums = gpu.alloc [space = local, type = !gpu.array<f32, 8, 4>]
  %zero = gpu.constant [value = 0] : i32
  %one = gpu.constant [value = 1] : i32
  %side = gpu.constant [value = 64] : i32
  %depth = gpu.constant [value = 8] : i32
  %unit_rows = gpu.constant [value = 8] : i32
  %unit_cols = gpu.constant [value = 4] : i32
  %nothing = gpu.constant [value = 0.0] : f32
  %units = gpu.constant [value = 128] : i32
  %tile_size = gpu.mul (%side, %depth)
  %units_across = gpu.div (%side, %unit_cols)

  %t = gpu.builtin [which = unit_pos_x] : i32
  %ty = gpu.div (%t, %units_across)
  %tx = gpu.rem (%t, %units_across)
  %cube_x = gpu.builtin [which = cube_pos_x] : i32
  %cube_y = gpu.builtin [which = cube_pos_y] : i32
  %row0 = gpu.mul (%cube_y, %side)
  %col0 = gpu.mul (%cube_x, %side)

  gpu.for (%zero, %unit_rows, %one) [unroll = full] {
  ^rows(%i: i32):
    gpu.for (%zero, %unit_cols, %one) [unroll = full] {
    ^cols(%j: i32):
      gpu.store (%nothing, %sums, %i, %j)
    }
  }

  gpu.for (%zero, %k, %depth) {
  ^tiles(%k0: i32):
    gpu.for (%zero, %tile_size, %units) [unroll = full] {
    ^copy_a(%i: i32):
      %at = gpu.add (%i, %t)
      %r = gpu.div (%at, %depth)
      %c = gpu.rem (%at, %depth)
      %row = gpu.add (%row0, %r)
      %col = gpu.add (%k0, %c)
      %x = gpu.call (%A, %m, %k, %row, %col) [callee = @element] : f32
      gpu.store (%x, %a_tile, %c, %r)
    }
    gpu.for (%zero, %tile_size, %units) [unroll = full] {
    ^copy_b(%i: i32):
      %at = gpu.add (%i, %t)
      %r = gpu.div (%at, %side)
      %c = gpu.rem (%at, %side)
      %row = gpu.add (%k0, %r)
      %col = gpu.add (%col0, %c)
      %x = gpu.call (%B, %k, %n, %row, %col) [callee = @element] : f32
      gpu.store (%x, %b_tile, %r, %c)
    }
    gpu.sync [scope = cube]

    gpu.for (%zero, %depth, %one) [unroll = full] {
    ^products(%p: i32):
      %a = gpu.alloc [space = local, type = !gpu.array<f32, 8>]
      %b = gpu.alloc [space = local, type = !gpu.array<f32, 4>]
      gpu.for (%zero, %unit_rows, %one) [unroll = full] {
      ^read_a(%i: i32):
        %r = gpu.fma (%ty, %unit_rows, %i)
        %x = gpu.load (%a_tile, %p, %r)
        gpu.store (%x, %a, %i)
      }
      gpu.for (%zero, %unit_cols, %one) [unroll = full] {
      ^read_b(%j: i32):
        %c = gpu.fma (%tx, %unit_cols, %j)
        %x = gpu.load (%b_tile, %p, %c)
        gpu.store (%x, %b, %j)
      }
      gpu.for (%zero, %unit_rows, %one) [unroll = full] {
      ^rows(%i: i32):
        gpu.for (%zero, %unit_cols, %one) [unroll = full] {
        ^cols(%j: i32):
          %left = gpu.load (%a, %i)
          %right = gpu.load (%b, %j)
          %sum = gpu.load (%sums, %i, %j)
          %next = gpu.fma (%left, %right, %sum)
          gpu.store (%next, %sums, %i, %j)
        }
      }
    }
    gpu.sync [scope = cube]
  }

  %first_row = gpu.fma (%ty, %unit_rows, %row0)
  %first_col = gpu.fma (%tx, %unit_cols, %col0)
  gpu.for (%zero, %unit_rows, %one) [unroll = full] {
  ^rows(%i: i32):
    gpu.for (%zero, %unit_cols, %one) [unroll = full] {
    ^cols(%j: i32):
      %row = gpu.add (%first_row, %i)
      %col = gpu.add (%first_col, %j)
      %row_inside = gpu.lt (%row, %m)
      %col_inside = gpu.lt (%col, %n)
      %inside = gpu.and (%row_inside, %col_inside)
      gpu.if (%inside) {
        %at = gpu.fma (%row, %n, %col)
        %old = gpu.load (%C, %at)
        %kept = gpu.mul (%beta, %old)
        %sum = gpu.load (%sums, %i, %j)
        %new = gpu.fma (%alpha, %sum, %kept)
        gpu.store (%new, %C, %at)
      }
    }
  }
  gpu.return
}
