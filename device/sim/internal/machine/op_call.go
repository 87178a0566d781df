package machine

import (
	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var callOps = []entry{
	{opcode: isa.OpCall, decode: call, note: "Direct, indirect and recursive. A kernel cannot be called."},
	{opcode: isa.OpAlloca, decode: alloca},
	{opcode: isa.OpStacksave, decode: stackSave},
	{opcode: isa.OpStackrestore, decode: stackRestore},
}

const maxCallDepth = 1 << 14

// A frame is one call of a function by some lanes of a warp.
type frame struct {
	fn    *function
	regs  []lanes
	lanes mask  // those that have not left it
	tops  lanes // of their stacks before the call

	caller *frame
	depth  int
	from   *instruction
	resume int
	// entryPC is the call in the kernel itself that led here.
	entryPC int
	call    *callOp
}

// A place holds an argument or a result: in registers, or else in the .param
// area of a frame.
type place struct {
	slots []slot
	width int // of each slot, in bytes

	offset, size int
}

func (d *decoder) placeOf(sym *symbol) place {
	v := sym.variable
	if sym.isRegister() {
		return place{slots: d.slotsOf(sym), width: min(v.ElementSize(), 8)}
	}
	return place{offset: int(d.addressOf(sym).offset), size: d.localSize(v)}
}

// A callOp is a decoded call.
type callOp struct{ results, args []place }

func call(d *decoder) op {
	operands := d.ptx.Operands
	var results, args []ptxasm.Operand
	if operands[0].Kind == ptxasm.OperandList {
		results, operands = operands[0].Elems, operands[1:]
	}
	callee := operands[0]
	if len(operands) > 1 && operands[1].Kind == ptxasm.OperandList {
		args = operands[1].Elems
	}
	k, c := d.kernel, new(callOp)
	index, direct := k.module.functions[callee.Name]
	direct = direct && !d.lookup(callee.Name).isRegister()
	var formals []*ptxasm.Variable
	if direct {
		formals = k.module.code[index].Params
	} else if sym := d.lookup(operands[len(operands)-1].Name); sym != nil {
		formals = k.module.paramsOf(sym.decl)
	}
	for _, o := range results {
		c.results = append(c.results, d.actual(o, isa.TypeB64))
	}
	for i, o := range args {
		t := isa.TypeB64
		if i < len(formals) {
			t = formals[i].Type
		}
		c.args = append(c.args, d.actual(o, t))
	}
	if !direct {
		return c.indirect(d, d.source(callee, isa.TypeB64))
	}
	if k.module.code[index].Kernel {
		return d.refuse("a call of the kernel %s", callee.Name)
	}
	fn := k.reach(index)
	return func(w *warp, active mask) error { return c.invoke(w, active, fn) }
}

// paramsOf returns the parameters that a prototype or a list of callees stands for.
func (m *module) paramsOf(decl ptxasm.Stmt) []*ptxasm.Variable {
	switch decl := decl.(type) {
	case *ptxasm.Prototype:
		return decl.Params
	case *ptxasm.TargetList:
		return m.code[m.functions[decl.Targets[0]]].Params
	}
	return nil
}

// actual returns the place of an argument or a result of a call.
func (d *decoder) actual(o ptxasm.Operand, t isa.DataType) place {
	sym := d.lookup(o.Name)
	if sym.isRegister() && o.Selector == 0 && o.Prefix == 0 && o.Value == 0 {
		return d.placeOf(sym)
	}
	if sym != nil && sym.variable != nil && sym.variable.Space == isa.SpaceParam {
		if d.addressOf(sym).base != paramArea {
			d.refuse("a call that passes on %s, a parameter of the kernel", o.Name)
		}
		return d.placeOf(sym)
	}
	return place{slots: d.sources(o, t), width: 8}
}

func (c *callOp) indirect(d *decoder, callee slot) op {
	k := d.kernel
	if !k.indirect {
		k.indirect = true
		for _, index := range k.module.pointedTo {
			if !k.module.code[index].Kernel {
				k.reach(index)
			}
		}
	}
	return func(w *warp, active mask) error {
		for pointers := w.get(callee); active != 0; {
			some, pointer := pointers.equal(active), pointers[active.first()]
			index := int((pointer - codeAddress(0)) / codeStride)
			fn := k.functions[index]
			if fn == nil || fn == k.entry || pointer != codeAddress(index) {
				return w.faultf(OutOfBounds, active.first(), "a call of the address %#x, where there is no function", pointer)
			}
			if err := c.invoke(w, some, fn); err != nil {
				return err
			}
			active &^= some
		}
		return nil
	}
}

func (c *callOp) invoke(w *warp, active mask, fn *function) error {
	caller := w.path.frame
	switch {
	case len(c.args) != len(fn.params) || len(c.results) > len(fn.results):
		return w.faultf(Invalid, active.first(), "a call with %s and %s of %s, which has %d and %d",
			counted(len(c.args), "argument"), counted(len(c.results), "result"), fn.ptx.Name, len(fn.params), len(fn.results))
	case caller.depth == maxCallDepth:
		return w.faultf(Limit, active.first(), "stack overflow: calls are nested %d deep", maxCallDepth)
	}
	f, err := w.enter(fn, active)
	if err != nil {
		return err
	}
	f.caller, f.depth, f.from, f.resume, f.call = caller, caller.depth+1, w.in, w.path.pc, c
	f.entryPC = w.path.entryPC()
	for i, arg := range c.args {
		w.pass(active, f, fn.params[i], caller, arg)
	}
	p := w.split(active)
	p.frame, p.pc, w.switched = f, 0, true
	w.checkQuantum(p)
	return nil
}

// enter returns a new frame, with no caller.
func (w *warp) enter(fn *function, active mask) (*frame, error) {
	f := w.block.frames[fn.index].get()
	if f.regs == nil {
		const laneBytes, frameSlots = warpSize * 8, 2
		if err := w.reserve(active.first(), (fn.slots+frameSlots)*laneBytes); err != nil {
			return nil, err
		}
		f.fn, f.regs = fn, make([]lanes, fn.slots)
	} else {
		clear(f.regs)
	}
	f.lanes = active
	for _, s := range fn.specials {
		for lane := range active.each() {
			f.regs[s.slot][lane] = s.value(w, lane)
		}
	}
	if !fn.usesStack {
		return f, nil
	}
	for lane := range active.each() {
		stack := &w.stacks[lane]
		f.tops[lane] = stack.Top()
		base, err := w.push(lane, &fn.locals)
		if err != nil {
			return nil, err
		}
		f.regs[localBase][lane], f.regs[paramArea][lane] = base, base+uint64(fn.paramOffset)
		if stack.Track && fn.paramSize > 0 {
			// Structs are passed with their padding, which nothing has written.
			markWritten(stack.Written[int(base)-memory.StackBase+fn.paramOffset:][:fn.paramSize])
		}
	}
	return f, nil
}

// push puts variables on a lane's stack, and returns their address.
func (w *warp) push(lane int, variables *memory.Frame) (uint64, error) {
	stack := &w.stacks[lane]
	had := cap(stack.Data) + cap(stack.Written)
	base, ok := stack.Push(variables)
	if !ok {
		return 0, w.faultf(Limit, lane, "stack overflow: the thread needs more than %d bytes of local memory", memory.MaxStack)
	}
	return base, w.reserve(lane, cap(stack.Data)+cap(stack.Written)-had)
}

// quit takes some lanes out of a frame.
func (w *warp) quit(f *frame, some mask) {
	if f.fn.usesStack {
		for lane := range some.each() {
			w.stacks[lane].Restore(f.tops[lane])
		}
	}
	if f.lanes &^= some; f.lanes == 0 {
		w.block.frames[f.fn.index].put(f)
	}
}

// leave returns from a function, or exits from a kernel.
func (w *warp) leave(active mask) error {
	f := w.path.frame
	if f.caller == nil {
		return w.exit(active)
	}
	for i, result := range f.call.results {
		w.pass(active, f.caller, result, f, f.fn.results[i])
	}
	p := w.split(active)
	p.frame, p.pc, w.switched = f.caller, f.resume, true
	w.quit(f, active)
	return nil
}

// pass copies an argument or a result from one frame to another.
func (w *warp) pass(active mask, to *frame, into place, from *frame, value place) {
	if len(into.slots) == 1 && len(value.slots) == 1 {
		to.regs[into.slots[0]].assign(w.getIn(from, value.slots[0]), active)
		return
	}
	var buffer [maxMapped * 8]byte
	for lane := range active.each() {
		bytes := buffer[:len(value.slots)*value.width]
		for i, s := range value.slots {
			putBits(bytes[i*value.width:][:value.width], w.getIn(from, s)[lane])
		}
		if value.slots == nil {
			bytes = w.paramBytes(lane, from, value)
		}
		if into.slots == nil {
			copy(w.paramBytes(lane, to, into), bytes)
			continue
		}
		copy(buffer[:], bytes)
		for i, s := range into.slots {
			to.regs[s][lane] = getBits(buffer[i*into.width:][:into.width])
		}
	}
}

func (w *warp) paramBytes(lane int, f *frame, p place) []byte {
	return w.stacks[lane].Data[int(f.regs[paramArea][lane])-memory.StackBase+p.offset:][:p.size]
}

func alloca(d *decoder) op {
	d.fn.usesStack = true
	result, size, align, t := d.result(), d.arg(1), int(d.operand(2).Value), integerOf(d.typ())
	return eachLane(func(w *warp, lane int) (err error) {
		variable := new(memory.Frame)
		variable.Add("an alloca", int(min(w.get(size)[lane]&t.mask, memory.MaxStack)), align)
		w.regs[result][lane], err = w.push(lane, variable)
		return err
	})
}

func stackSave(d *decoder) op {
	result := d.result()
	return eachLane(func(w *warp, lane int) error {
		w.regs[result][lane] = w.stacks[lane].Top()
		return nil
	})
}

func stackRestore(d *decoder) op {
	d.fn.usesStack = true
	saved := d.arg(0)
	return eachLane(func(w *warp, lane int) error {
		top, floor := uint64(uint32(w.get(saved)[lane])), w.regs[localBase][lane]+uint64(w.path.frame.fn.locals.Size())
		if top < floor || !w.stacks[lane].Restore(top) {
			return w.faultf(OutOfBounds, lane, "a stackrestore to %#x, which no stacksave of this call gave", top)
		}
		return nil
	})
}
