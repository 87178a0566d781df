package machine

import (
	"slices"
	"sync"

	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// An entry says how an opcode is simulated.
type entry struct {
	opcode isa.OpcodeKind
	// decode returns the op for an instruction, or nil if it does nothing. An
	// opcode without one is refused.
	decode func(*decoder) op
	// refuses lists the modifiers and types with which it is refused.
	refuses []string
	// note says what the ISA leaves open, for the reference page.
	note string
	// pure is set by its family.
	pure bool
}

// A family is the opcodes of one file.
type family struct {
	title, file string
	entries     []entry
	// pure is set if they only compute registers from others.
	pure bool
}

var families = []family{
	{"Integer arithmetic", "op_integer.go", integerOps, true},
	{"Carry", "op_carry.go", carryOps, false},
	{"Logic, shifts and bit fields", "op_bits.go", bitOps, true},
	{"Floating point", "op_float.go", floatOps, true},
	{"Comparison and selection", "op_compare.go", compareOps, true},
	{"Conversion", "op_convert.go", convertOps, true},
	{"Video", "op_video.go", videoOps, true},
	{"Moves and addresses", "op_move.go", moveOps, true},
	{"Loads and stores", "op_memory.go", memoryOps, false},
	{"Atomics and fences", "op_atomic.go", atomicOps, false},
	{"Control flow", "op_control.go", controlOps, false},
	{"Calls and the stack", "op_call.go", callOps, false},
	{"Barriers", "op_barrier.go", barrierOps, false},
	{"Warp collectives", "op_warp.go", warpOps, false},
	{"Barrier objects", "op_mbarrier.go", mbarrierOps, false},
	{"Asynchronous copies", "op_copy.go", copyOps, false},
	{"Tensor maps", "op_tensor.go", tensorOps, false},
	{"Matrices", "op_matrix.go", matrixOps, false},
}

// entries holds the entry of each opcode that has one.
var entries = sync.OnceValue(func() map[isa.OpcodeKind]*entry {
	byOpcode := map[isa.OpcodeKind]*entry{}
	for _, f := range families {
		for _, e := range f.entries {
			e.pure = f.pure
			byOpcode[e.opcode] = &e
		}
	}
	return byOpcode
})

// refused returns the first word of a suffix that e refuses.
func (e *entry) refused(suffix string) (string, bool) {
	for word := range ptxasm.SuffixWords(suffix) {
		if slices.Contains(e.refuses, word) {
			return word, true
		}
	}
	return "", false
}
