package gpu

import (
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// maxPrintfArgs is the most arguments that CUDA's printf takes after the format.
const maxPrintfArgs = 32

// Printf prints on the host, as CUDA's printf does, once for each unit that
// runs it. It takes at most 32 operands, which must fit the format.
//
//	%d %i %u %o %x %X %c     a bool or an integer of up to 32 bits; so does a * for a width
//	%lld %llu %llx ...       an integer of 64 bits
//	%f %e %E %g %G %a %A     any float
//	%p                       any pointer
//	%s                       a pointer to i8 or u8, such as a gpu.string
//
// Flags, widths, precisions and the size h are as in C. The size l means ll,
// but a Windows host reads it as 32 bits.
//
//	gpu.printf (%i, %x) [format = "x[%d] = %.3f\n"]
type printfDecl struct {
	decl.Op
	Format decl.Attr[builtin.StringAttr]
	Args   decl.Operands
}

// DeclaredEffects implements [ir.EffectsProvider].
func (PrintfOp) DeclaredEffects() ir.Effects { return ir.ReadsMemory | ir.Ordered }

// Verify implements [ir.Verifier].
func (op PrintfOp) Verify() error {
	if err := verifyText(op.Operation, "format", op.Format()); err != nil {
		return err
	}
	fields, err := formatFields(string(op.Format()))
	switch {
	case err != nil:
		return op.Errorf("%v", err)
	case len(fields) != op.NumOperands():
		return op.Errorf("needs as many operands as its format takes, which is %d, but has %d", len(fields), op.NumOperands())
	case len(fields) > maxPrintfArgs:
		return op.Errorf("takes at most %d operands, but has %d", maxPrintfArgs, len(fields))
	}
	for i, field := range fields {
		if t := op.Operand(i).Type(); !field.accepts(t) {
			return op.Errorf("needs operand %d to be %s, for %.32q, but it is %s", i, field.wants, field.directive, t)
		}
	}
	return nil
}

// Assert stops the launch if the condition is false, as CUDA's assert does. The
// host is told the message, and the op's file and line.
//
//	gpu.assert (%inside) [message = "the row is inside the matrix"]
type assertDecl struct {
	decl.Op
	Condition decl.Operand `accepts:"isBool"`
	Message   decl.Attr[builtin.StringAttr]
}

// DeclaredEffects implements [ir.EffectsProvider].
func (AssertOp) DeclaredEffects() ir.Effects { return ir.Ordered }

// Verify implements [ir.Verifier].
func (op AssertOp) Verify() error { return verifyText(op.Operation, "message", op.Message()) }

// Canonicalize implements [ir.Canonicalizer]: what is known to hold needs no check.
func (op AssertOp) Canonicalize(rw *ir.Rewriter) bool {
	holds, known := knownBool(op.Condition())
	if known && holds {
		rw.Erase(op.Operation)
	}
	return known && holds
}

// Trap stops the launch with an error, as CUDA's __trap does. It is no
// terminator, but nothing after it runs.
type trapDecl struct {
	decl.Op
}

// DeclaredEffects implements [ir.EffectsProvider].
func (TrapOp) DeclaredEffects() ir.Effects { return ir.Ordered }

// String gives the address of a text in global memory, which ends in a zero
// byte and must not be written.
//
//	%name = gpu.string [value = "left"] : !gpu.ptr<u8, global>
type stringDecl struct {
	decl.Op `traits:"Pure"`
	Value   decl.Attr[builtin.StringAttr]
	Output  decl.Result
}

// InferResultType implements [ir.TypeInferrer].
func (StringOp) InferResultType(int) (ir.Type, error) { return Ptr(builtin.U8, SpaceGlobal), nil }

// Verify implements [ir.Verifier].
func (op StringOp) Verify() error { return verifyText(op.Operation, "value", op.Value()) }

func verifyText(op *ir.Operation, name string, text builtin.StringAttr) error {
	if strings.Contains(string(text), "\x00") {
		return op.Errorf("has a zero byte in its %s, which would end the text there", name)
	}
	return nil
}
