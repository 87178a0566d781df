//go:build linux

package bench_test

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"
)

const scaleHeader = "gpu.kernel @k%d {\n^entry(%%n: i32, %%v0: i32, %%p: !gpu.ptr<i32, global>):\n"

// repeat writes text n times, with N standing for the count so far and P for the one before.
func repeat(w io.Writer, n int, text string) {
	for i := range n {
		fmt.Fprint(w, strings.ReplaceAll(strings.ReplaceAll(text, "N", strconv.Itoa(i+1)), "P", strconv.Itoa(i)))
	}
}

const scaleStep = `%cN = gpu.constant [value = N] : i32
%iN = gpu.add (%n, %cN)
%xN = gpu.load (%p, %iN)
%yN = gpu.mul (%xN, %vP)
`

// Each way to grow writes a module of a size.
var growths = []struct {
	name  string
	size  int
	write func(w io.Writer, n int)
}{
	{"more kernels", 200, func(w io.Writer, n int) {
		for k := range n {
			fmt.Fprintf(w, scaleHeader, k)
			repeat(w, 10, scaleStep+"%vN = gpu.xor (%yN, %cN)\ngpu.store (%vN, %p, %yN)\n")
			fmt.Fprintln(w, "}")
		}
	}},
	{"one long block", 2000, func(w io.Writer, n int) {
		fmt.Fprintf(w, scaleHeader, 0)
		repeat(w, n, scaleStep+"%vN = gpu.xor (%yN, %cN)\ngpu.store (%vN, %p, %yN)\n")
		fmt.Fprintln(w, "}")
	}},
	{"many blocks", 1500, func(w io.Writer, n int) {
		fmt.Fprintf(w, scaleHeader, 0)
		repeat(w, n, scaleStep+`%lowN = gpu.lt (%yN, %n)
%vN = gpu.if (%lowN) : i32 { gpu.store (%yN, %p, %iN) gpu.yield (%xN) } { gpu.yield (%yN) }
`)
		fmt.Fprintln(w, "}")
	}},
	{"deep nesting", 45, func(w io.Writer, n int) { // Each step is two levels.
		for k := range 30 {
			fmt.Fprintf(w, scaleHeader, k)
			repeat(w, n, scaleStep+"%lowN = gpu.lt (%yN, %n)\ngpu.if (%lowN) {\ngpu.for (%xN, %n, %cN) {\n^body(%vN: i32):\ngpu.store (%yN, %p, %vN)\n")
			fmt.Fprintln(w, strings.Repeat("}", 2*n+1))
		}
	}},
	{"many live values", 1200, func(w io.Writer, n int) { // Each is live through all the blocks of the others.
		fmt.Fprintf(w, scaleHeader, 0)
		repeat(w, n, scaleStep+`%lowN = gpu.lt (%yN, %n)
%vN = gpu.if (%lowN) : i32 { gpu.store (%yN, %p, %iN) gpu.yield (%xN) } { gpu.yield (%yN) }
`)
		repeat(w, n, "gpu.store (%vN, %p, %xN)\n")
		fmt.Fprintln(w, "}")
	}},
}

// BenchmarkCompileTenfold gives the cost of compiling ten times the size to PTX, over that of the base.
func BenchmarkCompileTenfold(b *testing.B) {
	gpuOpt := buildOpt(b)
	for _, growth := range growths {
		b.Run(growth.name, func(b *testing.B) {
			run := func(size int) func() cost {
				path := writeInput(b, func(w io.Writer) { growth.write(w, size) })
				return func() cost { return measure(b, gpuOpt, path, "--emit=ptx") }
			}
			compare(b, run(10*growth.size), run(growth.size))
		})
	}
}
