package ptxforms

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A reader consumes the text of an entry. After a failure no text is left.
type reader struct {
	text string
	err  error

	prunes bool // whether patterns are cut down to the words that are kept
	kept   []string
}

func (r *reader) fail(expected string) {
	if r.err == nil {
		r.err = fmt.Errorf("expected %s at %.20q", expected, r.text)
	}
	r.text = ""
}

func (r *reader) atSpace() bool { return r.text != "" && r.text[0] <= ' ' }

func (r *reader) skip() {
	for r.atSpace() {
		r.text = r.text[1:]
	}
}

func (r *reader) peek() byte {
	if r.skip(); r.text == "" {
		return 0
	}
	return r.text[0]
}

func (r *reader) accept(c byte) bool {
	if r.peek() != c {
		return false
	}
	r.text = r.text[1:]
	return true
}

func (r *reader) expect(c byte) {
	if !r.accept(c) {
		r.fail(string(c))
	}
}

// word reads letters, digits, _ and ::.
func (r *reader) word() string {
	n := 0
	for n < len(r.text) {
		if c := r.text[n]; c == '_' || c-'0' <= 9 || (c|' ')-'a' < 26 {
			n++
		} else if strings.HasPrefix(r.text[n:], "::") {
			n += 2
		} else {
			break
		}
	}
	return r.cut(n)
}

// until reads up to the first of some bytes, or to the end.
func (r *reader) until(stops string) string {
	n := strings.IndexAny(r.text, stops)
	if n < 0 {
		n = len(r.text)
	}
	return r.cut(n)
}

func (r *reader) cut(n int) string {
	text := r.text[:n]
	r.text = r.text[n:]
	return text
}

// A row is one flat reading of a pattern.
type row struct {
	slots  []*Slot
	traits Traits
}

func (a row) then(b row) row {
	if len(a.slots) > 0 {
		b.slots = append(slices.Clip(a.slots), b.slots...)
	}
	return row{b.slots, a.traits.and(b.traits)}
}

// sequence reads terms, and returns each way to read them all. A name ends at
// the first space.
func (r *reader) sequence(name bool) []row {
	var rows []row
	for !name || !r.atSpace() {
		terms, ok := r.term()
		switch {
		case !ok:
			return orEmpty(rows)
		case len(terms) == 0:
			r.skipSequence()
			return nil
		case rows == nil:
			rows = terms
		default:
			rows = product(rows, terms)
		}
	}
	return orEmpty(rows)
}

func orEmpty(rows []row) []row {
	if rows == nil {
		return []row{{}}
	}
	return rows
}

func product(firsts, seconds []row) []row {
	rows := firsts[:0] // each is read before its place is written, if there is one second
	if len(seconds) > 1 {
		rows = make([]row, 0, len(firsts)*len(seconds))
	}
	for _, first := range firsts {
		for _, second := range seconds {
			rows = append(rows, first.then(second))
		}
	}
	return rows
}

// skipSequence passes the rest of an alternative that needs a word which is not kept.
func (r *reader) skipSequence() {
	depth := 0
	for i := range len(r.text) {
		switch c := r.text[i]; {
		case c == '(' || c == '{':
			depth++
		case depth > 0 && (c == ')' || c == '}'):
			depth--
		case depth == 0 && (c == ')' || c == '}' || c == '|' || c == ';'):
			r.cut(i)
			return
		}
	}
}

// term returns each way to read a word or a group, and whether there is one to read.
func (r *reader) term() (rows []row, ok bool) {
	optional := false
	switch {
	case r.accept('.'):
		if slot := r.slot(); slot != nil {
			rows = []row{{slots: []*Slot{slot}}}
		}
	case r.accept('('):
		rows = r.alternatives(')')
	case r.accept('{'):
		rows, optional = r.alternatives('}'), true
	case r.peek() == '[':
		rows = []row{{}}
	default:
		return nil, false
	}
	if strings.HasPrefix(r.text, "[") {
		r.addTraits(rows)
	}
	if optional {
		rows = append(rows, row{})
	}
	return merge(rows), true
}

