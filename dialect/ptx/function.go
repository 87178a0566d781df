package ptx

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
	"github.com/gpuopt/gpuopt/ptxasm"
)

// FunctionOp is what functions and their signatures share. The body starts with
// the header: any ptx.output, ptx.param and ptx.directive ops.
type functionDecl struct {
	decl.Shape `traits:"Symbol,SymbolTable,Isolated"`
	Linkage    decl.OptionalAttr[Word]               // .visible, .extern or .weak
	Unified    decl.OptionalAttr[builtin.ArrayAttr]  // the two halves of its identifier
	Comment    decl.OptionalAttr[builtin.StringAttr] // printed above it
	Body       decl.Region
}

// Entry defines a kernel.
type entryDecl struct {
	functionDecl `parents:"builtin.module"`
}

// Func defines a function.
type funcDecl struct {
	functionDecl `parents:"builtin.module"`
}

// Declare declares a function that is defined elsewhere, or under another name.
// Its body is only a header. A function of the same module needs no declaration.
type declareDecl struct {
	functionDecl `traits:"SingleBlock,NoTerminator" parents:"builtin.module"`
	Kernel       decl.Flag                       // it is a kernel
	Alias        decl.OptionalAttr[ir.SymbolRef] // the function that it is another name of
}

// Prototype declares the signature of an indirect call. Its body is only a header.
type prototypeDecl struct {
	functionDecl `traits:"SingleBlock,NoTerminator" parents:"ptx.entry,ptx.func"`
}

// Directive tunes the function whose header it is in.
//
//	ptx.directive [word = .maxntid, values = [256, 1, 1]]
type directiveDecl struct {
	decl.Op `parents:"ptx.entry,ptx.func,ptx.declare,ptx.prototype"`
	Word    decl.Attr[Word]
	Values  decl.OptionalAttr[builtin.ArrayAttr] // integers, or the strings of a .pragma
}

// Pragma passes strings to ptxas, such as "nounroll" at the head of a loop.
// The load after a "used_bytes_mask" should be volatile, so that it stays there.
type pragmaDecl struct {
	decl.Op
	Values decl.Attr[builtin.ArrayAttr]
}

// CallTargets lists the functions that an indirect call may reach.
type callTargetsDecl struct {
	decl.Op `traits:"Symbol" parents:"ptx.entry,ptx.func"`
	Callees decl.Attr[builtin.ArrayAttr] // symbols
}

// BuildFunction builds an op of the kind def, which is [DefEntry], [DefFunc],
// [DefDeclare] or [DefPrototype], with the header of f. It leaves out the body.
func BuildFunction(b *ir.Builder, def *ir.OpDef, f *ptxasm.Function) FunctionOp {
	op := b.Create(def, nil, nil,
		optional("linkage", Word(f.Linkage.String())), unifiedAttr(f.Unified), optional("comment", builtin.StringAttr(f.Comment)),
		ir.NamedAttr{Name: "kernel", Value: ir.FlagIf(f.Kernel && def == DefDeclare)})
	op.SetSymbol(f.Name)
	b.In(op.AddRegion().AddBlock(), func() { BuildFunctionHeader(b, f) })
	return FunctionOp{op}
}

// BuildFunctionHeader builds the ops for the results, parameters and directives of f.
func BuildFunctionHeader(b *ir.Builder, f *ptxasm.Function) {
	for _, result := range f.Results {
		Output(b, result)
	}
	for _, param := range f.Params {
		Param(b, param)
	}
	for _, d := range f.Directives {
		values := cmp.Or(intArray(d.Values), stringArray(d.Strings))
		b.Create(DefDirective, nil, nil, optional("word", Word(d.Name)), optional("values", values))
	}
}

// InFunctionHeader reports whether op is of a kind that stands in a function's header.
func InFunctionHeader(op *ir.Operation) bool {
	return op.Def() == DefParam || op.Def() == DefOutput || op.Def() == DefDirective
}

