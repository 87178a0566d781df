package device

import (
	"fmt"

	"github.com/gpuopt/gpuopt/internal/suggest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

const pointerSize = 8

// A Param is a parameter of a [Kernel], as its PTX declares it.
type Param struct {
	Name string
	Type isa.DataType
	// Count is the number of elements of an array, which is how PTX passes a
	// struct, a vector or a tensor map. It is 0 for a scalar or a pointer.
	Count int

	pointeeAlign int // from .ptr.align, or 0
}

// IsArray reports whether p is an array.
func (p Param) IsArray() bool { return p.Count > 0 }

// Size returns the bytes that p takes.
func (p Param) Size() int { return p.Type.Bits() / 8 * max(p.Count, 1) }

// String returns the declaration, such as ".u32 n" or ".b8 map[128]".
func (p Param) String() string {
	if p.IsArray() {
		return fmt.Sprintf("%s %s[%d]", p.Type, p.Name, p.Count)
	}
	return fmt.Sprintf("%s %s", p.Type, p.Name)
}

// takes reports whether p is of a class that holds a t. Signedness does not
// count, since nvcc declares an int as .u32.
func (p Param) takes(t elementType) bool {
	class := p.Type.Class()
	return class == isa.ClassBits || (class == isa.ClassFloat) == t.isFloat()
}

func (p Param) takesPointer() bool { return p.Size() == pointerSize && p.takes("u64") }

var typesOfSize = map[int][]elementType{
	1: {"i8", "u8", "bool"},
	2: {"i16", "u16", "f16", "bf16"},
	4: {"i32", "u32", "f32"},
	8: {"i64", "u64", "f64"},
}

// mismatch returns the error for an argument that does not fit p.
func (p Param) mismatch(found string) error {
	var expected []string
	if p.IsArray() {
		expected = append(expected, "a value of "+counted(p.Size(), "byte"))
	}
	if p.Size() == len(TensorMap{}.encoded) {
		expected = append(expected, "a tensor map")
	}
	if p.takesPointer() {
		expected = append(expected, "a buffer")
	}
	for _, t := range typesOfSize[p.Size()] {
		if p.takes(t) {
			expected = append(expected, string(t))
		}
	}
	if len(expected) == 0 {
		return fmt.Errorf("no argument can be passed as %s", p.Type)
	}
	return fmt.Errorf("expected %s, found %s", suggest.Choices(expected), found)
}
