package littest

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
)

// A script is what the keyword lines of a test file ask for.
type script struct {
	runs     []entry
	skip     string // why the test does not apply, if it does not
	mustFail bool
}

// An entry is a keyword and its text, with any continuation lines joined on.
type entry struct {
	keyword, text string
	pos           diag.Pos
}

// As in lit, a keyword counts anywhere on a line, even in the middle of a word.
var keywordLine = regexp.MustCompile(`(RUN:|REQUIRES:|UNSUPPORTED:|XFAIL:|END\.|DEFINE:|REDEFINE:|ALLOW_RETRIES:)(.*)`)

func parseScript(source *diag.Source, features []string) (*script, error) {
	entries, err := scanEntries(source)
	if err != nil {
		return nil, err
	}
	s := &script{}
	for _, e := range entries {
		switch e.keyword {
		case "RUN:":
			s.runs = append(s.runs, e)
		case "REQUIRES:", "UNSUPPORTED:", "XFAIL:":
			if err := s.addConditions(e, features); err != nil {
				return nil, err
			}
		default:
			return nil, diag.Errorf(e.pos, "%s is not supported", e.keyword)
		}
	}
	if len(s.runs) == 0 {
		return nil, fmt.Errorf("%s: the test has no RUN line", source.Name())
	}
	return s, nil
}

func scanEntries(source *diag.Source) ([]entry, error) {
	var entries []entry
	text, continued := source.Text(), false
	for _, match := range keywordLine.FindAllStringSubmatchIndex(text, -1) {
		e := entry{
			keyword: text[match[2]:match[3]],
			text:    strings.TrimRight(text[match[4]:match[5]], " \t\r"),
			pos:     source.At(match[0]),
		}
		if e.keyword == "END." && e.text != "" {
			continue // It ends a sentence, not the script.
		}
		if e.keyword == "END." || continued && e.keyword != entries[len(entries)-1].keyword {
			break
		}
		if e.text == "" {
			return nil, diag.Errorf(e.pos, "expected text after %s", e.keyword)
		}
		joins := continued
		e.text, continued = strings.CutSuffix(e.text, `\`)
		if joins {
			entries[len(entries)-1].text += e.text
		} else {
			entries = append(entries, e)
		}
	}
	if continued {
		last := entries[len(entries)-1]
		return nil, diag.Errorf(last.pos, "this ends with a backslash, but no %s line continues it", last.keyword)
	}
	return entries, nil
}

func (s *script) addConditions(e entry, features []string) error {
	for condition := range strings.SplitSeq(e.text, ",") {
		condition = strings.TrimSpace(condition)
		if condition == "" {
			continue
		}
		if e.keyword == "XFAIL:" && condition == "*" {
			condition = "true"
		}
		holds, err := evaluate(condition, features)
		switch {
		case err != nil:
			return diag.Errorf(e.pos, "in %q: %v", condition, err)
		case e.keyword == "XFAIL:" && holds:
			s.mustFail = true
		case e.keyword == "REQUIRES:" && !holds:
			s.skip = "the test requires " + condition
		case e.keyword == "UNSUPPORTED:" && holds:
			s.skip = "the test is unsupported with " + condition
		}
	}
	return nil
}
