// Package toy is a dialect of complex numbers. Its values can go wherever the
// gpu dialect passes values on, and the pass toy-to-gpu makes each a pair of floats.
package toy

import "github.com/gpuopt/gpuopt/ir"

//go:generate go tool gpu-gen --doc=reference.md

// Dialect returns the toy dialect.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Name:    "toy",
		Summary: "complex numbers",
		Ops:     opDefs(),
		Types:   []ir.ParsableType{ComplexType{}},
		Attrs:   []ir.ParsableAttribute{NumberAttr{}},
	}
}
