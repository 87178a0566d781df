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
}

// A family is the opcodes of one file.
type family struct {
	title, file string
	entries     []entry
}

var families = []family{
	{"Integer arithmetic", "op_integer.go", integerOps},
	{"Carry", "op_carry.go", carryOps},
	{"Logic, shifts and bit fields", "op_bits.go", bitOps},
	{"Floating point", "op_float.go", floatOps},
	{"Comparison and selection", "op_compare.go", compareOps},
	{"Conversion", "op_convert.go", convertOps},
	{"Video", "op_video.go", videoOps},
	{"Moves and addresses", "op_move.go", moveOps},
	{"Loads and stores", "op_memory.go", memoryOps},
	{"Atomics and fences", "op_atomic.go", atomicOps},
	{"Control flow", "op_control.go", controlOps},
	{"Calls and the stack", "op_call.go", callOps},
	{"Barriers", "op_barrier.go", barrierOps},
	{"Warp collectives", "op_warp.go", warpOps},
	{"Barrier objects", "op_mbarrier.go", mbarrierOps},
	{"Asynchronous copies", "op_copy.go", copyOps},
	{"Tensor maps", "op_tensor.go", tensorOps},
	{"Matrices", "op_matrix.go", matrixOps},
}

// entries holds the entry of each opcode that has one.
var entries = sync.OnceValue(func() map[isa.OpcodeKind]*entry {
	byOpcode := map[isa.OpcodeKind]*entry{}
	for _, f := range families {
		for i := range f.entries {
			byOpcode[f.entries[i].opcode] = &f.entries[i]
		}
	}
	return byOpcode
})

// refused returns the first word of a suffix that e refuses.
func (e *entry) refused(suffix string) (string, bool) {
	for word := range ptxasm.Words(suffix) {
		if slices.Contains(e.refuses, word) {
			return word, true
		}
	}
	return "", false
}
