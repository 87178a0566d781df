package irsyntax_test

import (
	"testing"

	"github.com/gpuopt/gpuopt/internal/irsyntax"
	"github.com/gpuopt/gpuopt/internal/irsyntax/oracle"
	"github.com/gpuopt/gpuopt/internal/ll1/ll1test"
)

func TestTheGrammarIsLL1(t *testing.T) { ll1test.CheckLookahead(t, "parser_gen.go") }

func TestScannerAgreesWithTheGrammar(t *testing.T) {
	ll1test.CheckScanner(t, oracle.NewIRLexer, irsyntax.NewScanner,
		`% ^ @ ! # " " \ \" ( ) [ ] { } < > , : :: ; = - -> + * / // ? | & $ . _ loc e E x f32 0 1 9 1e 0x é ☃ ~ '`)
}
