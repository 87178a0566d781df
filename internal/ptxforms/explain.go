package ptxforms

import (
	"fmt"
	"maps"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/internal/suggest"
)

// maxListed is how many words a message offers.
const maxListed = 16

// explain says why the words spell no form, going by the nearest ones.
func (m *matcher) explain() error {
	forms, err := Forms(m.opcode)
	if err != nil {
		return err
	}
	if err := m.unknownWord(forms); err != nil {
		return err
	}
	nearest, least := 0, math.MaxInt
	for i := range forms {
		if distance := m.fit(&forms[i], least); distance < least {
			nearest, least = i, distance
		}
	}
	m.fit(&forms[nearest], least)
	unused, missing := m.unused, len(m.missing)
	if missing == 0 {
		return fmt.Errorf("%s does not take %s", m.spelt(unused), m.listed(unused))
	}

	// Every form that is as near, in the same way, offers its words.
	class := m.missing[0].class
	var offered []string
	for i := range forms {
		if m.fit(&forms[i], least) != least || m.unused != unused || m.missing[0].class != class {
			continue
		}
		for _, choice := range m.missing[0].Choices {
			if word := "." + choice.Word; !slices.Contains(offered, word) {
				offered = append(offered, word)
			}
		}
	}
	wanted := noun(class, offered)
	switch i := slices.IndexFunc(m.words, func(word string) bool { return slices.Contains(offered, "."+word) }); {
	case unused == 0:
		return fmt.Errorf("%s needs %s", m.spelt(0), wanted)
	case i >= 0 && unused>>i&1 != 0:
		return fmt.Errorf("in %s, .%s must come earlier", m.spelt(0), m.words[i])
	default:
		return fmt.Errorf("%s cannot have %s; it needs %s", m.spelt(0), m.listed(unused), wanted)
	}
}

// unknownWord finds a modifier that no form of the opcode has.
func (m *matcher) unknownWord(forms []Form) error {
	known := map[string]bool{}
	seen := map[*Slot]bool{}
	for i := range forms {
		for _, slot := range forms[i].Slots {
			if !seen[slot] {
				seen[slot] = true
				for _, choice := range slot.Choices {
					known[choice.Word] = true
				}
			}
		}
	}
	for i, word := range m.words {
		if !known[word] && (m.classes[i] == classModifier || strings.Contains(word, "::")) {
			return fmt.Errorf("%s has no modifier .%.64s%s", m.opcode, word, suggest.HintWith(".", word, maps.Keys(known)))
		}
	}
	return nil
}

// spelt returns the instruction without some of its words.
func (m *matcher) spelt(without uint32) string {
	words := []string{m.opcode.String()}
	for i, word := range m.words {
		if without>>i&1 == 0 {
			words = append(words, word)
		}
	}
	return strings.Join(words, ".")
}

func (m *matcher) listed(some uint32) string {
	var words []string
	for ; some != 0; some &= some - 1 {
		words = append(words, "."+m.words[bits.TrailingZeros32(some)])
	}
	return strings.Join(words, " and ")
}

// nouns names a choice of words by one of them.
var nouns = []struct{ word, noun string }{
	{".rn", "a rounding modifier"},
	{".rz", "a rounding modifier"},
	{".rni", "an integer rounding modifier"},
	{".eq", "a comparison"},
	{".cta", "a scope"},
	{".relaxed", "a memory order"},
	{".row", "a layout"},
	{".2d", "a geometry"},
	{".v2", "a vector width"},
}

func noun(class wordClass, words []string) string {
	name := ""
	for _, n := range nouns {
		if name == "" && slices.Contains(words, n.word) {
			name = n.noun + ": "
		}
	}
	switch class {
	case classType:
		name = "a type: "
	case classSpace:
		name = "a state space: "
	}
	if len(words) > maxListed {
		words = append(words[:maxListed:maxListed], "another")
	}
	return name + suggest.Choices(words)
}
