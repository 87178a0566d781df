// RUN: gpu-opt %s --inline | FileCheck %s --implicit-check-not='gpu.func @negate' --implicit-check-not='gpu.func @magnitude'
// RUN: gpu-opt %s --inline=max-ops=2 | FileCheck %s --check-prefix=SMALL
// RUN: gpu-opt %s --symbol-dce | FileCheck %s --check-prefix=DCE

// DCE-NOT: @unused
// DCE: gpu.func @exported
// CHECK: gpu.func @unused
gpu.func @unused [type = () -> ()] {}
gpu.func @exported [type = () -> (), public] {}
gpu.func @declared [type = () -> ()]
gpu.func @kept [type = () -> (), no_inline] {}
gpu.func @ping [type = () -> ()] { gpu.call [callee = @pong] }
gpu.func @pong [type = () -> ()] { gpu.call [callee = @ping] }

gpu.func @negate [type = (i32) -> (i32)] {
^entry(%x: i32):
  %minus = gpu.neg (%x)
  gpu.return (%minus)
}

gpu.func @magnitude [type = (i32, bool) -> (i32)] {
^entry(%x: i32, %negative: bool):
  gpu.cond_br (%negative) [^flip, ^keep]
^flip:
  %flipped = gpu.call (%x) [callee = @negate] : i32
  gpu.return (%flipped)
^keep:
  gpu.return (%x)
}

// CHECK-LABEL: gpu.kernel @k
// CHECK:      gpu.if (%c) {
// CHECK-NEXT:   gpu.br [^entry{{.*}}(%v, %c)]
// CHECK:      ^flip:
// CHECK-NEXT:   %minus = gpu.neg (%x)
// CHECK-NEXT:   gpu.br [^[[REST:.*]](%minus)]
// CHECK:      ^[[REST]](%m: i32):
// CHECK-NEXT:   gpu.store (%m, %out)
// CHECK:      }
// CHECK-NEXT: gpu.call [callee = @declared]
// CHECK-NEXT: gpu.call [callee = @kept]
// CHECK-NEXT: gpu.call [callee = @p{{i|o}}ng]
// SMALL-NOT: callee = @negate
// SMALL: callee = @magnitude
gpu.kernel @k {
^entry(%v: i32, %c: bool, %out: !gpu.ptr<i32, global>):
  gpu.if (%c) {
    %m = gpu.call (%v, %c) [callee = @magnitude] : i32
    gpu.store (%m, %out)
  }
  gpu.call [callee = @exported]
  gpu.call [callee = @declared]
  gpu.call [callee = @kept]
  gpu.call [callee = @ping]
}
