package gpu

import (
	"encoding/binary"
	"errors"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
)

// literalType returns the type of a [builtin.Scalar] or a [DenseAttr], or nil.
func literalType(literal ir.Attribute) ir.Type {
	switch literal := literal.(type) {
	case builtin.Scalar:
		return literal.Type()
	case DenseAttr:
		return literal.typ
	default:
		return nil
	}
}

// ScalarsOf returns the scalars of a [builtin.Scalar] or a [DenseAttr], in the
// order that they lie in memory. For any other attribute it returns nil.
func ScalarsOf(literal ir.Attribute) []builtin.Scalar {
	switch literal := literal.(type) {
	case builtin.Scalar:
		return []builtin.Scalar{literal}
	case DenseAttr:
		scalars := make([]builtin.Scalar, len(literal.data)/scalarOf(literal.typ).Size())
		for i := range scalars {
			scalars[i] = literal.at(i)
		}
		return scalars
	default:
		return nil
	}
}

// Literal returns the attribute of type t that holds those scalars: a
// [builtin.Scalar] for a scalar type, and a [DenseAttr] for a vector or an
// array. Each is converted to the type's own scalar.
func Literal(t ir.Type, scalars ...builtin.Scalar) ir.Attribute {
	converted := make([]builtin.Scalar, len(scalars))
	for i, scalar := range scalars {
		converted[i] = scalar.Convert(scalarOf(t))
	}
	if isScalar(t) && len(scalars) == 1 {
		return converted[0]
	}
	return DenseAttr{t, encode(converted)}
}

// encode returns scalars as they lie in memory.
func encode(scalars []builtin.Scalar) string {
	var data []byte
	for _, scalar := range scalars {
		data = binary.LittleEndian.AppendUint64(data, scalar.Bits())[:len(data)+scalar.Type().Size()]
	}
	return string(data)
}

// A DenseAttr is the value of a vector or an array: lists in brackets, nested
// as its type is. Where its op does not give the type, it is written as
// #gpu.dense<!gpu.vec<i32, 2>, [1, 2]>.
type DenseAttr struct {
	typ  ir.Type
	data string // as in memory
}

// AttrName implements [ir.Attribute].
func (DenseAttr) AttrName() string { return "gpu.dense" }

// Verify implements [ir.Verifier].
func (a DenseAttr) Verify() error {
	if scalarOf(a.typ) == 0 || isScalar(a.typ) || int64(len(a.data)) != SizeOf(a.typ) {
		return errors.New("it must hold each scalar of a vector or an array")
	}
	return ir.VerifyType(a.typ)
}

func (a DenseAttr) at(i int) builtin.Scalar {
	elem := scalarOf(a.typ)
	var bytes [8]byte
	copy(bytes[:], a.data[i*elem.Size():][:elem.Size()])
	return builtin.ScalarFromBits(elem, binary.LittleEndian.Uint64(bytes[:]))
}

// Print implements [ir.Printable].
func (a DenseAttr) Print(w *ir.Writer) {
	w.Type(a.typ)
	w.Text(", ")
	a.PrintShort(w)
}

// PrintShort implements [ir.ShortPrintable].
func (a DenseAttr) PrintShort(w *ir.Writer) {
	if a.Verify() != nil {
		w.Text("<<bad literal>>")
		return
	}
	next := 0
	var write func(t ir.Type)
	write = func(t ir.Type) {
		if elem, n := partsOf(t); elem != nil {
			w.List("[", "]", int(n), func(int) { write(elem) })
			return
		}
		a.at(next).PrintShort(w)
		next++
	}
	write(a.typ)
}

// Parse implements [ir.Parsable].
func (DenseAttr) Parse(r *ir.Reader) (ir.Attribute, error) {
	t := r.Type()
	r.Expect(",")
	return readLiteral(r, t)
}

// readLiteral reads a value of type t.
func readLiteral(r *ir.Reader, t ir.Type) (ir.Attribute, error) {
	if scalarOf(t) == 0 {
		return nil, r.Errorf(r.Peek(), "there is no literal of type %s", t)
	}
	var scalars []builtin.Scalar
	var read func(t ir.Type)
	read = func(t ir.Type) {
		elem, want := partsOf(t)
		if elem == nil {
			scalars = append(scalars, builtin.ReadScalar(r, scalarOf(t)))
			return
		}
		first, got := r.Peek(), int64(0)
		r.List("[", "]", func() { read(elem); got++ })
		if got != want {
			_ = r.Errorf(first, "%s needs %d elements, but this list has %d", t, want, got)
		}
	}
	if read(t); r.Err() != nil {
		return nil, r.Err()
	}
	return Literal(t, scalars...), nil
}

// partsOf returns the element type and the length of a vector or an array, or nil.
func partsOf(t ir.Type) (ir.Type, int64) {
	switch t := t.(type) {
	case VecType:
		return t.Elem, int64(t.Len)
	case ArrayType:
		return t.Elem, t.Len
	default:
		return nil, 0
	}
}

// scalarOf returns the scalar type that t is made of, or 0.
func scalarOf(t ir.Type) builtin.ScalarType {
	if array, ok := t.(ArrayType); ok {
		return scalarOf(array.Elem)
	}
	return LaneType(t)
}
