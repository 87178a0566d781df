// total += sum(x). A cube has a multiple of 32 units, so its planes are whole.
gpu.kernel @block_reduce {
^entry(%n: i32, %x: !gpu.ptr<f32, global> [restrict, readonly], %total: !gpu.ptr<f32, global>):
  %plane_sums = gpu.alloc [space = shared, type = !gpu.array<f32, 32>]
  %zero = gpu.constant [value = 0] : u32
  %nothing = gpu.constant [value = 0.0] : f32

  %first = gpu.builtin [which = absolute_pos_x] : i32
  %cubes = gpu.builtin [which = cube_count_x] : i32
  %units = gpu.builtin [which = cube_dim_x] : i32
  %stride = gpu.mul (%cubes, %units)
  %unit_sum = gpu.for (%first, %n, %stride, %nothing) {
  ^elements(%i: i32, %so_far: f32):
    %element = gpu.load (%x, %i)
    %next = gpu.add (%so_far, %element)
    gpu.yield (%next)
  }

  %unit = gpu.builtin [which = unit_pos_x] : u32
  %plane_dim = gpu.builtin [which = plane_dim] : u32
  %plane = gpu.div (%unit, %plane_dim)
  %lane = gpu.rem (%unit, %plane_dim)
  %leads = gpu.eq (%lane, %zero)
  %plane_sum = gpu.plane_reduce (%unit_sum) [kind = sum, whole]
  gpu.if (%leads) {
    gpu.store (%plane_sum, %plane_sums, %plane)
  }
  gpu.sync [scope = cube]

  %in_first_plane = gpu.eq (%plane, %zero)
  gpu.if (%in_first_plane) {
    %cube_dim = gpu.cast (%units) : u32
    %planes = gpu.div (%cube_dim, %plane_dim)
    %has_sum = gpu.lt (%lane, %planes)
    %part = gpu.if (%has_sum) : f32 {
      %sum = gpu.load (%plane_sums, %lane)
      gpu.yield (%sum)
    } {
      gpu.yield (%nothing)
    }
    %cube_sum = gpu.plane_reduce (%part) [kind = sum, whole]
    gpu.if (%leads) {
      %before = gpu.atomic_add (%cube_sum, %total) [flush]
    }
  }
  gpu.return
}
