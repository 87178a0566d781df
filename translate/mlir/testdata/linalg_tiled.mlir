// Tiles that do not divide the matrix, mapped to blocks and threads, and vectorized with masks.
// PASSES: --transform-interpreter --test-transform-dialect-erase-schedule --canonicalize
// PASSES: --lower-vector-mask --lower-vector-multi-reduction
// PASSES: --gpu-launch-sink-index-computations --gpu-kernel-outlining --canonicalize --cse
// BARE-PTR
// LAUNCH: matmul_kernel grid=3,2 block=2,4

func.func @matmul(%a: memref<13x6xf16>, %b: memref<6x19xf16>, %c: memref<13x19xf32>) {
  linalg.matmul ins(%a, %b : memref<13x6xf16>, memref<6x19xf16>) outs(%c : memref<13x19xf32>)
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %whole = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %of_block, %blocks = transform.structured.tile_using_forall %whole tile_sizes [8, 8] (mapping = [#gpu.block<y>, #gpu.block<x>])
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %of_thread, %threads = transform.structured.tile_using_forall %of_block num_threads [4, 2] (mapping = [#gpu.thread<y>, #gpu.thread<x>])
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %step, %loop = transform.structured.tile_using_for %of_thread tile_sizes [0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.structured.vectorize %step vector_sizes [2, 4, 2] : !transform.any_op
    %function = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %launch = transform.gpu.map_forall_to_blocks %function generate_gpu_launch : (!transform.any_op) -> !transform.any_op
    transform.gpu.map_nested_forall_to_threads %launch block_dims = [2, 4, 1] : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
