package ptxforms

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var update = flag.Bool("update", false, "rewrite the reference page")

const referencePage = "../../docs/reference/ptx-forms.md"

func TestReferencePageIsCurrent(t *testing.T) {
	notation, err := os.ReadFile("table/notation.md")
	if err != nil {
		t.Fatal(err)
	}
	want := reference(strings.ReplaceAll(string(notation), "\r\n", "\n"))
	if *update {
		if err := os.WriteFile(referencePage, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(referencePage)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, strings.ReplaceAll(string(got), "\r\n", "\n")); diff != "" {
		t.Errorf("the page is stale; run go generate ./internal/ptxforms (-want +got):\n%s", diff)
	}
}

func reference(notation string) string {
	var page strings.Builder
	page.WriteString(`<!-- Code generated from internal/ptxforms/table. DO NOT EDIT. -->

# PTX instruction forms

Every form of every instruction that gpu-opt accepts, in PTX text and in the ptx dialect.
The [index](#opcodes) names each opcode's family, and the [notation](#notation) says how to read the entries.

## Opcodes

"From" is the lowest target and version of any documented form. "Effects" are those that some form has.

| Opcode | Family | From | Effects |
|---|---|---|---|
`)
	for opcode := range isa.Opcodes() {
		page.WriteString(indexRow(opcode))
	}
	page.WriteString("\n## Notation\n\n" + notation)
	for _, family := range families {
		text := strings.TrimSpace(strings.ReplaceAll(family.text, "\r\n", "\n"))
		fmt.Fprintf(&page, "\n## %s\n\n```\n%s\n```\n", family.title, text)
	}
	return page.String()
}

func indexRow(opcode isa.OpcodeKind) string {
	var links []string
	var effects isa.Effects
	needs := isa.NeedTargets(func(isa.Target) bool { return false })
	forms, _ := Forms(opcode)
	for _, form := range forms {
		if !form.Entry.IsDocumented() {
			continue
		}
		title := families[slices.IndexFunc(families, func(f family) bool { return f.name == form.Entry.Family })].title
		links = append(links, fmt.Sprintf("[%s](#%s)", title, strings.ReplaceAll(strings.ToLower(title), " ", "-")))

		least := form.Traits
		for _, slot := range form.Slots {
			least = least.and(anyOf(slot))
		}
		if effects |= least.Effects; least.Needs == nil {
			least.Needs = new(isa.Needs)
		}
		needs = needs.Union(*least.Needs)
	}
	target, _ := needs.LowestTarget(0)
	version, _ := needs.LowestVersion(target)
	return fmt.Sprintf("| `%s` | %s | %s, %s | %s |\n", opcode, strings.Join(slices.Compact(links), ", "), target, version, effects)
}

// anyOf returns the least that a slot needs, and all the effects that it may have.
func anyOf(slot *Slot) Traits {
	traits := Traits{Needs: new(isa.NeedTargets(func(isa.Target) bool { return false }))}
	for _, choice := range slot.Choices {
		var needs isa.Needs
		if choice.Traits.Needs != nil {
			needs = *choice.Traits.Needs
		}
		traits.Needs, traits.Effects = new(traits.Needs.Union(needs)), traits.Effects|choice.Traits.Effects
	}
	return traits
}
