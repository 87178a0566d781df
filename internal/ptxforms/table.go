package ptxforms

import (
	"fmt"
	"iter"
	"strings"
	"sync"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// An Entry is one line of the table, with the indented lines that continue it.
type Entry struct {
	Family string
	Text   string

	expand   sync.Once
	expanded string // after the opcodes, with every $name replaced
	err      error
}

// IsDocumented reports whether the manual has the entry's forms, and not only ptxas.
func (e *Entry) IsDocumented() bool { return e.Family != undocumented }

// An index finds the entries of an opcode without parsing any.
type index struct {
	macros    map[string]string
	registers []string
	opcodes   [isa.OpXor + 1]opcodeForms
}

type opcodeForms struct {
	entries []*Entry
	parse   sync.Once
	forms   []Form
	err     error
}

var table = sync.OnceValues(func() (*index, error) {
	x := &index{macros: make(map[string]string, 256)}
	for _, family := range families {
		for text := range entries(family.text) {
			if err := x.add(family.name, text); err != nil {
				return nil, fmt.Errorf("%s.forms: %w", family.name, err)
			}
		}
	}
	return x, nil
})

// entries yields each entry, definition and comment line of a file.
func entries(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, end := 0, 0
		for line := range strings.Lines(text) {
			if end += len(line); strings.HasPrefix(text[end:], " ") {
				continue
			}
			if entry := strings.TrimSpace(text[start:end]); entry != "" && !yield(entry) {
				return
			}
			start = end
		}
	}
}

func (x *index) add(family, text string) error {
	switch keyword, rest, _ := strings.Cut(text, " "); keyword {
	case "#":
	case "let":
		name, body, _ := strings.Cut(rest, "=")
		if name = strings.TrimSpace(name); x.macros[name] != "" {
			return fmt.Errorf("$%s is defined twice", name)
		}
		x.macros[name] = strings.TrimSpace(body)
	case "register":
		x.registers = append(x.registers, rest)
	default:
		entry := &Entry{Family: family, Text: text}
		for name := range strings.SplitSeq(text[:opcodesEnd(text)], "|") {
			opcode, err := isa.ParseOpcodeKind(name)
			if err != nil {
				return err
			}
			x.opcodes[opcode].entries = append(x.opcodes[opcode].entries, entry)
		}
	}
	return nil
}

// opcodesEnd returns the length of the "min|max" that starts an entry.
func opcodesEnd(text string) int {
	r := reader{text: text}
	for r.word(); strings.HasPrefix(r.text, "|"); r.word() {
		r.cut(1)
	}
	return len(text) - len(r.text)
}

// expand replaces each $name by its definition.
func (x *index) expand(out []byte, text string) ([]byte, error) {
	for {
		before, after, found := strings.Cut(text, "$")
		if out = append(out, before...); !found {
			return out, nil
		}
		r := reader{text: after}
		name := r.word()
		body, ok := x.macros[name]
		if !ok {
			return nil, fmt.Errorf("$%s is not defined", name)
		}
		var err error
		if out, err = x.expand(out, body); err != nil {
			return nil, err
		}
		text = r.text
	}
}

func lookupOpcode(opcode isa.OpcodeKind) (*index, *opcodeForms, error) {
	x, err := table()
	if err != nil {
		return nil, nil, err
	}
	if opcode == 0 || int(opcode) >= len(x.opcodes) {
		return nil, nil, fmt.Errorf("%d is no opcode", uint8(opcode))
	}
	return x, &x.opcodes[opcode], nil
}

// Forms returns every form of an opcode. It is safe for concurrent use, and
// the result must not be changed.
func Forms(opcode isa.OpcodeKind) ([]Form, error) {
	x, o, err := lookupOpcode(opcode)
	if err != nil {
		return nil, err
	}
	o.parse.Do(func() { o.forms, o.err = x.parse(o.entries, reader{}) })
	return o.forms, o.err
}

// formsOf returns the forms of an opcode cut down to some words, which is many
// times cheaper than parsing them whole.
func formsOf(opcode isa.OpcodeKind, words []string) ([]Form, error) {
	x, o, err := lookupOpcode(opcode)
	if err != nil {
		return nil, err
	}
	return x.parse(o.entries, reader{prunes: true, kept: words})
}

func (x *index) parse(entries []*Entry, r reader) (forms []Form, err error) {
	for _, e := range entries {
		e.expand.Do(func() {
			var room [2048]byte
			var text []byte
			text, e.err = x.expand(room[:0], e.Text[opcodesEnd(e.Text):])
			e.expanded = string(text)
		})
		r.text, r.err = e.expanded, e.err
		if forms = r.appendForms(forms, e); r.err != nil {
			return nil, fmt.Errorf("%s.forms: %s: %w", e.Family, e.Text, r.err)
		}
	}
	return forms, nil
}

func (r *reader) appendForms(forms []Form, entry *Entry) []Form {
	names := r.sequence(true)
	if len(names) == 0 {
		return forms
	}
	rows := r.sequence(false)
	if len(rows) == 0 {
		return forms
	}
	r.expect(';')
	operands := r.operands()
	var traits Traits
	if r.accept(';') {
		traits = r.traits()
	}
	if r.peek() != 0 {
		r.fail("the end of the entry")
	}
	for _, name := range names {
		for _, row := range rows {
			whole := name.then(row)
			forms = append(forms, Form{entry, whole.slots, len(name.slots), traits.and(whole.traits), operands})
		}
	}
	return forms
}
