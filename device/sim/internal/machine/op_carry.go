package machine

import (
	"math/bits"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var carryOps = []entry{
	{opcode: isa.OpAddc, decode: addCarry, refuses: []string{"sat"}},
	{
		opcode: isa.OpSubc, decode: subCarry, refuses: []string{"sat"},
		note: "As on hardware, the flag after a subtraction is set if there was no borrow. Only `addc` and `madc` can tell.",
	},
	{opcode: isa.OpMadc, decode: madCarry, refuses: []string{"sat"}},
}

func carryOr(withCarry, other func(*decoder) op) func(*decoder) op {
	return func(d *decoder) op {
		if d.has("cc") {
			return withCarry(d)
		}
		return other(d)
	}
}

func addCarry(d *decoder) op {
	return adder(d, 0, func(a, b, _ uint64) (x, y uint64) { return a, b })
}

func subCarry(d *decoder) op {
	return adder(d, 1, func(a, b, _ uint64) (x, y uint64) { return a, ^b })
}

func madCarry(d *decoder) op {
	multiply := product(d)
	return adder(d, 0, func(a, b, c uint64) (x, y uint64) { return multiply(a, b), c })
}

// adder returns the op that adds two terms and the carry flag, or first if the
// instruction starts a chain.
func adder(d *decoder, first uint64, terms func(a, b, c uint64) (x, y uint64)) op {
	carryIn, carryOut := carry, sink
	if opcode := d.ptx.Opcode; opcode == isa.OpAdd || opcode == isa.OpSub || opcode == isa.OpMad {
		carryIn = d.kernel.constant(first)
	}
	if d.has("cc") {
		carryOut = carry
	}
	t := unsigned(d.typ().Bits())
	return mapN([]slot{d.result(), carryOut}, []slot{d.arg(1), d.arg(2), d.arg(3), carryIn}, func(in tuple) tuple {
		x, y := terms(in[0], in[1], in[2])
		// With ones above one term, a carry runs on out of all 64 bits.
		sum, out := bits.Add64(x|^t.mask, y&t.mask, in[3])
		return tuple{sum, out}
	})
}
