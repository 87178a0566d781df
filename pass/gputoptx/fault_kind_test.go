package gputoptx_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

// These widen the faults that take two ops or more, which the tests of single ops cannot show.

// A product must wrap in its own type before it is widened, whatever makes it.
func TestFaultKindWideningAfterWrapping(t *testing.T) {
	t.Parallel()
	var s sheet
	for _, name := range []string{"i16", "i32", "u32"} {
		of := shapeOf(name, 1)
		edges := of.edges()
		own := func(unit, _ int) uint64 { return edges[unit%len(edges)] }
		x := s.input(of, own)
		for _, step := range []struct {
			op string
			by uint64
		}{{"shl", 1}, {"shl", uint64(of.width) - 2}, {"shl", uint64(of.width) - 1}, {"mul", 12}, {"mul", of.sign()}, {"mul", of.mask()}, {"add", 1}} {
			narrow := s.value("gpu.%s (%s, %s)", step.op, x, s.constant(of.scalar, step.by))
			for _, wide := range []shape{shapeOf("i64", 1), shapeOf("u64", 1)} {
				widened := func(unit int) uint64 {
					return of.cast(wide.scalar, meaningOf(step.op)(of.scalar, []uint64{own(unit, 0), step.by}).bits).bits
				}
				cast := s.value("gpu.cast (%s) : %s", narrow, wide)
				for _, factor := range []uint64{1, 1 << 31, 1 << 32} {
					s.expect(wide, fmt.Sprintf("gpu.mul (%s, %s)", cast, s.constant(wide.scalar, factor)), func(unit, _, _ int) outcome {
						return outcome{bits: widened(unit) * factor}
					})
				}
			}
		}
	}
	s.check(t, nil, device.Dim{16})
}

// The opposite of a comparison holds of a NaN, as a value, in a select and in a branch.
func TestFaultKindNegatedComparison(t *testing.T) {
	t.Parallel()
	var s sheet
	flag, word := shapeOf("bool", 1), shapeOf("u32", 1)
	yes, no, always := s.constant(word.scalar, 1), s.constant(word.scalar, 0), s.constant(flag.scalar, 1)
	for _, name := range []string{"f16", "bf16", "f32", "f64"} {
		of := shapeOf(name, 1)
		a, b, _ := edgePairs([]uint64{of.inf() + 1, 0, of.sign(), of.round(big.NewFloat(1))})
		x, y := s.input(of, a), s.input(of, b)
		for _, relation := range []string{"eq", "ne", "lt", "le", "gt", "ge"} {
			fails := func(unit, _, _ int) outcome {
				return truth(meaningOf(relation)(of.scalar, []uint64{a(unit, 0), b(unit, 0)}).bits == 0)
			}
			opposite := func() string { return s.value("gpu.not (%s)", s.value("gpu.%s (%s, %s)", relation, x, y)) }
			s.expect(flag, fmt.Sprintf("gpu.and (%s, %s)", opposite(), always), fails)
			s.expect(flag, fmt.Sprintf("gpu.xor (%s, %s)", s.value("gpu.%s (%s, %s)", relation, x, y), always), fails)
			s.expect(word, fmt.Sprintf("gpu.select (%s, %s, %s)", opposite(), yes, no), fails)
			s.expect(word, fmt.Sprintf("gpu.if (%s) : u32 { gpu.fence [order = release] gpu.yield (%s) } { gpu.yield (%s) }", opposite(), yes, no), fails)
		}
	}
	s.check(t, nil, device.Dim{16})
}

