// RUN: gpu-opt %s --split-input-file --verify-diagnostics --emit=ptx -O0

gpu.global @g [space = global, type = u32]
gpu.kernel @k {
^entry(%x: u32, %f: f32, %c: bool, %p: !gpu.ptr<u32, global>, %d: u64):
  ptx.add (%x, %f) [type = .u32] : u32 // expected-error {{but %f is a .f32 register}}
  ptx.div (%f, %f) [type = .f32] : f32 // expected-error {{rounding}}
  ptx.ld (%p) [type = .u32, layout = "%0, [%1]"] : u32 // expected-error {{takes and gives scalars and untyped bits}}
  ptx.ld [type = .u32, layout = "%0, [g]"] : u32 // expected-error {{cannot name @g, which is a gpu.global}}
  ptx.ld [type = .u32, layout = "%0, [missing]"] : u32 // expected-error {{names @missing, which is not defined}}
  ptx.add (%x) [type = .u32, layout = "%0, %1, %2"] : u32 // expected-error {{has %2 in its layout, but only 2 outputs and inputs}}
  ptx.add (%x, %x) [type = .u32, layout = "%0, %1, 1"] : u32 // expected-error {{has no %2 in its layout}}
  ptx.add (%x, %x, %x) [type = .u32] // expected-error {{writes %0, which is an input}}
  ptx.add (%x) [type = .u32, layout = "%0, [%1"] : u32 // expected-error {{has a bad layout}}
  ptx.add (%x, %x) [mods = .cc, type = .u32] : u32 // expected-error {{if, and only if, it writes the carry flag}}
  ptx.addc (%x, %x) [type = .u32] : u32 // expected-error {{if, and only if, it reads the carry flag}}
  ptx.not (%x, %x, %x) [type = .b32, guard = true] : u32 // expected-error {{must be a bool, not u32}}
  ptx.not (%x, %c, %f) [type = .b32, guard = true] : u32 // expected-error {{needs the old value of result 0 to be u32}}
  // expected-error @+1 {{in place, so it must be tied}}
  ptx.wgmma (%d, %d) [mods = .mma_async.sync.aligned.m64n8k16, type = .f16.f16.f16, layout = "{%0, %1}, %2, %3, 1, 1, 1, 0, 0"] : !ptx.b32, !ptx.b32
}
// -----
gpu.kernel @k {
^entry(%x: u32):
  %a, %first = ptx.add (%x, %x) [mods = .cc, type = .u32] : u32, !ptx.carry
  %b, %second = ptx.add (%a, %x) [mods = .cc, type = .u32] : u32, !ptx.carry // expected-error {{live at the same time as another}}
  ptx.addc (%a, %b, %first) [type = .u32] : u32
}
// -----
ptx.var @v [space = .shared, type = .u32, init = "1"] // expected-error {{initial}}
// -----
ptx.entry @"a.b" { ptx.ret } // expected-error {{which PTX does not allow}}
