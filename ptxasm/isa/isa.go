// Package isa names the things that PTX is made of: opcodes, data types, state
// spaces, targets and versions. Each is a small comparable value that parses,
// prints and marshals as PTX writes it, and whose zero value means "none".
//
// [Needs] says at which targets and versions something is available, and
// [Effects] what an instruction does besides writing its results.
package isa

import (
	"iter"

	"github.com/gpuopt/gpuopt/internal/enum"
)

// upTo yields 1 to end-1: the values of an enumeration whose zero is "none".
func upTo[E ~uint8](end int) iter.Seq[E] {
	return func(yield func(E) bool) {
		for e := 1; e < end; e++ {
			if !yield(E(e)) {
				return
			}
		}
	}
}

func values[E ~uint8](w enum.Words[E]) iter.Seq[E] { return upTo[E](len(w.Words)) }

// unmarshal leaves *e as it was if the text does not parse.
func unmarshal[E any](e *E, text []byte, parse func(string) (E, error)) error {
	value, err := parse(string(text))
	if err == nil {
		*e = value
	}
	return err
}
