package filecheck

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/suggest"
)

// A checker matches steps against one input.
type checker struct {
	steps     []step
	input     *text
	variables map[string]string
	scoped    bool // whether a label ends the life of variables without a $
}

// check returns the first failure of each block. A block ends with the match of
// a label, which is found first and bounds the search for the steps before it.
func (c *checker) check() error {
	var failures []error
	rest := span{0, len(c.input.body)}
	for steps := c.steps; len(steps) > 0; {
		block, length := rest, len(steps)
		if i := slices.IndexFunc(steps, step.isLabel); i >= 0 {
			label, err := c.expect(steps[i].ordered, rest)
			if err != nil {
				return errors.Join(append(failures, err)...)
			}
			block.end, rest.start, length = label.end, label.end, i+1
		}
		failures = append(failures, c.checkBlock(steps[:length], block))
		steps = steps[length:]
		if c.scoped {
			maps.DeleteFunc(c.variables, func(name, _ string) bool { return name[0] != '$' })
		}
	}
	return errors.Join(failures...)
}

func (s step) isLabel() bool { return s.ordered != nil && s.ordered.kind == kindLabel }

func (c *checker) checkBlock(steps []step, within span) (err error) {
	for _, s := range steps {
		if within.start, err = c.checkStep(s, within); err != nil {
			return err
		}
	}
	return nil
}

// checkStep returns where the step's match ends. A run of NOT directives is
// checked last, in the gap between the matches on either side of it.
func (c *checker) checkStep(s step, within span) (end int, err error) {
	nots, rest := cutRun(s.unordered, kindNot)
	for len(rest) > 0 {
		var dags []*directive
		dags, rest = cutRun(rest, kindDAG)
		match, err := c.expectGroup(dags, within)
		if err != nil {
			return 0, err
		}
		if err := c.exclude(nots, span{within.start, match.start}); err != nil {
			return 0, err
		}
		within.start = match.end
		nots, rest = cutRun(rest, kindNot)
	}

	match := span{within.end, within.end}
	if s.ordered != nil {
		if match, err = c.expectRepeated(s.ordered, within); err != nil {
			return 0, err
		}
		if err := c.checkLine(s.ordered, span{within.start, match.start}); err != nil {
			return 0, err
		}
	}
	return match.end, c.exclude(nots, span{within.start, match.start})
}

// cutRun splits directives after the leading ones of a kind.
func cutRun(directives []*directive, k kind) (run, rest []*directive) {
	n := 0
	for n < len(directives) && directives[n].kind == k {
		n++
	}
	return directives[:n], directives[n:]
}

// expectGroup gives each DAG directive its first match that overlaps none of
// the earlier ones, and returns the span of them all.
func (c *checker) expectGroup(dags []*directive, within span) (span, error) {
	var taken []span // in the order of the input
	for _, d := range dags {
		for rest, i := within, 0; ; i++ {
			match, err := c.expect(d, rest)
			if err != nil && rest != within {
				return span{}, fmt.Errorf("%w\nnote: it matches earlier only where another directive of its group does", err)
			} else if err != nil {
				return span{}, err
			}
			for i < len(taken) && taken[i].end <= match.start {
				i++
			}
			if i == len(taken) || match.end <= taken[i].start {
				taken = slices.Insert(taken, i, match)
				break
			}
			rest.start = taken[i].end
		}
	}
	return span{taken[0].start, taken[len(taken)-1].end}, nil
}

// expectRepeated returns the span of as many matches as the directive counts.
func (c *checker) expectRepeated(d *directive, within span) (span, error) {
	all, err := c.expect(d, within)
	for found := 1; err == nil && found < d.count; found++ {
		match, err := c.expect(d, span{all.end, within.end})
		if err != nil {
			return span{}, fmt.Errorf("%w\nnote: found %d of %d", err, found, d.count)
		}
		all.end = match.end
	}
	return all, err
}

// expect returns the first match of a directive, which must have one.
func (c *checker) expect(d *directive, within span) (span, error) {
	match, found, err := c.match(d, within)
	if found || err != nil {
		return match, err
	}
	// The search mostly starts at the end of a line, which would show nothing.
	within.start = within.end - len(strings.TrimLeft(c.input.body[within.start:within.end], blanks+"\r\n"))
	failure := d.errorf("no match in the input")
	for _, variable := range inherited(d.pattern) {
		failure = failure.Notef(diag.Pos{}, "%s is %q", variable, c.variables[variable])
	}
	failure = failure.Notef(c.input.at(within.start), "searching from here")
	if within.end < len(c.input.body) {
		failure = failure.Notef(c.input.at(within.end), "up to the end of the next label")
	}
	return span{}, fmt.Errorf("%w%s", failure, c.input.list(within))
}

// exclude fails if one of the NOT directives matches.
func (c *checker) exclude(nots []*directive, within span) error {
	for _, d := range nots {
		match, found, err := c.match(d, within)
		if err != nil {
			return err
		}
		if found {
			return d.errorf("the input has what it excludes").Notef(c.input.at(match.start), "found here")
		}
	}
	return nil
}

var lineBreak = regexp.MustCompile(`\r\n|\n\r|\r|\n`)

// checkLine checks the gap before the match of a NEXT, SAME or EMPTY directive.
func (c *checker) checkLine(d *directive, gap span) error {
	want, relative := lineBreaks[d.kind]
	if !relative || len(lineBreak.FindAllStringIndex(c.input.body[gap.start:gap.end], want+1)) == want {
		return nil
	}
	message := "the match is not on the line after the previous match"
	if want == 0 {
		message = "the match is not on the line of the previous match"
	}
	failure := d.errorf("%s", message).
		Notef(c.input.at(gap.end), "the match is here").
		Notef(c.input.at(gap.start), "the previous match ended here")
	return fmt.Errorf("%w%s", failure, c.input.list(gap))
}

// match seeks a directive's pattern, and sets the variables that it defines.
func (c *checker) match(d *directive, within span) (match span, found bool, err error) {
	pieces, err := c.substitute(d.pattern)
	if err != nil {
		return span{}, false, d.errorf("%v", err)
	}
	input := c.input.body[within.start:within.end]
	bounds := find(pieces, input)
	if bounds == nil {
		return span{}, false, nil
	}
	for i, p := range pieces {
		if p.defines != "" {
			c.variables[p.defines] = input[bounds[i-p.leading]:bounds[i+1]]
		}
	}
	match = span{within.start + bounds[0], within.start + bounds[len(pieces)]}
	if d.kind == kindEmpty {
		match.start++ // The line break belongs to the gap before the empty line.
	}
	return match, true, nil
}

// substitute turns the pieces whose text is known before the search into literals.
func (c *checker) substitute(pattern []piece) (pieces []piece, err error) {
	for _, variable := range inherited(pattern) {
		if _, defined := c.variables[variable]; !defined {
			return nil, fmt.Errorf("undefined variable %s%s", variable, suggest.Hint(variable, maps.Keys(c.variables)))
		}
	}
	pieces = slices.Clone(pattern)
	for i, p := range pattern {
		if p.sum != nil {
			if pieces[i].literal, err = evaluate(p.sum, c.variables); err != nil {
				return nil, err
			}
		} else if p.variable != "" && lastDefinition(pattern[:i], p.variable) < 0 {
			pieces[i] = piece{literal: c.variables[p.variable]}
		}
	}
	return pieces, nil
}
