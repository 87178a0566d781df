package sim_test

import (
	"math"
	"os/exec"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/sim"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/internal/testtool"
)

// TestNVCC runs what NVIDIA's compiler and libraries make of testdata/kernels.cu,
// so that the simulator is tried by PTX that was not written to suit it.
func TestNVCC(t *testing.T) {
	devicetest.NeedSimulator(t) // The grid barrier needs a cooperative launch.
	nvcc := testtool.Need(t, "nvcc")
	for _, flag := range []string{"-lineinfo", "-G"} {
		t.Run(flag, func(t *testing.T) {
			t.Parallel()
			var messages strings.Builder
			command := exec.CommandContext(t.Context(), nvcc, flag, "-arch=sm_90", "-ptx", "-o", "-", "testdata/kernels.cu")
			command.Stderr = &messages
			ptx, err := command.Output()
			if err != nil {
				t.Fatalf("nvcc: %v\n%s", err, &messages)
			}
			for _, sanitize := range []bool{false, true} {
				d := devicetest.OpenWith(t, sim.Options{Sanitize: sanitize, Workers: 3})
				module, err := d.Load(t.Context(), diag.NewSource("kernels.ptx", string(ptx)))
				if err != nil {
					t.Fatal(err)
				}
				for _, name := range module.Kernels() {
					t.Run(name, func(t *testing.T) {
						kernel, err := module.Kernel(name)
						if err != nil {
							t.Fatal(err)
						}
						if test := nvccTests[name]; test != nil {
							test(t, d, kernel)
						} else {
							selfChecking(t, d, kernel)
						}
					})
				}
			}
		})
	}
}

var nvccTests = map[string]func(*testing.T, *device.Device, *device.Kernel){
	"greet": greet, "insist": insist, "maths": maths, "double_tiles": doubleTiles,
}

func selfChecking(t *testing.T, d *device.Device, kernel *device.Kernel) {
	scratch := devicetest.Alloc[int32](t, d, 1<<13)
	devicetest.Launch(t, kernel, device.LaunchOptions{Grid: device.Dim{4}, Block: device.Dim{64}}, scratch)
	if got := devicetest.Read(t, scratch)[0]; got != 4*64 {
		t.Errorf("%d threads got to the end, want %d", got, 4*64)
	}
}

func greet(t *testing.T, _ *device.Device, kernel *device.Kernel) {
	var out strings.Builder
	devicetest.Launch(t, kernel, device.LaunchOptions{Grid: device.Dim{2}, Block: device.Dim{64}, Output: &out})
	want := `warp 0.00  0.00 a -1099511627776
warp 0.32  4.00 a -1099511627776
warp 1.00  0.00 b -1099511627776
warp 1.32  4.00 b -1099511627776
`
	if diff := cmp.Diff(want, out.String()); diff != "" {
		t.Error(diff)
	}
}

func insist(t *testing.T, _ *device.Device, kernel *device.Kernel) {
	_, err := kernel.Launch(t.Context(), device.LaunchOptions{Block: device.Dim{64}}, device.Scalar[int32](37))
	wantFault(t, err, sim.FaultTrap, "thread (37,0,0)", "assertion `threadIdx.x < limit` failed", "kernels.cu:", "compiled from here")
}

func maths(t *testing.T, d *device.Device, kernel *device.Kernel) {
	const count = 256
	inputs := make([]float64, count)
	for i := range inputs {
		inputs[i] = float64(float32(math.Pow(1.17, float64(i-count/2))))
	}
	functions := []func(float64) float64{math.Sin, math.Tan, math.Log, math.Cbrt, func(x float64) float64 { return math.Pow(x, 0.3) }, math.Erf}
	out := devicetest.Alloc[float64](t, d, 2*len(functions)*count)
	devicetest.Launch(t, kernel, device.LaunchOptions{Block: device.Dim{count}}, devicetest.Upload(t, d, inputs), out)
	for i, got := range devicetest.Read(t, out) {
		x, which := inputs[i/len(functions)/2], i%(2*len(functions))
		want, tolerance := functions[which%len(functions)](x), []float64{1e-13, 1e-6}[which/len(functions)]
		if !(math.Abs(got-want) <= tolerance*math.Abs(want)) {
			t.Errorf("function %d of %v is %v, want %v", which, x, got, want)
		}
	}
}

func doubleTiles(t *testing.T, d *device.Device, kernel *device.Kernel) {
	const rows, columns, pitch = 13, 41, 44
	data, want := make([]int32, rows*pitch), make([]int32, rows*pitch)
	for i := range data {
		if data[i], want[i] = int32(i), int32(i); i%pitch < columns {
			want[i] *= 2
		}
	}
	buffer := devicetest.Upload(t, d, data)
	tensor := tensorMap(t, buffer, device.TensorLayout{Shape: []int{rows, columns}, Strides: []int{pitch, 1}, Box: []int{8, 32}, Swizzle: 128})
	devicetest.Launch(t, kernel, device.LaunchOptions{Grid: device.Dim{2, 2}, Block: device.Dim{256}}, tensor)
	if diff := cmp.Diff(want, devicetest.Read(t, buffer)); diff != "" {
		t.Error(diff)
	}
}
