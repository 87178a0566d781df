package gpu

import "github.com/gpuopt/gpuopt/ir"

func barrierSyntax() ir.Dialect { return ir.Dialect{} }
