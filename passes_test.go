package gpuopt_test

import (
	"flag"
	"fmt"
	"go/ast"
	doc "go/doc/comment"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

//go:generate go test -run TestPassReferenceIsCurrent -update

var update = flag.Bool("update", false, "rewrite the reference page of the passes")

const passReference = "docs/reference/passes.md"

func TestPassReferenceIsCurrent(t *testing.T) {
	want := renderPasses(t)
	if *update {
		if err := os.WriteFile(passReference, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(passReference)
	if diff := cmp.Diff(want, strings.ReplaceAll(string(got), "\r\n", "\n")); err != nil || diff != "" {
		t.Errorf("the page is stale; run go generate . (-want +got): %v\n%s", err, diff)
	}
}

func renderPasses(t *testing.T) string {
	t.Helper()
	var page strings.Builder
	fmt.Fprintf(&page, `<!-- Code generated from the passes' doc comments. DO NOT EDIT. -->

# Passes

Each pass is a flag of [gpu-opt](../gpu-opt.md#running-passes), and a function in Go.

| Level | Runs, in order |
|---|---|
| -O0 | %s |
| -O2 | %s |
`, pipelineOrder(t, gpuopt.O0), pipelineOrder(t, gpuopt.O2))
	docs := passDocs(t)
	for _, p := range slices.SortedFunc(slices.Values(gpuopt.Passes()), func(a, b pass.Pass) int { return strings.Compare(a.Name, b.Name) }) {
		if docs[p.Name] == "" {
			t.Errorf("no documented function returns the pass %s", p.Name)
		}
		fmt.Fprintf(&page, "\n## %s\n\n%s", p.Name, docs[p.Name])
		if p.Configure != nil {
			options := flag.NewFlagSet(p.Name, flag.ContinueOnError)
			p.Configure(options)
			page.WriteString("\n| Option | Meaning | Default |\n|---|---|---|\n")
			options.VisitAll(func(f *flag.Flag) { fmt.Fprintf(&page, "| `%s` | %s | %s |\n", f.Name, f.Usage, f.DefValue) })
		}
	}
	return page.String()
}

func pipelineOrder(t *testing.T, level gpuopt.Level) string {
	t.Helper()
	module, err := gpuopt.Parse(diag.NewSource("empty.mlir", "gpu.kernel @k { gpu.return }"))
	var links []string
	if err == nil {
		note := func(p pass.Pass, _ *ir.Operation) { links = append(links, fmt.Sprintf("[%s](#%[1]s)", p.Name)) }
		err = pass.Run(t.Context(), module, gpuopt.Pipeline(gpuopt.Options{Level: level}), pass.Options{Before: note})
	}
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(links, ", ")
}

// passDocs returns, by the name of each pass, the doc comment of the function that makes it.
func passDocs(t *testing.T) map[string]string {
	t.Helper()
	paths, err := filepath.Glob("pass/*/*.go")
	if err != nil {
		t.Fatal(err)
	}
	docs := map[string]string{}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && f.Name.IsExported() && strings.Contains(f.Doc.Text(), " returns the ") {
				text := new(doc.Parser).Parse(strings.NewReplacer("[", "", "]", "").Replace(strings.TrimPrefix(f.Doc.Text(), f.Name.Name+" ")))
				docs[firstString(f.Body)] = fmt.Sprintf("`%s.%s` %s", file.Name, f.Name, new(doc.Printer).Markdown(text))
			}
		}
	}
	return docs
}

func firstString(node ast.Node) string {
	for inner := range ast.Preorder(node) {
		if literal, ok := inner.(*ast.BasicLit); ok && literal.Kind == token.STRING {
			text, _ := strconv.Unquote(literal.Value)
			return text
		}
	}
	return ""
}
