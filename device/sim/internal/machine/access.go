package machine

import (
	"encoding/binary"
	"fmt"

	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/device/sim/internal/race"
)

// A span is bytes that a lane may access.
type span struct {
	data   []byte
	space  memory.Space   // never generic
	region *memory.Region // nil in local memory
	offset int            // into the region or the stack
}

func (s span) address() uint64 { return s.region.Base + uint64(s.offset) }

// slice returns a part of s.
func (s span) slice(from, size int) span {
	s.data, s.offset = s.data[from:from+size], s.offset+from
	return s
}

// A request is the shape of an access.
type request struct {
	space       memory.Space
	size, align int
	kind        race.Kind
}

// resolve returns the space that holds an address.
func resolve(space memory.Space, at uint64) (memory.Space, uint64) {
	switch {
	case space == memory.Generic:
		return memory.Resolve(at)
	case space == memory.Param && at >= memory.StackBase:
		return memory.Local, at // A device function's parameters are on its stack.
	}
	return space, at
}

// table returns the regions of a space that has several, or nil.
func (b *block) table(space memory.Space) *memory.Table {
	switch space {
	case memory.Global:
		return b.launch.global
	case memory.Shared:
		return b.shared
	case memory.Const:
		return b.launch.kernel.module.constants
	}
	return nil
}

// region returns the only region that can hold an address, or nil.
func (b *block) region(space memory.Space, at uint64) *memory.Region {
	if t := b.table(space); t != nil {
		return t.Find(at)
	}
	if space == memory.Param {
		return b.launch.params
	}
	return nil
}

func readOnly(space memory.Space) bool { return space == memory.Const || space == memory.Param }

// locate checks an access against bounds and alignment, and returns its bytes.
func (w *warp) locate(lane int, at uint64, r request) (s span, err error) {
	err = w.locateInto(&s, lane, at, &r)
	return s, err
}

// locateInto is [warp.locate] for the loops in which copying its structs would
// cost more than all the rest.
func (w *warp) locateInto(s *span, lane int, at uint64, r *request) error {
	space, at := resolve(r.space, at)
	ok := false
	if s.space, s.region = space, nil; space == memory.Local {
		stack := &w.stacks[lane]
		if s.offset, ok = stack.Find(at, r.size); ok {
			s.data = stack.Data[s.offset:][:r.size]
		}
	} else if s.region = w.block.region(space, at); s.region.Holds(at, r.size) {
		s.offset, ok = int(at-s.region.Base), true
		s.data = s.region.Data[s.offset:][:r.size]
	}
	switch {
	case at&uint64(r.align-1) != 0:
		return w.faultf(Misaligned, lane, "%s, which is not aligned to %d bytes", w.describe(lane, space, at, r), r.align)
	case !ok:
		return w.faultf(OutOfBounds, lane, "%s", w.describe(lane, space, at, r))
	case r.kind.Writes() && readOnly(space):
		return w.faultf(OutOfBounds, lane, "%s, which is read-only", w.describe(lane, space, at, r))
	}
	return nil
}

// access is [warp.locate] for an access that happens at once.
func (w *warp) access(lane int, at uint64, r request) (span, error) {
	s, err := w.locate(lane, at, r)
	if err == nil && w.block.sanitizer != nil {
		err = w.sanitize(s, w.accessBy(lane, r.kind))
	}
	return s, err
}

// locateAll is the quick way, for when the lanes' accesses are all right and lie
// in one region. It leaves their offsets in the block. Else the region is nil.
func (w *warp) locateAll(a *address, active mask, r *request) (memory.Space, *memory.Region) {
	first := a.of(w, active.first())
	space, at := resolve(a.space, first)
	region := w.block.region(space, at)
	if !region.Holds(at, r.size) || r.kind.Writes() && readOnly(space) {
		return space, nil
	}
	origin := first - at + region.Base
	highest, union := offsetsOf(&w.block.offsets, w.get(a.base), a.offset-origin, a.space.Mask(), active)
	if highest > uint64(len(region.Data)-r.size) || (union|origin)&uint64(r.align-1) != 0 {
		return space, nil
	}
	return space, region
}

// offsetsOf returns the highest of the active lanes' offsets, and the union of their bits.
func offsetsOf(offsets *[warpSize]int, base *lanes, bias, keep uint64, active mask) (highest, union uint64) {
	for i := range offsets {
		offset := (base[i] + bias) & keep & -uint64(active&1)
		offsets[i], highest, union = int(offset), max(highest, offset), union|offset
		active >>= 1
	}
	return highest, union
}

// describe says what an access does and where.
func (w *warp) describe(lane int, space memory.Space, at uint64, r *request) string {
	return fmt.Sprintf("a %s of %s at %s", verb(r.kind), counted(r.size, "byte"), w.whereIs(lane, space, at))
}

func verb(kind race.Kind) string {
	if kind.Writes() {
		return "write"
	}
	return "read"
}

// whereIs names an address by the variable or the buffer that it is in or near.
func (w *warp) whereIs(lane int, space memory.Space, at uint64) string {
	near := w.block.region(space, at)
	if t := w.block.table(space); t != nil {
		near = t.Nearest(at)
	}
	if e, into := w.stacks[lane].Nearest(at); e != nil && space == memory.Local && at >= memory.StackBase/2 {
		return fmt.Sprintf("offset %d of %s (%s of local memory)", into, e.Name, counted(e.Size, "byte"))
	}
	switch {
	case near == nil:
		return fmt.Sprintf("the %s address %#x, where there is nothing", space, at)
	case near.Freed:
		return fmt.Sprintf("offset %d of a buffer that has been freed", int64(at-near.Base))
	}
	name := w.block.launch.nameOf(near)
	return fmt.Sprintf("offset %d of %s (%s of %s memory)", int64(at-near.Base), name, counted(len(near.Data), "byte"), space)
}

func (l *launch) nameOf(r *memory.Region) string {
	if r.Name != "" {
		return r.Name
	}
	for i, arg := range l.Args {
		if len(arg) == 8 && r.Holds(getBits(arg), 1) {
			return fmt.Sprintf("the buffer of argument %d", i)
		}
	}
	return fmt.Sprintf("the buffer at %#x", r.Base)
}

// getBits reads a little-endian number of 1, 2, 4 or 8 bytes.
func getBits(data []byte) uint64 {
	switch len(data) {
	case 4:
		return uint64(binary.LittleEndian.Uint32(data))
	case 8:
		return binary.LittleEndian.Uint64(data)
	case 2:
		return uint64(binary.LittleEndian.Uint16(data))
	}
	return uint64(data[0])
}

// putBits undoes [getBits].
func putBits(data []byte, value uint64) {
	switch len(data) {
	case 4:
		binary.LittleEndian.PutUint32(data, uint32(value))
	case 8:
		binary.LittleEndian.PutUint64(data, value)
	case 2:
		binary.LittleEndian.PutUint16(data, uint16(value))
	default:
		data[0] = byte(value)
	}
}
