package printer

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/gpuopt/gpuopt/internal/irname"
	"github.com/gpuopt/gpuopt/ir"
)

// A spelling is how a value or a block is written: its text, or else a number.
type spelling struct {
	text   string
	number int // one more than is written, so that the zero spelling is none
}

func (s spelling) write(w *ir.Writer, sigil string) {
	w.Text(sigil)
	if s.number == 0 {
		w.Text(s.text)
	} else {
		w.Int(int64(s.number - 1))
	}
}

// A namer spells the values and blocks of one isolated op. Each keeps its own
// name unless another that is visible has it; one with none gets a number.
type namer struct {
	root       *ir.Operation
	values     ir.Table[*ir.Value, spelling]
	blocks     ir.Table[*ir.Block, spelling]
	owners     map[string]*ir.Value
	suffixes   map[string]int
	nextNumber int // 0 until the first is needed
	regions    []openRegion
}

// An openRegion records the names to give up when its region ends.
type openRegion struct {
	region *ir.Region
	claims []claim
}

type claim struct {
	name     string
	previous *ir.Value
}

func newNamer(root *ir.Operation) *namer {
	return &namer{root: root, owners: map[string]*ir.Value{}, suffixes: map[string]int{}}
}

func (n *namer) enter(region *ir.Region) {
	n.regions = append(n.regions, openRegion{region: region})
	if region.HasOneBlock() && region.Entry().Name() == "" {
		n.blocks.Set(region.Entry(), spelling{text: "entry"})
		return
	}
	taken := map[string]bool{}
	var nameless []*ir.Block
	for block := range region.Blocks() {
		if name := legalName(block.Name()); name != "" && !taken[name] {
			taken[name] = true
			n.blocks.Set(block, spelling{text: name})
		} else {
			nameless = append(nameless, block)
		}
	}
	for _, block := range nameless {
		name := legalName(block.Name())
		switch {
		case name != "":
		case block.IsEntry():
			name = "entry"
		default:
			name = "bb"
		}
		name = n.distinct("^", name, func(name string) bool { return taken[name] || name == "bb" })
		taken[name] = true
		n.blocks.Set(block, spelling{text: name})
	}
}

func (n *namer) leave() {
	last := len(n.regions) - 1
	for _, c := range n.regions[last].claims {
		if c.previous != nil {
			n.owners[c.name] = c.previous
		} else {
			delete(n.owners, c.name)
		}
	}
	n.regions = n.regions[:last]
}

func (n *namer) block(block *ir.Block) spelling {
	if block == nil || n.blocks.Get(block) == (spelling{}) {
		return spelling{text: "<<no block>>"}
	}
	return n.blocks.Get(block)
}

// define spells v at its definition.
func (n *namer) define(v *ir.Value) spelling { return n.spell(v, true) }

// use spells v at a use, which may come before its definition.
func (n *namer) use(v *ir.Value) spelling { return n.spell(v, false) }

func (n *namer) spell(v *ir.Value, defining bool) spelling {
	if known := n.values.Get(v); known != (spelling{}) {
		return known
	}
	var s spelling
	if name := legalName(v.Name()); name != "" {
		s.text = n.distinct("%", name, func(name string) bool {
			owner := n.owners[name]
			return owner != nil && (!defining || !n.isInside(owner.Op()))
		})
		n.claim(s.text, v)
	} else {
		s.number = n.freshNumber() + 1
	}
	n.values.Set(v, s)
	return s
}

// isInside reports whether a region of op is being printed. The results of op
// are not visible there, so their names are free.
func (n *namer) isInside(op *ir.Operation) bool {
	if op == nil || op.Region(0) == nil {
		return false
	}
	for _, open := range n.regions {
		if open.region.Op() == op {
			return true
		}
	}
	return false
}

// claim gives name to v until the region that defines v ends.
func (n *namer) claim(name string, v *ir.Value) {
	// The outermost region needs no record: nothing follows it.
	for i := len(n.regions) - 1; i > 0; i-- {
		if open := &n.regions[i]; open.region == v.Block().Region() {
			open.claims = append(open.claims, claim{name, n.owners[name]})
			break
		}
	}
	n.owners[name] = v
}

// distinct returns name, with the next suffix that makes it free if it is taken.
func (n *namer) distinct(sigil, name string, taken func(string) bool) string {
	candidate := name
	for taken(candidate) {
		n.suffixes[sigil+name]++
		candidate = name + "_" + strconv.Itoa(n.suffixes[sigil+name])
	}
	return candidate
}

// freshNumber returns a number above every name that is one.
func (n *namer) freshNumber() int {
	if n.nextNumber == 0 {
		n.skipNumbers(n.root)
		for op := range n.root.WalkScope() {
			n.skipNumbers(op)
		}
	}
	n.nextNumber++
	return n.nextNumber - 1
}

func (n *namer) skipNumbers(op *ir.Operation) {
	skip := func(v *ir.Value) {
		// A longer number is out of the counter's reach.
		const maxDigits = 15
		if name := v.Name(); name != "" && len(name) <= maxDigits && strings.Trim(name, "0123456789") == "" {
			number, _ := strconv.Atoi(name)
			n.nextNumber = max(n.nextNumber, number+1)
		}
	}
	for i := range op.NumResults() {
		skip(op.Result(i))
	}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			for _, arg := range block.Args() {
				skip(arg)
			}
		}
	}
}

// legalName replaces each byte that a name cannot hold with an underscore.
func legalName(name string) string {
	for i := range len(name) {
		if !irname.IsByte(name[i]) {
			return strings.Map(func(r rune) rune {
				if r > unicode.MaxASCII || !irname.IsByte(byte(r)) {
					return '_'
				}
				return r
			}, name)
		}
	}
	return name
}
