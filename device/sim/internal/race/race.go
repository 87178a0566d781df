// Package race finds data races by happens-before, and reads of memory that was
// never written.
//
// Each block counts its own time, which moves on whenever one of its threads
// publishes what it has done. An access is stamped with its thread and that
// time, and the stamp is kept in a [Shadow] of the memory. An earlier access is
// ordered before the present one if
//
//   - the same thread made it, or
//   - the whole block, or the warp that made both, has met since, or
//   - the thread has acquired a [Clock] that holds it.
//
// Barriers take the first two ways, which cost a comparison. Clocks serve named
// barriers, mbarriers, fences and atomics.
//
// Every report is a race by PTX's memory model. To bound its memory the detector
// forgets some readers, so it can miss one: of the blocks that have read a word
// it keeps the last two, and of one block a reader for each warp at least.
package race

import (
	"iter"
	"math"
	"math/bits"
)

const (
	warpSize = 32
	allLanes = math.MaxUint32

	// After the warps of a block come the agents, which are the copy engine at
	// work for one mbarrier each, and then a place for the block as a whole.
	warpBits   = 6
	firstAgent = 32
	wholeBlock = 1<<warpBits - 1
	agents     = (wholeBlock - firstAgent) * warpSize

	// MaxSites bounds [Access.Site].
	MaxSites = 1 << (32 - warpBits - kindBits)
)

// each yields the lanes of a mask.
func each(lanes uint32) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := lanes; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros32(rest) & (warpSize - 1)) {
				return
			}
		}
	}
}

// A Detector watches one launch. It is not safe for concurrent use.
type Detector struct {
	levels    int
	room      int // bytes that shadows may yet take
	locations map[uint64]*location
}

// New returns a detector for a launch of that many blocks, whose shadows may
// take that many bytes.
func New(blocks uint64, room int) *Detector {
	keyBits := bits.Len32(uint32(min(blocks-1, math.MaxUint32))) + warpBits
	return &Detector{levels: (keyBits + fanBits - 1) / fanBits, room: room, locations: map[uint64]*location{}}
}

// A Block is what the detector knows of the threads of one running block.
type Block struct {
	detector *Detector
	id       uint32
	now      uint32
	met      uint32 // when all threads last met
	proxied  uint32 // when one last ran a proxy fence
	warps    []warp

	locations map[uint64]*location // those in shared memory
	lastJoin  [3]*node             // lanes mostly ask for the same union
}

type warp struct {
	met     uint32 // when all lanes last met
	threads [warpSize]thread
}

type thread struct {
	seen *node
	// What the last fence would publish, and what the next would acquire.
	fenced, observed byScope
}

// NewBlock returns the state for a block of that many warps. It can serve one
// block after another.
func (d *Detector) NewBlock(warps int) *Block {
	return &Block{detector: d, warps: make([]warp, warps), locations: map[uint64]*location{}}
}

// Start forgets all, and begins the block with that number.
func (b *Block) Start(id uint32) {
	b.id, b.now, b.met, b.proxied = id, 1, 0, 0
	clear(b.warps)
	clear(b.locations)
}

// Exhausted reports whether the detector is out of memory or of times, so that
// the launch must not go on.
func (b *Block) Exhausted() bool { return b.detector.room < 0 || b.now > math.MaxInt32 }

// tick ends the present time and returns it.
func (b *Block) tick() uint32 {
	b.now++
	return b.now - 1
}

func (b *Block) join(x, y *node) *node {
	if x == y || y == nil {
		return x
	}
	if x != b.lastJoin[0] || y != b.lastJoin[1] {
		b.lastJoin = [3]*node{x, y, join(b.detector.levels, x, y)}
	}
	return b.lastJoin[2]
}
