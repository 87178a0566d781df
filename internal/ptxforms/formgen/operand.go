package formgen

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/internal/ptxforms"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func (g *Generator) operand(o *ptxforms.Operand) string {
	switch o.Shape {
	case ptxforms.ShapeVector:
		if o.Count == 1 && o.Flags.Has(ptxforms.Bare) && !o.Flags.Has(ptxforms.Padded) {
			return g.scalar(o.Elem(0))
		}
		elems := make([]string, o.Count)
		for i := range elems {
			elems[i] = g.register(o.Elem(i).Type)
		}
		return "{" + strings.Join(elems, ", ") + "}"
	case ptxforms.ShapeAddress:
		parts := []string{g.base(o)}
		for i := range o.Elems {
			parts = append(parts, g.operand(&o.Elems[i]))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case ptxforms.ShapePair:
		return g.operand(&o.Elems[0]) + "|" + g.register(o.Elems[1].Type)
	case ptxforms.ShapeLabel:
		return "done"
	case ptxforms.ShapeBranchTargets:
		return "places"
	case ptxforms.ShapeCall:
		return pick(g, []string{"idle", "(%r0), twice, (%r1)", "(%r0), %rd0, (7), shape", "(%r0), %rd0, (%r1), callees"})
	default:
		return g.scalar(o)
	}
}

func (g *Generator) base(o *ptxforms.Operand) string {
	switch {
	case o.Type == isa.TypeTexref:
		return pick(g, []string{"picture", g.register(isa.TypeB64)})
	case o.Type == isa.TypeSurfref:
		return pick(g, []string{"canvas", g.register(isa.TypeB64)})
	case o.Space == isa.SpaceParam && g.kernelParameter:
		return "input"
	case o.Space == isa.SpaceParam:
		return "slot"
	case o.Flags.Has(ptxforms.Narrow):
		return g.register(isa.TypeB32)
	case o.Space == isa.SpaceShared && !o.Flags.Has(ptxforms.RegisterOnly):
		return pick(g, []string{"tile", "tile+128", g.register(isa.TypeB32)})
	default:
		return g.register(isa.TypeB64)
	}
}

func (g *Generator) scalar(o *ptxforms.Operand) string {
	mayBeNumber := !o.Flags.Has(ptxforms.Written|ptxforms.RegisterOnly) && takesNumber(o.Type)
	switch {
	case o.Flags.Has(ptxforms.SinkOnly):
		return "_"
	case o.Flags.Has(ptxforms.ImmediateOnly), mayBeNumber && g.rand.IntN(4) == 0:
		return g.number(o)
	case o.Flags.Has(ptxforms.Negated):
		return "-" + g.register(o.Type)
	case g.rand.IntN(2) == 0:
		return g.register(o.Type) + g.selector(o.Flags)
	default:
		return g.register(o.Type)
	}
}

func takesNumber(t isa.DataType) bool {
	return t == isa.TypeF32 || t == isa.TypeF64 || t >= isa.TypeB8 && t <= isa.TypeS64 && t != isa.TypeB128
}

func (g *Generator) number(o *ptxforms.Operand) string {
	switch {
	case o.Type.Class() == isa.ClassFloat:
		return pick(g, []string{"0.5", "0f3F000000"})
	case o.Flags.Has(ptxforms.PowerOfTwo):
		return "64"
	case o.Values == nil:
		return "1"
	}
	r := pick(g, o.Values)
	return strconv.FormatInt(pick(g, []int64{r.Low, min(r.Low+r.Step, r.High), min(r.Low+31*r.Step, r.High)}), 10)
}

func (g *Generator) selector(flags ptxforms.Flags) string {
	switch {
	case flags.Has(ptxforms.Lane):
		return pick(g, []string{".b0", ".b3", ".h0", ".h1"})
	case flags.Has(ptxforms.Halves):
		return pick(g, []string{".h10", ".h32", ".h03"})
	case flags.Has(ptxforms.Bytes):
		return pick(g, []string{".b3210", ".b7654", ".b0707"})
	case flags.Has(ptxforms.HalfMask):
		return pick(g, []string{".h0", ".h1", ".h10"})
	case flags.Has(ptxforms.ByteMask):
		return pick(g, []string{".b0", ".b31", ".b3210"})
	default:
		return ""
	}
}

// register returns a new register of the kind that a compiler would use for a type.
func (g *Generator) register(t isa.DataType) string {
	stem := map[int]string{1: "%p", 8: "%b", 16: "%h", 32: "%r", 64: "%rd", 128: wideRegister}[t.Bits()]
	switch t {
	case isa.TypeF32:
		stem = "%f"
	case isa.TypeF64:
		stem = "%fd"
	}
	g.next++
	return fmt.Sprintf("%s%d", stem, (g.next-1)%registers)
}
