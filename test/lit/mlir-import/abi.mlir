// RUN: gpu-opt %s --from=mlir --module=dynamic | FileCheck %s --check-prefix=DESCRIPTOR
// RUN: gpu-opt %s --from=mlir --module=static --bare-ptr | FileCheck %s --check-prefix=BARE
// RUN: gpu-opt %s --from=mlir --module=static --bare-ptr --emit=ptx | FileCheck %s --check-prefix=PTX
// RUN: not gpu-opt %s --from=mlir --bare-ptr 2>&1 | FileCheck %s --check-prefix=TOO-BARE

// The allocated pointer, the aligned one, the offset, the sizes and the strides. What the type tells is not read.
// DESCRIPTOR:      ^entry(%0: !gpu.ptr<i8, global>, %1: !gpu.ptr<f32, global>, %2: i64, %3: i64, %4: i64, %5: i64, %6: i64, %7: bool):
// DESCRIPTOR:      [[ROW:%[0-9]+]] = gpu.mul (%3, %5)
// DESCRIPTOR:      [[AT:%[0-9]+]] = gpu.add ([[ROW]], %3)
// DESCRIPTOR:      [[START:%[0-9]+]] = gpu.offset (%1, %2)
// DESCRIPTOR-NEXT: gpu.load ([[START]], [[AT]])
// TOO-BARE: error: gpu.func takes memref<?x4xf32, strided<[?, 1], offset: ?>>, whose shape and layout a bare pointer cannot tell; leave out --bare-ptr
!matrix = memref<?x4xf32, strided<[?, 1], offset: ?>>
"gpu.module"() <{sym_name = "dynamic"}> ({
  "gpu.func"() <{function_type = (!matrix, i1) -> ()}> ({
  ^bb0(%m: !matrix, %flag: i1):
    %c0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %n = "memref.dim"(%m, %c0) : (!matrix, index) -> index
    %x = "memref.load"(%m, %n, %n) : (!matrix, index, index) -> f32
    "gpu.return"() : () -> ()
  }) {gpu.kernel, sym_name = "a"} : () -> ()
}) : () -> ()

// What MLIR promises is passed on.
// BARE:      gpu.kernel @b [cube_dim = [32, 2, 1]]
// BARE-NEXT: ^entry(%0: !gpu.ptr<!gpu.array<f32, 8>, global> [restrict, readonly, align = 16], %1: !gpu.ptr<i64, global> [align = 64], %2: !gpu.vec<f16, 4>):
// BARE:      gpu.builtin [which = cube_pos_x, at_most = 9] : i64
// BARE:      gpu.builtin [which = absolute_pos_y, at_most = 5] : i64
// BARE:      gpu.builtin [which = unit_pos_z, at_most = 0] : i64
// BARE:      gpu.kernel @c [max_units = 256, min_cubes = 2]
// PTX: .target sm_86
// PTX: .entry b(
// PTX: .reqntid 32, 2, 1
"gpu.module"() <{sym_name = "static", targets = [#nvvm.target<O = 3, chip = "sm_90">, #nvvm.target<chip = "sm_86">, #nvvm.target]}> ({
  "gpu.func"() <{
    arg_attrs = [{llvm.align = 16 : i64, llvm.noalias, llvm.readonly}, {}, {}],
    function_type = (memref<4x8xf32>, memref<64xindex, 1>, vector<3xf16>) -> (),
    known_block_size = array<i32: 32, 2, 1>, known_grid_size = array<i32: 10, 3, 1>
  }> ({
  ^bb0(%in: memref<4x8xf32>, %out: memref<64xindex, #gpu.address_space<global>>, %v: vector<3xf16>):
    %aligned = "memref.assume_alignment"(%out) <{alignment = 64 : i32}> : (memref<64xindex, 1>) -> memref<64xindex, 1>
    %x = "gpu.block_id"() <{dimension = #gpu<dim x>}> : () -> index
    %y = "gpu.global_id"() <{dimension = #gpu<dim y>}> : () -> index
    %z = "gpu.thread_id"() <{dimension = #gpu<dim z>, upper_bound = 1 : index}> : () -> index
    "memref.store"(%x, %aligned, %y) : (index, memref<64xindex, 1>, index) -> ()
    "memref.store"(%x, %aligned, %z) : (index, memref<64xindex, 1>, index) -> ()
    "gpu.return"() : () -> ()
  }) {gpu.kernel, sym_name = "b"} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "c"}> ({
    "func.return"() : () -> ()
  }) {gpu.kernel, nvvm.maxntid = array<i32: 128, 2>, nvvm.minctasm = 2 : i32} : () -> ()
}) : () -> ()
