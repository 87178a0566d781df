package ptx

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/gpuopt/gpuopt/internal/irname"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// readDotted reads words that are joined by dots. The first dot may be left out.
func readDotted(r *ir.Reader) string { return "." + strings.TrimPrefix(r.Word(), ".") }

func verifyDotted(words string) error {
	illegal := func(r rune) bool { return r != ':' && (r > unicode.MaxASCII || !irname.IsByte(byte(r))) }
	if len(words) < 2 || words[0] != '.' || strings.ContainsFunc(words, illegal) {
		return fmt.Errorf("%.64q is not words that each start with a dot", words)
	}
	return nil
}

// Modifiers are those of an instruction, as PTX writes them: .global.nc.v4.
// Their case matters.
type Modifiers string

// AttrName implements [ir.Attribute].
func (Modifiers) AttrName() string { return "ptx.mods" }

// Print implements [ir.Printable].
func (m Modifiers) Print(w *ir.Writer) { w.Text(string(m)) }

// Parse implements [ir.Parsable].
func (Modifiers) Parse(r *ir.Reader) (ir.Attribute, error) { return Modifiers(readDotted(r)), r.Err() }

// Verify implements [ir.Verifier].
func (m Modifiers) Verify() error { return verifyDotted(string(m)) }

// DataTypes are those of an instruction or a variable, as PTX writes them:
// .f32, or .f32.s32 for a conversion.
type DataTypes string

// NewDataTypes returns the attribute for those types.
func NewDataTypes(types ...isa.DataType) DataTypes { return DataTypes(ptxasm.JoinSuffix(nil, types)) }

// Types returns the types, in order.
func (d DataTypes) Types() []isa.DataType {
	_, types := ptxasm.SplitSuffix(string(d))
	return types
}

// AttrName implements [ir.Attribute].
func (DataTypes) AttrName() string { return "ptx.type" }

// Print implements [ir.Printable].
func (d DataTypes) Print(w *ir.Writer) { w.Text(string(d)) }

// Parse implements [ir.Parsable].
func (DataTypes) Parse(r *ir.Reader) (ir.Attribute, error) { return DataTypes(readDotted(r)), r.Err() }

// Verify implements [ir.Verifier].
func (d DataTypes) Verify() error {
	for word := range ptxasm.SuffixWords(string(d)) {
		if _, err := isa.ParseDataType(word); err != nil {
			return err
		}
	}
	return verifyDotted(string(d))
}

// A Word is one word of a declaration, as PTX writes it: .shared, .visible, .maxntid.
type Word string

// AttrName implements [ir.Attribute].
func (Word) AttrName() string { return "ptx.word" }

// Print implements [ir.Printable].
func (word Word) Print(w *ir.Writer) { w.Text(string(word)) }

// Parse implements [ir.Parsable].
func (Word) Parse(r *ir.Reader) (ir.Attribute, error) { return Word(readDotted(r)), r.Err() }

// Verify implements [ir.Verifier].
func (word Word) Verify() error { return verifyDotted(string(word)) }

// A Layout is the operands of an instruction, as PTX writes them, in a string.
// As in CUDA's inline assembly, %0, %1 and so on stand for the op's outputs and
// then its inputs. Any other name that starts with % is a special register, and
// one that does not is a symbol.
//
//	"%0, [%1+16]"    "{%0, _}|%1, !%2, 0xFF"    "%0, %tid.x"    "[tile+4], %0"
type Layout string

// AttrName implements [ir.Attribute].
func (Layout) AttrName() string { return "ptx.layout" }

// Print implements [ir.Printable].
func (l Layout) Print(w *ir.Writer) { w.Quoted(string(l)) }

// Parse implements [ir.Parsable].
func (Layout) Parse(r *ir.Reader) (ir.Attribute, error) { return Layout(r.Quoted()), r.Err() }

// SymbolRefs implements [ir.SymbolReferrer].
func (l Layout) SymbolRefs() []ir.SymbolRef { return symbolsIn(string(l)) }

// An Initializer is the value of a variable, as PTX writes it, in a string:
// "{1, 2, generic(table)+8}".
type Initializer string

// AttrName implements [ir.Attribute].
func (Initializer) AttrName() string { return "ptx.init" }

// Print implements [ir.Printable].
func (i Initializer) Print(w *ir.Writer) { w.Quoted(string(i)) }

// Parse implements [ir.Parsable].
func (Initializer) Parse(r *ir.Reader) (ir.Attribute, error) { return Initializer(r.Quoted()), r.Err() }

// SymbolRefs implements [ir.SymbolReferrer].
func (i Initializer) SymbolRefs() []ir.SymbolRef {
	if strings.Contains(string(i), "=") { // The words of a sampler's properties are no symbols.
		return nil
	}
	return symbolsIn(strings.ReplaceAll(string(i), "generic(", "("))
}

// namesIn yields each run of the bytes that make up names and numbers in PTX.
func namesIn(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start := 0
		for i := range len(text) + 1 {
			if i < len(text) && (text[i] == '%' || irname.IsByte(text[i])) {
				continue
			}
			if start < i && !yield(text[start:i]) {
				return
			}
			start = i + 1
		}
	}
}

func symbolsIn(text string) []ir.SymbolRef {
	var refs []ir.SymbolRef
	for name := range namesIn(text) {
		name, _, _ = strings.Cut(name, ".")
		if name != "" && name[0] != '%' && (name[0] < '0' || name[0] > '9') && IsSymbolName(name) {
			refs = append(refs, ir.SymbolRef(name))
		}
	}
	return refs
}

// reservedNames are identifiers that ptxas does not take for a symbol.
var reservedNames = []string{"A7", "WARP_SZ", "function_name", "inlined_at"}

// IsSymbolName reports whether a symbol of this dialect can have that name.
func IsSymbolName(name string) bool {
	return ptxasm.IsName(name) && name[0] != '%' && !slices.Contains(reservedNames, name)
}
