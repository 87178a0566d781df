package irsyntax_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/antlr4-go/antlr/v4"
	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/irsyntax"
	"github.com/gpuopt/gpuopt/internal/irsyntax/oracle"
	"github.com/gpuopt/gpuopt/internal/ll1"
)

// One decision that needs more lookahead would cost the speed, and nothing else would show it.
func TestTheGrammarIsLL1(t *testing.T) {
	code, err := os.ReadFile("parser_gen.go")
	if err != nil {
		t.Fatal(err)
	}
	if strings.Contains(string(code), "AdaptivePredict") {
		t.Error("the generated parser calls AdaptivePredict")
	}
}

type token struct {
	Kind int
	Text string
}

func TestScannerAgreesWithTheGrammar(t *testing.T) {
	pieces := strings.Fields(`% ^ @ ! # " " \ \" ( ) [ ] { } < > , : :: ; = - -> + * / // ? | & $ . _ loc e E x f32 0 1 9 1e 0x é ☃ ~ '`)
	pieces = append(pieces, " ", "\t", "\n", "\r\n", "\r", "\x00")
	random := rand.New(rand.NewPCG(1, 0))
	for range 20_000 {
		chosen := make([]string, random.IntN(12))
		for i := range chosen {
			chosen[i] = pieces[random.IntN(len(pieces))]
		}
		text := strings.Join(chosen, "")
		var want, got []token
		lexer := oracle.NewIRLexer(antlr.NewInputStream(text))
		for next := lexer.NextToken(); next.GetTokenType() != antlr.TokenEOF; next = lexer.NextToken() {
			want = append(want, token{next.GetTokenType(), next.GetText()})
		}
		scanner := irsyntax.NewScanner(diag.NewSource("", text))
		for next := scanner.Scan(); next.Kind != ll1.EOF; next = scanner.Scan() {
			got = append(got, token{next.Kind, text[next.Start:next.End]})
		}
		if !slices.Equal(want, got) {
			t.Fatalf("in %q (-lexer +scanner):\n%s", text, cmp.Diff(want, got))
		}
	}
}
