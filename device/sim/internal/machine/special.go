package machine

import (
	"strings"

	"github.com/gpuopt/gpuopt/ptxasm"
)

// A special is a special register that does not change while a thread runs. Its
// slot is filled when a frame starts.
type special struct {
	slot  slot
	value func(w *warp, lane int) uint64
}

// vectorRegisters have .x, .y and .z. Every block is a cluster of its own.
var vectorRegisters = map[string]func(w *warp, lane, i int) int{
	"%tid":            func(w *warp, lane, i int) int { return w.block.launch.threads[w.index*warpSize+lane][i] },
	"%ntid":           func(w *warp, _, i int) int { return w.block.launch.Block[i] },
	"%ctaid":          func(w *warp, _, i int) int { return w.block.position[i] },
	"%nctaid":         func(w *warp, _, i int) int { return w.block.launch.Grid[i] },
	"%clusterid":      func(w *warp, _, i int) int { return w.block.position[i] },
	"%nclusterid":     func(w *warp, _, i int) int { return w.block.launch.Grid[i] },
	"%cluster_ctaid":  func(*warp, int, int) int { return 0 },
	"%cluster_nctaid": func(*warp, int, int) int { return 1 },
}

var scalarRegisters = map[string]func(w *warp, lane int) uint64{
	"%laneid":            func(_ *warp, lane int) uint64 { return uint64(lane) },
	"%lanemask_eq":       func(_ *warp, lane int) uint64 { return 1 << lane },
	"%lanemask_lt":       func(_ *warp, lane int) uint64 { return 1<<lane - 1 },
	"%lanemask_le":       func(_ *warp, lane int) uint64 { return 2<<lane - 1 },
	"%lanemask_gt":       func(_ *warp, lane int) uint64 { return ^(2<<lane - 1) },
	"%lanemask_ge":       func(_ *warp, lane int) uint64 { return ^(1<<lane - 1) },
	"%warpid":            func(w *warp, _ int) uint64 { return uint64(w.index) },
	"%smid":              func(w *warp, _ int) uint64 { return w.block.index % multiprocessors },
	"%dynamic_smem_size": func(w *warp, _ int) uint64 { return uint64(w.block.launch.Shared) },
	"%total_smem_size":   sharedSize,
	"%aggr_smem_size":    sharedSize,
}

func sharedSize(w *warp, _ int) uint64 {
	return uint64(w.block.launch.kernel.staticShared + w.block.launch.Shared)
}

var constantRegisters = map[string]uint64{
	"%nwarpid": 64, "%nsmid": multiprocessors, "%gridid": 1,
	"%cluster_ctarank": 0, "%cluster_nctarank": 1, "%is_explicit_cluster": 0, "%current_graph_exec": 0,
}

// clockRegisters holds how far each shifts the time right. A block has a time of its own: a
// nanosecond for each instruction of a warp, and what they have slept.
var clockRegisters = map[string]int{
	"%clock": 0, "%clock_hi": 32, "%clock64": 0, "%globaltimer": 0, "%globaltimer_lo": 0, "%globaltimer_hi": 32,
}

// reservedSize is the shared memory that a block has for NVIDIA's libraries.
const reservedSize = 1 << 10

// reservedRegisters holds where in it each of these points.
var reservedRegisters = map[string]uint64{
	"%reserved_smem_offset_begin": 0, "%reserved_smem_offset_0": 0, "%reserved_smem_offset_1": reservedSize / 2,
	"%reserved_smem_offset_end": reservedSize, "%reserved_smem_offset_cap": reservedSize,
}

// special returns the slots of a special register.
func (d *decoder) special(o ptxasm.Operand) []slot {
	if vector := vectorRegisters[o.Name]; vector != nil {
		component := func(i int) slot {
			if i == 3 {
				return d.kernel.constant(0)
			}
			return d.filled(o.Name+"xyz"[i:i+1], func(w *warp, lane int) uint64 { return uint64(vector(w, lane, i)) })
		}
		if i, ok := o.Selector.Component(); ok {
			return []slot{component(i)}
		}
		return []slot{component(0), component(1), component(2), component(3)}
	}
	return []slot{d.scalarSpecial(o.Name)}
}

func (d *decoder) scalarSpecial(name string) slot {
	if value := scalarRegisters[name]; value != nil {
		return d.filled(name, value)
	}
	if value, ok := constantRegisters[name]; ok {
		return d.kernel.constant(value)
	}
	if shift, ok := clockRegisters[name]; ok {
		s := d.newSlot()
		d.emit(instruction{run: func(w *warp, _ mask) error {
			w.regs[s].fill((w.block.steps + w.block.slept) >> shift)
			return nil
		}})
		return s
	}
	if offset, ok := reservedRegisters[name]; ok {
		return d.kernel.constant(d.reservedShared() + offset)
	}
	if number, ok := strings.CutPrefix(name, "%envreg"); ok {
		return d.kernel.constant(d.environment(number))
	}
	d.refuse("a read of %s", name)
	return sink
}

func (d *decoder) reservedShared() uint64 {
	k := d.kernel
	if k.reserved == nil {
		var err error
		if k.reserved, err = k.shared.Add("the reserved shared memory", 0, reservedSize); err != nil {
			d.fail(d.ptx.Pos, err)
			return 0
		}
	}
	return k.reserved.Base
}

// environment returns a register that the driver sets. In a cooperative launch,
// 1 and 2 are the halves of the address of the grid barrier's memory.
func (d *decoder) environment(number string) uint64 {
	k := d.kernel
	if number != "1" && number != "2" {
		return 0
	}
	if k.workspace == nil {
		var err error
		if k.workspace, err = k.module.allocate("the grid barrier", 8); err != nil {
			d.fail(d.ptx.Pos, err)
			return 0
		}
	}
	if number == "1" {
		return k.workspace.Base >> 32
	}
	return k.workspace.Base
}

func (d *decoder) filled(name string, value func(w *warp, lane int) uint64) slot {
	s, ok := d.specials[name]
	if !ok {
		s = d.newSlot()
		d.specials[name], d.fn.specials = s, append(d.fn.specials, special{s, value})
	}
	return s
}
