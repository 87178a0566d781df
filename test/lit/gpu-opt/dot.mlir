// RUN: gpu-opt %s --emit=dot | FileCheck %s

// CHECK:     digraph {
// CHECK:     [[KERNEL:n[0-9]+]] [label="gpu.kernel @\"a\\\"b&amp;\""]
// CHECK:     [[ENTRY:n[0-9]+]] [label="^entry"
// CHECK:     [[C:n[0-9]+]] [label="%c: bool"
// CHECK:     [[NOT:n[0-9]+]] [label="%d = gpu.not (%c) : bool"]
// CHECK:     [[IF:n[0-9]+]] [label="gpu.if (%d)"]
// CHECK:     subgraph cluster
// CHECK:     [[THEN:n[0-9]+]] [label="^entry"
// CHECK:     [[YIELD:n[0-9]+]] [label="gpu.yield"]
// CHECK:     [[BR:n[0-9]+]] [label="gpu.br [^done(%d)]"]
// CHECK:     [[DONE:n[0-9]+]] [label="^done"
// CHECK:     [[E:n[0-9]+]] [label="%e: bool"

// CHECK-DAG: [[KERNEL]] -> [[ENTRY]] [style=dashed]
// CHECK-DAG: [[NOT]] -> [[IF]] [weight
// CHECK-DAG: [[IF]] -> [[THEN]] [style=dashed]
// CHECK-DAG: [[YIELD]] -> [[IF]] [style=dashed
// CHECK-DAG: [[BR]] -> [[DONE]] [penwidth
// CHECK-DAG: [[C]] -> [[NOT]] [color=royalblue
// CHECK-DAG: [[NOT]] -> [[IF]] [color=royalblue
// CHECK-DAG: [[NOT]] -> [[BR]] [color=royalblue
// CHECK-DAG: [[BR]] -> [[E]] [color=royalblue
gpu.kernel @"a\"b&" {
^entry(%c: bool):
  %d = gpu.not (%c)
  gpu.if (%d) {}
  gpu.br [^done(%d)]
^done(%e: bool):
  gpu.return
}
