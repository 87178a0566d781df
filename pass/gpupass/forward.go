package gpupass

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// Forward returns the pass that, within a block, replaces a load by the value
// last loaded from or stored to the same place, and erases a store that is
// overwritten before anything can read it.
func Forward() pass.Pass {
	return flatPass("gpu-forward", "reuse what a block has just loaded or stored", func(f *function) {
		w := forwarder{function: f}
		for block := range f.body.Blocks() {
			w.recent = w.recent[:0]
			for op := range block.Ops() {
				if isPlainAccess(op) {
					w.access(op)
				} else if isBarrier(op) {
					w.recent = w.recent[:0]
				}
			}
		}
	})
}

// maxRecent bounds the accesses that are remembered, and so the registers that forwarding ties up.
const maxRecent = 16

type forwarder struct {
	*function
	recent []content
}

// A content is what a location is known to hold.
type content struct {
	location
	value  *ir.Value
	unread *ir.Operation // the store that wrote it, until something may have read it
}

func (w *forwarder) access(op *ir.Operation) {
	now := content{location: locate(op), value: accessed(op)}
	if op.Def() == gpu.DefStore {
		now.unread = op
		w.overwrite(&now.location)
	} else if known := w.read(&now); known != nil {
		w.Replace(op, known)
		return
	}
	if len(w.recent) == maxRecent {
		w.recent = slices.Delete(w.recent, 0, 1)
	}
	w.recent = append(w.recent, now)
}

// read returns what a load would give, or else notes what it may read.
func (w *forwarder) read(load *content) *ir.Value {
	for i := range w.recent {
		if c := &w.recent[i]; c.sameAs(&load.location) && c.value.Type() == load.value.Type() {
			return c.value
		}
	}
	for i := range w.recent {
		if c := &w.recent[i]; c.unread != nil && c.mayOverlap(&load.location) {
			c.unread = nil
		}
	}
	return nil
}

func (w *forwarder) overwrite(l *location) {
	w.recent = slices.DeleteFunc(w.recent, func(c content) bool {
		if c.unread != nil && c.sameAs(l) {
			w.Erase(c.unread)
			w.Changed(w.op)
		}
		return c.mayOverlap(l)
	})
}
