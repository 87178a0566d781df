package reference_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/internal/kernelgen/reference"
)

// evaluate runs ops in two units. %p and %q point at one buffer of 8 zeros, and %r, which is restrict, at another.
func evaluate(t *testing.T, ops string) (*reference.Outcome, error) {
	t.Helper()
	module, err := gpuopt.Parse(diag.NewSource("test.mlir", `gpu.kernel @k {
^entry(%p: !gpu.ptr<u32, global>, %q: !gpu.ptr<u32, global> [readonly], %r: !gpu.ptr<u32, global> [restrict]):
  %t = gpu.builtin [which = unit_pos]
  %zero = gpu.constant [value = 0] : u32
  %one = gpu.constant [value = 1] : u32
  %first = gpu.eq (%t, %zero)
`+ops+"\n}"))
	if err != nil {
		t.Fatal(err)
	}
	return reference.Evaluate(module, reference.Launch{
		Grid: [3]int{1, 1, 1}, Block: [3]int{2, 1, 1},
		Buffers: [][]byte{make([]byte, 8), make([]byte, 8)}, Args: []reference.Arg{{}, {}, {Buffer: 1}},
	})
}

func TestUndefinedRunsAreRefused(t *testing.T) {
	for _, test := range []struct{ want, ops string }{
		{"race", `gpu.store (%t, %p)`},
		{"race", `gpu.store (%t, %p, %t) %x = gpu.load (%q)`},
		{"race", `%old = gpu.atomic_add (%one, %p) gpu.store (%old, %r, %t)`},
		{"race", `gpu.if (%first) { %a = gpu.atomic_add (%one, %p) } { %b = gpu.atomic_xor (%one, %p) }`},
		{"out of bounds", `%i = gpu.add (%t, %one) %x = gpu.load (%p, %i)`},
		{"before it is written", `%a = gpu.alloc [space = local, type = u32] %x = gpu.load (%a)`},
		{"read-only", `%either = gpu.select (%first, %p, %q) gpu.store (%t, %either, %t)`},
		{"readonly load", `%x = gpu.load (%p, %t) [readonly] gpu.store (%x, %p, %t)`},
		{"misaligned", `%a = gpu.offset (%p, %one) %b = gpu.ptr_cast (%a) : !gpu.ptr<u64, global>`},
		{"unspecified", `%i = gpu.div (%one, %t) %x = gpu.load (%p, %i)`},
		{"only some units", `gpu.if (%first) { gpu.sync [scope = cube] }`},
		{"too long", `gpu.for (%zero, %one, %zero) { ^body(%i: u32): }`},
		{"at_most", `%x = gpu.builtin [which = unit_pos, at_most = 0]`},
	} {
		if _, err := evaluate(t, test.ops); !errors.Is(err, reference.ErrUndefined) || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.ops, err, test.want)
		}
	}
}

func TestCompareAllowsOnlyWhatIsOpen(t *testing.T) {
	const nan = `%z = gpu.cast (%zero) : f32 %n = gpu.div (%z, %z) %f = gpu.ptr_cast (%p) : !gpu.ptr<f32, global> gpu.store (%n, %f, %t)`
	for _, test := range []struct{ ops, allowed, refused string }{
		{`%x = gpu.div (%one, %t) gpu.store (%x, %p, %t)`, "any!\x01\x00\x00\x00", "any!\x02\x00\x00\x00"},
		{nan, "\x01\x00\x80\x7f\xff\xff\xff\xff", "\x00\x00\x80\x7f\xff\xff\xff\xff"},
		{`%old = gpu.atomic_add (%one, %p)`, "\x02\x00\x00\x00\x00\x00\x00\x00", "\x01\x00\x00\x00\x00\x00\x00\x00"},
		{`gpu.store (%t, %p, %t) gpu.sync [scope = plane] %x = gpu.load (%q, %one) gpu.sync [scope = cube] gpu.store (%x, %p, %t)`,
			"\x01\x00\x00\x00\x01\x00\x00\x00", "\x00\x00\x00\x00\x01\x00\x00\x00"},
	} {
		outcome, err := evaluate(t, test.ops)
		if err != nil {
			t.Fatal(err)
		}
		if allowed, refused := outcome.Compare(0, []byte(test.allowed)), outcome.Compare(0, []byte(test.refused)); allowed != nil || refused == nil {
			t.Errorf("%s: got %v and %v, want only the second to be an error", test.ops, allowed, refused)
		}
	}
}

func TestRoundingIsTheProcessors(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 5000 {
		x := math.Ldexp(float64(random.Int64N(1<<26)-1<<25), random.IntN(320)-190)
		if got, want := reference.Float(builtin.F32, x), uint64(math.Float32bits(float32(x))); got != want {
			t.Fatalf("%x as an f32: got %#x, want %#x", x, got, want)
		}
	}
}
