// Allocas that the run sizes, and layouts that are written as maps.
// LAUNCH: sized block=8 sizes=8,5
// LAUNCH: mapped block=3

gpu.module @m {
  gpu.func @sized(%a: memref<?x?xi16>) kernel {
    %t = gpu.thread_id x
    %c0 = index.constant 0
    %c1 = index.constant 1
    %n = memref.dim %a, %c1 : memref<?x?xi16>
    %narrow = memref.alloca(%n) : memref<?xi16>
    %wide = memref.alloca(%n) : memref<2x?xi64>
    scf.for %i = %c0 to %n step %c1 {
      %x = memref.load %a[%t, %i] : memref<?x?xi16>
      %long = arith.extsi %x : i16 to i64
      memref.store %x, %narrow[%i] : memref<?xi16>
      memref.store %long, %wide[%c1, %i] : memref<2x?xi64>
    }
    scf.for %i = %c0 to %n step %c1 {
      %opposite = affine.apply affine_map<(i)[n] -> (n - 1 - i)>(%i)[%n]
      %x = memref.load %narrow[%i] : memref<?xi16>
      %long = memref.load %wide[%c1, %opposite] : memref<2x?xi64>
      %y = arith.trunci %long : i64 to i16
      %r = arith.subi %x, %y : i16
      memref.store %r, %a[%t, %i] : memref<?x?xi16>
    }
    gpu.return
  }

  gpu.func @mapped(%a: memref<64xf32>) kernel {
    %t = gpu.thread_id x
    %c2 = index.constant 2
    %c9 = index.constant 9
    %fixed = memref.reinterpret_cast %a to offset: [3], sizes: [3, 3], strides: [2, 6] : memref<64xf32> to memref<3x3xf32, strided<[2, 6], offset: 3>>
    %from = memref.cast %fixed : memref<3x3xf32, strided<[2, 6], offset: 3>> to memref<3x3xf32, affine_map<(i, j) -> ((i + j * 3) * 2 + 3)>>
    %open = memref.reinterpret_cast %a to offset: [30], sizes: [3, 3], strides: [%c9, 1] : memref<64xf32> to memref<3x3xf32, strided<[?, 1], offset: 30>>
    %to = memref.cast %open : memref<3x3xf32, strided<[?, 1], offset: 30>> to memref<3x3xf32, affine_map<(i, j)[s, o] -> (i * s + j + o - 1)>>
    %x = memref.load %from[%t, %c2] : memref<3x3xf32, affine_map<(i, j) -> ((i + j * 3) * 2 + 3)>>
    memref.store %x, %to[%c2, %t] : memref<3x3xf32, affine_map<(i, j)[s, o] -> (i * s + j + o - 1)>>
    gpu.return
  }
}
