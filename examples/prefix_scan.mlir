// The exclusive prefix sum within each cube, and each cube's total. A cube has a multiple of 32 units.
gpu.kernel @prefix_scan {
^entry(%n: i32,
       %in: !gpu.ptr<i32, global> [restrict, readonly],
       %out: !gpu.ptr<i32, global> [restrict],
       %block_totals: !gpu.ptr<i32, global> [restrict]):
  %plane_totals = gpu.alloc [space = shared, type = !gpu.array<i32, 32>]
  %zero = gpu.constant [value = 0] : u32
  %one = gpu.constant [value = 1] : u32
  %nothing = gpu.constant [value = 0] : i32

  %i = gpu.builtin [which = absolute_pos_x] : i32
  %unit = gpu.builtin [which = unit_pos_x] : u32
  %units = gpu.builtin [which = cube_dim_x] : u32
  %plane_dim = gpu.builtin [which = plane_dim] : u32
  %plane = gpu.div (%unit, %plane_dim)
  %lane = gpu.rem (%unit, %plane_dim)

  %inside = gpu.lt (%i, %n)
  %x = gpu.if (%inside) : i32 {
    %element = gpu.load (%in, %i)
    gpu.yield (%element)
  } {
    gpu.yield (%nothing)
  }
  %in_plane = gpu.plane_scan (%x) [kind = sum]
  %last_lane = gpu.sub (%plane_dim, %one)
  %ends_plane = gpu.eq (%lane, %last_lane)
  gpu.if (%ends_plane) {
    gpu.store (%in_plane, %plane_totals, %plane)
  }
  gpu.sync [scope = cube]

  // The first plane makes running totals of those of the planes.
  %in_first_plane = gpu.eq (%plane, %zero)
  gpu.if (%in_first_plane) {
    %planes = gpu.div (%units, %plane_dim)
    %has_total = gpu.lt (%lane, %planes)
    %total = gpu.if (%has_total) : i32 {
      %stored = gpu.load (%plane_totals, %lane)
      gpu.yield (%stored)
    } {
      gpu.yield (%nothing)
    }
    %running = gpu.plane_scan (%total) [kind = sum]
    gpu.store (%running, %plane_totals, %lane)
  }
  gpu.sync [scope = cube]

  %in_cube = gpu.if (%in_first_plane) : i32 {
    gpu.yield (%in_plane)
  } {
    %previous = gpu.sub (%plane, %one)
    %earlier = gpu.load (%plane_totals, %previous)
    %sum = gpu.add (%in_plane, %earlier)
    gpu.yield (%sum)
  }
  gpu.if (%inside) {
    %before = gpu.sub (%in_cube, %x)
    gpu.store (%before, %out, %i)
  }
  %last_unit = gpu.sub (%units, %one)
  %ends_cube = gpu.eq (%unit, %last_unit)
  gpu.if (%ends_cube) {
    %cube = gpu.builtin [which = cube_pos_x] : u32
    gpu.store (%in_cube, %block_totals, %cube)
  }
  gpu.return
}
