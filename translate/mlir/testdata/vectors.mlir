!in = memref<8x12xf32>
!v = vector<4xf32>
!m = vector<2x4xf32>
!mask = vector<4xi1>

gpu.module @m {
  // LAUNCH: lanes block=8
  gpu.func @lanes(%in: !in, %out: memref<8x12x4xf32>) kernel {
    %t = gpu.thread_id x
    %rows = vector.step : vector<12xindex>
    %r:12 = vector.to_elements %rows : vector<12xindex>
    %k = arith.remui %t, %r#4 : index
    %a = vector.load %in[%t, %r#0] {alignment = 16} : !in, !v
    %b = vector.load %in[%t, %r#5] : !in, !v
    %x = vector.extract %a[%k] : f32 from !v
    %0 = vector.insert %x, %b[%k] : f32 into !v
    %woven = vector.interleave %a, %b : !v -> vector<8xf32>
    %1 = vector.extract_strided_slice %woven {offsets = [3], sizes = [4], strides = [1]} : vector<8xf32> to !v
    %joined = vector.shuffle %a, %b [7, 6, 5, 4, 0, 1, 2, 3] : !v, !v
    %2, %3 = vector.deinterleave %joined : vector<8xf32> -> !v
    %pair = vector.broadcast %x : f32 to vector<2xf32>
    %4 = vector.insert_strided_slice %pair, %b {offsets = [1], strides = [1]} : vector<2xf32> into !v
    %matrix = vector.shape_cast %woven : vector<8xf32> to vector<4x2xf32>
    %flipped = vector.transpose %matrix, [1, 0] : vector<4x2xf32> to !m
    %5 = vector.extract %flipped[1] : !v from !m
    %less = arith.cmpf olt, %a, %b : !v
    %ramp = arith.constant dense<[1.0, -2.5, 0x7F800000, 0.0]> : !v
    %6 = arith.select %less, %ramp, %b : !mask, !v
    %7 = vector.fma %a, %b, %0 : !v
    %bytes = vector.bitcast %a : !v to vector<16xi8>
    %rotated = vector.shuffle %bytes, %bytes [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0] : vector<16xi8>, vector<16xi8>
    %8 = vector.bitcast %rotated : vector<16xi8> to !v
    %ha = arith.truncf %a : !v to vector<4xf16>
    %hb = arith.truncf %b : !v to vector<4xf16>
    %hp = arith.mulf %ha, %hb : vector<4xf16>
    %hf = math.fma %hp, %ha, %hb : vector<4xf16>
    %hm = arith.maximumf %hf, %ha : vector<4xf16>
    %9 = arith.extf %hm : vector<4xf16> to !v
    %outer = vector.outerproduct %pair, %b, %flipped : vector<2xf32>, !v
    %low = vector.from_elements %x, %x, %x, %x : !v
    %empty = ub.poison : vector<10x4xf32>
    %s0 = vector.insert %0, %empty[0] : !v into vector<10x4xf32>
    %s1 = vector.insert %1, %s0[1] : !v into vector<10x4xf32>
    %s2 = vector.insert %2, %s1[2] : !v into vector<10x4xf32>
    %s3 = vector.insert %3, %s2[3] : !v into vector<10x4xf32>
    %s4 = vector.insert %4, %s3[4] : !v into vector<10x4xf32>
    %s5 = vector.insert %5, %s4[5] : !v into vector<10x4xf32>
    %s6 = vector.insert %6, %s5[6] : !v into vector<10x4xf32>
    %s7 = vector.insert %7, %s6[7] : !v into vector<10x4xf32>
    %s8 = vector.insert %8, %s7[8] : !v into vector<10x4xf32>
    %s9 = vector.insert %9, %s8[9] : !v into vector<10x4xf32>
    vector.transfer_write %s9, %out[%t, %r#0, %r#0] {in_bounds = [true, true]} : vector<10x4xf32>, memref<8x12x4xf32>
    vector.transfer_write %outer, %out[%t, %r#10, %r#0] {in_bounds = [true, true]} : !m, memref<8x12x4xf32>
    gpu.return
  }

  func.func private @columns(%m: !m, %start: !v) -> !v {
    %sums = vector.multi_reduction <maxnumf>, %m, %start [0] : !m to !v
    return %sums : !v
  }

  func.func private @scans(%m: !m, %start: vector<2xf32>) -> vector<10xf32> {
    %up:2 = vector.scan <add>, %m, %start {inclusive = true, reduction_dim = 1} : !m, vector<2xf32>
    %before:2 = vector.scan <mul>, %up#0, %up#1 {inclusive = false, reduction_dim = 1} : !m, vector<2xf32>
    %flat = vector.shape_cast %before#0 : !m to vector<8xf32>
    %all = vector.shuffle %flat, %before#1 [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] : vector<8xf32>, vector<2xf32>
    return %all : vector<10xf32>
  }

  // LAUNCH: reductions block=8
  gpu.func @reductions(%in: !in, %numbers: memref<8x4xi16>, %out: memref<8x32xf32>, %totals: memref<8x9xi16>) kernel {
    %t = gpu.thread_id x
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %wide = vector.load %in[%t, %c0] : !in, vector<8xf32>
    %m = vector.shape_cast %wide : vector<8xf32> to !m
    %v = vector.load %in[%t, %c8] : !in, !v
    %x = vector.extract %v[0] : f32 from !v
    %mask = vector.create_mask %t : vector<8xi1>
    %0 = vector.reduction <add>, %wide, %x : vector<8xf32> into f32
    %1 = vector.reduction <mul>, %v : !v into f32
    %2 = vector.reduction <minimumf>, %wide : vector<8xf32> into f32
    %3 = vector.reduction <maxnumf>, %wide, %x : vector<8xf32> into f32
    %4 = vector.mask %mask { vector.reduction <add>, %wide, %x : vector<8xf32> into f32 } : vector<8xi1> -> f32
    %5 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
      %v, %v, %x : !v, !v into f32
    %start = vector.broadcast %x : f32 to vector<2x2xf32>
    %product = vector.contract {
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]} %m, %m, %start : !m, !m into vector<2x2xf32>
    %flat = vector.shape_cast %product : vector<2x2xf32> to !v
    %columns = func.call @columns(%m, %v) : (!m, !v) -> !v
    %scalars = vector.from_elements %0, %1, %2, %3, %4, %5 : vector<6xf32>
    vector.store %scalars, %out[%t, %c0] : memref<8x32xf32>, vector<6xf32>
    %both = vector.interleave %flat, %columns : !v -> vector<8xf32>
    vector.store %both, %out[%t, %c8] {alignment = 32} : memref<8x32xf32>, vector<8xf32>
    %c16 = arith.constant 16 : index
    %two = vector.from_elements %0, %1 : vector<2xf32>
    %scanned = func.call @scans(%m, %two) : (!m, vector<2xf32>) -> vector<10xf32>
    vector.store %scanned, %out[%t, %c16] {alignment = 16} : memref<8x32xf32>, vector<10xf32>

    %n = vector.load %numbers[%t, %c0] {alignment = 8} : memref<8x4xi16>, vector<4xi16>
    %a = vector.reduction <add>, %n : vector<4xi16> into i16
    %b = vector.reduction <mul>, %n : vector<4xi16> into i16
    %c = vector.reduction <minsi>, %n : vector<4xi16> into i16
    %d = vector.reduction <minui>, %n : vector<4xi16> into i16
    %e = vector.reduction <maxsi>, %n : vector<4xi16> into i16
    %f = vector.reduction <maxui>, %n : vector<4xi16> into i16
    %g = vector.reduction <and>, %n : vector<4xi16> into i16
    %h = vector.reduction <or>, %n : vector<4xi16> into i16
    %i = vector.reduction <xor>, %n : vector<4xi16> into i16
    %all = vector.from_elements %a, %b, %c, %d, %e, %f, %g, %h, %i : vector<9xi16>
    vector.store %all, %totals[%t, %c0] : memref<8x9xi16>, vector<9xi16>
    gpu.return
  }

  // LAUNCH: memory block=8 sizes=9,7
  gpu.func @memory(%in: memref<?x?xf32>, %flags: !in, %out: memref<8x12x4xf32>, %ragged: memref<8x6xf32>) kernel {
    %t = gpu.thread_id x
    %rows = vector.step : vector<12xindex>
    %r:12 = vector.to_elements %rows : vector<12xindex>
    %pad = arith.constant 99.0 : f32
    %other = vector.load %flags[%t, %r#4] : !in, !v
    %signs = vector.load %flags[%t, %r#0] : !in, !v
    %zeros = arith.constant dense<0.0> : !v
    %mask = arith.cmpf ogt, %signs, %zeros : !v
    %picks = arith.constant dense<[3, 0, -1, 5]> : vector<4xi32>
    %first = vector.constant_mask [3] : !mask
    %0 = vector.maskedload %in[%t, %r#1], %mask, %other : memref<?x?xf32>, !mask, !v into !v
    %1 = vector.gather %in[%t, %r#1][%picks], %mask, %other : memref<?x?xf32>, vector<4xi32>, !mask, !v into !v
    %2 = vector.expandload %in[%t, %r#2], %mask, %other : memref<?x?xf32>, !mask, !v into !v
    %3 = vector.transfer_read %in[%r#1, %t], %pad, %first : memref<?x?xf32>, !v
    %4 = vector.transfer_read %in[%t, %r#2], %pad {permutation_map = affine_map<(i, j) -> (i)>} : memref<?x?xf32>, !v
    %block = vector.transfer_read %in[%t, %r#6], %pad {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<?x?xf32>, !m
    %same = vector.transfer_read %in[%t, %r#4], %pad {permutation_map = affine_map<(i, j) -> (0, j)>} : memref<?x?xf32>, !m
    vector.maskedstore %out[%t, %r#0, %r#0], %first, %0 : memref<8x12x4xf32>, !mask, !v
    vector.store %1, %out[%t, %r#1, %r#0] {alignment = 8} : memref<8x12x4xf32>, !v
    vector.store %2, %out[%t, %r#2, %r#0] : memref<8x12x4xf32>, !v
    vector.store %3, %out[%t, %r#3, %r#0] : memref<8x12x4xf32>, !v
    vector.store %4, %out[%t, %r#4, %r#0] : memref<8x12x4xf32>, !v
    vector.transfer_write %block, %out[%t, %r#5, %r#0] : !m, memref<8x12x4xf32>
    vector.transfer_write %same, %out[%t, %r#7, %r#0] : !m, memref<8x12x4xf32>
    vector.compressstore %out[%t, %r#9, %r#0], %mask, %signs : memref<8x12x4xf32>, !mask, !v
    vector.scatter %out[%t, %r#10, %r#1][%picks], %mask, %signs : memref<8x12x4xf32>, vector<4xi32>, !mask, !v
    vector.transfer_write %other, %ragged[%t, %t], %mask : !v, memref<8x6xf32>
    gpu.return
  }
}