func (r *reader) addTraits(rows []row) {
	if len(rows) == 0 {
		r.until("]")
		r.expect(']')
		return
	}
	traits := r.bracketedTraits()
	for i := range rows {
		rows[i].traits = rows[i].traits.and(traits)
	}
}

func (r *reader) alternatives(closer byte) []row {
	rows := r.sequence(false)
	for r.accept('|') {
		rows = append(rows, r.sequence(false)...)
	}
	r.expect(closer)
	return rows
}

// slot reads a word after its dot. One with a range in it, as in
// m64n<8..256/8>k16, is many. It returns nil if none is kept.
func (r *reader) slot() *Slot {
	var choices []Choice
	keep := func(word string) {
		if !r.prunes || slices.Contains(r.kept, word) {
			choices = append(choices, Choice{Word: word})
		}
	}
	if word := r.word(); strings.HasPrefix(r.text, "<") {
		r.expect('<')
		ranges := r.until(">")
		r.expect('>')
		after := r.word()
		for text := range strings.FieldsSeq(ranges) {
			numbers := r.valueRange(text)
			for n := numbers.Low; n <= numbers.High; n += numbers.Step {
				keep(word + strconv.Itoa(int(n)) + after)
			}
		}
	} else {
		keep(word)
	}
	if choices == nil {
		return nil
	}
	return &Slot{choices, classOf(choices[0].Word)}
}

// valueRange reads "4", "0..15" or "8..256/8".
func (r *reader) valueRange(text string) Range {
	bounds, step, stepped := strings.Cut(text, "/")
	low, high, ranged := strings.Cut(bounds, "..")
	if !ranged {
		high = low
	}
	if !stepped {
		step = "1"
	}
	return Range{r.number(low), r.number(high), max(r.number(step), 1)}
}

func (r *reader) number(text string) int64 {
	n, err := strconv.ParseInt(text, 0, 64)
	if err != nil {
		r.fail("a number, not " + text + ",")
	}
	return n
}

// merge joins the rows of at most one slot into a row of one slot, which keeps
// the number of forms small.
func merge(rows []row) []row {
	if len(rows) == 0 || len(rows) == 1 && (len(rows[0].slots) != 1 || rows[0].traits.isZero()) {
		return rows
	}
	joined := &Slot{Choices: make([]Choice, 0, len(rows))}
	merged := []row{{slots: []*Slot{joined}}}
	for _, row := range rows {
		switch {
		case len(row.slots) == 0:
			joined.Choices = append(joined.Choices, Choice{Traits: row.traits})
		case len(row.slots) == 1 && (joined.class == 0 || joined.class == row.slots[0].class):
			joined.class = row.slots[0].class
			for _, choice := range row.slots[0].Choices {
				joined.Choices = append(joined.Choices, Choice{choice.Word, choice.Traits.and(row.traits)})
			}
		default:
			merged = append(merged, row)
		}
	}
	if len(joined.Choices) == 0 {
		return merged[1:]
	}
	return merged
}

func (t Traits) isZero() bool { return t.Needs == nil && t.Effects == 0 && t.vars == nil }

func (r *reader) bracketedTraits() Traits {
	r.expect('[')
	traits := r.traits()
	r.expect(']')
	return traits
}

// traits reads up to a ']' or the end.
func (r *reader) traits() Traits {
	var traits Traits
	var clause needsClause
	for word := range strings.FieldsSeq(r.until("]")) {
		name, value, binds := strings.Cut(word, "=")
		switch effect := effectNamed(word); {
		case effect != 0:
			traits.Effects |= effect
		case binds:
			traits.vars = append(traits.vars, binding{name, int(r.number(value))})
		case word == "or":
			traits.Needs, clause = clause.or(traits.Needs), needsClause{}
		case !clause.add(word):
			r.fail("a trait, not " + word + ",")
		}
	}
	if !clause.isEmpty() {
		traits.Needs = clause.or(traits.Needs)
	}
	return traits
}

var effectWords = []string{"reads", "writes", "ordered", "convergent", "carry-in", "carry-out", "control"}

func effectNamed(word string) isa.Effects {
	if i := slices.Index(effectWords, word); i >= 0 {
		return 1 << i
	}
	return 0
}
