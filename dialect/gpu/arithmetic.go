package gpu

import "github.com/gpuopt/gpuopt/ir/decl"

// UnaryOp is what the ops on one number share.
type unaryDecl struct {
	decl.Shape `traits:"Pure"`
	Input      decl.Operand `accepts:"hasNumbers"`
	Output     decl.Result  `same:"Input"`
}

// BinaryOp is what the ops on two numbers of one type share.
type binaryDecl struct {
	decl.Shape `traits:"Pure"`
	LHS        decl.Operand `accepts:"hasNumbers"`
	RHS        decl.Operand `same:"LHS"`
	Output     decl.Result  `same:"LHS"`
}

// FusableOp is what gpu.add, gpu.sub and gpu.mul share. On floats, a multiply
// and an add or a subtract that uses it may become one op, rounded once.
type fusableDecl struct {
	decl.Shape `traits:"Pure"`
	LHS        decl.Operand `accepts:"hasNumbers"`
	RHS        decl.Operand `same:"LHS"`
	Output     decl.Result  `same:"LHS"`
	NoFuse     decl.Flag    // round this op on its own, in ptxas too
}

// Add gives lhs + rhs.
type addDecl struct {
	fusableDecl `traits:"Commutative"`
}

// Sub gives lhs - rhs.
type subDecl struct{ fusableDecl }

// Mul gives lhs * rhs.
type mulDecl struct {
	fusableDecl `traits:"Commutative"`
}

// Div gives lhs / rhs. An integer quotient is truncated towards zero, and the
// least integer divided by -1 wraps to itself. Division of an integer by zero
// gives an unspecified value.
type divDecl struct {
	binaryDecl
	Approx decl.Flag // on floats of up to 32 bits, multiply by an approximate reciprocal
}

// Rem gives what is left of lhs after a division that is truncated towards zero,
// which has the sign of lhs. On floats it is exact, as C's fmod. For an integer
// divisor of zero it gives an unspecified value.
type remDecl struct{ binaryDecl }

// Min gives the lesser operand. A NaN loses to a number, and -0.0 is less than 0.0.
type minDecl struct {
	binaryDecl `traits:"Commutative"`
}

// Max gives the greater operand. A NaN loses to a number, and 0.0 is greater than -0.0.
type maxDecl struct {
	binaryDecl `traits:"Commutative"`
}

// Clamp gives min(max(input, lower), upper). So a NaN input gives lower.
type clampDecl struct {
	decl.Op `traits:"Pure"`
	Input   decl.Operand `accepts:"hasNumbers"`
	Lower   decl.Operand `same:"Input"`
	Upper   decl.Operand `same:"Input"`
	Output  decl.Result  `same:"Input"`
}

// Neg gives -input. The least integer wraps to itself.
type negDecl struct{ unaryDecl }

// Abs gives the magnitude of input. The least integer wraps to itself.
type absDecl struct{ unaryDecl }

// Fma gives lhs * rhs + addend, rounded once.
type fmaDecl struct {
	decl.Op `traits:"Pure,Commutative"`
	LHS     decl.Operand `accepts:"hasNumbers"`
	RHS     decl.Operand `same:"LHS"`
	Addend  decl.Operand `same:"LHS"`
	Output  decl.Result  `same:"LHS"`
}
