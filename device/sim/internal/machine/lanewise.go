package machine

// Most instructions compute a register from others, each lane on its own. They
// are decoded with one of the functions here, given a function for one lane.
//
// Those that make closures are not inlined: the compiler would copy the closure,
// and inline nothing into the copy.

// unary returns the op that computes the first operand from the second.
func (d *decoder) unary(f func(a uint64) uint64) op { return map1(d.result(), d.arg(1), f) }

func (d *decoder) binary(f func(a, b uint64) uint64) op {
	return map2(d.result(), d.arg(1), d.arg(2), f)
}

func (d *decoder) ternary(f func(a, b, c uint64) uint64) op {
	return map3(d.result(), d.arg(1), d.arg(2), d.arg(3), f)
}

//go:noinline
func map1(result, a slot, f func(a uint64) uint64) op {
	return func(w *warp, active mask) error {
		r, a := &w.regs[result], w.get(a)
		for i := range active.each() {
			r[i] = f(a[i])
		}
		return nil
	}
}

//go:noinline
func map2(result, a, b slot, f func(a, b uint64) uint64) op {
	return func(w *warp, active mask) error {
		r, a, b := &w.regs[result], w.get(a), w.get(b)
		for i := range active.each() {
			r[i] = f(a[i], b[i])
		}
		return nil
	}
}

//go:noinline
func map3(result, a, b, c slot, f func(a, b, c uint64) uint64) op {
	return func(w *warp, active mask) error {
		r, a, b, c := &w.regs[result], w.get(a), w.get(b), w.get(c)
		for i := range active.each() {
			r[i] = f(a[i], b[i], c[i])
		}
		return nil
	}
}

// A sweep computes all 32 lanes in one call. The commonest instructions have one,
// as that is several times faster than a call for each lane.
type sweep func(r, a, b, c *lanes)

// sweep returns the op that computes the first operand from up to three more.
//
//go:noinline
func (d *decoder) sweep(f sweep) op {
	result, a, b, c := d.result(), d.arg(1), d.arg(2), d.arg(3)
	return func(w *warp, active mask) error {
		if active == allLanes {
			f(&w.regs[result], w.get(a), w.get(b), w.get(c))
		} else {
			f(&w.regs[sink], w.get(a), w.get(b), w.get(c))
			w.regs[result].assign(&w.regs[sink], active)
		}
		return nil
	}
}

// maxMapped bounds the sources and the results of [mapN].
const maxMapped = 8

// A tuple holds one lane's sources or results.
type tuple = [maxMapped]uint64

// mapN is for the instructions with more sources or results. A lane's sources
// are all read before any of its results is written.
//
//go:noinline
func mapN(results, sources []slot, f func(in tuple) tuple) op {
	return func(w *warp, active mask) error {
		var in tuple
		for lane := range active.each() {
			for i, s := range sources {
				in[i] = w.get(s)[lane]
			}
			out := f(in)
			for i, s := range results {
				w.regs[s][lane] = out[i]
			}
		}
		return nil
	}
}

// eachLane returns the op that runs f for one active lane after another.
//
//go:noinline
func eachLane(f func(w *warp, lane int) error) op {
	return func(w *warp, active mask) error {
		for lane := range active.each() {
			if err := f(w, lane); err != nil {
				return err
			}
		}
		return nil
	}
}
