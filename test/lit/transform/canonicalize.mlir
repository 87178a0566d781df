// RUN: gpu-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @folds
// CHECK-NEXT: ^entry
// CHECK-NEXT: %product = gpu.constant [value = 42] : i32
// CHECK-NEXT: %sum = gpu.add (%x, %product)
// CHECK-NEXT: %zero = gpu.constant [value = 0.0]
// CHECK-NEXT: %kept = gpu.add (%f, %zero)
// CHECK-NEXT: gpu.return (%sum, %kept)
gpu.func @folds [type = (i32, f32) -> (i32, f32)] {
^entry(%x: i32, %f: f32):
  %six = gpu.constant [value = 6] : i32
  %seven = gpu.constant [value = 7] : i32
  %product = gpu.mul (%six, %seven)
  %nothing = gpu.sub (%x, %x)
  %same = gpu.or (%nothing, %x)
  %sum = gpu.add (%product, %same)
  %zero = gpu.constant [value = 0.0] : f32
  %kept = gpu.add (%f, %zero)
  gpu.return (%sum, %kept)
}

// CHECK-LABEL: @division_by_zero_stays
// CHECK: gpu.div
gpu.func @division_by_zero_stays [type = () -> (i32)] {
  %zero = gpu.constant [value = 0] : i32
  %q = gpu.div (%zero, %zero)
  gpu.return (%q)
}

// CHECK-LABEL: @structured
// CHECK-NEXT: ^entry
// CHECK-NEXT: %taken = gpu.neg (%x)
// CHECK-NEXT: %chosen = gpu.select (%c, %taken, %x)
// CHECK-NEXT: %next = gpu.abs (%chosen)
// CHECK-NEXT: gpu.return (%next)
gpu.func @structured [type = (bool, i32) -> (i32)] {
^entry(%c: bool, %x: i32):
  %zero = gpu.constant [value = 0] : i32
  %one = gpu.constant [value = 1] : i32
  %known = gpu.switch (%one) [cases = [0, 1]] : i32 { gpu.yield (%x) } { %taken = gpu.neg (%x) gpu.yield (%taken) } { gpu.yield (%zero) }
  %chosen = gpu.if (%c) : i32 { gpu.yield (%known) } { gpu.yield (%x) }
  %once = gpu.for (%zero, %one, %one, %chosen) { ^body(%i: i32, %v: i32): %next = gpu.abs (%v) gpu.yield (%next) }
  gpu.for (%one, %zero, %one) { ^body(%i: i32): gpu.sync [scope = cube] }
  %false = gpu.lt (%one, %zero)
  gpu.if (%false) { gpu.sync [scope = cube] }
  gpu.return (%once)
}

// CHECK-LABEL: @branches
// CHECK-NEXT: ^entry
// CHECK-NEXT: %r = gpu.select (%c, %y, %x)
// CHECK-NEXT: gpu.return (%r)
gpu.func @branches [type = (bool, i32, i32) -> (i32)] {
^entry(%c: bool, %x: i32, %y: i32):
  %true = gpu.constant [value = true] : bool
  gpu.cond_br (%true) [^live(%x), ^dead]
^dead:
  gpu.br [^live(%y)]
^live(%a: i32):
  %not = gpu.not (%c)
  gpu.cond_br (%not) [^empty(%a), ^done(%y)]
^empty(%b: i32):
  gpu.br [^done(%b)]
^done(%r: i32):
  gpu.return (%r)
}

// CHECK-LABEL: @exact_shape
// CHECK-NEXT: ^entry
// CHECK-NEXT: gpu.constant [value = 64]
// CHECK-NEXT: gpu.store
gpu.kernel @exact_shape [cube_dim = [16, 4, 1]] {
^entry(%out: !gpu.ptr<u32, global>):
  %units = gpu.builtin [which = cube_dim]
  %z = gpu.builtin [which = unit_pos_z]
  %sum = gpu.add (%units, %z)
  gpu.store (%sum, %out)
}
