package gpurun

import (
	"fmt"
	"slices"
	"strings"
)

const (
	// maxArrayBytes bounds one buffer, of which the command keeps up to three
	// copies beside the device's.
	maxArrayBytes = 4 << 30
	// maxRank is NumPy's.
	maxRank = 64
	// printedEnds is how many elements are printed at each end of a long array.
	printedEnds = 8
)

// An array is the host's copy of an argument, row-major and little-endian. A
// scalar has an empty shape.
type array struct {
	element *element
	shape   []int
	data    []byte
}

// typeName returns the type as --arg writes it, such as "2x3xf32".
func (a array) typeName() string {
	var name strings.Builder
	for _, extent := range a.shape {
		fmt.Fprintf(&name, "%dx", extent)
	}
	return name.String() + a.element.name
}

// size returns the bytes that the type calls for.
func (a array) size() (int, error) {
	switch {
	case len(a.shape) > maxRank:
		return 0, fmt.Errorf("the shape has %d dimensions; expected at most %d", len(a.shape), maxRank)
	case slices.ContainsFunc(a.shape, func(extent int) bool { return extent < 0 }):
		return 0, fmt.Errorf("the shape %v has a negative extent", a.shape)
	case slices.Contains(a.shape, 0):
		return 0, nil
	}
	size := a.element.size
	for _, extent := range a.shape {
		if extent > maxArrayBytes/size {
			return 0, fmt.Errorf("cannot allocate %s; expected a buffer of at most %d GiB", a.typeName(), maxArrayBytes>>30)
		}
		size *= extent
	}
	return size, nil
}

// String returns the type and the elements, with the middle of a long array left out.
func (a array) String() string {
	count := len(a.data) / a.element.size
	var words []string
	for i := 0; i < count; i++ {
		if i == printedEnds && count > 4*printedEnds {
			words, i = append(words, "..."), count-printedEnds
		}
		words = append(words, a.element.format(a.data[i*a.element.size:]))
	}
	return fmt.Sprintf("%s = [%s]", a.typeName(), strings.Join(words, ", "))
}
