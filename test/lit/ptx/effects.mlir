// RUN: gpu-opt %s --canonicalize --cse --dce | FileCheck %s

// CHECK-LABEL: @kept
// CHECK-COUNT-2: %clock
// CHECK-COUNT-2: .volatile
// CHECK-COUNT-2: .acquire
// CHECK-COUNT-2: ptx.shfl
// CHECK-COUNT-2: ptx.activemask
// CHECK-COUNT-2: ptx.atom
// CHECK-COUNT-2: ptx.bar
// CHECK-COUNT-2: ptx.cp
// CHECK-COUNT-2: ptx.popc
// CHECK-NEXT: gpu.return
gpu.kernel @kept {
^entry(%p: u64, %x: u32):
  ptx.mov [type = .u32, layout = "%0, %clock"] : u32
  ptx.mov [type = .u32, layout = "%0, %clock"] : u32
  ptx.ld (%p) [mods = .volatile, type = .u32, layout = "%0, [%1]"] : u32
  ptx.ld (%p) [mods = .volatile, type = .u32, layout = "%0, [%1]"] : u32
  ptx.ld (%p) [mods = .acquire.gpu, type = .u32, layout = "%0, [%1]"] : u32
  ptx.ld (%p) [mods = .acquire.gpu, type = .u32, layout = "%0, [%1]"] : u32
  ptx.shfl (%x) [mods = .sync.up, type = .b32, layout = "%0, %1, 1, 0, -1"] : u32
  ptx.shfl (%x) [mods = .sync.up, type = .b32, layout = "%0, %1, 1, 0, -1"] : u32
  ptx.activemask [type = .b32] : u32
  ptx.activemask [type = .b32] : u32
  ptx.atom (%p) [mods = .add, type = .u32, layout = "%0, [%1], 1"] : u32
  ptx.atom (%p) [mods = .add, type = .u32, layout = "%0, [%1], 1"] : u32
  ptx.bar [mods = .sync, layout = "0"]
  ptx.bar [mods = .sync, layout = "0"]
  ptx.cp [mods = .async.commit_group]
  ptx.cp [mods = .async.commit_group]
  ptx.popc (%x) [type = .b32, volatile] : u32
  ptx.popc (%x) [type = .b32, volatile] : u32
}

// CHECK-LABEL: @merged_and_dropped
// CHECK-NEXT: ^entry
// CHECK-NEXT: %a = ptx.mov
// CHECK-NEXT: ptx.st (%p, %a, %a)
gpu.kernel @merged_and_dropped {
^entry(%p: u64):
  %a = ptx.mov [type = .u32, layout = "%0, %tid.x"] : u32
  %b = ptx.mov [type = .u32, layout = "%0, %tid.x"] : u32
  ptx.ld (%p) [type = .u32, layout = "%0, [%1]"] : u32
  ptx.add (%a, %b) [mods = .cc, type = .u32] : u32, !ptx.carry
  ptx.st (%p, %a, %b) [mods = .v2, type = .u32, layout = "[%0], {%1, %2}"]
}
