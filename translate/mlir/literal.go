package mlir

import (
	"encoding/binary"
	"encoding/hex"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/internal/mlirsyntax"
)

// scalar reads a literal of type t.
func (im *importer) scalar(n node, t builtin.ScalarType) builtin.Scalar {
	switch text := n.Text(); {
	case t == builtin.Bool && (text == "true" || text == "false"):
		return builtin.ScalarFromBool(text == "true")
	case !t.IsFloat() || strings.HasPrefix(text, "0x"):
		return builtin.ScalarFromBits(t, im.integerBits(n, t.Bits()))
	}
	negative, digits := im.signAndDigits(n)
	if !strings.Contains(digits, ".") {
		im.failf(n, "%.40s is not a literal of type %s", im.textOf(n), t)
	}
	x, _ := strconv.ParseFloat(digits, 64) // As in MLIR, it is read as an f64, and what is too large is infinite.
	if negative {
		x = math.Copysign(x, -1)
	}
	return builtin.ScalarFromFloat(t, x)
}

// dense reads the elements of a shape: all of them in order, or one that stands for all.
func (im *importer) dense(n node, t builtin.ScalarType, shape []int64) []builtin.Scalar {
	if n.Text() == "dense_resource" {
		return im.resource(n, t, product(shape))
	}
	switch content := im.expect(n, mlirsyntax.Dense, "dense<...>").Children().First(); content.Kind() {
	case mlirsyntax.None:
		im.failf(n, "expected elements in dense<>")
		return nil
	case mlirsyntax.String:
		data := im.hexBytes(content)
		if t == builtin.Bool && int64(len(data)) != product(shape) {
			data = unpackBits(data, product(shape))
		}
		return im.decode(content, data, t, product(shape))
	case mlirsyntax.Brackets:
		return im.appendNested(nil, content, t, shape)
	default:
		return []builtin.Scalar{im.scalar(content, t)}
	}
}

func (im *importer) appendNested(scalars []builtin.Scalar, n node, t builtin.ScalarType, shape []int64) []builtin.Scalar {
	if len(shape) == 0 {
		return append(scalars, im.scalar(n, t))
	}
	if n.Kind() != mlirsyntax.Brackets || int64(n.Children().Len()) != shape[0] {
		im.failf(n, "expected a list of %d elements", shape[0])
	}
	for element := range n.Children().All() {
		scalars = im.appendNested(scalars, element, t, shape[1:])
	}
	return scalars
}

// resource reads the blob that dense_resource<name> names, which starts with its alignment.
func (im *importer) resource(n node, t builtin.ScalarType, count int64) []builtin.Scalar {
	const alignmentBytes = 4
	name := strings.Trim(strings.TrimPrefix(im.textOf(n), n.Text()), `<>" `)
	blob := im.resources[name]
	if blob == nil {
		im.failf(n, "the file does not hold the resource %.60s; only a memref.global can have one, and mlir-opt must not elide it", name)
	}
	data := im.hexBytes(blob)
	return im.decode(n, data[min(alignmentBytes, len(data)):], t, count)
}

func (im *importer) hexBytes(n node) []byte {
	digits, prefixed := strings.CutPrefix(n.Unquoted(), "0x")
	data, err := hex.DecodeString(digits)
	if !prefixed || err != nil {
		im.failf(n, "expected a string of bytes in hex, after 0x")
	}
	return data
}

// unpackBits returns a byte for each of count bits, if data is as long as they are.
func unpackBits(data []byte, count int64) []byte {
	if int64(len(data)) != (count+7)/8 {
		return data
	}
	bytes := make([]byte, count)
	for i := range bytes {
		bytes[i] = data[i/8] >> (i % 8) & 1
	}
	return bytes
}

func (im *importer) decode(at node, data []byte, t builtin.ScalarType, count int64) []builtin.Scalar {
	if len(data) != t.Size() && int64(len(data)) != count*int64(t.Size()) {
		im.failf(at, "%d elements of %s take %d bytes, but this has %d", count, t, count*int64(t.Size()), len(data))
	}
	scalars := make([]builtin.Scalar, 0, len(data)/t.Size())
	for element := range slices.Chunk(data, t.Size()) {
		var padded [8]byte
		copy(padded[:], element)
		scalars = append(scalars, builtin.ScalarFromBits(t, binary.LittleEndian.Uint64(padded[:])))
	}
	return scalars
}
