// Package ptxasm reads, checks and writes PTX, NVIDIA's virtual assembly
// language, up to ISA version 9.2. It knows no IR.
//
// [Parse] turns text into a [Module], a plain tree that is as easy to build by
// hand. [Verify] checks the tree as ptxas would, and [Module.WriteTo] prints it.
// The parts have the same: [Tokens], [ParseInstruction], [ParseOperands],
// [Instruction.Append].
//
// The parser does not know which modifiers an opcode takes. It keeps them as
// written, in [Instruction.Suffix]. A [Checker] looks an instruction up in the
// table of forms, and says what it reads and writes, what effects it has, and
// which targets and versions have it. A [Scope] tells it what the names mean.
package ptxasm