// Syntax returns the function as PTX, with no body.
func (op FunctionOp) Syntax() *ptxasm.Function {
	f := &ptxasm.Function{
		Name:    op.Symbol(),
		Kernel:  op.Def() == DefEntry || op.Attr("kernel") != nil,
		Unified: unifiedOf(op.Operation),
		Comment: string(attrOf[builtin.StringAttr](op.Operation, "comment")),
	}
	f.Linkage, _ = linkageOf(op.Operation)
	for inner := range op.Children() {
		switch part := inner.Handle().(type) {
		case OutputOp:
			f.Results = append(f.Results, part.outline())
		case ParamOp:
			f.Params = append(f.Params, part.outline())
		case DirectiveOp:
			values, _ := part.Values()
			f.Directives = append(f.Directives, ptxasm.Directive{Name: string(part.Word()), Values: intsOf(values), Strings: stringsOf(values)})
		default:
			return f
		}
	}
	return f
}

func (op FunctionOp) symbol() ptxasm.Symbol {
	return ptxasm.Symbol{Kind: ptxasm.SymbolFunction, Decl: op.Syntax()}
}

// Verify implements [ir.Verifier].
func (op FunctionOp) Verify() error {
	if len(op.Body().Params()) > 0 {
		return op.Errorf("takes no block arguments; declare each parameter with ptx.param")
	}
	inHeader := true
	for inner := range op.Children() {
		switch {
		case !InFunctionHeader(inner) && op.Has(ir.NoTerminator):
			return inner.Errorf("cannot stand in %s, which holds only a header", op.Name())
		case !InFunctionHeader(inner):
			inHeader = false
		case !inHeader:
			return inner.Errorf("must come before every op that is not of the header")
		}
	}
	return verifyDeclaration(op.Operation)
}

// Prototype returns the prototype as PTX.
func (op PrototypeOp) Prototype() *ptxasm.Prototype {
	f := op.Syntax()
	for _, v := range slices.Concat(f.Results, f.Params) {
		v.Name = "_"
	}
	return &ptxasm.Prototype{Name: f.Name, Results: f.Results, Params: f.Params, Directives: f.Directives}
}

func (op PrototypeOp) symbol() ptxasm.Symbol {
	return ptxasm.Symbol{Kind: ptxasm.SymbolPrototype, Decl: op.Prototype()}
}

// Verify implements [ir.Verifier].
func (op DirectiveOp) Verify() error {
	if op.Word() == ".pragma" {
		return verifyElements[builtin.StringAttr](op.Operation, "values")
	}
	return verifyElements[builtin.IntAttr](op.Operation, "values")
}

// Pragma builds a pragma of those strings.
func Pragma(b *ir.Builder, texts ...string) PragmaOp {
	return PragmaOp{b.Create(DefPragma, nil, nil, ir.NamedAttr{Name: "values", Value: stringArray(texts)})}
}

// Syntax returns the pragma as PTX.
func (op PragmaOp) Syntax() *ptxasm.Pragma { return &ptxasm.Pragma{Strings: stringsOf(op.Values())} }

// MasksLoad reports whether the pragma lets the next load leave bytes unread.
// It is then right only for that very load.
func (op PragmaOp) MasksLoad() bool {
	return slices.ContainsFunc(stringsOf(op.Values()), func(text string) bool { return strings.Contains(text, "used_bytes_mask") })
}

// Verify implements [ir.Verifier].
func (op PragmaOp) Verify() error {
	if op.Values().Len() == 0 {
		return op.Errorf("needs a string")
	}
	return verifyElements[builtin.StringAttr](op.Operation, "values")
}

// Syntax returns the list as PTX.
func (op CallTargetsOp) Syntax() *ptxasm.TargetList {
	callees := elementsOf(op.Callees(), func(callee ir.SymbolRef) string { return string(callee) })
	return &ptxasm.TargetList{Name: op.Symbol(), Calls: true, Targets: callees}
}

func (op CallTargetsOp) symbol() ptxasm.Symbol {
	return ptxasm.Symbol{Kind: ptxasm.SymbolCallTargets, Decl: op.Syntax()}
}

// Verify implements [ir.Verifier].
func (op CallTargetsOp) Verify() error {
	if op.Callees().Len() == 0 {
		return op.Errorf("needs a callee")
	}
	return cmp.Or(verifyDeclaration(op.Operation), verifyElements[ir.SymbolRef](op.Operation, "callees"))
}
