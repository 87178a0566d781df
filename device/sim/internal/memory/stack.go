package memory

import (
	"slices"
	"sort"
)

const (
	// StackBase is the local address of the bottom of every stack. Parameters of
	// a kernel have lower addresses, so ld.param can tell the two apart.
	StackBase = 1 << 24
	// MaxStack is the bytes that a stack can hold: CUDA's 512 KiB, and room for gaps.
	MaxStack = 640 << 10
	// MinAlign is the least alignment of any variable. Much PTX relies on more
	// than it declares.
	MinAlign = 16

	gap = 32
)

// An Extent is where a variable lies in a [Frame].
type Extent struct {
	Name         string
	Offset, Size int
}

// A Frame is the layout of the local variables of a function.
type Frame struct {
	extents     []Extent
	size, align int
}

// Add places a variable after the others, and returns its offset.
func (f *Frame) Add(name string, size, align int) int {
	f.align = max(f.align, align, MinAlign)
	offset := AlignUp(f.size, max(align, MinAlign))
	f.extents = append(f.extents, Extent{name, offset, size})
	f.size = offset + size + gap
	return offset
}

// Size returns the bytes that the frame takes on a stack.
func (f *Frame) Size() int { return f.size }

// A Stack is the local memory of one thread. The zero Stack is empty.
type Stack struct {
	// Data is the memory from [StackBase] up. Written has a flag for each of its
	// bytes, if Track is set.
	Data    []byte
	Written []bool
	Track   bool

	frames []activation
}

type activation struct {
	offset int
	frame  *Frame
}

// Top returns the address after the last frame.
func (s *Stack) Top() uint64 { return StackBase + uint64(len(s.Data)) }

// Push adds a zeroed, unwritten frame and returns its address. It fails if the
// stack would exceed [MaxStack].
func (s *Stack) Push(f *Frame) (address uint64, ok bool) {
	if f.size == 0 {
		return s.Top(), true
	}
	offset := AlignUp(len(s.Data), f.align)
	if offset+f.size > MaxStack {
		return 0, false
	}
	s.Data = extend(s.Data, offset+f.size)
	if s.Track {
		s.Written = extend(s.Written, offset+f.size)
	}
	s.frames = append(s.frames, activation{offset, f})
	return StackBase + uint64(offset), true
}

func extend[T byte | bool](s []T, length int) []T {
	old := len(s)
	s = slices.Grow(s, length-old)[:length]
	clear(s[old:])
	return s
}

// Restore drops the frames that were pushed since [Stack.Top] was top. It fails
// if that is no such address.
func (s *Stack) Restore(top uint64) bool {
	keep, end := len(s.frames), 0
	for ; keep > 0; keep-- {
		if a := s.frames[keep-1]; StackBase+uint64(a.offset) < top {
			end = a.offset + a.frame.size
			break
		}
	}
	if StackBase+uint64(end) != top {
		return false
	}
	s.frames, s.Data, s.Written = s.frames[:keep], s.Data[:end], s.Written[:min(end, len(s.Written))]
	return true
}

// Nearest returns the live variable that starts last at or before an address, or
// else the first, and how far into it the address is. It is nil if there is none.
func (s *Stack) Nearest(address uint64) (e *Extent, into int) {
	if len(s.frames) == 0 {
		return nil, 0
	}
	offset := int(address) - StackBase
	a := &s.frames[len(s.frames)-1]
	if offset < a.offset {
		a = &s.frames[max(sort.Search(len(s.frames), func(i int) bool { return s.frames[i].offset > offset })-1, 0)]
	}
	offset -= a.offset
	extents := a.frame.extents
	if e = &extents[len(extents)-1]; offset < e.Offset {
		e = &extents[max(sort.Search(len(extents), func(i int) bool { return extents[i].Offset > offset })-1, 0)]
	}
	return e, offset - e.Offset
}

// Find returns the offset into Data of size bytes that lie within one variable.
func (s *Stack) Find(address uint64, size int) (offset int, ok bool) {
	e, into := s.Nearest(address)
	return int(address) - StackBase, e != nil && into >= 0 && size <= e.Size-into
}
