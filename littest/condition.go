package littest

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const featureSyntax = `(?:[-+=.\w]+|\{\{.+?\}\})+`

var (
	conditionToken = regexp.MustCompile(`&&|\|\||` + featureSyntax + `|\S`)
	featureToken   = regexp.MustCompile(`^` + featureSyntax + `$`)
	featurePart    = regexp.MustCompile(`\{\{.+?\}\}|[^{]+`)
)

// evaluate returns the value of one of lit's boolean expressions:
//
//	or      = and {"||" and}
//	and     = operand {"&&" operand}
//	operand = "!" operand | "(" or ")" | feature
//
// A feature may have {{regex}} parts, and "true" is always present.
func evaluate(expression string, features []string) (bool, error) {
	c := &condition{
		tokens:   conditionToken.FindAllString(expression, -1),
		features: append([]string{"true"}, features...),
	}
	value := c.or()
	if len(c.tokens) > 0 {
		c.expected("&& or ||")
	}
	return value, c.err
}

type condition struct {
	tokens   []string
	features []string
	err      error // the first one
}

func (c *condition) or() bool {
	value := c.and()
	for c.accept("||") {
		value = c.and() || value
	}
	return value
}

func (c *condition) and() bool {
	value := c.operand()
	for c.accept("&&") {
		value = c.operand() && value
	}
	return value
}

func (c *condition) operand() bool {
	switch {
	case c.accept("!"):
		return !c.operand()
	case c.accept("("):
		value := c.or()
		if !c.accept(")") {
			c.expected(")")
		}
		return value
	case len(c.tokens) == 0 || !featureToken.MatchString(c.tokens[0]):
		c.expected("a feature")
		return false
	}
	feature := c.tokens[0]
	c.tokens = c.tokens[1:]
	return c.has(feature)
}

func (c *condition) has(feature string) bool {
	pattern, err := regexp.Compile("^" + featurePart.ReplaceAllStringFunc(feature, func(part string) string {
		if regex, ok := strings.CutPrefix(part, "{{"); ok {
			return "(?:" + strings.TrimSuffix(regex, "}}") + ")"
		}
		return regexp.QuoteMeta(part)
	}) + "$")
	c.err = cmp.Or(c.err, err)
	return err == nil && slices.ContainsFunc(c.features, pattern.MatchString)
}

func (c *condition) accept(token string) bool {
	if len(c.tokens) == 0 || c.tokens[0] != token {
		return false
	}
	c.tokens = c.tokens[1:]
	return true
}

func (c *condition) expected(what string) {
	found := "the end"
	if len(c.tokens) > 0 {
		found = c.tokens[0]
	}
	c.err = cmp.Or(c.err, fmt.Errorf("expected %s, found %s", what, found))
}
