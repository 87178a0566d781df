package optmain

import (
	"flag"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"strings"
	"text/tabwriter"

	"github.com/gpuopt/gpuopt/internal/cli"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func columns(w io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(w, 0, 0, 2, ' ', 0) }

func (r *run) help() {
	w := columns(r.stdout)
	fmt.Fprintf(w, "Usage: %s [FILE|-] [flags] [passes]\n\nReads IR or PTX, runs passes, and writes IR or PTX.\n\nFlags:\n", r.name)
	r.flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		if usage == "" {
			return
		}
		spelling := cli.Spelling(f.Name)
		if strings.HasPrefix(spelling, "--") {
			spelling += "=" + value
		} else {
			spelling += " " + value
		}
		fmt.Fprintf(w, "  %s\t%s\n", strings.TrimRight(spelling, "= "), usage)
	})
	fmt.Fprint(w, "\nmlir-opt's spellings, such as --mlir-print-op-generic, work too.\n\nPasses, which run in the order given:\n")
	for _, p := range r.passes.Passes() {
		fmt.Fprintf(w, "  --%s\t%s\n", p.Name, p.Summary)
		if p.Configure != nil {
			options := flag.NewFlagSet(p.Name, flag.ContinueOnError)
			p.Configure(options)
			options.VisitAll(func(f *flag.Flag) { fmt.Fprintf(w, "    ='%s=%s'\t  %s\n", f.Name, f.DefValue, f.Usage) })
		}
	}
	_ = w.Flush() // stdout keeps its error for the end of the run.
}

func (r *run) printDialects() {
	w := columns(r.stdout)
	for _, d := range r.dialects.Dialects() {
		fmt.Fprintf(w, "%s\t%s\n", d.Name, d.Summary)
	}
	_ = w.Flush()
}

func (r *run) printVersion() {
	version := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		version = info.Main.Version
	}
	fmt.Fprintf(r.stdout, "%s %s, for PTX up to %s, built with %s\n", r.name, version, isa.LatestVersion(), runtime.Version())
}
