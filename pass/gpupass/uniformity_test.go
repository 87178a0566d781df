package gpupass_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/gpupass"
)

var uniformitySeeds = flag.Uint64("uniformity-seeds", 100, "how many random kernels of each form to check")

func parseForUniformity(t testing.TB, text string) *ir.Operation {
	t.Helper()
	module, err := gpuopt.Parse(diag.NewSource("test.mlir", text))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return module
}

// linesWarnedOf runs some passes, and then the check.
func linesWarnedOf(t *testing.T, text string, before ...pass.Pass) map[int]bool {
	t.Helper()
	lines := map[int]bool{}
	warn := func(d *diag.Diagnostic) { lines[d.Position.Line] = true }
	if err := pass.Run(t.Context(), parseForUniformity(t, text), append(before, gpupass.CheckUniformity()), pass.Options{Warn: warn}); err != nil {
		t.Fatal(err)
	}
	return lines
}

// A randomKernel is written as text and, beside that, as a Go function that runs a cube of 64 in step.
// Each unit has one variable. Plain control flow has break, continue and return too.
type randomKernel struct {
	*rand.Rand
	plain      bool
	lines      []string
	names      int
	variable   string
	counters   []string
	next, exit string // the blocks of the innermost loop

	// By line. A sync is exposed if it is under a condition that varies, though another may keep units from it.
	ran, diverged, exposed map[int]bool
}

type cubeState struct {
	active, broke, continued uint64
	variable                 [64]int32
	counters                 []int32
	around                   []uint64 // who came to each statement that is under way
}

type unitExpression func(s *cubeState, unit int) int32

func (k *randomKernel) name(sigil string) string {
	k.names++
	return fmt.Sprint(sigil, "n", k.names)
}

func (k *randomKernel) line(format string, args ...any) {
	k.lines = append(k.lines, fmt.Sprintf(format, args...))
}

