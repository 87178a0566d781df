package memory

import "fmt"

// A Region is a buffer or a variable.
type Region struct {
	Name  string // of a variable; a buffer has none
	Base  uint64
	Data  []byte
	Freed bool
}

// Holds reports whether the size bytes at an address are all in r, which may be nil.
func (r *Region) Holds(address uint64, size int) bool {
	return r != nil && size <= len(r.Data) && address-r.Base <= uint64(len(r.Data)-size)
}

// A Table is the regions of one space. The high bits of an address number the
// slot that its region is in. Slot 0 stays empty, for the null pointer.
type Table struct {
	shift   int
	slots   int
	regions []*Region
	vacant  []int // oldest first
}

const (
	globalShift, globalSlots = 36, 1 << 22
	windowShift              = 20

	// MaxRegion is the size of the largest global region. It leaves half a slot empty.
	MaxRegion = 1 << (globalShift - 1)

	// quarantine is how many freed slots wait before one is used again, so that a
	// stale pointer is mostly seen to be one.
	quarantine = 1 << 12
)

// NewTable returns an empty table for a space.
func NewTable(space Space) *Table {
	if space == Global {
		return &Table{shift: globalShift, slots: globalSlots, regions: []*Region{nil}}
	}
	return &Table{shift: windowShift, slots: 1 << (windowBits - windowShift), regions: []*Region{nil}}
}

// Add makes a zeroed region that starts at an offset into its slot.
func (t *Table) Add(name string, offset, size int) (*Region, error) {
	if limit := 1 << (t.shift - 1); size > limit-offset {
		return nil, fmt.Errorf("%d bytes at offset %d do not fit in the %d that the simulator has for them", size, offset, limit)
	}
	slot := len(t.regions)
	switch {
	case len(t.vacant) > quarantine || len(t.vacant) > 0 && slot == t.slots:
		slot, t.vacant = t.vacant[0], t.vacant[1:]
	case slot == t.slots:
		return nil, fmt.Errorf("the simulator holds at most %d variables or buffers in one state space", t.slots-1)
	default:
		t.regions = append(t.regions, nil)
	}
	t.regions[slot] = &Region{Name: name, Base: uint64(slot)<<t.shift + uint64(offset), Data: make([]byte, size)}
	return t.regions[slot], nil
}

// Free releases a region of the table.
func (t *Table) Free(r *Region) {
	r.Data, r.Freed = nil, true
	t.vacant = append(t.vacant, t.Slot(r.Base))
}

// Slot returns the number of the slot that an address lies in.
func (t *Table) Slot(address uint64) int { return int(address >> (t.shift & 63)) }

// Find returns the only region that can hold an address, or nil.
func (t *Table) Find(address uint64) *Region {
	if slot := t.Slot(address); slot < len(t.regions) {
		return t.regions[slot]
	}
	return nil
}

// Nearest returns the region that a stray address was most likely meant for, or nil.
func (t *Table) Nearest(address uint64) *Region { return t.Find(address + 1<<(t.shift-1)) }

// Regions returns the regions by slot, less the empty first one.
func (t *Table) Regions() []*Region { return t.regions[1:] }

// Clone returns a table with zeroed regions at the same addresses.
func (t *Table) Clone() *Table {
	clone := &Table{shift: t.shift, slots: t.slots, regions: make([]*Region, len(t.regions))}
	for i, r := range t.Regions() {
		clone.regions[i+1] = &Region{Name: r.Name, Base: r.Base, Data: make([]byte, len(r.Data))}
	}
	return clone
}
