// For each pixel, how many steps z = z*z + c takes to leave the circle of radius 2.
gpu.kernel @mandelbrot {
^entry(%w: i32, %h: i32, %x0: f32, %y0: f32, %step: f32, %max_iter: i32, %out: !gpu.ptr<i32, global> [restrict]):
  %px = gpu.builtin [which = absolute_pos_x] : i32
  %py = gpu.builtin [which = absolute_pos_y] : i32
  %x_inside = gpu.lt (%px, %w)
  %y_inside = gpu.lt (%py, %h)
  %inside = gpu.and (%x_inside, %y_inside)
  gpu.if (%inside) {
    %fx = gpu.cast (%px) : f32
    %fy = gpu.cast (%py) : f32
    %cx = gpu.fma (%fx, %step, %x0)
    %cy = gpu.fma (%fy, %step, %y0)

    %none = gpu.constant [value = 0] : i32
    %origin = gpu.constant [value = 0.0] : f32
    %steps, %last_x, %last_y, %last_xx, %last_yy = gpu.while (%none, %origin, %origin) : i32, f32, f32, f32, f32 {
    ^test(%it: i32, %x: f32, %y: f32):
      %xx = gpu.mul (%x, %x)
      %yy = gpu.mul (%y, %y)
      %radius_squared = gpu.add (%xx, %yy)
      %four = gpu.constant [value = 4.0] : f32
      %within = gpu.le (%radius_squared, %four)
      %patient = gpu.lt (%it, %max_iter)
      %again = gpu.and (%patient, %within)
      gpu.condition (%again, %it, %x, %y, %xx, %yy)
    } {
    ^square(%it: i32, %x: f32, %y: f32, %xx: f32, %yy: f32):
      %real = gpu.sub (%xx, %yy)
      %twice_x = gpu.add (%x, %x)
      %one = gpu.constant [value = 1] : i32
      %next_it = gpu.add (%it, %one)
      %next_y = gpu.fma (%twice_x, %y, %cy)
      %next_x = gpu.add (%real, %cx)
      gpu.yield (%next_it, %next_x, %next_y)
    }
    %at = gpu.fma (%py, %w, %px)
    gpu.store (%steps, %out, %at)
  }
  gpu.return
}
