package mlir_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/guard"
	"github.com/gpuopt/gpuopt/translate/mlir"
)

var mutations = flag.Int("mutations", 60, "how many changed copies of each input the tests of mutation compile")

func readAll(t testing.TB, pattern string) (texts []string) {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	if len(texts) == 0 {
		t.Fatalf("there is no %s", pattern)
	}
	return texts
}

func litInputs(t testing.TB) (texts []string) {
	t.Helper()
	for _, text := range readAll(t, "../../test/lit/mlir-import/*.mlir") {
		texts = append(texts, strings.Split(text, "// -----\n")...)
	}
	return texts
}

func compile(t testing.TB, text string) (*gpuopt.Result, error) {
	return gpuopt.Compile(t.Context(), diag.NewSource("test.mlir", text), gpuopt.Options{Level: gpuopt.O0, MLIR: &mlir.Options{}})
}

var levels = []gpuopt.Level{gpuopt.O0, gpuopt.O2}

// checkSurvives fails unless text compiles, or is refused with a position. Its length picks the level.
func checkSurvives(t testing.TB, text string) {
	t.Helper()
	_, err := gpuopt.Compile(t.Context(), diag.NewSource("test.mlir", text), gpuopt.Options{Level: levels[len(text)%len(levels)], MLIR: &mlir.Options{}})
	if errors.Is(err, guard.ErrPanic) || slices.ContainsFunc(diag.ListOf(err), func(d *diag.Diagnostic) bool { return !d.Position.IsValid() }) {
		t.Fatalf("%.3000v\nin\n%.3000s", err, text)
	}
}

func FuzzImport(f *testing.F) {
	for _, text := range litInputs(f) {
		f.Add(text)
	}
	for _, loop := range []string{forLoop, whileLoop, branchLoop} {
		turn := `%new = "gpu.all_reduce"(%old) <{op = #gpu<all_reduce_op add>}> ({}) : (T) -> T`
		body := counting + `%start = "arith.trunci"(%x) : (i32) -> T ` + strings.Replace(loop, "BODY", turn, 1) + `%r = "arith.sitofp"(%end) : (T) -> f16`
		f.Add(kernelWith("i32", "f16", "", strings.ReplaceAll(body, "T", "i8")))
	}
	f.Fuzz(func(t *testing.T, text string) { checkSurvives(t, text) })
}

// The parts that a mutation swaps for another of their kind, which gets past the grammar.
var swappable = []*regexp.Regexp{
	regexp.MustCompile(`"\w+\.[\w.]+"`), regexp.MustCompile(`%\w+(#\d+)?`), regexp.MustCompile(`\^\w+`), regexp.MustCompile(`-?\d+`),
	regexp.MustCompile(`(memref|vector)<[^<>]*>|\b(index|[if]\d+)\b`), regexp.MustCompile(`<\{.*\}>`), regexp.MustCompile(`array<[^>]*>|\[[^\[\]]*\]`),
	regexp.MustCompile(`.*\n`), regexp.MustCompile(`"\w+\.[\w.]+"\(.*\}>`), regexp.MustCompile(`-> .*`),
}

func checkMutations(t *testing.T, text string) {
	t.Helper()
	random := rand.New(rand.NewPCG(uint64(len(text)), 0))
	found := make([][][]int, len(swappable))
	for i, pattern := range swappable {
		found[i] = pattern.FindAllStringIndex(text, -1)
	}
	for range *mutations {
		spans := found[random.IntN(len(found))]
		if len(spans) == 0 {
			continue
		}
		at, from := spans[random.IntN(len(spans))], spans[random.IntN(len(spans))]
		replacement := text[from[0]:from[1]]
		switch random.IntN(10) {
		case 0:
			checkSurvives(t, text[:at[0]]+text[at[1]:])
		case 1, 2: // Changed everywhere, a type still agrees with itself.
			checkSurvives(t, strings.ReplaceAll(text, text[at[0]:at[1]], replacement))
		default:
			checkSurvives(t, text[:at[0]]+replacement+text[at[1]:])
		}
	}
}

func TestMutatedLitInputs(t *testing.T) {
	t.Parallel()
	for _, text := range litInputs(t) {
		checkMutations(t, text)
	}
}

func TestMutatedKernels(t *testing.T) {
	t.Parallel()
	for _, text := range readAll(t, "testdata/[^l]*.mlir") {
		checkMutations(t, mlirOpt(t, text, "--mlir-print-op-generic", "--mlir-print-local-scope"))
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	text := readAll(t, "../../test/lit/mlir-import/syntax.mlir")[0]
	want, err := compile(t, text)
	if err != nil {
		t.Fatal(err)
	}
	for name, saved := range map[string]string{
		"BOM": "\uFEFF" + text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "tabs": strings.ReplaceAll(text, " ", "\t"), "no last newline": strings.TrimSpace(text),
	} {
		if got, err := compile(t, saved); err != nil || got.PTX != want.PTX {
			t.Errorf("with %s, the PTX differs, or: %v", name, err)
		}
	}
}

func TestLimits(t *testing.T) {
	poison := func(typ string) string { return kernelWith("i8", "i8", "", `%r = "ub.poison"() : () -> `+typ) }
	global := func(name string) string {
		return fmt.Sprintf(`"memref.global"() <{sym_name = %q, type = memref<16777217xi8>, initial_value = dense<1>}> : () -> ()`, name)
	}
	const many = 100_000
	for want, text := range map[string]string{
		"nesting is deeper than the limit of 1000": strings.Repeat(`"a.b"() ({`, many),
		"deeper than the limit":                    "#a = " + strings.Repeat("[", many),
		"'<' is not closed":                        "#a = list<" + strings.Repeat("#b<= ", many),
		"limited to 1024 lanes":                    poison("vector<1025xi8>"),
		"rank of a type is limited to 32":          poison("memref<" + strings.Repeat("1x", many) + "i8>"),
		"limited to 2^40 elements":                 poison("memref<4294967296x4294967296xi8>"),
		"limited to 4096 terms":                    kernelWith("i8", "index", "", `%r = "affine.apply"(%t) <{map = affine_map<(t) -> (t`+strings.Repeat(" + t", many)+`)>}> : (index) -> index`),
		"limited to 16777216 initialized elements": `"gpu.module"() <{sym_name = "m"}> ({` + global("a") + `}) : () -> ()`,
		"stopping here, after 20 errors":           `"gpu.module"() <{sym_name = "m"}> ({` + strings.Repeat(`"a.b"() : () -> ()`, many) + `}) : () -> ()`,
	} {
		if _, err := compile(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want an error that says %q, got %.300v", want, err)
		}
	}
}
