// BARE-PTR
gpu.module @m {
  func.func private @gcd(%a: i32, %b: i32) -> i32 {
    %zero = arith.constant 0 : i32
    cf.br ^test(%a, %b : i32, i32)
  ^done:
    return %x : i32
  ^step:
    %rest = arith.remui %x, %y : i32
    cf.br ^test(%y, %rest : i32, i32)
  ^test(%x: i32, %y: i32):
    %ends = arith.cmpi eq, %y, %zero : i32
    cf.cond_br %ends, ^done, ^step
  ^never:
    ub.unreachable
  }

  // LAUNCH: branches block=48
  gpu.func @branches(%as: memref<48xi32>, %bs: memref<48xi32>, %out: memref<48x5xi32>) kernel {
    %t = gpu.thread_id x
    %c0 = arith.constant 0 : index
    %one = arith.constant 1 : i32
    %three = arith.constant 3 : i32
    %x = memref.load %as[%t] : memref<48xi32>
    %y = memref.load %bs[%t] : memref<48xi32>
    %a = func.call @gcd(%x, %y) : (i32, i32) -> i32
    %kind = arith.remsi %x, %three : i32
    %index = arith.index_cast %kind : i32 to index
    %b = scf.index_switch %index -> i32
    case 2 { scf.yield %x : i32 }
    case -1 { scf.yield %y : i32 }
    default { scf.yield %three : i32 }
    %c = scf.execute_region -> i32 {
      cf.switch %kind : i32, [default: ^other, 1: ^given(%x : i32), -2: ^given(%y : i32), 0: ^given(%one : i32)]
    ^given(%v: i32):
      scf.yield %v : i32
    ^other:
      scf.yield %three : i32
    }
    %poison = ub.poison : i32
    %less = arith.cmpi slt, %x, %y : i32
    %maybe = scf.if %less -> i32 { scf.yield %y : i32 } else { scf.yield %poison : i32 }
    %d = arith.select %less, %maybe, %x : i32
    %e:2 = scf.while (%n = %x, %odd = %less) : (i32, i1) -> (i32, i32) {
      %more = arith.cmpi ugt, %n, %three : i32
      %bit = arith.extsi %odd : i1 to i32
      scf.condition(%more) %bit, %n : i32, i32
    } do {
    ^bb0(%bit: i32, %n: i32):
      %half = arith.shrui %n, %one : i32
      %mixed = arith.xori %half, %bit : i32
      %odd = arith.trunci %mixed : i32 to i1
      scf.yield %half, %odd : i32, i1
    }
    %all = vector.from_elements %a, %b, %c, %d, %e#0 : vector<5xi32>
    vector.store %all, %out[%t, %c0] : memref<48x5xi32>, vector<5xi32>
    gpu.return
  }

  // LAUNCH: loops block=16
  gpu.func @loops(%as: memref<16xi8>, %out: memref<16x3xi32>) kernel {
    %t = gpu.thread_id x
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %zero = arith.constant 0 : i32
    %from = memref.load %as[%t] : memref<16xi8>
    %step = arith.constant 3 : i8
    %ten = arith.constant 10 : i8
    %high = arith.constant 245 : i8
    %a = scf.for %i = %from to %ten step %step iter_args(%sum = %zero) -> i32 : i8 {
      %wide = arith.extsi %i : i8 to i32
      %next = arith.addi %sum, %wide : i32
      scf.yield %next : i32
    }
    %b = scf.for unsigned %i = %from to %high step %step iter_args(%sum = %zero) -> i32 : i8 {
      %wide = arith.extsi %i : i8 to i32
      %next = arith.addi %sum, %wide : i32
      scf.yield %next : i32
    }
    // Two buffers that change places, one of them local.
    %local = memref.alloca() : memref<i32>
    %row = memref.reinterpret_cast %out to offset: [0], sizes: [48], strides: [1] : memref<16x3xi32> to memref<48xi32>
    %slot = affine.apply affine_map<()[t] -> (t * 3 + 2)>()[%t]
    %global = memref.subview %row[%slot] [1] [1] : memref<48xi32> to memref<i32, strided<[], offset: ?>>
    %own = memref.cast %local : memref<i32> to memref<i32, strided<[], offset: ?>>
    memref.store %a, %local[] : memref<i32>
    %last:2 = scf.for %i = %c0 to %t step %c1 iter_args(%source = %own, %target = %global)
        -> (memref<i32, strided<[], offset: ?>>, memref<i32, strided<[], offset: ?>>) {
      %v = memref.load %source[] : memref<i32, strided<[], offset: ?>>
      %next = arith.addi %v, %b : i32
      memref.store %next, %target[] : memref<i32, strided<[], offset: ?>>
      scf.yield %target, %source : memref<i32, strided<[], offset: ?>>, memref<i32, strided<[], offset: ?>>
    }
    %c = memref.load %last#0[] : memref<i32, strided<[], offset: ?>>
    %all = vector.from_elements %b, %c : vector<2xi32>
    vector.store %all, %out[%t, %c0] : memref<16x3xi32>, vector<2xi32>
    gpu.return
  }

  // LAUNCH: affine block=64
  gpu.func @affine(%in: memref<64xindex>, %out: memref<64x14xindex>) kernel {
    %t = gpu.thread_id x
    %c0 = arith.constant 0 : index
    %x = memref.load %in[%t] : memref<64xindex>
    %n = affine.apply affine_map<()[t] -> (t mod 5 + 1)>()[%t]
    %a = affine.apply affine_map<(x) -> (x floordiv 3 + (x floordiv 4) * 100)>(%x)
    %b = affine.apply affine_map<(x) -> (x ceildiv 3 - (x ceildiv 4) * 100)>(%x)
    %c = affine.apply affine_map<(x) -> (x mod 3 + (-x mod 8) * 100)>(%x)
    %d = affine.apply affine_map<(x)[n] -> (x floordiv n + (x mod n) * 100 + (x ceildiv n) * n)>(%x)[%n]
    %e = affine.min affine_map<(x)[t] -> (7, -x, t - 30)>(%x)[%t]
    %f = affine.max affine_map<(x)[t] -> (x * 2, -3, 10 - t)>(%x)[%t]
    %g:3 = affine.delinearize_index %x into (%n, 3) : index, index, index
    %h = affine.linearize_index [%x, %t, %n] by (7, %n, 5) : index
    %i = affine.for %k = max affine_map<()[x] -> (x, -4)>()[%x] to min affine_map<()[t] -> (t, 15)>()[%t] step 2 iter_args(%sum = %c0) -> index {
      %term = affine.if affine_set<(k)[n] : (k - n >= 0, k mod 3 == 0)>(%k)[%n] -> index { affine.yield %k : index } else { affine.yield %n : index }
      %next = arith.addi %sum, %term : index
      affine.yield %next : index
    }
    %all = vector.from_elements %a, %b, %c, %d, %e, %f, %g#0, %g#1, %g#2, %h, %i : vector<11xindex>
    affine.vector_store %all, %out[symbol(%t), 0] : memref<64x14xindex>, vector<11xindex>
    %some = affine.vector_load %in[symbol(%t) floordiv 2] : memref<64xindex>, vector<3xindex>
    affine.vector_store %some, %out[symbol(%t), 11] : memref<64x14xindex>, vector<3xindex>
    gpu.return
  }
}
