package mlirsyntax

import (
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/ll1"
)

const (
	printGeneric  = "mlir-opt --mlir-print-op-generic"
	bytecodeMagic = "ML\xefR"
)

func describe(err *ll1.SyntaxError, source *diag.Source) *diag.Diagnostic {
	pos := source.At(err.Found.Start)
	expects := func(kind int) bool { return slices.Contains(err.Expected, kind) }
	switch {
	case strings.HasPrefix(source.Text(), bytecodeMagic):
		return diag.Errorf(pos, "this is MLIR bytecode, and only the generic form is read; run %s on it first", printGeneric)
	case err.Found.Kind == MLIRParserWORD && expects(MLIRParserSTRING) && !expects(MLIRParserWORD):
		d := diag.Errorf(pos, "this is MLIR's custom syntax, and only the generic form is read; run %s on it first", printGeneric)
		if strings.Contains(source.Text(), "gpu.kernel @") {
			d.Notef(pos, "if it is gpu-opt's own IR, leave out --from=mlir")
		}
		return d
	}
	return ll1.Vocabulary{Phrases: phrases(), Literals: MLIRParserParserStaticData.LiteralNames, Invalid: MLIRParserINVALID}.Describe(err, source)
}

func phrases() []ll1.Phrase {
	valueType := []int{MLIRParserTYPE_NAME, MLIRParserWORD, MLIRParserMEMREF, MLIRParserVECTOR}
	keywords := []int{MLIRParserAFFINE_MAP, MLIRParserAFFINE_SET, MLIRParserARRAY, MLIRParserDENSE, MLIRParserLOC, MLIRParserSTRIDED}
	others := []int{MLIRParserAT, MLIRParserCEILDIV, MLIRParserFLOORDIV, MLIRParserMOD, MLIRParserTO, MLIRParserSTRING}
	names := slices.Concat(valueType[1:], keywords, others)
	attribute := slices.Concat(valueType, keywords, []int{
		MLIRParserATTR_NAME, MLIRParserSTRING, MLIRParserNUMBER, MLIRParserMINUS, MLIRParserSYMBOL, MLIRParserLBRACKET, MLIRParserLBRACE, MLIRParserLPAREN,
	})
	return []ll1.Phrase{
		{Text: "any text whose brackets balance", Kinds: slices.Concat(attribute, others[:5], []int{
			MLIRParserSHAPE, MLIRParserVALUE, MLIRParserLABEL, MLIRParserLANGLE, MLIRParserCOMMA, MLIRParserCOLON, MLIRParserSCOPE, MLIRParserEQUALS,
			MLIRParserARROW, MLIRParserPLUS, MLIRParserSTAR, MLIRParserQUESTION, MLIRParserRELATION, MLIRParserBEGIN_METADATA, MLIRParserEND_METADATA,
		})},
		{Text: "an attribute value", Kinds: attribute},
		{Text: "an attribute name", Kinds: names},
		{Text: "a type", Kinds: valueType},
		{Text: "an op", Kinds: []int{MLIRParserVALUE, MLIRParserSTRING}},
		{Text: "an alias", Kinds: []int{MLIRParserATTR_NAME, MLIRParserTYPE_NAME}},
		{Text: "an #alias", Kinds: []int{MLIRParserATTR_NAME}},
		{Text: "a %value", Kinds: []int{MLIRParserVALUE}},
		{Text: "a ^block", Kinds: []int{MLIRParserLABEL}},
		{Text: "a @symbol", Kinds: []int{MLIRParserSYMBOL}},
		{Text: "a shape", Kinds: []int{MLIRParserSHAPE}},
		{Text: "a string", Kinds: []int{MLIRParserSTRING}},
		{Text: "a number", Kinds: []int{MLIRParserNUMBER}},
		{Text: "a word", Kinds: []int{MLIRParserWORD}},
		{Text: "a comparison", Kinds: []int{MLIRParserRELATION}},
	}
}

// Recognize is for a source that failed to parse as gpu-opt's IR. If it starts
// as only upstream MLIR does, the error says what to run. Otherwise it is nil.
func Recognize(source *diag.Source) error {
	scanner := NewScanner(source)
	first, second := scanner.Scan(), scanner.Scan()
	switch text := source.Text()[first.Start:first.End]; {
	case first.Kind == MLIRParserSTRING && second.Kind == MLIRParserLPAREN && strings.Contains(text, "."):
	case (first.Kind == MLIRParserATTR_NAME || first.Kind == MLIRParserTYPE_NAME) && second.Kind == MLIRParserEQUALS:
	case text == "module", text == "gpu.module", text == "func.func", strings.HasPrefix(source.Text(), bytecodeMagic):
	default:
		return nil
	}
	if Parse(source, ignore{}) == nil {
		return diag.Errorf(source.At(first.Start), "this is upstream MLIR; read it with --from=mlir")
	}
	return diag.Errorf(source.At(first.Start), "this is upstream MLIR; run %s on it, and read that with --from=mlir", printGeneric)
}

// ignore is the [Handler] that only lets the syntax be checked.
type ignore struct{}

func (ignore) Alias(_, _ Node)    {}
func (ignore) Enter(*Op) bool     { return false }
func (ignore) Leave(*Op)          {}
func (ignore) Resource(_, _ Node) {}