// A float that is stored keeps its bits, and zeros and NaNs that differ in them are not merged.
func TestFaultKindSpecialLiterals(t *testing.T) {
	t.Parallel()
	var body strings.Builder
	var want []uint64
	for _, name := range []string{"f16", "bf16", "f32", "f64"} {
		of := scalarNamed(name)
		for _, bits := range []uint64{0, of.sign(), 1, of.inf() - 1, of.inf(), of.sign() | of.inf(), of.inf() + 1, of.sign() - 1, of.mask()} {
			fmt.Fprintf(&body, `%%i%d = gpu.constant [value = %[1]d] : i32
				%%word%[1]d = gpu.offset (%%out, %%i%[1]d)
				%%at%[1]d = gpu.ptr_cast (%%word%[1]d) : !gpu.ptr<%s, global>
				%%v%[1]d = gpu.constant [value = %[3]s] : %[2]s
				gpu.store (%%v%[1]d, %%at%[1]d)
			`, len(want), name, of.literal(bits))
			want = append(want, bits)
		}
	}
	kerneltest.Each(t, "gpu.kernel @k { ^entry(%out: !gpu.ptr<u64, global>):\n"+body.String()+"}", nil, func(p *kerneltest.Program) {
		out := kerneltest.Zeros[uint64](p, len(want))
		p.Launch("k", kerneltest.Units(1), out)
		kerneltest.Expect(p, out, want)
		if !strings.Contains(p.PTX, "0fFF800000") || !strings.Contains(p.PTX, "0dFFF0000000000000") {
			p.Errorf("an infinity is not written as its bits:\n%s", p.PTX)
		}
	})
}

// An index of any type is widened by its own sign, after it has wrapped and before it is scaled.
func TestFaultKindIndexOverflow(t *testing.T) {
	t.Parallel()
	var s sheet
	address := shapeOf("u64", 1)
	const base = 1 << 50
	start := s.input(address, func(int, int) uint64 { return base })
	for _, of := range scalars {
		if !of.isInteger() {
			continue
		}
		edges := of.edges()
		own := func(unit, _ int) uint64 { return edges[unit%len(edges)] }
		x := s.input(shape{of, 1}, own)
		for _, size := range []uint64{1, 12, 4096, 1 << 31, 1<<32 + 4} {
			rows := s.value("gpu.int_to_ptr (%s) : !gpu.ptr<!gpu.array<u8, %d>, global>", start, size)
			for _, more := range []uint64{0, 1} {
				row := s.value("gpu.offset (%s, %s)", rows, s.value("gpu.add (%s, %s)", x, s.constant(of, more)))
				s.expect(address, fmt.Sprintf("gpu.ptr_to_int (%s) : u64", row), func(unit, _, _ int) outcome {
					return outcome{bits: base + size*of.cast(address.scalar, (own(unit, 0)+more)&of.mask()).bits}
				})
			}
		}
	}
	s.check(t, nil, device.Dim{16})
}

// No multiply or add that has no_fuse is fused, of any float type, in any lane or either way round.
func TestFaultKindUnwantedFma(t *testing.T) {
	t.Parallel()
	var s sheet
	for _, of := range []shape{shapeOf("f16", 1), shapeOf("f16", 2), shapeOf("bf16", 1), shapeOf("bf16", 2), shapeOf("f32", 2), shapeOf("f64", 1)} {
		a := of.round(big.NewFloat(1)) + 1 // Its square has a bit that only a fused op keeps.
		x, c := s.input(of, func(int, int) uint64 { return a }), s.input(of, func(int, int) uint64 { return a + 1 })
		minusC := s.value("gpu.neg (%s)", c)
		for _, flags := range [][2]string{{"no_fuse", ""}, {"", "no_fuse"}} {
			square := func() string { return s.value("gpu.mul (%s, %s) [%s]", x, x, flags[0]) }
			for _, op := range []string{"add (" + square() + ", " + minusC + ")", "sub (" + square() + ", " + c + ")", "sub (" + c + ", " + square() + ")"} {
				s.expect(of, fmt.Sprintf("gpu.%s [%s]", op, flags[1]), func(int, int, int) outcome { return outcome{bits: 0} })
			}
		}
	}
	s.check(t, targetsFor(scalarNamed("f16")), device.Dim{1})
}
