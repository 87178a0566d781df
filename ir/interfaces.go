package ir

// The interfaces in this file are implemented by an op's [Handle].

// A Verifier checks its own rules. For an op it is called once the op has the
// shape that it declares.
type Verifier interface {
	Verify() error
}

// A LimitChecker has limits on the values of its operands, and checks those that
// are constants. It is called once the op's other rules hold. Unlike them, a limit
// may come to light by folding, even in code that never runs: see [VerifyRewritten].
type LimitChecker interface {
	CheckLimits() error
}

// A SymbolUser checks the symbols that it names, which are known to exist.
type SymbolUser interface {
	VerifySymbols(symbols *Symbols) error
}

// A TypeInferrer works out its result types from its operands and attributes.
// These may be missing or of any type. It returns nil where it cannot tell.
type TypeInferrer interface {
	InferResultType(i int) (Type, error)
}

// An AttrParser reads the attributes whose meaning depends on the op, such as
// a literal of the result's type. The attributes that are declared earlier are
// set by then. It returns nil, having read nothing, for any other name.
type AttrParser interface {
	ParseAttr(name string, r *Reader) (Attribute, error)
}

// An EffectsProvider has effects that depend on its operands or attributes.
type EffectsProvider interface {
	DeclaredEffects() Effects
}

// A Constant gives one result, which is known.
type Constant interface {
	ConstantValue() Attribute
}

// A Folder is an op of one result that can sometimes tell that result without
// building anything.
type Folder interface {
	Fold() Folded
}

// Folded is what a fold found: a value that exists, a constant, or neither.
type Folded struct {
	Value    *Value
	Constant Attribute
}

// A Canonicalizer can rewrite itself into a simpler form, and reports whether it did.
type Canonicalizer interface {
	Canonicalize(rw *Rewriter) bool
}

// A Branch is a terminator that may know which of its successors it takes.
type Branch interface {
	KnownSuccessor() (index int, known bool)
}

// A Callable is a [Symbol] that can be called. Its body is its first region,
// which it leaves by terminators that have [Returns].
type Callable interface {
	// CanInline reports whether a call may be replaced by the body.
	CanInline() bool
}

// A Call passes its operands to a [Callable], and gives what that returns.
type Call interface {
	Callee() SymbolRef
}

// A PrivateSymbol is a [Symbol] that may be removed when nothing names it.
type PrivateSymbol interface {
	IsPrivate() bool
}
