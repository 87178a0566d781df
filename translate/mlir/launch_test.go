package mlir_test

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/internal/devicetest"
)

// A launch is what a comment of a test file says:
//
//	// LAUNCH: kernel grid=2,3 block=8 sizes=7,5 indices=0,1 shared=64 data=edges ulps=4
//
// The kernel's signature gives the arguments. Its dynamic sizes are taken from
// sizes in turn, and a stride or an offset that is left open gets a gap.
// Its parameters of type index start with indices.
type launch struct {
	kernel  string
	config  device.LaunchOptions
	sizes   []int
	indices []int
	edges   bool   // whether the data are edge values, rather than small numbers
	ulps    uint64 // how far floats may differ
	params  []string
}

var launchLine = regexp.MustCompile(`// LAUNCH: (\w+)(.*)`)

// launchesOf reads the comments of text, and the signatures in its generic form.
func launchesOf(t *testing.T, text, generic string) (launches []launch) {
	t.Helper()
	for _, match := range launchLine.FindAllStringSubmatch(text, -1) {
		l := launch{kernel: match[1], config: device.LaunchOptions{Grid: device.Dim{1}, Block: device.Dim{1}}, params: paramsOf(t, generic, match[1])}
		for field := range strings.FieldsSeq(match[2]) {
			key, value, _ := strings.Cut(field, "=")
			switch numbers := numbersIn(value); key {
			case "grid":
				l.config.Grid = numbers
			case "block":
				l.config.Block = numbers
			case "shared":
				l.config.Shared = numbers[0]
			case "sizes":
				l.sizes = numbers
			case "indices":
				l.indices = numbers
			case "ulps":
				l.ulps = uint64(numbers[0])
			case "data":
				l.edges = value == "edges"
			default:
				t.Fatalf("a launch has no %s", key)
			}
		}
		launches = append(launches, l)
	}
	if len(launches) == 0 {
		t.Fatal("there is nothing to launch")
	}
	return launches
}

// open stands for a ? among numbers.
const open = -1

func numbersIn(text string) (numbers []int) {
	for _, word := range regexp.MustCompile(`\d+|\?`).FindAllString(text, -1) {
		n, err := strconv.Atoi(word)
		if err != nil {
			n = open
		}
		numbers = append(numbers, n)
	}
	return numbers
}

var paramType = regexp.MustCompile(`memref<[^<>]*(<[^<>]*>)?[^<>]*>|vector<\w+>|\w+`)

func paramsOf(t *testing.T, generic, kernel string) []string {
	t.Helper()
	before, _, found := strings.Cut(generic, `sym_name = "`+kernel+`", workgroup`)
	if !found {
		t.Fatalf("there is no kernel %s", kernel)
	}
	const start = "function_type = ("
	params, _, _ := strings.Cut(before[strings.LastIndex(before, start)+len(start):], ") ->")
	return paramType.FindAllString(params, -1)
}

var scalarTypes = map[string]builtin.ScalarType{
	"i1": builtin.Bool, "i8": builtin.I8, "i16": builtin.I16, "i32": builtin.I32, "i64": builtin.I64, "index": builtin.I64,
	"f16": builtin.F16, "bf16": builtin.BF16, "f32": builtin.F32, "f64": builtin.F64,
}

// edgesOf returns 16 values of a type, so that 256 threads meet each pair.
func edgesOf(t builtin.ScalarType) (edges [16]builtin.Scalar) {
	sign := uint64(1) << (t.Bits() - 1)
	for i, n := range [...]uint64{0, 1, 2, 3, 7, 31, 100, 1<<64 - 1, 1<<64 - 2, 1<<64 - 7, sign, sign - 1, sign + 1, sign >> 1, 0x123456789ABCDEF5, 0xFEDCBA9876543210} {
		edges[i] = builtin.ScalarFromBits(t, n)
	}
	if t.IsFloat() {
		for i, x := range [...]float64{math.Inf(1), math.Inf(-1), math.NaN(), math.Copysign(0, -1), 0.5, -2.5, 1, -1, 3.5, 1.0 / 3, -100.1, 65519, 1 + 0x1p-11, -1e-30} {
			edges[2+i] = builtin.ScalarFromFloat(t, x)
		}
	}
	return edges
}

// A buffer is the memory behind one memref.
type buffer struct {
	element builtin.ScalarType
	memory  *device.Buffer[uint8]
}

