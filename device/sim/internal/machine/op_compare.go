package machine

import (
	"github.com/gpuopt/gpuopt/device/sim/internal/fp"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var compareOps = []entry{
	{opcode: isa.OpSetp, decode: setp},
	{opcode: isa.OpSet, decode: set},
	{opcode: isa.OpSelp, decode: selp},
	{opcode: isa.OpSlct, decode: slct},
}

// A relation is a set of the ways in which two values can compare.
type relation uint64

const (
	less relation = 1 << iota
	equal
	greater
	unordered
)

var relations = map[string]relation{
	"eq": equal, "ne": less | greater, "lt": less, "le": less | equal, "gt": greater, "ge": greater | equal,
	"lo": less, "ls": less | equal, "hi": greater, "hs": greater | equal,
	"equ": unordered | equal, "neu": unordered | less | greater,
	"ltu": unordered | less, "leu": unordered | less | equal,
	"gtu": unordered | greater, "geu": unordered | greater | equal,
	"num": less | equal | greater, "nan": unordered,
}

// holds returns 1 if r has the way in which a compares with b.
func holds[T int64 | uint64 | float64](r relation, a, b T) uint64 {
	way := 3 - 3*bit(a < b) - 2*bit(a == b) - bit(a > b)
	return uint64(r) >> (way & 3) & 1
}

// comparison returns the instruction's test of two sources, as 0 or 1.
func comparison(d *decoder) func(a, b uint64) uint64 {
	r, _ := choose(d, relations)
	f, isFloat := formatOf(d.typ())
	switch {
	case !isFloat:
		t := integerOf(d.typ())
		return func(a, b uint64) uint64 { return holds(r, t.key(a), t.key(b)) }
	case d.has("ftz") && f != fp.F64:
		return func(a, b uint64) uint64 { return holds(r, f.Float64(f.Flush(a)), f.Float64(f.Flush(b))) }
	}
	return func(a, b uint64) uint64 { return holds(r, f.Float64(a), f.Float64(b)) }
}

// connective returns how a test is combined with the last operand, and that operand.
func connective(d *decoder) (func(a, b uint64) uint64, slot) {
	if combine, ok := choose(d, connectives); ok {
		return combine, d.predicate(3)
	}
	return or, d.kernel.constant(0)
}

func setp(d *decoder) op {
	compare := comparison(d)
	if !d.given(3) && d.operand(0).Kind != ptxasm.OperandPair {
		return d.binary(compare)
	}
	combine, c := connective(d)
	isPacked := d.typ().Lanes() > 1
	return mapN(d.resultPair(), []slot{d.arg(1), d.arg(2), c}, func(in tuple) tuple {
		first := compare(in[0], in[1])
		second := ^first
		if isPacked {
			second = compare(in[0]>>16, in[1]>>16)
		}
		return tuple{combine(first, in[2]), combine(second, in[2])}
	})
}

func set(d *decoder) op {
	compare, truth := comparison(d), ^uint64(0)
	combine, c := connective(d)
	if f, ok := formatOf(d.types[0]); ok {
		truth = f.One()
	}
	each := packed(d.typ(), func(a, b, c uint64) uint64 { return combine(compare(a, b), c) & 1 * truth })
	return map3(d.result(), d.arg(1), d.arg(2), c, func(a, b, c uint64) uint64 { return each(a, b, -(c & 1)) })
}

func selp(d *decoder) op {
	return map3(d.result(), d.arg(1), d.arg(2), d.predicate(3), func(a, b, p uint64) uint64 { return b ^ (a^b)&-(p&1) })
}

func slct(d *decoder) op {
	isFloat, flush := d.isFloat(), d.has("ftz")
	a, b := d.source(d.operand(1), d.types[0]), d.source(d.operand(2), d.types[0])
	return map3(d.result(), a, b, d.arg(3), func(a, b, c uint64) uint64 {
		if flush {
			c = fp.F32.Flush(c)
		}
		if isFloat && fp.Float32(c) >= 0 || !isFloat && int32(c) >= 0 {
			return a
		}
		return b
	})
}
