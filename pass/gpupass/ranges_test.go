package gpupass

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// sample returns a value of type t, usually near a power of two, and an interval that holds it.
func sample(random *rand.Rand, t builtin.ScalarType) (int64, interval) {
	var three []int64
	for range 3 {
		n := int64(1)<<random.IntN(65) + random.Int64N(5) - 3
		switch random.IntN(4) {
		case 0:
			n = -n
		case 1:
			n = random.Int64N(70) - 3
		}
		three = append(three, builtin.ScalarFromInt(t, n).Int())
	}
	slices.Sort(three)
	return three[random.IntN(3)], interval{three[0], three[2]}
}

// Each op's fold, on any values of its operands' intervals, must lie in the interval of its transfer.
func TestTransfersHoldWhatFoldsGive(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	types := []builtin.ScalarType{builtin.I8, builtin.U8, builtin.I32, builtin.U32, builtin.I64, builtin.U64}
	defs := []*ir.OpDef{
		gpu.DefAdd, gpu.DefSub, gpu.DefMul, gpu.DefFma, gpu.DefNeg, gpu.DefCast, gpu.DefMin, gpu.DefMax, gpu.DefDiv, gpu.DefRem,
		gpu.DefAnd, gpu.DefOr, gpu.DefXor, gpu.DefShl, gpu.DefShr, gpu.DefPopcount, gpu.DefLeadingZeros, gpu.DefTrailingZeros,
	}
	for range 100_000 {
		def, from := defs[random.IntN(len(defs))], types[random.IntN(len(types))]
		to := from
		if def == gpu.DefCast {
			to = types[random.IntN(len(types))]
		}
		var b ir.Builder
		var operands []*ir.Value
		var values []int64
		var in [3]interval
		for i := range def.Operands {
			var n int64
			n, in[i] = sample(random, from)
			operands, values = append(operands, gpu.Int(&b, from, n)), append(values, n)
		}
		folded := b.Create(def, operands, []ir.Type{to}).Handle().(ir.Folder).Fold()
		if folded.Value != nil {
			folded.Constant = folded.Value.Constant()
		}
		got := transfers[def](to, in[0], in[1], in[2]).wrap(to)
		if result, defined := folded.Constant.(builtin.Scalar); !defined && got != allOf(to) || defined && !got.holds(result.Int()) {
			t.Fatalf("%s of %s %v in %v gives %v, which is not in %v", def.Name, from, values, in, folded.Constant, got)
		}
	}
}

func TestIntervalsThatOverflowHoldAnything(t *testing.T) {
	greatest := exactly(math.MaxInt64)
	for _, got := range []interval{greatest.plus(interval{0, 1}), greatest.times(interval{1, 2}), anything.negated()} {
		if got != anything {
			t.Errorf("got %v", got)
		}
	}
}
