package ptxasm

import (
	"iter"
	"strconv"

	"github.com/gpuopt/gpuopt/internal/ptxforms"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A SymbolKind says what a name stands for.
type SymbolKind uint8

// The kinds of symbol. The zero value is no symbol.
const (
	SymbolRegister SymbolKind = iota + 1
	SymbolSpecial             // a special register, such as %tid
	SymbolVariable            // in any state space but .reg
	SymbolFunction            // or a kernel
	SymbolLabel
	SymbolPrototype
	SymbolCallTargets
	SymbolBranchTargets
)

var symbolNouns = [...]string{
	"nothing", "a register", "a special register", "a variable", "a function", "a label",
	"a call prototype", "a list of call targets", "a list of branch targets",
}

// String returns the kind as a message words it, such as "a register".
func (k SymbolKind) String() string {
	if int(k) >= len(symbolNouns) {
		k = 0
	}
	return symbolNouns[k]
}

// A Symbol is what a name stands for. Only Kind is required: a [Checker] skips
// the tests that need a field which is left zero.
type Symbol struct {
	Kind   SymbolKind
	Type   isa.DataType // of a register or a variable
	Vector uint8        // 0 for a scalar
	Space  isa.Space    // of a variable
	Index  int32        // the 5 of %r5, where Decl declares %r<N>
	Decl   Stmt         // with Index, the identity of the symbol
}

// Names tells a [Checker] what names stand for. It need not know the special registers.
type Names interface {
	Lookup(name string) (Symbol, bool)
}

// A SpecialRegister is a register that PTX predefines.
type SpecialRegister struct {
	Type     isa.DataType
	Vector   uint8 // 4 for one such as %tid, which is read as %tid.x; else 0
	Volatile bool  // two reads may differ
	Needs    isa.Needs
}

// LookupSpecialRegister returns the special register with a name such as "%tid".
func LookupSpecialRegister(name string) (SpecialRegister, bool) {
	r := specialRegister(name)
	if r == nil {
		return SpecialRegister{}, false
	}
	return SpecialRegister{r.Type, r.Vector, r.Volatile, r.Needs}, true
}

func specialRegister(name string) *ptxforms.Register {
	registers, _ := ptxforms.Registers() // the tests of the table show that it parses
	return registers[name]
}

// A Scope resolves names by PTX's rules while a module is walked in order: call
// Declare for each *Variable and *Function, and Enter and Leave around each
// block. The zero Scope is the empty scope of a module.
type Scope struct {
	names, ranges map[string]int32 // the innermost entry, counted from 1
	entries       []scopeEntry
	starts        []int32 // how many entries lie outside each open block
	hints         int     // given so far
}

type scopeEntry struct {
	symbol   Symbol
	name     string
	count    int   // of a range
	shadowed int32 // the entry that this one hides
}

// Enter opens a block and declares its labels, prototypes and target lists,
// which can be used before they appear.
func (s *Scope) Enter(b *Block) {
	s.starts = append(s.starts, int32(len(s.entries)))
	for _, stmt := range b.Stmts {
		switch stmt.(type) {
		case *Label, *Prototype, *TargetList:
			s.Declare(stmt)
		}
	}
}

// EnterFunction opens the body of a function, with its parameters declared.
func (s *Scope) EnterFunction(f *Function) {
	if f.Body == nil {
		s.Enter(new(Block))
	} else {
		s.Enter(f.Body)
	}
	for _, v := range f.Results {
		s.Declare(v)
	}
	for _, v := range f.Params {
		s.Declare(v)
	}
}

// Leave closes the innermost block or function.
func (s *Scope) Leave() {
	if len(s.starts) == 0 {
		return
	}
	start := s.start()
	for i := int32(len(s.entries)) - 1; i >= start; i-- {
		e := &s.entries[i]
		if table := s.table(e.count); e.shadowed == 0 {
			delete(table, e.name)
		} else {
			table[e.name] = e.shadowed
		}
	}
	s.entries, s.starts = s.entries[:start], s.starts[:len(s.starts)-1]
}

func (s *Scope) start() int32 {
	if len(s.starts) == 0 {
		return 0
	}
	return s.starts[len(s.starts)-1]
}

func (s *Scope) table(count int) map[string]int32 {
	if s.names == nil {
		s.names, s.ranges = map[string]int32{}, map[string]int32{}
	}
	if count > 0 {
		return s.ranges
	}
	return s.names
}

// Declare adds what a statement declares, if anything, to the innermost block.
// If that block has the name already, Declare returns the earlier declaration,
// which stays in force unless it is a function without a body or an .extern variable.
func (s *Scope) Declare(stmt Stmt) (earlier Stmt) {
	e := entryOf(stmt)
	if e.symbol.Kind == 0 {
		return nil
	}
	table := s.table(e.count)
	e.shadowed = table[e.name]
	clash := e.shadowed
	if e.count == 0 {
		clash, _ = s.find(e.name)
	}
	if clash <= s.start() {
		s.entries = append(s.entries, e)
		table[e.name] = int32(len(s.entries))
		return nil
	}
	old := &s.entries[clash-1].symbol
	if earlier = old.Decl; isForward(earlier) {
		*old = e.symbol
	}
	return earlier
}

// isForward reports whether a declaration leaves the definition to another.
func isForward(stmt Stmt) bool {
	switch d := stmt.(type) {
	case *Function:
		return d.Body == nil
	case *Variable:
		return d.Linkage == LinkageExtern
	default:
		return false
	}
}

func entryOf(stmt Stmt) (e scopeEntry) {
	if isNil(stmt) {
		return e
	}
	switch d := stmt.(type) {
	case *Variable:
		e.name, e.count = d.Name, max(d.Count, 0)
		e.symbol = Symbol{Kind: SymbolVariable, Type: d.Type, Vector: d.Vector, Space: d.Space}
		if d.Space == isa.SpaceReg {
			e.symbol.Kind = SymbolRegister
		}
	case *Function:
		e.name, e.symbol.Kind = d.Name, SymbolFunction
	case *Label:
		e.name, e.symbol.Kind = d.Name, SymbolLabel
	case *Prototype:
		e.name, e.symbol.Kind = d.Name, SymbolPrototype
	case *TargetList:
		if e.name, e.symbol.Kind = d.Name, SymbolBranchTargets; d.Calls {
			e.symbol.Kind = SymbolCallTargets
		}
	}
	e.symbol.Decl = stmt
	return e
}

// Lookup implements [Names].
func (s *Scope) Lookup(name string) (Symbol, bool) {
	at, index := s.find(name)
	if at == 0 {
		return Symbol{}, false
	}
	symbol := s.entries[at-1].symbol
	symbol.Index = int32(index)
	return symbol, true
}

// find returns the innermost entry that has a name, by itself or in a range.
func (s *Scope) find(name string) (at int32, index int) {
	at = s.names[name]
	stem, index, ok := cutIndex(name)
	if !ok {
		return at, 0
	}
	for ranged := s.ranges[stem]; ranged > at; ranged = s.entries[ranged-1].shadowed {
		if index < s.entries[ranged-1].count {
			return ranged, index
		}
	}
	return at, 0
}

// cutIndex parts %r15 into %r and 15.
func cutIndex(name string) (stem string, index int, ok bool) {
	end := len(name)
	for end > 0 && isDigit(name[end-1]) {
		end--
	}
	if end == len(name) {
		return name, 0, false
	}
	index, err := strconv.Atoi(name[end:])
	return name[:end], index, err == nil
}

// These bound the work of "did you mean": how many names it looks through, and how often.
const (
	maxCandidates = 1000
	maxHints      = 50
)

// candidates yields names that are in scope, innermost first.
func (s *Scope) candidates() iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := len(s.entries) - 1; i >= max(len(s.entries)-maxCandidates, 0); i-- {
			if e := &s.entries[i]; e.count == 0 && !yield(e.name) {
				return
			}
		}
	}
}
