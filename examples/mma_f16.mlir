// C[m,n] = A[m,k] * Bt[n,k]^T on tensor cores: f16 products, summed in f32.
// A plane owns 16x8 of C, and a cube is 32 x planes. m and k are multiples of 16, and n of 8.
gpu.kernel @mma_f16 {
^entry(%n: i32, %k: i32,
       %A: !gpu.ptr<f16, global> [restrict, readonly],
       %Bt: !gpu.ptr<f16, global> [restrict, readonly],
       %C: !gpu.ptr<f32, global> [restrict]):
  %zero = gpu.constant [value = 0] : i32
  %rows = gpu.constant [value = 16] : i32
  %cols = gpu.constant [value = 8] : i32
  %depth = gpu.constant [value = 16] : i32
  %tile_y = gpu.builtin [which = cube_pos_y] : i32
  %cube_x = gpu.builtin [which = cube_pos_x] : i32
  %planes = gpu.builtin [which = cube_dim_y] : i32
  %plane = gpu.builtin [which = unit_pos_y] : i32
  %tile_x = gpu.fma (%cube_x, %planes, %plane)
  %row0 = gpu.mul (%tile_y, %rows)
  %col0 = gpu.mul (%tile_x, %cols)
  %inside = gpu.lt (%col0, %n)
  gpu.if (%inside) {
    %a_start = gpu.mul (%row0, %k)
    %b_start = gpu.mul (%col0, %k)
    %a_rows = gpu.offset (%A, %a_start)
    %b_cols = gpu.offset (%Bt, %b_start)
    %nothing = gpu.constant [value = 0.0] : f32
    %zeros = gpu.fragment_fill (%nothing) : !gpu.fragment<accumulator, f32, 16, 8>
    %product = gpu.for (%zero, %k, %depth, %zeros) {
    ^step(%k0: i32, %sum: !gpu.fragment<accumulator, f32, 16, 8>):
      %a_at = gpu.offset (%a_rows, %k0)
      %b_at = gpu.offset (%b_cols, %k0)
      %a = gpu.fragment_load (%a_at, %k) [layout = row_major] : !gpu.fragment<a, f16, 16, 16>
      %b = gpu.fragment_load (%b_at, %k) [layout = column_major] : !gpu.fragment<b, f16, 16, 8>
      %next = gpu.mma (%a, %b, %sum)
      gpu.yield (%next)
    }
    %c_start = gpu.fma (%row0, %n, %col0)
    %c_at = gpu.offset (%C, %c_start)
    gpu.fragment_store (%product, %c_at, %n) [layout = row_major]
  }
  gpu.return
}
