gpu.func @matmul_COPY(%a: memref<256x256xf32>, %b: memref<256x256xf32>, %c: memref<256x256xf32>) kernel {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c256 = arith.constant 256 : index
  %zero = arith.constant 0.0 : f32
  %row = gpu.block_id x
  %column = gpu.thread_id x
  %sum = scf.for %k = %c0 to %c256 step %c1 iter_args(%partial = %zero) -> f32 {
    %x = memref.load %a[%row, %k] : memref<256x256xf32>
    %y = memref.load %b[%k, %column] : memref<256x256xf32>
    %product = arith.mulf %x, %y : f32
    %more = arith.addf %partial, %product : f32
    scf.yield %more : f32
  }
  memref.store %sum, %c[%row, %column] : memref<256x256xf32>
  gpu.return
}
// --
gpu.func @normalize_COPY(%in: memref<1024x32xf32>, %out: memref<1024x32xf32>) kernel {
  %width = arith.constant 32 : i32
  %one = arith.constant 1 : i32
  %c0 = arith.constant 0 : i32
  %c5 = arith.constant 5 : i32
  %row = gpu.block_id x
  %lane = gpu.thread_id x
  %x = memref.load %in[%row, %lane] : memref<1024x32xf32>
  %e = math.exp %x : f32
  %total = scf.for %step = %c0 to %c5 step %one iter_args(%sum = %e) -> f32 : i32 {
    %mask = arith.shli %one, %step : i32
    %other, %valid = gpu.shuffle xor %sum, %mask, %width : f32
    %more = arith.addf %sum, %other : f32
    scf.yield %more : f32
  }
  %share = arith.divf %e, %total : f32
  memref.store %share, %out[%row, %lane] : memref<1024x32xf32>
  gpu.return
}
// --
gpu.func @smooth_COPY(%n: index, %in: memref<65536xi32>, %out: memref<65536xi32>) kernel {
  %c1 = arith.constant 1 : index
  %three = arith.constant 3 : i32
  %cube = gpu.block_id x
  %size = gpu.block_dim x
  %unit = gpu.thread_id x
  %start = arith.muli %cube, %size : index
  %left = arith.addi %start, %unit : index
  %middle = arith.addi %left, %c1 : index
  %right = arith.addi %middle, %c1 : index
  %inside = arith.cmpi ult, %right, %n : index
  scf.if %inside {
    %x = memref.load %in[%left] : memref<65536xi32>
    %y = memref.load %in[%middle] : memref<65536xi32>
    %z = memref.load %in[%right] : memref<65536xi32>
    %xy = arith.addi %x, %y : i32
    %sum = arith.addi %xy, %z : i32
    %mean = arith.divsi %sum, %three : i32
    memref.store %mean, %out[%middle] : memref<65536xi32>
  }
  gpu.return
}
