// Command toy-opt is gpu-opt with the toy dialect.
package main

import (
	"example.com/toy"

	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/optmain"
	"github.com/gpuopt/gpuopt/pass"
)

var tool = optmain.Tool{
	Name:     "toy-opt",
	Dialects: []*ir.Dialect{toy.Dialect()},
	Passes:   []pass.Pass{toy.ToGPU()},
}

func main() { tool.Main() }
