package ptxasm

import (
	"iter"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A Pos is a byte offset into a source, plus one. The zero Pos, which a tree
// built by hand has, is nowhere.
type Pos uint32

// In returns the place that p names in a source, which may be nil.
func (p Pos) In(source *diag.Source) diag.Pos {
	if p == 0 || source == nil {
		return diag.Pos{}
	}
	return source.At(int(p) - 1)
}

// A Module is one PTX file.
type Module struct {
	Source  *diag.Source // what positions count into; nil if built by hand
	Comment string       // printed first

	Version       isa.Version
	Target        isa.Target
	TargetPos     Pos
	TargetOptions []string // the other words of .target, such as "debug"
	AddressSize   int      // 32, 64, or 0 where the module does not say

	// Decls holds *Function, *Variable, *Alias, *Pragma, *File and *Section.
	Decls []Stmt
}

// Functions yields the module's kernels and functions, declarations included.
func (m *Module) Functions() iter.Seq[*Function] {
	return func(yield func(*Function) bool) {
		for _, decl := range m.Decls {
			if f, ok := decl.(*Function); ok && !yield(f) {
				return
			}
		}
	}
}

// A Stmt is a statement of a module or of a block.
type Stmt interface {
	// Position returns where the statement starts.
	Position() Pos
	print(p *printer)
}

// Linkage says who else sees a function or a variable.
type Linkage uint8

// The linkages. The zero value is private to the module.
const (
	LinkageVisible Linkage = iota + 1
	LinkageExtern
	LinkageWeak
	LinkageCommon
)

var linkageWords = [...]string{
	LinkageVisible: ".visible", LinkageExtern: ".extern", LinkageWeak: ".weak", LinkageCommon: ".common",
}

// String returns the directive, such as ".visible", or "" for none.
func (l Linkage) String() string {
	if int(l) >= len(linkageWords) {
		return ""
	}
	return linkageWords[l]
}

// A Function is a kernel (.entry) or a device function (.func).
type Function struct {
	Pos        Pos
	Linkage    Linkage
	Kernel     bool
	Name       string
	Unified    *[2]uint64 // .attribute(.unified(a, b))
	Results    []*Variable
	Params     []*Variable
	Directives []Directive
	Body       *Block // nil in a declaration
	Comment    string // printed above
}

// A Directive tunes a function, as in .maxntid 256, 1, 1 or .noreturn.
type Directive struct {
	Pos     Pos
	Name    string // with its dot
	Values  []int64
	Strings []string // of a .pragma
}

// A Block is a scope in braces. Its statements are *Instruction, *Label,
// *Variable, *Block, *Loc, *Pragma, *Prototype, *TargetList, and *Function
// without a body.
type Block struct {
	Pos   Pos
	Stmts []Stmt
}

// A Variable declares a register, a range of registers, a parameter or a
// variable in memory. A declaration of several names is read as several.
type Variable struct {
	Pos     Pos
	Linkage Linkage
	Space   isa.Space
	Type    isa.DataType
	Vector  uint8 // 2, 4 or 8; 0 for a scalar
	Name    string
	Count   int     // %r<Count> declares %r0 up to %r(Count-1); 0 for one name
	Align   int     // in bytes; 0 for the type's own
	Dims    []int64 // of an array, outermost first; 0 where unsized
	Pointer *Pointer
	Managed bool       // .attribute(.managed)
	Unified *[2]uint64 // .attribute(.unified(a, b))
	Init    *Initializer
}

// A Pointer is the .ptr attribute of a kernel parameter: what it points to.
type Pointer struct {
	Space isa.Space // 0 for generic
	Align int       // 0 if not given
}

// An Initializer is the value of a variable. One of its fields is set.
// [Variable.Elements] reads it flat.
type Initializer struct {
	Values []Constant    // a scalar's one value, or an innermost list
	Lists  []Initializer // a list of lists
	Fields []Field       // the properties of a texture, a sampler or a surface
}

// A Field is one property of an opaque variable, as in filter_mode = nearest.
type Field struct{ Name, Value string }

// A Constant is a number or an address, in an initializer or a section.
type Constant struct {
	Kind   OperandKind // OperandInt, OperandF32 or OperandF64; OperandName for an address
	Value  int64       // an integer, the bits of a float, or the offset from Symbol
	Symbol *SymbolRef  // of an address
}

// A SymbolRef is the address of a variable, a function, a label or a section.
type SymbolRef struct {
	Name    string
	Minus   string // in a section: a label whose address is subtracted
	Generic bool   // generic(Name)
	Mask    uint64 // 0xFF00(Name) is the second byte of the address; 0 for all of it
}

// An Instruction is one operation, such as @!%p1 ld.global.f32 %f1, [%rd1+4].
type Instruction struct {
	Pos      Pos
	Opcode   isa.OpcodeKind
	Guard    *Operand // the predicate after @, or nil
	Suffix   string   // modifiers and types as written: ".global.f32"
	Operands []Operand
	Comment  string // printed at the end of the line
}

// A Label names the place of the next instruction.
type Label struct {
	Pos     Pos
	Name    string
	Comment string // printed at the end of the line
}

// A Prototype is a .callprototype: the signature of an indirect call.
type Prototype struct {
	Pos        Pos
	Name       string
	Results    []*Variable
	Params     []*Variable
	Directives []Directive
}

// A TargetList is a .branchtargets list of labels, or a .calltargets list of functions.
type TargetList struct {
	Pos     Pos
	Name    string
	Calls   bool
	Targets []string
}

// A Pragma passes strings to ptxas. They are held as written, less the quotes.
type Pragma struct {
	Pos     Pos
	Strings []string
}

// An Alias makes Name another name of the function Aliasee.
type Alias struct {
	Pos           Pos
	Name, Aliasee string
}

// A File gives a source file the index by which a [Loc] names it.
type File struct {
	Pos             Pos
	Index           int
	Name            string // as written, less the quotes
	Timestamp, Size uint64 // both 0 if not given
}

// A Loc gives the source position of the instructions that follow.
type Loc struct {
	Pos                Pos
	File, Line, Column uint32
	Inlined            *Inlined
}

// Inlined says which function a [Loc] lies in, and where that was inlined.
type Inlined struct {
	Function           string // a label in the .debug_str section
	Offset             int64  // from that label
	File, Line, Column uint32
}

// A Section holds debug data.
type Section struct {
	Pos  Pos
	Name string // with its dot
	Data []Data
}

// Data is a label in a section, or a run of values of one type.
type Data struct {
	Label  string
	Type   isa.DataType
	Values []Constant
}

// Position implements [Stmt].
func (s *Function) Position() Pos { return s.Pos }

// Position implements [Stmt].
func (s *Block) Position() Pos { return s.Pos }

// Position implements [Stmt].
func (s *Variable) Position() Pos { return s.Pos }

// Position implements [Stmt].
func (s *Instruction) Position() Pos { return s.Pos }

// Position implements [Stmt].
func (s *Label) Position() Pos { return s.Pos }

// Position implements [Stmt].
func (s *Prototype) Position() Pos { return s.Pos }

// Position implements [Stmt].
func (s *TargetList) Position() Pos { return s.Pos }

// Position implements [Stmt].
func (s *Pragma) Position() Pos { return s.Pos }

// Position implements [Stmt].
func (s *Alias) Position() Pos { return s.Pos }

// Position implements [Stmt].
func (s *File) Position() Pos { return s.Pos }

// Position implements [Stmt].
func (s *Loc) Position() Pos { return s.Pos }

// Position implements [Stmt].
func (s *Section) Position() Pos { return s.Pos }
