package gpu

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// Vector gives the vector that has its operands for lanes.
type vectorDecl struct {
	decl.Op `traits:"Pure"`
	Lanes   decl.Operands `accepts:"isScalar"`
	Output  decl.Result
}

// InferResultType implements [ir.TypeInferrer].
func (op VectorOp) InferResultType(int) (ir.Type, error) {
	t := Vec(LaneType(op.Operand(0).Type()), op.NumOperands())
	for _, lane := range op.Lanes() {
		if lane.Type() != t.Elem {
			return nil, op.Errorf("needs scalars of one type, but has %s", ir.TypesOf(op.Lanes()))
		}
	}
	return t, t.Verify()
}

// Fold implements [ir.Folder].
func (op VectorOp) Fold() ir.Folded {
	var scalars []builtin.Scalar
	for _, lane := range op.Lanes() {
		scalar, known := uniform(lane)
		if !known {
			return ir.Folded{}
		}
		scalars = append(scalars, scalar)
	}
	return ir.Folded{Constant: Literal(op.Output().Type(), scalars...)}
}

// Splat gives the vector that has one scalar in every lane.
type splatDecl struct {
	decl.Op `traits:"Pure"`
	Lane    decl.Operand `accepts:"isScalar"`
	Output  decl.Result  `accepts:"isVector"`
}

// Verify implements [ir.Verifier].
func (op SplatOp) Verify() error { return verifyLane(op.Operation, op.Output().Type(), op.Lane()) }

// Fold implements [ir.Folder].
func (op SplatOp) Fold() ir.Folded {
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar { return in[0] })
}

// Extract gives one lane of a vector.
type extractDecl struct {
	decl.Op `traits:"Pure"`
	Vector  decl.Operand `accepts:"isVector"`
	Index   decl.Attr[builtin.IntAttr]
	Output  decl.Result
}

// InferResultType implements [ir.TypeInferrer].
func (op ExtractOp) InferResultType(int) (ir.Type, error) { return inferLane(op.Operation) }

// inferLane returns the type of the lanes of op's first operand.
func inferLane(op *ir.Operation) (ir.Type, error) {
	vector := op.Operand(0).Type()
	if !isVector(vector) {
		return nil, op.Errorf("needs a vector, but has %s", vector)
	}
	return LaneType(vector), nil
}

// Verify implements [ir.Verifier].
func (op ExtractOp) Verify() error { return verifyIndex(op.Operation, op.Vector().Type(), op.Index()) }

// Fold implements [ir.Folder].
func (op ExtractOp) Fold() ir.Folded {
	vector, index := op.Vector(), op.Index()
	// A longer chain of inserts sets some lane twice, and is not worth following.
	for range laneCount(vector.Type()) + 1 {
		switch source := vector.Op().Handle().(type) {
		case VectorOp:
			return ir.Folded{Value: source.Operand(int(index))}
		case SplatOp:
			return ir.Folded{Value: source.Lane()}
		case ConstantOp:
			return ir.Folded{Constant: ScalarsOf(source.Value())[index]}
		case InsertOp:
			if source.Index() == index {
				return ir.Folded{Value: source.Lane()}
			}
			vector = source.Vector()
		default:
			return ir.Folded{}
		}
	}
	return ir.Folded{}
}

// Insert gives a vector with one lane replaced.
type insertDecl struct {
	decl.Op `traits:"Pure"`
	Vector  decl.Operand `accepts:"isVector"`
	Lane    decl.Operand
	Index   decl.Attr[builtin.IntAttr]
	Output  decl.Result `same:"Vector"`
}

// Verify implements [ir.Verifier].
func (op InsertOp) Verify() error {
	if err := verifyLane(op.Operation, op.Vector().Type(), op.Lane()); err != nil {
		return err
	}
	return verifyIndex(op.Operation, op.Vector().Type(), op.Index())
}

// Fold implements [ir.Folder].
func (op InsertOp) Fold() ir.Folded {
	scalars := ScalarsOf(op.Vector().Constant())
	lane, known := uniform(op.Lane())
	if scalars == nil || !known {
		return ir.Folded{}
	}
	scalars[op.Index()] = lane
	return ir.Folded{Constant: Literal(op.Output().Type(), scalars...)}
}

// ExtractAt is gpu.extract of a lane that is picked at run time.
type extractAtDecl struct {
	decl.Op `traits:"Pure"`
	Vector  decl.Operand `accepts:"isVector"`
	Index   decl.Operand `accepts:"isInteger"` // taken modulo the number of lanes
	Output  decl.Result
}

// InferResultType implements [ir.TypeInferrer].
func (op ExtractAtOp) InferResultType(int) (ir.Type, error) { return inferLane(op.Operation) }

// Canonicalize implements [ir.Canonicalizer]: a known index makes a gpu.extract.
func (op ExtractAtOp) Canonicalize(rw *ir.Rewriter) bool {
	index, known := knownLane(op.Vector(), op.Index())
	if known {
		rw.Replace(op.Operation, Extract(&rw.Builder, op.Vector(), index))
	}
	return known
}

// InsertAt is gpu.insert into a lane that is picked at run time.
type insertAtDecl struct {
	decl.Op `traits:"Pure"`
	Vector  decl.Operand `accepts:"isVector"`
	Lane    decl.Operand
	Index   decl.Operand `accepts:"isInteger"` // taken modulo the number of lanes
	Output  decl.Result  `same:"Vector"`
}

// Verify implements [ir.Verifier].
func (op InsertAtOp) Verify() error { return verifyLane(op.Operation, op.Vector().Type(), op.Lane()) }

// Canonicalize implements [ir.Canonicalizer]: a known index makes a gpu.insert.
func (op InsertAtOp) Canonicalize(rw *ir.Rewriter) bool {
	index, known := knownLane(op.Vector(), op.Index())
	if known {
		rw.Replace(op.Operation, Insert(&rw.Builder, op.Vector(), op.Lane(), index))
	}
	return known
}

func knownLane(vector, index *ir.Value) (builtin.IntAttr, bool) {
	scalar, known := uniform(index)
	return builtin.IntAttr(scalar.Bits() % uint64(laneCount(vector.Type()))), known
}

// VectorReduce combines the lanes of a vector into one scalar. It combines the
// lower half of the lanes with the upper half, until one is left.
//
//	%greatest = gpu.vector_reduce (%four) [kind = max] : f32
type vectorReduceDecl struct {
	decl.Op `traits:"Pure"`
	Vector  decl.Operand `accepts:"isVector"`
	Output  decl.Result
	Kind    decl.Attr[Reduction]
	NoFuse  decl.Flag // as for gpu.add
}

// InferResultType implements [ir.TypeInferrer].
func (op VectorReduceOp) InferResultType(int) (ir.Type, error) { return inferLane(op.Operation) }

// Verify implements [ir.Verifier].
func (op VectorReduceOp) Verify() error {
	return op.Kind().verifyInput(op.Operation, op.Vector().Type())
}

func verifyLane(op *ir.Operation, vector ir.Type, lane *ir.Value) error {
	if lane.Type() != LaneType(vector) {
		return op.Errorf("cannot put %s in a lane of %s", lane.Type(), vector)
	}
	return nil
}

func verifyIndex(op *ir.Operation, vector ir.Type, index builtin.IntAttr) error {
	if index < 0 || int64(index) >= int64(laneCount(vector)) {
		return op.Errorf("has the index %s, but %s has lanes 0 to %d", index, vector, laneCount(vector)-1)
	}
	return nil
}
