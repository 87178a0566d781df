package gpuopt_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/internal/testtool"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func TestErrorsOfEachStageCarryPositions(t *testing.T) {
	for stage, test := range map[string]struct {
		line   string
		column int
	}{
		"scanning":  {"%x = ` gpu.neg (%n)", 6},
		"parsing":   {"%x = gpu.neg (%n %n)", 18},
		"resolving": {"%x = gpu.neg (%m)", 15},
		"verifying": {"%x = gpu.sqrt (%n)", 6},
		"lowering":  {"gpu.proxy_fence", 1},
	} {
		source := diag.NewSource("k.mlir", "gpu.kernel @k {\n^entry(%n: i32):\n"+test.line+"\n}")
		_, err := gpuopt.Compile(t.Context(), source, gpuopt.Options{Target: isa.SM75})
		first, ok := errors.AsType[*diag.Diagnostic](err)
		if want := (diag.Position{File: "k.mlir", Line: 3, Column: test.column}); !ok || first.Position != want {
			t.Errorf("%s: want an error at %v, got %v", stage, want, err)
		}
	}
}

func TestNothingToCompile(t *testing.T) {
	if _, err := gpuopt.Compile(t.Context(), nil, gpuopt.Options{}); err == nil {
		t.Error("a nil source compiled")
	}
	if _, err := gpuopt.CompileModule(t.Context(), nil, gpuopt.Options{}); err == nil {
		t.Error("a nil module compiled")
	}
}

// nextLine returns "file:line" for the line after its call.
func nextLine() string {
	_, file, line, _ := runtime.Caller(1)
	return fmt.Sprintf("%s:%d", file, line+1)
}

func TestLoweringNamesTheLineOfGo(t *testing.T) {
	var want string
	module, b := builtin.NewModule("")
	gpu.Kernel(b, "k", func() {
		want = nextLine()
		gpu.ProxyFence(b)
	})
	if _, err := gpuopt.CompileModule(t.Context(), module, gpuopt.Options{Target: isa.SM75}); err == nil || !strings.HasPrefix(err.Error(), want+": error:") {
		t.Errorf("want an error at %s, got %v", want, err)
	}
}

func TestAFaultNamesTheLineOfGo(t *testing.T) {
	devicetest.NeedSimulator(t)
	var want string
	module, b := builtin.NewModule("")
	gpu.Kernel(b, "k", func() {
		data := gpu.Param(b, "data", gpu.Ptr(builtin.I32, gpu.SpaceGlobal))
		beyond := gpu.Int(b, builtin.I32, 4)
		want = nextLine()
		gpu.Store(b, beyond, data, beyond)
	})
	result, err := gpuopt.CompileModule(t.Context(), module, gpuopt.Options{LineInfo: true})
	if err != nil {
		t.Fatal(err)
	}
	d := devicetest.Open(t)
	_, err = devicetest.Kernel(t, d, result.PTX, "k").Launch(t.Context(), device.LaunchOptions{}, devicetest.Alloc[int32](t, d, 4))
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("want a fault at %s, got %v", want, err)
	}
	if err := testtool.Assemble(t, result.PTX); err != nil {
		t.Error(err)
	}
}

// A countdown is a context that ends once it has been asked a number of times.
type countdown struct {
	context.Context
	cancel context.CancelFunc
	left   int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		c.cancel()
	}
	return c.Context.Err()
}

func TestCancellingAtAnyPoint(t *testing.T) {
	source, points := diag.NewSource("k", samples(t, "examples/block_reduce.mlir")[0]), 0
	for ; ; points++ {
		ctx, cancel := context.WithCancel(t.Context())
		result, err := gpuopt.Compile(&countdown{ctx, cancel, points}, source, gpuopt.Options{Serial: true})
		wasCancelled := ctx.Err() != nil
		if cancel(); !wasCancelled {
			break
		}
		if result != nil || !errors.Is(err, context.Canceled) {
			t.Fatalf("cancelled at point %d, the compile gave %v", points, err)
		}
	}
	if points < len(gpuopt.Pipeline(gpuopt.Options{})) {
		t.Errorf("the compile can stop at only %d points", points)
	}
}

