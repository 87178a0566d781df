package ir

import (
	"github.com/gpuopt/gpuopt/diag"
)

// A Location says where an op came from: its place in the text that was read,
// and the place that its loc(...) names. Either may be missing.
type Location struct {
	pos    diag.Pos
	origin *diag.Position
}

// LocationAt returns the location of a place in the text that is being read.
func LocationAt(pos diag.Pos) Location { return Location{pos: pos} }

// LocationFrom returns the location that prints as loc("file":line:column).
func LocationFrom(origin diag.Position) Location { return Location{}.WithOrigin(origin) }

// WithOrigin returns l with the place that the op was generated from.
func (l Location) WithOrigin(origin diag.Position) Location { return Location{l.pos, &origin} }

// Position returns the origin if there is one, and else the place in the text.
func (l Location) Position() diag.Position {
	if l.origin != nil {
		return *l.origin
	}
	return l.pos.Position()
}

// Errorf returns an error at l. It points into the text where it can, and
// names the origin in a note. Types and attributes among args print as in IR.
func (l Location) Errorf(format string, args ...any) *diag.Diagnostic {
	d := diag.Errorf(l.pos, "%s", sprintf(format, args...))
	switch {
	case l.origin == nil:
	case l.pos.IsValid():
		d.WithNote(&diag.Diagnostic{Position: *l.origin, Message: "generated from here"})
	default:
		d.Position = *l.origin
	}
	return d
}
