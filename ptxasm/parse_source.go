package ptxasm

import "github.com/gpuopt/gpuopt/diag"

// ParseSource is [Parse] for a source.
func ParseSource(source *diag.Source) (*Module, error) {
	p := newParser(source.Name(), source.Text())
	p.source = source
	m := p.module()
	if err := p.finish(); err != nil {
		return nil, err
	}
	return m, nil
}
