package gpu

import "github.com/gpuopt/gpuopt/ir"

func planeSyntax() ir.Dialect { return ir.Dialect{} }
