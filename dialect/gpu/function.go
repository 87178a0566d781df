package gpu

import (
	"slices"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// Func defines a function that kernels and functions can call. With no body
// it declares one that is linked in later. Calls follow CUDA's convention.
type funcDecl struct {
	decl.Op  `traits:"Symbol,Isolated" parents:"builtin.module" terminator:"gpu.return"`
	Type     decl.Attr[builtin.Signature]
	Public   decl.Flag                       // keep it, and let other modules call it
	NoInline decl.Flag                       // never put its body in the place of a call
	Restrict decl.ParamAttr[ir.Flag]         // as for gpu.kernel, during the call
	Readonly decl.ParamAttr[ir.Flag]         // as for gpu.kernel
	Align    decl.ParamAttr[builtin.IntAttr] // as for gpu.kernel
	Body     decl.OptionalRegion
}

// Func builds a function, or a declaration if body is nil. It calls body with b
// inside, and then adds a gpu.return of the values that body gives, unless the
// block that b is in has a terminator.
func Func(b *ir.Builder, symbol string, signature builtin.Signature, body func(params []*ir.Value) []*ir.Value) FuncOp {
	op := b.Create(DefFunc, nil, nil, ir.NamedAttr{Name: "type", Value: signature})
	op.SetSymbol(symbol)
	if body != nil {
		buildRegion(b, op, signature.Params.Slice(), DefReturn, body)
	}
	return FuncOp{op}
}

// CanInline implements [ir.Callable].
func (op FuncOp) CanInline() bool { return op.Body() != nil && !op.NoInline() }

// IsPrivate implements [ir.PrivateSymbol].
func (op FuncOp) IsPrivate() bool { return !op.Public() }

// Verify implements [ir.Verifier].
func (op FuncOp) Verify() error {
	params := op.Type().Params.Slice()
	for _, t := range slices.Concat(params, op.Type().Results.Slice()) {
		if _, isArray := t.(ArrayType); isArray {
			return op.Errorf("cannot take or give an array; pass a pointer")
		}
		if _, isObject := t.(BarrierType); isObject {
			return op.Errorf("cannot take or give a barrier; pass a pointer")
		}
	}
	if op.Body() == nil {
		return nil
	}
	errs := diag.ListOf(verifyParams(op.Operation, op.Body(), "body", params))
	for _, param := range op.Body().Params() {
		errs = append(errs, diag.ListOf(verifyParamAttrs(op.Operation, param))...)
	}
	return errs.Err()
}

// Return leaves a kernel, or leaves a function with its results. To leave from
// inside structured control flow, write that with gpu.cond_br instead.
type returnDecl struct {
	decl.Op `traits:"Terminator,Returns" parents:"gpu.kernel,gpu.func"`
	Values  decl.Operands
}

// Verify implements [ir.Verifier].
func (op ReturnOp) Verify() error {
	var want []ir.Type
	if function, ok := op.Parent().Handle().(FuncOp); ok {
		want = function.Type().Results.Slice()
	}
	return verifyGiven(op.Operation, op.Values(), want)
}

// Call calls a gpu.func.
type callDecl struct {
	decl.Op
	Callee  decl.Attr[ir.SymbolRef]
	Args    decl.Operands
	Outputs decl.Results
}

// VerifySymbols implements [ir.SymbolUser].
func (op CallOp) VerifySymbols(symbols *ir.Symbols) error {
	target := symbols.Lookup(op.Operation, op.Callee())
	callee, ok := target.Handle().(FuncOp)
	if !ok {
		return op.Errorf("needs a gpu.func, but %s is a %s", op.Callee(), target.Name())
	}
	if got := builtin.NewSignature(ir.TypesOf(op.Args()), ir.TypesOf(op.Outputs())); got != callee.Type() {
		return op.Errorf("is %s, but %s is %s", got, op.Callee(), callee.Type()).WithNote(callee.Location().Errorf("it is declared here"))
	}
	return nil
}
