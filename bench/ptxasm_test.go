package bench_test

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/ptxasm"
)

const ptxHeader = ".version 8.0\n.target sm_90\n.address_size 64\n"

const ptxKernelHead = `
.visible .entry kernel%d(.param .u64 in, .param .u32 count)
{
	.reg .pred %%p<4>;
	.reg .b32 %%r<2000>;
	.reg .f32 %%f<2000>;
	.reg .b64 %%rd<2000>;
	ld.param.u64 %%rd1, [in];
`

// ptxStep is a loop body in the style of nvcc's output.
const ptxStep = `$L__BB0_%[1]d:
	.loc 1 %[2]d 5
	mov.u32 	%%r%[2]d, %%tid.x;
	mad.lo.s32 	%%r%[3]d, %%r%[2]d, 12, %%r1;
	mul.wide.s32 	%%rd%[2]d, %%r%[3]d, 4;
	add.s64 	%%rd%[3]d, %%rd1, %%rd%[2]d;
	ld.global.nc.v2.f32 	{%%f%[2]d, %%f%[3]d}, [%%rd%[3]d+16];
	fma.rn.f32 	%%f%[2]d, %%f%[2]d, 0f3F800000, %%f%[3]d;
	st.global.f32 	[%%rd%[3]d], %%f%[2]d;
	setp.lt.s32 	%%p1, %%r%[3]d, 1024;
	@%%p1 bra 	$L__BB0_%[1]d;
`

// ptxKernels returns a module of about that many bytes, in kernels of that many steps.
func ptxKernels(size, steps int) string {
	var text strings.Builder
	text.WriteString(ptxHeader)
	for kernel := 0; text.Len() < size; kernel++ {
		fmt.Fprintf(&text, ptxKernelHead, kernel)
		for step := 0; step < steps && text.Len() < size; step++ {
			fmt.Fprintf(&text, ptxStep, step, step%1000, step%1000+1)
		}
		text.WriteString("\tret;\n}\n")
	}
	return text.String()
}

// ptxTable returns a module that is one initialized array.
func ptxTable(size int) string {
	return ptxHeader + ".global .b8 table[] = {" + strings.Repeat("0, 17, 255, 3, ", size/15) + "0};\n"
}

func ptxRoundTrip(b *testing.B, text string) {
	m, err := ptxasm.Parse(diag.NewSource("bench.ptx", text))
	if err == nil {
		err = ptxasm.Verify(m)
	}
	if err == nil {
		_, err = m.WriteTo(io.Discard)
	}
	if err != nil {
		b.Fatal(err)
	}
}

// BenchmarkPTX parses, verifies and prints. Besides the speed it reports all
// the memory that one pass allocates, as a multiple of the size of the text.
func BenchmarkPTX(b *testing.B) {
	const megabyte = 1 << 20
	for _, input := range []struct {
		name string
		text func() string
	}{
		{"kernels/2KB", func() string { return ptxKernels(2<<10, 50) }},
		{"kernels/1MB", func() string { return ptxKernels(megabyte, 50) }},
		{"kernels/10MB", func() string { return ptxKernels(10*megabyte, 50) }},
		{"kernels/100MB", func() string { return ptxKernels(100*megabyte, 50) }},
		{"one_kernel/100MB", func() string { return ptxKernels(100*megabyte, megabyte) }},
		{"table/100MB", func() string { return ptxTable(100 * megabyte) }},
	} {
		b.Run(input.name, func(b *testing.B) {
			text := input.text()
			b.SetBytes(int64(len(text)))
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			for b.Loop() {
				ptxRoundTrip(b, text)
			}
			runtime.ReadMemStats(&after)
			b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N*len(text)), "allocated/size")
		})
	}
}
