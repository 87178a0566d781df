package ir

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/gpuopt/gpuopt/internal/irname"
)

// A Writer collects IR text. The zero Writer is ready to use.
type Writer struct {
	text []byte
}

// Bytes returns what has been written. It is valid until the next write.
func (w *Writer) Bytes() []byte { return w.text }

// String returns what has been written.
func (w *Writer) String() string { return string(w.text) }

// Reset empties w, and keeps its storage.
func (w *Writer) Reset() { w.text = w.text[:0] }

// Text writes s as it is.
func (w *Writer) Text(s string) { w.text = append(w.text, s...) }

// Int writes an integer in decimal.
func (w *Writer) Int(n int64) { w.text = strconv.AppendInt(w.text, n, 10) }

// Quoted writes a string literal, with Go's escapes.
func (w *Writer) Quoted(s string) { w.text = strconv.AppendQuote(w.text, s) }

// Symbol writes @name, in quotes unless the name is a plain identifier.
func (w *Writer) Symbol(name string) {
	w.Text("@")
	plain := name != "" && (name[0] < '0' || name[0] > '9')
	for i := range len(name) {
		plain = plain && name[i] != '.' && irname.IsByte(name[i])
	}
	if plain {
		w.Text(name)
	} else {
		w.Quoted(name)
	}
}

// Type writes the whole text of a type.
func (w *Writer) Type(t Type) {
	switch t.(type) {
	case nil:
		w.Text("<<no type>>")
	case Bare:
		t.Print(w)
	default:
		w.wrapped("!", t.TypeName(), t)
	}
}

// Attribute writes the whole text of an attribute.
func (w *Writer) Attribute(a Attribute) {
	switch a.(type) {
	case nil:
		w.Text("<<no attribute>>")
	case Bare:
		a.Print(w)
	default:
		w.wrapped("#", a.AttrName(), a)
	}
}

func (w *Writer) wrapped(sigil, name string, body Printable) {
	w.Text(sigil)
	w.Text(name)
	w.Text("<")
	start := len(w.text)
	body.Print(w)
	if len(w.text) == start {
		w.text = w.text[:start-1]
	} else {
		w.Text(">")
	}
}

// List writes n items between two brackets, with commas.
func (w *Writer) List(open, closing string, n int, item func(i int)) {
	w.Text(open)
	for i := range n {
		if i > 0 {
			w.Text(", ")
		}
		item(i)
	}
	w.Text(closing)
}

// Types writes types in parentheses.
func (w *Writer) Types(types []Type) { w.List("(", ")", len(types), func(i int) { w.Type(types[i]) }) }

// TypeString returns the text of a type.
func TypeString(t Type) string {
	var w Writer
	w.Type(t)
	return w.String()
}

// sprintf is fmt.Sprintf, with types, lists of types and attributes as IR text.
func sprintf(format string, args ...any) string {
	texts := slices.Clone(args)
	for i, arg := range args {
		var w Writer
		switch arg := arg.(type) {
		case Type:
			w.Type(arg)
		case []Type:
			w.Types(arg)
		case Attribute:
			w.Attribute(arg)
		default:
			continue
		}
		texts[i] = w.String()
	}
	return fmt.Sprintf(format, texts...)
}
