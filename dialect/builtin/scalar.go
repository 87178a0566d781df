package builtin

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/ir"
)

// A Scalar is a value of a scalar type, held as its bits.
//
//	-3   0xFF         an integer: decimal must fit the type, and hex gives the bits
//	1.5  2e-3  7      a float, rounded once to its type
//	inf  -inf  nan    the infinities, and the quiet NaN that has no payload
//	0x7FC00001        a float in hex is its bits
//	true  false
//
// Where its op does not give the type, it is written as #builtin.scalar<1.5 : f32>.
type Scalar struct {
	bits uint64
	typ  ScalarType
}

// ScalarFromBits returns the value of type t that has the low bits of bits.
func ScalarFromBits(t ScalarType, bits uint64) Scalar { return Scalar{bits & (1<<t.Bits() - 1), t} }

// ScalarFromBool returns true or false.
func ScalarFromBool(truth bool) Scalar {
	if truth {
		return Scalar{1, Bool}
	}
	return Scalar{0, Bool}
}

// ScalarFromInt returns n, converted to t as by [Scalar.Convert].
func ScalarFromInt(t ScalarType, n int64) Scalar { return Scalar{uint64(n), I64}.Convert(t) }

// ScalarFromFloat returns x, converted to t as by [Scalar.Convert].
func ScalarFromFloat(t ScalarType, x float64) Scalar {
	return Scalar{math.Float64bits(x), F64}.Convert(t)
}

// Type returns the type of s.
func (s Scalar) Type() ScalarType { return s.typ }

// Bits returns the bits of s, with zeros above them.
func (s Scalar) Bits() uint64 { return s.bits }

// Int returns an integer, extended to 64 bits by its signedness.
func (s Scalar) Int() int64 {
	if unused := 64 - s.typ.Bits(); s.typ.IsSigned() {
		return int64(s.bits<<unused) >> unused
	}
	return int64(s.bits)
}

// Float returns s as a float64, which holds every float exactly.
func (s Scalar) Float() float64 {
	switch {
	case s.typ.IsFloat():
		return s.typ.format().Value(s.bits)
	case s.typ.IsSigned():
		return float64(s.Int())
	default:
		return float64(s.bits)
	}
}

// Convert returns s as a value of type t. An integer wraps. A float is rounded
// to nearest, once. A float that becomes an integer is truncated and saturated,
// and NaN gives 0. Whatever is not zero is true.
func (s Scalar) Convert(t ScalarType) Scalar {
	switch {
	case t == s.typ:
		return s
	case t == Bool:
		return ScalarFromBool(s.Float() != 0)
	case t.IsFloat() && s.typ.IsFloat():
		return Scalar{t.format().Round(s.Float()), t}
	case t.IsFloat() && s.typ.IsSigned():
		return Scalar{t.format().RoundBig(new(big.Float).SetInt64(s.Int())), t}
	case t.IsFloat():
		return Scalar{t.format().RoundBig(new(big.Float).SetUint64(s.bits)), t}
	case s.typ.IsFloat():
		return saturate(t, math.Trunc(s.Float()))
	default:
		return ScalarFromBits(t, uint64(s.Int()))
	}
}

// Limits returns the least and the greatest value of an integer type.
func (t ScalarType) Limits() (least, greatest Scalar) {
	if t.IsSigned() {
		sign := uint64(1) << (t.Bits() - 1)
		return Scalar{sign, t}, Scalar{sign - 1, t}
	}
	return Scalar{0, t}, ScalarFromBits(t, math.MaxUint64)
}

func saturate(t ScalarType, x float64) Scalar {
	switch least, greatest := t.Limits(); {
	case math.IsNaN(x):
		return Scalar{0, t}
	case x <= least.Float():
		return least
	case x >= greatest.Float():
		return greatest
	case x < 0:
		return ScalarFromBits(t, uint64(int64(x)))
	default:
		return Scalar{uint64(x), t}
	}
}

