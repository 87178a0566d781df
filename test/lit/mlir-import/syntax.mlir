// RUN: gpu-opt %s --from=mlir --print-locations | FileCheck %s
// RUN: not gpu-opt %s 2>&1 | FileCheck %s --check-prefix=NO-FLAG

// NO-FLAG: error: this is upstream MLIR; read it with --from=mlir

#space = #gpu.address_space<workgroup>
#identity = affine_map<(d0, d1) -> (d0, d1)>
#map = affine_map<(d0)[s0] -> (-(d0 - s0) * 2 + --3)>
#same = #map
!element = si8
!tile = memref<2x3x!element, #identity, #space>
"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    // CHECK: gpu.global @floats {{.*}}init = {{\[}}[1.0, -0.0], [inf, 0.1]], align = 32]
    "memref.global"() <{alignment = 32 : i64, constant, sym_name = "floats", type = memref<2x2xf32, 4>,
      initial_value = dense<[[1.000000e+00, -0.000000e+00], [0x7F800000, 1.0e-1]]> : tensor<2x2xf32>}> : () -> ()
    // CHECK: gpu.global @bits {{.*}}init = [true, false, true]]
    "memref.global"() <{initial_value = dense<"0x05"> : tensor<3xi1>, sym_name = "bits", type = memref<3xi1>}> : () -> ()
    // CHECK: gpu.global @blob {{.*}}init = [258, -1]]
    "memref.global"() <{initial_value = dense_resource<blob> : tensor<2xi16>, sym_name = "blob", type = memref<2xi16>}> : () -> ()
    // CHECK: gpu.global @zeros [space = global, type = !gpu.array<i8, 1000000000>] loc
    "memref.global"() <{initial_value = dense<0> : tensor<1000000000xi8>, sym_name = "zeros", type = memref<1000000000xi8>}> : () -> ()

    // CHECK: gpu.global @[[TILE:.*]] [space = shared, type = !gpu.array<i8, 2, 3>, align = 8]
    // CHECK: gpu.func @"odd\"name"
    "gpu.func"() <{function_type = (index) -> (index, i1), workgroup_attrib_attrs = [{"llvm.align" = 8}]}> ({
    ^entry(%the-index: index loc(unknown), %tile: !tile loc("model.py":1:1)):
      "cf.br"()[^defines] : () -> ()
    ^uses: // A value may be used before the text defines it.
      "gpu.return"(%pair#0, %pair#1) : (index, i1) -> ()
    ^defines:
      // CHECK: gpu.sub {{.*}} loc("model.py":7:3)
      %sum = "affine.apply"(%the-index, %the-index) <{map = #same}> : (index, index) -> index loc(#call)
      // CHECK: gpu.load {{.*}} loc("model.py":9:1)
      %0 = "memref.load"(%tile, %sum, %sum) : (memref<2x3xsi8, 3>, index, index) -> si8 loc(fused<"why">["name", "model.py":9:1 to :5])
      %pair:2 = "arith.addui_extended"(%sum, %sum) {any.note = {nested = [unit, array<f32>]}} : (index, index) -> (index, i1) loc(#cycle)
      "cf.br"()[^uses] : () -> ()
    }) {sym_name = "odd\22name", workgroup_attributions = 1 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()
#inner = loc("relu"("model.py":7:3))
#call = loc(callsite(#inner at "main.py":2:2))
#cycle = loc(#cycle)
{-#
  dialect_resources: {
    builtin: {
      blob: "0x020000000201FFFF"
    }
  }
#-}
