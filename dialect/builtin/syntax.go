package builtin

import (
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/ir"
)

// syntax reads the types and attributes that have no sigil.
type syntax struct{}

func (syntax) Module() *ir.OpDef { return DefModule }

func (syntax) ParseBareType(r *ir.Reader) (ir.Type, error) {
	if r.Peek().Kind != ir.TokenWord {
		return nil, r.Expected("a type")
	}
	if word := r.Peek(); strings.Contains(word.Text, ".") {
		return nil, r.Errorf(word, "expected a type, found %s; a dialect's type starts with '!'", word.Text)
	}
	return ir.ReadWord(r, scalarWords.Parse), r.Err()
}

func (syntax) ParseBareAttribute(r *ir.Reader) (ir.Attribute, error) {
	switch first := r.Peek(); {
	case first.Kind == ir.TokenString:
		return StringAttr("").Parse(r)
	case first.Text == "[":
		return ArrayAttr{}.Parse(r)
	case first.Text == "(":
		return Signature{}.Parse(r)
	case first.Text == "true" || first.Text == "false":
		return BoolAttr(false).Parse(r)
	case first.Kind == ir.TokenNumber || first.Text == "-" || first.Text == "inf" || first.Text == "nan":
		return parseNumber(r)
	case first.Kind == ir.TokenTypeName || slices.Contains(scalarWords.Words[Bool:], first.Text):
		return TypeAttr{}.Parse(r)
	case first.Kind == ir.TokenWord:
		return wordAttr(r.Word()), nil
	default:
		return nil, r.Expected("an attribute")
	}
}

// parseNumber reads an integer, a float, or a literal with its type after a colon.
func parseNumber(r *ir.Reader) (ir.Attribute, error) {
	l := readLiteral(r)
	switch {
	case r.Accept(":"):
		return l.as(r, ir.ReadWord(r, scalarWords.Parse)), r.Err()
	case strings.HasPrefix(l.text, "0x") || strings.Trim(l.text, "0123456789") == "":
		return IntAttr(l.as(r, I64).Int()), r.Err()
	default:
		return NewFloatAttr(l.as(r, F64).Float()), r.Err()
	}
}
