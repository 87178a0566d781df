package gpu

import (
	"fmt"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// The limits on the shape of a cube.
const (
	MaxCubeUnits = 1024
	MaxCubeDimZ  = 64
)

// Kernel defines what each unit of a launch runs. Its parameters are scalars,
// vectors, and pointers to global or generic memory.
type kernelDecl struct {
	decl.Op  `traits:"Symbol,Isolated" parents:"builtin.module" terminator:"gpu.return"`
	CubeDim  decl.OptionalAttr[Dim3]            // the one shape of cube that it is launched with
	MaxUnits decl.OptionalAttr[builtin.IntAttr] // the most units in a cube; the first of CUDA's launch bounds
	MinCubes decl.OptionalAttr[builtin.IntAttr] // how many cubes should fit a multiprocessor at once; the second
	Restrict decl.ParamAttr[ir.Flag]            // what is reached through this pointer is reached through no other
	Readonly decl.ParamAttr[ir.Flag]            // nothing is written through this pointer
	Align    decl.ParamAttr[builtin.IntAttr]    // the address is a multiple of this many bytes
	Body     decl.Region
}

// Kernel builds a kernel. It calls body with b inside, and then adds a
// gpu.return unless the block that b is in has a terminator. The body declares
// the parameters, with [Param].
func Kernel(b *ir.Builder, symbol string, body func()) KernelOp {
	op := b.Create(DefKernel, nil, nil)
	op.SetSymbol(symbol)
	buildRegion(b, op, nil, DefReturn, givingNothing(body))
	return KernelOp{op}
}

// Param gives the kernel that b is in one more parameter, after those that it has.
//
//	x := gpu.Param(b, "x", gpu.Ptr(builtin.F32, gpu.SpaceGlobal)).With(gpu.Restrict())
func Param(b *ir.Builder, name string, t ir.Type) *ir.Value {
	for block := b.Block(); block != nil && block.Region() != nil; block = block.Region().Op().Block() {
		if holder := block.Region().Op(); holder.Def() == DefKernel {
			entry := holder.Region(0).Entry()
			param := entry.AddArg(t).SetName(name)
			entry.SetArgLocation(param.Index(), b.Location())
			return param
		}
	}
	return b.Fail("the parameter %q is declared outside any gpu.kernel", name)
}

// Verify implements [ir.Verifier].
func (op KernelOp) Verify() error {
	var errs diag.List
	for _, param := range op.Body().Params() {
		errs = append(errs, diag.ListOf(op.verifyParam(param))...)
	}
	return append(errs, diag.ListOf(op.verifyBounds())...).Err()
}

func (op KernelOp) verifyBounds() error {
	shape, exact := op.CubeDim()
	most, bounded := op.MaxUnits()
	switch least, asked := op.MinCubes(); {
	case bounded && (most < 1 || most > MaxCubeUnits):
		return op.Errorf("needs max_units to be from 1 to %d, not %s", MaxCubeUnits, most)
	case bounded && exact && shape.Units() > int64(most):
		return op.Errorf("has a cube_dim of %d units, which is over its max_units", shape.Units())
	case asked && (least < 1 || least > MaxCubeUnits):
		return op.Errorf("needs min_cubes to be from 1 to %d, not %s", MaxCubeUnits, least)
	case asked && !bounded && !exact:
		return op.Errorf("needs max_units or cube_dim, for min_cubes to mean anything")
	}
	return nil
}

func (op KernelOp) verifyParam(param *ir.Value) error {
	switch t := param.Type().(type) {
	case ArrayType:
		return param.Location().Errorf("a parameter cannot be an array; pass a pointer")
	case BarrierType, TokenType:
		return param.Location().Errorf("the host has no %s to pass to a kernel", t)
	case FragmentType:
		return param.Location().Errorf("a parameter cannot be a fragment; pass a pointer, and use gpu.fragment_load")
	case PtrType:
		if t.Space != SpaceGlobal && t.Space != SpaceGeneric {
			return param.Location().Errorf("the host has no %v address to pass to a kernel", t.Space.String())
		}
	}
	return verifyParamAttrs(op.Operation, param)
}

func verifyParamAttrs(op *ir.Operation, param *ir.Value) error {
	entry, i := param.Block(), param.Index()
	for _, def := range entry.ArgAttrDefs() {
		if entry.ArgAttr(i, def.Name) != nil && !isPointer(param.Type()) {
			return param.Location().Errorf("%s is for pointers, but this parameter is %s", def.Name, param.Type())
		}
	}
	if entry.ArgAttr(i, "readonly") != nil {
		for _, ptr := range DerivedPointers(param) {
			for use := range ptr.Uses() {
				if writesThrough(use.User(), ptr) {
					return use.User().Errorf("writes through a readonly parameter").WithNote(param.Location().Errorf("it is declared here"))
				}
			}
		}
	}
	return verifyAlign(op, entry.ArgAttr(i, "align"))
}

// writesThrough reports whether op changes memory at ptr. A load that acquires
// has the effect of a write only so that nothing is moved past it.
func writesThrough(op *ir.Operation, ptr *ir.Value) bool {
	if copying, ok := op.Handle().(interface{ Destination() *ir.Value }); ok {
		return copying.Destination() == ptr
	}
	access, ok := op.Handle().(interface{ Ptr() *ir.Value })
	return ok && access.Ptr() == ptr && op.OwnEffects()&ir.WritesMemory != 0 && op.Def() != DefAtomicLoad
}

// A Dim3 is the shape of a cube: [x, y, z]. Those that are left out are 1. It
// has at most 1024 units, and z is at most 64.
type Dim3 [3]int64

// Units returns x * y * z.
func (d Dim3) Units() int64 { return d[0] * d[1] * d[2] }

// AttrName implements [ir.Attribute].
func (Dim3) AttrName() string { return "gpu.dim3" }

// Print implements [ir.Printable].
func (d Dim3) Print(w *ir.Writer) { w.List("[", "]", len(d), func(i int) { w.Int(d[i]) }) }

// Parse implements [ir.Parsable].
func (Dim3) Parse(r *ir.Reader) (ir.Attribute, error) {
	var sides []int64
	r.List("[", "]", func() { sides = append(sides, r.Int()) })
	d := Dim3{1, 1, 1}
	if n := copy(d[:], sides); n == 0 || n < len(sides) {
		return nil, fmt.Errorf("a cube has 1 to 3 sides, not %d", len(sides))
	}
	return d, r.Err()
}

// Verify implements [ir.Verifier].
func (d Dim3) Verify() error {
	if min(d[0], d[1], d[2]) < 1 || max(d[0], d[1]) > MaxCubeUnits || d[2] > MaxCubeDimZ || d.Units() > MaxCubeUnits {
		return fmt.Errorf("a cube has 1 to %d units, and z is at most %d", MaxCubeUnits, MaxCubeDimZ)
	}
	return nil
}
