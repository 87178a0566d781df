package optmain

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
)

// An expectation is a comment such as
//
//	// expected-error @+1 {{part of the message}}
//
// It is about its own line, or the one that @+N, @-N, @above or @below names.
// After expected-error-re, each {{...}} inside the text is a regular expression.
type expectation struct {
	at       diag.Pos
	line     int
	severity string
	text     string
	pattern  *regexp.Regexp
	met      bool
}

// checkExpectations returns an error for each diagnostic that no comment expects,
// and for each comment that none meets. As in mlir-opt, that goes for notes too.
func checkExpectations(source *diag.Source, got diag.List) diag.List {
	expected, errs := readExpectations(source)
	byLine := map[int][]*expectation{}
	for _, e := range expected {
		byLine[e.line] = append(byLine[e.line], e)
	}
	for _, top := range got {
		for _, d := range append([]*diag.Diagnostic{top}, top.Notes...) {
			candidates := byLine[d.Position.Line]
			i := slices.IndexFunc(candidates, func(e *expectation) bool {
				return !e.met && e.severity == d.Severity.String() && e.pattern.MatchString(d.Message)
			})
			switch inSource := d.Position.File == source.Name(); {
			case i >= 0 && inSource:
				candidates[i].met = true
			case inSource || d == top:
				unexpected := *d
				unexpected.Severity, unexpected.Notes = diag.SeverityError, nil
				unexpected.Message = "unexpected " + d.Severity.String() + ": " + d.Message
				errs = append(errs, &unexpected)
			}
		}
	}
	for _, e := range expected {
		if !e.met {
			errs = append(errs, diag.Errorf(e.at, "expected %s %q was not produced", e.severity, e.text))
		}
	}
	return errs
}

func readExpectations(source *diag.Source) (expected []*expectation, errs diag.List) {
	start := regexp.MustCompile(`//.*?(expected-(error|warning|note|remark))`)
	whole := regexp.MustCompile(`^expected-\w+(-re)? *(?:@([+-]\d+|above|below))? *\{\{(.*)\}\}\s*$`)
	var waiting []*expectation // for the next line that is none
	offset, line, lastPlain := 0, source.At(0).Position().Line-1, 0
	for text := range strings.Lines(source.Text()) {
		offset, line = offset+len(text), line+1
		found := start.FindStringSubmatchIndex(text)
		if found == nil {
			for _, e := range waiting {
				e.line = line
			}
			waiting, lastPlain = nil, line
			continue
		}
		e := &expectation{at: source.At(offset - len(text) + found[2]), line: line, severity: text[found[4]:found[5]]}
		parts := whole.FindStringSubmatch(text[found[2]:])
		if parts == nil {
			errs = append(errs, diag.Errorf(e.at, "expected a comment such as expected-error @+1 {{text}}"))
			continue
		}
		var err error
		if e.pattern, err = patternOf(parts[3], parts[1] != ""); err != nil {
			errs = append(errs, diag.Errorf(e.at, "%v", err))
			continue
		}
		switch e.text = parts[3]; parts[2] {
		case "above":
			e.line = lastPlain
		case "below":
			waiting = append(waiting, e)
		default:
			distance, _ := strconv.Atoi(parts[2])
			e.line += distance
		}
		expected = append(expected, e)
	}
	return expected, errs
}

func patternOf(text string, hasRegexps bool) (*regexp.Regexp, error) {
	var pattern strings.Builder
	for hasRegexps && strings.Contains(text, "{{") {
		var plain, inner string
		plain, text, _ = strings.Cut(text, "{{")
		inner, text, _ = strings.Cut(text, "}}")
		pattern.WriteString(regexp.QuoteMeta(plain) + "(?:" + inner + ")")
	}
	return regexp.Compile(pattern.String() + regexp.QuoteMeta(text))
}
