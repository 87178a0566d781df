package gpu

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/internal/enum"
	"github.com/gpuopt/gpuopt/ir"
)

// MaxFragmentSide is the most rows, and the most columns, that a fragment has.
const MaxFragmentSide = 64

// A FragmentType is a matrix that is spread over the registers of a plane, as
// tensor cores take it. It has a role, an element type, rows and columns.
//
//	!gpu.fragment<a, f16, 16, 16>
//	!gpu.fragment<b, f16, 16, 8>
//	!gpu.fragment<accumulator, f32, 16, 8>
//
// The factors a and b are of f16, bf16, tf32, i8 or u8, and an accumulator is of
// f32, f16 or i32. A tf32 is held and stored as an f32, which is its Elem in Go,
// and is rounded when it is multiplied. Each side is a power of two up to 64:
// m is at least 16, n at least 8, and k at least 16 bytes.
type FragmentType struct {
	Role          MatrixRole
	Elem          builtin.ScalarType
	Rows, Columns int
}

// TypeName implements [ir.Type].
func (FragmentType) TypeName() string { return "gpu.fragment" }

func (t FragmentType) isTF32() bool { return t.Elem == builtin.F32 && t.Role != MatrixAccumulator }

func (t FragmentType) elemName() string {
	if t.isTF32() {
		return "tf32"
	}
	return t.Elem.String()
}

// Print implements [ir.Printable].
func (t FragmentType) Print(w *ir.Writer) {
	w.Text(fmt.Sprintf("%v, %s, %d, %d", t.Role, t.elemName(), t.Rows, t.Columns))
}

// Parse implements [ir.Parsable].
func (FragmentType) Parse(r *ir.Reader) (ir.Type, error) {
	t := FragmentType{Role: ir.ReadWord(r, ParseMatrixRole), Elem: builtin.F32}
	r.Expect(",")
	elem := r.Peek()
	if !r.Accept("tf32") {
		t.Elem, _ = r.Type().(builtin.ScalarType)
	}
	if t.isTF32() != (elem.Text == "tf32") {
		return nil, r.Errorf(elem, "tensor cores multiply tf32, and accumulate f32")
	}
	for _, side := range []*int{&t.Rows, &t.Columns} {
		r.Expect(",")
		*side = int(r.Int())
	}
	return t, r.Err()
}

// Verify implements [ir.Verifier].
func (t FragmentType) Verify() error {
	if err := matrixRoleWords.Check(t.Role); err != nil {
		return err
	}
	if t.Role == MatrixAccumulator {
		if !slices.Contains([]builtin.ScalarType{builtin.F32, builtin.F16, builtin.I32}, t.Elem) {
			return errors.New("an accumulator is of f32, f16 or i32")
		}
	} else if accumulatorsOf(t.Elem) == nil {
		return errors.New("a factor is of f16, bf16, tf32, i8 or u8")
	}
	const leastM, leastN = 16, 8
	leastK := MaxAccessBytes / t.Elem.Size()
	least := [...][2]int{MatrixA: {leastM, leastK}, MatrixB: {leastK, leastN}, MatrixAccumulator: {leastM, leastN}}[t.Role]
	return cmp.Or(verifySide("rows", t.Rows, least[0]), verifySide("columns", t.Columns, least[1]))
}

func verifySide(name string, n, least int) error {
	if n < least || n > MaxFragmentSide || n&(n-1) != 0 {
		return fmt.Errorf("the %s of this fragment are a power of two from %d to %d, not %d", name, least, MaxFragmentSide, n)
	}
	return nil
}

// accumulatorsOf returns the types in which products of a factor's type can be summed.
func accumulatorsOf(factor builtin.ScalarType) []builtin.ScalarType {
	switch factor {
	case builtin.F16:
		return []builtin.ScalarType{builtin.F32, builtin.F16}
	case builtin.BF16, builtin.F32:
		return []builtin.ScalarType{builtin.F32}
	case builtin.I8, builtin.U8:
		return []builtin.ScalarType{builtin.I32}
	default:
		return nil
	}
}

// HeldAs implements [HeldType]. Elements of under 32 bits are packed into u32s, the first lowest.
func (t FragmentType) HeldAs() (builtin.ScalarType, int) {
	const registerBytes = 4
	n := t.Rows * t.Columns * t.Elem.Size() / (PlaneDim * registerBytes)
	if t.Elem.Size() < registerBytes {
		return builtin.U32, n
	}
	return t.Elem, n
}

// isFragment accepts a fragment.
func isFragment(t ir.Type) bool {
	_, ok := t.(FragmentType)
	return ok
}

// FragmentOf returns the type of a value that is a fragment.
func FragmentOf(fragment *ir.Value) FragmentType {
	t, _ := fragment.Type().(FragmentType)
	return t
}

// A MatrixRole is the place of a fragment in a * b + accumulator.
type MatrixRole uint8

// The roles.
const (
	MatrixA           MatrixRole = iota // m rows and k columns
	MatrixB                             // k rows and n columns
	MatrixAccumulator                   // m rows and n columns
)

var matrixRoleWords = enum.Words[MatrixRole]{Kind: "matrix role", Words: []string{"a", "b", "accumulator"}}

// ParseMatrixRole returns the role with that name, in any case.
func ParseMatrixRole(word string) (MatrixRole, error) { return matrixRoleWords.Parse(word) }

// String returns the name, in lower case.
func (r MatrixRole) String() string { return matrixRoleWords.String(r) }

// MarshalText implements [encoding.TextMarshaler].
func (r MatrixRole) MarshalText() ([]byte, error) { return matrixRoleWords.Marshal(r) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *MatrixRole) UnmarshalText(text []byte) error { return matrixRoleWords.Unmarshal(r, text) }

// A MatrixLayout says how a matrix lies in memory.
//
//	row_major     the element in row i and column j is at i * stride + j
//	column_major  it is at j * stride + i
type MatrixLayout uint8

// The layouts.
const (
	LayoutRowMajor MatrixLayout = iota
	LayoutColumnMajor
)

var matrixLayoutWords = enum.Words[MatrixLayout]{Kind: "matrix layout", Words: []string{"row_major", "column_major"}}

// ParseMatrixLayout returns the layout with that name, in any case.
func ParseMatrixLayout(word string) (MatrixLayout, error) { return matrixLayoutWords.Parse(word) }

// String returns the name, in lower case.
func (l MatrixLayout) String() string { return matrixLayoutWords.String(l) }

// MarshalText implements [encoding.TextMarshaler].
func (l MatrixLayout) MarshalText() ([]byte, error) { return matrixLayoutWords.Marshal(l) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (l *MatrixLayout) UnmarshalText(text []byte) error { return matrixLayoutWords.Unmarshal(l, text) }

// AttrName implements [ir.Attribute].
func (MatrixLayout) AttrName() string { return "gpu.matrix_layout" }

// Print implements [ir.Printable].
func (l MatrixLayout) Print(w *ir.Writer) { w.Text(l.String()) }

// Parse implements [ir.Parsable].
func (MatrixLayout) Parse(r *ir.Reader) (ir.Attribute, error) {
	return ir.ReadWord(r, ParseMatrixLayout), r.Err()
}

// Verify implements [ir.Verifier].
func (l MatrixLayout) Verify() error { return matrixLayoutWords.Check(l) }
