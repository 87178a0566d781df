package filecheck

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
)

// A piece is one part of a pattern. It matches a regex if it has one, else the
// value of a variable or a sum if it has one, else its literal text.
type piece struct {
	regex    *syntax.Prog
	variable string
	sum      []term
	literal  string

	defines string // the variable whose definition ends with this piece, if any
	leading int    // how many pieces before this one belong to that definition
}

var variableSyntax = regexp.MustCompile(`^\$?[A-Za-z_]\w*$`)

// lastReusableGroup is the last group of a pattern that LLVM can use again in
// that pattern, because it does so through the back-references \1 to \9.
const lastReusableGroup = 9

// A patternParser reads the pattern of one directive.
type patternParser struct {
	*parser
	line    int
	pieces  []piece
	groups  int            // how many parentheses LLVM's regex would have so far
	groupOf map[string]int // for each variable defined so far
}

// parsePattern sets d's pattern from its source.
func (p *parser) parsePattern(d *directive, source string) error {
	if !p.keepsMargins() {
		source = strings.TrimRight(source, blanks)
	}
	switch {
	case d.kind == kindEmpty && source != "":
		return d.errorf("expected no pattern")
	case d.kind == kindEmpty:
		source = "\n{{$}}"
	case source == "":
		return d.errorf("the pattern is empty")
	case d.literal:
		d.pattern = []piece{{literal: source}}
		return nil
	}

	pp := &patternParser{parser: p, line: d.line, groupOf: map[string]int{}}
	for rest := source; rest != ""; {
		length, err := pp.parsePiece(rest)
		if err != nil {
			return diag.Errorf(d.file.at(d.offset+len(source)-len(rest)), "%s: %v", d.name, err)
		}
		rest = rest[length:]
	}
	d.pattern = pp.pieces
	if d.kind == kindLabel && slices.ContainsFunc(d.pattern, piece.hasVariable) {
		return d.errorf("a label can neither define nor use a variable")
	}
	if p.matchFullLines && d.kind != kindNot && d.kind != kindEmpty {
		left, right := "^ *", " *$"
		if p.strictWhitespace {
			left, right = "^", "$"
		}
		d.pattern = slices.Concat([]piece{{regex: mustCompile(left)}}, d.pattern, []piece{{regex: mustCompile(right)}})
	}
	return nil
}

func (p piece) hasVariable() bool { return p.defines != "" || p.variable != "" || p.sum != nil }

// inherited returns the variables that a pattern takes from earlier directives.
func inherited(pattern []piece) (variables []string) {
	for i, p := range pattern {
		if p.variable != "" && lastDefinition(pattern[:i], p.variable) < 0 {
			variables = append(variables, p.variable)
		}
		for _, t := range p.sum {
			if !isDigit(t.operand[0]) {
				variables = append(variables, t.operand)
			}
		}
	}
	slices.Sort(variables)
	return slices.Compact(variables)
}

// parsePiece reads the piece at the start of source, and returns its length.
func (p *patternParser) parsePiece(source string) (int, error) {
	if strings.HasPrefix(source, "{{") {
		regex, _, closed := strings.Cut(source[2:], "}}")
		if !closed {
			return 0, errors.New("{{ has no closing }}")
		}
		if strings.Contains(source, "|") { // LLVM looks past the }} too.
			p.groups++
		}
		return len(regex) + len("{{}}"), p.addRegex(regex, "")
	}
	// In [[[X]]], the outer brackets are text.
	if strings.HasPrefix(source, "[[") && !strings.HasPrefix(source, "[[[") {
		block, err := cutBlock(source[2:])
		if err != nil {
			return 0, err
		}
		return len(block) + len("[[]]"), p.parseBlock(block)
	}
	end := 1
	for end < len(source) && !strings.HasPrefix(source[end:], "{{") && !strings.HasPrefix(source[end:], "[[") {
		end++
	}
	p.pieces = append(p.pieces, piece{literal: source[:end]})
	return end, nil
}

// cutBlock returns source up to the ]] that no bracket of a regex accounts for.
func cutBlock(source string) (string, error) {
	depth := 0
	for i := 0; i < len(source) && depth >= 0; i++ {
		if depth == 0 && strings.HasPrefix(source[i:], "]]") {
			return source[:i], nil
		}
		switch source[i] {
		case '\\':
			i++
		case '[':
			depth++
		case ']':
			depth--
		}
	}
	return "", errors.New("[[ has no closing ]]")
}

// parseBlock reads what stands between [[ and ]].
func (p *patternParser) parseBlock(block string) error {
	if numeric, ok := strings.CutPrefix(block, "#"); ok {
		return p.parseNumeric(numeric)
	}
	if strings.HasPrefix(block, "@") {
		if !lineSyntax.MatchString(block) {
			return errors.New("expected [[@LINE]], [[@LINE+n]] or [[@LINE-n]]")
		}
		return p.parseNumeric(block)
	}
	name, regex, defines := strings.Cut(block, ":")
	if err := p.declare(name, false); err != nil {
		return err
	}
	if !defines {
		if p.groupOf[name] > lastReusableGroup {
			return fmt.Errorf("%s is defined after the first %d groups, so this pattern cannot use it", name, lastReusableGroup)
		}
		p.pieces = append(p.pieces, piece{variable: name})
		return nil
	}
	p.define(name)
	if regex == "" {
		p.pieces = append(p.pieces, piece{defines: name})
		return nil
	}
	return p.addRegex(regex, name)
}

// declare checks a variable's name, and that it is of one sort throughout.
func (p *patternParser) declare(name string, numeric bool) error {
	if !variableSyntax.MatchString(name) {
		return fmt.Errorf("%q is not the name of a variable", name)
	}
	if was, seen := p.isNumeric[name]; seen && was != numeric {
		return fmt.Errorf("%s is both a string and a numeric variable", name)
	}
	p.isNumeric[name] = numeric
	return nil
}

func (p *patternParser) define(name string) {
	p.groups++
	p.groupOf[name] = p.groups
}

// addRegex adds a piece for each atom of a regex, because LLVM gives each atom
// in turn its longest match.
func (p *patternParser) addRegex(source, defines string) error {
	tree, err := parseRegex(source)
	if err != nil {
		return fmt.Errorf("bad regex: %w", err)
	}
	p.groups += tree.MaxCap()
	first := len(p.pieces)
	p.addAtoms(tree)
	last := len(p.pieces) - 1
	p.pieces[last].defines, p.pieces[last].leading = defines, last-first
	return nil
}

func (p *patternParser) addAtoms(tree *syntax.Regexp) {
	if tree.Op != syntax.OpConcat && tree.Op != syntax.OpCapture {
		p.pieces = append(p.pieces, piece{regex: compile(tree)})
		return
	}
	for _, sub := range tree.Sub {
		p.addAtoms(sub)
	}
}
