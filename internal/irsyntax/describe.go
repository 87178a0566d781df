package irsyntax

import (
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/ll1"
	"github.com/gpuopt/gpuopt/internal/suggest"
)

// A phrase stands for a set of tokens, when all of them are expected.
type phrase struct {
	text  string
	kinds []int
}

// phrases go from the largest set to the smallest; a token counts for the first that takes it.
var phrases = []phrase{
	{"an attribute value", []int{
		IRParserWORD, IRParserLOC, IRParserNUMBER, IRParserSTRING, IRParserSYMBOL, IRParserTYPE_NAME, IRParserATTR_NAME,
		IRParserCOLON, IRParserARROW, IRParserOPERATOR, IRParserLPAREN, IRParserLBRACKET, IRParserLBRACE, IRParserLANGLE,
	}},
	{"an op", []int{IRParserVALUE, IRParserWORD}},
	{"a type", []int{IRParserWORD, IRParserTYPE_NAME}},
	{"an attribute name", []int{IRParserWORD, IRParserLOC}},
	{"an op name", []int{IRParserWORD}},
	{"a %value", []int{IRParserVALUE}},
	{"a ^block", []int{IRParserLABEL}},
	{"a @symbol", []int{IRParserSYMBOL}},
	{"a string", []int{IRParserSTRING}},
	{"a number", []int{IRParserNUMBER}},
	{"the end of the input", []int{ll1.EOF}},
}

// Describe words a syntax error as "expected X, found Y".
func Describe(err *ll1.SyntaxError, source *diag.Source) *diag.Diagnostic {
	pos, text := source.At(err.Found.Start), source.Text()[err.Found.Start:err.Found.End]
	found := fmt.Sprintf("'%.40s'", text)
	switch {
	case err.Found.Kind == ll1.EOF:
		found = "the end of the input"
	case err.Found.Kind != IRParserINVALID:
	case err.Found.Start == 0 && (text == "\xFF" || text == "\xFE"):
		return diag.Errorf(pos, "this looks like UTF-16; save the file as UTF-8")
	case text == `"`:
		return diag.Errorf(pos, "this string is not closed on its line")
	case kindOfByte[text[0]] != 0:
		return diag.Errorf(pos, "expected a name after '%s'", text)
	default:
		found = fmt.Sprintf("the character %+q", text)
	}
	return diag.Errorf(pos, "expected %s, found %s", suggest.Choices(nameKinds(err.Expected)), found)
}

func nameKinds(kinds []int) []string {
	var names []string
	kinds = slices.Clone(kinds)
	for _, phrase := range phrases {
		rest := slices.DeleteFunc(slices.Clone(kinds), func(kind int) bool { return slices.Contains(phrase.kinds, kind) })
		if len(kinds)-len(rest) == len(phrase.kinds) {
			names, kinds = append(names, phrase.text), rest
		}
	}
	for _, kind := range kinds {
		names = append(names, IRParserParserStaticData.LiteralNames[kind])
	}
	return names
}
