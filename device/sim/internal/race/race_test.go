package race_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/gpuopt/gpuopt/device/sim/internal/race"
)

func Example() {
	detector := race.New(1, 1<<20)
	shadow, block := detector.NewShadow(4, true), detector.NewBlock(2)
	block.Start(0)
	block.Check(shadow, 0, 4, race.Access{Warp: 0, Kind: race.Write, Site: 7})
	fmt.Println(block.Check(shadow, 0, 4, race.Access{Warp: 1, Kind: race.Read}).Earlier.Site)
	block.Meet()
	fmt.Println(block.Check(shadow, 0, 4, race.Access{Warp: 1, Kind: race.Read}))
	// Output:
	// 7
	// <nil>
}

const (
	warps, lanes = 3, 3
	threads      = warps * lanes
)

// An oracle keeps every access, and for each thread the set of those before it.
type oracle struct {
	accesses []access
	before   [threads]map[int]bool
}

type access struct {
	from, to int
	kind     race.Kind
}

func (o *oracle) races(thread int, a access) bool {
	for i, earlier := range o.accesses {
		conflicts := (a.kind.Writes() || earlier.kind.Writes()) && (a.kind < race.StrongRead || earlier.kind < race.StrongRead)
		if conflicts && earlier.from < a.to && a.from < earlier.to && !o.before[thread][i] {
			return true
		}
	}
	o.before[thread][len(o.accesses)] = true
	o.accesses = append(o.accesses, a)
	return false
}

// order puts what is before the threads from first to last before the others too.
func (o *oracle) order(first, last, otherFirst, otherLast int) {
	for from := first; from <= last; from++ {
		for to := otherFirst; to <= otherLast; to++ {
			for i := range o.before[from] {
				o.before[to][i] = true
			}
		}
	}
}

// TestAgreesWithFullHistory runs random blocks up to their first race. Within one
// block, and with few readers, the detector must miss none and invent none.
func TestAgreesWithFullHistory(t *testing.T) {
	steps := 0
	for seed := range uint64(3000) {
		rng, detector := rand.New(rand.NewPCG(seed, 0)), race.New(1000, 1<<20)
		shadow, block, o := detector.NewShadow(16, false), detector.NewBlock(warps), new(oracle)
		block.Start(uint32(rng.IntN(1000)))
		for i := range o.before {
			o.before[i] = map[int]bool{}
		}
		for raced := false; !raced; steps++ {
			thread, other := rng.IntN(threads), rng.IntN(threads)
			warp, lane := thread/lanes, thread%lanes
			switch choice := rng.IntN(20); {
			case choice < 2:
				block.Meet()
				o.order(0, threads-1, 0, threads-1)
			case choice < 6:
				block.MeetLanes(warp, 1<<32-1)
				o.order(warp*lanes, warp*lanes+lanes-1, warp*lanes, warp*lanes+lanes-1)
			case choice < 8:
				block.MeetLanes(warp, 3)
				o.order(warp*lanes, warp*lanes+1, warp*lanes, warp*lanes+1)
			case choice < 15:
				block.Acquire(other/lanes, 1<<(other%lanes), block.Release(warp, 1<<lane))
				o.order(thread, thread, other, other)
			default:
				size := 1 << rng.IntN(4)
				a := access{from: rng.IntN(16/size) * size, kind: race.Kind(rng.IntN(4))}
				a.to = a.from + size
				found, _ := block.CheckLanes(shadow, &[32]int{a.from, a.from, a.from}, 1<<lane, size, race.Access{Warp: warp, Kind: a.kind, Site: steps % 3})
				if raced = o.races(thread, a); raced != (found != nil) {
					t.Fatalf("seed %d: the oracle says %v, but the detector %+v", seed, raced, found)
				}
			}
		}
	}
	if steps < 50000 {
		t.Errorf("only %d steps were tried", steps)
	}
}

func TestACrowdOfReadersIsNotForgotten(t *testing.T) {
	detector := race.New(1, 1<<20)
	shadow, block := detector.NewShadow(4, false), detector.NewBlock(32)
	block.Start(0)
	block.Check(shadow, 0, 4, race.Access{Warp: 31})
	var others race.Clock
	for i := range 10000 {
		block.Check(shadow, 0, 4, race.Access{Warp: i % 31, Lane: i % 32, Site: i})
		others = block.Join(others, block.Release(i%31, 1<<32-1))
	}
	block.Acquire(0, 1, others)
	if found := block.Check(shadow, 0, 4, race.Access{Kind: race.Write}); found == nil || found.Earlier.Warp != 31 {
		t.Errorf("got %+v, want the read by warp 31", found)
	}
	if block.Exhausted() {
		t.Error("the readers were all kept")
	}
}
