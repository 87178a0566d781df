package ptx

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
)

// PTX's syntax tree holds slices where the IR holds arrays. These go between the two.

func arrayOf[T any](elements []T, wrap func(T) ir.Attribute) builtin.ArrayAttr {
	attrs := make([]ir.Attribute, len(elements))
	for i, element := range elements {
		attrs[i] = wrap(element)
	}
	return builtin.NewArrayAttr(attrs...)
}

func intArray(numbers []int64) builtin.ArrayAttr {
	return arrayOf(numbers, func(n int64) ir.Attribute { return builtin.IntAttr(n) })
}

func stringArray(texts []string) builtin.ArrayAttr {
	return arrayOf(texts, func(text string) ir.Attribute { return builtin.StringAttr(text) })
}

// elementsOf returns those elements of an array that are of the kind A.
func elementsOf[A ir.Attribute, T any](array builtin.ArrayAttr, unwrap func(A) T) []T {
	var elements []T
	for _, attr := range array.All() {
		if element, ok := attr.(A); ok {
			elements = append(elements, unwrap(element))
		}
	}
	return elements
}

func intsOf(array builtin.ArrayAttr) []int64 {
	return elementsOf(array, func(n builtin.IntAttr) int64 { return int64(n) })
}

func stringsOf(array builtin.ArrayAttr) []string {
	return elementsOf(array, func(text builtin.StringAttr) string { return string(text) })
}

// verifyElements checks that an attribute of op, if it has it, holds only the kind A.
func verifyElements[A ir.Attribute](op *ir.Operation, name string) error {
	array, _ := ir.AttrOf[builtin.ArrayAttr](op, name)
	for _, element := range array.All() {
		if kind, ok := element.(A); !ok {
			return op.Errorf("needs each of %s to be of the kind %s, but has %s", name, kind.AttrName(), element)
		}
	}
	return nil
}

// optional returns the attribute with that name, or none if its value is the zero one.
func optional[A interface {
	comparable
	ir.Attribute
}](name string, value A) ir.NamedAttr {
	var zero A
	if value == zero {
		return ir.NamedAttr{Name: name}
	}
	return ir.NamedAttr{Name: name, Value: value}
}

// attrOf returns the attribute of op with that name, or the zero one.
func attrOf[A ir.Attribute](op *ir.Operation, name string) A {
	attr, _ := ir.AttrOf[A](op, name)
	return attr
}
