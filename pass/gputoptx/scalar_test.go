package gputoptx_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/transform"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A probe is one op on the inputs %a, %b and %c, which gives %r.
type probe struct {
	text   string
	result scalar
	want   func(in []uint64) outcome
}

func (s scalar) literal(bits uint64) string {
	if s.isBool() {
		return fmt.Sprint(bits == 1)
	}
	return fmt.Sprintf("0x%X", bits)
}

// probeKernel returns a kernel in which each unit runs every probe on its own
// inputs. Each value has a slot of 8 bytes. A narrow integer is widened before it
// is stored, which shows whether its register was kept in range.
func probeKernel(s scalar, probes []probe) string {
	var text strings.Builder
	fmt.Fprintf(&text, "gpu.kernel @k {\n^entry(%%in: !gpu.ptr<!gpu.array<u64, 3>, global>, %%out: !gpu.ptr<!gpu.array<u64, %d>, global>):\n", len(probes))
	text.WriteString("%unit = gpu.builtin [which = absolute_pos_x]\n")
	slot := func(name, array string, index int, t string) {
		fmt.Fprintf(&text, `%%%[1]s.index = gpu.constant [value = %[3]d] : i32
			%%%[1]s.slot = gpu.offset (%%%[2]s, %%unit, %%%[1]s.index)
			%%%[1]s.at = gpu.ptr_cast (%%%[1]s.slot) : !gpu.ptr<%[4]s, global>
		`, name, array, index, t)
	}
	for i, name := range []string{"a", "b", "c"} {
		slot(name, "in", i, s.name)
		fmt.Fprintf(&text, "%%%s = gpu.load (%%%[1]s.at)\n", name)
	}
	for i, p := range probes {
		name, stored := fmt.Sprintf("r%d", i), p.result.name
		if p.result.isInteger() {
			stored = "i64"
		}
		slot(name, "out", i, stored)
		fmt.Fprintf(&text, "%s\n%%%s.wide = gpu.cast (%%%[2]s) : %s\ngpu.store (%%%[2]s.wide, %%%[2]s.at)\n", strings.ReplaceAll(p.text, "%r", "%"+name), name, stored)
	}
	return text.String() + "}\n"
}

// checkProbes runs the probes on each row of inputs, and also folds them.
func checkProbes(t *testing.T, s scalar, probes []probe, rows [][3]uint64, targets ...isa.Target) {
	t.Helper()
	var inputs []uint64
	var wants []outcome
	for _, row := range rows {
		inputs = append(inputs, row[:]...)
		for _, p := range probes {
			wants = append(wants, p.want(row[:]))
		}
	}
	check := func(t *testing.T, i int, got uint64) {
		if p := probes[i%len(probes)]; !p.result.accepts(wants[i], got) {
			t.Errorf("%s on %#x gives %#x, want %#x", p.text, rows[i/len(probes)], got, wants[i].bits)
		}
	}
	kerneltest.Each(t, probeKernel(s, probes), targets, func(p *kerneltest.Program) {
		out := kerneltest.Zeros[uint64](p, len(wants))
		p.Launch("k", device.LaunchOptions{Grid: device.Dim{len(rows)}, Block: device.Dim{1}}, kerneltest.Upload(p, inputs...), out)
		for i, got := range devicetest.Read(p, out) {
			// Only a result that is in range loses nothing in being narrowed.
			if result := probes[i%len(probes)].result; result.isInteger() && scalars[4].wrap(result.integer(got&result.mask())) == got {
				got &= result.mask()
			}
			check(p.T, i, got)
		}
	})
	t.Run("folded", func(t *testing.T) {
		for i, value := range foldProbes(t, s, probes, rows) {
			if constant, ok := value.Constant().(builtin.Scalar); ok {
				check(t, i, constant.Bits())
			} else if want := wants[i]; !want.unspecified && !probes[i%len(probes)].result.isNaN(want.bits) {
				t.Errorf("%s on %#x is not folded", probes[i%len(probes)].text, rows[i/len(probes)])
			}
		}
	})
}

// foldProbes returns what canonicalize makes of each probe on each row of constants.
func foldProbes(t *testing.T, s scalar, probes []probe, rows [][3]uint64) (values []*ir.Value) {
	t.Helper()
	var body, results, types []string
	for i, p := range probes {
		results, types = append(results, fmt.Sprintf("%%r%d", i)), append(types, p.result.name)
		body = append(body, strings.ReplaceAll(p.text, "%r", results[i]))
	}
	var text strings.Builder
	for i, row := range rows {
		fmt.Fprintf(&text, "gpu.func @f%d [type = () -> (%s)] {\n", i, strings.Join(types, ", "))
		for j, name := range []string{"a", "b", "c"} {
			fmt.Fprintf(&text, "%%%s = gpu.constant [value = %s] : %s\n", name, s.literal(row[j]), s.name)
		}
		fmt.Fprintf(&text, "%s\ngpu.return (%s)\n}\n", strings.Join(body, "\n"), strings.Join(results, ", "))
	}
	module, err := gpuopt.Parse(diag.NewSource("fold.mlir", text.String()))
	if err == nil {
		err = pass.Run(t.Context(), module, []pass.Pass{transform.Canonicalize()}, pass.Options{VerifyEach: true})
	}
	if err != nil {
		t.Fatal(err)
	}
	for function := range module.Children() {
		values = append(values, function.Region(0).Entry().Last().Operands()...)
	}
	return values
}