// String returns the literal for s, without its type.
func (s Scalar) String() string {
	switch {
	case s.typ == Bool:
		return strconv.FormatBool(s.bits != 0)
	case s.typ.IsSigned():
		return strconv.FormatInt(s.Int(), 10)
	case !s.typ.IsFloat():
		return strconv.FormatUint(s.bits, 10)
	}
	switch format := s.typ.format(); {
	case s.bits&^format.Sign() < format.Infinity():
		return format.Decimal(s.bits)
	case s.bits == format.Infinity():
		return "inf"
	case s.bits == format.Sign()|format.Infinity():
		return "-inf"
	case s.bits == format.NaN():
		return "nan"
	default:
		return fmt.Sprintf("0x%X", s.bits)
	}
}

// AttrName implements [ir.Attribute].
func (Scalar) AttrName() string { return "builtin.scalar" }

// Verify implements [ir.Verifier].
func (s Scalar) Verify() error { return s.typ.Verify() }

// Print implements [ir.Printable].
func (s Scalar) Print(w *ir.Writer) {
	s.PrintShort(w)
	w.Text(" : ")
	w.Type(s.typ)
}

// PrintShort implements [ir.ShortPrintable].
func (s Scalar) PrintShort(w *ir.Writer) { w.Text(s.String()) }

// Parse implements [ir.Parsable].
func (Scalar) Parse(r *ir.Reader) (ir.Attribute, error) {
	l := readLiteral(r)
	r.Expect(":")
	return l.as(r, ir.ReadWord(r, scalarWords.Parse)), r.Err()
}

// ReadScalar reads a literal as a value of type t.
func ReadScalar(r *ir.Reader, t ScalarType) Scalar { return readLiteral(r).as(r, t) }

// A literal is the text of a scalar whose type may be still to come.
type literal struct {
	first ir.Token
	sign  string
	text  string
}

func readLiteral(r *ir.Reader) literal {
	l := literal{first: r.Peek()}
	if r.Accept("-") {
		l.sign = "-"
	}
	if kind := r.Peek().Kind; kind != ir.TokenNumber && kind != ir.TokenWord {
		_ = r.Expected("a number, true or false")
	}
	l.text = r.Next().Text
	return l
}

func (l literal) as(r *ir.Reader, t ScalarType) Scalar {
	if r.Err() != nil {
		return Scalar{}
	}
	bits, err := l.bits(t)
	switch {
	case errors.Is(err, strconv.ErrRange):
		_ = r.Errorf(l.first, "%s%.40s does not fit in %s", l.sign, l.text, t)
	case err != nil:
		_ = r.Errorf(l.first, "%s%.40s is not a literal of type %s", l.sign, l.text, t)
	}
	return ScalarFromBits(t, bits)
}

func (l literal) bits(t ScalarType) (uint64, error) {
	text := l.sign + l.text
	digits, hex := strings.CutPrefix(l.text, "0x")
	switch {
	case t == Bool && text == "true":
		return 1, nil
	case t == Bool && text == "false":
		return 0, nil
	case t == Bool:
		return 0, strconv.ErrSyntax
	case hex && l.sign == "":
		return strconv.ParseUint(digits, 16, t.Bits())
	case t.IsSigned():
		base := 10
		if hex {
			text, base = l.sign+digits, 16
		}
		n, err := strconv.ParseInt(text, base, t.Bits())
		return uint64(n), err
	case t.IsUnsigned():
		n, err := strconv.ParseUint(l.text, 10, t.Bits())
		if l.sign != "" && n != 0 {
			err = strconv.ErrRange
		}
		return n, err
	}
	switch format := t.format(); text {
	case "inf":
		return format.Infinity(), nil
	case "-inf":
		return format.Sign() | format.Infinity(), nil
	case "nan":
		return format.NaN(), nil
	default:
		return format.Parse(text)
	}
}
