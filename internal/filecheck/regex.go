package filecheck

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"strconv"
	"strings"
)

// parseRegex reads a POSIX extended regex as LLVM does. Each byte is a rune.
//
// Go's own POSIX mode differs too much to be given the source. For LLVM, \d is
// the letter d, a backslash in brackets is a backslash, and a|, a*? and (?:a)
// are errors. So the regex is first spelt out in Go's syntax.
func parseRegex(source string) (*syntax.Regexp, error) {
	t := &translator{rest: source, branchIsEmpty: true}
	for t.rest != "" {
		if err := t.translateNext(); err != nil {
			return nil, err
		}
	}
	if t.branchIsEmpty {
		return nil, errEmptyBranch
	}
	tree, err := syntax.Parse("(?m)"+t.out.String(), syntax.Perl)
	if bad, ok := errors.AsType[*syntax.Error](err); ok {
		return nil, errors.New(string(bad.Code)) // The rest quotes the translation.
	}
	return tree, err
}

func compile(tree *syntax.Regexp) *syntax.Prog {
	prog, _ := syntax.Compile(tree.Simplify()) // It has no way to fail.
	return prog
}

// mustCompile compiles one of this package's constants.
func mustCompile(source string) *syntax.Prog {
	tree, err := parseRegex(source)
	if err != nil {
		panic(err)
	}
	return compile(tree)
}

// maxRepeat is the largest bound that LLVM takes in {n,m}.
const maxRepeat = 255

var (
	errEmptyBranch = errors.New("empty expression or alternative")

	repeatSyntax = regexp.MustCompile(`^(?:[*+?]|\{(\d+)(?:,(\d*))?\})`)
	classSyntax  = regexp.MustCompile(`^\[:(?:alnum|alpha|blank|cntrl|digit|graph|lower|print|punct|space|upper|xdigit):\]`)
)

type translator struct {
	rest          string
	out           strings.Builder
	branchIsEmpty bool
	canRepeat     bool
}

func (t *translator) translateNext() error {
	if match := repeatSyntax.FindStringSubmatch(t.rest); match != nil {
		return t.translateRepeat(match[0], match[1:])
	}
	if t.accept("()") {
		t.out.WriteString("()")
		t.branchIsEmpty, t.canRepeat = false, true
		return nil
	}
	b := t.take()
	if t.branchIsEmpty && (b == '|' || b == ')') {
		return errEmptyBranch
	}
	t.branchIsEmpty = b == '(' || b == '|'
	t.canRepeat = !t.branchIsEmpty && b != '^'
	beforeDigit := t.rest != "" && isDigit(t.rest[0])
	switch {
	case strings.IndexByte("()|^$.", b) >= 0:
		t.out.WriteByte(b)
	case b == '[':
		return t.translateBracket()
	case b == '{' && beforeDigit:
		return errors.New("expected {n}, {n,} or {n,m}")
	case b == '\\' && t.rest == "":
		return errors.New("trailing backslash")
	case b == '\\' && beforeDigit && t.rest[0] != '0':
		return errors.New("back-references are not supported; use a variable")
	case b == '\\':
		t.writeLiteral(t.take())
	default:
		t.writeLiteral(b)
	}
	return nil
}

func (t *translator) translateRepeat(operator string, bounds []string) error {
	if !t.canRepeat {
		return fmt.Errorf("%s has nothing to repeat", operator)
	}
	for _, bound := range bounds {
		if n, err := strconv.Atoi(bound); bound != "" && (err != nil || n > maxRepeat || strconv.Itoa(n) != bound) {
			return fmt.Errorf("expected a count from 0 to %d, found %s", maxRepeat, bound)
		}
	}
	t.accept(operator)
	t.out.WriteString(operator)
	t.canRepeat = false
	return nil
}

// translateBracket reads a set, after its opening bracket.
func (t *translator) translateBracket() error {
	t.out.WriteByte('[')
	if t.accept("^") {
		t.out.WriteString(`^\n`) // Like the dot, it stays on its line.
	}
	if t.rest != "" && (t.rest[0] == ']' || t.rest[0] == '-') {
		t.writeLiteral(t.take())
	}
	for !t.accept("]") {
		if err := t.translateMember(); err != nil {
			return err
		}
	}
	t.out.WriteByte(']')
	return nil
}

func (t *translator) translateMember() error {
	if class := classSyntax.FindString(t.rest); class != "" {
		t.accept(class)
		t.out.WriteString(class)
		return nil
	}
	switch {
	case len(t.rest) < 2:
		return errors.New("[ has no closing ]")
	case t.rest[0] == '[' && strings.IndexByte(":.=", t.rest[1]) >= 0:
		return fmt.Errorf("unknown or unsupported class at %s", t.rest)
	case t.rest[0] == '-' && t.rest[1] != ']':
		return errors.New("a hyphen in a set stands first, last or in a range")
	}
	t.writeLiteral(t.take())
	if len(t.rest) >= 2 && t.rest[0] == '-' && t.rest[1] != ']' {
		t.out.WriteByte(t.take())
		if strings.HasPrefix(t.rest, "[.") {
			return fmt.Errorf("unsupported collating element at %s", t.rest)
		}
		t.writeLiteral(t.take())
	}
	return nil
}

func (t *translator) writeLiteral(b byte) { fmt.Fprintf(&t.out, `\x%02x`, b) }

func (t *translator) take() byte {
	b := t.rest[0]
	t.rest = t.rest[1:]
	return b
}

func (t *translator) accept(prefix string) (ok bool) {
	t.rest, ok = strings.CutPrefix(t.rest, prefix)
	return ok
}
