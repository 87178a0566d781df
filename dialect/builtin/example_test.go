package builtin_test

import (
	"fmt"

	"github.com/gpuopt/gpuopt/dialect/builtin"
)

// A Scalar is a constant with its type, and converts as a kernel's cast does.
func Example() {
	third := builtin.ScalarFromFloat(builtin.F16, 1.0/3)
	fmt.Printf("%v has %d bits, %#x, and is exactly %v\n", third, third.Type().Bits(), third.Bits(), third.Float())
	fmt.Println(builtin.ScalarFromInt(builtin.I32, -1).Convert(builtin.U8))
	// Output:
	// 0.3333 has 16 bits, 0x3555, and is exactly 0.333251953125
	// 255
}
