package mlir

import (
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/mlirsyntax"
	"github.com/gpuopt/gpuopt/internal/suggest"
)

// dynamic stands in a shape, a layout or an array of them for what only the run can tell.
const dynamic = math.MinInt64

// A head is the text of an op, for reading its attributes.
type head struct {
	*importer
	text *mlirsyntax.Op
}

func (h head) name() string { return h.text.Name.Unquoted() }

// fail ends the import of a function with a message that follows the op's name.
func (h head) fail(format string, args ...any) {
	h.failf(h.text.Name, "%.60s "+format, append([]any{h.name()}, args...)...)
}

// find returns a property or an attribute with its name, or nil.
func (h head) find(name string) node {
	if entry := h.text.Properties.Entry(name); entry != nil {
		return entry
	}
	return h.text.Attributes.Entry(name)
}

func (h head) has(name string) bool { return h.find(name) != nil }

// attr returns the value of a property or an attribute, or nil.
func (h head) attr(name string) node { return h.valueIn(h.find(name)) }

func (h head) needAttr(name string) node {
	attr := h.attr(name)
	if attr == nil {
		h.fail("needs the attribute %s", name)
	}
	return attr
}

func (h head) stringAttr(name string) string {
	return h.expect(h.needAttr(name), mlirsyntax.String, "a string").Unquoted()
}

func (h head) symbolAttr(name string) string {
	attr := h.expect(h.needAttr(name), mlirsyntax.Symbol, "a @symbol")
	if attr.Size() > 1 {
		h.fail("can name only a symbol of its own gpu.module")
	}
	return attr.Unquoted()
}

func (h head) intAttr(name string) int64 { return h.integer(h.needAttr(name)) }

func (h head) intAttrOr(name string, otherwise int64) int64 {
	if attr := h.attr(name); attr != nil {
		return h.integer(attr)
	}
	return otherwise
}

func (h head) intsAttr(name string) []int64 { return h.integers(h.needAttr(name)) }

// numberedAttr returns an attribute that is one of count cases, which MLIR writes as a number.
func (h head) numberedAttr(name string, count int) int {
	n := h.intAttr(name)
	if n < 0 || n >= int64(count) {
		h.fail("needs its %s to be from 0 to %d, not %d", name, count-1, n)
	}
	return int(n)
}

// wordAttr returns which of the words an attribute such as #gpu<dim x> or #vector.kind<add> ends in.
func (h head) wordAttr(name string, words ...string) int {
	attr := h.needAttr(name)
	i := slices.Index(words, lastWord(attr))
	if i < 0 {
		h.failf(attr, "expected %s to be %s", name, suggest.Choices(words))
	}
	return i
}

func lastWord(attr node) string {
	text := strings.TrimRight(attr.Text(), "> \t\r\n")
	return text[strings.LastIndexAny(text, "< \t\r\n")+1:]
}

// allows reports whether the op has a fast-math flag.
func (h head) allows(flag string) bool {
	_, flags, _ := strings.Cut(h.attr("fastmath").Text(), "<")
	return strings.Contains(flags, flag) || strings.Contains(flags, "fast")
}

// valueIn returns the value of a dictionary's entry, or nil.
func (im *importer) valueIn(entry node) node { return im.resolve(entry.Children().First()) }

// resolve returns what an alias stands for, and any other node as it is.
func (im *importer) resolve(n node) node {
	if kind := n.Kind(); kind != mlirsyntax.AttrName && kind != mlirsyntax.TypeName || strings.ContainsAny(n.Text(), ".<") {
		return n
	}
	target := im.aliases[n.Text()]
	if target == nil {
		im.failf(n, "the alias %.60s is not defined", n.Text())
	}
	return target
}

func (im *importer) expect(n node, kind mlirsyntax.Kind, what string) node {
	if n = im.resolve(n); n.Kind() != kind {
		im.failf(n, "expected %s, found '%.40s'", what, im.textOf(n))
	}
	return n
}

// signAndDigits takes a number apart.
func (im *importer) signAndDigits(n node) (negative bool, digits string) {
	if n = im.resolve(n); n.Kind() == mlirsyntax.Minus {
		return true, n.Children().First().Text()
	}
	return false, im.expect(n, mlirsyntax.Number, "a number").Text()
}

// integerBits reads an integer that fits a width, as signed or as unsigned.
func (im *importer) integerBits(n node, width int) uint64 {
	negative, digits := im.signAndDigits(n)
	base := 10
	if hex, ok := strings.CutPrefix(digits, "0x"); ok {
		digits, base = hex, 16
	}
	magnitude, err := strconv.ParseUint(digits, base, width)
	if err != nil || negative && magnitude > 1<<(width-1) {
		im.failf(n, "%.40s is not an integer of %d bits", im.textOf(n), width)
	}
	if negative {
		return -magnitude
	}
	return magnitude
}

func (im *importer) integer(n node) int64 {
	if n.Kind() == mlirsyntax.Question {
		return dynamic
	}
	return int64(im.integerBits(n, 64))
}

// integers reads array<i64: 1, 2> or [1, 2].
func (im *importer) integers(n node) []int64 {
	if n = im.resolve(n); n.Kind() != mlirsyntax.Array {
		im.expect(n, mlirsyntax.Brackets, "an array of integers")
	}
	integers := make([]int64, 0, n.Size()-1)
	for element := range n.Children().All() {
		integers = append(integers, im.integer(element))
	}
	return integers
}

// alignment reads a number of bytes. It is 0 for an absent one.
func (im *importer) alignment(n node) builtin.IntAttr {
	if n == nil {
		return 0
	}
	bytes := im.integerBits(n, 64)
	if bits.OnesCount64(bytes) > 1 || bytes > gpu.MaxAlign {
		im.failf(n, "an alignment is a power of two up to %d", gpu.MaxAlign)
	}
	return builtin.IntAttr(bytes)
}
