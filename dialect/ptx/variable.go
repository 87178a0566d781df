package ptx

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// VariableOp is what the declarations of variables share. An instruction names
// one in its layout.
type variableDecl struct {
	decl.Shape `traits:"Symbol"`
	Linkage    decl.OptionalAttr[Word] // .visible, .extern, .weak or .common
	Space      decl.Attr[Word]         // .global, .shared, .const, .local, .param, .reg or .tex
	Type       decl.Attr[DataTypes]
	Vector     decl.OptionalAttr[builtin.IntAttr]   // the 4 of .v4
	Dims       decl.OptionalAttr[builtin.ArrayAttr] // of an array, outermost first; 0 where it has no size
	Align      decl.OptionalAttr[builtin.IntAttr]
	Init       decl.OptionalAttr[Initializer]
	Managed    decl.Flag
	Unified    decl.OptionalAttr[builtin.ArrayAttr] // the two halves of its identifier
	PtrSpace   decl.OptionalAttr[Word]              // what a kernel's parameter points into; may be .generic
	PtrAlign   decl.OptionalAttr[builtin.IntAttr]   // and how that is aligned
}

// Var declares a variable of the module or of a function. One in the space
// .reg is a register that is not in SSA form.
//
//	ptx.var @tile [space = .shared, type = .f32, dims = [1056], align = 4]
type varDecl struct {
	variableDecl `parents:"builtin.module,ptx.entry,ptx.func"`
}

// Param declares the next parameter of a function or a prototype.
type paramDecl struct {
	variableDecl `parents:"ptx.entry,ptx.func,ptx.declare,ptx.prototype"`
}

// Output declares the next result of a function or a prototype.
type outputDecl struct {
	variableDecl `parents:"ptx.func,ptx.declare,ptx.prototype"`
}

const genericSpace Word = ".generic"

// Var builds a variable from its PTX.
func Var(b *ir.Builder, v *ptxasm.Variable) VarOp { return VarOp{buildVariable(b, DefVar, v)} }

// Param builds a parameter from its PTX.
func Param(b *ir.Builder, v *ptxasm.Variable) ParamOp { return ParamOp{buildVariable(b, DefParam, v)} }

// Output builds a function's result from its PTX.
func Output(b *ir.Builder, v *ptxasm.Variable) OutputOp {
	return OutputOp{buildVariable(b, DefOutput, v)}
}

func buildVariable(b *ir.Builder, def *ir.OpDef, v *ptxasm.Variable) VariableOp {
	attrs := []ir.NamedAttr{
		optional("linkage", Word(v.Linkage.String())),
		optional("space", Word(v.Space.String())),
		optional("type", DataTypes(v.Type.String())),
		optional("vector", builtin.IntAttr(v.Vector)),
		optional("dims", intArray(v.Dims)),
		optional("align", builtin.IntAttr(v.Align)),
		optional("init", Initializer(v.InitializerText())),
		{Name: "managed", Value: ir.FlagIf(v.Managed)},
		unifiedAttr(v.Unified),
	}
	if v.Pointer != nil {
		space := genericSpace
		if v.Pointer.Space != 0 {
			space = Word(v.Pointer.Space.String())
		}
		attrs = append(attrs, optional("ptr_space", space), optional("ptr_align", builtin.IntAttr(v.Pointer.Align)))
	}
	op := b.Create(def, nil, nil, attrs...)
	op.SetSymbol(v.Name)
	return VariableOp{op}
}

// outline returns the variable's PTX, less its initializer.
func (op VariableOp) outline() *ptxasm.Variable {
	number := func(name string) int { return int(attrOf[builtin.IntAttr](op.Operation, name)) }
	v := &ptxasm.Variable{
		Name:    op.Symbol(),
		Vector:  uint8(number("vector")),
		Dims:    intsOf(attrOf[builtin.ArrayAttr](op.Operation, "dims")),
		Align:   number("align"),
		Managed: op.Managed(),
		Unified: unifiedOf(op.Operation),
	}
	v.Linkage, _ = linkageOf(op.Operation)
	v.Space, _ = isa.LookupSpace(string(op.Space()))
	v.Type, _ = isa.LookupDataType(string(op.Type()))
	if space, isPointer := op.PtrSpace(); isPointer {
		v.Pointer = &ptxasm.Pointer{Align: number("ptr_align")}
		v.Pointer.Space, _ = isa.LookupSpace(string(space))
	}
	return v
}