// Run it with -race. The calls share sources, modules and options.
func TestConcurrentCompiles(t *testing.T) {
	t.Parallel()
	var group sync.WaitGroup
	options := gpuopt.Options{LineInfo: true, Passes: slices.Grow([]pass.Pass(nil), 8)}
	options.Passes = append(options.Passes, gpuopt.Passes()[0])
	for _, text := range samples(t, "examples/s*.mlir", "examples/*_matmul.mlir") {
		source := diag.NewSource("k", text)
		module, err := gpuopt.Parse(source)
		if err != nil {
			t.Fatal(err)
		}
		fromText := func() (*gpuopt.Result, error) { return gpuopt.Compile(t.Context(), source, options) }
		fromModule := func() (*gpuopt.Result, error) { return gpuopt.CompileModule(t.Context(), module, options) }
		before, outputs := module.Fingerprint(), make([]string, 6)
		for i := range outputs {
			group.Go(func() {
				if result, err := []func() (*gpuopt.Result, error){fromText, fromModule}[i%2](); err != nil {
					t.Error(err)
				} else {
					outputs[i] = result.PTX
				}
			})
		}
		t.Cleanup(func() {
			if len(slices.Compact(outputs)) != 1 || module.Fingerprint() != before {
				t.Errorf("the outputs differ, or the module changed, for\n%s", text)
			}
		})
	}
	group.Wait()
}

var compiles = flag.Int("compiles", 1500, "how many kernels to compile while memory is watched")

// compileAnother compiles a kernel whose names, types and constants no other n has, in one of three ways.
func compileAnother(ctx context.Context, n int) error {
	const kernel = `gpu.kernel @k%[1]d { ^entry(%%p%[1]d: !gpu.ptr<!gpu.array<f32, %[1]d>, global>):
		%%i = gpu.builtin [which = unit_pos_x]
		%%c = gpu.constant [value = %[1]d.5] : f32
		%%x = gpu.load (%%p%[1]d, %%i, %%i)
		%%y = gpu.%[2]s (%%x, %%c)
		gpu.store (%%y, %%p%[1]d, %%i, %%i) }`
	compile := func(op string) error {
		_, err := gpuopt.Compile(ctx, diag.NewSource(fmt.Sprint(n, ".mlir"), fmt.Sprintf(kernel, n, op)), gpuopt.Options{})
		return err
	}
	if n%16 == 0 && compile(fmt.Sprint("no_such_", n)) == nil {
		return errors.New("an unknown op compiled")
	}
	if n%2 == 0 {
		return compile("mul")
	}
	module, b := builtin.NewModule("")
	gpu.Kernel(b, fmt.Sprint("k", n), func() {
		data := gpu.Param(b, fmt.Sprint("p", n), gpu.Ptr(gpu.Array(builtin.F32, int64(n)), gpu.SpaceGlobal))
		at := []*ir.Value{gpu.Builtin(b, gpu.PositionUnitPosX), gpu.Int(b, builtin.I32, int64(n-1))}
		gpu.Store(b, gpu.Mul(b, gpu.Load(b, data, at...), gpu.Float(b, builtin.F32, float64(n))), data, at...)
	})
	_, err := gpuopt.CompileModule(ctx, module, gpuopt.Options{})
	return err
}

// It is not parallel, so that it has the heap to itself.
func TestManyCompilesDoNotGrowMemory(t *testing.T) {
	const (
		warmUp = 3000     // to fill the caches, whose size is fixed
		slack  = 32 << 10 // Keeping 24 bytes of each compile would pass it.
	)
	done := 0
	after := func(count int) (heap, system uint64, goroutines int) {
		for range count {
			if done++; compileAnother(t.Context(), done) != nil {
				t.Fatal(compileAnother(t.Context(), done))
			}
		}
		runtime.GC()
		runtime.GC() // A sync.Pool takes two to empty.
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc, stats.Sys, runtime.NumGoroutine()
	}
	heap, system, goroutines := after(warmUp)
	laterHeap, laterSystem, laterGoroutines := after(*compiles)
	t.Logf("over %d compiles, the live heap went from %d to %d KiB, and the memory from the system from %d to %d KiB",
		*compiles, heap>>10, laterHeap>>10, system>>10, laterSystem>>10)
	if laterHeap > heap+slack || laterGoroutines > goroutines {
		t.Errorf("the heap grew by %d bytes, and the goroutines by %d", int64(laterHeap-heap), laterGoroutines-goroutines)
	}
}

func TestCompilingLinksNoDevice(t *testing.T) {
	t.Parallel()
	imports := func(packages ...string) string {
		deps, err := exec.CommandContext(t.Context(), testtool.Need(t, "go"), append([]string{"list", "-deps"}, packages...)...).Output()
		if err != nil {
			t.Fatal(err)
		}
		return string(deps)
	}
	compiler := imports(".", "./dialect/...", "./pass/...", "./translate/...", "./cmd/gpu-opt")
	for _, unwanted := range []string{"gpuopt/device", "purego", "runtime/cgo", "/oracle", "x/tools", "npyio", "mvdan.cc", "\ntesting\n"} {
		if strings.Contains(compiler, unwanted) {
			t.Errorf("the compiler links %q", unwanted)
		}
	}
	if strings.Contains(imports("./device/sim"), "purego") || !strings.Contains(imports("./device/cuda"), "purego") {
		t.Error("purego is not for the CUDA back end alone")
	}
}
