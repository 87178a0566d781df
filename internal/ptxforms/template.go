package ptxforms

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A template is an operand as the table has it, before the words of an
// instruction settle its type, its length and whether it is there at all.
type template struct {
	Operand
	typeRef  string // a type, or the number of one of the instruction's
	length   string // a product such as m*k/64
	optional bool
	when     []string // words of which one must be there
	unless   bool     // or of which none may be
	traits   Traits
	elems    []template
}

func (r *reader) operands() []template {
	if c := r.peek(); c == ';' || c == 0 {
		return nil
	}
	list := []template{r.operand()}
	for r.accept(',') {
		list = append(list, r.operand())
	}
	return list
}

func (r *reader) operand() template {
	t := r.piece()
	if r.accept('|') {
		t = template{Operand: Operand{Name: t.Name, Shape: ShapePair}, elems: []template{t, r.piece()}}
	}
	if c := r.peek(); c == 'i' || c == 'u' {
		t.unless = r.word() == "unless"
		for r.accept('.') {
			t.when = append(t.when, r.word())
		}
	}
	return t
}

var sigilFlags = [...]Flags{'=': Written, '+': Written | Read, '#': Read | ImmediateOnly, '%': Read | RegisterOnly}

func (r *reader) piece() template {
	t := template{optional: r.accept('?')}
	switch {
	case r.accept('{'):
		t.Shape, t.elems = ShapeVector, r.operands()
		r.expect('}')
		r.expect('*')
		t.length = r.until(" \n,;|<[]")
		if t.length == "v" {
			t.Flags |= Bare
		}
		if len(t.elems) > 0 {
			t.Name = t.elems[0].Name
		}
	case r.accept('['):
		r.scalar(&t)
		if t.Shape = ShapeAddress; r.accept(',') {
			t.elems = r.operands()
		}
		r.expect(']')
	default:
		r.scalar(&t)
	}
	if r.accept('<') {
		r.flags(&t)
	}
	if r.peek() == '[' {
		t.traits = r.bracketedTraits()
	}
	return t
}

func (r *reader) scalar(t *template) {
	t.Flags = Read
	if c := r.peek(); int(c) < len(sigilFlags) && sigilFlags[c] != 0 {
		t.Flags = sigilFlags[c]
		r.cut(1)
	}
	if t.Name = r.word(); t.Name == "" {
		r.fail("an operand")
	}
	if t.typeRef = "1"; r.accept(':') {
		t.typeRef = r.word()
	}
	switch t.typeRef {
	case "label":
		t.Shape = ShapeLabel
	case "branchtargets":
		t.Shape = ShapeBranchTargets
	case "call":
		t.Shape = ShapeCall
	}
}

func (r *reader) flags(t *template) {
	for word := range strings.FieldsSeq(r.until(">")) {
		if i := slices.Index(flagWords, word); i >= 0 {
			t.Flags |= 1 << i
		} else {
			t.Values = append(t.Values, r.valueRange(word))
		}
	}
	r.expect('>')
}

// A context is what the words of one instruction settle.
type context struct {
	words  []string
	types  []isa.DataType
	spaces []isa.Space
	vars   []binding
}

// A variant is one way to fill in some templates.
type variant struct {
	operands []Operand
	reasons  []Reason
	effects  isa.Effects
}

func (a variant) then(b variant) variant {
	return variant{slices.Concat(a.operands, b.operands), slices.Concat(a.reasons, b.reasons), a.effects | b.effects}
}

// variants returns each list that the templates allow, shortest first.
func (c *context) variants(templates []template) []variant {
	lists := []variant{{}}
	for i := range templates {
		t := &templates[i]
		if t.when != nil && t.unless == slices.ContainsFunc(t.when, c.has) {
			continue
		}
		options := c.options(t)
		var longer []variant
		if t.optional {
			longer = slices.Clone(lists)
		}
		for _, list := range lists {
			for _, option := range options {
				longer = append(longer, list.then(option))
			}
		}
		lists = longer
	}
	return lists
}

func (c *context) has(word string) bool { return slices.Contains(c.words, word) }

// options returns each operand that one template allows.
func (c *context) options(t *template) []variant {
	options := c.variants(t.elems)
	for i := range options {
		option, o := &options[i], t.Operand
		o.Elems = option.operands
		switch t.Shape {
		case ShapeScalar:
			o.Type, o.Space = c.dataType(t.typeRef), c.space("1")
		case ShapeAddress:
			o.Type, _ = isa.LookupDataType(t.typeRef)
			o.Space = c.space(t.typeRef)
		case ShapeVector:
			o.Count = c.product(t.length)
		case ShapePair:
			if len(o.Elems) == 1 {
				o = o.Elems[0]
			}
		}
		option.operands = []Operand{o}
		option.effects |= t.traits.Effects
		if t.traits.Needs != nil {
			option.reasons = append(option.reasons, Reason{"operand " + t.Name, t.traits.Needs})
		}
	}
	return options
}

// nth returns the item that a reference such as "2" names, or zero.
func nth[T any](items []T, ref string) (item T) {
	if len(ref) == 1 && ref[0] >= '1' && int(ref[0]-'1') < len(items) {
		return items[ref[0]-'1']
	}
	return item
}

func (c *context) space(ref string) isa.Space {
	if space := nth(c.spaces, ref); space != 0 {
		return space
	}
	space, _ := isa.LookupSpace(ref)
	return space
}

func (c *context) dataType(ref string) isa.DataType {
	if t := nth(c.types, ref); t != 0 {
		return t
	}
	if ref == "wide" {
		return nth(c.types, "1") + 1 // the integer types are declared by width
	}
	if n, ok := strings.CutPrefix(ref, "pack"); ok {
		return packed(nth(c.types, n))
	}
	t, _ := isa.LookupDataType(ref)
	return t
}

// packed returns the type of a register in a matrix fragment of some type.
func packed(t isa.DataType) isa.DataType {
	switch {
	case t == isa.TypeF16:
		return isa.TypeF16x2
	case t == isa.TypeBF16:
		return isa.TypeBF16x2
	case t.Bits() >= 32:
		return t
	default:
		return isa.TypeB32
	}
}

// product evaluates names and numbers joined by * and /, from left to right.
func (c *context) product(text string) int {
	r := reader{text: text}
	value := c.value(r.word())
	for r.text != "" {
		if r.cut(1) == "*" {
			value *= c.value(r.word())
		} else {
			value /= max(c.value(r.word()), 1)
		}
	}
	return value
}

// value returns what a word or its traits bind a name to, or else 1.
func (c *context) value(name string) int {
	if name != "" && name[0]-'0' <= 9 {
		n, _ := strconv.Atoi(name)
		return n
	}
	if n, ok := strings.CutPrefix(name, "per"); ok {
		return max(32/max(nth(c.types, n).Bits(), 1), 1)
	}
	for _, v := range c.vars {
		if v.name == name {
			return v.value
		}
	}
	for _, word := range c.words {
		if n, ok := dimension(word, name); ok {
			return n
		}
	}
	return 1
}

// dimension reads the n of m16n8k4, or the v of v4, or the x of x2.
func dimension(word, name string) (int, bool) {
	if len(word) < 2 || !strings.ContainsAny(word[:1], "mvx") || word[1]-'0' > 9 {
		return 0, false
	}
	_, after, found := strings.Cut(word, name)
	digits := strings.TrimSuffix(after, strings.TrimLeft(after, "0123456789"))
	n, err := strconv.Atoi(digits)
	return n, found && err == nil
}
