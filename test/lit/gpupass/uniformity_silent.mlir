// RUN: gpu-opt %s --gpu-check-uniformity --verify-diagnostics

gpu.kernel @data {
^entry(%flags: !gpu.ptr<bool, global>, %counts: !gpu.ptr<u32, global>):
  %x = gpu.builtin [which = unit_pos_x]
  %flag = gpu.load (%flags, %x)
  gpu.if (%flag) { gpu.sync [scope = cube] }
  %count = gpu.load (%counts)
  %inside = gpu.lt (%x, %count)
  gpu.if (%inside) { gpu.sync [scope = cube] }
  %elected = gpu.plane_elect
  %either = gpu.or (%elected, %flag)
  gpu.if (%either) { gpu.sync [scope = plane] }
}

gpu.kernel @unknown_shape {
^entry(%n: u32):
  %x = gpu.builtin [which = unit_pos_x]
  %y = gpu.builtin [which = unit_pos_y]
  %row_inside = gpu.lt (%y, %n)
  gpu.if (%row_inside) { gpu.sync [scope = cube] }
  %side = gpu.constant [value = 16] : u32
  %column_inside = gpu.lt (%x, %side)
  gpu.if (%column_inside) { gpu.sync [scope = plane] }
  %unit = gpu.builtin [which = unit_pos]
  %units = gpu.constant [value = 128] : u32
  %low = gpu.lt (%unit, %units)
  gpu.if (%low) { gpu.sync [scope = cube] }
}

gpu.kernel @one_plane [max_units = 32] {
  %plane = gpu.builtin [which = plane_pos]
  %zero = gpu.constant [value = 0] : u32
  %first = gpu.eq (%plane, %zero)
  gpu.if (%first) { gpu.sync [scope = cube] }
}

// The last plane has 8 units, and they all come.
gpu.kernel @short_plane [cube_dim = [40]] {
  %x = gpu.builtin [which = unit_pos_x]
  %plane_dim = gpu.builtin [which = plane_dim]
  %last = gpu.ge (%x, %plane_dim)
  gpu.if (%last) { gpu.sync [scope = plane] }
}

gpu.kernel @plane_for_each_row {
^entry(%rows: i32):
  %i = gpu.builtin [which = absolute_pos_x] : i32
  %plane_dim = gpu.builtin [which = plane_dim] : i32
  %row = gpu.div (%i, %plane_dim)
  %inside = gpu.lt (%row, %rows)
  gpu.cond_br (%inside) [^work, ^exit]
^work:
  gpu.plane_reduce (%i) [kind = sum]
  gpu.br [^exit]
^exit:
  gpu.sync [scope = cube]
  gpu.return
}

gpu.kernel @even_shares [cube_dim = [128]] {
^entry(%tiles: u32):
  %x = gpu.builtin [which = unit_pos_x]
  %units = gpu.builtin [which = cube_dim]
  %n = gpu.mul (%tiles, %units)
  gpu.for (%x, %n, %units) {
  ^body(%i: u32):
    gpu.sync [scope = cube]
  }
}

gpu.kernel @whole_planes {
^entry(%n: u32):
  %i = gpu.builtin [which = absolute_pos_x]
  %plane_dim = gpu.builtin [which = plane_dim]
  %zero = gpu.constant [value = 0] : u32
  %rest = gpu.rem (%n, %plane_dim)
  %whole = gpu.eq (%rest, %zero)
  %inside = gpu.lt (%i, %n)
  gpu.if (%whole) { gpu.if (%inside) { gpu.sync [scope = plane] } }
  gpu.if (%inside) { gpu.if (%whole) { gpu.sync [scope = plane] } }
  gpu.assert (%whole) [message = "n is a multiple of 32"]
  gpu.if (%inside) { gpu.sync [scope = plane] }
}

gpu.kernel @trap {
^entry(%n: u32):
  %i = gpu.builtin [which = absolute_pos_x]
  %inside = gpu.lt (%i, %n)
  gpu.cond_br (%inside) [^work, ^fail]
^work:
  gpu.sync [scope = cube]
  gpu.return
^fail:
  gpu.trap
  gpu.return
}

gpu.kernel @two_ways_into_a_loop {
^entry(%flags: !gpu.ptr<bool, global>):
  %flag = gpu.load (%flags)
  gpu.cond_br (%flag) [^left, ^right]
^left:
  gpu.sync [scope = cube]
  gpu.br [^right]
^right:
  gpu.cond_br (%flag) [^exit, ^left]
^exit:
  gpu.return
}

gpu.func @recursive [type = (bool) -> (), public] {
^entry(%again: bool):
  gpu.sync [scope = cube]
  gpu.if (%again) { gpu.call (%again) [callee = @recursive] }
}

// The first plane takes two turns, and the data may give the second as many.
gpu.kernel @some_bounds_unknown [cube_dim = [64]] {
^entry(%counts: !gpu.ptr<u32, global>):
  %plane = gpu.builtin [which = plane_pos]
  %zero = gpu.constant [value = 0] : u32
  %one = gpu.constant [value = 1] : u32
  %two = gpu.constant [value = 2] : u32
  %first = gpu.eq (%plane, %zero)
  %count = gpu.load (%counts)
  %turns = gpu.select (%first, %two, %count)
  gpu.for (%zero, %turns, %one) {
  ^body(%i: u32):
    gpu.sync [scope = cube]
  }
}

// The second plane comes whole, and the data may keep all of the first away.
gpu.kernel @some_planes_unknown [cube_dim = [64]] {
^entry(%flags: !gpu.ptr<bool, global>):
  %x = gpu.builtin [which = unit_pos_x]
  %half = gpu.constant [value = 16] : u32
  %plane_dim = gpu.builtin [which = plane_dim]
  %low = gpu.lt (%x, %half)
  %second = gpu.ge (%x, %plane_dim)
  %flag = gpu.load (%flags)
  %comes = gpu.select (%low, %flag, %second)
  gpu.if (%comes) { gpu.sync [scope = plane] }
}
