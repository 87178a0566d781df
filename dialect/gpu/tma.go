package gpu

import (
	"math"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

const (
	tileAlign = 128
	// maxPendingGroups is the most that the hardware counts; ptxas silently takes it for any more.
	maxPendingGroups = 63
)

// TmaLoad starts to copy one box of a tensor to shared memory, filling in what
// lies outside the tensor. One unit runs it, and the bytes of the whole box
// must be announced to the barrier. It needs sm_90, as all TMA ops do.
//
//	gpu.barrier_arrive_tx (%full, %one, %bytes)
//	gpu.tma_load (%full, %map, %tile, %row, %column)
type tmaLoadDecl struct {
	decl.Op
	Barrier     decl.Operand  `accepts:"isCubeBarrier"`
	TensorMap   decl.Operand  `accepts:"isTiledMap"`
	Destination decl.Operand  `accepts:"isSharedPointer"` // a multiple of 128 bytes
	Coordinates decl.Operands // of the box's first element: i32, outermost first; the last comes to a multiple of 16 bytes
	Fenced      decl.Flag     // the kernel has all the gpu.proxy_fence that this copy needs, so add none
}

// OpCode implements [BarrierOperation].
func (TmaLoadOp) OpCode() BarrierOpCode { return BarrierOpTmaLoad }

// CopyAlign implements [AsyncCopy].
func (TmaLoadOp) CopyAlign() int64 { return tileAlign }

// DeclaredEffects implements [ir.EffectsProvider].
func (TmaLoadOp) DeclaredEffects() ir.Effects { return asyncEffects }

// Verify implements [ir.Verifier].
func (op TmaLoadOp) Verify() error {
	return verifyBox(op.Operation, op.TensorMap(), op.Destination(), op.Coordinates())
}

// CheckLimits implements [ir.LimitChecker].
func (op TmaLoadOp) CheckLimits() error {
	return verifyBoxPlace(op.Operation, op.TensorMap(), op.Destination(), op.Coordinates())
}

// TmaLoadIm2col is gpu.tma_load for what one tap of a filter sees. Each row of
// the box is the channels of a pixel. The filter starts at the coordinates, and
// moves through the images; the pixel is that at the offsets from it.
//
//	gpu.tma_load_im2col (%full, %map, %tile, %n, %h, %w, %c, %tap_h, %tap_w)
type tmaLoadIm2colDecl struct {
	decl.Op
	Barrier     decl.Operand  `accepts:"isCubeBarrier"`
	TensorMap   decl.Operand  `accepts:"isIm2colMap"`
	Destination decl.Operand  `accepts:"isSharedPointer"` // a multiple of 128 bytes
	Indices     decl.Operands // the coordinates, and then a u16 offset for each but the first and the last: below 2^16, 2^8 or 2^5 at rank 3, 4 or 5
	Fenced      decl.Flag     // as for gpu.tma_load
}

// TmaLoadIm2col builds a gpu.tma_load_im2col. Both lists are outermost first.
func TmaLoadIm2col(b *ir.Builder, barrier, tensorMap, destination *ir.Value, coordinates, offsets []*ir.Value) TmaLoadIm2colOp {
	return TmaLoadIm2colOp{b.Create(DefTmaLoadIm2col, slices.Concat([]*ir.Value{barrier, tensorMap, destination}, coordinates, offsets), nil)}
}

// Coordinates returns the first of the indices, one for each dimension of the tensor.
func (op TmaLoadIm2colOp) Coordinates() []*ir.Value {
	indices := op.Indices()
	return indices[:min(max(tensorOf(op.TensorMap()).Rank, 0), len(indices))]
}

// Offsets returns the indices after the coordinates.
func (op TmaLoadIm2colOp) Offsets() []*ir.Value { return op.Indices()[len(op.Coordinates()):] }

// OpCode implements [BarrierOperation].
func (TmaLoadIm2colOp) OpCode() BarrierOpCode { return BarrierOpTmaLoadIm2col }

// CopyAlign implements [AsyncCopy].
func (TmaLoadIm2colOp) CopyAlign() int64 { return tileAlign }

// DeclaredEffects implements [ir.EffectsProvider].
func (TmaLoadIm2colOp) DeclaredEffects() ir.Effects { return asyncEffects }

// Verify implements [ir.Verifier].
func (op TmaLoadIm2colOp) Verify() error {
	rank := tensorOf(op.TensorMap()).Rank
	if len(op.Offsets()) != rank-2 {
		return op.Errorf("needs %d coordinates and %d offsets for a tensor of rank %d, but has %d in all", rank, rank-2, rank, len(op.Indices()))
	}
	if slices.ContainsFunc(op.Offsets(), func(v *ir.Value) bool { return v.Type() != builtin.U16 }) {
		return op.Errorf("needs offsets of type u16, but has %s", ir.TypesOf(op.Offsets()))
	}
	return verifyBox(op.Operation, op.TensorMap(), op.Destination(), op.Coordinates())
}

// CheckLimits implements [ir.LimitChecker].
func (op TmaLoadIm2colOp) CheckLimits() error {
	const offsetBits = 16 // The hardware has so many for all the offsets together.
	offsets := op.Offsets()
	for _, offset := range offsets {
		if err := verifyRange(op.Operation, "each offset", offset, 0, 1<<(offsetBits/len(offsets))-1); err != nil {
			return err
		}
	}
	return verifyBoxPlace(op.Operation, op.TensorMap(), op.Destination(), op.Coordinates())
}

// TmaStore starts to copy one box from shared memory to a tensor, leaving out
// what lies outside it. One unit runs it, after a sync with those that wrote
// the box. The source must stay as it is until a gpu.tma_wait_group, which must
// also come before the cube ends.
//
//	gpu.tma_store (%tile, %map, %row, %column)
//	gpu.tma_commit_group
//	gpu.tma_wait_group [pending = 0, read]
type tmaStoreDecl struct {
	decl.Op
	Source      decl.Operand  `accepts:"isSharedPointer"` // a multiple of 128 bytes
	TensorMap   decl.Operand  `accepts:"isTiledMap"`
	Coordinates decl.Operands // as for gpu.tma_load, but not negative
	Fenced      decl.Flag     // as for gpu.tma_load
}

// CopyAlign implements [AsyncCopy].
func (TmaStoreOp) CopyAlign() int64 { return tileAlign }

// DeclaredEffects implements [ir.EffectsProvider].
func (TmaStoreOp) DeclaredEffects() ir.Effects { return asyncEffects }

// Verify implements [ir.Verifier].
func (op TmaStoreOp) Verify() error {
	return verifyBox(op.Operation, op.TensorMap(), op.Source(), op.Coordinates())
}

// CheckLimits implements [ir.LimitChecker].
func (op TmaStoreOp) CheckLimits() error {
	if err := verifyBoxPlace(op.Operation, op.TensorMap(), op.Source(), op.Coordinates()); err != nil {
		return err
	}
	for _, coordinate := range op.Coordinates() {
		if err := verifyRange(op.Operation, "each coordinate", coordinate, 0, math.MaxInt32); err != nil {
			return err
		}
	}
	return nil
}

func verifyBox(op *ir.Operation, tensorMap, tile *ir.Value, coordinates []*ir.Value) error {
	tensor := tensorOf(tensorMap)
	switch elem := innermost(elemOf(tile.Type())); {
	case tensor.Verify() != nil:
		return nil // It is reported where the value is defined.
	case len(coordinates) != tensor.Rank:
		return op.Errorf("needs a coordinate for each dimension of a tensor of rank %d, but has %d", tensor.Rank, len(coordinates))
	case slices.ContainsFunc(coordinates, func(v *ir.Value) bool { return v.Type() != builtin.I32 }):
		return op.Errorf("needs coordinates of type i32, but has %s", ir.TypesOf(coordinates))
	case LaneType(elem) != tensor.Elem:
		return op.Errorf("has a tensor of %s, but a tile of %s", tensor.Elem, elem)
	}
	return nil
}

// verifyBoxPlace checks where a box starts, in the tensor and in the tile, as far as constants tell.
func verifyBoxPlace(op *ir.Operation, tensorMap, tile *ir.Value, coordinates []*ir.Value) error {
	tensor := tensorOf(tensorMap)
	if tensor.Verify() != nil {
		return nil // It is reported where the value is defined.
	}
	if last, known := uniform(coordinates[tensor.Rank-1]); known && last.Int()*SizeOf(tensor.Elem)%bulkAlign != 0 {
		return op.Errorf("needs its last coordinate to come to a multiple of %d bytes, but it is %s elements of %s", bulkAlign, last.String(), tensor.Elem)
	}
	return verifyPlace(op, "tile", tile, tileAlign, 0)
}

// TmaCommitGroup makes a group of the stores that this unit has started since its last one.
type tmaCommitGroupDecl struct{ decl.Op }

// DeclaredEffects implements [ir.EffectsProvider].
func (TmaCommitGroupOp) DeclaredEffects() ir.Effects { return asyncEffects }

// TmaWaitGroup waits until all of this unit's groups of stores are done, but for the last few.
type tmaWaitGroupDecl struct {
	decl.Op
	Pending decl.Attr[builtin.IntAttr] // how many may be left, 0 to 63
	Read    decl.Flag                  // wait only until their sources have been read
}

// DeclaredEffects implements [ir.EffectsProvider].
func (TmaWaitGroupOp) DeclaredEffects() ir.Effects { return asyncEffects }

// Verify implements [ir.Verifier].
func (op TmaWaitGroupOp) Verify() error {
	if n := op.Pending(); n < 0 || n > maxPendingGroups {
		return op.Errorf("needs pending to be from 0 to %d, not %s", maxPendingGroups, n)
	}
	return nil
}

// ProxyFence orders ordinary accesses against TMA and bulk copies, which reach
// memory another way, so that a sync or a barrier alone does not order them. It
// waits for no other unit, and needs sm_90.
//
// The lowering adds one for shared memory before each such copy where it sees
// none, unless the copy has the flag fenced. The one for global memory is the
// author's to write, between a store and a TMA load of the same bytes.
type proxyFenceDecl struct {
	decl.Op
	Space decl.OptionalAttr[AddressSpace] // shared, which is the default, or global
}

// DeclaredEffects implements [ir.EffectsProvider].
func (ProxyFenceOp) DeclaredEffects() ir.Effects { return asyncEffects }

// Verify implements [ir.Verifier].
func (op ProxyFenceOp) Verify() error {
	if space, given := op.Space(); given && space != SpaceShared && space != SpaceGlobal {
		return op.Errorf("is for shared or global memory, not %s", space.String())
	}
	return nil
}
