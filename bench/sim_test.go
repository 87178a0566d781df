package bench_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/sim"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/devicetest"
)

// The tiled product of two n by n matrices, as a compiler would emit it, in the
// three parts that its instructions are counted by.
const (
	simSize, simTile = 256, 16

	simGemmStart = `
.version 8.0
.target sm_90
.address_size 64
.visible .entry sgemm_tiled(.param .u32 rows, .param .u32 columns, .param .u32 size, .param .u64 a, .param .u64 b, .param .u64 c) {
	.reg .pred %p<4>
	.reg .b32 %n, %tx, %ty, %row, %col, %k, %at, %mine, %aRow, %bCol
	.reg .b64 %a, %b, %c, %ptr
	.reg .f32 %x, %y, %sum
	.shared .align 4 .f32 tileA[256]
	.shared .align 4 .f32 tileB[256]
	ld.param.u32 %n, [size]
	ld.param.u64 %a, [a]
	ld.param.u64 %b, [b]
	ld.param.u64 %c, [c]
	mov.u32 %tx, %tid.x
	mov.u32 %ty, %tid.y
	mov.u32 %row, %ctaid.y
	mov.u32 %col, %ctaid.x
	mad.lo.s32 %row, %row, 16, %ty
	mad.lo.s32 %col, %col, 16, %tx
	mov.u32 %aRow, tileA
	mov.u32 %bCol, tileB
	mad.lo.s32 %aRow, %ty, 64, %aRow
	mad.lo.s32 %bCol, %tx, 4, %bCol
	mov.f32 %sum, 0f00000000
	mov.u32 %k, 0
next:`
	simGemmLoad = `
	add.s32 %at, %k, %tx
	setp.lt.s32 %p0, %at, %n
	setp.lt.s32 %p1, %row, %n
	and.pred %p0, %p0, %p1
	mad.lo.s32 %at, %row, %n, %at
	mad.wide.s32 %ptr, %at, 4, %a
	mov.f32 %x, 0f00000000
	@%p0 ld.global.nc.f32 %x, [%ptr]
	mad.lo.s32 %mine, %tx, 4, %aRow
	st.shared.f32 [%mine], %x
	add.s32 %at, %k, %ty
	setp.lt.s32 %p0, %at, %n
	setp.lt.s32 %p2, %col, %n
	and.pred %p0, %p0, %p2
	mad.lo.s32 %at, %at, %n, %col
	mad.wide.s32 %ptr, %at, 4, %b
	mov.f32 %y, 0f00000000
	@%p0 ld.global.nc.f32 %y, [%ptr]
	mad.lo.s32 %mine, %ty, 64, %bCol
	st.shared.f32 [%mine], %y
	bar.sync 0`
	simGemmStep = `
	ld.shared.f32 %%x, [%%aRow+%d]
	ld.shared.f32 %%y, [%%bCol+%d]
	fma.rn.f32 %%sum, %%x, %%y, %%sum`
	simGemmLoop = `
	bar.sync 0
	add.s32 %k, %k, 16
	setp.lt.s32 %p3, %k, %n
	@%p3 bra next`
	simGemmEnd = `
	and.pred %p0, %p1, %p2
	mad.lo.s32 %at, %row, %n, %col
	mad.wide.s32 %ptr, %at, 4, %c
	@%p0 st.global.f32 [%ptr], %sum
	ret
}`
)

// simStatements ends each indented line with a semicolon, and counts the instructions.
func simStatements(text string) (ptx string, instructions int) {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if strings.HasPrefix(line, "\t") {
			lines[i] += ";"
			if line[1] != '.' {
				instructions++
			}
		}
	}
	return strings.Join(lines, "\n"), instructions
}

// simGemm returns the kernel, and how many instructions each thread executes.
func simGemm(n int) (ptx string, instructions int) {
	var body strings.Builder
	body.WriteString(simGemmLoad)
	for i := range simTile {
		fmt.Fprintf(&body, simGemmStep, 4*i, 4*simTile*i)
	}
	start, before := simStatements(simGemmStart)
	loop, within := simStatements(body.String() + simGemmLoop)
	end, after := simStatements(simGemmEnd)
	return start + loop + end, before + within*n/simTile + after
}

