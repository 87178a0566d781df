package ll1

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/suggest"
)

// A Phrase stands for a set of tokens, when all of them are expected.
type Phrase struct {
	Text  string
	Kinds []int
}

// A Vocabulary is what messages call the tokens of a grammar.
type Vocabulary struct {
	// Phrases go from the largest set to the smallest; a token counts for the first that takes it.
	Phrases []Phrase
	// Literals are the generated parser's names for the other kinds.
	Literals []string
	// Invalid is the kind of a character that starts no token.
	Invalid int
}

const endOfInput = "the end of the input"

// Describe words a syntax error as "expected X, found Y".
func (v Vocabulary) Describe(err *SyntaxError, source *diag.Source) *diag.Diagnostic {
	pos, text := source.At(err.Found.Start), source.Text()[err.Found.Start:err.Found.End]
	found := fmt.Sprintf("'%.40s'", text)
	switch {
	case err.Found.Kind == EOF:
		found = endOfInput
	case err.Found.Kind != v.Invalid:
	case err.Found.Start == 0 && (text == "\xFF" || text == "\xFE"):
		return diag.Errorf(pos, "this looks like UTF-16; save the file as UTF-8")
	case text == `"`:
		return diag.Errorf(pos, "this string is not closed on its line")
	case strings.Contains(sigils, text):
		return diag.Errorf(pos, "expected a name after '%s'", text)
	default:
		found = fmt.Sprintf("the character %+q", text)
	}
	return diag.Errorf(pos, "expected %s, found %s", suggest.Choices(v.name(err.Expected)), found)
}

func (v Vocabulary) name(kinds []int) []string {
	var names []string
	for _, phrase := range append(slices.Clip(v.Phrases), Phrase{endOfInput, []int{EOF}}) {
		rest := slices.DeleteFunc(slices.Clone(kinds), func(kind int) bool { return slices.Contains(phrase.Kinds, kind) })
		if len(kinds)-len(rest) == len(phrase.Kinds) {
			names, kinds = append(names, phrase.Text), rest
		}
	}
	for _, kind := range kinds {
		if kind < len(v.Literals) && v.Literals[kind] != "" {
			names = append(names, v.Literals[kind])
		}
	}
	return names
}

// sigils are the characters that begin a name.
const sigils = "%^@!#"
