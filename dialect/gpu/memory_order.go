package gpu

import (
	"github.com/gpuopt/gpuopt/internal/enum"
	"github.com/gpuopt/gpuopt/ir"
)

// A MemoryOrder says how an atomic op or a fence orders a unit's other
// accesses. The meanings are those of C++.
//
//	relaxed  not at all
//	acquire  what follows sees what came before the release that it reads from
//	release  what came before is seen by whoever acquires from it
//	acq_rel  both
//	seq_cst  both, and all such ops fall in one order that every unit agrees on
type MemoryOrder uint8

// The memory orders.
const (
	OrderRelaxed MemoryOrder = iota
	OrderAcquire
	OrderRelease
	OrderAcqRel
	OrderSeqCst
)

var orderWords = enum.Words[MemoryOrder]{
	Kind:  "memory order",
	Words: []string{"relaxed", "acquire", "release", "acq_rel", "seq_cst"},
}

// ParseMemoryOrder returns the order with that name, in any case.
func ParseMemoryOrder(word string) (MemoryOrder, error) { return orderWords.Parse(word) }

// String returns the name, in lower case.
func (o MemoryOrder) String() string { return orderWords.String(o) }

// MarshalText implements [encoding.TextMarshaler].
func (o MemoryOrder) MarshalText() ([]byte, error) { return orderWords.Marshal(o) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (o *MemoryOrder) UnmarshalText(text []byte) error { return orderWords.Unmarshal(o, text) }

// AttrName implements [ir.Attribute].
func (MemoryOrder) AttrName() string { return "gpu.memory_order" }

// Print implements [ir.Printable].
func (o MemoryOrder) Print(w *ir.Writer) { w.Text(o.String()) }

// Parse implements [ir.Parsable].
func (MemoryOrder) Parse(r *ir.Reader) (ir.Attribute, error) {
	return ir.ReadWord(r, ParseMemoryOrder), r.Err()
}

// Verify implements [ir.Verifier].
func (o MemoryOrder) Verify() error { return orderWords.Check(o) }

// A MemoryScope says for which units an op is atomic, and orders memory.
//
//	device  all those on the device             CUDA's atomicAdd, __threadfence
//	cube    those of the same cube              atomicAdd_block, __threadfence_block
//	system  also the host, and other devices    atomicAdd_system, __threadfence_system
type MemoryScope uint8

// The memory scopes. The zero value is the one that an op has unless it names another.
const (
	MemoryScopeDevice MemoryScope = iota
	MemoryScopeCube
	MemoryScopeSystem
)

var memoryScopeWords = enum.Words[MemoryScope]{Kind: "memory scope", Words: []string{"device", "cube", "system"}}

// ParseMemoryScope returns the scope with that name, in any case.
func ParseMemoryScope(word string) (MemoryScope, error) { return memoryScopeWords.Parse(word) }

// String returns the name, in lower case.
func (s MemoryScope) String() string { return memoryScopeWords.String(s) }

// MarshalText implements [encoding.TextMarshaler].
func (s MemoryScope) MarshalText() ([]byte, error) { return memoryScopeWords.Marshal(s) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *MemoryScope) UnmarshalText(text []byte) error { return memoryScopeWords.Unmarshal(s, text) }

// AttrName implements [ir.Attribute].
func (MemoryScope) AttrName() string { return "gpu.memory_scope" }

// Print implements [ir.Printable].
func (s MemoryScope) Print(w *ir.Writer) { w.Text(s.String()) }

// Parse implements [ir.Parsable].
func (MemoryScope) Parse(r *ir.Reader) (ir.Attribute, error) {
	return ir.ReadWord(r, ParseMemoryScope), r.Err()
}

// Verify implements [ir.Verifier].
func (s MemoryScope) Verify() error { return memoryScopeWords.Check(s) }
