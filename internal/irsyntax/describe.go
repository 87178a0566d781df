package irsyntax

import (
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/ll1"
)

// Describe words a syntax error as "expected X, found Y".
func Describe(err *ll1.SyntaxError, source *diag.Source) *diag.Diagnostic {
	phrases := []ll1.Phrase{
		{Text: "an attribute value", Kinds: []int{
			IRParserWORD, IRParserLOC, IRParserNUMBER, IRParserSTRING, IRParserSYMBOL, IRParserTYPE_NAME, IRParserATTR_NAME,
			IRParserCOLON, IRParserARROW, IRParserOPERATOR, IRParserLPAREN, IRParserLBRACKET, IRParserLBRACE, IRParserLANGLE,
		}},
		{Text: "an op", Kinds: []int{IRParserVALUE, IRParserWORD}},
		{Text: "a type", Kinds: []int{IRParserWORD, IRParserTYPE_NAME}},
		{Text: "an attribute name", Kinds: []int{IRParserWORD, IRParserLOC}},
		{Text: "an op name", Kinds: []int{IRParserWORD}},
		{Text: "a %value", Kinds: []int{IRParserVALUE}},
		{Text: "a ^block", Kinds: []int{IRParserLABEL}},
		{Text: "a @symbol", Kinds: []int{IRParserSYMBOL}},
		{Text: "a string", Kinds: []int{IRParserSTRING}},
		{Text: "a number", Kinds: []int{IRParserNUMBER}},
	}
	return ll1.Vocabulary{Phrases: phrases, Literals: IRParserParserStaticData.LiteralNames, Invalid: IRParserINVALID}.Describe(err, source)
}
