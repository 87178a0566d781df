package gpu

import (
	"fmt"
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
)

// A formatField is the place of one operand in the format of a gpu.printf.
type formatField struct {
	directive string
	wants     string
	accepts   func(ir.Type) bool
}

// formatFields returns the fields of a format, in order.
func formatFields(format string) (fields []formatField, err error) {
	for {
		_, rest, found := strings.Cut(format, "%")
		if !found {
			return fields, nil
		}
		if strings.HasPrefix(rest, "%") {
			format = rest[1:]
			continue
		}
		tail := skipCount(strings.TrimLeft(rest, "-+ #0"))
		if precision, given := strings.CutPrefix(tail, "."); given {
			tail = skipCount(precision)
		}
		verb := strings.TrimLeft(tail, "hl")
		size := tail[:len(tail)-len(verb)]
		if verb == "" {
			return nil, fmt.Errorf("has a format that ends within %.32q; write %%%% for a percent sign", "%"+rest)
		}
		format = verb[1:]
		directive := "%" + rest[:len(rest)-len(format)]
		field, known := fieldFor(directive, size, verb[:1])
		if !known {
			return nil, fmt.Errorf("has %.32q in its format, which CUDA's printf does not know", directive)
		}
		for range strings.Count(directive, "*") {
			count, _ := fieldFor(directive, "", "d")
			fields = append(fields, count)
		}
		fields = append(fields, field)
	}
}

// skipCount returns what follows a width or a precision.
func skipCount(text string) string {
	if rest, star := strings.CutPrefix(text, "*"); star {
		return rest
	}
	return strings.TrimLeft(text, "0123456789")
}

func fieldFor(directive, size, verb string) (field formatField, known bool) {
	integer := strings.ContainsAny(verb, "diuoxX")
	switch {
	case integer && (size == "l" || size == "ll"):
		return formatField{directive, "an integer of 64 bits", func(t ir.Type) bool { return t == builtin.I64 || t == builtin.U64 }}, true
	case integer && size == "h", (integer || verb == "c") && size == "":
		return formatField{directive, "an integer of up to 32 bits", func(t ir.Type) bool { return isScalar(t) && hasBits(t) && SizeOf(t) <= 4 }}, true
	case strings.ContainsAny(verb, "feEgGaA") && (size == "" || size == "l"):
		return formatField{directive, "a float", func(t ir.Type) bool { return isScalar(t) && hasFloats(t) }}, true
	case verb == "p" && size == "":
		return formatField{directive, "a pointer", isPointer}, true
	case verb == "s" && size == "":
		return formatField{directive, "a pointer to i8 or u8", func(t ir.Type) bool {
			ptr, _ := t.(PtrType)
			return ptr.Elem == builtin.I8 || ptr.Elem == builtin.U8
		}}, true
	}
	return field, false
}
