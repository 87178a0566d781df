package mlir

import (
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/internal/ll1"
	"github.com/gpuopt/gpuopt/internal/mlirsyntax"
	"github.com/gpuopt/gpuopt/internal/suggest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// modules is what is known of the gpu.modules of a file.
type modules struct {
	current   *module        // the one that is being imported, or nil
	currentOp *mlirsyntax.Op // and its text
	names     []string       // of all, imported or not
	target    isa.Target     // the oldest that an imported one names

	hostCode    *diag.Diagnostic // why there is no gpu.module, if there is none
	nearestStep int              // which of missingSteps says that
}

// A module is a gpu.module that is imported.
type module struct {
	name    string
	symbols map[string]*symbol
}

// Enter implements [mlirsyntax.Handler]. It asks for each op of a gpu.module whole.
func (im *importer) Enter(text *mlirsyntax.Op) bool {
	if im.current != nil {
		return true
	}
	switch name := text.Name.Unquoted(); {
	case name == "gpu.module":
		im.attempt(func() { im.enterModule(head{im, text}) })
	case len(im.names) == 0:
		i := slices.IndexFunc(missingSteps, func(step missingStep) bool { return strings.HasPrefix(name, step.prefix) })
		if i >= 0 && (im.hostCode == nil || i < im.nearestStep) {
			im.hostCode, im.nearestStep = im.errorf(text.Name, "%s", missingSteps[i].text), i
		}
	}
	return false
}

func (im *importer) enterModule(h head) {
	name := h.stringAttr("sym_name")
	im.names = append(im.names, name)
	if im.Module != "" && im.Module != name {
		return
	}
	im.current, im.currentOp = &module{name, map[string]*symbol{}}, h.text
	for attr := range h.attr("targets").Children().All() {
		if target := targetOf(im.resolve(attr).Text()); target >= ptx.OldestTarget && (im.target == 0 || target < im.target) {
			im.target = target
		}
	}
}

// targetOf returns the chip of an #nvvm.target, or 0.
func targetOf(attr string) isa.Target {
	_, rest, _ := strings.Cut(attr, "chip")
	_, rest, _ = strings.Cut(rest, `"`)
	chip, _, _ := strings.Cut(rest, `"`)
	target, _ := isa.ParseTarget(chip)
	return target
}

// Leave implements [mlirsyntax.Handler].
func (im *importer) Leave(text *mlirsyntax.Op) {
	switch {
	case text == im.currentOp:
		im.current, im.currentOp = nil, nil
	case im.current != nil:
		im.attempt(func() { im.importSymbol(head{im, text}) })
	}
	if len(im.errs) >= maxErrors {
		ll1.Abort(im.errorf(text.Name, "stopping here, after %d errors", maxErrors))
	}
}

func (im *importer) importSymbol(h head) {
	switch h.name() {
	case "gpu.func", "func.func":
		im.importFunction(h)
	case "memref.global":
		im.importGlobal(h)
	default:
		h.refuse("cannot stand directly in a gpu.module")
	}
}

func (im *importer) checkModules() {
	start := im.source.At(0)
	switch {
	case len(im.names) == 0 && im.hostCode != nil:
		im.errs = append(im.errs, im.hostCode)
	case len(im.names) == 0:
		im.errs = append(im.errs, diag.Errorf(start, "there is no gpu.module to import"))
	case im.Module != "" && !slices.Contains(im.names, im.Module):
		const most = 10
		im.errs = append(im.errs, diag.Errorf(start, "there is no gpu.module named %s; --module can be %s",
			im.Module, suggest.Choices(im.names[:min(len(im.names), most)])))
	}
}

func (im *importer) recordTarget() {
	if im.target != 0 {
		ptx.Header{Target: im.target}.Record(im.output)
	}
}
