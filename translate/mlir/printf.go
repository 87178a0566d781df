package mlir

import (
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// printf casts each integer to what its directive reads, so %d prints an index. As in C, operands may be left over.
func (o *op) printf() {
	format := strings.TrimSuffix(o.stringAttr("format"), "\x00")
	var args []*ir.Value
	for _, directive := range directives(format) {
		if len(o.operands) == 0 {
			break
		}
		x, width := o.takeScalar(scalars), builtin.I32
		if strings.Contains(directive, "l") {
			width = builtin.I64
		}
		switch t := laneOf(x); {
		case t.IsFloat():
		case directive == "p":
			x = gpu.IntToPtr(o.Builder, o.cast(o.unsigned(x), builtin.U64), gpu.Ptr(builtin.I8, gpu.SpaceGeneric))
		case strings.ContainsAny(directive, "uoxX"):
			x = o.cast(o.unsigned(x), width)
		default:
			x = o.cast(o.cast(x, signedType(t)), width)
		}
		args = append(args, x)
	}
	o.takeRest()
	gpu.Printf(o.Builder, builtin.StringAttr(format), args...)
}

// directives returns the size and the verb, such as "lld", for each value that a format takes.
func directives(format string) (found []string) {
	for {
		_, rest, _ := strings.Cut(format, "%")
		sized := strings.TrimLeft(rest, "-+ #.*0123456789")
		verb := strings.TrimLeft(sized, "hl")
		if verb == "" {
			return found
		}
		for range strings.Count(rest[:len(rest)-len(sized)], "*") {
			found = append(found, "d")
		}
		if verb[0] != '%' {
			found = append(found, sized[:len(sized)-len(verb)+1])
		}
		format = verb[1:]
	}
}
