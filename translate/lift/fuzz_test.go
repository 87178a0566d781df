package lift_test

import (
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/guard"
	"github.com/gpuopt/gpuopt/printer"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/translate/lift"
)

var mutants = flag.Int("mutants", 2000, "how many changed modules to try")

func seeds(t testing.TB) (texts []string) {
	t.Helper()
	for _, path := range []string{
		"ptxasm/testdata/tour.ptx", "test/lit/lift/guards.ptx", "internal/gpurun/testdata/kernels.ptx",
		"internal/devicetest/testdata/suite.ptx", "internal/devicetest/testdata/tma.ptx",
	} {
		text, err := os.ReadFile("../../" + path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, comments.ReplaceAllString(string(text), ""))
	}
	return texts
}

// checkCompiles checks that PTX which verifies is refused with a position, or
// else lifts to IR that reads back, and compiles to PTX that verifies.
func checkCompiles(t *testing.T, text string) {
	t.Helper()
	fail := func(step string, err error) { t.Fatalf("%s: %v\nfor the input\n%s", step, err, text) }
	refused := func(step string, err error) bool {
		for _, d := range diag.ListOf(err) {
			if !d.Position.IsValid() || errors.Is(d, guard.ErrPanic) {
				fail(step, err)
			}
		}
		return err != nil
	}
	tree, err := readPTX(text)
	if refused("reading", err) {
		return
	}
	module, err := lift.Module(tree)
	if refused("lifting", err) {
		return
	}
	if _, err := gpuopt.Parse(diag.NewSource("lifted.mlir", printer.String(module))); err != nil {
		fail("reading the IR", err)
	}
	for _, level := range []gpuopt.Level{gpuopt.O0, gpuopt.O2} {
		result, err := gpuopt.CompileModule(t.Context(), module, gpuopt.Options{Level: level, LineInfo: true})
		if refused("compiling", err) {
			continue
		}
		if _, err := readPTX(result.PTX); err != nil {
			fail("reading the output", err)
		}
	}
}

func readPTX(text string) (*ptxasm.Module, error) {
	tree, err := ptxasm.Parse(diag.NewSource("in.ptx", text))
	if err != nil {
		return nil, err
	}
	return tree, ptxasm.Verify(tree)
}

// Run it with -fuzzminimizetime=0, or the time goes on shrinking the first long seed.
func FuzzLift(f *testing.F) {
	for _, text := range seeds(f) {
		f.Add(text)
	}
	f.Fuzz(checkCompiles)
}

// Changing whole words and statements gets past the verifier far more often than changing bytes.
func TestMutatedModules(t *testing.T) {
	t.Parallel()
	texts := seeds(t)
	units := []*regexp.Regexp{
		regexp.MustCompile(`\.\w+`), regexp.MustCompile(`%\w+`), regexp.MustCompile(`\b[a-zA-Z_]\w*`), regexp.MustCompile(`-?\b\d\w*`),
		regexp.MustCompile(`[^;{}]*;`), regexp.MustCompile(`.*\n`), regexp.MustCompile(`\[[^\[\]]*\]`), regexp.MustCompile(`[^,;\s]+[,;]`),
	}
	for seed := range uint64(*mutants) {
		random := rand.New(rand.NewPCG(seed, 0))
		text := texts[random.IntN(len(texts))]
		places := units[random.IntN(len(units))].FindAllStringIndex(text, -1)
		if len(places) == 0 {
			continue
		}
		at, from := places[random.IntN(len(places))], places[random.IntN(len(places))]
		switch choice := text[from[0]:from[1]]; random.IntN(6) {
		case 0:
			checkCompiles(t, text[:at[0]]+text[at[1]:])
		case 1:
			checkCompiles(t, text[:at[0]]+choice+text[at[0]:])
		case 2:
			checkCompiles(t, strings.ReplaceAll(text, text[at[0]:at[1]], choice))
		default:
			checkCompiles(t, text[:at[0]]+choice+text[at[1]:])
		}
	}
}
