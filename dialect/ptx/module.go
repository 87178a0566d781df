package ptx

import (
	"cmp"
	"maps"
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/internal/suggest"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// The attributes of a builtin.module that give the header of its PTX.
const (
	targetName      = "ptx.target"
	versionName     = "ptx.version"
	optionsName     = "ptx.options"
	addressSizeName = "ptx.address_size"
)

const defaultAddressSize = 64

// A Header is what a module records of the first lines of its PTX.
type Header struct {
	Target        isa.Target  // 0 for the lowest that works
	Version       isa.Version // the lowest that may be chosen
	TargetOptions []string    // the other words of .target
	AddressSize   int         // 32 or 64
	NoAddressSize bool        // the text has no .address_size, and leaves it to the assembler
}

// HeaderOf returns the header of the outermost op around op.
func HeaderOf(op *ir.Operation) Header {
	for op.Parent() != nil {
		op = op.Parent()
	}
	target, _ := ir.AttrOf[TargetAttr](op, targetName)
	version, _ := ir.AttrOf[VersionAttr](op, versionName)
	options, _ := ir.AttrOf[builtin.ArrayAttr](op, optionsName)
	size, given := ir.AttrOf[builtin.IntAttr](op, addressSizeName)
	return Header{isa.Target(target), isa.Version(version), stringsOf(options), cmp.Or(int(size), defaultAddressSize), given && size == 0}
}

// Record puts the header on a module.
func (h Header) Record(module *ir.Operation) {
	set := func(name string, present bool, value ir.Attribute) {
		if !present {
			value = nil
		}
		module.SetAttr(name, value)
	}
	set(targetName, h.Target != 0, TargetAttr(h.Target))
	set(versionName, h.Version != 0, VersionAttr(h.Version))
	set(optionsName, len(h.TargetOptions) > 0, stringArray(h.TargetOptions))
	if h.NoAddressSize {
		module.SetAttr(addressSizeName, builtin.IntAttr(0))
	} else {
		set(addressSizeName, h.AddressSize != 0 && h.AddressSize != defaultAddressSize, builtin.IntAttr(h.AddressSize))
	}
}

// A TargetAttr is the architecture that a module is for. It stands on a
// builtin.module as [ptx.target = #ptx.target<sm_90>].
type TargetAttr isa.Target

// AttrName implements [ir.Attribute].
func (TargetAttr) AttrName() string { return "ptx.target" }

// Print implements [ir.Printable].
func (t TargetAttr) Print(w *ir.Writer) { w.Text(isa.Target(t).String()) }

// Parse implements [ir.Parsable].
func (TargetAttr) Parse(r *ir.Reader) (ir.Attribute, error) {
	return TargetAttr(ir.ReadWord(r, isa.ParseTarget)), r.Err()
}

// A VersionAttr is the lowest PTX version that a module's text may have. It
// stands on a builtin.module as [ptx.version = #ptx.version<8.0>].
type VersionAttr isa.Version

// AttrName implements [ir.Attribute].
func (VersionAttr) AttrName() string { return "ptx.version" }

// Print implements [ir.Printable].
func (v VersionAttr) Print(w *ir.Writer) { w.Text(isa.Version(v).String()) }

// Parse implements [ir.Parsable].
func (VersionAttr) Parse(r *ir.Reader) (ir.Attribute, error) {
	version, err := isa.ParseVersion(r.Next().Text)
	return VersionAttr(version), err
}

// VerifyHeader checks the attributes of a module that give its header.
func VerifyHeader(module *ir.Operation) error {
	kinds := map[string]ir.Attribute{
		targetName: TargetAttr(0), versionName: VersionAttr(0), optionsName: builtin.ArrayAttr{}, addressSizeName: builtin.IntAttr(0),
	}
	for _, attr := range module.Attrs() {
		switch kind, known := kinds[attr.Name]; {
		case !strings.HasPrefix(attr.Name, "ptx."):
		case !known:
			return module.Errorf("has no attribute %s%s", attr.Name, suggest.Hint(attr.Name, maps.Keys(kinds)))
		case attr.Value.AttrName() != kind.AttrName():
			return module.Errorf("needs %s to be of the kind %s, but it is a %s", attr.Name, kind.AttrName(), attr.Value.AttrName())
		}
	}
	if size := HeaderOf(module).AddressSize; size != 32 && size != defaultAddressSize {
		return module.Errorf("needs %s to be 32 or 64, or 0 to leave it out", addressSizeName)
	}
	return nil
}
