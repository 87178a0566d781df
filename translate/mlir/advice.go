package mlir

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/internal/suggest"
)

func runFirst(passes string) string { return "; run mlir-opt " + passes + " first" }

const (
	hostOnly  = "; it belongs in host code"
	tooLow    = "; give gpu-opt the module as it is before mlir-opt converts it to NVVM or LLVM"
	bufferize = "--one-shot-bufferize"
)

// advice says what to do about the ops that are not supported, by how their names start.
var advice = []struct {
	prefixes []string
	text     string
}{
	{[]string{"linalg."}, "--convert-linalg-to-loops"},
	{[]string{"tensor."}, bufferize},
	{[]string{"bufferization."}, bufferize + " --convert-bufferization-to-memref"},
	{[]string{"scf.forall"}, "--scf-forall-to-for"},
	{[]string{"scf.parallel"}, "--convert-scf-to-cf"},
	{[]string{"affine.parallel"}, "--lower-affine --convert-scf-to-cf"},
	{[]string{"arith.scaling_"}, "--arith-expand"},
	{[]string{"memref.alloc", "memref.dealloc"}, "--promote-buffers-to-stack"},
	{[]string{"func.constant", "func.call_indirect"}, "--canonicalize"},
	{[]string{"quant."}, "--lower-quant-ops"},
	{[]string{"shape."}, "--convert-shape-to-std"},
	{[]string{"builtin.unrealized_conversion_cast"}, "--reconcile-unrealized-casts"},
	{[]string{"llvm.", "nvvm."}, tooLow},
	{[]string{"gpu.launch", "gpu.alloc", "gpu.dealloc", "gpu.mem", "gpu.wait", "gpu.host_", "gpu.binary", "async."}, hostOnly},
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
		return runFirst(bufferize)
	case strings.HasPrefix(text, "!llvm."):
		return tooLow
	case err == nil && width == 128:
		return runFirst("--arith-emulate-wide-int=widest-int-supported=64")
	case err == nil:
		return "; an integer has 1, 8, 16, 32 or 64 bits"
	}
	return ""
}
