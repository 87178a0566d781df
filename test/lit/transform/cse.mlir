// RUN: gpu-opt %s --cse | FileCheck %s

// CHECK-LABEL: @pure
// CHECK:      %a = gpu.mul (%x, %y)
// CHECK-NEXT: %rounded = gpu.mul (%x, %y) [no_fuse]
// CHECK-NEXT: gpu.if
// CHECK-NEXT:   %first = gpu.sub (%a, %x)
// CHECK-NEXT:   %swapped = gpu.sub (%x, %a)
// CHECK-NEXT: }
// CHECK-NEXT: %outside = gpu.sub (%a, %x)
// CHECK-NEXT: %zero
// CHECK-NEXT: %minus_zero
gpu.kernel @pure {
^entry(%c: bool, %x: f32, %y: f32):
  %a = gpu.mul (%x, %y)
  %rounded = gpu.mul (%x, %y) [no_fuse]
  gpu.if (%c) {
    %b = gpu.mul (%y, %x)
    %first = gpu.sub (%b, %x)
    %swapped = gpu.sub (%x, %b)
  }
  %outside = gpu.sub (%a, %x)
  %zero = gpu.constant [value = 0.0] : f32
  %minus_zero = gpu.constant [value = -0.0] : f32
}

// CHECK-LABEL: @memory
// CHECK:      %a = gpu.load
// CHECK-NEXT: gpu.store (%a, %q)
// CHECK-NEXT: %after_store = gpu.load
// CHECK-NEXT: gpu.sync
// CHECK-NEXT: %after_sync = gpu.load
// CHECK-NEXT: gpu.if
// CHECK:      %after_region = gpu.load
// CHECK-NEXT: %v1 = gpu.load
// CHECK-NEXT: %v2 = gpu.load
// CHECK-NEXT: %m1 = gpu.alloc
// CHECK-NEXT: %m2 = gpu.alloc
gpu.kernel @memory {
^entry(%c: bool, %p: !gpu.ptr<i32, global>, %q: !gpu.ptr<i32, global>):
  %a = gpu.load (%p)
  %again = gpu.load (%p)
  gpu.store (%again, %q)
  %after_store = gpu.load (%p)
  gpu.sync [scope = plane]
  %after_sync = gpu.load (%p)
  gpu.if (%c) { gpu.store (%a, %q) }
  %after_region = gpu.load (%p)
  %v1 = gpu.load (%p) [volatile]
  %v2 = gpu.load (%p) [volatile]
  %m1 = gpu.alloc [space = local, type = i32]
  %m2 = gpu.alloc [space = local, type = i32]
}
