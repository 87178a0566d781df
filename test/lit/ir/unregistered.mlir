// RUN: gpu-opt %s --allow-unregistered-dialect --canonicalize --cse --dce | gpu-opt --allow-unregistered-dialect | FileCheck %s
// RUN: not gpu-opt %s 2>&1 | FileCheck %s --check-prefix=REFUSED
// RUN: not gpu-opt %s --allow-unregistered-dialect --emit=ptx 2>&1 | FileCheck %s --check-prefix=LEFT

// REFUSED: error: unknown op toy.thing; no dialect toy is registered (--allow-unregistered-dialect
// LEFT: error: toy.thing is left over

// CHECK: toy.thing @name [flag, list = [1, -2.5, "a\n", word, @x, f32, true], mode = #toy.mode<fast, {a = 1}>, typed = #builtin.scalar<7 : u8>] {
toy.thing @name [mode = #toy.mode<fast,   {a = 1}>, flag, typed = 7 : u8, list = [1, -2.5, "a\n", word, @x, f32, true]] {
  // Nothing is known of their effects, so neither is dropped or merged.
  // CHECK-NEXT: %a = toy.read : !toy.tensor<4x?xf32, [2]>
  // CHECK-NEXT: %b = toy.read : !toy.tensor<4x?xf32, [2]>
  %a = toy.read : !toy.tensor<4x?xf32, [2]>
  %b = toy.read : !toy.tensor<4x?xf32, [2]>
  // CHECK-NEXT: toy.jump [^next(%a)]
  toy.jump [^next(%a)]
^next(%unused: !toy.tensor<4x?xf32, [2]>):
  toy.end
}
