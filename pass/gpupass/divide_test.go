package gpupass_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

type integer interface {
	int8 | int16 | int32 | int64 | uint8 | uint16 | uint32 | uint64
}

func TestDivisionByConstants(t *testing.T) {
	t.Run("i8", testDivision[int8]("i8", 8))
	t.Run("u8", testDivision[uint8]("u8", 8))
	t.Run("i16", testDivision[int16]("i16", 16))
	t.Run("u16", testDivision[uint16]("u16", 16))
	t.Run("i32", testDivision[int32]("i32", 32))
	t.Run("u32", testDivision[uint32]("u32", 32))
	t.Run("i64", testDivision[int64]("i64", 64))
	t.Run("u64", testDivision[uint64]("u64", 64))
}

// testDivision divides whole values, and ones whose range is known, by divisors of every kind.
func testDivision[T integer](name string, width int) func(*testing.T) {
	return func(t *testing.T) {
		t.Parallel()
		random, top := rand.New(rand.NewPCG(1, uint64(width))), T(1)<<(width-1)
		divisors := []T{1, 2, 3, 7, 10, 14, 64, 97, top - 1, top, top + 1, ^T(0), ^T(1), ^T(6)}
		for range 6 {
			divisors = append(divisors, T(random.Uint64()>>random.IntN(64))|4)
		}
		const mask = 0x7F
		var text strings.Builder
		fmt.Fprintf(&text, `gpu.kernel @k {
			^entry(%%in: !gpu.ptr<%[1]s, global>, %%out: !gpu.ptr<!gpu.array<%[1]s, %[2]d>, global>):
			%%i = gpu.builtin [which = unit_pos_x]
			%%whole = gpu.load (%%in, %%i)
			%%mask = gpu.constant [value = %[3]d] : %[1]s
			%%small = gpu.and (%%whole, %%mask)
			`, name, 4*len(divisors), mask)
		inputs := []T{0, top - 1, top, top + 1, ^T(0)}
		for i, d := range divisors {
			fmt.Fprintf(&text, "%%d%d = gpu.constant [value = %d] : %s\n", i, d, name)
			for j, op := range []string{"div (%whole", "rem (%whole", "div (%small", "rem (%small"} {
				fmt.Fprintf(&text, "%%r%[1]d = gpu.%[2]s, %%d%[3]d)\n%%at%[1]d = gpu.constant [value = %[1]d] : i32\ngpu.store (%%r%[1]d, %%out, %%i, %%at%[1]d)\n", 4*i+j, op, i)
			}
			for _, near := range []T{d, -d, (top - 1) / d * d, top / d * d, ^T(0) / d * d, T(random.Uint64())} {
				inputs = append(inputs, near-1, near, near+1)
			}
		}
		var want []T
		for _, n := range inputs {
			for _, d := range divisors {
				want = append(want, n/d, n%d, n&mask/d, n&mask%d)
			}
		}
		p := kerneltest.Compile(t, text.String()+"}", gpuopt.Options{})
		if strings.Contains(p.PTX, "div.") || strings.Contains(p.PTX, "rem.") {
			t.Error("a division is left")
		}
		out := kerneltest.Zeros[T](p, len(want))
		p.Launch("k", kerneltest.Units(len(inputs)), kerneltest.Upload(p, inputs...), out)
		kerneltest.Expect(p, out, want)
	}
}
