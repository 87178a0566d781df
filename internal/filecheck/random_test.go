package filecheck_test

import (
	"flag"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/internal/testtool"
)

var rounds = flag.Int("rounds", 150, "how many random cases of each sort to compare with LLVM's FileCheck")

// A generator draws cases from so small an alphabet that many of them match.
type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

// join returns from least to most choices, one after the other.
func (g generator) join(least, most int, choices ...string) string {
	var out strings.Builder
	for range least + g.IntN(most-least+1) {
		out.WriteString(g.pick(choices...))
	}
	return out.String()
}

// directives tries the ways in which directives and flags combine.
func (g generator) directives() testCase {
	checks := []string{"CHECK: " + g.pick("a", "[[X:[ab]+]]", "{{.}}")}
	for range 1 + g.IntN(4) {
		suffix := g.pick("", "", "-NEXT", "-SAME", "-NOT", "-DAG", "-DAG", "-DAG", "-LABEL", "-COUNT-2", "-EMPTY", "{LITERAL}")
		pattern := g.join(1, 2, "a", "b", "c", " a", "{{a|ab}}", "{{.*}}", "{{b*}}", "{{^}}", "{{$}}", "[[X]]", "[[X:[bc]+]]", "[[X:.]][[X]]")
		if suffix == "-EMPTY" {
			pattern = ""
		}
		checks = append(checks, "CHECK"+suffix+":"+pattern)
	}
	return testCase{
		flags:  "-DX=b " + g.join(0, 2, "", "--match-full-lines ", "--strict-whitespace ", "--enable-var-scope ", "--implicit-check-not=cc "),
		checks: strings.Join(checks, "\n") + "\n",
		input:  g.join(10, 40, "a", "a", "b", "b", "c", "ab", " ", "\t", "\n", "\n", "\r\n"),
	}
}

// regex tries the syntax of regexes, and what they capture.
func (g generator) regex() testCase {
	regex := func() (source string) {
		for range 1 + g.IntN(2) {
			source += g.pick("a", "b", ".", "(a|ab)", "(ab)", "(b*)", "[ab]", "[^a]", "[a-]", "[[:alpha:]]", `\b`)
			source += g.pick("", "", "", "*", "+", "?", "?", "{1,2}()")
		}
		return source
	}
	pattern := "{{" + regex() + "}}[[X:" + regex() + "]]" + g.pick("", "{{b*}}")
	switch g.IntN(4) {
	case 0:
		pattern = "{{" + regex() + g.pick("|", "|a", "(", ")", "^", "$", "*", "{", "{1", "[", `\`) + g.pick("", regex()) + "}}[[X:.?]]"
	case 1: // Plain groups only: LLVM's matcher for back-references can crash on nested repeats.
		pattern = g.pick("", "a", "{{.*}}", "{{^}}") + "[[X:" + g.pick("a+", "[ab]+", "a|ab", ".", "b?a") + "]]" +
			g.pick("", "b", "{{.*}}") + "[[X]]" + g.pick("", "b", "{{$}}")
	}
	return testCase{
		checks: "CHECK: " + pattern + "\nCHECK: =[[X]]=",
		input:  g.join(4, 12, "a", "b", "ab", ".", "\n") + "\n" + g.join(4, 8, "==", "=a=", "=b=", "=ab=", "=aa=", "=ba="),
	}
}

func TestRandomAgainstLLVM(t *testing.T) {
	program := testtool.Need(t, "FileCheck")
	sorts := map[string]func(generator) testCase{"directives": generator.directives, "regex": generator.regex}
	for name, draw := range sorts {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g, dir := generator{rand.New(rand.NewPCG(1, 2))}, t.TempDir()
			verdicts := map[int]int{}
			for range *rounds {
				c := draw(g)
				want, _ := c.runLLVM(t, dir, program)
				if got, _ := c.runOurs(t, dir); got != want {
					t.Errorf("status %d, but LLVM's is %d: flags %q, checks %q, input %q", got, want, c.flags, c.checks, c.input)
				}
				verdicts[want]++
			}
			if least := *rounds / 20; verdicts[pass] < least || verdicts[mismatch] < least {
				t.Errorf("the verdicts are too one-sided to show much: %v", verdicts)
			}
		})
	}
}
