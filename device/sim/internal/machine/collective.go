package machine

import "slices"

// A collective is an instruction that several lanes of a warp execute together.
// They wait for each other, and unless it is aligned, may do so at different
// instructions of the same name.
type collective struct {
	name            string
	aligned         bool
	inputs, outputs []slot
	// compute is given the lanes that take part. They hold the inputs in the
	// first registers, and the outputs go into those after them.
	compute func(w *warp, g group) error
}

// A group is one execution of a collective.
type group struct {
	lanes   mask // that execute it
	members mask // that its mask names, whether or not they have exited
	in, out []lanes
}

// voters returns the lanes whose values count.
func (g group) voters() mask { return g.lanes & g.members }

// collective returns the op for lanes that meet as their member masks say.
func (d *decoder) collective(members slot, c *collective) op {
	c.name = d.ptx.Opcode.String() + d.ptx.Suffix
	return func(w *warp, active mask) error {
		masks := w.get(members)
		for rest := active; rest != 0; {
			some, named := rest, mask(masks[rest.first()])
			if members >= 0 {
				some = masks.equal(rest)
			}
			rest &^= some
			if outside := some &^ named; outside != 0 && w.block.sanitizer != nil {
				return w.faultf(Divergent, outside.first(), "its lane is not in the member mask %#08x of %s", uint32(named), c.name)
			}
			if named&w.live&^some != 0 {
				w.hold(some, wait{collective: c, members: named})
			} else if err := w.execute(named, party{some, w.path.frame, c}); err != nil {
				return err
			}
		}
		if w.switched {
			return w.matchCollectives()
		}
		return nil
	}
}

// warpWide returns the op for an aligned collective, which all 32 lanes must execute.
func (d *decoder) warpWide(c *collective) op {
	compute := c.compute
	c.aligned, c.compute = true, func(w *warp, g group) error {
		if g.lanes != allLanes {
			return w.faultf(Divergent, g.lanes.first(), "%s needs all lanes of a warp, but has only %#08x", c.name, uint32(g.lanes))
		}
		return compute(w, g)
	}
	return d.collective(d.kernel.constant(uint64(allLanes)), c)
}

// unsynchronised returns the op for an old collective, which takes whichever lanes are there.
func unsynchronised(c *collective) op {
	return func(w *warp, active mask) error { return w.execute(active, party{active, w.path.frame, c}) }
}

// A party is lanes that have come to a collective together.
type party struct {
	lanes mask
	frame *frame
	*collective
}

func (w *warp) execute(members mask, parties ...party) error {
	b, c := w.block, parties[0].collective
	b.scratch = slices.Grow(b.scratch[:0], len(c.inputs)+len(c.outputs))[:len(c.inputs)+len(c.outputs)]
	g := group{members: members, in: b.scratch[:len(c.inputs)], out: b.scratch[len(c.inputs):]}
	for _, p := range parties {
		g.lanes |= p.lanes
		for i, s := range p.inputs {
			g.in[i].assign(w.getIn(p.frame, s), p.lanes)
		}
	}
	if b.sanitizer != nil {
		b.sanitizer.Pool(w.index, uint32(g.lanes))
	}
	if err := c.compute(w, g); err != nil {
		return err
	}
	for _, p := range parties {
		for i, s := range p.outputs {
			p.frame.regs[s].assign(&g.out[i], p.lanes)
		}
	}
	return nil
}

// matchCollectives executes those that no lane is missing from any more.
func (w *warp) matchCollectives() error {
	for _, p := range w.paths {
		if p.wait.collective == nil {
			continue
		}
		var (
			reason  = p.wait
			present mask
			paths   = make([]*path, 0, warpSize)
			parties = make([]party, 0, warpSize)
		)
		for _, q := range w.paths {
			if q.wait.meets(reason, w.live) {
				present, paths, parties = present|q.lanes, append(paths, q), append(parties, party{q.lanes, q.frame, q.wait.collective})
			}
		}
		if reason.members&w.live&^present != 0 {
			continue
		}
		running, in := w.path, w.in
		w.path, w.in = p, reason.at
		if err := w.execute(reason.members, parties...); err != nil {
			return err
		}
		w.path, w.in = running, in
		for _, q := range paths {
			q.wait = wait{}
		}
	}
	return nil
}

// meets reports whether two waits are for the same execution of a collective.
func (a wait) meets(b wait, live mask) bool {
	return a.collective != nil && (a.members^b.members)&live == 0 &&
		(a.at == b.at || !a.collective.aligned && a.collective.name == b.collective.name)
}
