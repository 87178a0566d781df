package gpurun

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/suggest"
)

// An element is a type of scalar. Its functions lead from little-endian bytes,
// in which the command keeps all data, to the typed API of package device.
type element struct {
	name  string
	dtype string // NumPy's name, without the byte order
	size  int

	parse     func(text string) ([]byte, error)
	format    func(data []byte) string
	scalar    func(data []byte) device.Arg
	tensorMap func(d *device.Device, b *device.Buffer[byte], layout device.TensorLayout) (*device.TensorMap, error)
}

var elements = []*element{
	newElement("bool", "b1", parseBool),
	newElement("i8", "i1", parseInt[int8]),
	newElement("i16", "i2", parseInt[int16]),
	newElement("i32", "i4", parseInt[int32]),
	newElement("i64", "i8", parseInt[int64]),
	newElement("u8", "u1", parseUint[uint8]),
	newElement("u16", "u2", parseUint[uint16]),
	newElement("u32", "u4", parseUint[uint32]),
	newElement("u64", "u8", parseUint[uint64]),
	newElement("f16", "f2", parseHalf(device.NewFloat16)),
	newElement("bf16", "V2", parseHalf(device.NewBFloat16)), // NumPy has no bfloat16, and saves it as two raw bytes.
	newElement("f32", "f4", parseFloat[float32]),
	newElement("f64", "f8", parseFloat[float64]),
}

func newElement[T device.Element](name, dtype string, parse func(string) (T, error)) *element {
	size := binary.Size(*new(T))
	decode := func(data []byte) (value T) {
		_, _ = binary.Decode(data, binary.LittleEndian, &value) // Callers pass a whole element.
		return value
	}
	return &element{
		name: name, dtype: dtype, size: size,
		parse: func(text string) ([]byte, error) {
			value, err := parse(text)
			if err != nil {
				return nil, fmt.Errorf("%s is no %s: %w", quote(text), name, err)
			}
			return binary.Append(nil, binary.LittleEndian, value)
		},
		format: func(data []byte) string { return fmt.Sprint(decode(data)) },
		scalar: func(data []byte) device.Arg { return device.Scalar(decode(data)) },
		tensorMap: func(d *device.Device, b *device.Buffer[byte], layout device.TensorLayout) (*device.TensorMap, error) {
			typed, err := device.Borrow[T](d, b.Address(), b.Len()/size)
			if err != nil {
				return nil, err
			}
			return typed.TensorMap(layout)
		},
	}
}

func elementNamed(name string) (*element, error) {
	if i := slices.IndexFunc(elements, func(e *element) bool { return e.name == name }); i >= 0 {
		return elements[i], nil
	}
	var names []string
	for _, e := range elements {
		names = append(names, e.name)
	}
	return nil, fmt.Errorf("unknown type %s; expected %s", quote(name), suggest.Choices(names))
}

func parseBool(text string) (bool, error) {
	value, err := strconv.ParseBool(text)
	if err != nil {
		return false, errors.New("expected true, false, 1 or 0")
	}
	return value, nil
}

func bitsOf[T device.Element]() int { return 8 * binary.Size(*new(T)) }

// baseOf lets strconv read a 0x, but not take 010 for octal.
func baseOf(text string) int {
	if strings.ContainsAny(text, "xX") {
		return 0
	}
	return 10
}

func parseInt[T int8 | int16 | int32 | int64](text string) (T, error) {
	n, err := strconv.ParseInt(text, baseOf(text), bitsOf[T]())
	if err != nil {
		least := int64(-1) << (bitsOf[T]() - 1)
		return 0, fmt.Errorf("expected a whole number from %d to %d", least, ^least)
	}
	return T(n), nil
}

func parseUint[T uint8 | uint16 | uint32 | uint64](text string) (T, error) {
	n, err := strconv.ParseUint(text, baseOf(text), bitsOf[T]())
	if err != nil {
		return 0, fmt.Errorf("expected a whole number from 0 to %d", ^T(0))
	}
	return T(n), nil
}

var (
	errNotFloat   = errors.New("expected a number, inf, nan, or the bits in hex")
	errFloatRange = errors.New("it is too large; write inf for infinity")
)

// floatBits reads a float that is written in hex, which is its bits as in the IR.
func floatBits[T device.Element](text string) (value T, err error) {
	bits, err := strconv.ParseUint(text, 0, bitsOf[T]())
	if err != nil {
		return value, errNotFloat
	}
	_, err = binary.Decode(binary.LittleEndian.AppendUint64(nil, bits), binary.LittleEndian, &value)
	return value, err
}

func parseFloat[T float32 | float64](text string) (T, error) {
	if baseOf(text) == 0 {
		return floatBits[T](text)
	}
	x, err := strconv.ParseFloat(text, bitsOf[T]())
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, errFloatRange
	case err != nil:
		return 0, errNotFloat
	case math.IsNaN(x):
		return T(math.Float64frombits(0x7FF8 << 48)), nil // Go's own NaN has a payload.
	}
	return T(x), nil
}

type half interface {
	device.Float16 | device.BFloat16
	Float64() float64
}

func parseHalf[T half](round func(float64) T) func(string) (T, error) {
	return func(text string) (T, error) {
		if baseOf(text) == 0 {
			return floatBits[T](text)
		}
		x, err := parseFloat[float64](text)
		if math.IsInf(round(x).Float64(), 0) && !math.IsInf(x, 0) {
			return 0, errFloatRange
		}
		return round(x), err
	}
}
