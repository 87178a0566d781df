package ptxforms

import (
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func TestEveryOpcodeHasForms(t *testing.T) {
	for opcode := range isa.Opcodes() {
		if forms, err := Forms(opcode); err != nil || len(forms) == 0 {
			t.Errorf("%s has %d forms: %v", opcode, len(forms), err)
		}
	}
	if registers, err := Registers(); err != nil || registers["%pm7_64"] == nil {
		t.Errorf("the special registers lack %%pm7_64: %v", err)
	}
}

func TestEveryDefinitionIsUsed(t *testing.T) {
	x, err := table()
	if err != nil {
		t.Fatal(err)
	}
	used := map[string]bool{}
	for _, family := range families {
		for _, use := range regexp.MustCompile(`\$\w+`).FindAllString(family.text, -1) {
			used[use[1:]] = true
		}
	}
	for name := range x.macros {
		if !used[name] {
			t.Errorf("nothing uses $%s", name)
		}
	}
}

// firstSpelling returns a suffix of a form, with every slot filled.
func firstSpelling(form *Form) (suffix string) {
	for _, slot := range form.Slots {
		for _, choice := range slot.Choices {
			if choice.Word != "" {
				suffix += "." + choice.Word
				break
			}
		}
	}
	return suffix
}

// A misspelt type or length in the table reads as zero or one, which this catches.
func TestOperandsAreComplete(t *testing.T) {
	var check func(name string, o *Operand)
	check = func(name string, o *Operand) {
		if o.Shape == ShapeScalar && o.Type == 0 || o.Shape == ShapeVector && (o.Count < 1 || len(o.Elems) == 0) {
			t.Errorf("%s: operand %s is incomplete: %+v", name, o.Name, o)
		}
		for i := range o.Elems {
			check(name, &o.Elems[i])
		}
	}
	for opcode := range isa.Opcodes() {
		forms, _ := Forms(opcode)
		for i := range forms {
			suffix := firstSpelling(&forms[i])
			spelling, err := Lookup(opcode, suffix)
			if err != nil {
				t.Errorf("%s: %v", forms[i].Entry.Text, err)
				continue
			}
			for _, s := range spelling.Signatures {
				if !s.Needs.Allows(0, 0) {
					t.Errorf("no target has %s%s", opcode, suffix)
				}
				for j := range s.Operands {
					check(opcode.String()+suffix, &s.Operands[j])
				}
			}
		}
	}
}

// An instruction with no effects and no result would be dropped by every pass.
func TestEveryFormDoesSomething(t *testing.T) {
	var writes func(o Operand) bool
	writes = func(o Operand) bool {
		return o.Flags.Has(Written) || o.Shape != ShapeAddress && len(o.Elems) > 0 && writes(o.Elems[0])
	}
	const lasting = isa.WritesMemory | isa.Ordered | isa.ControlFlow
	for opcode := range isa.Opcodes() {
		forms, _ := Forms(opcode)
		for i := range forms {
			spelling, err := Lookup(opcode, firstSpelling(&forms[i]))
			if err != nil {
				t.Fatal(err)
			}
			for _, s := range spelling.Signatures {
				if !s.Effects.Has(lasting) && (len(s.Operands) == 0 || !writes(s.Operands[0])) {
					t.Errorf("%s has no result and no lasting effect", s.Entry.Text)
				}
			}
		}
	}
}

func TestExplanations(t *testing.T) {
	for spelt, want := range map[string]string{
		"fma.f32":                         "fma.f32 needs a rounding modifier: .rn, .rz, .rm or .rp",
		"cvt.f32.s32":                     "cvt.f32.s32 needs a rounding modifier: .rn, .rz, .rm or .rp",
		"cvt.s32.f32":                     "cvt.s32.f32 needs an integer rounding modifier: .rni, .rzi, .rmi or .rpi",
		"abs.ftz.f64":                     "abs.f64 does not take .ftz",
		"ld.glbal.u32":                    "ld has no modifier .glbal; did you mean .global?",
		"ld.acquire.global.u32":           "ld.acquire.global.u32 needs a scope: .cta, .cluster, .gpu or .sys",
		"mul.s32":                         "mul.s32 needs .lo, .hi or .wide",
		"mul.s32.lo":                      "in mul.s32.lo, .lo must come earlier",
		"popc.u32":                        "popc.u32 cannot have .u32; it needs a type: .b32 or .b64",
		"setp.lt.b32":                     "setp.lt.b32 cannot have .lt; it needs a comparison: .eq or .ne",
		"add..s32":                        `"..s32" is no suffix; expected words that each follow a dot`,
		"add" + strings.Repeat(".rn", 99): "add has too many modifiers",
	} {
		name, _, _ := strings.Cut(spelt, ".")
		opcode, _ := isa.ParseOpcodeKind(name)
		_, err := Lookup(opcode, spelt[len(name):])
		if err == nil {
			t.Errorf("%s is accepted", spelt)
		} else if diff := cmp.Diff(want, err.Error()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", spelt, diff)
		}
	}
}

func TestLookupIsSafeForConcurrentUse(t *testing.T) {
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for _, suffix := range []string{".global.u32", ".u32.global", ".shared.v2.f64", ".volatile.b8"} {
				if s, err := Lookup(isa.OpLd, suffix); err != nil || !s.Effects.Has(isa.ReadsMemory) {
					t.Errorf("ld%s: %v, %v", suffix, s, err)
				}
			}
		})
	}
	group.Wait()
}

func TestMistakesInTheTableAreReported(t *testing.T) {
	x := &index{macros: map[string]string{}}
	for _, text := range []string{
		"add $nothing ; =d", "add (.s32 ; =d", "add .s32 ; =d, [a", "add .s32 ; =d ; sm_1", "add .s32 ; =d<huge>", "add .s32",
	} {
		if _, err := x.parse([]*Entry{{Text: text}}, reader{}); err == nil {
			t.Errorf("%q parses", text)
		}
	}
}
