package mlirsyntax_test

import (
	"testing"

	"github.com/gpuopt/gpuopt/internal/ll1/ll1test"
	"github.com/gpuopt/gpuopt/internal/mlirsyntax"
	"github.com/gpuopt/gpuopt/internal/mlirsyntax/oracle"
)

func TestTheGrammarIsLL1(t *testing.T) { ll1test.CheckLookahead(t, "parser_gen.go") }

func TestScannerAgreesWithTheGrammar(t *testing.T) {
	ll1test.CheckScanner(t, oracle.NewMLIRLexer, mlirsyntax.NewScanner,
		`% ^ @ ! # " " \ \" ( ) [ ] { } < > , : :: = - -> + * / // ? $ . _ {-# #-} e E x f32 0 9 é ; affine_map affine_set array at ceildiv dense floordiv loc memref mod strided to vector`)
	ll1test.CheckScanner(t, oracle.NewMLIRLexer, mlirsyntax.NewScanner,
		`0 0x x 4 4x x ? * [ ] [2] f32 . 1. e E + - % #`)
	ll1test.CheckScanner(t, oracle.NewMLIRLexer, mlirsyntax.NewScanner,
		`#a< !b< < < > > - -> " \ a =`)
}