// targetsFor returns the targets at which the lowering of a type differs.
func targetsFor(s scalar) []isa.Target {
	if s.isFloat() && s.width == 16 {
		return []isa.Target{isa.SM75, isa.SM80, isa.SM90}
	}
	return nil
}

func TestScalarOps(t *testing.T) {
	for _, s := range scalars {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			var probes []probe
			for _, o := range operations {
				if !o.takes(s) {
					continue
				}
				p := probe{fmt.Sprintf("%%r = gpu.%s (%s)", o.name, "%a, %b, %c"[:4*o.arity-2]), s, func(in []uint64) outcome { return o.meaning(s, in[:o.arity]) }}
				if o.givesBool {
					p.result = scalars[0]
				}
				probes = append(probes, p)
			}
			probes = append(probes, probe{"%r.if = gpu.ne (%a, %b)\n%r = gpu.select (%r.if, %b, %c)", s, func(in []uint64) outcome {
				return outcome{bits: in[2-comparison("ne", -1, 1).meaning(s, in).bits]}
			}})
			var rows [][3]uint64
			edges := s.edges()
			for i, a := range edges {
				for j, b := range edges {
					rows = append(rows, [3]uint64{a, b, edges[(3*i+j)%len(edges)]})
				}
			}
			if s.isFloat() { // A product that is a tie, and an addend too small to show in any wider format.
				tie := [3]uint64{s.round(big.NewFloat(1)) + 3, s.round(big.NewFloat(1.5)), 1}
				rows = append(rows, tie, [3]uint64{tie[0] - 2, tie[1], s.sign() | 1})
			}
			checkProbes(t, s, probes, rows, targetsFor(s)...)
		})
	}
}

// An operand that is a constant becomes an immediate, and brings in the folds of identities.
func TestScalarOpsWithAConstant(t *testing.T) {
	for _, s := range scalars {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			constants := []uint64{0, 1, s.sign(), s.mask()}
			if s.isFloat() {
				constants = []uint64{0, s.sign(), s.round(big.NewFloat(1))}
			}
			var probes []probe
			for _, o := range operations {
				if o.arity != 2 || !o.takes(s) {
					continue
				}
				result := map[bool]scalar{false: s, true: scalars[0]}[o.givesBool]
				probes = append(probes, probe{fmt.Sprintf("%%r = gpu.%s (%%a, %%a)", o.name), result, func(in []uint64) outcome {
					return o.meaning(s, []uint64{in[0], in[0]})
				}})
				for _, k := range constants {
					text := fmt.Sprintf("%%r.k = gpu.constant [value = %s] : %s\n%%r = gpu.%s ", s.literal(k), s.name, o.name)
					probes = append(probes,
						probe{text + "(%a, %r.k)", result, func(in []uint64) outcome { return o.meaning(s, []uint64{in[0], k}) }},
						probe{text + "(%r.k, %a)", result, func(in []uint64) outcome { return o.meaning(s, []uint64{k, in[0]}) }})
				}
			}
			checkProbes(t, s, probes, rowsOf(s.edges()))
		})
	}
}

func rowsOf(values []uint64) (rows [][3]uint64) {
	for _, value := range values {
		rows = append(rows, [3]uint64{value})
	}
	return rows
}

func TestCasts(t *testing.T) {
	for _, s := range scalars {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			var probes []probe
			for _, to := range scalars {
				probes = append(probes, probe{"%r = gpu.cast (%a) : " + to.name, to, func(in []uint64) outcome { return s.cast(to, in[0]) }})
				back := "%r.there = gpu.cast (%a) : " + to.name + "\n%r = gpu.cast (%r.there) : " + s.name
				if !s.isFloat() || !to.isFloat() {
					probes = append(probes, probe{back, s, func(in []uint64) outcome { return to.cast(s, s.cast(to, in[0]).bits) }})
				}
				if s.width == to.width && !s.isBool() {
					probes = append(probes, probe{"%r = gpu.bitcast (%a) : " + to.name, to, func(in []uint64) outcome { return outcome{bits: in[0]} }})
				}
			}
			checkProbes(t, s, probes, rowsOf(s.castInputs()), isa.SM75, isa.SM90)
		})
	}
}
