builtin.module @blas {
  gpu.kernel @saxpy {
  ^entry(%n: i32 loc("examples/saxpy.mlir":4:10), %a: f32 loc("examples/saxpy.mlir":4:19), %x: !gpu.ptr<f32, global> [restrict, readonly] loc("examples/saxpy.mlir":4:28), %y: !gpu.ptr<f32, global> [restrict] loc("examples/saxpy.mlir":4:76)):
    %i = gpu.builtin [which = absolute_pos_x] : i32 loc("examples/saxpy.mlir":5:10)
    %inside = gpu.lt (%i, %n) : bool loc("examples/saxpy.mlir":6:15)
    gpu.if (%inside) {
      %xi = gpu.load (%x, %i) : f32 loc("examples/saxpy.mlir":8:13)
      %yi = gpu.load (%y, %i) : f32 loc("examples/saxpy.mlir":9:13)
      %sum = gpu.fma (%a, %xi, %yi) : f32 loc("examples/saxpy.mlir":10:14)
      gpu.store (%sum, %y, %i) loc("examples/saxpy.mlir":11:7)
      gpu.yield loc("examples/saxpy.mlir":12:5)
    } loc("examples/saxpy.mlir":7:5)
    gpu.return loc("examples/saxpy.mlir":13:5)
  } loc("examples/saxpy.mlir":3:3)
} loc("examples/saxpy.mlir":2:1)
