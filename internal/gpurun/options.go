package gpurun

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/cli"
	"github.com/gpuopt/gpuopt/internal/enum"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
	"github.com/gpuopt/gpuopt/translate/mlir"
)

const help = `gpu-run launches a kernel, given as IR, PTX or upstream MLIR, on a simulator or on a GPU.

Usage: gpu-run FILE [flags] --arg ARG ...

  gpu-run saxpy.mlir --block 4 --arg i32=4 --arg f32=2.5 --arg 4xf32=1,2,3,4 --arg 4xf32=0

Give one --arg for each parameter, in order:
  f32=2.5                 a scalar: bool, i8 to i64, u8 to u64, f16, bf16, f32 or f64
  4xf32=1,2,3,4           a buffer, listed
  32x32xf32=0             a buffer, filled with one value
  @x.npy                  a buffer, from a NumPy file
  tiled:box=8,32:BUFFER   a tensor map of a buffer; lists are outermost first
  im2col:channels=16:pixels=64[:lower=-1,-1][:upper=-1,-1]:BUFFER
                          both also take steps=1,1 swizzle=32|64|128 fill=zero|nan

Flags:
  --kernel NAME       the kernel, if the file has several
  --grid X[,Y[,Z]]    blocks (default 1)
  --block X[,Y[,Z]]   threads in a block (default: what the kernel requires, or 1)
  --shared BYTES      dynamic shared memory of a block
  --save N=FILE       write argument N, counted from 0, as a NumPy file;
                      with no --save, the buffers that changed are printed
  --device sim|cuda   where to run (default sim)
  --sanitize          also find data races and uninitialized reads (sim only)
  --target sm_90      the architecture to compile for
  -O0, -O2            how far to optimize (default -O2)
  --from mlir         FILE is upstream MLIR, in its generic form
  --bare-ptr          with --from mlir, a memref is one buffer, not a descriptor
  --module NAME       with --from mlir, the one gpu.module to import
  --repeat N          launch N times on the same inputs, and print the median time
  --timeout DURATION  give up after so long, such as 10s or 2m

FILE is PTX if its name ends in .ptx or it has a .version line; - is standard input.
PTX runs as it is, unless -O or --target is given: then it is lifted and compiled.
Exit status: 0 success, 1 bad input or a failed run, 2 bad usage.
`

// maxRepeat bounds --repeat, since every time is kept.
const maxRepeat = 1_000_000

type deviceKind uint8

const (
	simulator deviceKind = iota
	cudaGPU
)

var deviceKinds = enum.Words[deviceKind]{Kind: "device", Words: []string{simulator: "sim", cudaGPU: "cuda"}}

// options is the command line.
type options struct {
	file     string
	kernel   string
	config   device.LaunchOptions
	args     []*argument
	saves    []save
	device   deviceKind
	sanitize bool
	target   isa.Target
	level    string // "O0", "O2", or "" if not given
	repeat   int    // 0 if not given
	timeout  time.Duration
	fromMLIR bool
	upstream mlir.Options
}

// parseOptions reads the command line, and no file. Any error is bad usage.
func parseOptions(args []string) (*options, error) {
	o := new(options)
	flags := flag.NewFlagSet(command, flag.ContinueOnError)
	flags.StringVar(&o.kernel, "kernel", "", "")
	flags.BoolVar(&o.sanitize, "sanitize", false, "")
	flags.BoolVar(&o.upstream.BarePointers, "bare-ptr", false, "")
	flags.StringVar(&o.upstream.Module, "module", "", "")
	for _, level := range []string{"O0", "O2"} {
		flags.BoolFunc(level, "", func(string) error { o.level = level; return nil })
	}
	var invalid error // in place of the flag package's, which quotes a value of any length
	for name, set := range map[string]func(string) error{
		"grid":    into(&o.config.Grid, parseDim),
		"block":   into(&o.config.Block, parseDim),
		"shared":  into(&o.config.Shared, between(0, math.MaxInt)),
		"repeat":  into(&o.repeat, between(1, maxRepeat)),
		"timeout": into(&o.timeout, parseTimeout),
		"device":  into(&o.device, deviceKinds.Parse),
		"target":  into(&o.target, isa.ParseTarget),
		"from":    into(&o.fromMLIR, parseFrom),
		"arg":     onto(&o.args, parseArgument),
		"save":    onto(&o.saves, parseSave),
	} {
		flags.Func(name, "", func(text string) error {
			if err := set(text); err != nil {
				invalid = fmt.Errorf("--%s %s: %w", name, quote(text), err)
			}
			return invalid
		})
	}
	files, err := cli.Parse(flags, args)
	switch {
	case invalid != nil:
		return nil, invalid
	case err != nil:
		return nil, err
	case len(files) != 1:
		return nil, fmt.Errorf("expected one file of IR or PTX, found %d", len(files))
	case (o.upstream.BarePointers || o.upstream.Module != "") && !o.fromMLIR:
		return nil, errors.New("--bare-ptr and --module need --from mlir")
	case o.sanitize && o.device != simulator:
		return nil, errors.New("--sanitize needs --device sim")
	}
	o.file = files[0]
	return o, checkSaves(o.saves, len(o.args))
}

func parseFrom(text string) (isMLIR bool, err error) {
	if text != "mlir" {
		return false, errors.New("expected mlir; IR and PTX are told apart without it")
	}
	return true, nil
}

// into returns a setter that replaces *place.
func into[T any](place *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*place, err = parse(text)
		return err
	}
}

// onto returns a setter that appends to *list.
func onto[T any](list *[]T, parse func(string) (T, error)) func(string) error {
	return func(text string) error {
		value, err := parse(text)
		*list = append(*list, value)
		return err
	}
}

func between(least, most int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		switch {
		case err == nil && least <= n && n <= most:
			return n, nil
		case most == math.MaxInt:
			return 0, fmt.Errorf("expected a whole number, %d or more", least)
		default:
			return 0, fmt.Errorf("expected a whole number from %d to %d", least, most)
		}
	}
}

func parseInts(text string) ([]int, error) {
	var list []int
	for word := range strings.SplitSeq(text, ",") {
		n, err := strconv.Atoi(strings.TrimSpace(word))
		if err != nil {
			return nil, fmt.Errorf("expected whole numbers with commas between, found %s", quote(word))
		}
		list = append(list, n)
	}
	return list, nil
}

// parseDim leaves the range of each side to the device, which knows its limits.
func parseDim(text string) (device.Dim, error) {
	sides, err := parseInts(text)
	if len(sides) > 3 {
		return nil, fmt.Errorf("expected at most X,Y,Z, found %d sides", len(sides))
	}
	return sides, err
}

func parseTimeout(text string) (time.Duration, error) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	timeout, err := time.ParseDuration(text)
	if err != nil || timeout <= 0 {
		return 0, errors.New("expected a positive duration, such as 500ms, 10s or 2m")
	}
	return timeout, nil
}

// quote returns the user's text for a message, short and safe for a terminal.
func quote(text string) string {
	const most = 60
	if len(text) > most {
		text = text[:most] + "..."
	}
	return strconv.Quote(text)
}
