package sim

import (
	"github.com/gpuopt/gpuopt/device/sim/internal/machine"
	"github.com/gpuopt/gpuopt/diag"
)

// A FaultKind is a class of faults. It is the words that their messages start with.
type FaultKind string

// The kinds of fault.
const (
	// FaultOutOfBounds is an access outside every buffer and variable, or a write to one that is read-only.
	FaultOutOfBounds FaultKind = machine.OutOfBounds
	// FaultMisaligned is an access at an address that its size does not divide.
	FaultMisaligned FaultKind = machine.Misaligned
	// FaultDeadlock is threads that wait, at a barrier or in a loop, for what can never happen.
	FaultDeadlock FaultKind = machine.Deadlock
	// FaultDivergent is threads that must execute an instruction together, and do not.
	FaultDivergent FaultKind = machine.Divergent
	// FaultRace is two accesses, one of them a write, that nothing orders. It needs [Options.Sanitize].
	FaultRace FaultKind = machine.Race
	// FaultUninitialized is a use of an mbarrier before its init, or with
	// [Options.Sanitize] a read of shared or local memory before any write.
	FaultUninitialized FaultKind = machine.Uninitialized
	// FaultTrap is a trap instruction or a failed assertion.
	FaultTrap FaultKind = machine.Trap
	// FaultInvalid is an operand for which PTX does not define the instruction.
	FaultInvalid FaultKind = machine.Invalid
	// FaultUnsupported is an instruction or an external function that the simulator lacks.
	FaultUnsupported FaultKind = machine.Unsupported
	// FaultLimit is a kernel that asks too much of the host, as by endless recursion or printing.
	FaultLimit FaultKind = machine.Limit
)

// A FaultError is the error of a launch in which a thread did something wrong. If
// several did, it is of the first block among them. Use [errors.As] to get it.
type FaultError struct {
	Kind   FaultKind
	Kernel string
	// Block and Thread hold x, y and z.
	Block, Thread [3]int
	// Diagnostic points at the PTX. Its notes point at the line that this was
	// compiled from, at the calls that led there, and at the other threads involved.
	Diagnostic *diag.Diagnostic
}

// Error returns the text of the diagnostic.
func (f *FaultError) Error() string { return f.Diagnostic.Error() }

// Unwrap returns the diagnostic.
func (f *FaultError) Unwrap() error { return f.Diagnostic }

func export(f *machine.FaultError) error {
	return &FaultError{FaultKind(f.Kind), f.Kernel, f.Block, f.Thread, f.Diagnostic}
}
