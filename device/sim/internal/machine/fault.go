package machine

import (
	"fmt"

	"github.com/gpuopt/gpuopt/diag"
)

// The kinds of fault, as the words that start their messages.
const (
	OutOfBounds   = "out of bounds"
	Misaligned    = "misaligned"
	Deadlock      = "deadlock"
	Divergent     = "divergent"
	Race          = "race"
	Uninitialized = "uninitialized"
	Trap          = "trap"
	Invalid       = "invalid operation"
	Unsupported   = "unsupported"
	Limit         = "limit exceeded"
)

const maxListedCalls = 6

// A FaultError is what a thread did wrong.
type FaultError struct {
	Kind          string
	Kernel        string
	Block, Thread [3]int
	*diag.Diagnostic
}

func (f *FaultError) add(note *diag.Diagnostic) { f.Diagnostic = f.WithNote(note) }

// faultf returns the fault of a lane at the running instruction.
func (w *warp) faultf(kind string, lane int, format string, args ...any) *FaultError {
	var f *frame
	if w.path != nil {
		f = w.path.frame
	}
	return w.faultAt(kind, lane, w.in, f, fmt.Sprintf(format, args...))
}

// faultAt returns a fault at an instruction of a frame. Both are nil before the
// warp has started.
func (w *warp) faultAt(kind string, lane int, in *instruction, f *frame, what string) *FaultError {
	l := w.block.launch
	k, source := l.kernel, l.kernel.module.ptx.Source
	// A function that the simulator supplies has no text, but its call has.
	for f != nil && f.caller != nil && in.site == noSite {
		in, f = f.from, f.caller
	}
	at, pos := int32(noSite), k.entry.ptx.Pos
	if in != nil && in.site != noSite {
		at, pos = in.site, k.sites[in.site].ptx.Pos
	}
	fault := &FaultError{Kind: kind, Kernel: k.name, Block: w.block.position, Thread: l.threads[w.index*warpSize+lane]}
	fault.Diagnostic = diag.Errorf(pos.In(source), "%s in kernel %s, block %s, thread %s: %s",
		kind, k.name, triple(fault.Block), triple(fault.Thread), what)
	k.noteOrigin(fault, at)
	for calls := 0; f != nil && f.caller != nil && calls < maxListedCalls; f, calls = f.caller, calls+1 {
		k.note(fault, f.from.site, "in "+f.fn.ptx.Name+", called from here")
	}
	return fault
}

// note adds a note about an instruction to a fault.
func (k *kernel) note(fault *FaultError, at int32, text string) {
	var pos diag.Pos
	if at != noSite {
		pos = k.sites[at].ptx.Pos.In(k.module.ptx.Source)
	}
	fault.add(diag.Errorf(pos, "%s", text))
	k.noteOrigin(fault, at)
}

// noteOrigin adds the line that an instruction was compiled from, if the PTX tells it.
func (k *kernel) noteOrigin(fault *FaultError, at int32) {
	if at == noSite || k.sites[at].loc == nil {
		return
	}
	add := func(file, line, column uint32, text string) {
		if name, ok := k.module.files[file]; ok && line > 0 {
			fault.add(&diag.Diagnostic{Position: diag.Position{File: name, Line: int(line), Column: int(column)}, Message: text})
		}
	}
	loc := k.sites[at].loc
	add(loc.File, loc.Line, loc.Column, "compiled from here")
	if in := loc.Inlined; in != nil {
		add(in.File, in.Line, in.Column, "inlined here")
	}
}

func triple(v [3]int) string { return fmt.Sprintf("(%d,%d,%d)", v[0], v[1], v[2]) }

// counted returns "1 byte" or "2 bytes".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
