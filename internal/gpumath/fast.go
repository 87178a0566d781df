package gpumath

import "github.com/gpuopt/gpuopt/ptxasm/isa"

// native is the fast form that is one instruction. It keeps subnormals.
func native(opcode isa.OpcodeKind) algorithm {
	return func(in ...value) value { return instruction(opcode, ".approx", in...) }
}

// fastExp is the fast form of 2^(factor * x).
func fastExp(factor float64) algorithm {
	return func(in ...value) value { return native(isa.OpEx2)(mul(in[0], factor)) }
}

// fastLog is the fast form of factor * log2(x).
func fastLog(factor float64) algorithm {
	return func(in ...value) value { return mul(native(isa.OpLg2)(in[0]), factor) }
}

func fastPow(x, y value) value { return native(isa.OpEx2)(mul(native(isa.OpLg2)(x), y)) }

func fastTan(x value) value { return native(isa.OpDiv)(native(isa.OpSin)(x), native(isa.OpCos)(x)) }
