package ptxforms

import (
	"fmt"
	"sync"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A Register is a special register, such as %tid.
type Register struct {
	Type     isa.DataType
	Vector   uint8 // 4, or 0 for a scalar
	Narrow   bool  // old code may read fewer of its bits
	Volatile bool  // two reads may differ
	Needs    isa.Needs
}

// Registers returns the special registers by name. The result must not be changed.
var Registers = sync.OnceValues(func() (map[string]*Register, error) {
	x, err := table()
	if err != nil {
		return nil, err
	}
	registers := make(map[string]*Register, 96)
	for _, entry := range x.registers {
		if err := addRegisters(registers, entry); err != nil {
			return nil, fmt.Errorf("register %s: %w", entry, err)
		}
	}
	return registers, nil
})

// addRegisters reads an entry such as "%pm<0..7> ; .u32 ; sm_20 ordered".
func addRegisters(registers map[string]*Register, entry string) error {
	r := reader{text: entry}
	var names []string
	for r.accept('%') {
		for _, choice := range r.slot().Choices {
			names = append(names, "%"+choice.Word)
		}
	}
	r.expect(';')
	shared := new(Register)
	for r.accept('.') {
		switch word := r.word(); word {
		case "v4":
			shared.Vector = 4
		case "narrow":
			shared.Narrow = true
		default:
			if shared.Type, _ = isa.LookupDataType(word); shared.Type == 0 {
				r.fail("a type")
			}
		}
	}
	if r.accept(';') {
		traits := r.traits()
		if shared.Volatile = traits.Effects.Has(isa.Ordered); traits.Needs != nil {
			shared.Needs = *traits.Needs
		}
	}
	for _, name := range names {
		registers[name] = shared
	}
	return r.err
}
