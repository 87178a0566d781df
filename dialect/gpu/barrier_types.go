package gpu

import (
	"errors"
	"fmt"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/internal/enum"
	"github.com/gpuopt/gpuopt/ir"
)

// A BarrierLevel says which units can use a barrier.
type BarrierLevel uint8

// The barrier levels.
const (
	BarrierLevelUnit BarrierLevel = iota
	BarrierLevelCube
)

var barrierLevelWords = enum.Words[BarrierLevel]{Kind: "barrier level", Words: []string{"unit", "cube"}}

// ParseBarrierLevel returns the level with that name, in any case.
func ParseBarrierLevel(word string) (BarrierLevel, error) { return barrierLevelWords.Parse(word) }

// String returns the name, in lower case.
func (l BarrierLevel) String() string { return barrierLevelWords.String(l) }

// MarshalText implements [encoding.TextMarshaler].
func (l BarrierLevel) MarshalText() ([]byte, error) { return barrierLevelWords.Marshal(l) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (l *BarrierLevel) UnmarshalText(text []byte) error { return barrierLevelWords.Unmarshal(l, text) }

const barrierBytes = 8

// A BarrierType is a barrier object: 8 opaque bytes that count arrivals, and
// bytes in flight. Its phase ends when it lacks neither, and the next begins.
// No value has this type: a barrier is reached through a pointer.
//
//	!gpu.barrier<cube>  in shared memory, for the units of a cube; from sm_80
//	!gpu.barrier<unit>  in local memory, for one unit to await its own copies
type BarrierType struct{ Level BarrierLevel }

// TypeName implements [ir.Type].
func (BarrierType) TypeName() string { return "gpu.barrier" }

// Print implements [ir.Printable].
func (t BarrierType) Print(w *ir.Writer) { w.Text(t.Level.String()) }

// Parse implements [ir.Parsable].
func (BarrierType) Parse(r *ir.Reader) (ir.Type, error) {
	return BarrierType{ir.ReadWord(r, ParseBarrierLevel)}, r.Err()
}

// Verify implements [ir.Verifier].
func (t BarrierType) Verify() error { return barrierLevelWords.Check(t.Level) }

func (t BarrierType) verifyIn(space AddressSpace) error {
	home := SpaceShared
	if t.Level == BarrierLevelUnit {
		home = SpaceLocal
	}
	if space != home {
		return fmt.Errorf("a barrier of the %s level lives in %s memory, not %s", t.Level, home, space)
	}
	return nil
}

// BarrierLevelOf returns the level of the barrier that a value points to.
func BarrierLevelOf(barrier *ir.Value) BarrierLevel {
	t, _ := elemOf(barrier.Type()).(BarrierType)
	return t.Level
}

// A TokenType stands for the phase in which a unit arrived at a barrier of a
// level. It is that unit's own, so the only memory that can hold it is local.
//
//	!gpu.token<cube>
type TokenType struct{ Level BarrierLevel }

// TypeName implements [ir.Type].
func (TokenType) TypeName() string { return "gpu.token" }

// Print implements [ir.Printable].
func (t TokenType) Print(w *ir.Writer) { w.Text(t.Level.String()) }

// Parse implements [ir.Parsable].
func (TokenType) Parse(r *ir.Reader) (ir.Type, error) {
	return TokenType{ir.ReadWord(r, ParseBarrierLevel)}, r.Err()
}

// Verify implements [ir.Verifier].
func (t TokenType) Verify() error { return barrierLevelWords.Check(t.Level) }

// HeldAs implements [HeldType].
func (TokenType) HeldAs() (builtin.ScalarType, int) { return builtin.U64, 1 }

func (TokenType) verifyIn(space AddressSpace) error {
	if space != SpaceLocal {
		return errors.New("a token is one unit's own, so only local memory can hold it")
	}
	return nil
}

// isBarrier accepts a pointer to a barrier.
func isBarrier(t ir.Type) bool {
	_, ok := elemOf(t).(BarrierType)
	return ok
}

// isCubeBarrier accepts a pointer to a barrier of the cube level.
func isCubeBarrier(t ir.Type) bool { return elemOf(t) == BarrierType{BarrierLevelCube} }

// isPhase accepts a token of the cube level, an integer or a bool.
func isPhase(t ir.Type) bool { return t == TokenType{BarrierLevelCube} || isParity(t) }

// isParity accepts an integer or a bool.
func isParity(t ir.Type) bool { return isInteger(t) || isBool(t) }
