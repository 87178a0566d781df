package kernelgen_test

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/sim"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/kernelgen/reference"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// simulate returns what the buffers hold after a launch.
func simulate(ctx context.Context, ptx string, launch reference.Launch, sanitize bool) ([][]byte, error) {
	d, err := sim.Open(sim.Options{Sanitize: sanitize, Workers: 1})
	if err != nil {
		return nil, err
	}
	defer d.Close() //nolint:errcheck // The simulator holds nothing but memory.
	all := make([]*device.Buffer[byte], 2*len(launch.Buffers))
	for i, data := range slices.Repeat(launch.Buffers, 2) {
		if all[i], err = device.Upload(d, data); err != nil {
			return nil, err
		}
	}
	buffers := all[:len(launch.Buffers)]
	if ptx, err = withStaleCache(ptx, buffers, all[len(buffers):]); err != nil {
		return nil, err
	}
	module, err := d.Load(ctx, diag.NewSource("random.ptx", ptx))
	if err != nil {
		return nil, err
	}
	kernel, err := module.Kernel("")
	if err != nil {
		return nil, err
	}
	args := make([]device.Arg, len(launch.Args))
	for i, arg := range launch.Args {
		if arg.Bytes != nil {
			args[i] = byValue(kernel.Params()[i], arg.Bytes)
		} else {
			args[i] = device.Scalar(buffers[arg.Buffer].Address() + uint64(arg.Offset))
		}
	}
	if _, err := kernel.Launch(ctx, device.LaunchOptions{Grid: launch.Grid[:], Block: launch.Block[:], Shared: launch.Shared}, args...); err != nil {
		return nil, err
	}
	results := make([][]byte, len(buffers))
	for i, buffer := range buffers {
		if results[i], err = buffer.Read(); err != nil {
			return nil, err
		}
	}
	return results, nil
}

func byValue(param device.Param, data []byte) device.Arg {
	var padded [8]byte
	copy(padded[:], data)
	switch bits := binary.LittleEndian.Uint64(padded[:]); {
	case param.IsArray():
		return device.Value(data)
	case param.Type == isa.TypeF32:
		return device.Scalar(math.Float32frombits(uint32(bits)))
	case param.Type == isa.TypeF64:
		return device.Scalar(math.Float64frombits(bits))
	default:
		return map[int]device.Arg{1: device.Scalar(uint8(bits)), 2: device.Scalar(uint16(bits)), 4: device.Scalar(uint32(bits)), 8: device.Scalar(bits)}[len(data)]
	}
}

var incoherentLoad = regexp.MustCompile(`(ld\.global\.nc[^[]*\[)([^]+]+)([^;]*;)`)

// withStaleCache makes each ld.global.nc read a copy that nothing writes, as a GPU may. The simulator has no caches.
func withStaleCache(ptx string, buffers, copies []*device.Buffer[byte]) (string, error) {
	distance := copies[0].Address() - buffers[0].Address()
	for i := range buffers {
		if copies[i].Address()-buffers[i].Address() != distance {
			return "", errors.New("the buffers are not evenly spaced")
		}
	}
	if !strings.Contains(ptx, ".nc") {
		return ptx, nil
	}
	return incoherentLoad.ReplaceAllString(ptx, fmt.Sprintf("{ .reg .b64 stale; add.s64 stale, ${2}, %d; ${1}stale${3} }", distance)), nil
}
