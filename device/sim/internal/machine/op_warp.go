package machine

import (
	"github.com/gpuopt/gpuopt/device/sim/internal/fp"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// undefined is what a lane gets from one that takes no part. It is no zero, so
// that a sum which relies on it goes wrong; as a float it is a NaN.
const undefined = 0xFFFEDEAD

var warpOps = []entry{
	{opcode: isa.OpShfl, decode: shfl, note: "A value from a lane that takes no part is `0xFFFEDEAD`."},
	{opcode: isa.OpVote, decode: vote},
	{opcode: isa.OpMatch, decode: match},
	{opcode: isa.OpRedux, decode: redux},
	{opcode: isa.OpElect, decode: elect, note: "The lowest lane wins."},
	{opcode: isa.OpActivemask, decode: activeMask},
}

// members returns the op for a collective whose last operand is its member mask, if it has .sync.
func (d *decoder) members(c *collective) op {
	if !d.has("sync") {
		return unsynchronised(c)
	}
	return d.collective(d.argOr(len(d.ptx.Operands)-1, 0), c)
}

func syncWarp(d *decoder) op {
	return d.members(&collective{compute: func(w *warp, g group) error {
		w.meetLanes(g.members | g.lanes)
		return nil
	}})
}

// meetLanes orders what some lanes have done before what they will do.
func (w *warp) meetLanes(some mask) {
	if san := w.block.sanitizer; san != nil {
		san.MeetLanes(w.index, uint32(some))
	}
}

// shuffles holds which lane each mode reads. The segment has ones in the bits
// that a lane shares with its neighbours.
var shuffles = map[string]func(lane, b, segment int) int{
	"up":   func(lane, b, _ int) int { return lane - b },
	"down": func(lane, b, _ int) int { return lane + b },
	"bfly": func(lane, b, _ int) int { return lane ^ b },
	"idx":  func(lane, b, segment int) int { return lane&segment | b&^segment },
}

func shfl(d *decoder) op {
	pick, _ := choose(d, shuffles)
	up := d.has("up")
	return d.members(&collective{
		inputs: []slot{d.arg(1), d.arg(2), d.arg(3)}, outputs: d.resultPair(),
		compute: func(_ *warp, g group) error {
			for lane := range g.lanes.each() {
				b, c := int(g.in[1][lane]%warpSize), int(g.in[2][lane])
				segment := c >> 8 & (warpSize - 1)
				from, bound := pick(lane, b, segment), lane&segment|c&(warpSize-1)&^segment
				valid := up && from >= bound || !up && from <= bound
				if !valid {
					from = lane
				}
				g.out[0][lane], g.out[1][lane] = g.in[0][from], bit(valid)
				if !g.lanes.has(from) {
					g.out[0][lane] = undefined
				}
			}
			return nil
		},
	})
}

var votes = map[string]func(ayes, voters mask) uint64{
	"all":    func(ayes, voters mask) uint64 { return bit(ayes == voters) },
	"any":    func(ayes, _ mask) uint64 { return bit(ayes != 0) },
	"uni":    func(ayes, voters mask) uint64 { return bit(ayes == 0 || ayes == voters) },
	"ballot": func(ayes, _ mask) uint64 { return uint64(ayes) },
}

func vote(d *decoder) op {
	count, _ := choose(d, votes)
	return d.members(&collective{
		inputs: []slot{d.predicate(1)}, outputs: []slot{d.result()},
		compute: func(_ *warp, g group) error {
			g.out[0].fill(count(g.in[0].mask()&g.voters(), g.voters()))
			return nil
		},
	})
}

func match(d *decoder) op {
	t, all := integerOf(d.typ()), d.has("all")
	return d.members(&collective{
		inputs: []slot{d.arg(1)}, outputs: d.resultPair(),
		compute: func(_ *warp, g group) error {
			for lane := range g.lanes.each() {
				var same mask
				for other := range g.voters().each() {
					same |= mask(bit((g.in[0][other]^g.in[0][lane])&t.mask == 0)) << other
				}
				if all && same != g.voters() {
					same = 0
				}
				g.out[0][lane], g.out[1][lane] = uint64(same), bit(same != 0)
			}
			return nil
		},
	})
}

func redux(d *decoder) op {
	combine, keep := reductionOf(d, d.typ(), false), ^uint64(0)
	if d.isFloat() {
		combine = extremum(fp.F32, d.has("min"), d.has("NaN"))
	}
	if d.has("abs") {
		keep = ^fp.F32.Sign()
	}
	return d.members(&collective{
		inputs: []slot{d.arg(1)}, outputs: []slot{d.result()},
		compute: func(_ *warp, g group) error {
			first := g.lanes.first()
			total := g.in[0][first] & keep
			for lane := range (g.lanes &^ laneMask(first)).each() {
				total = combine(total, g.in[0][lane]&keep)
			}
			g.out[0].fill(total)
			return nil
		},
	})
}

func elect(d *decoder) op {
	return d.members(&collective{outputs: d.resultPair(), compute: func(_ *warp, g group) error {
		leader := g.lanes.first()
		g.out[0].fill(uint64(leader))
		g.out[1] = lanes{}
		g.out[1][leader] = 1
		return nil
	}})
}

func activeMask(d *decoder) op {
	return unsynchronised(&collective{outputs: []slot{d.result()}, compute: func(_ *warp, g group) error {
		g.out[0].fill(uint64(g.lanes))
		return nil
	}})
}
