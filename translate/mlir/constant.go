package mlir

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

func constantRules() rules {
	return rules{
		"arith.constant":      (*op).literal,
		"index.constant":      (*op).literal,
		"index.bool.constant": (*op).literal,
		"index.sizeof":        func(o *op) { o.giveIndex(fixed(int64(builtin.I64.Bits()))) },
		"ub.poison":           (*op).poison,
	}
}

func (o *op) literal() {
	t, attr := o.resultType(lanes), o.needAttr("value")
	if written := attr.Type(); written != nil && o.textOf(written) != t.spelling && o.typeOf(written) != t {
		o.fail("has a value of type %s, but gives %s", o.typeOf(written), t)
	}
	if t.kind == scalarKind {
		o.give(o.constant(o.scalar(attr, t.lane)))
		return
	}
	elements := o.dense(attr, t.lane, t.shape)
	o.giveEach(t.lanes, func(i int) *ir.Value { return o.constant(elements[i%len(elements)]) })
}

// poison may be any value, and is zero.
func (o *op) poison() {
	var parts []*ir.Value
	for _, t := range partTypes([]*valueType{o.resultType(anything)}) {
		if lane := gpu.LaneType(t); lane != 0 {
			parts = append(parts, o.number(lane, 0))
		} else {
			parts = append(parts, gpu.IntToPtr(o.Builder, o.number(builtin.U64, 0), t))
		}
	}
	o.giveValues(join(o.resultTypes[:1], parts)...)
}
