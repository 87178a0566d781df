package machine

import (
	"iter"
	"slices"

	"github.com/gpuopt/gpuopt/device/internal/backend"
	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/device/sim/internal/race"
	"github.com/gpuopt/gpuopt/device/sim/internal/tma"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// The tensor forms of cp are in this file too.
var tensorOps = []entry{{
	opcode: isa.OpTensormap, decode: tensorMapOp,
	note: "Interleaving, other swizzle atomicities and sub-byte elements are refused.",
}}

const (
	tileAlign      = 128
	tensorMapAlign = 64
	// fillNaN, repeated, is a NaN of every float type.
	fillNaN = 0x7FF7
)

var tensorTypes = [...]isa.DataType{
	backend.TensorU8: isa.TypeU8, backend.TensorU16: isa.TypeU16, backend.TensorU32: isa.TypeU32, backend.TensorS32: isa.TypeS32,
	backend.TensorU64: isa.TypeU64, backend.TensorS64: isa.TypeS64,
	backend.TensorF16: isa.TypeF16, backend.TensorF32: isa.TypeF32, backend.TensorF64: isa.TypeF64, backend.TensorBF16: isa.TypeBF16,
}

// A tensorCopy is a decoded TMA load, store or reduction.
type tensorCopy struct {
	tile, tensorMap      address
	coordinates, offsets []slot
	store                bool
	im2col, fourRows     bool
	how                  completion
	// reductions is indexed by element type, and nil for a plain copy.
	reductions []reduction
}

func copyTensor(d *decoder) op {
	t := &tensorCopy{
		store:  d.space() == memory.Global,
		im2col: d.has("im2col") || d.has("im2col_no_offs"), fourRows: d.has("tile::gather4") || d.has("tile::scatter4"),
		how: d.completion(2),
	}
	tile, tensor := 0, 1
	if t.store {
		tile, tensor = 1, 0
	}
	t.tile, t.tensorMap = d.address(tile, memory.Shared), d.address(tensor, memory.Generic)
	t.coordinates = d.sources(d.operand(tensor).Elems[0], isa.TypeS32)
	if d.has("im2col") {
		t.offsets = d.sources(d.operand(3), isa.TypeU16)
	}
	for i := 0; d.has("reduce") && i < len(tensorTypes); i++ {
		t.reductions = append(t.reductions, reductionOf(d, tensorTypes[i], false))
	}
	return eachLane(t.start)
}

// tensorMap returns the map at an address, and its bytes.
func (w *warp) tensorMap(lane int, at address, kind race.Kind) (*tma.Map, span, error) {
	s, err := w.access(lane, at.of(w, lane), request{at.space, backend.TensorMapSize, tensorMapAlign, kind})
	if err != nil {
		return nil, s, err
	}
	m, err := tma.Decode((*[backend.TensorMapSize]byte)(s.data))
	if err != nil {
		return nil, s, w.faultf(Invalid, lane, "%v", err)
	}
	return m, s, nil
}

// usableMap returns the map of a lane's copy, if it fits the instruction.
func (t *tensorCopy) usableMap(w *warp, lane int) (*tma.Map, error) {
	m, s, err := w.tensorMap(lane, t.tensorMap, race.Read)
	if err != nil {
		return nil, err
	}
	rank := len(t.coordinates)
	if t.fourRows {
		rank = 2
	}
	switch err := m.Check(); {
	case err != nil:
		return nil, w.faultf(Invalid, lane, "%v", err)
	case s.space == memory.Local || s.space == memory.Shared:
		return nil, w.faultf(Invalid, lane, "a tensor map in %s memory; expected a parameter itself, or global or constant memory", s.space)
	case int(m.Rank) != rank:
		return nil, w.faultf(Invalid, lane, "a copy of rank %d with a tensor map of rank %d", rank, m.Rank)
	case m.IsIm2col != t.im2col:
		return nil, w.faultf(Invalid, lane, "one of the copy and its tensor map is tiled, and the other im2col")
	case m.Swizzle != 0 && m.RowBytes() != tma.Chunk<<m.Swizzle:
		return nil, w.faultf(Unsupported, lane, "the simulator does not execute a copy with rows of %d bytes and a swizzle of %d",
			m.RowBytes(), tma.Chunk<<m.Swizzle)
	}
	return m, nil
}

// rows returns the rows that a lane's copy moves.
func (t *tensorCopy) rows(w *warp, lane int, m *tma.Map) (iter.Seq[tma.Row], error) {
	var at, offset tma.Point
	for i, s := range t.coordinates {
		at[i] = int64(int32(w.get(s)[lane]))
	}
	for i, s := range t.offsets {
		offset[i] = int64(uint16(w.get(s)[lane]))
	}
	switch given := at[:len(t.coordinates)]; {
	case at[0]*int64(m.Element.Size())%tma.Chunk != 0:
		return nil, w.faultf(Misaligned, lane, "a box at %d starts in a row at a byte that is no multiple of %d", given, tma.Chunk)
	case t.store && slices.Min(given) < 0:
		return nil, w.faultf(OutOfBounds, lane, "a box is stored at %d; only a load may have negative coordinates", given)
	case t.im2col && !m.InBounds(at):
		return nil, w.faultf(OutOfBounds, lane, "the filter's base %d lies outside the bounding box of the tensor map", given)
	case t.im2col:
		return m.Im2col(at, offset), nil
	case t.fourRows:
		return m.Rows(at), nil
	}
	return m.Tile(at), nil
}

func (t *tensorCopy) start(w *warp, lane int) error {
	m, err := t.usableMap(w, lane)
	if err != nil {
		return err
	}
	rows, err := t.rows(w, lane, m)
	if err != nil {
		return err
	}
	tile := t.tile.of(w, lane)
	if _, err := w.locate(lane, tile, request{memory.Shared, m.RowBytes(), tileAlign, race.Kind(bit(!t.store))}); err != nil {
		return err
	}
	c := &asyncCopy{fill: uint16(fillNaN * bit(m.FillNaN)), width: m.Element.Size()}
	if t.reductions != nil {
		if c.combine = t.reductions[m.Element]; c.combine == nil {
			return w.faultf(Invalid, lane, "this reduction does not apply to a tensor of %s", tensorTypes[m.Element])
		}
	}
	bytes := 0
	for row := range rows {
		for from := 0; from < m.RowBytes(); from += tma.Chunk {
			if err := t.addChunk(w, lane, c, m.Swizzled(tile+uint64(bytes)), row, from); err != nil {
				return err
			}
			bytes += tma.Chunk
		}
	}
	return t.how.start(w, lane, c, bytes)
}

// addChunk adds the piece for the chunk of a row that starts at from. As rows
// are aligned, the part of it that lies in the tensor is at its start.
func (t *tensorCopy) addChunk(w *warp, lane int, c *asyncCopy, at uint64, row tma.Row, from int) error {
	shared, err := w.locate(lane, at, request{memory.Shared, tma.Chunk, tma.Chunk, race.Kind(bit(!t.store))})
	if err != nil {
		return err
	}
	var global span
	if size := min(row.To-from, tma.Chunk); from >= row.From && size > 0 {
		global, err = w.locate(lane, row.Address+uint64(from-row.From), request{memory.Global, size, tma.Chunk, race.Kind(bit(t.store))})
	}
	switch {
	case !t.store:
		c.pieces = append(c.pieces, piece{shared, global})
	case len(global.data) > 0:
		c.pieces = append(c.pieces, piece{global, shared.slice(0, len(global.data))})
	}
	return err
}

// replacedElements holds the element type for each number that tensormap.replace has for one.
var replacedElements = map[uint64]backend.TensorElement{
	0: backend.TensorU8, 1: backend.TensorU16, 2: backend.TensorU32, 3: backend.TensorS32, 4: backend.TensorU64,
	5: backend.TensorS64, 6: backend.TensorF16, 7: backend.TensorF32, 9: backend.TensorF64, 10: backend.TensorBF16,
}

// A mapField sets a field of a tensor map, in a dimension if it has them, and
// reports whether the simulator has that value.
type mapField func(m *tma.Map, dimension int, value uint64) bool

var mapFields = map[string]mapField{
	"global_address":    func(m *tma.Map, _ int, v uint64) bool { m.Address = v; return true },
	"rank":              func(m *tma.Map, _ int, v uint64) bool { m.Rank = uint8(v + 1); return true },
	"box_dim":           func(m *tma.Map, i int, v uint64) bool { m.Box[i] = uint16(v); return true },
	"global_dim":        func(m *tma.Map, i int, v uint64) bool { m.Last[i] = uint32(v - 1); return true },
	"global_stride":     func(m *tma.Map, i int, v uint64) bool { copy(m.Strides[i:], []uint64{v}); return true },
	"element_stride":    func(m *tma.Map, i int, v uint64) bool { m.Steps[i] = uint8(v); return true },
	"swizzle_mode":      func(m *tma.Map, _ int, v uint64) bool { m.Swizzle = uint8(v); return v <= 3 },
	"fill_mode":         func(m *tma.Map, _ int, v uint64) bool { m.FillNaN = v != 0; return true },
	"interleave_layout": func(_ *tma.Map, _ int, v uint64) bool { return v == 0 },
	"swizzle_atomicity": func(_ *tma.Map, _ int, v uint64) bool { return v == 0 },
	"elemtype":          func(m *tma.Map, _ int, v uint64) (ok bool) { m.Element, ok = replacedElements[v]; return ok },
}

func tensorMapOp(d *decoder) op {
	if !d.has("replace") {
		return tensorMapCopy(d)
	}
	replace, _ := choose(d, mapFields)
	at, value, t, dimension := d.address(0, d.space()), d.arg(len(d.ptx.Operands)-1), integerOf(d.typ()), 0
	if d.given(2) {
		dimension = int(min(uint64(d.operand(1).Value), tma.MaxRank-1))
	}
	return eachLane(func(w *warp, lane int) error {
		m, s, err := w.tensorMap(lane, at, race.Write)
		if err != nil {
			return err
		}
		if v := w.get(value)[lane] & t.mask; !replace(m, dimension, v) {
			return w.faultf(Unsupported, lane, "the simulator's tensor maps cannot have %d in this field", v)
		}
		m.Put((*[backend.TensorMapSize]byte)(s.data))
		w.progress()
		return nil
	})
}

// tensorMapCopy decodes tensormap.cp_fenceproxy.
func tensorMapCopy(d *decoder) op {
	to, from, o := d.address(0, memory.Global), d.address(1, memory.Shared), d.order()
	return d.warpWide(&collective{inputs: []slot{to.base, from.base}, compute: func(w *warp, g group) error {
		w.meetLanes(allLanes)
		source, err := w.access(0, from.from(g.in[1][0]), request{from.space, backend.TensorMapSize, tensorMapAlign, race.Read})
		if err != nil {
			return err
		}
		target, err := w.access(0, to.from(g.in[0][0]), request{to.space, backend.TensorMapSize, tensorMapAlign, race.Write})
		if err != nil {
			return err
		}
		copy(target.data, source.data)
		w.progress()
		w.meetLanes(allLanes)
		if san := w.block.sanitizer; san != nil {
			san.Fence(w.index, uint32(allLanes), o.scope, false, true)
		}
		return nil
	}})
}
