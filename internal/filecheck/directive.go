package filecheck

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
)

// A kind is the suffix of a directive. CHECK-COUNT is a plain one that repeats.
type kind string

const (
	kindPlain kind = ""
	kindNext  kind = "NEXT"
	kindSame  kind = "SAME"
	kindEmpty kind = "EMPTY"
	kindLabel kind = "LABEL"
	kindNot   kind = "NOT"
	kindDAG   kind = "DAG"
)

// lineBreaks says, for the kinds that care, how many line breaks lie between
// the previous match and theirs.
var lineBreaks = map[kind]int{kindSame: 0, kindNext: 1, kindEmpty: 1}

// A directive is one line such as "CHECK-NEXT: pattern".
type directive struct {
	name    string // as written, without the colon
	kind    kind
	count   int
	literal bool
	pattern []piece

	file         *text
	line, offset int // of the pattern
}

// errorf returns an error that points at the directive's pattern.
func (d *directive) errorf(format string, args ...any) *diag.Diagnostic {
	return diag.Errorf(d.file.at(d.offset), "%s: %s", d.name, fmt.Sprintf(format, args...))
}

// A step is a directive that matches in order, with the NOT and DAG directives
// that lead up to it.
type step struct {
	unordered []*directive
	ordered   *directive // nil stands for the end of the input
}

var commentPrefixes = []string{"COM", "RUN"}

func isComment(prefix string) bool { return slices.Contains(commentPrefixes, prefix) }

// A parser reads the directives of one run.
type parser struct {
	*options
	usedPrefixes map[string]bool
	isNumeric    map[string]bool // for each variable seen so far
}

func parseSteps(file *text, opts *options) ([]step, error) {
	p := &parser{options: opts, usedPrefixes: map[string]bool{}, isNumeric: map[string]bool{}}
	for name := range opts.defined {
		p.isNumeric[name] = false
	}
	var implicit []*directive
	for _, pattern := range opts.implicitNots {
		d := &directive{name: "--implicit-check-not", kind: kindNot, file: newText("<command line>", pattern, true)}
		if err := p.parsePattern(d, d.file.body); err != nil {
			return nil, err
		}
		implicit = append(implicit, d)
	}

	prefixes := opts.prefixes
	if len(prefixes) == 0 {
		prefixes = []string{"CHECK"}
	}
	directives, err := p.scan(file, prefixes)
	if err != nil {
		return nil, err
	}
	unused := slices.DeleteFunc(slices.Clone(prefixes), func(prefix string) bool { return p.usedPrefixes[prefix] })
	implicitSuffices := len(implicit) > 0 && len(opts.prefixes) == 0
	if !implicitSuffices && (len(directives) == 0 || len(unused) > 0 && !opts.allowUnusedPrefixes) {
		return nil, fmt.Errorf("%s has no directive with the prefix %s", file.source.Name(), strings.Join(unused, " or "))
	}
	return group(directives, implicit)
}

// group makes steps of the directives. Each step starts with the implicit ones.
func group(directives, implicit []*directive) ([]step, error) {
	var steps []step
	unordered := slices.Clone(implicit)
	for _, d := range directives {
		if _, relative := lineBreaks[d.kind]; relative && len(steps) == 0 {
			return nil, d.errorf("there is no earlier match for it to follow")
		}
		if d.kind == kindNot || d.kind == kindDAG {
			unordered = append(unordered, d)
			continue
		}
		steps = append(steps, step{unordered, d})
		unordered = slices.Clone(implicit)
	}
	if len(unordered) > 0 {
		steps = append(steps, step{unordered: unordered})
	}
	return steps, nil
}

// scan returns the directives in a file. A line holds at most one.
func (p *parser) scan(file *text, prefixes []string) ([]*directive, error) {
	// A prefix counts at the start of a word, and the longest one is taken.
	finder := regexp.MustCompile(`(?:^|[^\w-])(` + strings.Join(slices.Concat(prefixes, commentPrefixes), "|") + `)`)
	finder.Longest()

	var directives []*directive
	number, start := 0, 0
	for line := range strings.Lines(file.body) {
		number++
		for _, match := range finder.FindAllStringSubmatchIndex(line, -1) {
			prefix, rest := line[match[2]:match[3]], line[match[3]:]
			if isComment(prefix) {
				if strings.HasPrefix(rest, ":") {
					break
				}
				continue
			}
			d := &directive{name: prefix, file: file, line: number, offset: start + match[3], count: 1}
			found, err := p.parseDirective(d, rest)
			if err != nil {
				return nil, err
			}
			if found {
				p.usedPrefixes[prefix] = true
				directives = append(directives, d)
				break
			}
		}
		start += len(line)
	}
	return directives, nil
}

var (
	suffixSyntax = regexp.MustCompile(
		`^(?:([-_])(?:(NEXT|SAME|EMPTY|LABEL|NOT|DAG)|COUNT-(\d+)))?(\{\s*LITERAL\s*(?:,\s*LITERAL\s*)*\})?:`)
	badNot   = regexp.MustCompile(`^[-_](?:(?:DAG|NEXT|SAME|EMPTY)-NOT|NOT-(?:DAG|NEXT|SAME|EMPTY)):`)
	badCount = regexp.MustCompile(`^[-_]COUNT-`)
)

// parseDirective reads what follows a prefix on its line, and reports whether
// that is a directive. An unknown suffix is none: CHECK-SM90 may be the prefix
// of another run.
func (p *parser) parseDirective(d *directive, rest string) (bool, error) {
	const needsCount = "expected -COUNT-n: with n from 1"
	match := suffixSyntax.FindStringSubmatch(rest)
	switch {
	case badNot.MatchString(rest):
		return false, d.errorf("-NOT does not combine with another suffix")
	case match == nil && badCount.MatchString(rest):
		return false, d.errorf(needsCount)
	case match == nil:
		return false, nil
	}
	suffix, separator, count := match[0], match[1], match[3]
	if separator == "_" {
		return false, d.errorf("a suffix starts with a hyphen, not an underscore")
	}
	if count != "" {
		n, err := strconv.ParseInt(count, 10, 32)
		if err != nil || n == 0 {
			return false, d.errorf(needsCount)
		}
		d.count = int(n)
	}
	d.name += strings.TrimSuffix(suffix, ":")
	d.kind, d.literal = kind(match[2]), match[4] != ""

	pattern := rest[len(suffix):]
	if pattern == "" && d.kind == kindEmpty {
		return false, d.errorf("LLVM's FileCheck needs a line break after this; end the file with one")
	}
	if !p.keepsMargins() {
		pattern = strings.TrimLeft(pattern, blanks)
	}
	d.offset += len(rest) - len(pattern)
	if end := strings.IndexAny(pattern, "\r\n"); end >= 0 {
		pattern = pattern[:end]
	}
	return true, p.parsePattern(d, pattern)
}

// keepsMargins reports whether the blanks around a pattern belong to it.
func (o *options) keepsMargins() bool { return o.strictWhitespace && o.matchFullLines }
