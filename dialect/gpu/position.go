package gpu

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/internal/enum"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// PlaneDim is the number of units in a plane.
const PlaneDim = 32

// Builtin gives a position or a size of the launch. It is a u32 unless another
// type is written, and is computed in that type: ask for 64 bits where a
// product may pass 2^32.
type builtinDecl struct {
	decl.Op `traits:"Pure"`
	Which   decl.Attr[Position]
	Value   decl.Result                        `accepts:"isWideInteger"`
	AtMost  decl.OptionalAttr[builtin.IntAttr] // a promise about the launch, which lets arithmetic be narrower
}

// BuiltinAs builds a gpu.builtin that is computed in the type t, and not in u32.
func BuiltinAs(b *ir.Builder, which Position, t builtin.ScalarType) *ir.Value {
	return b.Create(DefBuiltin, nil, []ir.Type{t}, ir.NamedAttr{Name: "which", Value: which}).Result(0)
}

// InferResultType implements [ir.TypeInferrer].
func (op BuiltinOp) InferResultType(int) (ir.Type, error) {
	if written := op.Value().Type(); written != nil {
		return written, nil
	}
	return builtin.U32, nil
}

// Verify implements [ir.Verifier].
func (op BuiltinOp) Verify() error {
	if bound, _ := op.AtMost(); bound < 0 {
		return op.Errorf("is never negative, so it cannot be at most %s", bound)
	}
	return nil
}

// Fold implements [ir.Folder], for what a kernel's exact cube shape makes known.
func (op BuiltinOp) Fold() ir.Folded {
	known := func(n int64) ir.Folded {
		return ir.Folded{Constant: builtin.ScalarFromInt(LaneType(op.Value().Type()), n)}
	}
	which := op.Which()
	if which == PositionPlaneDim {
		return known(PlaneDim)
	}
	kernel, inKernel := op.Enclosing(ir.Isolated).Handle().(KernelOp)
	if !inKernel {
		return ir.Folded{}
	}
	switch shape, exact := kernel.CubeDim(); {
	case !exact:
	case which == PositionCubeDim:
		return known(shape.Units())
	case PositionCubeDimX <= which && which <= PositionCubeDimZ:
		return known(shape[which-PositionCubeDimX])
	case PositionUnitPosX <= which && which <= PositionUnitPosZ && shape[which-PositionUnitPosX] == 1:
		return known(0)
	}
	return ir.Folded{}
}

// A Position names what gpu.builtin gives. The first five have a form for each
// axis, such as unit_pos_x, and a flat one, in which x varies fastest.
//
//	unit_pos        the unit in its cube         CUDA's threadIdx
//	cube_pos        the cube in the launch       blockIdx
//	cube_dim        the units in a cube          blockDim
//	cube_count      the cubes in the launch      gridDim
//	absolute_pos    the unit in the launch       blockIdx * blockDim + threadIdx
//	plane_dim       the units in a plane, 32     warpSize
//	plane_pos       the plane in its cube        the flat unit_pos / 32
//	unit_pos_plane  the unit in its plane        the lane
type Position uint8

// The positions. Each flat one is followed by its three axes.
const (
	PositionUnitPos Position = iota
	PositionUnitPosX
	PositionUnitPosY
	PositionUnitPosZ
	PositionCubePos
	PositionCubePosX
	PositionCubePosY
	PositionCubePosZ
	PositionCubeDim
	PositionCubeDimX
	PositionCubeDimY
	PositionCubeDimZ
	PositionCubeCount
	PositionCubeCountX
	PositionCubeCountY
	PositionCubeCountZ
	PositionAbsolutePos
	PositionAbsolutePosX
	PositionAbsolutePosY
	PositionAbsolutePosZ
	PositionPlaneDim
	PositionPlanePos
	PositionUnitPosPlane
)

var positionWords = enum.Words[Position]{Kind: "builtin", Words: []string{
	"unit_pos", "unit_pos_x", "unit_pos_y", "unit_pos_z",
	"cube_pos", "cube_pos_x", "cube_pos_y", "cube_pos_z",
	"cube_dim", "cube_dim_x", "cube_dim_y", "cube_dim_z",
	"cube_count", "cube_count_x", "cube_count_y", "cube_count_z",
	"absolute_pos", "absolute_pos_x", "absolute_pos_y", "absolute_pos_z",
	"plane_dim", "plane_pos", "unit_pos_plane",
}}

// ParsePosition returns the position with that name, in any case.
func ParsePosition(word string) (Position, error) { return positionWords.Parse(word) }

// String returns the name, in lower case.
func (p Position) String() string { return positionWords.String(p) }

// MarshalText implements [encoding.TextMarshaler].
func (p Position) MarshalText() ([]byte, error) { return positionWords.Marshal(p) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *Position) UnmarshalText(text []byte) error { return positionWords.Unmarshal(p, text) }

// AttrName implements [ir.Attribute].
func (Position) AttrName() string { return "gpu.position" }

// Print implements [ir.Printable].
func (p Position) Print(w *ir.Writer) { w.Text(p.String()) }

// Parse implements [ir.Parsable].
func (Position) Parse(r *ir.Reader) (ir.Attribute, error) {
	return ir.ReadWord(r, ParsePosition), r.Err()
}

// Verify implements [ir.Verifier].
func (p Position) Verify() error { return positionWords.Check(p) }
