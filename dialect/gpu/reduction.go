package gpu

import (
	"math"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/internal/enum"
	"github.com/gpuopt/gpuopt/ir"
)

// A Reduction says how many values become one.
//
//	sum, product  of numbers, as by gpu.add and gpu.mul
//	min, max      of numbers, as by gpu.min and gpu.max
//	and, or, xor  of integers or bools
type Reduction uint8

// The reductions.
const (
	ReductionSum Reduction = iota
	ReductionProduct
	ReductionMin
	ReductionMax
	ReductionAnd
	ReductionOr
	ReductionXor
)

var reductionWords = enum.Words[Reduction]{
	Kind:  "reduction",
	Words: []string{"sum", "product", "min", "max", "and", "or", "xor"},
}

// IsBitwise reports whether k works bit by bit: and, or, xor.
func (k Reduction) IsBitwise() bool { return k >= ReductionAnd }

// Identity returns what no values of type t reduce to.
func (k Reduction) Identity(t builtin.ScalarType) builtin.Scalar {
	switch k { // A conversion to an integer saturates.
	case ReductionMin:
		return builtin.ScalarFromFloat(t, math.Inf(1))
	case ReductionMax:
		return builtin.ScalarFromFloat(t, math.Inf(-1))
	case ReductionProduct:
		return builtin.ScalarFromInt(t, 1)
	case ReductionAnd:
		return builtin.ScalarFromInt(t, -1)
	default:
		return builtin.ScalarFromInt(t, 0)
	}
}

func (k Reduction) verifyInput(op *ir.Operation, t ir.Type) error {
	switch {
	case k.IsBitwise() && !hasBits(t):
		return op.Errorf("needs integers or bools for the kind %s, but has %s", k.String(), t)
	case !k.IsBitwise() && !hasNumbers(t):
		return op.Errorf("needs numbers for the kind %s, but has %s", k.String(), t)
	}
	return nil
}

// ParseReduction returns the reduction with that name, in any case.
func ParseReduction(word string) (Reduction, error) { return reductionWords.Parse(word) }

// String returns the name, in lower case.
func (k Reduction) String() string { return reductionWords.String(k) }

// MarshalText implements [encoding.TextMarshaler].
func (k Reduction) MarshalText() ([]byte, error) { return reductionWords.Marshal(k) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (k *Reduction) UnmarshalText(text []byte) error { return reductionWords.Unmarshal(k, text) }

// AttrName implements [ir.Attribute].
func (Reduction) AttrName() string { return "gpu.reduction" }

// Print implements [ir.Printable].
func (k Reduction) Print(w *ir.Writer) { w.Text(k.String()) }

// Parse implements [ir.Parsable].
func (Reduction) Parse(r *ir.Reader) (ir.Attribute, error) {
	return ir.ReadWord(r, ParseReduction), r.Err()
}

// Verify implements [ir.Verifier].
func (k Reduction) Verify() error { return reductionWords.Check(k) }
