// Package cli holds what the commands share: flag parsing, reading the input, and exit statuses.
package cli

import (
	"flag"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/suggest"
)

// The exit statuses.
const (
	ExitOK      = 0
	ExitFailure = 1 // bad input, or a failed run
	ExitUsage   = 2
)

// Parse parses flags that stand before or after other arguments, and returns
// those arguments. It prints nothing. For --help the error is [flag.ErrHelp].
func Parse(flags *flag.FlagSet, args []string) ([]string, error) {
	flags.SetOutput(io.Discard)
	var positional []string
	for {
		if err := flags.Parse(args); err != nil {
			return nil, explain(flags, err)
		}
		rest := flags.Args()
		if parsed := len(args) - len(rest); len(rest) == 0 || parsed > 0 && args[parsed-1] == "--" {
			return append(positional, rest...), nil
		}
		positional, args = append(positional, rest[0]), rest[1:]
	}
}

// explain rewords the flag package's errors, and suggests a flag for an unknown one.
func explain(flags *flag.FlagSet, err error) error {
	badValue := regexp.MustCompile(`(?s)^invalid (?:boolean )?(?:value (".*?") for (?:flag )?-|flag )([\w-]+): (.*)`)
	if parts := badValue.FindStringSubmatch(err.Error()); parts != nil {
		return fmt.Errorf("%s: %s", strings.TrimSpace(Spelling(parts[2])+" "+parts[1]), parts[3])
	}
	name, unknown := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
	if !unknown {
		return err
	}
	var known []string
	flags.VisitAll(func(f *flag.Flag) { known = append(known, Spelling(f.Name)) })
	return fmt.Errorf("unknown flag %s%s", Spelling(name), suggest.Hint(Spelling(name), slices.Values(known)))
}

// Spelling returns the name of a flag with its usual dashes: one for a short name, such as -o or -O2.
func Spelling(name string) string {
	if len(name) <= len("O2") {
		return "-" + name
	}
	return "--" + name
}

// Report prints an error. One with no position is put under the command's name.
func Report(stderr io.Writer, command string, err error) {
	for _, d := range diag.ListOf(err) {
		if !d.Position.IsValid() {
			fmt.Fprintf(stderr, "%s: ", command)
		}
		fmt.Fprintln(stderr, d.Error())
	}
}

// Help prints a command's help, and returns the exit status.
func Help(stdout, stderr io.Writer, command, text string) int {
	if _, err := io.WriteString(stdout, text); err != nil {
		Report(stderr, command, err)
		return ExitFailure
	}
	return ExitOK
}
