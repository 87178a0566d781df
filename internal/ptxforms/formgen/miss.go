package formgen

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/internal/ptxforms"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// NearMiss returns a case with one thing changed: a word, an operand, the
// target or the version. It may happen to be valid.
func (g *Generator) NearMiss(c Case) Case {
	c.Words, c.Operands = slices.Clone(c.Words), slices.Clone(c.Operands)
	switch g.rand.IntN(8) {
	case 0:
		if t := pick(g, Targets); t != c.Target {
			c.Target, c.Version = t, max(c.Version, t.LowestVersion())
		}
	case 1:
		// The version just below, at a target that it knows.
		versions := slices.Collect(isa.Versions())
		if below := versions[slices.Index(versions, c.Version)-1]; below >= c.Target.LowestVersion() {
			c.Version = below
		} else {
			c.Version = isa.LatestVersion()
		}
	case 2, 3, 4:
		c.Words = g.missWords(c.Opcode, c.Words)
	default:
		c.Operands = g.missOperands(c.Operands)
	}
	return c
}

// commonWords are tried on every opcode.
var commonWords = strings.Fields(`rn rz rni ftz sat relu approx lo hi wide cc uni sync aligned v2 v4 global shared local
	const param volatile relaxed acquire release cta gpu pred b8 b16 b32 b64 u8 u16 u32 u64 s8 s16 s32 s64
	f16 f16x2 bf16 bf16x2 f32 f64`)

func (g *Generator) missWords(opcode isa.OpcodeKind, words []string) []string {
	word := pick(g, commonWords)
	if own := g.wordsOf(opcode); len(own) > 0 && g.rand.IntN(4) > 0 {
		word = pick(g, own)
	}
	if len(words) == 0 {
		return []string{word}
	}
	i := g.rand.IntN(len(words))
	_, isType := isa.LookupDataType(word)
	switch choice := g.rand.IntN(4); {
	case choice == 0:
		return slices.Delete(words, i, i+1)
	case isType:
		// A type replaces the nearest type.
		for j := range words {
			if _, ok := isa.LookupDataType(words[(i+j)%len(words)]); ok {
				words[(i+j)%len(words)] = word
				return words
			}
		}
		return append(words, word)
	case slices.Contains(words, word):
		return slices.Delete(words, i, i+1)
	case choice == 1:
		words[i] = word
		return words
	default:
		return append(words, word)
	}
}

// wordsOf returns the words of all the forms of an opcode, with only a few of a long series.
func (g *Generator) wordsOf(opcode isa.OpcodeKind) []string {
	const longSeries = 20
	if words, ok := g.words[opcode]; ok {
		return words
	}
	var words []string
	forms, _ := ptxforms.Forms(opcode) // Valid reports a broken table
	for _, form := range forms {
		for _, slot := range form.Slots {
			for i, choice := range slot.Choices {
				if choice.Word != "" && (len(slot.Choices) < longSeries || i%8 == 0) {
					words = append(words, choice.Word)
				}
			}
		}
	}
	slices.Sort(words)
	g.words[opcode] = slices.Compact(words)
	return g.words[opcode]
}

var (
	strangers = strings.Fields(`%p9 %b9 %h9 %r9 %rd9 %u9 %s9 %f9 %fd9 %half9 0 1 2 3 5 16 33 256 -1 1.5 _ %tid.x
		tile heap done [%rd9] [tile] [heap] %r9|%p9 {%r8,%r9}`)
	registerName = regexp.MustCompile(`%[a-z]+\d+`)
)

func (g *Generator) missOperands(operands []string) []string {
	stranger := pick(g, strangers)
	if len(operands) == 0 {
		return []string{stranger}
	}
	i := g.rand.IntN(len(operands))
	inner := strings.ContainsAny(operands[i], "{|")
	switch choice := g.rand.IntN(8); {
	case choice == 0:
		return slices.Delete(operands, i, i+1)
	case choice == 1:
		return append(operands, stranger)
	case choice == 2 && inner:
		operands[i] = strings.Replace(operands[i], "}", ", "+registerName.FindString(operands[i])+"}", 1)
	case choice < 6 && inner && stranger[0] == '%' && !strings.ContainsAny(stranger, "|."):
		// Another type, for every element.
		operands[i] = registerName.ReplaceAllStringFunc(operands[i], func(name string) string {
			return strings.TrimRight(stranger, "9") + strings.TrimLeft(name, "%bdfhpqr")
		})
	default:
		operands[i] = stranger
	}
	return operands
}
