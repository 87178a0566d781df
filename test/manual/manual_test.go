// Package manual_test holds the README and the docs to what they say: their
// commands run, their kernels compile, and their links lead somewhere.
package manual_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/testtool"
)

// readTree moves to the project's root, and returns the files that have one of the extensions, by path.
func readTree(t *testing.T, extensions ...string) map[string]string {
	t.Helper()
	t.Chdir("../..")
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && entry.Name()[0] == '.' {
			return fs.SkipDir
		}
		if err == nil && slices.Contains(extensions, path.Ext(name)) {
			var text []byte
			text, err = os.ReadFile(name)
			files[name] = strings.ReplaceAll(string(text), "\r\n", "\n")
		}
		if os.IsNotExist(err) { // Another package's test has removed its scratch files.
			return nil
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

var fenced = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")

// eachBlock runs check on each fenced block that is in one of the languages.
func eachBlock(t *testing.T, files map[string]string, check func(t *testing.T, language, text string), languages ...string) {
	t.Helper()
	count := 0
	for name, page := range files {
		for _, match := range fenced.FindAllStringSubmatch(page, -1) {
			if path.Ext(name) == ".md" && slices.Contains(languages, match[1]) {
				t.Run(name, func(t *testing.T) { check(t, match[1], match[2]) })
				count++
			}
		}
	}
	if count == 0 {
		t.Errorf("the manual has no block of %s", languages)
	}
}

// isExcerpt reports whether text, give or take white space, is part of a file with that extension.
func isExcerpt(files map[string]string, extension, text string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	words := strings.Fields(text)
	longest := slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) })
	for name, file := range files {
		if path.Ext(name) == extension && strings.Contains(file, longest) && strings.Contains(squeeze(file), squeeze(text)) {
			return true
		}
	}
	return false
}

func TestKernelsCompile(t *testing.T) {
	files := readTree(t, ".md", ".mlir")
	eachBlock(t, files, func(t *testing.T, _, text string) {
		t.Helper()
		if isExcerpt(files, ".mlir", text) { // Its own test covers it, whatever its dialect.
			return
		}
		result, err := gpuopt.Compile(t.Context(), diag.NewSource("block.mlir", text), gpuopt.Options{})
		if err == nil {
			err = result.Warnings.Err()
		}
		if err == nil {
			err = testtool.Assemble(t, result.PTX)
		}
		if err != nil {
			t.Error(err)
		}
	}, "mlir")
}

func TestGoCodeIsCompiled(t *testing.T) {
	files := readTree(t, ".md", ".go")
	eachBlock(t, files, func(t *testing.T, _, text string) {
		t.Helper()
		if !isExcerpt(files, ".go", text) {
			t.Errorf("no Go file holds this:\n%s", text)
		}
	}, "go")
}

var (
	link        = regexp.MustCompile(`\[[^\]\n]+\]\(([\w./-]*)(?:#([\w-]+))?\)`)
	code        = regexp.MustCompile("`[^`\n]*`")
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\w -]`)
)

func hasAnchor(page, anchor string) bool {
	return slices.ContainsFunc(heading.FindAllStringSubmatch(page, -1), func(match []string) bool {
		return strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-") == anchor
	})
}

func TestLinksLeadSomewhere(t *testing.T) {
	pages := readTree(t, ".md")
	for name, page := range pages {
		if strings.HasPrefix(name, "docs/") && !strings.Contains(pages["README.md"], "]("+name+")") {
			t.Errorf("the README does not list %s", name)
		}
		prose := code.ReplaceAllString(fenced.ReplaceAllString(page, ""), "code")
		for _, match := range link.FindAllStringSubmatch(prose, -1) {
			target, anchor := name, match[2]
			if match[1] != "" {
				target = path.Join(path.Dir(name), match[1])
			}
			if _, err := os.Stat(target); err != nil || anchor != "" && !hasAnchor(pages[target], anchor) {
				t.Errorf("%s: %s leads nowhere", name, match[0])
			}
		}
	}
}
