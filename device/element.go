package device

import (
	"fmt"
	"reflect"
	"unsafe"
)

// Element is the types that a [Buffer] or a [Scalar] holds. They include
// [Float16] and [BFloat16]. A bool takes one byte.
type Element interface {
	~bool | ~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64
}

// elementType names an [Element] as the gpu dialect does, such as "f32".
type elementType string

func typeOf[T Element]() elementType {
	t := reflect.TypeFor[T]()
	switch zero := reflect.Zero(t); {
	case t == reflect.TypeFor[Float16]():
		return "f16"
	case t == reflect.TypeFor[BFloat16]():
		return "bf16"
	case zero.CanFloat():
		return elementType(fmt.Sprint("f", t.Bits()))
	case zero.CanInt():
		return elementType(fmt.Sprint("i", t.Bits()))
	case zero.CanUint():
		return elementType(fmt.Sprint("u", t.Bits()))
	default:
		return "bool"
	}
}

func (t elementType) isFloat() bool { return t[0] == 'f' || t == "bf16" }

func sizeOf[T Element]() int { return int(unsafe.Sizeof(*new(T))) }

// bytesOf returns the memory of a slice. Hosts are little-endian, as GPUs are.
func bytesOf[T Element](data []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(data))), len(data)*sizeOf[T]())
}
