package gpu

import (
	"github.com/gpuopt/gpuopt/internal/enum"
	"github.com/gpuopt/gpuopt/ir"
)

// An AddressSpace is a kind of memory.
//
//	global    the device's memory, which every unit and the host see
//	shared    one copy for each cube
//	local     one copy for each unit
//	constant  as global, but kernels only read it; 64 KiB in all
//	generic   any of those, told apart at run time
type AddressSpace uint8

// The address spaces.
const (
	SpaceGlobal AddressSpace = iota
	SpaceShared
	SpaceLocal
	SpaceConstant
	SpaceGeneric
)

var spaceWords = enum.Words[AddressSpace]{
	Kind:  "address space",
	Words: []string{"global", "shared", "local", "constant", "generic"},
}

// ParseAddressSpace returns the address space with that name, in any case.
func ParseAddressSpace(word string) (AddressSpace, error) { return spaceWords.Parse(word) }

// String returns the name, in lower case.
func (s AddressSpace) String() string { return spaceWords.String(s) }

// MarshalText implements [encoding.TextMarshaler].
func (s AddressSpace) MarshalText() ([]byte, error) { return spaceWords.Marshal(s) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *AddressSpace) UnmarshalText(text []byte) error { return spaceWords.Unmarshal(s, text) }

// AttrName implements [ir.Attribute].
func (AddressSpace) AttrName() string { return "gpu.space" }

// Print implements [ir.Printable].
func (s AddressSpace) Print(w *ir.Writer) { w.Text(s.String()) }

// Parse implements [ir.Parsable].
func (AddressSpace) Parse(r *ir.Reader) (ir.Attribute, error) {
	return ir.ReadWord(r, ParseAddressSpace), r.Err()
}

// Verify implements [ir.Verifier].
func (s AddressSpace) Verify() error { return spaceWords.Check(s) }
