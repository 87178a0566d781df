// Package ptxnames hands out distinct names that PTX allows.
package ptxnames

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/internal/irname"
)

// Names are those of a module, or of one function in it.
type Names struct {
	outer    *Names
	taken    map[string]int // with the last suffix tried for each
	bySymbol map[string]string
}

// New names the symbols of a module. One that is legal keeps its name, because
// the host looks kernels and globals up by it.
func New(symbols []string) *Names {
	n := &Names{taken: map[string]int{}, bySymbol: map[string]string{}}
	for _, symbol := range symbols {
		if IsLegal(symbol) {
			n.taken[symbol] = 0
		}
	}
	for _, symbol := range symbols {
		if symbol != "" && !IsLegal(symbol) && n.bySymbol[symbol] == "" {
			n.bySymbol[symbol] = n.Fresh(symbol)
		}
	}
	return n
}

// Inner returns the names of one function, which hide none of the module's.
func (n *Names) Inner() *Names { return &Names{outer: n, taken: map[string]int{}} }

// Of returns the name for a symbol of the module.
func (n *Names) Of(symbol string) string { return cmp.Or(n.bySymbol[symbol], symbol) }

func (n *Names) isTaken(name string) bool {
	_, taken := n.taken[name]
	return taken || n.outer != nil && n.outer.isTaken(name)
}

// Fresh returns a new name that is like hint.
func (n *Names) Fresh(hint string) string {
	base := Legal(hint)
	name := base
	for n.isTaken(name) {
		n.taken[base]++
		name = base + "_" + strconv.Itoa(n.taken[base])
	}
	n.taken[name] = 0
	return name
}

// IsLegal reports whether a name can be kept as it is. ptxas has routines of its
// own, such as for division, whose names start with __cuda_.
func IsLegal(name string) bool { return ptx.IsSymbolName(name) && !strings.HasPrefix(name, "__cuda_") }

// Legal returns a name that PTX allows and that is like hint.
func Legal(hint string) string {
	if IsLegal(hint) {
		return hint
	}
	var legal strings.Builder
	for _, r := range hint {
		switch {
		case r > unicode.MaxASCII:
			fmt.Fprintf(&legal, "_u%04X", r)
		case r != '.' && irname.IsByte(byte(r)):
			legal.WriteRune(r)
		default:
			legal.WriteByte('_')
		}
	}
	name := legal.String()
	for !IsLegal(name) {
		name = "_" + name
	}
	return name
}
