package gputoptx

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// tensorMapBytes is the size and the alignment of a tensor map as a kernel's parameter.
const tensorMapBytes = 128

func tmaExpansions() expansions {
	return expansions{
		gpu.DefTmaLoad:        {needs: needsSM90, rewrite: prepareBulkCopy},
		gpu.DefTmaLoadIm2col:  {needs: needsSM90, rewrite: prepareBulkCopy},
		gpu.DefTmaStore:       {needs: needsSM90, rewrite: prepareBulkCopy},
		gpu.DefTmaCommitGroup: {needs: needsSM90},
		gpu.DefTmaWaitGroup:   {needs: needsSM90},
		gpu.DefProxyFence:     {needs: needsSM90},
	}
}

func tmaRules() rules {
	return rules{
		gpu.DefTmaLoad: limited(func(l *lowering, op gpu.TmaLoadOp) {
			l.tmaLoad(".tile", op.Barrier(), op.TensorMap(), op.Destination(), op.Coordinates(), nil)
		}),
		gpu.DefTmaLoadIm2col: limited(func(l *lowering, op gpu.TmaLoadIm2colOp) {
			l.tmaLoad(".im2col", op.Barrier(), op.TensorMap(), op.Destination(), op.Coordinates(), op.Offsets())
		}),
		gpu.DefTmaStore:       limited((*lowering).tmaStore),
		gpu.DefTmaCommitGroup: on(func(l *lowering, _ gpu.TmaCommitGroupOp) { l.do(isa.OpCp, ".async.bulk.commit_group", "", "") }),
		gpu.DefTmaWaitGroup:   on((*lowering).tmaWait),
		gpu.DefProxyFence:     on((*lowering).proxyFence),
	}
}

// tensorMapAddress gives the address of the parameter itself, since TMA cannot use a copy.
func (l *lowering) tensorMapAddress(param string) *ir.Value {
	return l.emit(b64, isa.OpCvta, ".param", ".u64", "#", l.addressOf(param, builtin.U64))
}

// innermostFirst returns the pattern and the registers of a list of old values, in PTX's order.
func (l *lowering) innermostFirst(list []*ir.Value) (pattern string, in []*ir.Value) {
	for _, old := range slices.Backward(list) {
		v := l.Value(old)
		if old.Type() == builtin.U16 {
			v = l.emit(b16, isa.OpCvt, "", ".u16.u32", "#", v)
		}
		in = append(in, v)
	}
	return "{#" + strings.Repeat(", #", len(list)-1) + "}", in
}

// box returns the instruction's first modifiers, and the pattern and the registers of its operand in the tensor.
func (l *lowering) box(tensorMap *ir.Value, coordinates []*ir.Value) (mods ptx.Modifiers, pattern string, in []*ir.Value) {
	pattern, in = l.innermostFirst(coordinates)
	return ptx.Modifiers(".async.bulk.tensor." + strconv.Itoa(len(in)) + "d"), "[#, " + pattern + "]", slices.Insert(in, 0, l.Value(tensorMap))
}

func (l *lowering) tmaLoad(mode ptx.Modifiers, barrier, tensorMap, tile *ir.Value, coordinates, offsets []*ir.Value) {
	mods, box, in := l.box(tensorMap, coordinates)
	pattern, in := "@, "+box+", @", append(slices.Insert(in, 0, l.Value(tile)), l.Value(barrier))
	if len(offsets) > 0 {
		list, registers := l.innermostFirst(offsets)
		pattern, in = pattern+", "+list, append(in, registers...)
	}
	l.do(isa.OpCp, mods+l.toShared()+mode+completeTx, "", pattern, in...)
}

func (l *lowering) tmaStore(op gpu.TmaStoreOp) {
	mods, box, in := l.box(op.TensorMap(), op.Coordinates())
	l.do(isa.OpCp, mods+".global.shared::cta.tile.bulk_group", "", box+", @", append(in, l.Value(op.Source()))...)
}

func (l *lowering) tmaWait(op gpu.TmaWaitGroupOp) {
	mods := ptx.Modifiers(".async.bulk.wait_group")
	if op.Read() {
		mods += ".read"
	}
	l.do(isa.OpCp, mods, "", strconv.Itoa(int(op.Pending())))
}

func (l *lowering) proxyFence(op gpu.ProxyFenceOp) {
	if fencesShared(op) {
		l.do(isa.OpFence, ".proxy.async.shared::cta", "", "")
	} else {
		l.do(isa.OpFence, ".proxy.async.global", "", "")
	}
}
