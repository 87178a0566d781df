// Package memory gives a simulated kernel its addresses.
//
// No two buffers or variables are neighbours. Each is a [Region] in its own slot
// of a [Table], or lies between gaps on a thread's [Stack]. So an access that
// strays from one is caught and can be explained, where hardware would let it
// hit the next.
package memory

// A Space is one of PTX's state spaces.
type Space uint8

// The spaces. Global addresses are generic ones as they stand. Each other space
// has 32-bit addresses, and a window of that size among the generic ones. Code
// holds nothing, but gives functions their addresses.
const (
	Generic Space = iota
	Shared
	Local
	Const
	Param
	Code
	Global
)

const windowBits = 32

var spaceNames = [...]string{"generic", "shared", "local", "const", "param", "code", "global"}

// String returns the name that PTX has for s.
func (s Space) String() string { return spaceNames[s] }

// Window returns the generic address of address 0 in s.
func (s Space) Window() uint64 {
	if s == Global {
		return 0
	}
	return uint64(s) << windowBits
}

// Mask returns the bits that an address in s has.
func (s Space) Mask() uint64 {
	if s == Generic || s == Global {
		return 1<<64 - 1
	}
	return 1<<windowBits - 1
}

// Resolve returns the space that a generic address lies in, and its address there.
func Resolve(generic uint64) (Space, uint64) {
	if window := generic >> windowBits; window-1 < uint64(Code) {
		return Space(window), generic & (1<<windowBits - 1)
	}
	return Global, generic
}

// AlignUp rounds n up to a multiple of a power of two.
func AlignUp(n, align int) int { return (n + align - 1) &^ (align - 1) }
