// RUN: gpu-opt %s --dce | FileCheck %s

// CHECK-LABEL: @effects
// CHECK-NEXT: ^entry
// CHECK-NEXT: gpu.load (%p) [volatile]
// CHECK-NEXT: gpu.if (%c) {
// CHECK-NEXT:   gpu.sync [scope = plane]
// CHECK-NEXT: }
// CHECK-NEXT: gpu.while {
gpu.kernel @effects {
^entry(%c: bool, %p: !gpu.ptr<i32, global>):
  %x = gpu.load (%p)
  gpu.for (%x, %x, %x) { ^body(%i: i32): gpu.load (%p, %i) }
  gpu.sync [scope = unit]
  gpu.load (%p) [volatile]
  gpu.if (%c) { gpu.neg (%x) gpu.sync [scope = plane] }
  gpu.while { gpu.condition (%c) } {}
}

// CHECK-LABEL: @cycle
// CHECK:      gpu.br [^loop(%c)]
// CHECK-NEXT: ^loop(%again: bool):
// CHECK-NEXT: %stop = gpu.not
// CHECK-NEXT: gpu.cond_br (%again) [^loop(%stop), ^done]
// CHECK-NEXT: ^done:
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
gpu.kernel @cycle {
^entry(%c: bool, %x: i32):
  gpu.br [^loop(%x, %c)]
^loop(%sum: i32, %again: bool):
  %next = gpu.add (%sum, %x)
  %stop = gpu.not (%again)
  gpu.cond_br (%again) [^loop(%next, %stop), ^done]
^done:
  gpu.return
^unreachable:
  gpu.br [^done]
}
