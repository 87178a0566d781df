package ptxforms

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

//go:embed table/*.forms table/notation.md
var files embed.FS

// An Entry is one line of the table, with the indented lines that continue it.
type Entry struct {
	File string
	Text string
}

// An index finds the entries of an opcode without parsing any.
type index struct {
	macros    map[string]string
	registers []string
	opcodes   [isa.OpXor + 1]opcodeForms
}

type opcodeForms struct {
	entries []*Entry
	parsed  sync.Once
	forms   []Form
	err     error
}

var table = sync.OnceValues(readIndex)

func readIndex() (*index, error) {
	names, err := fs.Glob(files, "table/*.forms")
	if err != nil {
		return nil, err
	}
	x := &index{macros: make(map[string]string, 128)}
	for _, name := range names {
		text, err := files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		for rest := string(text); rest != ""; {
			var entry string
			entry, rest = cutEntry(rest)
			if err := x.add(name, entry); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return x, nil
}

func cutEntry(text string) (entry, rest string) {
	for end := 0; ; {
		length := strings.IndexByte(text[end:], '\n')
		if length < 0 {
			return text, ""
		}
		if end += length + 1; !strings.HasPrefix(text[end:], " ") {
			return strings.TrimSpace(text[:end]), text[end:]
		}
	}
}

func (x *index) add(file, text string) error {
	if text == "" || text[0] == '#' {
		return nil
	}
	switch keyword, rest, _ := strings.Cut(text, " "); keyword {
	case "let":
		name, body, _ := strings.Cut(rest, "=")
		if name = strings.TrimSpace(name); x.macros[name] != "" {
			return fmt.Errorf("$%s is defined twice", name)
		}
		x.macros[name] = strings.TrimSpace(body)
	case "register":
		x.registers = append(x.registers, rest)
	default:
		entry := &Entry{File: file, Text: text}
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
func opcodesEnd(text string) int { return max(strings.IndexAny(text, " .({$"), 0) }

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

// Forms returns every form of an opcode. It is safe for concurrent use.
func Forms(opcode isa.OpcodeKind) ([]Form, error) {
	x, err := table()
	if err != nil {
		return nil, err
	}
	if opcode == 0 || int(opcode) >= len(x.opcodes) {
		return nil, fmt.Errorf("%d is no opcode", uint8(opcode))
	}
	o := &x.opcodes[opcode]
	o.parsed.Do(func() {
		for _, entry := range o.entries {
			if o.forms, o.err = x.appendForms(o.forms, entry); o.err != nil {
				o.err = fmt.Errorf("%s: %s: %w", entry.File, entry.Text, o.err)
				return
			}
		}
	})
	return o.forms, o.err
}

func (x *index) appendForms(forms []Form, entry *Entry) ([]Form, error) {
	text, err := x.expand(make([]byte, 0, 1024), entry.Text[opcodesEnd(entry.Text):])
	if err != nil {
		return nil, err
	}
	r := reader{text: string(text)}
	names, rows := r.sequence(true), r.sequence(false)
	r.expect(';')
	operands := r.operands()
	var traits Traits
	if r.accept(';') {
		traits = r.traits()
	}
	if r.skip(); r.text != "" {
		r.fail("the end of the entry")
	}
	for _, name := range names {
		for _, row := range rows {
			whole := name.then(row)
			forms = append(forms, Form{entry, whole.slots, len(name.slots), traits.and(whole.traits), operands})
		}
	}
	return forms, r.err
}
