// Package reference evaluates a kernel of the gpu dialect by its documented
// meaning, as the oracle for tests of the compiler.
//
// It interprets the IR as it was written, one unit at a time, and never fuses.
// It calls no fold, conversion or other arithmetic of the compiler's or the
// simulator's. It knows what the language leaves open: a value that is
// unspecified matches anything, and a run that is undefined is an error.
package reference

import (
	"errors"
	"fmt"
	"iter"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// ErrUndefined is the error of a run that may have more than one outcome, or takes too long.
var ErrUndefined = errors.New("the run is not well defined")

// A Launch is everything that a kernel is run with.
type Launch struct {
	Grid, Block [3]int
	Shared      int // bytes of dynamic shared memory
	Buffers     [][]byte
	Args        []Arg
}

// An Arg is the bytes of a scalar or a vector or, if those are nil, an address in a buffer.
type Arg struct {
	Bytes          []byte
	Buffer, Offset int
}

// An Outcome is what the buffers hold after a launch.
type Outcome struct{ buffers []*object }

// Evaluate runs the first kernel of a verified module.
func Evaluate(module *ir.Operation, launch Launch) (*Outcome, error) {
	m := &machine{Launch: launch, symbols: map[ir.Attribute]*ir.Operation{}, variables: map[*ir.Operation]*object{}}
	for op := range module.Children() {
		if m.symbols[ir.SymbolRef(op.Symbol())] = op; op.Def() == gpu.DefKernel && m.kernel == nil {
			m.kernel = op
		}
	}
	if m.kernel == nil || len(m.kernel.Region(0).Params()) != len(launch.Args) {
		return nil, errors.New("the module has no kernel that takes those arguments")
	}
	for _, data := range launch.Buffers {
		m.buffers = append(m.buffers, filledObject(gpu.SpaceGlobal, data, bufferAlignment))
	}
	for index := range volume(launch.Grid) {
		if err := m.runCube(index); err != nil {
			return nil, err
		}
	}
	return &Outcome{m.buffers}, nil
}

// Compare returns an error that names the first wrong byte of a buffer, if it has one.
func (o *Outcome) Compare(buffer int, got []byte) error {
	want := o.buffers[buffer]
	for i := range got {
		switch c := want.cells[i]; {
		case c.state == exact && c.data != got[i]:
			return fmt.Errorf("byte %d of buffer %d is %#02x, and should be %#02x", i, buffer, got[i], c.data)
		case c.state == someNaN && i%c.format.Size() == 0 && want.read(i, c.format).state == someNaN:
			if bits := littleEndian(got[i:][:c.format.Size()]); !isNaN(c.format, bits) {
				return fmt.Errorf("the %s at byte %d of buffer %d is %#x, and should be a NaN", c.format, i, buffer, bits)
			}
		}
	}
	return nil
}

const bufferAlignment = 256

type machine struct {
	Launch
	kernel    *ir.Operation
	symbols   map[ir.Attribute]*ir.Operation
	buffers   []*object
	variables map[*ir.Operation]*object // in global and constant memory
}

type cube struct {
	*machine
	index   int
	shared  map[*ir.Operation]*object
	dynamic *object
}

func volume(sides [3]int) int { return sides[0] * sides[1] * sides[2] }

// runCube runs each unit until it waits for others, and then lets those go on that have all met.
func (m *machine) runCube(index int) error {
	c := &cube{machine: m, index: index, shared: map[*ir.Operation]*object{}, dynamic: newObject(gpu.SpaceShared, m.Shared, gpu.MaxAccessBytes)}
	units, resume := make([]*unit, volume(m.Block)), make([]func() (struct{}, bool), volume(m.Block))
	for i := range units {
		var stop func()
		units[i] = &unit{cube: c, pos: i}
		resume[i], stop = iter.Pull(units[i].run)
		defer stop()
	}
	for {
		waiting := false
		for i, u := range units {
			if u.waitsAt == nil {
				resume[i]()
			}
			if u.err != nil {
				return u.err
			}
			waiting = waiting || u.waitsAt != nil
		}
		if !waiting {
			return nil
		}
		if err := meet(units); err != nil {
			return err
		}
	}
}
