package gpu

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
)

// The ranks of a tensor. Im2col needs an image between the batch and the channels.
const (
	maxTensorRank = 5
	minIm2colRank = 3
)

// A TensorMapType describes a tensor in global memory, and the box of it that
// one TMA copy moves. The host makes it, with that element and rank, and passes
// it to a kernel as a parameter of 128 bytes. A value refers to that parameter:
// it can be passed on, but not put in memory.
//
//	!gpu.tensor_map<f32, 2>          tiled, of rank 1 to 5
//	!gpu.tensor_map<f16, 4, im2col>  of rank 3 to 5
type TensorMapType struct {
	Elem   builtin.ScalarType
	Rank   int
	Im2col bool
}

// TypeName implements [ir.Type].
func (TensorMapType) TypeName() string { return "gpu.tensor_map" }

// Print implements [ir.Printable].
func (t TensorMapType) Print(w *ir.Writer) {
	w.Type(t.Elem)
	w.Text(", ")
	w.Int(int64(t.Rank))
	if t.Im2col {
		w.Text(", im2col")
	}
}

// Parse implements [ir.Parsable].
func (TensorMapType) Parse(r *ir.Reader) (ir.Type, error) {
	first := r.Peek()
	elem, ok := r.Type().(builtin.ScalarType)
	if !ok {
		return nil, r.Errorf(first, "the elements of a tensor must be scalars")
	}
	if !r.Accept(",") {
		return nil, r.Expected("',' and a rank, as in !gpu.tensor_map<f32, 2>")
	}
	t := TensorMapType{Elem: elem, Rank: int(r.Int())}
	if t.Im2col = r.Accept(","); t.Im2col {
		if !strings.EqualFold(r.Peek().Text, "im2col") {
			return nil, r.Expected("im2col")
		}
		r.Next()
	}
	return t, r.Err()
}

// Verify implements [ir.Verifier].
func (t TensorMapType) Verify() error {
	switch {
	case t.Im2col && (t.Rank < minIm2colRank || t.Rank > maxTensorRank):
		return fmt.Errorf("an im2col tensor map has rank %d to %d, not %d", minIm2colRank, maxTensorRank, t.Rank)
	case t.Rank < 1 || t.Rank > maxTensorRank:
		return fmt.Errorf("a tensor map has rank 1 to %d, not %d", maxTensorRank, t.Rank)
	}
	return t.Elem.Verify()
}

// HeldAs implements [HeldType]: the generic address of the parameter.
func (TensorMapType) HeldAs() (builtin.ScalarType, int) { return builtin.U64, 1 }

func (TensorMapType) verifyIn(AddressSpace) error {
	return errors.New("a tensor map cannot be put in memory; pass it to the kernel by value")
}

func tensorOf(tensorMap *ir.Value) TensorMapType {
	t, _ := tensorMap.Type().(TensorMapType)
	return t
}

// isTiledMap accepts a tiled tensor map.
func isTiledMap(t ir.Type) bool {
	tensor, ok := t.(TensorMapType)
	return ok && !tensor.Im2col
}

// isIm2colMap accepts an im2col tensor map.
func isIm2colMap(t ir.Type) bool {
	tensor, _ := t.(TensorMapType)
	return tensor.Im2col
}
