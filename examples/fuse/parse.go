package main

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
)

// An expression is a list of steps, each after those that it uses. The last is the result.
type expression struct {
	arrays []string // in the order that they are first named
	steps  []step
}

// A step applies an operation, or else reads an array, or else is a number.
type step struct {
	operation *operation
	args      []int // of steps
	array     string
	number    float64
	pos       diag.Pos
}

// levels lists the binary operators, from the loosest to the tightest.
var levels = [][]string{{"<", "<=", ">", ">=", "==", "!="}, {"+", "-"}, {"*", "/"}}

const maxDepth = 200

var (
	tokenPattern = regexp.MustCompile(`^\s*((?P<number>\.?\d([eE][-+]|[\w.])*)|(?P<name>[\pL_][\pL\d_]*)|[<>=!]=|\*\*|\S|)`)
	hints        = map[string]string{"^": "; write a power as pow(x, y)", "**": "; write a power as pow(x, y)", "=": "; compare with =="}
)

type token struct {
	text             string // "" at the end
	isNumber, isName bool
	pos              diag.Pos
}

// A parser reads by recursive descent. Each of its rules returns the step for what it read.
type parser struct {
	*expression
	source *diag.Source
	next   token
	depth  int
	// In a formula, call is where it was used, and x is the step of its argument.
	call diag.Pos
	x    int
}

// parse reads an expression. Its error is a diagnostic, which shows the place.
func parse(source *diag.Source) (*expression, error) {
	p := &parser{expression: &expression{}, source: source}
	if _, err := p.whole(); err != nil {
		return nil, err
	}
	if len(p.arrays) == 0 {
		return nil, diag.Errorf(source.At(0), "the expression names no array, such as a in 2*a")
	}
	return p.expression, nil
}

// take returns the next token, and reads the one after it.
func (p *parser) take() token {
	taken, from := p.next, p.next.pos.Offset()+len(p.next.text)
	rest := p.source.Text()[from:]
	match := tokenPattern.FindStringSubmatchIndex(rest)
	is := func(kind string) bool { return match[2*tokenPattern.SubexpIndex(kind)] >= 0 }
	p.next = token{rest[match[2]:match[3]], is("number"), is("name"), p.source.At(from + match[2])}
	return taken
}

func (p *parser) expected(what string) *diag.Diagnostic {
	if p.next.text == "" {
		return diag.Errorf(p.next.pos, "expected %s, but the expression ends", what)
	}
	return diag.Errorf(p.next.pos, "expected %s, found %q%s", what, p.next.text, hints[p.next.text])
}

func (p *parser) add(s step) int {
	if p.call.IsValid() {
		s.pos = p.call
	}
	p.steps = append(p.steps, s)
	return len(p.steps) - 1
}

func (p *parser) whole() (int, error) {
	p.take()
	result, err := p.binary(0)
	if err == nil && p.next.text != "" {
		return 0, p.expected("an operator")
	}
	return result, err
}

func (p *parser) binary(level int) (int, error) {
	if level == len(levels) {
		return p.operand()
	}
	left, err := p.binary(level + 1)
	for count := 0; err == nil && slices.Contains(levels[level], p.next.text); count++ {
		operator := p.take()
		if level == 0 && count > 0 {
			return 0, diag.Errorf(operator.pos, "comparisons do not chain; write (a < b) * (b < c)")
		}
		var right int
		right, err = p.binary(level + 1)
		left = p.add(step{operation: operators[operator.text], args: []int{left, right}, pos: operator.pos})
	}
	return left, err
}

func (p *parser) operand() (int, error) {
	if p.depth++; p.depth > maxDepth {
		return 0, diag.Errorf(p.next.pos, "the expression nests more than %d deep", maxDepth)
	}
	defer func() { p.depth-- }()
	switch {
	case p.next.isNumber:
		return p.number(p.take())
	case p.next.isName:
		return p.named(p.take())
	case p.next.text == "-":
		minus := p.take()
		arg, err := p.operand()
		return p.add(step{operation: negation, args: []int{arg}, pos: minus.pos}), err
	case p.next.text == "(":
		open := p.take()
		inner, err := p.binary(0)
		if err != nil {
			return 0, err
		}
		return inner, p.closing(open, "an operator or ')'")
	default:
		return 0, p.expected("a number, a name or '('")
	}
}

func (p *parser) closing(open token, expected string) error {
	if p.next.text != ")" {
		return p.expected(expected).Notef(open.pos, "this '(' is still open")
	}
	p.take()
	return nil
}

func (p *parser) number(literal token) (int, error) {
	number, err := strconv.ParseFloat(literal.text, 32)
	if err != nil {
		return 0, diag.Errorf(literal.pos, "%s is not a number that an f32 holds", literal.text)
	}
	return p.add(step{number: number, pos: literal.pos}), nil
}

func (p *parser) named(name token) (int, error) {
	switch isFunction := slices.Contains(functionNames(), name.text); {
	case isFunction && p.next.text == "(":
		return p.apply(name)
	case isFunction:
		return 0, diag.Errorf(name.pos, "%[1]s is a function; call it, as in %[1]s(a)", name.text)
	case p.next.text == "(":
		return 0, diag.Errorf(name.pos, "there is no function %s; there are %s", name.text, strings.Join(functionNames(), ", "))
	case p.call.IsValid():
		return p.x, nil
	}
	if slices.Contains(p.arrays, name.text) {
		return slices.IndexFunc(p.steps, func(s step) bool { return s.array == name.text }), nil
	}
	p.arrays = append(p.arrays, name.text)
	return p.add(step{array: name.text, pos: name.pos}), nil
}

func (p *parser) apply(name token) (int, error) {
	args, err := p.arguments()
	if err != nil {
		return 0, err
	}
	function, arity := functions[name.text], 1
	if function != nil {
		arity = function.arity
	}
	switch {
	case len(args) != arity:
		return 0, diag.Errorf(name.pos, "%s takes %s, but has %d", name.text, [...]string{1: "1 argument", "2 arguments", "3 arguments"}[arity], len(args))
	case function != nil:
		return p.add(step{operation: function, args: args, pos: name.pos}), nil
	}
	formula := &parser{expression: p.expression, source: diag.NewSource(name.text, formulas[name.text]), call: name.pos, x: args[0]}
	if p.call.IsValid() {
		formula.call = p.call
	}
	return formula.whole()
}

func (p *parser) arguments() (args []int, err error) {
	open := p.take()
	for more := p.next.text != ")"; more; {
		arg, err := p.binary(0)
		if err != nil {
			return nil, err
		}
		if args, more = append(args, arg), p.next.text == ","; more {
			p.take()
		}
	}
	return args, p.closing(open, "an operator, ',' or ')'")
}
