package littest

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/suggest"
)

// A job is a RUN line that is ready for the shell.
type job struct {
	program *syntax.File
	text    string // for messages
	pos     diag.Pos
}

// unknownSubstitution matches the substitutions of lit that are not made here,
// and a %{name} that the suite does not define.
var unknownSubstitution = regexp.MustCompile(`%(?:\{[^}]*\}|\(line[^)]*\)|[/:][sSpt]|/et|basename_t|(?:if|T)\b)`)

// expand makes the substitutions in the RUN lines of a test, and parses them.
// The suite's substitutions are shell text, so they are made before parsing.
// Paths go in afterwards, so that one with a space in it stays one word.
func expand(runs []entry, substitutions map[string]string, path, scratch string) ([]job, error) {
	pairs := []string{"%%", "%%"}
	// Backward, so that a word is tried before its prefixes.
	for _, word := range slices.Backward(slices.Sorted(maps.Keys(substitutions))) {
		if len(word) < 2 || word[0] != '%' {
			return nil, fmt.Errorf("the substitution %q is not a percent sign and a name", word)
		}
		pairs = append(pairs, word, substitutions[word])
	}
	suite := strings.NewReplacer(pairs...)
	paths := strings.NewReplacer(
		"%%", "%",
		"%s", filepath.ToSlash(path),
		"%S", filepath.ToSlash(filepath.Dir(path)),
		"%p", filepath.ToSlash(filepath.Dir(path)),
		"%t", filepath.ToSlash(filepath.Join(scratch, filepath.Base(path)+".tmp")),
	)

	jobs := make([]job, len(runs))
	for i, run := range runs {
		text := strings.TrimSpace(suite.Replace(run.text))
		if word := unknownSubstitution.FindString(strings.ReplaceAll(text, "%%", " ")); word != "" {
			return nil, diag.Errorf(run.pos, "unknown substitution %s%s", word, suggest.Hint(word, maps.Keys(substitutions)))
		}
		program, err := syntax.NewParser().Parse(strings.NewReader(text), "")
		if err != nil {
			return nil, diag.Errorf(run.pos, "bad shell syntax: %v", err)
		}
		for node := range syntax.Preorder(program) {
			switch node := node.(type) {
			case *syntax.Lit:
				node.Value = paths.Replace(node.Value)
			case *syntax.SglQuoted:
				node.Value = paths.Replace(node.Value)
			case *syntax.Word:
				if expandsBraces(*node) {
					return nil, diag.Errorf(run.pos, "this shell would expand {a,b} and lit's would not; put it in quotes")
				}
			case *syntax.Stmt:
				if node.Background {
					return nil, diag.Errorf(run.pos, "a command in the background could fail unseen")
				}
			}
		}
		jobs[i] = job{program: program, text: paths.Replace(text), pos: run.pos}
	}
	return jobs, nil
}

func expandsBraces(word syntax.Word) bool {
	return syntax.SplitBraces(&word) && slices.ContainsFunc(word.Parts, func(part syntax.WordPart) bool {
		_, ok := part.(*syntax.BraceExp)
		return ok
	})
}
