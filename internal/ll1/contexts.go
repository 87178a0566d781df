package ll1

import "github.com/antlr4-go/antlr/v4"

// Contexts recycles the contexts of rules, which the generated code would
// allocate for each call. Embed it in the parser's base, and call Exit from ExitRule.
type Contexts struct {
	free [][]antlr.ParserRuleContext // by rule
	// Those that were left at the token in hand wait, as a syntax error may go back to one.
	waiting []antlr.ParserRuleContext
	index   int
}

// Exit leaves the rule that parser is in.
func (c *Contexts) Exit(parser *antlr.BaseParser) {
	if index := parser.GetTokenStream().Index(); index != c.index {
		for _, context := range c.waiting {
			rule := context.GetRuleIndex()
			for len(c.free) <= rule {
				c.free = append(c.free, nil)
			}
			c.free[rule] = append(c.free[rule], context)
		}
		c.waiting, c.index = c.waiting[:0], index
	}
	c.waiting = append(c.waiting, parser.GetParserRuleContext())
	parser.ExitRule()
}

func (c *Contexts) spare(rule int) antlr.ParserRuleContext {
	if rule >= len(c.free) || len(c.free[rule]) == 0 {
		return nil
	}
	last := len(c.free[rule]) - 1
	context := c.free[rule][last]
	c.free[rule] = c.free[rule][:last]
	return context
}

// NewContext returns a zero context for a rule of a parser that embeds [Contexts].
// The step that generates a parser puts it in the place of new.
func NewContext[C any](parser antlr.Parser, rule int) *C {
	recycler := parser.(interface {
		spare(rule int) antlr.ParserRuleContext
	})
	if context, ok := any(recycler.spare(rule)).(*C); ok {
		*context = *new(C)
		return context
	}
	return new(C)
}
