package device

import (
	"github.com/gpuopt/gpuopt/device/internal/backend"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/ptxasm"
)

// A signature is what a kernel's declaration asks of a launch.
type signature struct {
	name            string
	params          []Param
	requiredBlock   Dim // or nil
	requiredCluster Dim // or nil
	maxThreads      int // or 0
}

// readProgram returns the verified PTX, and the signatures of its kernels.
func readProgram(ptx *diag.Source) (backend.Program, []signature, error) {
	syntax, err := ptxasm.Parse(ptx)
	if err == nil {
		err = ptxasm.Verify(syntax)
	}
	if err != nil {
		return backend.Program{}, nil, err
	}
	var signatures []signature
	for f := range syntax.Functions() {
		if f.Kernel && f.Body != nil {
			signatures = append(signatures, signatureOf(f))
		}
	}
	return backend.Program{Source: syntax.Source, Syntax: syntax}, signatures, nil
}

func signatureOf(f *ptxasm.Function) signature {
	s := signature{name: f.Name}
	for _, v := range f.Params {
		p := Param{Name: v.Name, Type: v.Type}
		if size := int64(v.ElementSize()); size > 0 && (len(v.Dims) > 0 || v.Vector > 0) {
			p.Count = int(v.Size() / size)
		}
		if v.Pointer != nil {
			p.pointeeAlign = v.Pointer.Align
		}
		s.params = append(s.params, p)
	}
	for _, directive := range f.Directives {
		var sides Dim
		for _, side := range directive.Values {
			sides = append(sides, int(side))
		}
		switch directive.Name {
		case ".reqntid":
			s.requiredBlock = sides
		case ".reqnctapercluster":
			s.requiredCluster = sides
		case ".maxntid": // It bounds the product, not each side.
			s.maxThreads = int(volume(sides.sides()))
		}
	}
	return s
}
