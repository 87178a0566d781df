package diag

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Severity says how much a diagnostic matters.
type Severity uint8

// The severities. Only an error makes a run fail.
const (
	SeverityError Severity = iota
	SeverityWarning
	SeverityNote
)

// String returns "error", "warning" or "note".
func (s Severity) String() string {
	switch s {
	case SeverityWarning:
		return "warning"
	case SeverityNote:
		return "note"
	default:
		return "error"
	}
}

// A Diagnostic is one message about one place.
type Diagnostic struct { //nolint:errname // It may be a warning or a note.
	Position Position
	Severity Severity
	Message  string
	Notes    []*Diagnostic

	pos   Pos   // where to take the source line from
	cause error // the plain error that it was made of
}

// Errorf returns an error at pos.
func Errorf(pos Pos, format string, args ...any) *Diagnostic {
	return &Diagnostic{Position: pos.Position(), Message: fmt.Sprintf(format, args...), pos: pos}
}

// Warningf returns a warning at pos.
func Warningf(pos Pos, format string, args ...any) *Diagnostic {
	d := Errorf(pos, format, args...)
	d.Severity = SeverityWarning
	return d
}

// Notef adds a note at pos, and returns d.
func (d *Diagnostic) Notef(pos Pos, format string, args ...any) *Diagnostic {
	return d.WithNote(Errorf(pos, format, args...))
}

// WithNote adds another diagnostic as a note, and returns d.
func (d *Diagnostic) WithNote(note *Diagnostic) *Diagnostic {
	note.Severity = SeverityNote
	d.Notes = append(d.Notes, note)
	return d
}

// Error returns the message with its position, source line, caret and notes.
func (d *Diagnostic) Error() string {
	var out strings.Builder
	if d.Position.IsValid() {
		fmt.Fprintf(&out, "%s: ", d.Position)
	}
	fmt.Fprintf(&out, "%s: %s", d.Severity, d.Message)
	if d.pos.IsValid() {
		line, caret := excerpt(d.pos)
		fmt.Fprintf(&out, "\n%s\n%s", line, caret)
	}
	for _, note := range d.Notes {
		fmt.Fprintf(&out, "\n%s", note.Error())
	}
	return out.String()
}

// Unwrap returns the error that [ListOf] made d of, or nil.
func (d *Diagnostic) Unwrap() error { return d.cause }

// A List is the diagnostics of one run. Use [errors.As] to get it from an
// error, or to get its first [Diagnostic].
type List []*Diagnostic //nolint:errname // It is a list first, and may hold only warnings.

// ListOf returns the diagnostics in err. Any other error becomes one
// diagnostic with no position.
func ListOf(err error) List {
	if err == nil {
		return nil
	}
	if list, ok := errors.AsType[List](err); ok {
		return list
	}
	if d, ok := errors.AsType[*Diagnostic](err); ok {
		return List{d}
	}
	return List{{Message: err.Error(), cause: err}}
}

// Err returns l if it holds an error, and nil otherwise.
func (l List) Err() error {
	if slices.ContainsFunc(l, func(d *Diagnostic) bool { return d.Severity == SeverityError }) {
		return l
	}
	return nil
}

// Error returns the text of each diagnostic, one after the other.
func (l List) Error() string {
	texts := make([]string, len(l))
	for i, d := range l {
		texts[i] = d.Error()
	}
	return strings.Join(texts, "\n")
}

// Unwrap returns the diagnostics as errors.
func (l List) Unwrap() []error {
	errs := make([]error, len(l))
	for i, d := range l {
		errs[i] = d
	}
	return errs
}
