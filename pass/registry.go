package pass

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/internal/cli"
	"github.com/gpuopt/gpuopt/internal/suggest"
	"github.com/gpuopt/gpuopt/ir"
)

// A Registry finds passes by name.
type Registry struct {
	passes map[string]Pass
}

// NewRegistry returns the registry of those passes, whose names must differ.
func NewRegistry(passes ...Pass) (*Registry, error) {
	r := &Registry{passes: map[string]Pass{}}
	for _, p := range passes {
		if _, taken := r.passes[p.Name]; taken {
			return nil, fmt.Errorf("pass %s is registered twice", p.Name)
		}
		r.passes[p.Name] = p
	}
	return r, nil
}

// Passes returns the passes, by name.
func (r *Registry) Passes() []Pass {
	return slices.SortedFunc(maps.Values(r.passes), func(a, b Pass) int { return strings.Compare(a.Name, b.Name) })
}

// Pass returns the pass with that name, set up by options such as "a=1 b=2".
func (r *Registry) Pass(name, options string) (Pass, error) {
	p, found := r.passes[name]
	if !found {
		return p, fmt.Errorf("unknown pass %s%s", name, suggest.Hint(name, maps.Keys(r.passes)))
	}
	settings := strings.Fields(options)
	if len(settings) == 0 {
		return p, nil
	}
	if p.Configure == nil {
		return p, fmt.Errorf("pass %s has no options", name)
	}
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	p = p.Configure(flags)
	for _, setting := range settings {
		if _, err := cli.Parse(flags, []string{"--" + setting}); err != nil {
			return p, fmt.Errorf("in the options of %s: %w", name, err)
		}
	}
	return p, nil
}

// ParsePipeline reads a list of passes, as mlir-opt's --pass-pipeline does:
//
//	builtin.module(inline{max-ops=50}, gpu.kernel(canonicalize, cse), any(dce))
//
// A name before parentheses is [Nested]. The module around it all may be left out.
func (r *Registry) ParsePipeline(text string, dialects *ir.Registry) ([]Pass, error) {
	p := pipelineParser{passes: r, dialects: dialects, rest: text}
	passes, err := p.list(0)
	if err == nil && p.rest != "" {
		err = errors.New("expected ',' or the end")
	}
	if err != nil {
		return nil, fmt.Errorf("in the pipeline, at column %d: %w", len(text)-len(p.rest)+1, err)
	}
	return passes, nil
}

type pipelineParser struct {
	passes   *Registry
	dialects *ir.Registry
	rest     string
}

func (p *pipelineParser) accept(prefix string) bool {
	rest, found := strings.CutPrefix(strings.TrimLeft(p.rest, " \t\r\n"), prefix)
	p.rest = rest
	return found
}

func (p *pipelineParser) list(depth int) ([]Pass, error) {
	if depth > ir.MaxNesting {
		return nil, fmt.Errorf("nesting is deeper than the limit of %d", ir.MaxNesting)
	}
	if p.accept(""); p.rest == "" || p.rest[0] == ')' {
		return nil, nil
	}
	var passes []Pass
	for more := true; more; more = p.accept(",") {
		items, err := p.item(depth)
		if err != nil {
			return nil, err
		}
		passes = append(passes, items...)
	}
	return passes, nil
}

func (p *pipelineParser) item(depth int) ([]Pass, error) {
	p.accept("")
	start := p.rest
	name := start[:strings.IndexAny(start+" ", "(){}, \t\r\n")]
	if name == "" {
		return nil, errors.New("expected the name of a pass")
	}
	p.rest = start[len(name):]
	if p.accept("(") {
		return p.nested(name, depth)
	}
	var options string
	if p.accept("{") {
		var closed bool
		if options, p.rest, closed = strings.Cut(p.rest, "}"); !closed {
			return nil, errors.New("expected '}'")
		}
	}
	found, err := p.passes.Pass(name, options)
	if err != nil {
		p.rest = start
	}
	return []Pass{found}, err
}

func (p *pipelineParser) nested(opName string, depth int) ([]Pass, error) {
	if opName != AnyOp {
		if _, err := p.dialects.Op(opName); err != nil {
			return nil, err
		}
	}
	passes, err := p.list(depth + 1)
	switch {
	case err != nil:
		return nil, err
	case !p.accept(")"):
		return nil, errors.New("expected ',' or ')'")
	case depth == 0 && opName == p.dialects.Module().Name:
		return passes, nil
	default:
		return []Pass{Nested(opName, passes...)}, nil
	}
}
