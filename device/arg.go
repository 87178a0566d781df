package device

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// An Arg is an argument of a launch: a *[Buffer], a *[TensorMap], or the
// result of [Scalar] or [Value].
type Arg interface {
	// bind returns the bytes for a parameter. It runs in the device's turn.
	bind(d *Device, p Param) ([]byte, error)
}

// Scalar returns a number as an argument. Its size must be the parameter's. An
// integer or a bool fits .u, .s and .b parameters; a float fits .f and .b.
func Scalar[T Element](value T) Arg { return scalar{typeOf[T](), bytesOf([]T{value})} }

// Value returns an argument that is passed by value in an array parameter, as
// a struct or a vector is. It must fill the parameter exactly. For a struct of
// mixed fields, give its bytes, with any padding.
func Value[T Element](elements []T) Arg { return value(slices.Clone(bytesOf(elements))) }

type scalar struct {
	element elementType
	bytes   []byte
}

func (s scalar) bind(_ *Device, p Param) ([]byte, error) {
	if len(s.bytes) != p.Size() || !p.takes(s.element) {
		return nil, p.mismatch(string(s.element))
	}
	return s.bytes, nil
}

type value []byte

func (v value) bind(_ *Device, p Param) ([]byte, error) {
	if len(v) != p.Size() || !p.IsArray() {
		return nil, p.mismatch("a value of " + counted(len(v), "byte"))
	}
	return v, nil
}

func (b *Buffer[T]) bind(d *Device, p Param) ([]byte, error) {
	switch {
	case b == nil || b.memory == nil:
		return nil, errNilBuffer
	case !p.takesPointer():
		return nil, p.mismatch("a buffer")
	case p.pointeeAlign > 0 && b.address%uint64(p.pointeeAlign) != 0:
		return nil, fmt.Errorf("the buffer at %#x is misaligned; expected a multiple of %d", b.address, p.pointeeAlign)
	}
	return binary.LittleEndian.AppendUint64(nil, b.address), b.memory.checkLiveOn(d)
}

func (m *TensorMap) bind(d *Device, p Param) ([]byte, error) {
	switch {
	case m == nil || m.memory == nil:
		return nil, errors.New("the tensor map is nil; expected one from Buffer.TensorMap")
	case p.Size() != len(m.encoded):
		return nil, p.mismatch("a tensor map")
	}
	return m.encoded[:], m.memory.checkLiveOn(d)
}

func (a *allocation) checkLiveOn(d *Device) error {
	switch {
	case a.device != d:
		return errors.New("the buffer belongs to another device")
	case a.freed:
		return errFreed
	}
	return nil
}

// counted returns "1 byte" or "2 bytes".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
