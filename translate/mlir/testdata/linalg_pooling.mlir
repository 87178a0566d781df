// A named op with a window, on the grid and the blocks that outlining records.
// PASSES: --convert-linalg-to-parallel-loops --gpu-map-parallel-loops --convert-parallel-loops-to-gpu --canonicalize
// PASSES: --gpu-launch-sink-index-computations --gpu-kernel-outlining --canonicalize
// BARE-PTR
// LAUNCH: pool_kernel grid=2,4,5

func.func @pool(%in: memref<2x9x11x3xf16>, %window: memref<3x3xf16>, %out: memref<2x4x5x3xf16>) {
  linalg.pooling_nhwc_max {strides = dense<2> : tensor<2xi64>} ins(%in, %window : memref<2x9x11x3xf16>, memref<3x3xf16>) outs(%out : memref<2x4x5x3xf16>)
  return
}
