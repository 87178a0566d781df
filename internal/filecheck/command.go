// Package filecheck is LLVM's FileCheck in Go: it matches an input against the
// directives in a check file.
//
//	// CHECK-LABEL: .entry saxpy
//	// CHECK:       ld.global.f32 [[X:%f[0-9]+]]
//	// CHECK-NEXT:  fma.rn.f32 {{.*}}, [[X]]
//
// It gives the verdict that LLVM's gives, quirks included, so that one suite
// passes under both. What it does not implement it refuses.
//
// A check file is scanned into directives (directive.go), each with a pattern
// (pattern.go, numeric.go, regex.go). The checker (check.go) decides in which
// part of the input each pattern is sought, and search.go seeks it.
package filecheck

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/internal/cli"
)

// options is a parsed command line.
type options struct {
	checkFile, inputFile string
	prefixes             []string // none means CHECK
	implicitNots         []string
	defined              map[string]string

	matchFullLines, strictWhitespace bool
	allowEmpty, allowUnusedPrefixes  bool
	enableVarScope                   bool
}

// Run runs the FileCheck command, with file names relative to dir. It returns
// 0 if the input matches, 1 if it does not, and 2 if it could not be checked.
func Run(dir string, args []string, stdin io.Reader, stderr io.Writer) int {
	c, err := load(dir, args, stdin)
	if err != nil {
		cli.Report(stderr, "FileCheck", err)
		return cli.ExitUsage
	}
	if err := c.check(); err != nil {
		fmt.Fprintln(stderr, err)
		return cli.ExitFailure
	}
	return cli.ExitOK
}

func load(dir string, args []string, stdin io.Reader) (*checker, error) {
	opts, err := parseFlags(args)
	if err != nil {
		return nil, err
	}
	read := func(name string) (*text, error) {
		if name == "-" {
			data, err := io.ReadAll(stdin)
			return newText("<stdin>", string(data), opts.strictWhitespace), err
		}
		path := name
		if !filepath.IsAbs(path) {
			path = filepath.Join(dir, path)
		}
		data, err := os.ReadFile(path)
		return newText(name, string(data), opts.strictWhitespace), err
	}

	checks, err := read(opts.checkFile)
	if err != nil {
		return nil, err
	}
	steps, err := parseSteps(checks, opts)
	if err != nil {
		return nil, err
	}
	input, err := read(opts.inputFile)
	if err != nil {
		return nil, err
	}
	if input.body == "" && !opts.allowEmpty {
		return nil, fmt.Errorf("the input %s is empty; --allow-empty permits that", input.source.Name())
	}
	return &checker{steps: steps, input: input, variables: opts.defined, scoped: opts.enableVarScope}, nil
}

func parseFlags(args []string) (*options, error) {
	opts := &options{defined: map[string]string{}}
	flags := flag.NewFlagSet("FileCheck", flag.ContinueOnError)
	flags.StringVar(&opts.inputFile, "input-file", "-", "")
	flags.BoolVar(&opts.matchFullLines, "match-full-lines", false, "")
	flags.BoolVar(&opts.strictWhitespace, "strict-whitespace", false, "")
	flags.BoolVar(&opts.allowEmpty, "allow-empty", false, "")
	flags.BoolVar(&opts.allowUnusedPrefixes, "allow-unused-prefixes", false, "")
	flags.BoolVar(&opts.enableVarScope, "enable-var-scope", false, "")
	flags.Func("check-prefix", "", opts.addPrefix)
	flags.Func("check-prefixes", "", opts.addPrefixes)
	flags.Func("D", "", opts.define)
	flags.Func("implicit-check-not", "", func(pattern string) error {
		opts.implicitNots = append(opts.implicitNots, pattern)
		return nil
	})

	args = slices.Clone(args)
	for i, arg := range args {
		// The flag package has no flags that are glued to their value.
		if definition, ok := strings.CutPrefix(arg, "-D"); ok {
			args[i] = "-D=" + definition
		}
	}
	files, err := cli.Parse(flags, args)
	if err != nil {
		return nil, err
	}
	if len(files) != 1 {
		return nil, fmt.Errorf("expected one check file, found %d", len(files))
	}
	opts.checkFile = files[0]
	return opts, nil
}

var prefixSyntax = regexp.MustCompile(`^[\w-]+$`)

func (o *options) addPrefix(prefix string) error {
	if !prefixSyntax.MatchString(prefix) {
		return errors.New("a prefix is made of letters, digits, hyphens and underscores")
	}
	if slices.Contains(o.prefixes, prefix) || isComment(prefix) {
		return fmt.Errorf("the prefix %s is already in use", prefix)
	}
	o.prefixes = append(o.prefixes, prefix)
	return nil
}

func (o *options) addPrefixes(list string) error {
	for prefix := range strings.SplitSeq(list, ",") {
		if err := o.addPrefix(prefix); err != nil {
			return err
		}
	}
	return nil
}

func (o *options) define(definition string) error {
	if strings.HasPrefix(definition, "#") {
		return errors.New("numeric definitions are not supported")
	}
	name, value, ok := strings.Cut(definition, "=")
	if !ok || !variableSyntax.MatchString(name) {
		return errors.New("expected -DNAME=VALUE")
	}
	if _, ok := o.defined[name]; !ok { // The first definition wins.
		o.defined[name] = value
	}
	return nil
}
