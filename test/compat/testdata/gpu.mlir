builtin.module {
  builtin.module @part1 {
    gpu.kernel @double [cube_dim = [256, 1, 1]] {
    ^entry(%map: !gpu.tensor_map<f32, 2>, %row: i32, %column: i32):
      %full = gpu.alloc [space = shared, type = !gpu.barrier<cube>] : !gpu.ptr<!gpu.barrier<cube>, shared>
      %tile = gpu.alloc [space = shared, type = !gpu.array<f32, 256>] : !gpu.ptr<f32, shared>
      %zero = gpu.constant [value = 0] : u32
      %one = gpu.constant [value = 1] : u32
      %bytes = gpu.constant [value = 1024] : u32
      %t = gpu.builtin [which = unit_pos] : u32
      %leader = gpu.eq (%t, %zero) : bool
      gpu.if (%leader) {
        gpu.barrier_init (%full, %one)
        %0 = gpu.barrier_arrive_tx (%full, %one, %bytes) : !gpu.token<cube>
        gpu.tma_load (%full, %map, %tile, %row, %column)
      }
      gpu.sync [scope = cube]
      gpu.barrier_wait_parity (%full, %zero)
      %x = gpu.load (%tile, %t) : f32
      %doubled = gpu.add (%x, %x) : f32
      gpu.store (%doubled, %tile, %t)
      gpu.proxy_fence
      gpu.sync [scope = cube]
      gpu.if (%leader) {
        gpu.tma_store (%tile, %map, %row, %column)
        gpu.tma_commit_group
        gpu.tma_wait_group [pending = 0, read]
      }
      gpu.return
    }
  }
  builtin.module @part2 {
    gpu.func @maths [type = (f32, f32) -> ()] {
    ^entry(%x: f32, %y: f32):
      %acos = gpu.acos (%x) : f32
      %acosh = gpu.acosh (%x) : f32
      %asin = gpu.asin (%x) : f32
      %asinh = gpu.asinh (%x) : f32
      %atan = gpu.atan (%x) : f32
      %atanh = gpu.atanh (%x) : f32
      %cbrt = gpu.cbrt (%x) : f32
      %ceil = gpu.ceil (%x) : f32
      %cosh = gpu.cosh (%x) : f32
      %erf = gpu.erf (%x) : f32
      %erfc = gpu.erfc (%x) : f32
      %exp2 = gpu.exp2 (%x) : f32
      %expm1 = gpu.expm1 (%x) : f32
      %floor = gpu.floor (%x) : f32
      %is_inf = gpu.is_inf (%x) : bool
      %is_nan = gpu.is_nan (%x) : bool
      %log = gpu.log (%x) : f32
      %log10 = gpu.log10 (%x) : f32
      %log2 = gpu.log2 (%x) : f32
      %round = gpu.round (%x) : f32
      %round_even = gpu.round_even (%x) : f32
      %sinh = gpu.sinh (%x) : f32
      %trunc = gpu.trunc (%x) : f32
      %log1p = gpu.log1p (%x) : f32
      %tan = gpu.tan (%x) : f32
      %tanh = gpu.tanh (%x) : f32
      %rsqrt = gpu.rsqrt (%x) : f32
      %recip = gpu.recip (%x) : f32
      %cos = gpu.cos (%x) : f32
      %sqrt = gpu.sqrt (%x) : f32
      %atan2 = gpu.atan2 (%x, %y) : f32
      %copysign = gpu.copysign (%x, %y) : f32
      %hypot = gpu.hypot (%x, %y) : f32
      %maximum = gpu.maximum (%x, %y) : f32
      %minimum = gpu.minimum (%x, %y) : f32
      %pow = gpu.pow (%x, %y) : f32
      %min = gpu.min (%x, %y) : f32
      %rem = gpu.rem (%x, %y) : f32
      %clamp = gpu.clamp (%x, %y, %y) : f32
      %ge = gpu.ge (%x, %y) : bool
      %le = gpu.le (%x, %y) : bool
      %ne = gpu.ne (%x, %y) : bool
      %gt = gpu.gt (%x, %y) : bool
      gpu.return
    }
  }
  builtin.module @part3 {
    gpu.global @table [space = constant, type = !gpu.array<i32, 2>, init = [2, 3], private]
    gpu.kernel @lanes {
    ^entry(%p: !gpu.ptr<u32, global>, %x: u32):
      %i = gpu.builtin [which = cube_pos_x, at_most = 100] : u32
      %c = gpu.lt (%i, %x) : bool
      %all = gpu.plane_all (%c) : bool
      %ballot = gpu.plane_ballot (%c) : u32
      %u = gpu.undefined : !gpu.token<cube>
      gpu.no_unroll
      %v = gpu.splat (%x) : !gpu.vec<u32, 4>
      %w = gpu.insert (%v, %i) [index = 1] : !gpu.vec<u32, 4>
      %z = gpu.insert_at (%w, %x, %i) : !gpu.vec<u32, 4>
      %e = gpu.extract_at (%z, %i) : u32
      %plane_shuffle = gpu.plane_shuffle (%x, %i) : u32
      %plane_shuffle_xor = gpu.plane_shuffle_xor (%x, %i) : u32
      %plane_broadcast = gpu.plane_broadcast (%x, %i) : u32
      %shl = gpu.shl (%x, %i) : u32
      %shr = gpu.shr (%x, %i) : u32
      %or = gpu.or (%x, %i) : u32
      %atomic_and = gpu.atomic_and (%x, %p) : u32
      %atomic_or = gpu.atomic_or (%x, %p) : u32
      %atomic_min = gpu.atomic_min (%x, %p) : u32
      %atomic_exchange = gpu.atomic_exchange (%x, %p) : u32
      gpu.return
    }
  }
  builtin.module @part4 {
    gpu.kernel @k {
    ^entry(%in: !gpu.ptr<f32, global>, %stride: u32, %x: f32):
      %tile = gpu.dynamic_shared : !gpu.ptr<f32, shared>
      %a = gpu.fragment_load (%in, %stride) [layout = column_major, unaligned] : !gpu.fragment<a, tf32, 16, 8>
      %b = gpu.fragment_fill (%x) : !gpu.fragment<b, tf32, 8, 8>
      %c = gpu.fragment_pack (%x, %x, %x, %x) : !gpu.fragment<accumulator, f32, 16, 8>
      %d = gpu.mma (%a, %b, %c) : !gpu.fragment<accumulator, f32, 16, 8>
      %d0, %d1, %d2, %d3 = gpu.fragment_unpack (%d) : f32, f32, f32, f32
      %row, %column = gpu.fragment_position [type = !gpu.fragment<b, u8, 32, 8>, register = 1] : u32, u32
      %t0, %t1 = gpu.load_tiles (%tile) [transposed] : u32, u32
      gpu.fragment_store (%d, %tile, %stride) [layout = row_major]
      gpu.return
    }
  }
  builtin.module @part5 {
    gpu.kernel @orders {
    ^entry(%p: !gpu.ptr<u32, global>):
      %a = gpu.atomic_load (%p) : u32
      %b = gpu.atomic_load (%p) : u32
      gpu.atomic_store (%a, %p) [order = release, scope = cube]
      %unused = gpu.atomic_max (%b, %p) [order = acq_rel, scope = system] : u32
      %c = gpu.atomic_load (%p) [order = seq_cst] : u32
      gpu.atomic_store (%c, %p) [order = seq_cst, scope = system]
      %d = gpu.atomic_compare_exchange (%a, %b, %p) [order = seq_cst, scope = cube] : u32
      gpu.fence [order = acquire]
      gpu.fence [order = seq_cst, scope = system]
      gpu.return
    }
    gpu.kernel @without_a_loop {
    ^entry(%byte: u8, %bytes: !gpu.ptr<u8, global>, %four: !gpu.vec<f32, 4>, %fours: !gpu.ptr<!gpu.vec<f32, 4>, global>, %pair: !gpu.vec<f16, 2>, %pairs: !gpu.ptr<!gpu.vec<f16, 2>, global>):
      %0 = gpu.atomic_xor (%byte, %bytes) : u8
      %1 = gpu.atomic_add (%four, %fours) [flush] : !gpu.vec<f32, 4>
      %2 = gpu.atomic_sub (%pair, %pairs) : !gpu.vec<f16, 2>
      gpu.return
    }
    gpu.kernel @bfloat {
    ^entry(%x: bf16, %p: !gpu.ptr<bf16, global>):
      %0 = gpu.atomic_add (%x, %p) : bf16
      gpu.return
    }
  }
  builtin.module @part6 {
    gpu.func @gather [type = (f32, !gpu.ptr<f32, shared>) -> (!gpu.vec<f32, 4>)] {
    ^entry(%of_plane: f32, %scratch: !gpu.ptr<f32, shared>):
      %unit = gpu.builtin [which = unit_pos_x] : u32
      %plane_dim = gpu.builtin [which = plane_dim] : u32
      %lane = gpu.rem (%unit, %plane_dim) : u32
      %zero = gpu.constant [value = 0] : u32
      %leads = gpu.eq (%lane, %zero) : bool
      gpu.if (%leads) {
        %plane = gpu.div (%unit, %plane_dim) : u32
        gpu.store (%of_plane, %scratch, %plane)
      }
      gpu.sync [scope = cube]
      %as_vector = gpu.ptr_cast (%scratch) : !gpu.ptr<!gpu.vec<f32, 4>, shared>
      %all = gpu.load (%as_vector) : !gpu.vec<f32, 4>
      gpu.return (%all)
    }
    gpu.kernel @softmax [cube_dim = [128, 1, 1]] {
    ^entry(%cols: i32, %in: !gpu.ptr<f32, global> [restrict, readonly], %out: !gpu.ptr<f32, global> [restrict]):
      %max_scratch = gpu.alloc [space = shared, type = !gpu.array<f32, 4>, align = 16] : !gpu.ptr<f32, shared>
      %sum_scratch = gpu.alloc [space = shared, type = !gpu.array<f32, 4>, align = 16] : !gpu.ptr<f32, shared>
      %unit = gpu.builtin [which = unit_pos_x] : i32
      %units = gpu.builtin [which = cube_dim_x] : i32
      %row = gpu.builtin [which = cube_pos_x] : i64
      %wide_cols = gpu.cast (%cols) : i64
      %start = gpu.mul (%row, %wide_cols) : i64
      %in_row = gpu.offset (%in, %start) : !gpu.ptr<f32, global>
      %out_row = gpu.offset (%out, %start) : !gpu.ptr<f32, global>
      %lowest = gpu.constant [value = -inf] : f32
      %own_max = gpu.for (%unit, %cols, %units, %lowest) : f32 {
      ^compare(%col: i32, %so_far: f32):
        %x = gpu.load (%in_row, %col) : f32
        %next = gpu.max (%so_far, %x) : f32
        gpu.yield (%next)
      }
      %plane_max = gpu.plane_reduce (%own_max) [kind = max] : f32
      %plane_maxes = gpu.call (%plane_max, %max_scratch) [callee = @gather] : !gpu.vec<f32, 4>
      %max = gpu.vector_reduce (%plane_maxes) [kind = max] : f32
      %nothing = gpu.constant [value = 0.0] : f32
      %own_sum = gpu.for (%unit, %cols, %units, %nothing) : f32 {
      ^add(%col: i32, %so_far: f32):
        %x = gpu.load (%in_row, %col) : f32
        %shifted = gpu.sub (%x, %max) : f32
        %weight = gpu.exp (%shifted) [approx] : f32
        %next = gpu.add (%so_far, %weight) : f32
        gpu.yield (%next)
      }
      %plane_sum = gpu.plane_reduce (%own_sum) [kind = sum] : f32
      %plane_sums = gpu.call (%plane_sum, %sum_scratch) [callee = @gather] : !gpu.vec<f32, 4>
      %sum = gpu.vector_reduce (%plane_sums) [kind = sum] : f32
      %scale = gpu.recip (%sum) : f32
      gpu.for (%unit, %cols, %units) {
      ^normalise(%col: i32):
        %x = gpu.load (%in_row, %col) : f32
        %shifted = gpu.sub (%x, %max) : f32
        %weight = gpu.exp (%shifted) [approx] : f32
        %share = gpu.mul (%weight, %scale) : f32
        gpu.store (%share, %out_row, %col)
      }
      gpu.return
    }
  }
  builtin.module @part7 {
    gpu.kernel @k {
    ^entry(%n: i32, %o: u16, %g: !gpu.ptr<!gpu.vec<f32, 4>, global>, %tiled: !gpu.tensor_map<f32, 1>, %im2col: !gpu.tensor_map<f32, 3, im2col>):
      %s = gpu.dynamic_shared : !gpu.ptr<!gpu.vec<f32, 4>, shared>
      %bar = gpu.alloc [space = shared, type = !gpu.barrier<cube>] : !gpu.ptr<!gpu.barrier<cube>, shared>
      %own = gpu.alloc [space = local, type = !gpu.barrier<unit>] : !gpu.ptr<!gpu.barrier<unit>, local>
      %mine = gpu.barrier_arrive (%own) : !gpu.token<unit>
      %token = gpu.barrier_arrive (%bar) : !gpu.token<cube>
      gpu.barrier_init (%own, %n)
      gpu.barrier_invalidate (%own)
      %0 = gpu.barrier_arrive (%own) : !gpu.token<unit>
      gpu.barrier_wait (%own, %mine)
      gpu.barrier_wait_parity (%own, %n)
      gpu.barrier_arrive_and_wait (%own)
      gpu.mem_copy_async (%own, %g, %s, %n)
      gpu.barrier_init (%bar, %n)
      gpu.barrier_invalidate (%bar)
      %1 = gpu.barrier_arrive (%bar) : !gpu.token<cube>
      gpu.barrier_wait (%bar, %token)
      gpu.barrier_wait_parity (%bar, %n)
      %2 = gpu.barrier_test (%bar, %token) : bool
      gpu.barrier_arrive_and_wait (%bar)
      gpu.mem_copy_async (%bar, %g, %s, %n)
      gpu.mem_copy_async (%bar, %g, %s, %n) [cooperative]
      gpu.copy_async (%g, %s)
      gpu.copy_async (%g, %s, %n) [size = 8]
      gpu.commit_copy_async (%own)
      gpu.commit_copy_async (%bar)
      gpu.commit_copy_async (%bar) [arrive]
      %3 = gpu.barrier_arrive_tx (%bar, %n, %n) : !gpu.token<cube>
      gpu.barrier_expect_tx (%bar, %n)
      gpu.mem_copy_async_tx (%bar, %g, %s, %n)
      gpu.tma_load (%bar, %tiled, %s, %n)
      gpu.tma_load_im2col (%bar, %im2col, %s, %n, %n, %n, %o)
      gpu.tma_store (%s, %tiled, %n)
      gpu.tma_commit_group
      gpu.tma_wait_group [pending = 1]
      gpu.tma_wait_group [pending = 0, read]
      gpu.proxy_fence
      gpu.proxy_fence [space = global]
      gpu.return
    }
  }
  builtin.module @part8 {
    gpu.kernel @k {
    ^entry(%out: !gpu.ptr<!gpu.array<u32, 23>, global>):
      %me = gpu.builtin [which = absolute_pos] : u32
      %unit_pos = gpu.builtin [which = unit_pos] : u32
      %at0 = gpu.constant [value = 0] : i32
      gpu.store (%unit_pos, %out, %me, %at0)
      %unit_pos_x = gpu.builtin [which = unit_pos_x] : u32
      %at1 = gpu.constant [value = 1] : i32
      gpu.store (%unit_pos_x, %out, %me, %at1)
      %unit_pos_y = gpu.builtin [which = unit_pos_y] : u32
      %at2 = gpu.constant [value = 2] : i32
      gpu.store (%unit_pos_y, %out, %me, %at2)
      %unit_pos_z = gpu.builtin [which = unit_pos_z] : u32
      %at3 = gpu.constant [value = 3] : i32
      gpu.store (%unit_pos_z, %out, %me, %at3)
      %cube_pos = gpu.builtin [which = cube_pos] : u32
      %at4 = gpu.constant [value = 4] : i32
      gpu.store (%cube_pos, %out, %me, %at4)
      %cube_pos_x = gpu.builtin [which = cube_pos_x] : u32
      %at5 = gpu.constant [value = 5] : i32
      gpu.store (%cube_pos_x, %out, %me, %at5)
      %cube_pos_y = gpu.builtin [which = cube_pos_y] : u32
      %at6 = gpu.constant [value = 6] : i32
      gpu.store (%cube_pos_y, %out, %me, %at6)
      %cube_pos_z = gpu.builtin [which = cube_pos_z] : u32
      %at7 = gpu.constant [value = 7] : i32
      gpu.store (%cube_pos_z, %out, %me, %at7)
      %cube_dim = gpu.builtin [which = cube_dim] : u32
      %at8 = gpu.constant [value = 8] : i32
      gpu.store (%cube_dim, %out, %me, %at8)
      %cube_dim_x = gpu.builtin [which = cube_dim_x] : u32
      %at9 = gpu.constant [value = 9] : i32
      gpu.store (%cube_dim_x, %out, %me, %at9)
      %cube_dim_y = gpu.builtin [which = cube_dim_y] : u32
      %at10 = gpu.constant [value = 10] : i32
      gpu.store (%cube_dim_y, %out, %me, %at10)
      %cube_dim_z = gpu.builtin [which = cube_dim_z] : u32
      %at11 = gpu.constant [value = 11] : i32
      gpu.store (%cube_dim_z, %out, %me, %at11)
      %cube_count = gpu.builtin [which = cube_count] : u32
      %at12 = gpu.constant [value = 12] : i32
      gpu.store (%cube_count, %out, %me, %at12)
      %cube_count_x = gpu.builtin [which = cube_count_x] : u32
      %at13 = gpu.constant [value = 13] : i32
      gpu.store (%cube_count_x, %out, %me, %at13)
      %cube_count_y = gpu.builtin [which = cube_count_y] : u32
      %at14 = gpu.constant [value = 14] : i32
      gpu.store (%cube_count_y, %out, %me, %at14)
      %cube_count_z = gpu.builtin [which = cube_count_z] : u32
      %at15 = gpu.constant [value = 15] : i32
      gpu.store (%cube_count_z, %out, %me, %at15)
      %absolute_pos = gpu.builtin [which = absolute_pos] : u32
      %at16 = gpu.constant [value = 16] : i32
      gpu.store (%absolute_pos, %out, %me, %at16)
      %absolute_pos_x = gpu.builtin [which = absolute_pos_x] : u32
      %at17 = gpu.constant [value = 17] : i32
      gpu.store (%absolute_pos_x, %out, %me, %at17)
      %absolute_pos_y = gpu.builtin [which = absolute_pos_y] : u32
      %at18 = gpu.constant [value = 18] : i32
      gpu.store (%absolute_pos_y, %out, %me, %at18)
      %absolute_pos_z = gpu.builtin [which = absolute_pos_z] : u32
      %at19 = gpu.constant [value = 19] : i32
      gpu.store (%absolute_pos_z, %out, %me, %at19)
      %plane_dim = gpu.builtin [which = plane_dim] : u32
      %at20 = gpu.constant [value = 20] : i32
      gpu.store (%plane_dim, %out, %me, %at20)
      %plane_pos = gpu.builtin [which = plane_pos] : u32
      %at21 = gpu.constant [value = 21] : i32
      gpu.store (%plane_pos, %out, %me, %at21)
      %unit_pos_plane = gpu.builtin [which = unit_pos_plane] : u32
      %at22 = gpu.constant [value = 22] : i32
      gpu.store (%unit_pos_plane, %out, %me, %at22)
      gpu.return
    }
  }
  builtin.module @part9 {
    gpu.kernel @effects {
    ^entry(%c: bool, %p: !gpu.ptr<i32, global>):
      %x = gpu.load (%p) : i32
      gpu.for (%x, %x, %x) {
      ^body(%i: i32):
        %0 = gpu.load (%p, %i) : i32
      }
      gpu.sync [scope = unit]
      %1 = gpu.load (%p) [volatile] : i32
      gpu.if (%c) {
        %2 = gpu.neg (%x) : i32
        gpu.sync [scope = plane]
      }
      gpu.while {
        gpu.condition (%c)
      } {
      }
      gpu.return
    }
    gpu.kernel @cycle {
    ^entry(%c: bool, %x: i32):
      gpu.br [^loop(%x, %c)]
    ^loop(%sum: i32, %again: bool):
      %next = gpu.add (%sum, %x) : i32
      %stop = gpu.not (%again) : bool
      gpu.cond_br (%again) [^loop(%next, %stop), ^done]
    ^done:
      gpu.return
    ^unreachable:
      gpu.br [^done]
    }
  }
  builtin.module @part10 {
    gpu.kernel @round_trip {
    ^entry(%i: i8, %x: f16, %ok: bool):
      %name = gpu.string [value = "left"] : !gpu.ptr<u8, global>
      gpu.printf (%name, %i, %x) [format = "%s[%d] = %.3f\n"]
      gpu.assert (%ok) [message = "it is \"ok\""]
      gpu.trap
      gpu.return
    }
  }
  builtin.module @part11 {
    gpu.kernel @k {
    ^entry(%in: !gpu.ptr<!gpu.array<u64, 3>, global>, %out: !gpu.ptr<!gpu.array<u64, 9>, global>):
      %unit = gpu.builtin [which = absolute_pos_x] : u32
      %a.index = gpu.constant [value = 0] : i32
      %a.slot = gpu.offset (%in, %unit, %a.index) : !gpu.ptr<u64, global>
      %a.at = gpu.ptr_cast (%a.slot) : !gpu.ptr<u8, global>
      %a = gpu.load (%a.at) : u8
      %b.index = gpu.constant [value = 1] : i32
      %b.slot = gpu.offset (%in, %unit, %b.index) : !gpu.ptr<u64, global>
      %b.at = gpu.ptr_cast (%b.slot) : !gpu.ptr<u8, global>
      %b = gpu.load (%b.at) : u8
      %c.index = gpu.constant [value = 2] : i32
      %c.slot = gpu.offset (%in, %unit, %c.index) : !gpu.ptr<u64, global>
      %c.at = gpu.ptr_cast (%c.slot) : !gpu.ptr<u8, global>
      %c = gpu.load (%c.at) : u8
      %r0.index = gpu.constant [value = 0] : i32
      %r0.slot = gpu.offset (%out, %unit, %r0.index) : !gpu.ptr<u64, global>
      %r0.at = gpu.ptr_cast (%r0.slot) : !gpu.ptr<i64, global>
      %r0 = gpu.mul_hi (%a, %b) : u8
      %r0.wide = gpu.cast (%r0) : i64
      gpu.store (%r0.wide, %r0.at)
      %r1.index = gpu.constant [value = 1] : i32
      %r1.slot = gpu.offset (%out, %unit, %r1.index) : !gpu.ptr<u64, global>
      %r1.at = gpu.ptr_cast (%r1.slot) : !gpu.ptr<i64, global>
      %r1 = gpu.saturating_add (%a, %b) : u8
      %r1.wide = gpu.cast (%r1) : i64
      gpu.store (%r1.wide, %r1.at)
      %r2.index = gpu.constant [value = 2] : i32
      %r2.slot = gpu.offset (%out, %unit, %r2.index) : !gpu.ptr<u64, global>
      %r2.at = gpu.ptr_cast (%r2.slot) : !gpu.ptr<i64, global>
      %r2 = gpu.saturating_sub (%a, %b) : u8
      %r2.wide = gpu.cast (%r2) : i64
      gpu.store (%r2.wide, %r2.at)
      %r3.index = gpu.constant [value = 3] : i32
      %r3.slot = gpu.offset (%out, %unit, %r3.index) : !gpu.ptr<u64, global>
      %r3.at = gpu.ptr_cast (%r3.slot) : !gpu.ptr<i64, global>
      %r3 = gpu.popcount (%a) : u8
      %r3.wide = gpu.cast (%r3) : i64
      gpu.store (%r3.wide, %r3.at)
      %r4.index = gpu.constant [value = 4] : i32
      %r4.slot = gpu.offset (%out, %unit, %r4.index) : !gpu.ptr<u64, global>
      %r4.at = gpu.ptr_cast (%r4.slot) : !gpu.ptr<i64, global>
      %r4 = gpu.leading_zeros (%a) : u8
      %r4.wide = gpu.cast (%r4) : i64
      gpu.store (%r4.wide, %r4.at)
      %r5.index = gpu.constant [value = 5] : i32
      %r5.slot = gpu.offset (%out, %unit, %r5.index) : !gpu.ptr<u64, global>
      %r5.at = gpu.ptr_cast (%r5.slot) : !gpu.ptr<i64, global>
      %r5 = gpu.trailing_zeros (%a) : u8
      %r5.wide = gpu.cast (%r5) : i64
      gpu.store (%r5.wide, %r5.at)
      %r6.index = gpu.constant [value = 6] : i32
      %r6.slot = gpu.offset (%out, %unit, %r6.index) : !gpu.ptr<u64, global>
      %r6.at = gpu.ptr_cast (%r6.slot) : !gpu.ptr<i64, global>
      %r6 = gpu.reverse_bits (%a) : u8
      %r6.wide = gpu.cast (%r6) : i64
      gpu.store (%r6.wide, %r6.at)
      %r7.index = gpu.constant [value = 7] : i32
      %r7.slot = gpu.offset (%out, %unit, %r7.index) : !gpu.ptr<u64, global>
      %r7.at = gpu.ptr_cast (%r7.slot) : !gpu.ptr<i64, global>
      %r7 = gpu.rotate_left (%a, %b) : u8
      %r7.wide = gpu.cast (%r7) : i64
      gpu.store (%r7.wide, %r7.at)
      %r8.index = gpu.constant [value = 8] : i32
      %r8.slot = gpu.offset (%out, %unit, %r8.index) : !gpu.ptr<u64, global>
      %r8.at = gpu.ptr_cast (%r8.slot) : !gpu.ptr<i64, global>
      %r8 = gpu.rotate_right (%a, %b) : u8
      %r8.wide = gpu.cast (%r8) : i64
      gpu.store (%r8.wide, %r8.at)
      gpu.return
    }
  }
  builtin.module @part12 {
    gpu.kernel @k {
    ^entry(%out: !gpu.ptr<i64, global>):
      %unit = gpu.builtin [which = unit_pos_x] : i64
      %zero = gpu.constant [value = 0] : i64
      %one = gpu.constant [value = 1] : i64
      %four = gpu.constant [value = 4] : i64
      %kind = gpu.sub (%unit, %one) : i64
      %result = gpu.switch (%kind) [cases = [-1, 2, 4294967296]] : i64 {
        %triangle = gpu.for (%zero, %four, %one, %zero) [unroll = full] : i64 {
        ^outer(%i: i64, %sum: i64):
          %row = gpu.for (%zero, %i, %one, %sum) [unroll = full] : i64 {
          ^inner(%j: i64, %partial: i64):
            %next = gpu.fma (%i, %j, %partial) : i64
            gpu.yield (%next)
          }
          gpu.yield (%row)
        }
        gpu.yield (%triangle)
      } {
        %power = gpu.while (%one, %unit) : i64 {
        ^test(%p: i64, %factor: i64):
          %limit = gpu.constant [value = 100] : i64
          %small = gpu.lt (%p, %limit) : bool
          gpu.condition (%small, %p)
        } {
        ^body(%p: i64):
          %next = gpu.mul (%p, %unit) : i64
          gpu.yield (%next, %unit)
        }
        gpu.yield (%power)
      } {
        gpu.yield (%four)
      } {
        %large = gpu.gt (%unit, %one) : bool
        %signed = gpu.if (%large) : i64 {
          gpu.yield (%unit)
        } {
          %minus = gpu.neg (%unit) : i64
          gpu.yield (%minus)
        }
        gpu.yield (%signed)
      }
      gpu.store (%result, %out, %unit)
      gpu.return
    }
  }
  builtin.module @part13 {
    gpu.func @library [type = (bool) -> (), public] {
    ^entry(%data: bool):
      %elected = gpu.plane_elect : bool
      %both = gpu.and (%elected, %data) : bool
      gpu.if (%both) {
        %0 = gpu.plane_any (%data) : bool
      }
      gpu.return
    }
  }
  builtin.module @part14 {
    gpu.global @table [space = constant, type = !gpu.array<i16, 2, 3>, init = [[1, -2, 3], [-4, 5, -6]]]
    gpu.global @scale [space = global, type = f16, init = -2.5]
    gpu.global @zeros [space = global, type = !gpu.array<u8, 4>]
    gpu.global @cell [space = shared, type = !gpu.ptr<i32, shared>]
    gpu.kernel @k {
    ^entry(%row: i8, %back: i64, %out: !gpu.ptr<!gpu.vec<i32, 4>, generic>):
      %two = gpu.constant [value = 2] : u32
      %table = gpu.address_of [global = @table] : !gpu.ptr<!gpu.array<i16, 3>, constant>
      %entry = gpu.load (%table, %row, %two) : i16
      %scale_at = gpu.address_of [global = @scale] : !gpu.ptr<f16, global>
      %scale = gpu.load (%scale_at) : f16
      %zeros = gpu.address_of [global = @zeros] : !gpu.ptr<u8, global>
      %zero = gpu.load (%zeros, %two) : u8
      %dynamic = gpu.dynamic_shared : !gpu.ptr<i32, shared>
      %third = gpu.offset (%dynamic, %two) : !gpu.ptr<i32, shared>
      %cell = gpu.address_of [global = @cell] : !gpu.ptr<!gpu.ptr<i32, shared>, shared>
      gpu.store (%third, %cell)
      %loaded = gpu.load (%cell) : !gpu.ptr<i32, shared>
      %address = gpu.ptr_to_int (%loaded) : u32
      %again = gpu.int_to_ptr (%address) : !gpu.ptr<i32, shared>
      %generic = gpu.ptr_cast (%again) : !gpu.ptr<i32, generic>
      %second = gpu.offset (%generic, %back) : !gpu.ptr<i32, generic>
      %shared = gpu.ptr_cast (%second) : !gpu.ptr<i32, shared>
      %r0 = gpu.cast (%entry) : i32
      gpu.store (%r0, %shared)
      %one = gpu.constant [value = 1] : u32
      %same_dynamic = gpu.dynamic_shared [align = 64] : !gpu.ptr<i32, shared>
      %r3 = gpu.load (%same_dynamic, %one) : i32
      %r1 = gpu.cast (%scale) : i32
      %r2 = gpu.cast (%zero) : i32
      %all = gpu.vector (%r0, %r1, %r2, %r3) : !gpu.vec<i32, 4>
      gpu.store (%all, %out)
      gpu.return
    }
  }
  builtin.module @part15 {
    gpu.kernel @k {
    ^entry(%in: !gpu.ptr<!gpu.array<u64, 1>, global>, %out: !gpu.ptr<!gpu.array<u64, 9>, global>, %scratch: !gpu.ptr<u64, global>):
      %unit = gpu.builtin [which = unit_pos] : u32
      %v1 = gpu.constant [value = 0] : i32
      %v2 = gpu.offset (%in, %unit, %v1) : !gpu.ptr<u64, global>
      %v3 = gpu.ptr_cast (%v2) : !gpu.ptr<bool, global>
      %v4 = gpu.load (%v3) : bool
      %v5 = gpu.plane_reduce (%v4) [kind = and, width = 32] : bool
      %v6 = gpu.cast (%v5) : bool
      %v7 = gpu.constant [value = 0] : i32
      %v8 = gpu.offset (%out, %unit, %v7) : !gpu.ptr<u64, global>
      %v9 = gpu.ptr_cast (%v8) : !gpu.ptr<bool, global>
      gpu.store (%v6, %v9)
      %v10 = gpu.plane_scan (%v4) [kind = and, exclusive, width = 32] : bool
      %v11 = gpu.cast (%v10) : bool
      %v12 = gpu.constant [value = 1] : i32
      %v13 = gpu.offset (%out, %unit, %v12) : !gpu.ptr<u64, global>
      %v14 = gpu.ptr_cast (%v13) : !gpu.ptr<bool, global>
      gpu.store (%v11, %v14)
      %v15 = gpu.plane_scan (%v4) [kind = and, width = 32] : bool
      %v16 = gpu.cast (%v15) : bool
      %v17 = gpu.constant [value = 2] : i32
      %v18 = gpu.offset (%out, %unit, %v17) : !gpu.ptr<u64, global>
      %v19 = gpu.ptr_cast (%v18) : !gpu.ptr<bool, global>
      gpu.store (%v16, %v19)
      %v20 = gpu.plane_reduce (%v4) [kind = or, width = 32] : bool
      %v21 = gpu.cast (%v20) : bool
      %v22 = gpu.constant [value = 3] : i32
      %v23 = gpu.offset (%out, %unit, %v22) : !gpu.ptr<u64, global>
      %v24 = gpu.ptr_cast (%v23) : !gpu.ptr<bool, global>
      gpu.store (%v21, %v24)
      %v25 = gpu.plane_scan (%v4) [kind = or, exclusive, width = 32] : bool
      %v26 = gpu.cast (%v25) : bool
      %v27 = gpu.constant [value = 4] : i32
      %v28 = gpu.offset (%out, %unit, %v27) : !gpu.ptr<u64, global>
      %v29 = gpu.ptr_cast (%v28) : !gpu.ptr<bool, global>
      gpu.store (%v26, %v29)
      %v30 = gpu.plane_scan (%v4) [kind = or, width = 32] : bool
      %v31 = gpu.cast (%v30) : bool
      %v32 = gpu.constant [value = 5] : i32
      %v33 = gpu.offset (%out, %unit, %v32) : !gpu.ptr<u64, global>
      %v34 = gpu.ptr_cast (%v33) : !gpu.ptr<bool, global>
      gpu.store (%v31, %v34)
      %v35 = gpu.plane_reduce (%v4) [kind = xor, width = 32] : bool
      %v36 = gpu.cast (%v35) : bool
      %v37 = gpu.constant [value = 6] : i32
      %v38 = gpu.offset (%out, %unit, %v37) : !gpu.ptr<u64, global>
      %v39 = gpu.ptr_cast (%v38) : !gpu.ptr<bool, global>
      gpu.store (%v36, %v39)
      %v40 = gpu.plane_scan (%v4) [kind = xor, exclusive, width = 32] : bool
      %v41 = gpu.cast (%v40) : bool
      %v42 = gpu.constant [value = 7] : i32
      %v43 = gpu.offset (%out, %unit, %v42) : !gpu.ptr<u64, global>
      %v44 = gpu.ptr_cast (%v43) : !gpu.ptr<bool, global>
      gpu.store (%v41, %v44)
      %v45 = gpu.plane_scan (%v4) [kind = xor, width = 32] : bool
      %v46 = gpu.cast (%v45) : bool
      %v47 = gpu.constant [value = 8] : i32
      %v48 = gpu.offset (%out, %unit, %v47) : !gpu.ptr<u64, global>
      %v49 = gpu.ptr_cast (%v48) : !gpu.ptr<bool, global>
      gpu.store (%v46, %v49)
      gpu.return
    }
  }
  builtin.module @part16 {
    gpu.global @weights [space = constant, type = !gpu.array<f32, 3>, init = [1.5, -inf, 0x7FC00001]]
    gpu.func @declared [type = (i8) -> ()]
    gpu.func @"half.of" [type = (f32) -> (f32)] {
    ^entry(%v: f32):
      %half = gpu.constant [value = 0.5] : f32
      %r = gpu.mul (%v, %half) [no_fuse] : f32
      gpu.return (%r)
    }
    gpu.kernel @blocks [cube_dim = [64, 1, 1]] {
    ^start(%in: !gpu.ptr<!gpu.vec<f32, 4>, global> [restrict, readonly, align = 32], %c: bool):
      gpu.br [^load]
    ^use:
      %x = gpu.extract (%v) [index = 0] : f32
      %7 = gpu.neg (%x) : f32
      %8 = gpu.abs (%7) : f32
      gpu.cond_br (%c) [^done(%x), ^done(%7)]
    ^load:
      %v = gpu.load (%in) : !gpu.vec<f32, 4>
      gpu.br [^use]
    ^done(%y: f32):
      gpu.return
    }
    gpu.kernel @regions {
    ^entry(%c: bool):
      %x, %y = gpu.if (%c) : bool, bool {
        %x = gpu.not (%c) : bool
        gpu.yield (%x, %c)
      } {
        %x = gpu.xor (%c, %c) : bool
        gpu.yield (%c, %x)
      }
      gpu.if (%x) {
      }
      gpu.return
    }
    gpu.kernel @literals {
      %0 = gpu.constant [value = -1] : i8
      %1 = gpu.constant [value = 18446744073709551615] : u64
      %2 = gpu.constant [value = 0.1] : f16
      %3 = gpu.constant [value = 3.0] : bf16
      %4 = gpu.constant [value = -0.0] : f32
      %5 = gpu.constant [value = 1.0000001] : f32
      %6 = gpu.constant [value = 5e-324] : f64
      %7 = gpu.constant [value = nan] : f64
      %8 = gpu.constant [value = [true, false]] : !gpu.vec<bool, 2>
      gpu.return
    }
  }
  builtin.module @part17 {
    gpu.kernel @whole_planes [cube_dim = [16, 4, 1]] {
    ^entry(%x: f32, %out: !gpu.ptr<f32, global>):
      %sum = gpu.plane_reduce (%x) [kind = sum] : f32
      gpu.store (%sum, %out)
      gpu.return
    }
    gpu.kernel @any_cube {
    ^entry(%x: f32, %out: !gpu.ptr<f32, global>):
      %one = gpu.constant [value = 1] : u32
      %checked = gpu.plane_shuffle_down (%x, %one) : f32
      %promised = gpu.plane_shuffle_down (%checked, %one) [whole] : f32
      %back = gpu.plane_shuffle_up (%promised, %one) : f32
      gpu.store (%back, %out)
      gpu.return
    }
    gpu.kernel @newer_instructions {
    ^entry(%i: i32, %out: !gpu.ptr<f32, global>):
      %sum = gpu.plane_reduce (%i) [kind = sum] : i32
      %x = gpu.cast (%sum) : f32
      %max = gpu.plane_reduce (%x) [kind = max] : f32
      %leads = gpu.plane_elect : bool
      gpu.if (%leads) {
        gpu.store (%max, %out)
      }
      gpu.return
    }
  }
  builtin.module @part18 {
    gpu.kernel @halves {
    ^entry(%x: !gpu.vec<f32, 2>, %out: !gpu.ptr<f16, global>):
      %pair = gpu.cast (%x) : !gpu.vec<f16, 2>
      %square = gpu.mul (%pair, %pair) : !gpu.vec<f16, 2>
      %greater = gpu.max (%square, %pair) : !gpu.vec<f16, 2>
      %sum = gpu.vector_reduce (%greater) [kind = sum] : f16
      gpu.store (%sum, %out)
      gpu.return
    }
    gpu.kernel @bfloats {
    ^entry(%x: !gpu.vec<bf16, 2>, %y: !gpu.vec<bf16, 2>, %out: !gpu.ptr<!gpu.vec<bf16, 2>, global>):
      %sum = gpu.add (%x, %y) : !gpu.vec<bf16, 2>
      gpu.store (%sum, %out)
      gpu.return
    }
    gpu.kernel @bytes {
    ^entry(%x: u32, %y: u32, %sum: i32, %out: !gpu.ptr<i32, global>):
      %unsigned = gpu.bitcast (%x) : !gpu.vec<u8, 4>
      %signed = gpu.bitcast (%y) : !gpu.vec<i8, 4>
      %next = gpu.dot (%unsigned, %signed, %sum) : i32
      gpu.store (%next, %out)
      gpu.return
    }
  }
  builtin.module @part19 {
    gpu.func @linked [type = (u8) -> (f32)]
    gpu.kernel @"my.kernel" [max_units = 256, min_cubes = 2] {
    ^entry(%flag: u8, %pair: !gpu.vec<f32, 2>, %in: !gpu.ptr<!gpu.vec<f16, 8>, global> [restrict, readonly], %out: !gpu.ptr<f32, global> [align = 64]):
      %three = gpu.constant [value = 3] : i32
      %halves = gpu.load (%in, %three) : !gpu.vec<f16, 8>
      %half = gpu.extract (%halves) [index = 5] : f16
      %x = gpu.cast (%half) : f32
      %y = gpu.extract (%pair) [index = 1] : f32
      %z = gpu.call (%flag) [callee = @linked] : f32
      %product = gpu.mul (%x, %y) : f32
      %sum = gpu.add (%product, %z) : f32
      gpu.store (%sum, %out)
      gpu.return
    }
    gpu.kernel @exact [cube_dim = [8, 4, 2]] {
    ^entry(%v: !gpu.vec<f64, 2>):
      %one = gpu.constant [value = 1] : i32
      %tile = gpu.alloc [space = shared, type = !gpu.array<!gpu.vec<f64, 2>, 3>] : !gpu.ptr<!gpu.vec<f64, 2>, shared>
      gpu.store (%v, %tile, %one)
      gpu.return
    }
  }
  builtin.module @part20 {
    gpu.kernel @k {
    ^entry(%rows: i32, %even: !gpu.tensor_map<i32, 2>, %odd: !gpu.tensor_map<i32, 2>):
      %zero = gpu.constant [value = 0] : i32
      %one = gpu.constant [value = 1] : i32
      %two = gpu.constant [value = 2] : i32
      %three = gpu.constant [value = 3] : i32
      %t = gpu.builtin [which = unit_pos] : i32
      %first = gpu.eq (%t, %zero) : bool
      %buffers = gpu.alloc [space = shared, type = !gpu.array<i32, 2, 32>] : !gpu.ptr<!gpu.array<i32, 32>, shared>
      %columns = gpu.builtin [which = cube_dim] : i32
      %own = gpu.add (%t, %one) : i32
      gpu.for (%zero, %rows, %one) {
      ^body(%row: i32):
        %stage = gpu.and (%row, %one) : i32
        %value = gpu.fma (%row, %columns, %own) : i32
        gpu.store (%value, %buffers, %stage, %t)
        gpu.sync [scope = cube]
        gpu.if (%first) {
          %buffer = gpu.offset (%buffers, %stage) : !gpu.ptr<!gpu.array<i32, 32>, shared>
          %is_even = gpu.eq (%stage, %zero) : bool
          %map = gpu.select (%is_even, %even, %odd) : !gpu.tensor_map<i32, 2>
          gpu.call (%buffer, %map, %row) [callee = @store]
          gpu.tma_wait_group [pending = 1, read]
        }
        gpu.sync [scope = cube]
      }
      gpu.tma_wait_group [pending = 0]
      gpu.return
    }
    gpu.func @store [type = (!gpu.ptr<!gpu.array<i32, 32>, shared>, !gpu.tensor_map<i32, 2>, i32) -> (), no_inline] {
    ^entry(%buffer: !gpu.ptr<!gpu.array<i32, 32>, shared>, %map: !gpu.tensor_map<i32, 2>, %row: i32):
      %zero = gpu.constant [value = 0] : i32
      gpu.tma_store (%buffer, %map, %row, %zero)
      gpu.tma_commit_group
      gpu.return
    }
  }
  builtin.module @part21 {
    gpu.kernel @scopes {
      gpu.sync [scope = unit]
      gpu.sync [scope = plane]
      gpu.sync [scope = cube]
      gpu.sync [scope = device]
      gpu.return
    }
  }
  builtin.module @part22 {
    gpu.kernel @fast {
    ^entry(%x: f32, %out: !gpu.ptr<f32, global>):
      %sin = gpu.sin (%x) [approx] : f32
      %exp = gpu.exp (%x) [approx] : f32
      %ratio = gpu.div (%sin, %exp) [approx] : f32
      gpu.store (%ratio, %out)
      gpu.return
    }
  }
  builtin.module @part23 {
    gpu.kernel @k {
    ^entry(%lower: i32, %upper: i32, %step: i32, %c: bool, %out: !gpu.ptr<i32, global>):
      gpu.for (%lower, %upper, %step) [unroll = none] {
      ^body(%i: i32):
        gpu.if (%c) {
          gpu.store (%i, %out)
        }
      }
      gpu.return
    }
  }
  builtin.module @part24 {
    gpu.kernel @k {
    ^entry(%in: !gpu.ptr<!gpu.array<u64, 1>, global>, %out: !gpu.ptr<!gpu.array<u64, 12>, global>, %scratch: !gpu.ptr<u64, global>):
      %unit = gpu.builtin [which = unit_pos] : u32
      %v1 = gpu.constant [value = 0] : i32
      %v2 = gpu.offset (%in, %unit, %v1) : !gpu.ptr<u64, global>
      %v3 = gpu.ptr_cast (%v2) : !gpu.ptr<f16, global>
      %v4 = gpu.load (%v3) : f16
      %v5 = gpu.plane_reduce (%v4) [kind = sum, width = 32] : f16
      %v6 = gpu.cast (%v5) : f16
      %v7 = gpu.constant [value = 0] : i32
      %v8 = gpu.offset (%out, %unit, %v7) : !gpu.ptr<u64, global>
      %v9 = gpu.ptr_cast (%v8) : !gpu.ptr<f16, global>
      gpu.store (%v6, %v9)
      %v10 = gpu.plane_scan (%v4) [kind = sum, exclusive, width = 32] : f16
      %v11 = gpu.cast (%v10) : f16
      %v12 = gpu.constant [value = 1] : i32
      %v13 = gpu.offset (%out, %unit, %v12) : !gpu.ptr<u64, global>
      %v14 = gpu.ptr_cast (%v13) : !gpu.ptr<f16, global>
      gpu.store (%v11, %v14)
      %v15 = gpu.plane_scan (%v4) [kind = sum, width = 32] : f16
      %v16 = gpu.cast (%v15) : f16
      %v17 = gpu.constant [value = 2] : i32
      %v18 = gpu.offset (%out, %unit, %v17) : !gpu.ptr<u64, global>
      %v19 = gpu.ptr_cast (%v18) : !gpu.ptr<f16, global>
      gpu.store (%v16, %v19)
      %v20 = gpu.plane_reduce (%v4) [kind = product, width = 32] : f16
      %v21 = gpu.cast (%v20) : f16
      %v22 = gpu.constant [value = 3] : i32
      %v23 = gpu.offset (%out, %unit, %v22) : !gpu.ptr<u64, global>
      %v24 = gpu.ptr_cast (%v23) : !gpu.ptr<f16, global>
      gpu.store (%v21, %v24)
      %v25 = gpu.plane_scan (%v4) [kind = product, exclusive, width = 32] : f16
      %v26 = gpu.cast (%v25) : f16
      %v27 = gpu.constant [value = 4] : i32
      %v28 = gpu.offset (%out, %unit, %v27) : !gpu.ptr<u64, global>
      %v29 = gpu.ptr_cast (%v28) : !gpu.ptr<f16, global>
      gpu.store (%v26, %v29)
      %v30 = gpu.plane_scan (%v4) [kind = product, width = 32] : f16
      %v31 = gpu.cast (%v30) : f16
      %v32 = gpu.constant [value = 5] : i32
      %v33 = gpu.offset (%out, %unit, %v32) : !gpu.ptr<u64, global>
      %v34 = gpu.ptr_cast (%v33) : !gpu.ptr<f16, global>
      gpu.store (%v31, %v34)
      %v35 = gpu.plane_reduce (%v4) [kind = min, width = 32] : f16
      %v36 = gpu.cast (%v35) : f16
      %v37 = gpu.constant [value = 6] : i32
      %v38 = gpu.offset (%out, %unit, %v37) : !gpu.ptr<u64, global>
      %v39 = gpu.ptr_cast (%v38) : !gpu.ptr<f16, global>
      gpu.store (%v36, %v39)
      %v40 = gpu.plane_scan (%v4) [kind = min, exclusive, width = 32] : f16
      %v41 = gpu.cast (%v40) : f16
      %v42 = gpu.constant [value = 7] : i32
      %v43 = gpu.offset (%out, %unit, %v42) : !gpu.ptr<u64, global>
      %v44 = gpu.ptr_cast (%v43) : !gpu.ptr<f16, global>
      gpu.store (%v41, %v44)
      %v45 = gpu.plane_scan (%v4) [kind = min, width = 32] : f16
      %v46 = gpu.cast (%v45) : f16
      %v47 = gpu.constant [value = 8] : i32
      %v48 = gpu.offset (%out, %unit, %v47) : !gpu.ptr<u64, global>
      %v49 = gpu.ptr_cast (%v48) : !gpu.ptr<f16, global>
      gpu.store (%v46, %v49)
      %v50 = gpu.plane_reduce (%v4) [kind = max, width = 32] : f16
      %v51 = gpu.cast (%v50) : f16
      %v52 = gpu.constant [value = 9] : i32
      %v53 = gpu.offset (%out, %unit, %v52) : !gpu.ptr<u64, global>
      %v54 = gpu.ptr_cast (%v53) : !gpu.ptr<f16, global>
      gpu.store (%v51, %v54)
      %v55 = gpu.plane_scan (%v4) [kind = max, exclusive, width = 32] : f16
      %v56 = gpu.cast (%v55) : f16
      %v57 = gpu.constant [value = 10] : i32
      %v58 = gpu.offset (%out, %unit, %v57) : !gpu.ptr<u64, global>
      %v59 = gpu.ptr_cast (%v58) : !gpu.ptr<f16, global>
      gpu.store (%v56, %v59)
      %v60 = gpu.plane_scan (%v4) [kind = max, width = 32] : f16
      %v61 = gpu.cast (%v60) : f16
      %v62 = gpu.constant [value = 11] : i32
      %v63 = gpu.offset (%out, %unit, %v62) : !gpu.ptr<u64, global>
      %v64 = gpu.ptr_cast (%v63) : !gpu.ptr<f16, global>
      gpu.store (%v61, %v64)
      gpu.return
    }
  }
  builtin.module @part25 {
    gpu.func @touch [type = () -> ()]
    gpu.kernel @straight {
    ^entry(%map: !gpu.tensor_map<f32, 1>, %i: i32, %g: !gpu.ptr<f32, global>, %any: !gpu.ptr<f32, generic>):
      %bar = gpu.alloc [space = shared, type = !gpu.barrier<cube>] : !gpu.ptr<!gpu.barrier<cube>, shared>
      %tile = gpu.dynamic_shared : !gpu.ptr<f32, shared>
      gpu.tma_load (%bar, %map, %tile, %i)
      %0 = gpu.barrier_arrive_tx (%bar, %i, %i) : !gpu.token<cube>
      %x = gpu.load (%g) : f32
      gpu.tma_load (%bar, %map, %tile, %i)
      gpu.store (%x, %any)
      gpu.tma_store (%tile, %map, %i)
      gpu.barrier_wait_parity (%bar, %i)
      gpu.tma_load (%bar, %map, %tile, %i)
      gpu.call [callee = @touch]
      gpu.proxy_fence [space = global]
      gpu.mem_copy_async_tx (%bar, %g, %tile, %i)
      %1 = gpu.load (%tile) : f32
      gpu.tma_load (%bar, %map, %tile, %i) [fenced]
      gpu.tma_load (%bar, %map, %tile, %i)
      gpu.return
    }
    gpu.kernel @structured {
    ^entry(%map: !gpu.tensor_map<f32, 1>, %i: i32, %x: f32, %c: bool):
      %tile = gpu.dynamic_shared : !gpu.ptr<f32, shared>
      gpu.store (%x, %tile)
      gpu.proxy_fence
      gpu.sync [scope = cube]
      gpu.if (%c) {
        gpu.tma_store (%tile, %map, %i)
      }
      gpu.if (%c) {
        gpu.store (%x, %tile)
      }
      gpu.tma_store (%tile, %map, %i)
      gpu.store (%x, %tile)
      gpu.if (%c) {
        gpu.proxy_fence
      }
      gpu.tma_store (%tile, %map, %i)
      gpu.for (%i, %i, %i) {
      ^body(%turn: i32):
        gpu.tma_store (%tile, %map, %i)
        gpu.store (%x, %tile)
      }
      gpu.return
    }
    gpu.kernel @branches {
    ^entry(%map: !gpu.tensor_map<f32, 1>, %i: i32, %x: f32):
      %tile = gpu.dynamic_shared : !gpu.ptr<f32, shared>
      gpu.proxy_fence
      gpu.br [^again]
    ^again:
      gpu.tma_store (%tile, %map, %i)
      gpu.store (%x, %tile)
      gpu.br [^again]
    }
  }
}
