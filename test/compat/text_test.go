package compat_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/printer"
)

var typeName = regexp.MustCompile(`!\w+\.\w+`)

// Each sample is what the printer once wrote, in the short or the generic form.
// So it has been read whole if it prints the same.
func TestStoredTextOpens(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.mlir")
	if err != nil {
		t.Fatal(err)
	}
	var used []string
	for _, path := range paths {
		stored := readText(t, path)
		module, err := gpuopt.Parse(diag.NewSource(path, stored))
		if err != nil {
			t.Error(err)
			continue
		}
		var printed strings.Builder
		if err := printer.Fprint(&printed, module, printer.Options{Generic: strings.Contains(path, "generic"), Locations: strings.Contains(path, "located")}); err != nil {
			t.Error(err)
		}
		if diff := cmp.Diff(stored, printed.String()); diff != "" {
			t.Errorf("%s (-stored +printed):\n%s", path, diff)
		}
		for op := range module.Walk() {
			used = append(used, usedBy(op)...)
		}
		used = append(used, typeName.FindAllString(stored, -1)...) // Some stand only inside others.
	}
	slices.Sort(used)
	if missing := without(vocabulary(), used); len(missing) > 0 {
		t.Errorf("add a sample that uses:\n%s", strings.Join(missing, "\n"))
	}
}

// vocabulary names every op with its attributes, every type and every kind of attribute.
func vocabulary() (words []string) {
	for _, dialect := range gpuopt.Dialects() {
		for _, def := range dialect.Ops {
			words = append(words, def.Name)
			for _, attr := range slices.Concat(def.Attrs, def.ParamAttrs) {
				words = append(words, dialect.Name+" ["+attr.Name+"]")
			}
		}
		for _, t := range dialect.Types {
			words = append(words, "!"+t.TypeName())
		}
		for _, a := range dialect.Attrs {
			words = append(words, "#"+a.AttrName())
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(words)))
}

// usedBy returns the part of the vocabulary that op uses.
func usedBy(op *ir.Operation) []string {
	attrs, values := slices.Clone(op.Attrs()), slices.Clone(op.Results())
	for _, region := range op.Regions() {
		for i, param := range region.Params() {
			attrs, values = append(attrs, region.Entry().ArgAttrs(i)...), append(values, param)
		}
	}
	words := []string{op.Name()}
	dialect, _, _ := strings.Cut(op.Name(), ".")
	for _, attr := range attrs {
		words = append(words, dialect+" ["+attr.Name+"]", "#"+attr.Value.AttrName())
	}
	for _, value := range values {
		words = append(words, "!"+value.Type().TypeName())
	}
	return words
}
