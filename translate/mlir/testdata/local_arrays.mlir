// Each of these loops is unrolled unasked, so that no kernel needs local memory.
// BARE-PTR
gpu.module @m {
  // LAUNCH: carried block=32
  gpu.func @carried(%a: memref<32x8xf32>, %o: memref<32x8xf32>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c8 = arith.constant 8 : index
    %t = gpu.thread_id x
    %l = memref.alloca() : memref<8xf32>
    scf.for %i = %c0 to %c8 step %c1 {
      %v = memref.load %a[%t, %i] : memref<32x8xf32>
      memref.store %v, %l[%i] : memref<8xf32>
    }
    %e = scf.for %i = %c0 to %c4 step %c1 iter_args(%j = %c0) -> index {
      %v = memref.load %l[%j] : memref<8xf32>
      %w = arith.addf %v, %v : f32
      memref.store %w, %l[%j] : memref<8xf32>
      %n = arith.addi %j, %c2 : index
      scf.yield %n : index
    }
    scf.for %i = %c0 to %c8 step %c1 {
      %v = memref.load %l[%i] : memref<8xf32>
      memref.store %v, %o[%t, %i] : memref<32x8xf32>
    }
    gpu.return
  }

  // LAUNCH: tree block=32
  gpu.func @tree(%a: memref<32x8xf32>, %o: memref<32x8xf32>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c8 = arith.constant 8 : index
    %t = gpu.thread_id x
    %l = memref.alloca() : memref<8xf32>
    scf.for %i = %c0 to %c8 step %c1 {
      %v = memref.load %a[%t, %i] : memref<32x8xf32>
      memref.store %v, %l[%i] : memref<8xf32>
    }
    %e = scf.while (%s = %c4) : (index) -> index {
      %g = arith.cmpi ugt, %s, %c0 : index
      scf.condition(%g) %s : index
    } do {
    ^b(%s: index):
      scf.for %i = %c0 to %s step %c1 {
        %j = arith.addi %i, %s : index
        %x = memref.load %l[%i] : memref<8xf32>
        %y = memref.load %l[%j] : memref<8xf32>
        %w = arith.addf %x, %y : f32
        memref.store %w, %l[%i] : memref<8xf32>
      }
      %n = arith.shrui %s, %c1 : index
      scf.yield %n : index
    }
    scf.for %i = %c0 to %c8 step %c1 {
      %v = memref.load %l[%i] : memref<8xf32>
      memref.store %v, %o[%t, %i] : memref<32x8xf32>
    }
    gpu.return
  }

  // LAUNCH: bubble block=32
  gpu.func @bubble(%a: memref<32x8xf32>, %o: memref<32x8xf32>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %t = gpu.thread_id x
    %l = memref.alloca() : memref<8xf32>
    scf.for %i = %c0 to %c8 step %c1 {
      %v = memref.load %a[%t, %i] : memref<32x8xf32>
      memref.store %v, %l[%i] : memref<8xf32>
    }
    scf.for %i = %c1 to %c8 step %c1 {
      %u = arith.subi %c8, %i : index
      scf.for %j = %c0 to %u step %c1 {
        %k = arith.addi %j, %c1 : index
        %x = memref.load %l[%j] : memref<8xf32>
        %y = memref.load %l[%k] : memref<8xf32>
        %g = arith.cmpf ogt, %x, %y : f32
        scf.if %g {
          memref.store %y, %l[%j] : memref<8xf32>
          memref.store %x, %l[%k] : memref<8xf32>
        }
      }
    }
    scf.for %i = %c0 to %c8 step %c1 {
      %v = memref.load %l[%i] : memref<8xf32>
      memref.store %v, %o[%t, %i] : memref<32x8xf32>
    }
    gpu.return
  }

  // LAUNCH: bounded block=32
  gpu.func @bounded(%a: memref<32x8xf32>, %o: memref<32x8xf32>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %t = gpu.thread_id x
    %l = memref.alloca() : memref<8xf32>
    scf.for %i = %c0 to %c8 step %c1 {
      %v = memref.load %a[%t, %i] : memref<32x8xf32>
      memref.store %v, %l[%i] : memref<8xf32>
    }
    %m = arith.minui %t, %c8 : index
    %one = arith.constant 1.0 : f32
    %sum = scf.for %i = %c1 to %m step %c1 iter_args(%p = %one) -> f32 {
      %v = memref.load %l[%i] : memref<8xf32>
      %w = arith.addf %v, %p : f32
      memref.store %w, %l[%i] : memref<8xf32>
      scf.yield %w : f32
    }
    memref.store %sum, %l[%c0] : memref<8xf32>
    scf.for %i = %c0 to %c8 step %c1 {
      %v = memref.load %l[%i] : memref<8xf32>
      memref.store %v, %o[%t, %i] : memref<32x8xf32>
    }
    gpu.return
  }

  // LAUNCH: pingpong block=32
  gpu.func @pingpong(%a: memref<32x8xf32>, %o: memref<32x8xf32>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c8 = arith.constant 8 : index
    %t = gpu.thread_id x
    %l = memref.alloca() : memref<8xf32>
    scf.for %i = %c0 to %c8 step %c1 {
      %v = memref.load %a[%t, %i] : memref<32x8xf32>
      memref.store %v, %l[%i] : memref<8xf32>
    }
    %l2 = memref.alloca() : memref<8xf32>
    %e:2 = scf.for %k = %c0 to %c4 step %c1 iter_args(%p = %l, %q = %l2) -> (memref<8xf32>, memref<8xf32>) {
      scf.for %i = %c0 to %c8 step %c1 {
        %j = arith.xori %i, %c1 : index
        %x = memref.load %p[%i] : memref<8xf32>
        %y = memref.load %p[%j] : memref<8xf32>
        %w = arith.subf %x, %y : f32
        memref.store %w, %q[%i] : memref<8xf32>
      }
      scf.yield %q, %p : memref<8xf32>, memref<8xf32>
    }
    scf.for %i = %c0 to %c8 step %c1 {
      %v = memref.load %l[%i] : memref<8xf32>
      memref.store %v, %o[%t, %i] : memref<32x8xf32>
    }
    gpu.return
  }

  // LAUNCH: lanes block=32
  gpu.func @lanes(%a: memref<32x8xf32>, %o: memref<32x8xf32>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c8 = arith.constant 8 : index
    %t = gpu.thread_id x
    %r = vector.load %a[%t, %c0] : memref<32x8xf32>, vector<8xf32>
    %e = scf.for %i = %c0 to %c8 step %c1 iter_args(%p = %r) -> vector<8xf32> {
      %j = arith.xori %i, %c3 : index
      %x = vector.extract %r[%j] : f32 from vector<8xf32>
      %w = arith.addf %x, %x : f32
      %n = vector.insert %w, %p[%i] : f32 into vector<8xf32>
      scf.yield %n : vector<8xf32>
    }
    vector.store %e, %o[%t, %c0] : memref<32x8xf32>, vector<8xf32>
    gpu.return
  }
}
