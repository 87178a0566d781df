!tile = memref<?x?xf32, strided<[?, ?], offset: ?>>
!row = memref<?xf32, strided<[?], offset: ?>>

gpu.module @m {
  memref.global "private" constant @table : memref<2x3xi32> = dense<[[5, -7, 11], [13, 17, -19]]>
  memref.global "private" constant @blob : memref<4xi32> = dense_resource<numbers>
  memref.global "private" constant @halves : memref<3xf16> = dense<"0x003C00C00038">
  memref.global "private" @counter : memref<i32> = dense<40>
  memref.global "private" @tile : memref<8xi32, 3> = uninitialized

  func.func private @first_and_last(%row: !row) -> (f32, f32) {
    %c0 = arith.constant 0 : index
    %n = memref.dim %row, %c0 : !row
    %first = memref.load %row[%c0] : !row
    %last = affine.load %row[symbol(%n) - 1] : !row
    return %first, %last : f32, f32
  }

  // LAUNCH: subviews block=3 sizes=9,12
  gpu.func @subviews(%m: !tile, %out: memref<3x8xf32>, %facts: memref<3x8xindex>) kernel {
    %t = gpu.thread_id x
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %tile = memref.subview %m[%t, 1] [%c3, %c3] [%c2, 3] : !tile to !tile
    %flipped = memref.transpose %tile (i, j) -> (j, i) : !tile to !tile
    %row = memref.subview %tile[%t, 0] [1, %c3] [1, 1] : !tile to !row
    %column = memref.subview %tile[0, %t] [%c3, 1] [1, 1] : !tile to !row
    %a = affine.load %flipped[2, 1] : !tile
    %b, %c = func.call @first_and_last(%row) : (!row) -> (f32, f32)
    %d, %e = func.call @first_and_last(%column) : (!row) -> (f32, f32)
    %odd = arith.index_cast %t : index to i1
    %picked = arith.select %odd, %row, %column : !row
    %f = memref.load %picked[%c2] : !row
    %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %flipped : !tile -> memref<f32>, index, index, index, index, index
    %g = memref.load %base[] : memref<f32>
    %again = memref.reinterpret_cast %base to offset: [%offset], sizes: [%c3], strides: [%strides#1] : memref<f32> to !row
    %h = memref.load %again[%c2] : !row
    %floats = vector.from_elements %a, %b, %c, %d, %e, %f, %g, %h : vector<8xf32>
    %c0 = arith.constant 0 : index
    vector.store %floats, %out[%t, %c0] : memref<3x8xf32>, vector<8xf32>
    %which = arith.remui %t, %c2 : index
    %size = memref.dim %m, %which : !tile
    %rank = memref.rank %m : !tile
    %indices = vector.from_elements %offset, %sizes#0, %sizes#1, %strides#0, %strides#1, %size, %rank, %t : vector<8xindex>
    vector.store %indices, %facts[%t, %c0] : memref<3x8xindex>, vector<8xindex>
    gpu.return
  }

  // LAUNCH: reshapes block=4 sizes=4,6
  gpu.func @reshapes(%m: memref<?x?xi32>, %cube: memref<4x1x3x2xi32>, %bytes: memref<64xi8>, %out: memref<4x6xi32>) kernel {
    %t = gpu.thread_id x
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %flat = memref.collapse_shape %m [[0, 1]] : memref<?x?xi32> into memref<?xi32>
    %a = affine.load %flat[symbol(%t) * 5 + 2] : memref<?xi32>
    %triples = memref.expand_shape %flat [[0, 1]] output_shape [%c8, 3] : memref<?xi32> into memref<?x3xi32>
    %b = memref.load %triples[%t, %c1] : memref<?x3xi32>
    %plane = memref.subview %cube[0, 0, 1, 1] [4, 1, 1, 1] [1, 1, 1, 1] : memref<4x1x3x2xi32> to memref<4x1xi32, strided<[6, 2], offset: 3>>
    %line = memref.collapse_shape %plane [[0, 1]] : memref<4x1xi32, strided<[6, 2], offset: 3>> into memref<4xi32, strided<[6], offset: 3>>
    %c = memref.load %line[%t] : memref<4xi32, strided<[6], offset: 3>>
    %words = memref.view %bytes[%c8][] : memref<64xi8> to memref<4x2xi32>
    %d = memref.load %words[%t, %c1] : memref<4x2xi32>
    %known = memref.cast %m : memref<?x?xi32> to memref<4x6xi32>
    %aligned = memref.assume_alignment %known, 16 : memref<4x6xi32>
    %global = memref.memory_space_cast %aligned : memref<4x6xi32> to memref<4x6xi32, 1>
    %e = memref.load %global[%t, %t] : memref<4x6xi32, 1>
    %shape = memref.alloca() : memref<2xi32>
    %sides = arith.constant dense<[12, 2]> : vector<2xi32>
    vector.store %sides, %shape[%c0] : memref<2xi32>, vector<2xi32>
    %pairs = memref.reshape %m(%shape) : (memref<?x?xi32>, memref<2xi32>) -> memref<?x?xi32>
    %f = memref.load %pairs[%t, %c1] : memref<?x?xi32>
    %all = vector.from_elements %a, %b, %c, %d, %e, %f : vector<6xi32>
    vector.store %all, %out[%t, %c0] : memref<4x6xi32>, vector<6xi32>
    gpu.return
  }

  // LAUNCH: storage block=8 shared=64
  gpu.func @storage(%in: memref<8xi32>, %out: memref<8x7xi32>)
      workgroup(%shared: memref<2x4xi32, #gpu.address_space<workgroup>>) private(%own: memref<3xi32, #gpu.address_space<private>>) kernel {
    %t = gpu.thread_id x
    %c0 = arith.constant 0 : index
    %c16 = arith.constant 16 : index
    %x = memref.load %in[%t] : memref<8xi32>
    %tile = memref.get_global @tile : memref<8xi32, 3>
    %bytes = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    %dynamic = memref.view %bytes[%c16][] : memref<?xi8, #gpu.address_space<workgroup>> to memref<8xi32, #gpu.address_space<workgroup>>
    memref.store %x, %tile[%t] : memref<8xi32, 3>
    memref.store %x, %dynamic[%t] : memref<8xi32, #gpu.address_space<workgroup>>
    affine.store %x, %shared[symbol(%t) mod 2, symbol(%t) floordiv 2] : memref<2x4xi32, #gpu.address_space<workgroup>>
    affine.store %x, %own[symbol(%t) mod 3] : memref<3xi32, #gpu.address_space<private>>
    gpu.barrier
    %a = affine.load %tile[7 - symbol(%t)] : memref<8xi32, 3>
    %b = affine.load %dynamic[(symbol(%t) + 3) mod 8] : memref<8xi32, #gpu.address_space<workgroup>>
    %c = affine.load %shared[symbol(%t) floordiv 4, symbol(%t) mod 4] : memref<2x4xi32, #gpu.address_space<workgroup>>
    %d = affine.load %own[symbol(%t) mod 3] : memref<3xi32, #gpu.address_space<private>>
    %table = memref.get_global @table : memref<2x3xi32>
    %e = affine.load %table[symbol(%t) mod 2, symbol(%t) mod 3] : memref<2x3xi32>
    %blob = memref.get_global @blob : memref<4xi32>
    %number = affine.load %blob[symbol(%t) mod 4] : memref<4xi32>
    %counter = memref.get_global @counter : memref<i32>
    %count = memref.load %counter[] : memref<i32>
    %f = arith.addi %number, %count : i32
    %halves = memref.get_global @halves : memref<3xf16>
    %half = affine.load %halves[symbol(%t) mod 3] : memref<3xf16>
    %g = arith.fptosi %half : f16 to i32
    %all = vector.from_elements %a, %b, %c, %d, %e, %f, %g : vector<7xi32>
    vector.store %all, %out[%t, %c0] : memref<8x7xi32>, vector<7xi32>
    gpu.return
  }

  // LAUNCH: parameters
  gpu.func @parameters(%flag: i1, %byte: i8, %half: f16, %wide: f64, %n: index, %v: vector<3xf32>, %b: vector<4xi8>,
                       %quads: memref<2xvector<4xf32>>, %out: memref<f64>, %bytes: memref<5xi8, strided<[1], offset: 2>>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %quad = memref.load %quads[%c1] : memref<2xvector<4xf32>>
    %mixed = vector.shuffle %quad, %v [6, 0, 4, 5] : vector<4xf32>, vector<3xf32>
    memref.store %mixed, %quads[%c0] : memref<2xvector<4xf32>>
    %x = arith.extf %half : f16 to f64
    %i = arith.index_cast %n : index to i32
    %y = arith.sitofp %i : i32 to f64
    %z = arith.select %flag, %x, %wide : f64
    %sum = arith.addf %x, %y : f64
    %product = arith.mulf %sum, %z : f64
    memref.store %product, %out[] : memref<f64>
    memref.store %byte, %bytes[%c0] : memref<5xi8, strided<[1], offset: 2>>
    vector.store %b, %bytes[%c1] : memref<5xi8, strided<[1], offset: 2>>, vector<4xi8>
    gpu.return
  }
}

{-#
  dialect_resources: { builtin: { numbers: "0x04000000010000000200000000010000FFFFFFFF" } }
#-}
