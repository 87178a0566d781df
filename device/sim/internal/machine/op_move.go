package machine

import (
	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var moveOps = []entry{
	{opcode: isa.OpMov, decode: mov},
	{opcode: isa.OpCvta, decode: cvta},
	{opcode: isa.OpIsspacep, decode: isspacep},
}

func mov(d *decoder) op {
	t, to, from := d.typ(), d.results(d.operand(0)), d.operand(1)
	_, isVector := choose(d, vectorLengths)
	if from.Kind == ptxasm.OperandVector && !isVector {
		t = bitTypes[t.Bits()/len(from.Elems)]
	}
	sources := d.sources(from, t)
	if !isVector && d.operand(0).Kind == ptxasm.OperandVector && t == isa.TypeB128 {
		to = d.partsOf(d.operand(0))
	}
	switch {
	case len(to) == 1 && len(sources) == 1:
		return func(w *warp, active mask) error {
			w.regs[to[0]].assign(w.get(sources[0]), active)
			return nil
		}
	case len(to) == len(sources):
		return mapN(to, sources, func(in tuple) tuple { return in })
	}
	// The same bits, cut into another number of parts.
	total := d.typ().Bits()
	inWidth, outWidth := total/len(sources), total/len(to)
	return mapN(to, sources, func(in tuple) (out tuple) {
		var all [2]uint64
		for i := range sources {
			all[i*inWidth/64] |= in[i] & unsigned(inWidth).mask << (i * inWidth % 64)
		}
		for i := range to {
			out[i] = all[i*outWidth/64] >> (i * outWidth % 64)
		}
		return out
	})
}

// partsOf returns one slot for each element of a vector of narrow results.
func (d *decoder) partsOf(vector ptxasm.Operand) (slots []slot) {
	for _, elem := range vector.Elems {
		slots = append(slots, d.results(elem)[0])
	}
	return slots
}

var bitTypes = map[int]isa.DataType{8: isa.TypeB8, 16: isa.TypeB16, 32: isa.TypeB32, 64: isa.TypeB64}

func cvta(d *decoder) op {
	space, t := d.space(), unsigned(d.typ().Bits())
	if d.has("to") {
		return d.unary(func(a uint64) uint64 { return a - space.Window() })
	}
	return d.unary(func(a uint64) uint64 {
		space, at := resolve(space, a&t.mask&space.Mask())
		return at + space.Window()
	})
}

func isspacep(d *decoder) op {
	wanted := d.space()
	return map1(d.result(), d.source(d.operand(1), isa.TypeB64), func(a uint64) uint64 {
		// The window of a kernel's parameters lies within that of global memory.
		space, _ := memory.Resolve(a)
		return bit(space == wanted || space == memory.Param && wanted == memory.Global)
	})
}
