package gpumath_test

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"
)

var estimates = regexp.MustCompile(`(\w+)\.approx(?:\.ftz)?\.(f32|f64)\s+(%\w+), (%\w+);`)

// spoilers move a result by as much as docs/maths.md assumes that hardware may.
// They have the operand in %in, and a direction of 1 or -1 in %away. They change
// %out: an f32, or the upper word of an f64.
var spoilers = map[string]string{
	"rcp.f32":   stepAway,
	"rcp.f64":   stepAway,
	"rsqrt.f64": stepAway,
	"rsqrt.f32": "cvt.f64.f32 %x, %in; sqrt.rn.f64 %x, %x; rcp.rn.f64 %y, %x;" + farthest("%y", -22.9),
	"lg2.f32":   "cvt.f64.f32 %y, %out; abs.f64 %x, %y; max.f64 %x, %x, 1.0;" + farthest("%x", -22),
	"ex2.f32": "mad.lo.s32 %far, %away, 2, %out; cvt.f64.f32 %x, %in;" + exp2Series() + farthest("1.0", -22.5) +
		"setp.ge.f32 %p, %in, 0.0; setp.lt.and.f32 %p, %in, 1.0, %p; selp.b32 %out, %out, %far, %p;",
}

const stepAway = "add.s32 %out, %out, %away;"

// farthest sets %out to the last f32 that is within unit * 2^power of %y.
func farthest(unit string, power float64) string {
	return fmt.Sprintf(`cvt.rn.f64.s32 %%e, %%away; mul.f64 %%e, %%e, %s; fma.rn.f64 %%y, %%e, %e, %%y;
		setp.gt.s32 %%p, %%away, 0; @%%p cvt.rm.f32.f64 %%out, %%y; @!%%p cvt.rp.f32.f64 %%out, %%y;`, unit, math.Exp2(power))
}

// exp2Series sets %y to 2^%x, for %x from 0 to 1.
func exp2Series() string {
	var text strings.Builder
	text.WriteString("mov.f64 %y, 1.0;")
	for n := 12.0; n > 0; n-- {
		fmt.Fprintf(&text, "mul.f64 %%e, %%x, %.17e; fma.rn.f64 %%y, %%y, %%e, 1.0;", math.Ln2/n)
	}
	return text.String()
}

// spoil makes each estimate in a kernel as bad as a GPU's may be, where the simulator
// rounds it correctly. Each takes its direction from another bit of the unit's
// position. Zeros, infinities, NaNs, the least subnormal and powers of two stay.
func spoil(t *testing.T, ptx string) string {
	t.Helper()
	count := 0
	return estimates.ReplaceAllStringFunc(ptx, func(instruction string) string {
		match := estimates.FindStringSubmatch(instruction)
		spoiler, known := spoilers[match[1]+"."+match[2]]
		if !known {
			t.Fatalf("the error of %q is not modelled", instruction)
		}
		size, words, fraction := 32, "%out", 1<<23-1
		if match[2] == "f64" {
			size, words, fraction = 64, "{%low, %out}", 1<<20-1
		}
		count++
		return fmt.Sprintf(`{ .reg .b%[1]d %%in; .reg .b32 %%out, %%low, %%far, %%away; .reg .f64 %%x, %%y, %%e; .reg .pred %%p, %%inexact;
			mov.b%[1]d %%in, %[2]s; %[3]s mov.b%[1]d %[4]s, %[5]s;
			testp.finite.f%[1]d %%inexact, %[5]s; and.b32 %%far, %%out, %[6]d; setp.gt.and.u32 %%inexact, %%far, 1, %%inexact;
			mov.u32 %%away, %%tid.x; bfe.s32 %%away, %%away, %[7]d, 1; or.b32 %%away, %%away, 1;
			%[8]s
			@%%inexact mov.b%[1]d %[5]s, %[4]s; }`, size, match[4], instruction, words, match[3], fraction, count%6, spoiler)
	})
}
