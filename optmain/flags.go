package optmain

import (
	"encoding"
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/internal/cli"
	"github.com/gpuopt/gpuopt/internal/suggest"
	"github.com/gpuopt/gpuopt/parser"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/printer"
	"github.com/gpuopt/gpuopt/translate/mlir"
)

// The formats of the input and the output.
const (
	formatIR   = "ir"
	formatPTX  = "ptx"
	formatMLIR = "mlir"
	formatDot  = "dot"
)

// settings are what the command line says.
type settings struct {
	input, output string
	reproducer    string
	from, emit    string
	compile       gpuopt.Options
	levelGiven    bool
	named         []pass.Pass
	parse         parser.Options
	upstream      mlir.Options
	print         printer.Options

	splitInput, verifyDiagnostics bool
	verifyEach                    *bool // nil unless given
	printBefore, printAfter       passFilter
	timing, showDialects, version bool
}

// A passFilter picks the passes to print the IR around.
type passFilter struct {
	all   bool
	names []string
}

func (f passFilter) isSet() bool { return f.all || len(f.names) > 0 }

func (f passFilter) has(p pass.Pass) bool { return f.all || slices.Contains(f.names, p.Name) }

// mlirSpellings are mlir-opt's names for flags, besides each one's own after "mlir-".
var mlirSpellings = map[string]string{
	"mlir-print-op-generic": "print-generic",
	"mlir-print-debuginfo":  "print-locations",

	"mlir-pass-pipeline-crash-reproducer": "crash-reproducer",
}

var mlirPrefixed = []string{
	"allow-unregistered-dialect", "disable-threading", "pass-pipeline", "print-ir-after", "print-ir-after-all", "print-ir-before", "print-ir-before-all",
	"show-dialects", "split-input-file", "timing", "verify-diagnostics", "verify-each", "version",
}

// mlirDefaults are flags of mlir-opt that ask for what is always so here.
var mlirDefaults = []string{"mlir-print-local-scope", "mlir-use-nameloc-as-prefix"}

