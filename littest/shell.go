package littest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/interp"

	"github.com/gpuopt/gpuopt/internal/cli"
	"github.com/gpuopt/gpuopt/internal/guard"
	"github.com/gpuopt/gpuopt/internal/suggest"
)

// execute runs the jobs of a test in one shell that starts in dir, up to the
// first that fails.
func execute(ctx context.Context, jobs []job, commands map[string]Command, dir string) error {
	var stdout, stderr transcript
	runner, err := interp.New(
		interp.Dir(dir),
		interp.StdIO(nil, &stdout, &stderr),
		// lit's shell passes $x on as it is, so this one must not drop it silently.
		interp.Params("-o", "pipefail", "-o", "nounset"),
		interp.ExecHandlers(func(external interp.ExecHandlerFunc) interp.ExecHandlerFunc {
			return (&dispatcher{commands: commands, dir: dir, external: external}).run
		}),
	)
	if err != nil {
		return err
	}
	for i, j := range jobs {
		err := runner.Run(ctx, j.program)
		if err == nil && runner.Exited() && i < len(jobs)-1 {
			err = errors.New("the shell exited before the last RUN line")
		}
		output := stdout.take("stdout") + stderr.take("stderr")
		if err != nil {
			return fmt.Errorf("%s: RUN line failed: %w\n$ %s%s", j.pos.Position(), err, j.text, output)
		}
	}
	return nil
}

// A dispatcher runs the commands that are not the shell's own. It returns an
// [interp.ExitStatus] for a command that ran and failed. Any other error ends
// the test, and neither not nor || can turn it into a success.
type dispatcher struct {
	commands map[string]Command
	dir      string // where the shell started
	external interp.ExecHandlerFunc
}

func (d *dispatcher) run(ctx context.Context, args []string) (err error) {
	name, shell := args[0], interp.HandlerCtx(ctx)
	shell.Stdin = cmp.Or(shell.Stdin, io.Reader(strings.NewReader("")))
	defer guard.Recover(&err, "running "+name)

	if command, ok := d.commands[name]; ok {
		if shell.Dir != d.dir {
			return fmt.Errorf("%s runs in the test's process and cannot follow cd; give it absolute paths", name)
		}
		return exitError(command(ctx, args[1:], shell.Stdin, shell.Stdout, shell.Stderr))
	}
	if name == "not" {
		return d.not(ctx, args[1:])
	}
	if builtin, ok := builtins[name]; ok {
		err := builtin(shell, args[1:])
		if _, ran := errors.AsType[interp.ExitStatus](err); err != nil && !ran {
			return fmt.Errorf("%s: %w", name, err)
		}
		return err
	}
	if _, err := interp.LookPathDir(shell.Dir, shell.Env, name); err != nil {
		known := slices.AppendSeq(slices.Collect(maps.Keys(d.commands)), maps.Keys(builtins))
		return fmt.Errorf("command not found: %s%s", name, suggest.Hint(name, slices.Values(known)))
	}
	return d.external(ctx, args)
}

// signalled is the shell's status for a process that a signal ended, less the
// number of the signal.
const signalled = 128

// not succeeds if a command fails. A crash is not such a failure.
func (d *dispatcher) not(ctx context.Context, args []string) error {
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return errors.New("not: expected a command; flags such as --crash are not supported")
	}
	shell := interp.HandlerCtx(ctx)
	if interp.IsBuiltin(args[0]) {
		if shell.Builtin(ctx, args) != nil {
			return nil
		}
	} else if err := d.run(ctx, args); err != nil {
		if status, ran := errors.AsType[interp.ExitStatus](err); ran && status <= signalled {
			return nil
		}
		return err
	}
	fmt.Fprintf(shell.Stderr, "not: %s succeeded\n", args[0])
	return exitError(cli.ExitFailure)
}

// exitError returns the shell's form of an in-process command's status.
func exitError(status int) error {
	switch {
	case status == cli.ExitOK:
		return nil
	case status < 0 || status > signalled: // It would wrap around, or look like a crash.
		return interp.ExitStatus(cli.ExitFailure)
	}
	return interp.ExitStatus(status)
}

// transcriptLimit is how many bytes of a stream a failure shows.
const transcriptLimit = 32 << 10

// A transcript collects a stream, which the commands of a pipeline write at once.
type transcript struct {
	mu      sync.Mutex
	kept    []byte
	dropped int
}

func (t *transcript) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	room := min(len(data), transcriptLimit-len(t.kept))
	t.kept = append(t.kept, data[:room]...)
	t.dropped += len(data) - room
	return len(data), nil
}

// take empties the transcript, and returns what it held under a heading.
func (t *transcript) take(heading string) (section string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.kept) > 0 {
		section = fmt.Sprintf("\n--- %s\n%s", heading, strings.TrimSuffix(string(t.kept), "\n"))
	}
	if t.dropped > 0 {
		section += fmt.Sprintf("\n... and %d more bytes", t.dropped)
	}
	t.kept, t.dropped = nil, 0
	return section
}
