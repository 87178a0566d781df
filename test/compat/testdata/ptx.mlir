builtin.module {
  builtin.module @part1 [ptx.target = #ptx.target<sm_100a>, ptx.version = #ptx.version<9.0>] {
    ptx.var @heap [space = .global, type = .b8, dims = [1024], align = 128]
    ptx.var @tile [space = .shared, type = .b8, dims = [1024], align = 128]
    ptx.var @picture [space = .global, type = .texref]
    ptx.var @canvas [space = .global, type = .surfref]
    ptx.func @idle {
      ptx.ret
    }
    ptx.func @twice {
      ptx.output @sum [space = .reg, type = .b32]
      ptx.param @x [space = .reg, type = .b32]
      ptx.add [type = .u32, layout = "sum, x, x", volatile]
      ptx.ret
    }
    ptx.entry @trial [linkage = .visible] {
      ptx.param @input [space = .param, type = .b8, dims = [32], align = 16]
      %r1 = ptx.undef : !ptx.b32
      %r2 = ptx.undef : !ptx.b32
      %carry = ptx.undef : !ptx.carry
      %rd2 = ptx.undef : !ptx.b64
      %r3 = ptx.undef : !ptx.b32
      %f1 = ptx.undef : f32
      %f2 = ptx.undef : f32
      %rd1 = ptx.undef : !ptx.b64
      %b1 = ptx.undef : !ptx.b8
      %r4 = ptx.undef : !ptx.b32
      %r5 = ptx.undef : !ptx.b32
      %r6 = ptx.undef : !ptx.b32
      %r7 = ptx.undef : !ptx.b32
      %r8 = ptx.undef : !ptx.b32
      %r9 = ptx.undef : !ptx.b32
      %r10 = ptx.undef : !ptx.b32
      %r11 = ptx.undef : !ptx.b32
      %h1 = ptx.undef : !ptx.b16
      %rd3 = ptx.undef : !ptx.b64
      %p2 = ptx.undef : bool
      %p3 = ptx.undef : bool
      %h2 = ptx.undef : !ptx.b16
      %q1 = ptx.undef : !ptx.b128
      %rd5 = ptx.undef : !ptx.b64
      %f6 = ptx.undef : f32
      %f7 = ptx.undef : f32
      %f8 = ptx.undef : f32
      %f9 = ptx.undef : f32
      %f10 = ptx.undef : f32
      %rd4 = ptx.undef : !ptx.b64
      %f5 = ptx.undef : f32
      ptx.var @slot [space = .param, type = .b8, dims = [32], align = 16]
      ptx.call_targets @callees [callees = [@twice]]
      %rd0 = ptx.abs [type = .s64, layout = "%0, 1"] : !ptx.b64
      %r0 = ptx.activemask [type = .b32] : !ptx.b32
      %r0_1 = ptx.add (%r1, %r2) [type = .u32] : !ptx.b32
      %r0_2 = ptx.addc (%r1, %carry) [type = .u32, layout = "%0, %1, 1"] : !ptx.b32
      %r0_3 = ptx.alloca [type = .u32, layout = "%0, 1"] : !ptx.b32
      %r0_4 = ptx.and (%r1) [type = .b32, layout = "%0, %1, 1"] : !ptx.b32
      ptx.applypriority (%rd0) [mods = .global.L2::evict_normal, layout = "[%0], 128"]
      %rd0_1 = ptx.atom (%rd2) [mods = .shared.release.gpu.or, type = .b64, layout = "%0, [tile+128], %1"] : !ptx.b64
      ptx.bar (%r0_4) [mods = .cta.sync]
      ptx.barrier (%r0_4) [mods = .cta.sync.aligned]
      %r0_5 = ptx.bfe (%r1) [type = .s32, layout = "%0, 1, 1, %1"] : !ptx.b32
      %r0_6 = ptx.bfi (%r1, %r2, %r3) [type = .b32, layout = "%0, 1, %1, %2, %3"] : !ptx.b32
      %r0_7 = ptx.bfind [type = .s64, layout = "%0, 1"] : !ptx.b32
      %r0_8 = ptx.bmsk [mods = .clamp, type = .b32, layout = "%0, 1, 1"] : !ptx.b32
      %r0_9 = ptx.brev [type = .b32, layout = "%0, 1"] : !ptx.b32
      ptx.brkpt
      %r0_10 = ptx.call (%rd0_1, %r1) [mods = .uni, layout = "(%0), %1, (%2), callees"] : !ptx.b32
      ptx.clusterlaunchcontrol [mods = .try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.multicast::cluster::all, type = .b128, layout = "[tile+128], [tile+128]"]
      %r0_11 = ptx.clz (%r1) [type = .b32] : !ptx.b32
      %h0 = ptx.cnot [type = .b16, layout = "%0, 1"] : !ptx.b16
      %f0 = ptx.copysign (%f1, %f2) [type = .f32] : f32
      %f0_1 = ptx.cos [mods = .approx.ftz, type = .f32, layout = "%0, 0d3FE0000000000000"] : f32
      ptx.cp (%rd1, %rd2) [mods = .async.ca.shared::cta.global.L2::cache_hint.L2::256B, layout = "[tile], [%0], 8, %1"]
      %rd0_2 = ptx.createpolicy (%rd1, %r2, %r3) [mods = .range.L2::evict_first.L2::evict_unchanged, type = .b64, layout = "%0, [%1], %2, %3"] : !ptx.b64
      %h0_1 = ptx.cvt (%b1) [type = .s16.u8] : !ptx.b16
      %rd0_3 = ptx.cvta [mods = .param, type = .u64, layout = "%0, 1"] : !ptx.b64
      ptx.discard (%rd0_3) [mods = .L2, layout = "[%0], 128"]
      %r0_12 = ptx.div (%r1, %r2) [type = .s32] : !ptx.b32
      %r0_13 = ptx.dp2a (%r1, %r2, %r3) [mods = .hi, type = .u32.s32] : !ptx.b32
      %r0_14 = ptx.dp4a (%r1, %r2, %r3) [type = .s32.s32] : !ptx.b32
      %r0_15, %p1 = ptx.elect (%r2) [mods = .sync, layout = "%0|%1, %2"] : !ptx.b32, bool
      %f0_2 = ptx.ex2 (%f1) [mods = .approx.ftz, type = .f32] : f32
      ptx.fence [mods = .acquire.gpu]
      %f0_3 = ptx.fma (%f1, %f2) [mods = .rm.ftz.sat, type = .f32, layout = "%0, 0f3F000000, %1, %2"] : f32
      %r0_16 = ptx.fns (%r1, %r2, %r3) [type = .b32] : !ptx.b32
      %r0_17 = ptx.getctarank (%r1) [mods = .shared::cluster, type = .u32] : !ptx.b32
      ptx.griddepcontrol [mods = .wait]
      %p0 = ptx.isspacep [mods = .param, layout = "%0, 1"] : bool
      %p0_1 = ptx.istypep (%rd1) [type = .surfref] : bool
      %q0 = ptx.ld [mods = .weak.ca.param::entry, type = .b128, layout = "%0, [input]"] : !ptx.b128
      %r0_18, %r1_1, %r2_1, %r3_1 = ptx.ldmatrix (%r4) [mods = .sync.aligned.m8n8.x4.shared, type = .b16, layout = "{%0, %1, %2, %3}, [%4]"] : !ptx.b32, !ptx.b32, !ptx.b32, !ptx.b32
      %q0_1 = ptx.ldu (%rd1) [type = .b128, layout = "%0, [%1]"] : !ptx.b128
      %f0_4 = ptx.lg2 (%f1) [mods = .approx.ftz, type = .f32] : f32
      %r0_19 = ptx.lop3 (%r1_1, %r2_1, %r3_1) [type = .b32, layout = "%0, %1, %2, %3, 1"] : !ptx.b32
      %r0_20 = ptx.mad [mods = .lo, type = .u32, layout = "%0, 1, 1, 1"] : !ptx.b32
      %r0_21 = ptx.mad24 (%r1_1, %r2_1) [mods = .hi, type = .u32, layout = "%0, 1, %1, %2"] : !ptx.b32
      %r0_22, %carry_1 = ptx.madc (%r1_1, %r2_1, %r3_1, %carry) [mods = .lo.cc, type = .u32] : !ptx.b32, !ptx.carry
      %rd0_4 = ptx.mapa (%rd1, %r2_1) [type = .u64] : !ptx.b64
      %r0_23 = ptx.match (%rd1, %r2_1) [mods = .any.sync, type = .b64] : !ptx.b32
      %r0_24 = ptx.max (%r1_1, %r2_1) [type = .u32] : !ptx.b32
      ptx.mbarrier (%rd0_4) [mods = .init, type = .b64, layout = "[%0], 1"]
      ptx.membar [mods = .sys]
      %r0_25 = ptx.min (%r1_1, %r2_1) [type = .u32] : !ptx.b32
      %r0_26, %r1_2, %r2_2, %r3_2 = ptx.mma (%r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11) [mods = .sync.aligned.m8n8k4.col.col, type = .f16.f16.f16.f16, layout = "{%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}"] : !ptx.b32, !ptx.b32, !ptx.b32, !ptx.b32
      %p0_2 = ptx.mov (%p1) [type = .pred] : bool
      %r0_27 = ptx.movmatrix (%r1_2) [mods = .sync.aligned.m8n8.trans, type = .b16] : !ptx.b32
      %h0_2 = ptx.mul (%h1) [mods = .lo, type = .s16, layout = "%0, 1, %1"] : !ptx.b16
      %r0_28 = ptx.mul24 (%r1_2, %r2_2) [mods = .lo, type = .u32] : !ptx.b32
      %rd0_5 = ptx.multimem (%rd1) [mods = .ld_reduce.weak.global.add, type = .u64, layout = "%0, [%1]"] : !ptx.b64
      ptx.nanosleep (%r0_28) [type = .u32]
      %rd0_6 = ptx.neg [type = .s64, layout = "%0, 1"] : !ptx.b64
      %rd0_7 = ptx.not (%rd1) [type = .b64] : !ptx.b64
      %r0_29 = ptx.or (%r1_2, %r2_2) [type = .b32] : !ptx.b32
      ptx.pmevent [layout = "1"]
      %r0_30 = ptx.popc [type = .b32, layout = "%0, 1"] : !ptx.b32
      ptx.prefetch (%rd0_7) [mods = .L1, layout = "[%0]"]
      ptx.prefetchu (%rd0_7) [mods = .L1, layout = "[%0]"]
      %r0_31 = ptx.prmt (%r1_2, %r2_2, %r3_2) [mods = .f4e, type = .b32] : !ptx.b32
      %f0_5 = ptx.rcp (%f1) [mods = .rn, type = .f32] : f32
      ptx.red (%rd1) [mods = .release.shared::cluster.and, type = .b64, layout = "[tile], %0"]
      %r0_32 = ptx.redux (%r1_2, %r2_2) [mods = .sync.min, type = .u32] : !ptx.b32
      %rd0_8 = ptx.rem (%rd1, %rd2) [type = .u64] : !ptx.b64
      %f0_6 = ptx.rsqrt [mods = .approx, type = .f32, layout = "%0, 0f3F000000"] : f32
      %rd0_9 = ptx.sad (%rd1, %rd2, %rd3) [type = .s64] : !ptx.b64
      %r0_33 = ptx.selp (%r1_2, %p2) [type = .s32, layout = "%0, %1, 1, %2"] : !ptx.b32
      %r0_34 = ptx.set (%h1, %p2) [mods = .and.eq, type = .s32.b16, layout = "%0, %1, 1, %2"] : !ptx.b32
      ptx.setmaxnreg [mods = .inc.sync.aligned, type = .u32, layout = "24"]
      %p0_3 = ptx.setp (%rd1, %rd2, %p3) [mods = .and.eq, type = .b64] : bool
      %r0_35 = ptx.shf (%r1_2, %r2_2) [mods = .r.clamp, type = .b32, layout = "%0, 1, %1, %2"] : !ptx.b32
      %r0_36 = ptx.shfl (%r1_2, %r2_2) [mods = .sync.idx, type = .b32, layout = "%0, 1, %1, %2, 1"] : !ptx.b32
      %h0_3 = ptx.shl (%h1, %r2_2) [type = .b16] : !ptx.b16
      %r0_37 = ptx.shr (%r1_2, %r2_2) [type = .s32] : !ptx.b32
      %f0_7 = ptx.sin [mods = .approx.ftz, type = .f32, layout = "%0, 0f3F000000"] : f32
      %h0_4 = ptx.slct (%h1, %h2, %r3_2) [type = .u16.s32] : !ptx.b16
      %f0_8 = ptx.sqrt (%f1) [mods = .approx, type = .f32] : f32
      ptx.st (%q1) [mods = .wb.shared::cta, type = .b128, layout = "[tile+128], %0"]
      ptx.stackrestore (%rd0_9) [type = .u64]
      %r0_38 = ptx.stacksave [type = .u32] : !ptx.b32
      ptx.stmatrix (%rd0_9, %r1_2) [mods = .sync.aligned.m8n8.x1, type = .b16, layout = "[%0], {%1}"]
      %r0_39 = ptx.sub (%r1_2, %r2_2) [type = .s32] : !ptx.b32
      %rd0_10, %carry_2 = ptx.subc (%rd1, %rd2, %carry_1) [mods = .cc, type = .u64] : !ptx.b64, !ptx.carry
      %b0, %b1_1 = ptx.suld (%r3_2, %r4, %r5, %r6) [mods = .b.3d.cg.clamp.v2, type = .b8, layout = "{%0, %1}, [canvas, {%2, %3, %4, %5}]"] : !ptx.b8, !ptx.b8
      %r0_40 = ptx.suq (%rd1) [mods = .channel_order, type = .b32, layout = "%0, [%1]"] : !ptx.b32
      ptx.sured (%r1_2, %r2_2, %rd3) [mods = .b.2d.add.clamp, type = .u64, layout = "[canvas, {%0, %1}], %2"]
      ptx.sust (%rd0_10, %r1_2, %r2_2, %r3_2, %r4, %r5) [mods = .b.1d.wt.trap.v4, type = .b32, layout = "[%0, {%1}], {%2, %3, %4, %5}"]
      %r0_41 = ptx.szext (%r1_2, %r2_2) [mods = .wrap, type = .s32] : !ptx.b32
      %f0_9 = ptx.tanh (%f1) [mods = .approx, type = .f32] : f32
      ptx.tcgen05 (%r0_41, %r1_2) [mods = .alloc.cta_group::1.sync.aligned.shared::cta, type = .b32, layout = "[%0], %1"]
      ptx.tensormap (%rd0_10) [mods = .replace.tile.global.b1024.global_address, type = .b64, layout = "[%0], 1"]
      %p0_4 = ptx.testp (%f1) [mods = .notanumber, type = .f32] : bool
      %r0_42, %r1_3, %r2_3, %r3_3, %p4 = ptx.tex (%rd5, %f6, %f7, %f8, %f9, %f10) [mods = .base.cube.v4, type = .s32.f32, layout = "{%0, %1, %2, %3}|%4, [%5, {%6, %7, %8, %9}], %10"] : !ptx.b32, !ptx.b32, !ptx.b32, !ptx.b32, bool
      %r0_43, %r1_4, %r2_4, %r3_4 = ptx.tld4 (%rd4, %f5, %f6, %r7, %r8) [mods = .g.2d.v4, type = .s32.f32, layout = "{%0, %1, %2, %3}, [%4, {%5, %6}], {%7, %8}, 0d3FE0000000000000"] : !ptx.b32, !ptx.b32, !ptx.b32, !ptx.b32
      %r0_44 = ptx.txq [mods = .array_size, type = .b32, layout = "%0, [picture]"] : !ptx.b32
      %r0_45 = ptx.vabsdiff (%r1_4) [type = .u32.u32.s32, layout = "%0, 1, 1, %1"] : !ptx.b32
      %r0_46 = ptx.vabsdiff2 (%r1_4, %r2_4, %r3_4) [mods = .add, type = .u32.s32.s32, layout = "%0, %1, %2.h10, %3"] : !ptx.b32
      %r0_47 = ptx.vabsdiff4 (%r1_4, %r2_4, %r3_4) [type = .u32.u32.s32, layout = "%0.b0, %1.b3210, %2, %3"] : !ptx.b32
      %r0_48 = ptx.vadd (%r1_4, %r2_4, %r3_4) [type = .s32.s32.u32, layout = "%0.b3, %1, %2.b0, %3"] : !ptx.b32
      %r0_49 = ptx.vadd2 (%r1_4, %r2_4, %r3_4) [type = .u32.u32.s32, layout = "%0, %1.h32, %2, %3"] : !ptx.b32
      %r0_50 = ptx.vadd4 (%r1_4, %r2_4, %r3_4) [mods = .sat, type = .s32.u32.u32, layout = "%0, %1.b3210, %2.b7654, %3"] : !ptx.b32
      %r0_51 = ptx.vavrg2 (%r1_4, %r2_4, %r3_4) [mods = .add, type = .u32.s32.u32] : !ptx.b32
      %r0_52 = ptx.vavrg4 (%r1_4, %r2_4, %r3_4) [mods = .sat, type = .u32.s32.u32, layout = "%0.b3210, %1.b7654, %2, %3"] : !ptx.b32
      %r0_53 = ptx.vmad (%r1_4) [type = .u32.u32.s32, layout = "%0, 1, 1, %1"] : !ptx.b32
      %r0_54 = ptx.vmax (%r1_4, %r2_4, %r3_4) [mods = .sat, type = .u32.s32.s32, layout = "%0.b0, %1.b0, %2.h0, %3"] : !ptx.b32
      %r0_55 = ptx.vmax2 (%r1_4, %r2_4, %r3_4) [mods = .sat, type = .u32.u32.u32, layout = "%0.h1, %1.h03, %2.h32, %3"] : !ptx.b32
      %r0_56 = ptx.vmax4 (%r1_4, %r2_4, %r3_4) [mods = .sat, type = .u32.u32.s32, layout = "%0, %1, %2.b7654, %3"] : !ptx.b32
      %r0_57 = ptx.vmin (%r1_4, %r2_4, %r3_4) [type = .u32.u32.u32, layout = "%0.h1, %1, %2, %3"] : !ptx.b32
      %r0_58 = ptx.vmin2 (%r1_4, %r2_4, %r3_4) [type = .u32.s32.s32, layout = "%0, %1.h03, %2, %3"] : !ptx.b32
      %r0_59 = ptx.vmin4 (%r1_4, %r2_4, %r3_4) [mods = .add, type = .u32.s32.u32, layout = "%0.b0, %1, %2, %3"] : !ptx.b32
      %p0_5 = ptx.vote (%p1, %r2_4) [mods = .sync.any, type = .pred] : bool
      %r0_60 = ptx.vset (%r1_4) [mods = .eq, type = .u32.s32, layout = "%0, 1, %1.b0"] : !ptx.b32
      %r0_61 = ptx.vset2 (%r1_4, %r2_4, %r3_4) [mods = .lt, type = .s32.u32, layout = "%0, %1, %2.h10, %3"] : !ptx.b32
      %r0_62 = ptx.vset4 (%r1_4, %r2_4, %r3_4) [mods = .ge, type = .u32.u32, layout = "%0.b0, %1.b0707, %2, %3"] : !ptx.b32
      %r0_63 = ptx.vshl (%r1_4, %r2_4, %r3_4) [mods = .wrap, type = .u32.u32.u32, layout = "%0.h1, %1.b0, %2, %3"] : !ptx.b32
      %r0_64 = ptx.vshr (%r1_4, %r2_4) [mods = .sat.clamp, type = .u32.s32.u32, layout = "%0.b0, %1.h1, 1, %2"] : !ptx.b32
      %r0_65 = ptx.vsub (%r1_4, %r2_4, %r3_4) [mods = .sat, type = .s32.u32.s32, layout = "%0.h0, %1, %2, %3"] : !ptx.b32
      %r0_66 = ptx.vsub2 (%r1_4, %r2_4, %r3_4) [mods = .sat, type = .s32.s32.s32] : !ptx.b32
      %r0_67 = ptx.vsub4 (%r1_4, %r2_4, %r3_4) [mods = .sat, type = .u32.u32.u32, layout = "%0.b3210, %1.b7654, %2.b7654, %3"] : !ptx.b32
      %r0_68, %r1_5, %r2_5, %r3_5, %r4_1, %r5_1, %r6_1, %r7_1 = ptx.wmma [mods = .load.a.sync.aligned.col.shared.m16n16k16, type = .f16, layout = "{%0, %1, %2, %3, %4, %5, %6, %7}, [tile], 1"] : !ptx.b32, !ptx.b32, !ptx.b32, !ptx.b32, !ptx.b32, !ptx.b32, !ptx.b32, !ptx.b32
      %p0_6 = ptx.xor (%p1, %p2) [type = .pred] : bool
      ptx.bra [^done]
    ^done:
      ptx.ret
    }
  }
  builtin.module @part2 [ptx.target = #ptx.target<sm_90>, ptx.version = #ptx.version<8.0>] {
    ptx.var @quad [space = .global, type = .u32, vector = 4, unified = [1, 2]]
    ptx.declare @other [linkage = .extern, kernel] {
    }
    ptx.entry @k [linkage = .visible] {
      ptx.param @n [space = .param, type = .u32]
      %r = ptx.ld [mods = .param, type = .u32, layout = "%0, [n]"] : u32
      %p = ptx.setp (%r) [mods = .eq, type = .u32, layout = "%0, %1, 0"] : bool
      ptx.cond_bra (%p) [^B, ^bb_1] [uni]
    ^bb_1:
      ptx.brx (%r) [^A, ^B]
    ^A:
      ptx.trap
      ptx.unreachable
    ^B:
      ptx.exit
      ptx.unreachable
    }
  }
  builtin.module @part3 [ptx.options = ["texmode_independent"], ptx.target = #ptx.target<sm_90>, ptx.version = #ptx.version<8.3>] {
    ptx.declare @other_name [alias = @late] {
      ptx.output @r [space = .param, type = .b32]
      ptx.param @x [space = .param, type = .b32]
    }
    ptx.var @table [space = .global, type = .u64, dims = [2], init = "{late, late}"]
    ptx.var @_weights [space = .const, type = .f32, dims = [2, 2], init = "{{0d3FF0000000000000, 0d4000000000000000}, {0d4008000000000000, 0f7FC00001}}"]
    ptx.var @where [space = .global, type = .u64, init = "generic(_weights)+4"]
    ptx.var @counts0 [space = .global, type = .u32, managed]
    ptx.var @counts1 [space = .global, type = .u32, managed]
    ptx.var @sampler [space = .global, type = .samplerref, init = "{filter_mode = nearest}"]
    ptx.var @dynamic [linkage = .extern, space = .shared, type = .b8, dims = [0], align = 16]
    ptx.entry @k [linkage = .visible] {
      ptx.param @where_1 [space = .param, type = .u64, ptr_space = .global, ptr_align = 8]
      ptx.param @bytes [space = .param, type = .b8, dims = [32], align = 16]
      ptx.directive [word = .maxntid, values = [64]]
      ptx.directive [word = .minnctapersm, values = [2]]
      ptx.var @p [space = .param, type = .b32]
      ptx.var @q [space = .param, type = .b32]
      ptx.prototype @signature {
        ptx.output @__ [space = .param, type = .b32]
        ptx.param @___1 [space = .param, type = .b32]
      }
      ptx.var @p_1 [space = .param, type = .b32]
      ptx.var @q_1 [space = .param, type = .b32]
      ptx.call_targets @callees [callees = [@late]]
      ptx.var @table_1 [space = .local, type = .u32]
      %rd = ptx.ld [mods = .global, type = .u64, layout = "%0, [table]"] : !ptx.b64
      ptx.st [mods = .param, type = .b32, layout = "[p], 1"]
      ptx.call (%rd) [layout = "(q), %0, (p), signature"]
      %r = ptx.ld [mods = .param, type = .b32, layout = "%0, [q]"] : !ptx.b32
      ptx.st (%r) [mods = .param, type = .b32, layout = "[p_1], %0"]
      ptx.call (%rd) [layout = "(q_1), %0, (p_1), callees"]
      %r_1 = ptx.ld [mods = .param, type = .b32, layout = "%0, [q_1]"] : !ptx.b32
      ptx.st (%r_1) [mods = .local, type = .u32, layout = "[table_1], %0"]
      ptx.st (%r_1) [mods = .global, type = .u32, layout = "[counts1], %0"]
      %rd_1 = ptx.ld [mods = .param, type = .u64, layout = "%0, [where_1]"] : !ptx.b64
      %r_2 = ptx.ld [mods = .const, type = .b32, layout = "%0, [_weights+12]"] : !ptx.b32
      ptx.st (%rd_1, %r_2) [mods = .global, type = .b32, layout = "[%0], %1"]
      ptx.ret
    }
    ptx.func @late {
      ptx.output @r [space = .param, type = .b32]
      ptx.param @x [space = .param, type = .b32]
      %t = ptx.ld [mods = .param, type = .b32, layout = "%0, [x]"] : !ptx.b32
      ptx.st (%t) [mods = .param, type = .b32, layout = "[r], %0"]
      ptx.ret
    }
  }
  builtin.module @part4 [ptx.target = #ptx.target<sm_90a>, ptx.version = #ptx.version<8.0>] {
    ptx.entry @k [linkage = .visible] {
      ptx.param @d [space = .param, type = .u64]
      %f0 = ptx.undef : f32
      %f1 = ptx.undef : f32
      %f2 = ptx.undef : f32
      %f3 = ptx.undef : f32
      %d = ptx.ld [mods = .param, type = .u64, layout = "%0, [d]"] : u64
      ptx.wgmma [mods = .fence.sync.aligned]
      %f0_1, %f1_1, %f2_1, %f3_1 = ptx.wgmma (%d, %d, %f0, %f1, %f2, %f3) [mods = .mma_async.sync.aligned.m64n8k16, type = .f32.f16.f16, layout = "{%0, %1, %2, %3}, %4, %5, 1, 1, 1, 0, 0", tied] : f32, f32, f32, f32
      ptx.ret
    }
  }
  builtin.module @part5 [ptx.target = #ptx.target<sm_75>, ptx.version = #ptx.version<7.5>] {
    ptx.var @heap [space = .global, type = .b8, dims = [1024], align = 128]
    ptx.var @tile [space = .shared, type = .b8, dims = [1024], align = 128]
    ptx.var @picture [space = .global, type = .texref]
    ptx.var @canvas [space = .global, type = .surfref]
    ptx.func @idle {
      ptx.ret
    }
    ptx.func @twice {
      ptx.output @sum [space = .reg, type = .b32]
      ptx.param @x [space = .reg, type = .b32]
      ptx.add [type = .u32, layout = "sum, x, x", volatile]
      ptx.ret
    }
    ptx.entry @trial [linkage = .visible] {
      ptx.param @input [space = .param, type = .b8, dims = [32], align = 16]
      %p1 = ptx.undef : bool
      ptx.var @slot [space = .param, type = .b8, dims = [32], align = 16]
      ptx.membar [mods = .proxy.alias]
      ptx.membar (%p1) [mods = .proxy.alias, guard = false]
      ptx.bra [^done]
    ^done:
      ptx.ret
    }
  }
  builtin.module @part6 [ptx.address_size = 0, ptx.target = #ptx.target<sm_20>, ptx.version = #ptx.version<2.0>] {
    ptx.entry @k {
      ptx.param @p [space = .param, type = .u64]
      %a = ptx.ld [mods = .param, type = .u64, layout = "%0, [p]"] : !ptx.b64
      ptx.st (%a) [mods = .global, type = .u32, layout = "[%0], 1"]
      ptx.ret
    }
  }
  builtin.module @part7 [ptx.target = #ptx.target<sm_90>, ptx.version = #ptx.version<8.8>] {
    ptx.entry @k {
      ptx.param @p [space = .param, type = .u64]
      %a = ptx.ld [mods = .param, type = .u64, layout = "%0, [p]"] : !ptx.b64
      ptx.pragma [values = ["used_bytes_mask 0xf"]]
      %r0, %r1 = ptx.ld (%a) [mods = .global.v2, type = .u32, layout = "{%0, %1}, [%2]", volatile] : !ptx.b32, !ptx.b32
      %r2, %r3 = ptx.ld (%a) [mods = .global.v2, type = .u32, layout = "{%0, %1}, [%2]"] : !ptx.b32, !ptx.b32
      ptx.st (%a, %r2, %r3) [mods = .global.v2, type = .u32, layout = "[%0+8], {%1, %2}"]
      ptx.ret
    }
  }
  builtin.module @part8 [ptx.target = #ptx.target<sm_75>] {
    ptx.declare @linked [linkage = .extern] {
      ptx.output @result [space = .param, type = .b32]
      ptx.param @param [space = .param, type = .b32]
    }
    ptx.entry @my_kernel [linkage = .visible, comment = "@\"my.kernel\""] {
    ^entry:
      ptx.param @my_kernel_flag [space = .param, type = .u8]
      ptx.param @my_kernel_pair [space = .param, type = .b8, dims = [8], align = 8]
      ptx.param @my_kernel_in [space = .param, type = .u64, ptr_space = .global, ptr_align = 16]
      ptx.param @my_kernel_out [space = .param, type = .u64, ptr_space = .global, ptr_align = 64]
      ptx.directive [word = .maxntid, values = [256, 1, 1]]
      ptx.directive [word = .minnctapersm, values = [2]]
      %flag = ptx.ld [mods = .param, type = .u8, layout = "%0, [my_kernel_flag]"] : !ptx.b32
      %0, %y = ptx.ld [mods = .param.v2, type = .f32, layout = "{%0, %1}, [my_kernel_pair]"] : f32, f32
      %1 = ptx.ld [mods = .param, type = .u64, layout = "%0, [my_kernel_in]"] : !ptx.b64
      %in = ptx.cvta (%1) [mods = .to.global, type = .u64] : !ptx.b64
      %2 = ptx.ld [mods = .param, type = .u64, layout = "%0, [my_kernel_out]"] : !ptx.b64
      %out = ptx.cvta (%2) [mods = .to.global, type = .u64] : !ptx.b64
      %3, %4, %5, %6 = ptx.ld (%in) [mods = .global.nc.v4, type = .u32, layout = "{%0, %1, %2, %3}, [%4+48]"] : !ptx.b32, !ptx.b32, !ptx.b32, !ptx.b32
      %7, %half = ptx.mov (%5) [type = .b32, layout = "{%0, %1}, %2"] : !ptx.b16, !ptx.b16
      %x = ptx.cvt (%half) [type = .f32.f16] : f32
      ptx.var @arg [space = .param, type = .b32]
      ptx.st (%flag) [mods = .param, type = .s32, layout = "[arg], %0"]
      ptx.var @result [space = .param, type = .b32]
      ptx.call [layout = "(result), linked, (arg)"]
      %z = ptx.ld [mods = .param, type = .f32, layout = "%0, [result]"] : f32
      %product = ptx.mul (%x, %y) [type = .f32] : f32
      %sum = ptx.add (%product, %z) [type = .f32] : f32
      ptx.st (%out, %sum) [mods = .global, type = .f32, layout = "[%0], %1"]
      ptx.ret
    }
    ptx.entry @exact [linkage = .visible] {
    ^entry:
      ptx.param @exact_v [space = .param, type = .b8, dims = [16], align = 16]
      ptx.directive [word = .reqntid, values = [8, 4, 2]]
      %0, %1 = ptx.ld [mods = .param.v2, type = .f64, layout = "{%0, %1}, [exact_v]"] : f64, f64
      ptx.var @tile [space = .shared, type = .f64, dims = [6], align = 16]
      ptx.st (%0, %1) [mods = .shared.v2, type = .f64, layout = "[tile+16], {%0, %1}"]
      ptx.ret
    }
  }
}
