// out = gelu(in + bias), four floats to a unit. A row is cols4 vectors wide.
builtin.module @activation {
  // x / 2 * (1 + tanh(√(2/π) * (x + 0.044715 x³)))
  gpu.func @gelu [type = (!gpu.vec<f32, 4>) -> (!gpu.vec<f32, 4>)] {
  ^entry(%x: !gpu.vec<f32, 4>):
    %cubic = gpu.constant [value = [0.044715, 0.044715, 0.044715, 0.044715]] : !gpu.vec<f32, 4>
    %slope = gpu.constant [value = [0.7978845608, 0.7978845608, 0.7978845608, 0.7978845608]] : !gpu.vec<f32, 4>
    %half = gpu.constant [value = [0.5, 0.5, 0.5, 0.5]] : !gpu.vec<f32, 4>
    %cx = gpu.mul (%cubic, %x)
    %cxx = gpu.mul (%cx, %x)
    %bent = gpu.fma (%cxx, %x, %x)
    %steep = gpu.mul (%slope, %bent)
    %gate = gpu.tanh (%steep)
    %half_x = gpu.mul (%half, %x)
    %y = gpu.fma (%half_x, %gate, %half_x)
    gpu.return (%y)
  }

  gpu.kernel @bias_gelu {
  ^entry(%n4: i32, %cols4: i32,
         %in: !gpu.ptr<!gpu.vec<f32, 4>, global> [restrict, readonly],
         %bias: !gpu.ptr<!gpu.vec<f32, 4>, global> [restrict, readonly],
         %out: !gpu.ptr<!gpu.vec<f32, 4>, global> [restrict]):
    %i = gpu.builtin [which = absolute_pos_x] : i32
    %inside = gpu.lt (%i, %n4)
    gpu.if (%inside) {
      %column = gpu.rem (%i, %cols4)
      %v = gpu.load (%in, %i)
      %b = gpu.load (%bias, %column)
      %x = gpu.add (%v, %b)
      %y = gpu.call (%x) [callee = @gelu] : !gpu.vec<f32, 4>
      gpu.store (%y, %out, %i)
    }
    gpu.return
  }
}