// BenchmarkSimulate measures sgemm_tiled at 256x256, in thread-instructions a second.
func BenchmarkSimulate(b *testing.B) {
	ptx, instructions := simGemm(simSize)
	simRunGemm(b, ptx, instructions)
}

// BenchmarkSimulateExample times the same product as this compiler emits it.
func BenchmarkSimulateExample(b *testing.B) {
	const path = "../examples/sgemm_tiled.mlir"
	text, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	result, err := gpuopt.Compile(b.Context(), diag.NewSource(path, string(text)), gpuopt.Options{})
	if err != nil {
		b.Fatal(err)
	}
	simRunGemm(b, result.PTX, 0)
}

// simRunGemm reports a rate too, if it is told the instructions of a thread.
func simRunGemm(b *testing.B, ptx string, instructions int) {
	const n = simSize
	for _, mode := range []struct {
		name    string
		options sim.Options
	}{
		{"one_core", sim.Options{Workers: 1}},
		{"sanitize", sim.Options{Workers: 1, Sanitize: true}},
		{"all_cores", sim.Options{}},
	} {
		b.Run(mode.name, func(b *testing.B) {
			d := devicetest.OpenWith(b, mode.options)
			kernel := devicetest.Kernel(b, d, ptx, "")
			x, y := make([]float32, n*n), make([]float32, n*n)
			for i := range x {
				x[i], y[i] = 1/float32(1+i%97), 0.1*float32(i%89)-4
			}
			left, right, product := devicetest.Upload(b, d, x), devicetest.Upload(b, d, y), devicetest.Alloc[float32](b, d, n*n)
			config := device.LaunchOptions{Grid: device.Dim{n / simTile, n / simTile}, Block: device.Dim{simTile, simTile}}
			size := device.Scalar[int32](n)
			for b.Loop() {
				devicetest.Launch(b, kernel, config, size, size, size, left, right, product)
			}
			if instructions > 0 {
				b.ReportMetric(float64(b.N)*n*n*float64(instructions)/b.Elapsed().Seconds()/1e6, "Minstr/s")
			}

			var want float64
			for k := range n {
				want += float64(x[(n-1)*n+k]) * float64(y[k*n+n-1])
			}
			if got := float64(devicetest.Read(b, product)[n*n-1]); got < want-1e-3 || got > want+1e-3 {
				b.Errorf("the last element is %v, want %v", got, want)
			}
		})
	}
}

// BenchmarkSimulateLargeGrid runs 16 million threads that count themselves. B/op
// is all that a launch allocates, and so bounds its memory.
func BenchmarkSimulateLargeGrid(b *testing.B) {
	const blocks, threads = 1 << 16, 256
	ptx, _ := simStatements(`
.version 8.0
.target sm_90
.address_size 64
.visible .entry count(.param .u64 counts) {
	.reg .b32 %t
	.reg .b64 %ptr
	ld.param.u64 %ptr, [counts]
	mov.u32 %t, %tid.x
	mad.wide.u32 %ptr, %t, 4, %ptr
	red.global.add.u32 [%ptr], 1
	ret
}`)
	d := devicetest.OpenWith(b, sim.Options{})
	kernel, counts := devicetest.Kernel(b, d, ptx, ""), devicetest.Alloc[uint32](b, d, threads)
	b.ReportAllocs()
	for b.Loop() {
		devicetest.Launch(b, kernel, device.LaunchOptions{Grid: device.Dim{blocks}, Block: device.Dim{threads}}, counts)
	}
	if got := devicetest.Read(b, counts); slices.Min(got) != uint32(b.N*blocks) || slices.Max(got) != uint32(b.N*blocks) {
		b.Errorf("the counts are %d to %d, want %d", slices.Min(got), slices.Max(got), b.N*blocks)
	}
}
