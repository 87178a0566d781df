package ir

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash"
)

// A Fingerprint is a hash of the structure of an op, to serve as a cache key.
// It is the same in every process. It leaves out locations and the names of
// values and blocks, and nothing else.
type Fingerprint [sha256.Size]byte

// String returns the fingerprint in hex.
func (f Fingerprint) String() string { return hex.EncodeToString(f[:]) }

// Fingerprint returns the fingerprint of op and all that it holds.
func (op *Operation) Fingerprint() Fingerprint {
	f := fingerprinter{hash: sha256.New(), values: map[*Value]int{}, blocks: map[*Block]int{}}
	f.op(op)
	return Fingerprint(f.hash.Sum(nil))
}

// A fingerprinter writes each list after its length, so that two different ops
// never give the same bytes. Values and blocks are numbered as they are first met.
type fingerprinter struct {
	hash    hash.Hash
	pending []byte
	text    Writer
	values  map[*Value]int
	blocks  map[*Block]int
}

func (f *fingerprinter) op(op *Operation) {
	f.string(op.Name())
	f.string(op.Symbol())
	f.attrs(op.attrs)
	f.uses(op.operands)
	f.int(len(op.results))
	for i := range op.results {
		f.definition(&op.results[i])
	}
	f.int(len(op.Successors()))
	for _, successor := range op.Successors() {
		f.int(numberIn(f.blocks, successor.block))
		f.uses(successor.args)
	}
	f.int(len(op.Regions()))
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			f.int(numberIn(f.blocks, block))
			f.block(block)
		}
		f.int(0)
	}
	f.hash.Write(f.pending)
	f.pending = f.pending[:0]
}

func (f *fingerprinter) block(block *Block) {
	f.int(len(block.args))
	for i, arg := range block.args {
		f.definition(arg)
		f.attrs(block.ArgAttrs(i))
	}
	for op := range block.Ops() {
		f.int(1)
		f.op(op)
	}
	f.int(0)
}

func (f *fingerprinter) definition(v *Value) {
	f.int(numberIn(f.values, v))
	f.text.Type(v.typ)
	f.flushText()
}

func (f *fingerprinter) uses(uses []Use) {
	f.int(len(uses))
	for i := range uses {
		f.int(numberIn(f.values, uses[i].value))
	}
}

func (f *fingerprinter) attrs(attrs []NamedAttr) {
	f.int(len(attrs))
	for _, attr := range attrs {
		f.string(attr.Name)
		f.text.Attribute(attr.Value)
		f.flushText()
	}
}

func (f *fingerprinter) int(n int) { f.pending = binary.AppendUvarint(f.pending, uint64(n)) }

func (f *fingerprinter) string(s string) {
	f.text.Text(s)
	f.flushText()
}

func (f *fingerprinter) flushText() {
	f.int(len(f.text.Bytes()))
	f.pending = append(f.pending, f.text.Bytes()...)
	f.text.Reset()
}

// numberIn returns the number of key, counted from 1.
func numberIn[K comparable](numbers map[K]int, key K) int {
	if numbers[key] == 0 {
		numbers[key] = len(numbers) + 1
	}
	return numbers[key]
}