func (r *run) declareFlags() error {
	f := flag.NewFlagSet(r.name, flag.ContinueOnError)
	r.flags, r.emit = f, formatIR
	f.StringVar(&r.output, "o", "-", "write to `FILE`, which a failed run leaves as it was")
	f.Func("from", "read `ir|ptx|mlir`; by default ptx for a .ptx file, else ir; mlir is upstream's generic form", oneOf(&r.from, formatIR, formatPTX, formatMLIR))
	f.BoolVar(&r.upstream.BarePointers, "bare-ptr", false, "with --from=mlir, take each memref of a kernel as one pointer, not as a descriptor")
	f.StringVar(&r.upstream.Module, "module", "", "with --from=mlir, import only the gpu.module of this `NAME`")
	f.Func("emit", "write `ir|ptx|dot`; ptx runs the default pipeline after any named passes; dot is for Graphviz", oneOf(&r.emit, formatIR, formatPTX, formatDot))
	f.Func("target", "compile for `sm_NN`; by default the module's, else the lowest that works", textOf(&r.compile.Target))
	f.Func("ptx-version", "write PTX version `N.N`; by default the lowest that works", textOf(&r.compile.Version))
	f.BoolFunc("O0", "do not optimize", r.setLevel(gpuopt.O0))
	f.BoolFunc("O2", "optimize, which is the default for --emit=ptx", r.setLevel(gpuopt.O2))
	f.BoolFunc("fmad", "with =false, keep every multiply and add from fusing", boolOf(func(fuse bool) { r.compile.NoFuse = !fuse }))
	f.BoolVar(&r.compile.LineInfo, "line-info", false, "add .loc lines to the PTX")
	f.Func("pass-pipeline", "run `PASSES`, such as 'builtin.module(inline, gpu.kernel(cse))'", func(text string) error {
		passes, err := r.passes.ParsePipeline(text, r.dialects)
		r.named = append(r.named, passes...)
		return err
	})
	f.BoolVar(&r.parse.AllowUnregistered, "allow-unregistered-dialect", false, "keep the ops, types and attributes of unknown dialects")
	f.BoolVar(&r.print.Generic, "print-generic", false, "print everything that the short form drops")
	f.BoolVar(&r.print.Locations, "print-locations", false, "print the location of each op")
	f.BoolVar(&r.splitInput, "split-input-file", false, "take each part between lines of // ----- on its own")
	f.BoolVar(&r.verifyDiagnostics, "verify-diagnostics", false, "check diagnostics against comments such as // expected-error {{text}}")
	f.BoolFunc("verify-each", "verify the IR after each pass; by default, after the named ones", boolOf(func(on bool) { r.verifyEach = &on }))
	f.Func("print-ir-before", "print the IR to stderr before these `PASSES`", r.passNames(&r.printBefore))
	f.Func("print-ir-after", "print the IR to stderr after these `PASSES`", r.passNames(&r.printAfter))
	f.BoolVar(&r.printBefore.all, "print-ir-before-all", false, "print the IR to stderr before each pass")
	f.BoolVar(&r.printAfter.all, "print-ir-after-all", false, "print the IR to stderr after each pass")
	f.BoolVar(&r.compile.Serial, "disable-threading", false, "work on one kernel at a time; the output is the same")
	f.BoolVar(&r.timing, "timing", false, "print the time of each step to stderr")
	f.StringVar(&r.reproducer, "crash-reproducer", "", "if a pass panics, write the input and the command to `FILE`, not to a temporary one")
	f.BoolVar(&r.showDialects, "show-dialects", false, "list the dialects")
	f.BoolVar(&r.version, "version", false, "print the version")

	// The flags below have no usage, which keeps them out of the list in --help.
	for spelling, name := range mlirSpellings {
		f.Var(f.Lookup(name).Value, spelling, "")
	}
	for _, name := range mlirPrefixed {
		f.Var(f.Lookup(name).Value, "mlir-"+name, "")
	}
	for _, name := range mlirDefaults {
		f.Bool(name, true, "")
	}
	for _, level := range []string{"O1", "O3"} {
		f.BoolFunc(level, "", func(string) error { return errors.New("the levels are -O0 and -O2") })
	}
	for _, p := range r.passes.Passes() {
		if f.Lookup(p.Name) != nil || p.Name == "" || strings.HasPrefix(p.Name, "-") || strings.Contains(p.Name, "=") {
			return fmt.Errorf("a pass cannot be named %q", p.Name)
		}
		f.BoolFunc(p.Name, "", func(options string) error {
			if options == "true" { // That is what a flag with no value is given.
				options = ""
			}
			configured, err := r.passes.Pass(p.Name, options)
			r.named = append(r.named, configured)
			return err
		})
	}
	return nil
}

func oneOf(setting *string, choices ...string) func(string) error {
	return func(text string) error {
		if !slices.Contains(choices, text) {
			return errors.New("expected " + suggest.Choices(choices))
		}
		*setting = text
		return nil
	}
}

func textOf(setting encoding.TextUnmarshaler) func(string) error {
	return func(text string) error { return setting.UnmarshalText([]byte(text)) }
}

func boolOf(set func(bool)) func(string) error {
	return func(text string) error {
		on, err := strconv.ParseBool(text)
		if err != nil {
			return errors.New("expected true or false")
		}
		set(on)
		return nil
	}
}

func (r *run) setLevel(level gpuopt.Level) func(string) error {
	return boolOf(func(on bool) {
		if on {
			r.compile.Level, r.levelGiven = level, true
		}
	})
}

func (r *run) passNames(filter *passFilter) func(string) error {
	return func(text string) error {
		for name := range strings.SplitSeq(text, ",") {
			if _, err := r.passes.Pass(name, ""); err != nil {
				return err
			}
			filter.names = append(filter.names, name)
		}
		return nil
	}
}

func (r *run) parseFlags(args []string) error {
	files, err := cli.Parse(r.flags, args)
	switch {
	case err != nil:
		return err
	case len(files) > 1:
		return fmt.Errorf("expected one input file, but got %s and %s", files[0], files[1])
	case (r.upstream.BarePointers || r.upstream.Module != "") && r.from != formatMLIR:
		return errors.New("--bare-ptr and --module need --from=mlir")
	case r.output == "":
		return errors.New("-o needs the name of a file")
	}
	r.input = append(files, "-")[0]
	if r.from == "" {
		if r.from = formatIR; strings.EqualFold(filepath.Ext(r.input), ".ptx") {
			r.from = formatPTX
		}
	}
	return nil
}
