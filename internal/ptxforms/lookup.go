package ptxforms

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/internal/memo"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// maxWords is more words than any form has.
const maxWords = 24

// A wordClass says whether the place of a word matters. Modifiers may come in
// any order, but words of any other class keep their order among themselves:
// .shared.global is not .global.shared.
type wordClass uint8

const (
	classModifier wordClass = iota + 1
	classType
	classSpace
	classLayout
	classEviction
)

func classOf(word string) wordClass {
	if _, ok := isa.LookupDataType(word); ok {
		return classType
	}
	if _, ok := isa.LookupSpace(word); ok {
		return classSpace
	}
	switch {
	case word == "row" || word == "col":
		return classLayout
	case strings.HasPrefix(word, "L2::evict_"):
		return classEviction
	default:
		return classModifier
	}
}

type lookedUp struct {
	spelling *Spelling
	err      error
}

var recent memo.Cache[lookedUp]

// Lookup returns what an opcode means with a suffix such as ".global.f32". The
// error says what is wrong and what would be right. It is safe for concurrent
// use, and the result must not be changed.
func Lookup(opcode isa.OpcodeKind, suffix string) (*Spelling, error) {
	found := recent.OfKind(uint8(opcode), suffix, func(suffix string) (found lookedUp) {
		found.spelling, found.err = spell(opcode, suffix)
		return found
	})
	return found.spelling, found.err
}

func spell(opcode isa.OpcodeKind, suffix string) (*Spelling, error) {
	m, err := newMatcher(opcode, suffix)
	if err != nil {
		return nil, err
	}
	forms, err := formsOf(opcode, m.words)
	if err != nil {
		return nil, err
	}
	s := &Spelling{}
	for i := range forms {
		if m.fit(&forms[i], 0) == 0 {
			s.Signatures = append(s.Signatures, m.signatures(&forms[i])...)
		}
	}
	if len(s.Signatures) == 0 {
		return nil, m.explain()
	}
	for i := range s.Signatures {
		s.Effects |= s.Signatures[i].Effects
	}
	return s, nil
}

// A matcher fits the words of one suffix into forms.
type matcher struct {
	opcode  isa.OpcodeKind
	words   []string
	classes []wordClass

	// What the last fit did.
	chosen  []*Choice
	missing []*Slot
	unused  uint32 // a bit for each word
}

func newMatcher(opcode isa.OpcodeKind, suffix string) (*matcher, error) {
	m := &matcher{opcode: opcode}
	if suffix == "" {
		return m, nil
	}
	if strings.Count(suffix, ".") > maxWords {
		return nil, fmt.Errorf("%s has too many modifiers", opcode)
	}
	if m.words = strings.Split(suffix, ".")[1:]; suffix[0] != '.' || slices.Contains(m.words, "") {
		return nil, fmt.Errorf("%.64q is no suffix; expected words that each follow a dot", suffix)
	}
	for _, word := range m.words {
		m.classes = append(m.classes, classOf(word))
	}
	return m, nil
}

// A word is likelier forgotten than added, and a modifier likelier wrong than a type.
const (
	costMissing    = 3 // and as much again in the name
	costUnused     = 4
	costUnusedType = 2 // on top of that
)

// fit returns how far the words are from a form: 0 if they spell it. It gives
// up once the distance is over the limit.
func (m *matcher) fit(form *Form, limit int) (distance int) {
	m.chosen, m.missing, m.unused = m.chosen[:0], m.missing[:0], 1<<len(m.words)-1
	var misfits uint32 // words that hold the place of a missing one of their class
	for i, slot := range form.Slots {
		choice, blocker := m.take(slot, i < form.Name, misfits)
		if choice == nil {
			choice = slot.choice("")
		}
		if choice != nil {
			m.chosen = append(m.chosen, choice)
			continue
		}
		m.missing, misfits = append(m.missing, slot), misfits|blocker
		if distance += costMissing; i < form.Name {
			distance += costMissing
		}
		if distance > limit {
			return distance
		}
	}
	return distance + costUnused*bits.OnesCount32(m.unused) + costUnusedType*m.count(classType)
}

// take uses up the word that fills a slot. If the slot can only take the next
// word in line and that does not fit, blocker is that word's bit.
func (m *matcher) take(slot *Slot, inName bool, skip uint32) (choice *Choice, blocker uint32) {
	ordered := slot.class != classModifier
	for rest := m.unused &^ skip; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros32(rest)
		if m.classes[i] != slot.class && !inName {
			continue
		}
		if choice := slot.choice(m.words[i]); choice != nil {
			m.unused &^= 1 << i
			return choice, 0
		}
		if inName {
			break
		}
		if ordered {
			return nil, 1 << i
		}
	}
	return nil, 0
}

// count returns how many words of a class are unused.
func (m *matcher) count(class wordClass) (n int) {
	for i := range m.words {
		if m.unused>>i&1 != 0 && m.classes[i] == class {
			n++
		}
	}
	return n
}

// signatures returns the operand lists of the form that was just fitted.
func (m *matcher) signatures(form *Form) []Signature {
	c := context{words: m.words, vars: slices.Clone(form.Traits.vars)}
	base := variant{effects: form.Traits.Effects}
	if form.Traits.Needs != nil {
		base.reasons = append(base.reasons, Reason{Needs: form.Traits.Needs})
	}
	for _, choice := range m.chosen {
		if t, ok := isa.LookupDataType(choice.Word); ok {
			c.types = append(c.types, t)
		} else if space, ok := isa.LookupSpace(choice.Word); ok {
			c.spaces = append(c.spaces, space)
		}
		c.vars = append(c.vars, choice.Traits.vars...)
		base.effects |= choice.Traits.Effects
		if choice.Traits.Needs != nil {
			what := strings.TrimSuffix("."+choice.Word, ".")
			base.reasons = append(base.reasons, Reason{what, choice.Traits.Needs})
		}
	}
	variants := c.variants(form.operands)
	signatures := make([]Signature, len(variants))
	for i, v := range variants {
		s := &signatures[i]
		*s = Signature{Entry: form.Entry, Operands: v.operands, Effects: base.effects | v.effects, Reasons: slices.Concat(base.reasons, v.reasons)}
		for _, reason := range s.Reasons {
			s.Needs = s.Needs.Intersect(*reason.Needs)
		}
	}
	return signatures
}