// data returns the bytes of count elements for parameter i.
func (l launch) data(t builtin.ScalarType, count, i int) (bytes []byte) {
	random, edges := rand.New(rand.NewPCG(1, uint64(i))), edgesOf(t)
	for n := range count {
		s := builtin.ScalarFromInt(t, random.Int64N(41)-20)
		switch {
		case l.edges:
			s = edges[n>>(i%2*4)%len(edges)]
		case t == builtin.Bool:
			s = builtin.ScalarFromBits(t, random.Uint64())
		case t.IsFloat():
			s = builtin.ScalarFromFloat(t, float64(random.IntN(65)-32)/8)
		}
		bytes = binary.LittleEndian.AppendUint64(bytes, s.Bits())[:len(bytes)+t.Size()]
	}
	return bytes
}

var shapedType = regexp.MustCompile(`^(?:(?:memref|vector)<((?:[\d?]+x)*))?(?:vector<(\d+)x)?(\w+)(?:, strided<\[(.*)\](?:, offset: (.*?))?>)?`)

// run launches a kernel, and returns what each of its memrefs then holds.
func (l launch) run(t *testing.T, d *device.Device, module *device.Module, barePointers bool) (contents [][]builtin.Scalar) {
	t.Helper()
	kernel, err := module.Kernel(l.kernel)
	if err != nil {
		t.Fatal(err)
	}
	var args []device.Arg
	var buffers []buffer
	for i, param := range l.params {
		match := shapedType.FindStringSubmatch(param)
		element, shape := scalarTypes[match[3]], numbersIn(match[1])
		if param == "index" && len(l.indices) > 0 {
			args, l.indices = append(args, device.Scalar(int64(l.indices[0]))), l.indices[1:]
			continue
		}
		if !strings.HasPrefix(param, "memref") {
			args = append(args, argument(kernel.Params()[len(args)], l.data(element, kernel.Params()[len(args)].Size()/element.Size(), i)))
			continue
		}
		layout, count := l.layout(shape, numbersIn(match[4]), numbersIn(match[5]))
		memory := devicetest.Upload(t, d, l.data(element, count*slices.Max(append(numbersIn(match[2]), 1)), i))
		if buffers, args = append(buffers, buffer{element, memory}), append(args, memory); !barePointers {
			args[len(args)-1] = device.Scalar[uint64](0) // A kernel has no use for the allocated pointer.
			args = append(args, memory)
			for _, n := range layout {
				args = append(args, device.Scalar(int64(n)))
			}
		}
	}
	devicetest.Launch(t, kernel, l.config, args...)
	for _, b := range buffers {
		var scalars []builtin.Scalar
		for bytes := range slices.Chunk(devicetest.Read(t, b.memory), b.element.Size()) {
			scalars = append(scalars, builtin.ScalarFromBits(b.element, padded(bytes)))
		}
		contents = append(contents, scalars)
	}
	return contents
}

func padded(bytes []byte) uint64 {
	return binary.LittleEndian.Uint64(append(bytes, make([]byte, 8)...))
}

// layout returns a descriptor's offset, sizes and strides, and how many elements lie behind it.
func (l *launch) layout(shape, strides, offset []int) (descriptor []int, count int) {
	const gap = 3
	for i := range shape {
		if shape[i] == open {
			shape[i], l.sizes = l.sizes[0], append(l.sizes[1:len(l.sizes):len(l.sizes)], l.sizes[0])
		}
	}
	all, count := make([]int, len(shape)), 1
	for i, size := range slices.Backward(shape) {
		if all[i] = count; strides != nil {
			if all[i] = strides[i]; strides[i] == open {
				all[i] = count + gap
			}
		}
		count = max(count, all[i]*size)
	}
	if offset = append(offset, 0); offset[0] == open {
		offset[0] = gap
	}
	return slices.Concat(offset[:1], shape, all), offset[0] + count
}

// argument passes bytes in the way that a parameter takes them: LLVM declares a half as an array.
func argument(p device.Param, bytes []byte) device.Arg {
	switch bits := padded(bytes); {
	case p.IsArray():
		return device.Value(bytes)
	case p.Type.String() == ".f32":
		return device.Scalar(math.Float32frombits(uint32(bits)))
	case p.Type.String() == ".f64":
		return device.Scalar(math.Float64frombits(bits))
	default:
		return map[int]device.Arg{1: device.Scalar(uint8(bits)), 2: device.Scalar(uint16(bits)), 4: device.Scalar(uint32(bits)), 8: device.Scalar(bits)}[len(bytes)]
	}
}

// agree reports whether two results are the same. Any NaN is as good as another.
func (l launch) agree(x, y builtin.Scalar) bool {
	if !x.Type().IsFloat() {
		return x == y
	}
	if math.IsNaN(x.Float()) || math.IsNaN(y.Float()) {
		return math.IsNaN(x.Float()) && math.IsNaN(y.Float())
	}
	return max(x.Bits(), y.Bits())-min(x.Bits(), y.Bits()) <= l.ulps
}
