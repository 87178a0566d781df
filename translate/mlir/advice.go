package mlir

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/suggest"
)

func runFirst(passes string) string { return "; run mlir-opt " + passes + " first" }

// runEarly is for passes that look only at a func.func.
func runEarly(passes string) string {
	return "; run mlir-opt " + passes + " before it outlines the kernel"
}

const (
	hostOnly  = "; it belongs in host code"
	tooLow    = "; give gpu-opt the module as it is before mlir-opt converts it to NVVM or LLVM"
	toStack   = "--promote-buffers-to-stack"
	bufferize = "--one-shot-bufferize " + toStack
)

// advice says what to do about the ops that are not supported, by how their names start.
var advice = []struct {
	prefixes []string
	text     string
}{
	{[]string{"linalg."}, "--convert-linalg-to-loops"},
	{[]string{"tensor."}, runEarly(bufferize)},
	{[]string{"bufferization."}, runEarly(bufferize)},
	{[]string{"scf.forall"}, "--scf-forall-to-for"},
	{[]string{"scf.parallel"}, "--convert-scf-to-cf"},
	{[]string{"affine.parallel"}, "--lower-affine --convert-scf-to-cf"},
	{[]string{"arith.scaling_"}, "; it needs floats of fewer than 16 bits"},
	{[]string{"complex."}, "--convert-complex-to-standard --canonicalize"},
	{[]string{"vector.type_cast"}, "; leave out mlir-opt's --convert-vector-to-scf, since the transfers can be imported as they are"},
	{[]string{"vector.print"}, "; use gpu.printf"},
	{[]string{"memref.alloc"}, runEarly(toStack)},
	{[]string{"memref.dealloc", "memref.realloc"}, "; use a memref.alloca, which needs no freeing"},
	{[]string{"func.constant", "func.call_indirect"}, "--canonicalize"},
	{[]string{"quant."}, "--lower-quant-ops"},
	{[]string{"shape."}, "--convert-shape-to-std"},
	{[]string{"builtin.unrealized_conversion_cast"}, "--reconcile-unrealized-casts"},
	{[]string{"llvm.", "nvvm."}, tooLow},
	{[]string{"gpu.launch", "gpu.alloc", "gpu.dealloc", "gpu.mem", "gpu.wait", "gpu.host_", "gpu.binary", "async."}, hostOnly},
}

// A missingStep says what to do about an op of host code, in a file that has no gpu.module.
type missingStep struct{ prefix, text string }

const (
	notInModule = "this kernel is not in a gpu.module"
	outline     = "--gpu-kernel-outlining"
	mapLoops    = "--gpu-map-parallel-loops --convert-parallel-loops-to-gpu " + outline
)

// missingSteps starts with the ops that are nearest to a gpu.module.
var missingSteps = []missingStep{
	{"gpu.binary", "this gpu.module is compiled already; leave out mlir-opt's --gpu-module-to-binary"},
	{"gpu.launch", notInModule + runFirst(outline)},
	{"scf.parallel", notInModule + runFirst(mapLoops)},
	{"linalg.", notInModule + runFirst("--convert-linalg-to-parallel-loops "+mapLoops)},
}

// structural are the ops that have no rule, because the op around them reads them.
var structural = []string{
	"gpu.module", "gpu.func", "func.func", "memref.global", "gpu.return", "func.return", "gpu.yield",
	"scf.yield", "scf.condition", "affine.yield", "vector.yield", "memref.atomic_yield", "memref.alloca_scope.return",
}

// refuse fails for an op that has no rule where it stands. misplaced is the message for one that is known elsewhere.
func (h head) refuse(misplaced string) {
	name := h.name()
	if h.rules[name] != nil || slices.Contains(structural, name) {
		h.fail("%s", misplaced)
	}
	if result := h.text.ResultTypes.First(); name == "memref.alloc" && result != nil && h.typeOf(result).space == gpu.SpaceShared {
		h.fail("is not supported%s", adviceForSpace(gpu.SpaceShared))
	}
	for _, a := range advice {
		switch {
		case !slices.ContainsFunc(a.prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) }):
		case strings.HasPrefix(a.text, "--"):
			h.fail("is not supported%s", runFirst(a.text))
		default:
			h.fail("is not supported%s", a.text)
		}
	}
	h.fail("is not supported%s", suggest.Hint(name, slices.Values(slices.Sorted(maps.Keys(h.rules)))))
}

func adviceForType(text string) string {
	width, err := strconv.Atoi(strings.TrimLeft(text, "sui"))
	switch {
	case strings.HasPrefix(text, "tensor<"):
		return runEarly(bufferize)
	case strings.HasPrefix(text, "!llvm."):
		return tooLow
	case strings.HasPrefix(text, "f"), text == "tf32":
		return "; a float is an f16, a bf16, an f32 or an f64"
	case err == nil && width == 128:
		return runFirst("--arith-emulate-wide-int=widest-int-supported=64")
	case err == nil:
		return "; an integer has 1, 8, 16, 32 or 64 bits"
	}
	return ""
}

// adviceForSpace says how to get memory that is not a unit's own.
func adviceForSpace(space gpu.AddressSpace) string {
	if space == gpu.SpaceShared {
		return "; make it a workgroup attribution of the gpu.func, or a memref.global"
	}
	return "; make it a memref.global"
}