// Syntax returns the variable as PTX.
func (op VariableOp) Syntax() (*ptxasm.Variable, error) {
	v := op.outline()
	if init, initialized := op.Init(); initialized {
		var err error
		if v.Init, err = ptxasm.ParseInitializer(string(init)); err != nil {
			return nil, op.Errorf("has a bad init: %s", diag.ListOf(err)[0].Message)
		}
	}
	return v, nil
}

func (op VariableOp) symbol() ptxasm.Symbol {
	v := op.outline()
	if _, initialized := op.Init(); initialized {
		v.Init = new(ptxasm.Initializer) // A call through a table asks only whether there is one.
	}
	symbol := ptxasm.Symbol{Kind: ptxasm.SymbolVariable, Type: v.Type, Vector: v.Vector, Space: v.Space, Decl: v}
	if v.Space == isa.SpaceReg {
		symbol.Kind = ptxasm.SymbolRegister
	}
	return symbol
}

// Verify implements [ir.Verifier]. What PTX allows in each space is checked
// when the module is emitted.
func (op VariableOp) Verify() error {
	_, spaceErr := isa.ParseSpace(string(op.Space()))
	_, typeErr := isa.ParseDataType(string(op.Type()))
	_, initErr := op.Syntax()
	var pointerErr error
	if space, isPointer := op.PtrSpace(); isPointer && space != genericSpace {
		_, pointerErr = isa.ParseSpace(string(space))
	} else if !isPointer && op.Attr("ptr_align") != nil {
		pointerErr = errors.New("ptr_align needs a ptr_space")
	}
	return cmp.Or(
		verifyDeclaration(op.Operation), spaceErr, typeErr, pointerErr, initErr,
		verifyElements[builtin.IntAttr](op.Operation, "dims"),
		verifyRange(op.Operation, "vector", math.MaxUint8),
		verifyRange(op.Operation, "align", math.MaxInt32),
		verifyRange(op.Operation, "ptr_align", math.MaxInt32),
	)
}

func verifyRange(op *ir.Operation, name string, most builtin.IntAttr) error {
	if n, given := ir.AttrOf[builtin.IntAttr](op, name); given && (n < 1 || n > most || n&(n-1) != 0) {
		return op.Errorf("needs %s to be a power of two up to %s, not %s", name, most, n)
	}
	return nil
}

// verifyDeclaration checks what variables and functions have in common.
func verifyDeclaration(op *ir.Operation) error {
	if !IsSymbolName(op.Symbol()) {
		return op.Errorf("has the name %s, which PTX does not allow", ir.SymbolRef(op.Symbol()))
	}
	if op.Attr("unified") != nil && unifiedOf(op) == nil {
		return op.Errorf("needs unified to be two integers")
	}
	_, err := linkageOf(op)
	return err
}

func linkageOf(op *ir.Operation) (ptxasm.Linkage, error) {
	word := attrOf[Word](op, "linkage")
	for linkage := range ptxasm.LinkageCommon + 1 {
		if linkage.String() == string(word) {
			return linkage, nil
		}
	}
	return 0, fmt.Errorf("unknown linkage %s; expected .visible, .extern, .weak or .common", word)
}

func unifiedAttr(id *[2]uint64) ir.NamedAttr {
	if id == nil {
		return ir.NamedAttr{Name: "unified"}
	}
	return optional("unified", intArray([]int64{int64(id[0]), int64(id[1])}))
}

func unifiedOf(op *ir.Operation) *[2]uint64 {
	if halves := intsOf(attrOf[builtin.ArrayAttr](op, "unified")); len(halves) == 2 {
		return &[2]uint64{uint64(halves[0]), uint64(halves[1])}
	}
	return nil
}
