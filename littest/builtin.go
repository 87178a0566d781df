package littest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/interp"

	"github.com/gpuopt/gpuopt/internal/cli"
	"github.com/gpuopt/gpuopt/internal/filecheck"
)

// builtins holds the tools that come with lit, and that tests may therefore
// take for granted. Their errors follow the rule of [dispatcher].
var builtins = map[string]func(shell interp.HandlerContext, args []string) error{
	"FileCheck": fileCheck,
	"cat":       cat,
	"count":     count,
	"diff":      diff,
	"mkdir":     mkdir,
	"rm":        rm,
}

func fileCheck(shell interp.HandlerContext, args []string) error {
	status := filecheck.Run(shell.Dir, args, shell.Stdin, shell.Stderr)
	if status == cli.ExitUsage {
		// Else "not FileCheck" would pass on a feature that only LLVM's has.
		return errors.New("could not check the input")
	}
	return exitError(status)
}

func cat(shell interp.HandlerContext, args []string) error {
	_, names, err := cutFlags(args)
	if err != nil {
		return err
	}
	if len(names) == 0 {
		names = []string{"-"}
	}
	for _, name := range names {
		data, err := readFile(shell, name)
		if err == nil {
			_, err = shell.Stdout.Write(data)
		}
		if err != nil {
			return fail(shell, "cat: %v", err)
		}
	}
	return nil
}

// count checks how many lines its input has.
func count(shell interp.HandlerContext, args []string) error {
	want, err := strconv.ParseUint(strings.Join(args, " "), 10, 31)
	if err != nil {
		return errors.New("expected a number of lines")
	}
	data, err := io.ReadAll(shell.Stdin)
	if err != nil {
		return err
	}
	if got := bytes.Count(data, []byte("\n")); got != int(want) {
		return fail(shell, "count: expected %d lines, found %d", want, got)
	}
	return nil
}

// diff compares two files. It prints one hunk, from the first line that
// differs to the last.
func diff(shell interp.HandlerContext, args []string) error {
	flags, names, err := cutFlags(args, "-u", "--strip-trailing-cr")
	if err != nil {
		return err
	}
	if len(names) != 2 {
		return errors.New("expected two files")
	}
	var sides [2][]string
	for i, name := range names {
		data, err := readFile(shell, name)
		if err != nil {
			return err
		}
		if flags["--strip-trailing-cr"] {
			data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
		}
		sides[i] = slices.Collect(strings.Lines(string(data)))
	}
	from, to, first := sides[0], sides[1], 1
	if slices.Equal(from, to) {
		return nil
	}
	for len(from) > 0 && len(to) > 0 && from[0] == to[0] {
		from, to, first = from[1:], to[1:], first+1
	}
	for len(from) > 0 && len(to) > 0 && from[len(from)-1] == to[len(to)-1] {
		from, to = from[:len(from)-1], to[:len(to)-1]
	}
	fmt.Fprintf(shell.Stdout, "--- %s\n+++ %s\n@@ -%d,%d +%d,%d @@\n", names[0], names[1], first, len(from), first, len(to))
	printLines(shell.Stdout, "-", from)
	printLines(shell.Stdout, "+", to)
	return exitError(cli.ExitFailure)
}

func printLines(w io.Writer, sign string, lines []string) {
	for _, line := range lines {
		if !strings.HasSuffix(line, "\n") {
			line += "\n\\ No newline at end of file\n"
		}
		fmt.Fprint(w, sign, line)
	}
}

func mkdir(shell interp.HandlerContext, args []string) error {
	flags, names, err := cutFlags(args, "-p")
	if err != nil {
		return err
	}
	create := os.Mkdir
	if flags["-p"] {
		create = os.MkdirAll
	}
	return forEachPath(shell, "mkdir", names, func(path string) error { return create(path, 0o777) })
}

func rm(shell interp.HandlerContext, args []string) error {
	flags, names, err := cutFlags(args, "-f", "-r")
	if err != nil {
		return err
	}
	return forEachPath(shell, "rm", names, func(path string) error {
		info, err := os.Lstat(path)
		switch {
		case errors.Is(err, fs.ErrNotExist) && flags["-f"]:
			return nil
		case err != nil:
			return err
		case info.IsDir() && !flags["-r"]:
			return fmt.Errorf("%s is a directory", path)
		}
		return os.RemoveAll(path)
	})
}

func forEachPath(shell interp.HandlerContext, command string, names []string, do func(path string) error) error {
	if len(names) == 0 || slices.Contains(names, "") {
		return errors.New("expected a path")
	}
	for _, name := range names {
		if err := do(resolve(shell, name)); err != nil {
			return fail(shell, "%s: %v", command, err)
		}
	}
	return nil
}

// cutFlags splits arguments into flags and operands. Unlike the flag package,
// it reads -rf as -r -f.
func cutFlags(args []string, known ...string) (flags map[string]bool, operands []string, err error) {
	flags = map[string]bool{}
	for _, arg := range args {
		switch {
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			operands = append(operands, arg)
		case slices.Contains(known, arg):
			flags[arg] = true
		default:
			for _, letter := range arg[1:] {
				flag := "-" + string(letter)
				if !slices.Contains(known, flag) {
					return nil, nil, fmt.Errorf("the flag %s is not supported", arg)
				}
				flags[flag] = true
			}
		}
	}
	return flags, operands, nil
}

// readFile reads a file, or the standard input for "-".
func readFile(shell interp.HandlerContext, name string) ([]byte, error) {
	if name == "-" {
		return io.ReadAll(shell.Stdin)
	}
	return os.ReadFile(resolve(shell, name))
}

func resolve(shell interp.HandlerContext, name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(shell.Dir, name)
}

// fail prints a message, and returns the status of a command that ran and failed.
func fail(shell interp.HandlerContext, format string, args ...any) error {
	fmt.Fprintf(shell.Stderr, format+"\n", args...)
	return exitError(cli.ExitFailure)
}
