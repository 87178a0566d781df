package race

// A Scope says which threads an operation can synchronise with.
type Scope uint8

// The scopes. Clusters and the system count as the device.
const (
	BlockScope Scope = iota
	DeviceScope
)

type byScope [DeviceScope + 1]*node

// locationBytes is about what a location takes, with its share of the clocks.
const locationBytes = 256

// A location is a word that strong writes have published clocks through.
type location struct {
	clocks byScope
	owner  uint32 // the block that clocks[BlockScope] is for
}

// Meet orders all that the block has done before all that it will do.
func (b *Block) Meet() {
	var all thread
	for w := range b.warps {
		b.gather(&all, w, allLanes)
	}
	for w := range b.warps {
		b.scatter(&all, w, allLanes)
	}
	b.met = b.tick()
}

// MeetLanes is [Block.Meet] for some lanes of a warp.
func (b *Block) MeetLanes(warp int, lanes uint32) {
	b.Pool(warp, lanes)
	if lanes == allLanes {
		b.warps[warp].met = b.tick()
	} else {
		b.Acquire(warp, lanes, b.Release(warp, lanes))
	}
}

// Pool gives some lanes what any of them has acquired, fenced or observed. It
// does not order their own accesses.
//
// One thread often handles a flag for others: they fence and it writes, or it
// reads and they go on after a shuffle. PTX's model does not promise that this
// works, but hardware allows it and NVIDIA's libraries rely on it.
func (b *Block) Pool(warp int, lanes uint32) {
	var all thread
	b.gather(&all, warp, lanes)
	b.scatter(&all, warp, lanes)
}

func (b *Block) gather(all *thread, warp int, lanes uint32) {
	for lane := range each(lanes) {
		if t := &b.warps[warp].threads[lane]; *t != *all {
			all.seen = b.join(all.seen, t.seen)
			for s := range all.fenced {
				all.fenced[s] = b.join(all.fenced[s], t.fenced[s])
				all.observed[s] = b.join(all.observed[s], t.observed[s])
			}
		}
	}
}

func (b *Block) scatter(all *thread, warp int, lanes uint32) {
	if *all == (thread{}) {
		return
	}
	for lane := range each(lanes) {
		b.warps[warp].threads[lane] = *all
	}
}

func (b *Block) seenBy(warp int, lanes uint32) (seen *node) {
	for lane := range each(lanes) {
		seen = b.join(seen, b.warps[warp].threads[lane].seen)
	}
	return seen
}

// Release returns all that is ordered before the present for some lanes.
func (b *Block) Release(warp int, lanes uint32) Clock {
	levels, n := b.detector.levels, b.seenBy(warp, lanes)
	if key := leafKey(b.id, wholeBlock); n.time(levels, key, 0) < b.met {
		n = n.raise(levels, key, 1, b.met)
	}
	key := leafKey(b.id, warp)
	if met := b.warps[warp].met; lanes != allLanes && met > b.met {
		n = n.raise(levels, key, allLanes, met)
	}
	return Clock{n.raise(levels, key, lanes, b.tick())}
}

// Acquire orders the events of c before all that some lanes will do.
func (b *Block) Acquire(warp int, lanes uint32, c Clock) {
	for lane := range each(lanes) {
		thread := &b.warps[warp].threads[lane]
		thread.seen = b.join(thread.seen, c.root)
	}
}

// Join returns the events of both clocks.
func (b *Block) Join(x, y Clock) Clock { return Clock{b.join(x.root, y.root)} }

// Fence acquires what the lanes' strong reads have observed, and makes their
// later strong writes publish the present, as far as each is asked for.
func (b *Block) Fence(warp int, lanes uint32, scope Scope, acquire, release bool) {
	threads := &b.warps[warp].threads
	if acquire {
		for lane := range each(lanes) {
			for _, observed := range threads[lane].observed[:scope+1] {
				threads[lane].seen = b.join(threads[lane].seen, observed)
			}
		}
	}
	if release {
		present := b.Release(warp, lanes).root
		for lane := range each(lanes) {
			for s := range scope + 1 {
				threads[lane].fenced[s] = present
			}
		}
	}
}

// ProxyFence lets later bulk copies read what has been written to shared memory.
func (b *Block) ProxyFence() { b.proxied = b.tick() }

// A Flag is one thread's strong access to a word, seen as a way to synchronise.
type Flag struct {
	Warp, Lane int
	Scope      Scope
	Address    uint64
	Shared     bool // the address is in the block's own memory
}

func (b *Block) locationsOf(f Flag) map[uint64]*location {
	if f.Shared {
		return b.locations
	}
	return b.detector.locations
}

// Publish notes a strong write. It carries the clock of its own release, if it
// has one, and that of the thread's last fence.
func (b *Block) Publish(f Flag, released Clock) {
	fenced := b.warps[f.Warp].threads[f.Lane].fenced
	if released.root == nil && fenced[BlockScope] == nil {
		return
	}
	locations := b.locationsOf(f)
	l := locations[f.Address]
	if l == nil {
		l = new(location)
		locations[f.Address] = l
		if !f.Shared {
			b.detector.room -= locationBytes
		}
	}
	if l.owner != b.id {
		l.owner, l.clocks[BlockScope] = b.id, nil
	}
	for s := range f.Scope + 1 {
		if released.root != nil {
			fenced[s] = released.root
		}
		l.clocks[s] = b.join(l.clocks[s], fenced[s])
	}
}

// Observe notes a strong read. What was published through the word is acquired
// at once, or else by the thread's next fence.
func (b *Block) Observe(f Flag, acquire bool) {
	l := b.locationsOf(f)[f.Address]
	if l == nil {
		return
	}
	thread := &b.warps[f.Warp].threads[f.Lane]
	for s := range f.Scope + 1 {
		switch {
		case s == BlockScope && l.owner != b.id:
		case acquire:
			thread.seen = b.join(thread.seen, l.clocks[s])
		default:
			thread.observed[s] = b.join(thread.observed[s], l.clocks[s])
		}
	}
}

// Agent returns who completes the copies that the block's nth mbarrier tracks,
// as a warp and lane that no thread has.
func Agent(n int) (warp, lane int) { return firstAgent + n%agents/warpSize, n % warpSize }

// ReleaseAgent adds to c the copies that the agent of the nth mbarrier has completed.
func (b *Block) ReleaseAgent(c Clock, n int) Clock {
	warp, lane := Agent(n)
	return Clock{c.root.raise(b.detector.levels, leafKey(b.id, warp), 1<<lane, b.tick())}
}
