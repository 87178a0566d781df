package opgen

import (
	"context"
	"errors"
	"flag"
	"io"
	"path/filepath"
	"strings"

	"github.com/gpuopt/gpuopt/internal/cli"
	"github.com/gpuopt/gpuopt/internal/outfile"
)

const usage = `Usage: gpu-gen [DIR] [--dialect=NAME] [--doc=FILE]

Writes ` + OutputFile + ` from the op declarations of the Go package in DIR, by default
the current one. "go doc ` + declPath + `" describes them.

`

// Run is the gpu-gen command. It returns the exit status.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("gpu-gen", flag.ContinueOnError)
	name := flags.String("dialect", "", "the dialect's `name`, if not the package's")
	doc := flags.String("doc", "", "write the reference page to this Markdown `file`")
	dirs, err := cli.Parse(flags, args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		var defaults strings.Builder
		flags.SetOutput(&defaults)
		flags.PrintDefaults()
		return cli.Help(stdout, stderr, "gpu-gen", usage+defaults.String())
	case err == nil && len(dirs) > 1:
		err = errors.New("give one folder at most")
	}
	if err != nil {
		cli.Report(stderr, "gpu-gen", err)
		return cli.ExitUsage
	}
	if err := generate(ctx, append(dirs, ".")[0], *name, *doc); err != nil {
		cli.Report(stderr, "gpu-gen", err)
		return cli.ExitFailure
	}
	return cli.ExitOK
}

func generate(ctx context.Context, dir, name, doc string) error {
	dialect, err := Load(ctx, dir, name)
	if err != nil {
		return err
	}
	code, err := dialect.Code()
	if err != nil {
		return err
	}
	files := []outfile.File{{Path: filepath.Join(dialect.Dir, OutputFile), Data: code}}
	if doc != "" {
		page, err := dialect.Reference()
		if err != nil {
			return err
		}
		files = append(files, outfile.File{Path: doc, Data: page})
	}
	return outfile.WriteAll(files...)
}
