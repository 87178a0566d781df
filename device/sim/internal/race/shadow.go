package race

const (
	wordSize  = 4
	pageWords = 256
	// crowd is the length at which the list of a cell is thinned.
	crowd = 160

	cellBytes, entryBytes = 44, 20
)

// A Shadow remembers the accesses to one variable or buffer. It takes memory
// only for the pages that are touched.
type Shadow struct {
	detector *Detector
	private  bool
	pages    []*[pageWords]cell
	// Both count from 1, so that 0 is none.
	bytes   []*[wordSize]cell
	entries []entry
	free    uint32 // a list of unused entries
}

// A cell stands for a word, until that is accessed in part, or for a byte.
type cell struct {
	write  stamp // the last plain write
	others entry // the other accesses since then, newest first
	split  uint32
	kinds  uint8 // a bit for each kind in others
	length uint8 // of others
	// written is set once a write has been made or begun.
	written bool
}

type entry struct {
	stamp
	next uint32
}

// NewShadow returns the shadow for size bytes. Private ones belong to one block
// and start unwritten.
func (d *Detector) NewShadow(size int, private bool) *Shadow {
	const pageSize = pageWords * wordSize
	return &Shadow{detector: d, private: private, pages: make([]*[pageWords]cell, (size+pageSize-1)/pageSize)}
}

// Reset forgets every access.
func (s *Shadow) Reset() {
	for _, page := range s.pages {
		if page != nil {
			clear(page[:])
		}
	}
	s.detector.room += len(s.bytes)*wordSize*cellBytes + len(s.entries)*entryBytes
	s.bytes, s.entries, s.free = s.bytes[:0], s.entries[:0], 0
}

// cell returns the first cell of the bytes from offset to end, and its width.
func (s *Shadow) cell(offset, end int) (c *cell, width int) {
	word := uint(offset) / wordSize
	page := &s.pages[word/pageWords]
	if *page == nil {
		*page = new([pageWords]cell)
		s.detector.room -= pageWords * cellBytes
	}
	c = &(*page)[word%pageWords]
	if c.split == 0 {
		if offset%wordSize == 0 && end-offset >= wordSize {
			return c, wordSize
		}
		s.split(c)
	}
	return &s.bytes[c.split-1][offset%wordSize], 1
}

func (s *Shadow) split(word *cell) {
	bytes := new([wordSize]cell)
	for i := range bytes {
		bytes[i] = *word
		bytes[i].others.next = s.clone(word.others.next)
	}
	s.release(word.others.next)
	s.bytes = append(s.bytes, bytes)
	s.detector.room -= wordSize * cellBytes
	word.split = uint32(len(s.bytes))
}

func (s *Shadow) next(e *entry) *entry {
	if e.next == 0 {
		return nil
	}
	return &s.entries[e.next-1]
}

func (s *Shadow) store(e entry) uint32 {
	if index := s.free; index != 0 {
		s.free, s.entries[index-1] = s.entries[index-1].next, e
		return index
	}
	s.entries = append(s.entries, e)
	s.detector.room -= entryBytes
	return uint32(len(s.entries))
}

func (s *Shadow) clone(list uint32) uint32 {
	if list == 0 {
		return 0
	}
	e := s.entries[list-1]
	e.next = s.clone(e.next)
	return s.store(e)
}

func (s *Shadow) release(list uint32) {
	for list != 0 {
		e := &s.entries[list-1]
		list, e.next, s.free = e.next, s.free, list
	}
}

// record adds an access that has been checked.
func (s *Shadow) record(b *Block, c *cell, now *stamp) {
	newest, kind := &c.others, now.kind()
	switch {
	case kind == Write:
		s.release(newest.next)
		*c = cell{write: *now, written: true}
		return
	case newest.tag == now.tag && newest.time == now.time && newest.block == now.block:
		newest.lanes |= now.lanes
		return
	case c.length == 0:
		c.length = 1
	case newest.lanes == now.lanes && newest.peer(now) && newest.time != inFlight:
	default:
		stale := b.past(&newest.stamp) || newest.block != now.block || c.length >= crowd
		newest.next = s.store(*newest)
		c.length++
		if stale {
			s.thin(b, c, now)
		}
	}
	newest.block, newest.time, newest.lanes, newest.tag = now.block, now.time, now.lanes, now.tag
	c.kinds |= 1 << kind
	c.written = c.written || kind.Writes()
}

// thin drops the older entries that tell little once now is recorded.
func (s *Shadow) thin(b *Block, c *cell, now *stamp) {
	// Accesses of other blocks, and those before this one last met, can race
	// only between blocks. One of each kind stands for them all.
	foreign, past := uint8(0), uint8(1)<<now.kind()
	var lanes *[1 << (warpBits + kindBits)]uint32
	if c.length >= crowd {
		lanes = new([1 << (warpBits + kindBits)]uint32)
	}
	c.kinds, c.length = 0, 1
	for link := &c.others.next; *link != 0; {
		e := &s.entries[*link-1]
		keep, kind := e.lanes != 0, uint8(1)<<e.kind()
		switch {
		case e.block != b.id:
			keep = keep && foreign&kind == 0
			foreign |= kind
		case b.past(&e.stamp):
			keep = keep && past&kind == 0 && !s.private
			past |= kind
		case lanes != nil:
			// Of two lanes of a warp, one is not the lane that writes next.
			kept := &lanes[e.tag%uint32(len(lanes))]
			keep = e.lanes&^*kept != 0 && *kept&(*kept-1) == 0 && c.length < crowd/2
			*kept |= e.lanes
		}
		if keep {
			c.kinds |= kind
			c.length++
			link = &e.next
		} else {
			*link, e.next, s.free = e.next, s.free, *link
		}
	}
}
