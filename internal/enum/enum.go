// Package enum gives the project's enumerations one way to print and parse.
package enum

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/internal/suggest"
)

// maxListed is how many words an error lists before it only suggests one.
const maxListed = 10

// Words holds the word for each value of E, indexed by value.
type Words[E ~uint8] struct {
	Kind  string // what a message calls the enumeration, such as "sync scope"
	Words []string
}

// Has reports whether e is one of the values.
func (w Words[E]) Has(e E) bool { return int(e) < len(w.Words) && w.Words[e] != "" }

// String returns the word for e.
func (w Words[E]) String(e E) string {
	if !w.Has(e) {
		return fmt.Sprintf("%s(%d)", w.Kind, uint8(e))
	}
	return w.Words[e]
}

// Parse returns the value of a word, read in any case. Underscores may be
// left out, so that TmaLoad reads as tma_load.
func (w Words[E]) Parse(word string) (E, error) {
	if i := slices.Index(w.Words, word); i >= 0 && word != "" {
		return E(i), nil
	}
	var known []string
	for i, candidate := range w.Words {
		if candidate == "" {
			continue
		}
		if strings.EqualFold(word, candidate) || strings.EqualFold(word, strings.ReplaceAll(candidate, "_", "")) {
			return E(i), nil
		}
		known = append(known, candidate)
	}
	hint := suggest.Hint(word, slices.Values(known))
	if hint == "" && len(known) <= maxListed {
		hint = "; expected " + suggest.Choices(known)
	}
	return 0, fmt.Errorf("unknown %s %q%s", w.Kind, word, hint)
}

// Check returns an error unless e is one of the values.
func (w Words[E]) Check(e E) error {
	if !w.Has(e) {
		return fmt.Errorf("%d is no %s", uint8(e), w.Kind)
	}
	return nil
}

// Marshal serves [encoding.TextMarshaler].
func (w Words[E]) Marshal(e E) ([]byte, error) {
	if err := w.Check(e); err != nil {
		return nil, err
	}
	return []byte(w.Words[e]), nil
}

// Unmarshal serves [encoding.TextUnmarshaler].
func (w Words[E]) Unmarshal(e *E, text []byte) error {
	value, err := w.Parse(string(text))
	if err == nil {
		*e = value
	}
	return err
}
