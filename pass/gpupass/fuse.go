package gpupass

import (
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// Fuse returns the pass that makes one gpu.fma of a multiply and of the add or
// subtract, in the same block, that alone uses it, unless either has no_fuse.
func Fuse() pass.Pass {
	return flatPass("gpu-fuse", "make fma of multiplies and adds", func(f *function) {
		for op := range f.op.Children() {
			if op.Def() == gpu.DefAdd || op.Def() == gpu.DefSub {
				f.fuse(op)
			}
		}
	})
}

func (f *function) fuse(sum *ir.Operation) {
	if sum.Attr("no_fuse") != nil {
		return
	}
	for i := range 2 {
		product := sum.Operand(i)
		mul := product.Op()
		if defOf(product) != gpu.DefMul || !product.HasOneUse() || mul.Block() != sum.Block() || mul.Attr("no_fuse") != nil {
			continue
		}
		x, y, addend := mul.Operand(0), mul.Operand(1), sum.Operand(1-i)
		f.Before(sum)
		switch {
		case sum.Def() == gpu.DefAdd:
		case !gpu.LaneType(product.Type()).IsFloat():
			return // Only a float is negated for free.
		case i == 0:
			addend = gpu.Neg(f.b(), addend)
		default:
			x = gpu.Neg(f.b(), x)
		}
		f.Replace(sum, gpu.Fma(f.b(), x, y, addend))
		f.Erase(mul)
		return
	}
}
