package ptxasm

import (
	"strings"

	"github.com/gpuopt/gpuopt/diag"
)

// ParseInitializer reads what follows the = of a variable: a constant, a list
// in braces, or the properties of a texture, a sampler or a surface.
func ParseInitializer(text string) (*Initializer, error) {
	p := newParser(diag.NewSource("initializer", text))
	var init *Initializer
	switch {
	case !p.is('{'):
		init = &Initializer{Values: []Constant{p.constant()}}
	case strings.Contains(text, "="):
		init = p.fields()
	default:
		init = new(p.list())
	}
	if err := p.finish(); err != nil {
		return nil, err
	}
	return init, nil
}

// InitializerText returns what follows the = of v, on one line, as
// [ParseInitializer] reads it. It is "" if v has no initializer.
func (v *Variable) InitializerText() string {
	if v.Init == nil {
		return ""
	}
	var p printer
	if len(v.shape()) == 0 && len(v.Init.Values) == 1 {
		p.constant(v.Init.Values[0])
	} else {
		p.initializer(v.Init)
	}
	return strings.NewReplacer(",\n"+indent, ", ", "\n"+indent, "").Replace(string(p.buf))
}
