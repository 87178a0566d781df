// Shapes, strides and offsets that only the descriptors tell.
// PASSES: --convert-linalg-to-parallel-loops --gpu-map-parallel-loops
// PASSES: --convert-parallel-loops-to-gpu --canonicalize --gpu-launch-sink-index-computations --gpu-kernel-outlining --canonicalize
// LAUNCH: matmul_kernel grid=5,7 sizes=5,9,9,7,5,7

func.func @matmul(%a: memref<?x?xf32>, %b: memref<?x?xf32, strided<[?, 1], offset: ?>>, %c: memref<?x?xf32, strided<[?, ?], offset: ?>>) {
  linalg.matmul ins(%a, %b : memref<?x?xf32>, memref<?x?xf32, strided<[?, 1], offset: ?>>) outs(%c : memref<?x?xf32, strided<[?, ?], offset: ?>>)
  return
}
