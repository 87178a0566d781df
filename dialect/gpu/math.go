package gpu

import "github.com/gpuopt/gpuopt/ir"

func mathSyntax() ir.Dialect { return ir.Dialect{} }
