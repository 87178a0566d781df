// Package formgen makes test instructions from the table of forms: ones that
// the table calls valid, and near misses of them. It also has ptxas judge them.
// It knows only text, so that it shares no mistake with the parser.
package formgen

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/internal/ptxforms"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A Case is one instruction, and the target and version to try it at.
type Case struct {
	Target   isa.Target
	Version  isa.Version
	Opcode   isa.OpcodeKind
	Words    []string // of the suffix, without dots
	Operands []string
}

// Instruction returns the instruction, with its semicolon.
func (c Case) Instruction() string {
	name := strings.Join(append([]string{c.Opcode.String()}, c.Words...), ".")
	return strings.TrimSpace(name+" "+strings.Join(c.Operands, ", ")) + ";"
}

// Module returns a module whose kernel holds the instruction, on [FirstLine].
func (c Case) Module() string { return Module(c.Target, c.Version, c.Instruction()) }

// String returns the target, the version and the instruction.
func (c Case) String() string { return fmt.Sprintf("%s %s %s", c.Target, c.Version, c.Instruction()) }

// A Generator makes cases. The same seed gives the same cases.
type Generator struct {
	// Undocumented adds the forms that only ptxas has. It reads them all, but
	// cannot generate code for some.
	Undocumented bool

	rand  *rand.Rand
	next  int // register number, so that the operands of a case differ
	words map[isa.OpcodeKind][]string

	kernelParameter bool // whether a .param address of this case may be the kernel's
}

// New returns a generator.
func New(seed uint64) *Generator {
	return &Generator{rand: rand.New(rand.NewPCG(seed, 0)), words: map[isa.OpcodeKind][]string{}}
}

func pick[T any](g *Generator, items []T) T { return items[g.rand.IntN(len(items))] }

// Valid returns cases of an opcode that the table calls valid, each at the
// lowest target from sm_75 that has it and the lowest version there. Every word
// of every form is in at least as many cases as there are rounds, less those
// that no such target has.
func (g *Generator) Valid(opcode isa.OpcodeKind, rounds int) ([]Case, error) {
	forms, err := ptxforms.Forms(opcode)
	if err != nil {
		return nil, err
	}
	var cases []Case
	for range rounds {
		for i := range forms {
			if !forms[i].Entry.IsDocumented() && !g.Undocumented {
				continue
			}
			for _, words := range g.cover(&forms[i]) {
				c, ok, err := g.complete(opcode, words)
				if err != nil {
					return nil, fmt.Errorf("%s: %w", forms[i].Entry.Text, err)
				}
				if ok {
					cases = append(cases, c)
				}
			}
		}
	}
	return cases, nil
}

// Sample returns n of the cases, or all of them if there are fewer.
func (g *Generator) Sample(cases []Case, n int) []Case {
	cases = slices.Clone(cases)
	g.rand.Shuffle(len(cases), func(i, j int) { cases[i], cases[j] = cases[j], cases[i] })
	return cases[:min(n, len(cases))]
}

// cover returns spellings of a form that between them use each choice of each slot.
func (g *Generator) cover(form *ptxforms.Form) [][]string {
	n := 1
	for _, slot := range form.Slots {
		n = max(n, len(slot.Choices))
	}
	spellings := make([][]string, n)
	for _, slot := range form.Slots {
		for i, j := range g.rand.Perm(n) {
			if word := slot.Choices[j%len(slot.Choices)].Word; word != "" {
				spellings[i] = append(spellings[i], word)
			}
		}
	}
	return spellings
}

// complete adds operands, a target and a version.
func (g *Generator) complete(opcode isa.OpcodeKind, words []string) (c Case, ok bool, err error) {
	spelling, err := ptxforms.Lookup(opcode, strings.Join(append([]string{""}, words...), "."))
	if err != nil {
		return c, false, err
	}
	signatures := slices.DeleteFunc(slices.Clone(spelling.Signatures), g.skips)
	// ptxas crashes on the load of a result that no call has returned.
	loadsResult := opcode == isa.OpLd && slices.Contains(words, "param::func")
	if len(signatures) == 0 || loadsResult && !g.Undocumented {
		return c, false, nil
	}
	signature := pick(g, signatures)
	c, g.next = Case{Opcode: opcode, Words: words}, 0
	g.kernelParameter = opcode != isa.OpSt && !slices.Contains(words, "param::func")
	for i := range signature.Operands {
		c.Operands = append(c.Operands, g.operand(&signature.Operands[i]))
	}
	needs := signature.Needs
	if strings.Contains(c.Instruction(), wideRegister) {
		needs = needs.Intersect(isa.NeedVersions(wideVersion, 0))
	}
	if c.Target, ok = lowestTarget(needs); ok {
		c.Version, _ = needs.LowestVersion(c.Target)
	}
	return c, ok, nil
}

// skips reports whether a signature does not suit the [Module], which has
// 64-bit addresses and textures without separate samplers.
func (g *Generator) skips(s ptxforms.Signature) bool {
	return !s.Entry.IsDocumented() && !g.Undocumented || slices.ContainsFunc(s.Operands, func(o ptxforms.Operand) bool {
		return o.Flags.Has(ptxforms.Wide) && o.Type == isa.TypeU32 || o.Type == isa.TypeTexref && len(o.Elems) > 1
	})
}

// Targets holds the targets that ptxas generates code for.
var Targets = slices.DeleteFunc(slices.Collect(isa.Targets()), func(t isa.Target) bool {
	return t < isa.SM75 || t.Number() == 101
})

func lowestTarget(needs isa.Needs) (isa.Target, bool) {
	for _, t := range Targets {
		if needs.Allows(t, 0) {
			return t, true
		}
	}
	return 0, false
}
