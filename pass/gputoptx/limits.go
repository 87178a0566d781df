package gputoptx

import (
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// The most bytes that the hardware has room for.
const (
	maxStaticShared = 48 << 10  // in a kernel and all that it calls
	maxLocal        = 512 << 10 // in a function
	maxConstant     = 64 << 10  // in a module
)

// A footprint is the memory that a function or a global declares, and the symbols that it uses.
type footprint struct {
	variables    []*ptxasm.Variable
	uses         []ir.SymbolRef
	texts        map[builtin.StringAttr]string // the variable that holds each
	dynamicAlign builtin.IntAttr               // what it asks of the dynamic shared memory, if it uses that
}

// after returns where the footprint's variables in a space end, if they start at an offset.
func (f *footprint) after(offset int64, space isa.Space) int64 {
	for _, v := range f.variables {
		if align := int64(v.Alignment()); v.Space == space {
			offset = roundUp(offset, align) + v.Size()
		}
	}
	return offset
}

func (m *module) checkLimits(ops []*ir.Operation) (errs diag.List) {
	var constant, sharedGlobals int64
	bySymbol := map[ir.SymbolRef]*footprint{}
	for _, op := range ops {
		f := m.footprints[op]
		if f == nil {
			continue
		}
		bySymbol[ir.SymbolRef(op.Symbol())] = f
		if op.Def() == gpu.DefGlobal {
			for _, v := range f.variables {
				if v.Space == isa.SpaceShared {
					sharedGlobals += v.Size() + int64(v.Alignment()) // whatever the order
				}
			}
		}
		before := constant
		if constant = f.after(constant, isa.SpaceConst); before <= maxConstant && constant > maxConstant {
			errs = append(errs, op.Errorf("brings constant memory to %d bytes, but a module has %d", constant, maxConstant))
		}
		if local := f.after(0, isa.SpaceLocal); local > maxLocal {
			errs = append(errs, op.Errorf("needs %d bytes of local memory, but a unit has %d", local, maxLocal))
		}
	}
	for _, op := range ops {
		if f := m.footprints[op]; f != nil && op.Def() == gpu.DefKernel {
			shared := f.after(0, isa.SpaceShared)
			if shared+sharedGlobals > maxStaticShared { // Only then does it matter which it reaches.
				shared = sharedOf(f, bySymbol)
			}
			if m.dynamicAlign != 0 { // The padding before it counts as static.
				shared = roundUp(shared, m.dynamicAlign)
			}
			if shared > maxStaticShared {
				errs = append(errs, op.Errorf("needs %d bytes of static shared memory, but the limit is %d; gpu.dynamic_shared can have more", shared, maxStaticShared))
			}
		}
	}
	return errs
}

// sharedOf returns the shared memory of a kernel and of all that it reaches.
func sharedOf(kernel *footprint, bySymbol map[ir.SymbolRef]*footprint) (bytes int64) {
	reached, seen := []*footprint{kernel}, map[*footprint]bool{nil: true}
	for i := 0; i < len(reached); i++ {
		bytes = reached[i].after(bytes, isa.SpaceShared)
		for _, symbol := range reached[i].uses {
			if f := bySymbol[symbol]; !seen[f] {
				seen[f], reached = true, append(reached, f)
			}
		}
	}
	return bytes
}
