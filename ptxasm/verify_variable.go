package ptxasm

import (
	"math"
	"math/bits"
	"slices"

	"github.com/gpuopt/gpuopt/internal/suggest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A place is where a variable is declared.
type place uint8

const (
	placeModule place = iota
	placeBlock
	placeKernelParameter
	placeFunctionParameter
)

var placeRules = [...]struct {
	noun   string
	spaces []isa.Space
}{
	placeModule:            {"a variable outside a function", []isa.Space{isa.SpaceGlobal, isa.SpaceConst, isa.SpaceShared, isa.SpaceTex}},
	placeBlock:             {"a variable inside a function", []isa.Space{isa.SpaceReg, isa.SpaceParam, isa.SpaceLocal, isa.SpaceShared, isa.SpaceGlobal, isa.SpaceConst}},
	placeKernelParameter:   {"a parameter of a kernel", []isa.Space{isa.SpaceParam}},
	placeFunctionParameter: {"a parameter of a function", []isa.Space{isa.SpaceParam, isa.SpaceReg}},
}

func (v *verifier) variable(d *Variable, at place) {
	if at <= placeBlock {
		v.name(d.Pos, d.Name)
	}
	// Before PTX 3.0 there was no stack, and a module could hold these too.
	stackless := at == placeModule && v.module.Version != 0 && v.module.Version < 30 && (d.Space == isa.SpaceLocal || d.Space == isa.SpaceReg)
	if rule := placeRules[at]; !stackless && !slices.Contains(rule.spaces, d.Space) {
		v.errorf(d.Pos, "%s cannot be %s", rule.noun, d.Space)
		return
	}
	if d.Space == isa.SpaceTex {
		v.need(d.Pos, ".tex", isa.NeedVersions(0, 14))
	}
	v.variableType(d)
	v.variableExtent(d, at)
	v.variableAttributes(d, at)
	if d.Init != nil {
		v.initialValue(d)
	}
}

const maxVectorBits = 128

func (v *verifier) variableType(d *Variable) {
	switch opaque := d.Type.Class() == isa.ClassOpaque; {
	case opaque && d.Space != isa.SpaceGlobal && d.Space != isa.SpaceParam:
		v.errorf(d.Pos, "a %s must be .global or a parameter", d.Type)
	case d.Type == isa.TypeSamplerref && !slices.Contains(v.module.TargetOptions, "texmode_independent"):
		v.errorf(d.Pos, "a .samplerref needs the target option texmode_independent")
	case !opaque && !d.Type.IsFundamental():
		v.errorf(d.Pos, "only instructions have the type %s; declare %.64s as %s", d.Type, d.Name, max(untyped(d.Type), isa.TypeB8))
	case d.Type == isa.TypePred && d.Space != isa.SpaceReg:
		v.errorf(d.Pos, "only a register can be .pred")
	case d.Vector != 0 && (d.Vector != 2 && d.Vector != 4 || d.Type == isa.TypePred || opaque):
		v.errorf(d.Pos, "there is no vector of %d %s", d.Vector, d.Type)
	case int(d.Vector)*d.Type.Bits() > maxVectorBits:
		v.errorf(d.Pos, "a vector can have at most %d bits", maxVectorBits)
	case d.Type == isa.TypeB128:
		v.require(d.Pos, ".b128", isa.SM70, 83)
	}
}

func (v *verifier) variableExtent(d *Variable, at place) {
	switch {
	case d.Count < 0 || d.Count > 0 && (len(d.Dims) > 0 || d.Init != nil || at > placeBlock):
		v.errorf(d.Pos, "%.64s cannot be a range of %d names", d.Name, d.Count)
	case len(d.Dims) == 0:
	case d.Space == isa.SpaceReg:
		v.errorf(d.Pos, "a register cannot be an array; a range is written %.64s<N>", d.Name)
	case slices.Min(d.Dims) < 0 || slices.Contains(d.Dims[1:], 0):
		v.errorf(d.Pos, "only the first dimension of %.64s can be left open", d.Name)
	case d.Size() == math.MaxInt64:
		v.errorf(d.Pos, "%.64s is too large", d.Name)
	case d.Size() == 0 && d.Linkage != LinkageExtern && at != placeFunctionParameter:
		v.errorf(d.Pos, "%.64s needs a size or an initializer, unless it is .extern", d.Name)
	}
}

var pointerSpaces = []isa.Space{0, isa.SpaceConst, isa.SpaceGlobal, isa.SpaceLocal, isa.SpaceShared}

func isAlignment(n int) bool { return n == 0 || n > 0 && bits.OnesCount(uint(n)) == 1 }

func (v *verifier) variableAttributes(d *Variable, at place) {
	switch {
	case !isAlignment(d.Align) || d.Pointer != nil && !isAlignment(d.Pointer.Align):
		v.errorf(d.Pos, "an alignment must be a power of two")
	case d.Linkage != 0 && at != placeModule:
		v.errorf(d.Pos, "only a variable outside a function can be %s", d.Linkage)
	case d.Linkage == LinkageCommon && d.Space != isa.SpaceGlobal:
		v.errorf(d.Pos, "only a .global variable can be .common")
	case (d.Managed || d.Unified != nil) && d.Space != isa.SpaceGlobal:
		v.errorf(d.Pos, "only a .global variable can have an .attribute")
	case d.Pointer != nil && at != placeKernelParameter:
		v.errorf(d.Pos, "only a parameter of a kernel can be .ptr")
	case d.Vector != 0 && at == placeKernelParameter:
		v.errorf(d.Pos, "a parameter of a kernel cannot be a vector; declare an aligned array")
	case d.Pointer != nil && !slices.Contains(pointerSpaces, d.Pointer.Space):
		v.errorf(d.Pos, "a .ptr cannot point into %s", d.Pointer.Space)
	case d.Pointer != nil:
		v.require(d.Pos, ".ptr", 0, 22)
	case d.Managed:
		v.require(d.Pos, ".managed", isa.SM30, 40)
	case d.Unified != nil:
		v.require(d.Pos, ".unified", isa.SM90, 80)
	}
	v.linkage(d.Pos, d.Linkage)
}

func (v *verifier) initialValue(d *Variable) {
	switch {
	case d.Space != isa.SpaceGlobal && d.Space != isa.SpaceConst:
		v.errorf(d.Pos, "a %s variable cannot have an initializer", d.Space)
	case d.Linkage == LinkageExtern:
		v.errorf(d.Pos, "an .extern variable cannot have an initializer")
	case d.Type.Class() == isa.ClassOpaque:
		v.fields(d)
	case d.Type == isa.TypeF16 || d.Type == isa.TypeF16x2:
		v.errorf(d.Pos, "a %s variable cannot have an initializer; declare it as %s", d.Type, untyped(d.Type))
	case !d.Init.fits(d.shape(), d.Vector):
		v.errorf(d.Pos, "the initializer of %.64s does not fit its dimensions", d.Name)
	default:
		for _, value := range d.Elements() {
			if !v.constant(d, value) {
				return
			}
		}
	}
}

var fieldNames = []string{
	"addr_mode_0", "addr_mode_1", "addr_mode_2", "array_size", "channel_data_type", "channel_order", "depth",
	"filter_mode", "force_unnormalized_coords", "height", "memory_layout", "normalized_coords",
	"num_mipmap_levels", "num_samples", "width",
}

func (v *verifier) fields(d *Variable) {
	for _, field := range d.Init.Fields {
		if !slices.Contains(fieldNames, field.Name) {
			v.errorf(d.Pos, "a %s has no field %.64s%s", d.Type, field.Name, suggest.Hint(field.Name, slices.Values(fieldNames)))
			return
		}
	}
}

// fits reports whether there is a level of braces for each extent, and no list is too long.
func (init *Initializer) fits(shape []int64, vector uint8) bool {
	if len(shape) == 0 {
		return len(init.Values) == 1 && len(init.Lists) == 0
	}
	if len(shape) == 1 && vector != 0 && len(init.Values) != int(vector) {
		return false
	}
	if len(shape) == 1 && len(init.Lists) > 0 || len(shape) > 1 && len(init.Values) > 0 {
		return false
	}
	for i := range init.Lists {
		if !init.Lists[i].fits(shape[1:], vector) {
			return false
		}
	}
	return shape[0] == 0 || int64(len(init.Values)+len(init.Lists)) <= shape[0]
}

// constant reports whether a value may initialize an element of a variable.
func (v *verifier) constant(d *Variable, value Constant) bool {
	before, ref := len(v.errors), value.Symbol
	if ref == nil {
		if value.Kind == OperandInt != holdsAddress(d.Type) && d.Type.Class() != isa.ClassBits {
			v.errorf(d.Pos, "%.64s holds %s values, which %s is not", d.Name, d.Type, appendNumber(nil, value.Kind, value.Value))
		}
		return len(v.errors) == before
	}
	switch symbol, ok := v.scope.Lookup(ref.Name); {
	case !ok:
		v.errorf(d.Pos, "%s", undeclared(d.Pos, ref.Name, &v.scope).message)
	case symbol.Kind != SymbolFunction && symbol.Space != isa.SpaceGlobal && symbol.Space != isa.SpaceConst:
		v.errorf(d.Pos, "an initializer cannot hold the address of %.64s, which is %s", ref.Name, describe(symbol))
	case ref.Mask != 0:
		v.require(d.Pos, "a mask", 0, 71)
	case d.Type != isa.TypeU32 && d.Type != isa.TypeU64:
		v.errorf(d.Pos, "the address of %.64s needs .u32 or .u64, not %s", ref.Name, d.Type)
	}
	return len(v.errors) == before
}
