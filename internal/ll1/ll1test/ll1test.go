// Package ll1test holds the tests that each grammar must pass.
package ll1test

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/antlr4-go/antlr/v4"
	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/ll1"
)

// CheckLookahead fails unless the generated parser in a file is LL(1). One decision
// that needs more lookahead would cost the speed, and nothing else would show it.
func CheckLookahead(t *testing.T, path string) {
	t.Helper()
	code, err := os.ReadFile(path)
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

// CheckScanner compares a scanner with the generated lexer, on random texts of white space and the fields of words.
func CheckScanner[L antlr.Lexer, S ll1.Scanner](t *testing.T, newLexer func(antlr.CharStream) L, newScanner func(*diag.Source) S, words string) {
	t.Helper()
	pieces := append(strings.Fields(words), " ", "\t", "\n", "\r\n", "\r", "\x00")
	random := rand.New(rand.NewPCG(1, 0))
	for range 20_000 {
		chosen := make([]string, random.IntN(12))
		for i := range chosen {
			chosen[i] = pieces[random.IntN(len(pieces))]
		}
		text := strings.Join(chosen, "")
		var want, got []token
		lexer := newLexer(antlr.NewInputStream(text))
		for next := lexer.NextToken(); next.GetTokenType() != antlr.TokenEOF; next = lexer.NextToken() {
			want = append(want, token{next.GetTokenType(), next.GetText()})
		}
		scanner := newScanner(diag.NewSource("", text))
		for next := scanner.Scan(); next.Kind != ll1.EOF; next = scanner.Scan() {
			got = append(got, token{next.Kind, text[next.Start:next.End]})
		}
		if !slices.Equal(want, got) {
			t.Fatalf("in %q (-lexer +scanner):\n%s", text, cmp.Diff(want, got))
		}
	}
}
