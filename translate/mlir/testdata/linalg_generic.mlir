// A broadcast, a transpose, a table and the position, by way of affine loops.
// PASSES: --pass-pipeline=builtin.module(convert-linalg-to-affine-loops,func.func(convert-affine-for-to-gpu),gpu-kernel-outlining)
// LAUNCH: requantize_kernel grid=6 block=10 indices=0,0

func.func @requantize(%in: memref<10x6xi8>, %scale: memref<10xf32>, %table: memref<4xi32>, %out: memref<6x10xi16>) {
  linalg.generic {
    indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>],
    iterator_types = ["parallel", "parallel"]
  } ins(%in, %scale : memref<10x6xi8>, memref<10xf32>) outs(%out : memref<6x10xi16>) {
  ^bb0(%q: i8, %s: f32, %old: i16):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %slot = affine.apply affine_map<(i, j) -> ((i - 3 * j) mod 4)>(%i, %j)
    %bias = memref.load %table[%slot] : memref<4xi32>
    %x = arith.sitofp %q : i8 to f32
    %scaled = arith.mulf %x, %s : f32
    %rounded = math.roundeven %scaled : f32
    %n = arith.fptosi %rounded : f32 to i32
    %sum = arith.addi %n, %bias : i32
    %r = arith.trunci %sum : i32 to i16
    linalg.yield %r : i16
  }
  return
}
