package gpu

import "github.com/gpuopt/gpuopt/ir"

func matrixSyntax() ir.Dialect { return ir.Dialect{} }
