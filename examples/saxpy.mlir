// y = a * x + y
builtin.module @blas {
  gpu.kernel @saxpy {
  ^entry(%n: i32, %a: f32, %x: !gpu.ptr<f32, global> [restrict, readonly], %y: !gpu.ptr<f32, global> [restrict]):
    %i = gpu.builtin [which = absolute_pos_x] : i32
    %inside = gpu.lt (%i, %n) : bool
    gpu.if (%inside) {
      %xi = gpu.load (%x, %i) : f32
      %yi = gpu.load (%y, %i) : f32
      %sum = gpu.fma (%a, %xi, %yi) : f32
      gpu.store (%sum, %y, %i)
    }
    gpu.return
  }
}
