// BARE-PTR
gpu.module @m {
  // LAUNCH: ids grid=2,3,2 block=5,4,3
  gpu.func @ids(%out: memref<10x12x6x14xindex>) kernel attributes {known_grid_size = array<i32: 2, 3, 2>} {
    %c0 = arith.constant 0 : index
    %x = gpu.global_id x
    %y = gpu.global_id y
    %z = gpu.global_id z upper_bound 6
    %0 = gpu.thread_id x upper_bound 5
    %1 = gpu.thread_id y
    %2 = gpu.thread_id z
    %3 = gpu.block_id x
    %4 = gpu.block_id y
    %5 = gpu.block_id z
    %6 = gpu.block_dim x upper_bound 5
    %7 = gpu.block_dim y
    %8 = gpu.block_dim z
    %9 = gpu.grid_dim x
    %10 = gpu.grid_dim y
    %11 = gpu.grid_dim z
    %12 = gpu.lane_id
    // These would change if a bound were taken for one less than it is.
    %13 = affine.apply affine_map<()[a, b, c, d] -> (a floordiv 4 + (b floordiv 5) * 2 + (c floordiv 5) * 4 + (d floordiv 2) * 8)>()[%0, %6, %z, %4]
    %all = vector.from_elements %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13 : vector<14xindex>
    vector.store %all, %out[%x, %y, %z, %c0] : memref<10x12x6x14xindex>, vector<14xindex>
    gpu.return
  }

  // LAUNCH: shuffles block=64
  gpu.func @shuffles(%in: memref<64xf32>, %out: memref<64x6xf32>) kernel {
    %t = gpu.thread_id x
    %c0 = arith.constant 0 : index
    %x = memref.load %in[%t] : memref<64xf32>
    %none = arith.constant 99.0 : f32
    %three = arith.constant 3 : i32
    %twelve = arith.constant 12 : i32
    %all = arith.constant 32 : i32
    %lane = gpu.lane_id
    %lane32 = arith.index_cast %lane : index to i32
    %varying = arith.divui %lane32, %three : i32
    %a:2 = gpu.shuffle xor %x, %three, %all : f32
    %b:2 = gpu.shuffle up %x, %three, %all : f32
    %c:2 = gpu.shuffle down %x, %varying, %all : f32
    %d:2 = gpu.shuffle idx %x, %varying, %all : f32
    %early = arith.cmpi ult, %lane32, %twelve : i32
    %e:2 = scf.if %early -> (f32, f32) {
      %down:2 = gpu.shuffle down %x, %three, %twelve : f32
      %xor:2 = gpu.shuffle xor %x, %twelve, %twelve : f32
      %first = arith.select %down#1, %down#0, %none : f32
      %second = arith.select %xor#1, %xor#0, %none : f32
      scf.yield %first, %second : f32, f32
    } else {
      scf.yield %x, %x : f32, f32
    }
    %0 = arith.select %a#1, %a#0, %none : f32
    %1 = arith.select %b#1, %b#0, %none : f32
    %2 = arith.select %c#1, %c#0, %none : f32
    %3 = arith.select %d#1, %d#0, %none : f32
    %results = vector.from_elements %0, %1, %2, %3, %e#0, %e#1 : vector<6xf32>
    vector.store %results, %out[%t, %c0] : memref<64x6xf32>, vector<6xf32>
    gpu.return
  }

  // LAUNCH: reductions block=16,4
  gpu.func @reductions(%in: memref<4x16xi32>, %out: memref<4x16x9xi32>) kernel {
    %i = gpu.thread_id y
    %j = gpu.thread_id x
    %c0 = arith.constant 0 : index
    %x = memref.load %in[%i, %j] : memref<4x16xi32>
    %a = gpu.all_reduce add %x uniform {} : (i32) -> i32
    %b = gpu.all_reduce minui %x uniform {} : (i32) -> i32
    %c = gpu.all_reduce %x uniform {
    ^bb0(%left: i32, %right: i32):
      %both = arith.xori %left, %right : i32
      gpu.yield %both : i32
    } : (i32) -> i32
    %d = gpu.all_reduce maxsi %x uniform {} : (i32) -> i32
    %e = gpu.all_reduce mul %x uniform {} : (i32) -> i32
    %f = gpu.subgroup_reduce maxui %x uniform : (i32) -> i32
    %g = gpu.subgroup_reduce add %x cluster(size = 8) : (i32) -> i32
    %h = gpu.subgroup_reduce minsi %x cluster(size = 4, stride = 2) : (i32) -> i32
    %k = scf.execute_region -> i32 {
      cf.br ^inside
    ^inside:
      %sum = gpu.subgroup_reduce add %x cluster(size = 8, stride = 4) : (i32) -> i32
      scf.yield %sum : i32
    }
    %all = vector.from_elements %a, %b, %c, %d, %e, %f, %g, %h, %k : vector<9xi32>
    vector.store %all, %out[%i, %j, %c0] : memref<4x16x9xi32>, vector<9xi32>
    gpu.return
  }

  // LAUNCH: atomics block=64
  gpu.func @atomics(%in: memref<64xi32>, %integers: memref<9x8xi32>, %floats: memref<5x8xf32>, %swapped: memref<64xi32>) kernel {
    %t = gpu.thread_id x
    %x = memref.load %in[%t] : memref<64xi32>
    %f = arith.sitofp %x : i32 to f32
    %k = affine.apply affine_map<()[t] -> (t mod 8)>()[%t]
    %rows = vector.step : vector<9xindex>
    %r:9 = vector.to_elements %rows : vector<9xindex>
    memref.atomic_rmw addi %x, %integers[%r#0, %k] : (i32, memref<9x8xi32>) -> i32
    memref.atomic_rmw mins %x, %integers[%r#2, %k] : (i32, memref<9x8xi32>) -> i32
    memref.atomic_rmw minu %x, %integers[%r#3, %k] : (i32, memref<9x8xi32>) -> i32
    memref.atomic_rmw maxs %x, %integers[%r#4, %k] : (i32, memref<9x8xi32>) -> i32
    memref.atomic_rmw maxu %x, %integers[%r#5, %k] : (i32, memref<9x8xi32>) -> i32
    memref.atomic_rmw andi %x, %integers[%r#6, %k] : (i32, memref<9x8xi32>) -> i32
    memref.atomic_rmw ori %x, %integers[%r#7, %k] : (i32, memref<9x8xi32>) -> i32
    memref.atomic_rmw xori %x, %integers[%r#8, %k] : (i32, memref<9x8xi32>) -> i32
    memref.generic_atomic_rmw %integers[%r#1, %k] : memref<9x8xi32> {
    ^bb0(%old: i32):
      %new = arith.subi %old, %x : i32
      memref.atomic_yield %new : i32
    }
    memref.atomic_rmw addf %f, %floats[%r#0, %k] : (f32, memref<5x8xf32>) -> f32
    memref.atomic_rmw minimumf %f, %floats[%r#2, %k] : (f32, memref<5x8xf32>) -> f32
    memref.atomic_rmw maximumf %f, %floats[%r#3, %k] : (f32, memref<5x8xf32>) -> f32
    memref.atomic_rmw minnumf %f, %floats[%r#4, %k] : (f32, memref<5x8xf32>) -> f32
    memref.atomic_rmw maxnumf %f, %floats[%r#1, %k] : (f32, memref<5x8xf32>) -> f32
    %old = memref.atomic_rmw assign %x, %swapped[%t] : (i32, memref<64xi32>) -> i32
    memref.store %old, %in[%t] : memref<64xi32>
    gpu.return
  }
}