func (k *randomKernel) define(format string, args ...any) string {
	name := k.name("%")
	k.line("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (k *randomKernel) constant(n int32) string {
	return k.define("gpu.constant [value = %d] : i32", n)
}

func (k *randomKernel) expression(depth int) (string, unitExpression) {
	switch choice := k.IntN(4 + 3*depth); {
	case choice == 0:
		return k.variable, func(s *cubeState, unit int) int32 { return s.variable[unit] }
	case choice == 1 && len(k.counters) > 0:
		i := k.IntN(len(k.counters))
		return k.counters[i], func(s *cubeState, _ int) int32 { return s.counters[i] }
	case choice == 2:
		shift := []int32{0, 4, 5, 5, 6}[k.IntN(5)]
		return k.define("gpu.shr (%%unit, %s)", k.constant(shift)), func(_ *cubeState, unit int) int32 { return int32(unit) >> shift }
	case choice < 4:
		n := []int32{0, 1, 2, 32}[k.IntN(4)]
		return k.constant(n), func(*cubeState, int) int32 { return n }
	}
	xName, x := k.expression(depth - 1)
	yName, y := k.expression(depth - 1)
	op := k.IntN(4)
	return k.define("gpu.%s (%s, %s)", []string{"add", "sub", "mul", "and"}[op], xName, yName), func(s *cubeState, unit int) int32 {
		x, y := x(s, unit), y(s, unit)
		return []int32{x + y, x - y, x * y, x & y}[op]
	}
}

func unitsWhere(among uint64, holds func(unit int) bool) (units uint64) {
	for unit := range 64 {
		if among>>unit&1 != 0 && holds(unit) {
			units |= 1 << unit
		}
	}
	return units
}

func (k *randomKernel) statements(depth int) func(*cubeState) {
	var all []func(*cubeState)
	for range 1 + k.IntN(3) {
		all = append(all, []func(int) func(*cubeState){k.sync, k.assignment, k.conditional, k.conditional, k.loop}[k.IntN(2+3*min(depth, 1))](depth-1))
	}
	return func(s *cubeState) {
		for _, statement := range all {
			s.around = append(s.around, s.active)
			statement(s)
			s.around = s.around[:len(s.around)-1]
		}
	}
}

func (k *randomKernel) sync(int) func(*cubeState) {
	scope := []string{"plane", "cube"}[k.IntN(2)]
	k.line("gpu.sync [scope = %s]", scope)
	line := len(k.lines)
	isCut := func(units uint64) bool {
		low, high := int32(units), int32(units>>32)
		return low != low>>31 || high != high>>31 || scope == "cube" && low != high
	}
	return func(s *cubeState) {
		k.ran[line] = k.ran[line] || s.active != 0
		k.diverged[line] = k.diverged[line] || isCut(s.active)
		k.exposed[line] = k.exposed[line] || slices.ContainsFunc(s.around, isCut)
	}
}

func (k *randomKernel) assignment(int) func(*cubeState) {
	name, value := k.expression(2)
	k.variable = name
	return func(s *cubeState) {
		for unit := range s.variable {
			if s.active>>unit&1 != 0 {
				s.variable[unit] = value(s, unit)
			}
		}
	}
}

func (k *randomKernel) label(block string) {
	k.variable = k.name("%")
	k.line("%s(%s: i32):", block, k.variable)
}

// arm ends by going to the block after, or now and then by a jump.
func (k *randomKernel) arm(depth int, after string, mayJump bool) func(*cubeState) {
	body := k.statements(depth)
	switch jump := k.IntN(8); {
	case !k.plain:
		k.line("gpu.yield (%s)", k.variable)
	case mayJump && jump == 0:
		k.line("gpu.return")
		return func(s *cubeState) { body(s); s.active = 0 }
	case mayJump && jump == 1 && k.exit != "":
		k.line("gpu.br [%s(%s)]", k.exit, k.variable)
		return func(s *cubeState) { body(s); s.broke, s.active = s.broke|s.active, 0 }
	case mayJump && jump == 2 && k.exit != "":
		k.line("gpu.br [%s(%s)]", k.next, k.variable)
		return func(s *cubeState) { body(s); s.continued, s.active = s.continued|s.active, 0 }
	default:
		k.line("gpu.br [%s(%s)]", after, k.variable)
	}
	return body
}

func (k *randomKernel) conditional(depth int) func(*cubeState) {
	xName, x := k.expression(1)
	yName, y := k.expression(1)
	condition, before := k.define("gpu.lt (%s, %s)", xName, yName), k.variable
	yes, no, after, result := k.name("^"), k.name("^"), k.name("^"), k.name("%")
	words := []string{fmt.Sprintf("%s = gpu.if (%s) : i32 {", result, condition), "} {", "}"}
	if k.plain {
		words = []string{fmt.Sprintf("gpu.cond_br (%s) [%s, %s] %[2]s:", condition, yes, no), no + ":", fmt.Sprintf("%s(%s: i32):", after, result)}
	}
	k.line("%s", words[0])
	then := k.arm(depth, after, true)
	k.line("%s", words[1])
	k.variable = before
	otherwise := k.arm(depth, after, false)
	k.line("%s", words[2])
	k.variable = result
	return func(s *cubeState) {
		all := s.active
		chosen := unitsWhere(all, func(unit int) bool { return x(s, unit) < y(s, unit) })
		s.active = chosen
		then(s)
		through := s.active
		s.active = all &^ chosen
		otherwise(s)
		s.active |= through
	}
}

func (k *randomKernel) loop(depth int) func(*cubeState) {
	boundName, bound := k.expression(1)
	zero, one, turns := k.constant(0), k.constant(1), k.define("gpu.and (%s, %s)", boundName, k.constant(3))
	next, exit, counter := k.next, k.exit, k.name("%")
	k.next, k.exit, k.counters = k.name("^"), k.name("^"), append(k.counters, counter)
	var body func(*cubeState)
	if head, start, carried := k.name("^"), k.name("^"), k.name("%"); k.plain {
		k.line("gpu.br [%s(%s, %s)] %[1]s(%[4]s: i32, %s: i32):", head, zero, k.variable, counter, carried)
		k.line("gpu.cond_br (%s) [%s, %s(%s)] %[2]s:", k.define("gpu.lt (%s, %s)", counter, turns), start, k.exit, carried)
		k.variable = carried
		body = k.arm(depth, k.next, false)
		k.label(k.next)
		k.line("gpu.br [%s(%s, %s)]", head, k.define("gpu.add (%s, %s)", counter, one), k.variable)
		k.label(k.exit)
	} else {
		result := k.define("gpu.for (%s, %s, %s, %s) { %s(%s: i32, %s: i32):", zero, turns, one, k.variable, head, counter, carried)
		k.variable = carried
		body = k.arm(depth, "", false)
		k.line("}")
		k.variable = result
	}
	k.next, k.exit, k.counters = next, exit, k.counters[:len(k.counters)-1]
	return func(s *cubeState) {
		before := *s
		var done uint64
		for turn := int32(0); turn == 0 || s.active != 0; turn++ {
			going := unitsWhere(s.active, func(unit int) bool { return turn < bound(&before, unit)&3 })
			done |= s.active &^ going
			s.active, s.broke, s.continued, s.counters = going, 0, 0, append(slices.Clip(before.counters), turn)
			body(s)
			done, s.active = done|s.broke, s.active|s.continued
		}
		s.active, s.broke, s.continued, s.counters = done, before.broke, before.continued, before.counters
	}
}

func TestUniformityAgainstRunningInStep(t *testing.T) {
	t.Parallel()
	for _, form := range []string{"structured", "flattened", "plain"} {
		var divergent, caught, sound, falseAlarms int
		for seed := range *uniformitySeeds {
			k := &randomKernel{Rand: rand.New(rand.NewPCG(seed, 0)), plain: form == "plain", ran: map[int]bool{}, diverged: map[int]bool{}, exposed: map[int]bool{}}
			k.line("gpu.kernel @k [cube_dim = [16, 4]] { %%unit = gpu.builtin [which = unit_pos] : i32")
			k.variable = k.constant(1)
			first, second := k.statements(3), k.statements(2)
			k.line("gpu.return }")
			state := &cubeState{active: 1<<64 - 1}
			for unit := range state.variable {
				state.variable[unit] = 1
			}
			first(state)
			second(state)

			text := strings.Join(k.lines, "\n")
			warned := linesWarnedOf(t, text, map[string][]pass.Pass{"flattened": {gpupass.Flatten()}}[form]...)
			for line, ran := range k.ran {
				switch {
				case k.diverged[line] && warned[line]:
					divergent, caught = divergent+1, caught+1
				case k.diverged[line]:
					divergent++
				case k.exposed[line]:
				case ran && warned[line]:
					sound, falseAlarms = sound+1, falseAlarms+1
					t.Logf("a false alarm at line %d of the %s kernel of seed %d\n%s", line, form, seed, text)
				case ran:
					sound++
				}
			}
		}
		t.Logf("%s: caught %d of %d divergent syncs, and warned of %d of %d that are sound", form, caught, divergent, falseAlarms, sound)
		if divergent < 100 || sound < 100 || caught*10 < divergent*9 {
			t.Errorf("%s: too few were caught or tried", form)
		}
		// Where the check loses track of a loop's count, it may try a turn that never runs.
		if falseAlarms*500 > sound {
			t.Errorf("%s: there are too many false alarms", form)
		}
	}
}

// Each of these would take for ever if the work were not bounded, and ends in a mistake that must still be found.
func TestUniformityOfHardKernels(t *testing.T) {
	t.Parallel()
	repeated := func(n int, format string) string {
		var text strings.Builder
		for i := range n {
			text.WriteString(strings.NewReplacer("THIS", fmt.Sprint(i), "NEXT", fmt.Sprint(i+1)).Replace(format))
		}
		return text.String()
	}
	const n = 3000
	for name, body := range map[string]string{
		"chain": "%v0 = gpu.add (%x, %x) " + repeated(n, "%vNEXT = gpu.add (%vTHIS, %vTHIS) ") +
			"%c = gpu.eq (%v3000, %zero) gpu.if (%c) { gpu.sync [scope = cube] }",
		"loops": repeated(60, "gpu.for (%zero, %n, %one) { ^body(%iTHIS: u32): ") + "gpu.sync [scope = cube]" + repeated(60, "}"),
		"exits": repeated(n, "gpu.cond_br (%flag) [^exit, ^bTHIS] ^bTHIS: gpu.sync [scope = cube] ") + "gpu.br [^exit] ^exit:",
	} {
		text := `gpu.kernel @k { ^entry(%n: u32, %flag: bool):
			%x = gpu.builtin [which = unit_pos_x] %zero = gpu.constant [value = 0] : u32 %one = gpu.constant [value = 1] : u32
			` + body + `
			%first = gpu.eq (%x, %zero) gpu.if (%first) { gpu.sync [scope = cube] } gpu.return }`
		if diff := cmp.Diff(map[int]bool{4: true}, linesWarnedOf(t, text)); diff != "" {
			t.Errorf("%s: the lines warned of differ (-want +got):\n%s", name, diff)
		}
	}
}

func TestCompileReturnsUniformityWarnings(t *testing.T) {
	t.Parallel()
	source := diag.NewSource("k.mlir", `gpu.kernel @k {
		%one = gpu.plane_elect
		gpu.if (%one) {
			gpu.sync [scope = plane]
		}
	}`)
	for _, level := range []gpuopt.Level{gpuopt.O0, gpuopt.O2} {
		result, err := gpuopt.Compile(t.Context(), source, gpuopt.Options{Level: level})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, warning := range result.Warnings {
			for _, d := range append([]*diag.Diagnostic{warning}, warning.Notes...) {
				got = append(got, fmt.Sprint(d.Severity, " ", d.Position.Line))
			}
		}
		if diff := cmp.Diff([]string{"warning 4", "note 2", "note 3"}, got); diff != "" {
			t.Errorf("the diagnostics differ (-want +got):\n%s", diff)
		}
	}
}

func BenchmarkCheckUniformity(b *testing.B) {
	files, err := filepath.Glob("../../examples/*.mlir")
	if err != nil {
		b.Fatal(err)
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			b.Fatal(err)
		}
		module, passes := parseForUniformity(b, string(text)), []pass.Pass{gpupass.CheckUniformity()}
		b.Run(filepath.Base(file), func(b *testing.B) {
			for b.Loop() {
				if err := pass.Run(b.Context(), module, passes, pass.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
