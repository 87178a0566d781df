package mlir

import (
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/internal/mlirsyntax"
)

// readLayout reports whether n is a layout, and if so gives it to t.
func (im *importer) readLayout(t *valueType, n node) bool {
	switch n.Kind() {
	case mlirsyntax.Strided:
		strides, rest := n.Children().Cut()
		if t.strides = im.integers(strides); len(t.strides) != t.rank() {
			im.failf(n, "a memref of rank %d needs as many strides, but this has %d", t.rank(), len(t.strides))
		}
		if offset := rest.First(); offset != nil {
			t.offset = im.integer(offset)
		}
	case mlirsyntax.AffineMap:
		if dims := im.dimsOf(n, t.rank()); isPermutation(dims, t.rank()) && slices.IsSorted(dims) {
			return true
		}
		variables, results := im.partsOfAffine(n, mlirsyntax.AffineMap, "an affine map")
		l := layoutMap{im, n, variables, t.rank()}
		if results.Len() != 1 || len(variables) < t.rank() {
			l.refuse()
		}
		terms := evaluateAffine(l, results.First())
		t.strides, t.offset = terms[:l.rank], terms[l.rank]
	default:
		return false
	}
	t.spelling += fmt.Sprintf(", strided<[%s], offset: %s>", spellSizes(t.strides, ", "), spellSizes([]int64{t.offset}, ""))
	return true
}

// A layoutMap reads strides from a map such as (i, j)[s] -> (i * s + j + 4), which is their older spelling.
type layoutMap struct {
	*importer
	text      node
	variables map[string]int
	rank      int
}

// A linearForm has the factor of each dimension, and then the offset. What a symbol goes into is dynamic.
type linearForm []int64

func (l layoutMap) refuse() {
	l.failf(l.text, "a layout that has no strides is not supported%s", runFirst("--normalize-memrefs"))
}

func (l layoutMap) constantTerm(n int64) linearForm { return append(make(linearForm, l.rank), n) }

func (l layoutMap) leaf(n node) linearForm {
	if n.Kind() == mlirsyntax.Number {
		return l.constantTerm(l.integer(n))
	}
	i := l.variableOf(n, l.variables)
	if i >= l.rank {
		return l.constantTerm(dynamic)
	}
	form := l.constantTerm(0)
	form[i] = 1
	return form
}

func (l layoutMap) negate(x linearForm) linearForm { return x.scaled(-1) }

func (l layoutMap) operate(operator node, x, y linearForm) linearForm {
	switch operator := operator.Text(); {
	case operator == "+":
		return x.plus(y)
	case operator == "-":
		return x.plus(l.negate(y))
	case operator == "*" && y.isConstant():
		return x.scaled(y[l.rank])
	case operator == "*" && x.isConstant():
		return y.scaled(x[l.rank])
	}
	l.refuse()
	return nil
}

func (x linearForm) isConstant() bool {
	return !slices.ContainsFunc(x[:len(x)-1], func(factor int64) bool { return factor != 0 })
}

func (x linearForm) plus(y linearForm) linearForm {
	for i := range x {
		if x[i] == dynamic || y[i] == dynamic {
			x[i] = dynamic
		} else {
			x[i] += y[i]
		}
	}
	return x
}

func (x linearForm) scaled(by int64) linearForm {
	for i := range x {
		if x[i] != 0 && by != 0 && (x[i] == dynamic || by == dynamic) {
			x[i] = dynamic
		} else {
			x[i] *= by
		}
	}
	return x
}
