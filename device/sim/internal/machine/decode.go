package machine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A decoder turns the body of a function into instructions. The PTX has been
// verified, so it looks only for what the simulator lacks.
type decoder struct {
	kernel   *kernel
	fn       *function
	scope    *ptxasm.Scope
	symbols  map[symbolKey]*symbol
	branches []branch
	specials map[string]slot
	loc      *ptxasm.Loc
	// statements has one for the signature, and then one for each instruction.
	statements []statement
	// paramEnd is how much of the frame's .param area the open scopes take.
	paramEnd, paramAlign int
	// err is the first reason why the kernel cannot be launched at all.
	err error

	// The instruction at hand.
	ptx       *ptxasm.Instruction
	site      int32
	modifiers []string
	types     []isa.DataType
	refusal   string // why reaching it is a fault
	targets   []*label
	branching bool
}

// noSite is the site of a step that no PTX stands for.
const noSite = -1

func (k *kernel) decode(f *function) error {
	d := &decoder{kernel: k, fn: f, scope: &k.module.scope, symbols: map[symbolKey]*symbol{}, specials: map[string]slot{}, site: noSite}
	f.slots, d.statements = int(firstRegister), make([]statement, 1)
	if f.ptx.Body == nil {
		d.extern()
	} else {
		d.scope.EnterFunction(f.ptx)
		d.signature()
		d.block(f.ptx.Body)
	}
	d.emitBranch(instruction{run: (*warp).leave}, nil)
	if f.paramSize > 0 {
		f.paramOffset = f.locals.Add("the parameters of calls", f.paramSize, d.paramAlign)
	}
	f.usesStack = f.usesStack || f.locals.Size() > 0
	if d.err == nil {
		f.rankCode(d.branches)
		d.analyse()
	}
	return d.err
}

func (d *decoder) signature() {
	f := d.fn
	if f.ptx.Kernel {
		for _, v := range f.ptx.Params {
			at, err := d.kernel.placeParam(v)
			d.fail(v.Pos, err)
			d.symbolOf(v, 0).at = &address{memory.Param, d.kernel.constant(at), 0}
		}
		return
	}
	for _, v := range f.ptx.Params {
		f.params = append(f.params, d.placeOf(d.symbolOf(v, 0)))
	}
	for _, v := range f.ptx.Results {
		f.results = append(f.results, d.placeOf(d.symbolOf(v, 0)))
	}
}

// block decodes a block whose scope is open, and closes that.
func (d *decoder) block(b *ptxasm.Block) {
	paramEnd := d.paramEnd
	for _, stmt := range b.Stmts {
		switch s := stmt.(type) {
		case *ptxasm.Instruction:
			d.instruction(s)
		case *ptxasm.Label:
			d.label(&d.symbolOf(s, 0).label)
		case *ptxasm.Variable:
			if d.scope.Declare(s); s.Space == isa.SpaceParam && s.Count == 0 {
				d.addressOf(d.symbolOf(s, 0)) // It has its place for all of its scope.
			}
		case *ptxasm.Block:
			d.scope.Enter(s)
			d.block(s)
		case *ptxasm.Loc:
			d.loc = s
		case *ptxasm.Function:
			d.scope.Declare(s)
			d.kernel.module.declareFunction(s)
		}
	}
	d.scope.Leave()
	d.paramEnd = paramEnd
}

// label places l. Lanes come to a label only by a jump, which is where they
// wait for others, so one is added if the code before it runs on.
func (d *decoder) label(l *label) {
	last := len(d.fn.code) - 1
	if n := len(d.branches); n == 0 || d.branches[n-1].pc != last || d.fn.code[last].guard != sink {
		d.emitBranch(instruction{run: jumpTo(l)}, []*label{l})
	}
	l.pc = len(d.fn.code)
}

func (d *decoder) instruction(ptx *ptxasm.Instruction) {
	d.ptx, d.site = ptx, int32(len(d.kernel.sites))
	d.kernel.sites = append(d.kernel.sites, site{ptx, d.loc})
	d.modifiers, d.types = ptxasm.SplitSuffix(ptx.Suffix)
	d.refusal, d.targets, d.branching = "", nil, false

	e := entries()[ptx.Opcode]
	d.statements = append(d.statements, statement{opcode: ptx.Opcode, pc: len(d.fn.code)})

	var in instruction
	if guard := ptx.Guard; guard != nil {
		in.guard = d.source(ptxasm.Name(guard.Name), isa.TypePred)
		if guard.Prefix == ptxasm.PrefixNot {
			in.invert = allLanes
		}
	}
	if e == nil || e.decode == nil {
		d.refuse("%s", ptx.Opcode)
	} else if word, ok := e.refused(ptx.Suffix); ok {
		d.refuse("%s with .%s", ptx.Opcode, word)
	} else {
		in.run = e.decode(d)
	}
	if d.refusal != "" {
		in.run = refusal(d.refusal)
	} else {
		d.statement().pure = e.pure && !d.has("cc")
	}
	switch {
	case d.branching:
		d.emitBranch(in, d.targets)
	case in.run != nil:
		d.emit(in)
	}
}

func (d *decoder) emit(in instruction) {
	in.site = d.site
	d.fn.code = append(d.fn.code, in)
}

func (d *decoder) emitBranch(in instruction, targets []*label) {
	d.branches = append(d.branches, branch{len(d.fn.code), targets})
	d.emit(in)
}

// refuse makes the instruction at hand a fault for whichever thread reaches it.
// The rest of the kernel can still run.
func (d *decoder) refuse(format string, args ...any) op {
	d.refusal = cmp.Or(d.refusal, fmt.Sprintf(format, args...))
	return nil
}

func refusal(what string) op {
	return func(w *warp, active mask) error {
		return w.faultf(Unsupported, active.first(), "the simulator does not execute %s", what)
	}
}

func (d *decoder) fail(pos ptxasm.Pos, err error) {
	if err != nil && d.err == nil {
		d.err = diag.Errorf(pos.In(d.kernel.module.ptx.Source), "kernel %s: %v", d.kernel.name, err)
	}
}

// has reports whether the instruction has a modifier.
func (d *decoder) has(modifier string) bool { return slices.Contains(d.modifiers, modifier) }

// choose returns the entry of a table for the first modifier that has one.
func choose[T any](d *decoder, table map[string]T) (T, bool) {
	for _, modifier := range d.modifiers {
		if value, ok := table[modifier]; ok {
			return value, true
		}
	}
	var none T
	return none, false
}

// typ returns the last type of the instruction, which is that of its sources.
func (d *decoder) typ() isa.DataType {
	if len(d.types) == 0 {
		return 0
	}
	return d.types[len(d.types)-1]
}

// isFloat reports whether the sources are floats.
func (d *decoder) isFloat() bool { return d.typ().Class() == isa.ClassFloat }

// nothing decodes an instruction that is only a hint.
func nothing(*decoder) op { return nil }

// localSize returns the size of a variable that is to go on a stack.
func (d *decoder) localSize(v *ptxasm.Variable) int {
	if v.Size() > memory.MaxStack || v.Alignment() > memory.MaxStack {
		d.fail(v.Pos, fmt.Errorf("%s needs more than the %d bytes of a thread's stack", v.Name, memory.MaxStack))
		return 0
	}
	return int(v.Size())
}
