package ptxasm

import (
	"maps"
	"slices"

	"github.com/gpuopt/gpuopt/internal/suggest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func (v *verifier) functionDecl(f *Function) {
	v.name(f.Pos, f.Name)
	v.declare(f)
	nested := len(v.scope.starts) > 0
	switch {
	case f.Body != nil && nested:
		v.errorf(f.Pos, "a function cannot be defined inside another")
		return
	case f.Body != nil && f.Linkage == LinkageExtern:
		v.errorf(f.Pos, "an .extern function cannot have a body")
	case f.Linkage == LinkageCommon:
		v.errorf(f.Pos, "only a .global variable can be .common")
	case f.Kernel && len(f.Results) > 0:
		v.errorf(f.Pos, "a kernel cannot have results")
	case len(f.Results) > 1 && slices.ContainsFunc(f.Results, func(r *Variable) bool { return r != nil && r.Space != isa.SpaceReg }):
		v.errorf(f.Pos, "a function with several results must have them all in .reg")
	case f.Body == nil && f.Linkage != LinkageExtern && !nested:
		v.undefined = append(v.undefined, f)
	}
	v.linkage(f.Pos, f.Linkage)
	if f.Unified != nil {
		v.require(f.Pos, ".unified", isa.SM90, 80)
	}
	v.directives(f.Directives, f.Kernel, len(f.Results))
	if v.parameters(f.Pos, f.Kernel, f.Results, f.Params) {
		v.body(f)
	}
}

func (v *verifier) body(f *Function) {
	if f.Body == nil {
		for _, param := range slices.Concat(f.Results, f.Params) {
			v.name(param.Pos, param.Name)
		}
		return
	}
	v.function, v.roles = f, map[*Variable]Role{}
	v.scope.EnterFunction(f)
	for i, param := range slices.Concat(f.Results, f.Params) {
		v.declared(param, param.Name)
		if v.roles[param] = RoleRead; i < len(f.Results) {
			v.roles[param] = RoleWritten
		}
	}
	v.stmts(f.Body)
	v.scope.Leave()
}

func (v *verifier) linkage(pos Pos, l Linkage) {
	switch l {
	case LinkageWeak:
		v.require(pos, ".weak", 0, 31)
	case LinkageCommon:
		v.require(pos, ".common", isa.SM20, 50)
	}
}

// The most bytes that the parameters of a kernel may take, before and since PTX 8.1.
const (
	smallParameterSpace = 4352
	largeParameterSpace = 32764
)

// parameters reports whether none is missing.
func (v *verifier) parameters(pos Pos, kernel bool, results, params []*Variable) bool {
	all := slices.Concat(results, params)
	if slices.Contains(all, nil) {
		v.errorf(pos, "a parameter is nil")
		return false
	}
	var size int64
	for i, param := range all {
		if !kernel {
			v.variable(param, placeFunctionParameter)
			if param.Size() == 0 && (i < len(all)-1 || i < len(results)) {
				v.errorf(param.Pos, "only the last parameter can be an array of no size")
			}
			continue
		}
		v.variable(param, placeKernelParameter)
		align := int64(max(param.Alignment(), 1))
		size = (size+align-1)/align*align + min(param.Size(), largeParameterSpace+1)
	}
	switch {
	case size > largeParameterSpace:
		v.errorf(pos, "the parameters of a kernel can take at most %d bytes", largeParameterSpace)
	case size > smallParameterSpace:
		v.require(pos, "a kernel with over 4352 bytes of parameters", isa.SM70, 81)
	}
	return true
}

func (v *verifier) prototype(p *Prototype) {
	v.declared(p, p.Name)
	v.passed[p] = true
	v.require(p.Pos, ".callprototype", isa.SM20, 21)
	v.parameters(p.Pos, false, p.Results, p.Params)
	v.directives(p.Directives, false, len(p.Results))
}

type directiveRule struct {
	kernel   bool // else it is for device functions
	values   int  // at most; at least one, unless this is 0
	target   isa.Target
	version  isa.Version
	last     isa.Version
	excludes string
}

var directiveRules = map[string]directiveRule{
	".maxnreg":              {kernel: true, values: 1, version: 13},
	".maxntid":              {kernel: true, values: 3, version: 13, excludes: ".reqntid"},
	".reqntid":              {kernel: true, values: 3, version: 21},
	".minnctapersm":         {kernel: true, values: 1, version: 20},
	".maxnctapersm":         {kernel: true, values: 1, version: 13, last: 20},
	".reqnctapercluster":    {kernel: true, values: 3, target: isa.SM90, version: 78, excludes: ".maxclusterrank"},
	".maxclusterrank":       {kernel: true, values: 1, target: isa.SM90, version: 78},
	".explicitcluster":      {kernel: true, target: isa.SM90, version: 78},
	".blocksareclusters":    {kernel: true, target: isa.SM90, version: 90},
	".pragma":               {kernel: true, version: 20},
	".noreturn":             {target: isa.SM30, version: 64},
	".abi_preserve":         {values: 1, target: isa.SM80, version: 90},
	".abi_preserve_control": {values: 1, target: isa.SM80, version: 90},
}

func (v *verifier) directives(directives []Directive, kernel bool, results int) {
	given := map[string]bool{}
	for _, d := range directives {
		given[d.Name] = true
	}
	for _, d := range directives {
		rule, known := directiveRules[d.Name]
		switch {
		case v.full():
		case !known:
			v.errorf(d.Pos, "unknown directive %.64s%s", d.Name, suggest.Hint(d.Name, maps.Keys(directiveRules)))
		case rule.kernel && !kernel:
			v.errorf(d.Pos, "only a kernel can have %s", d.Name)
		case !rule.kernel && kernel:
			v.errorf(d.Pos, "a kernel cannot have %s", d.Name)
		case given[rule.excludes]:
			v.errorf(d.Pos, "%s cannot go with %s", d.Name, rule.excludes)
		case d.Name == ".noreturn" && results > 0:
			v.errorf(d.Pos, "a .noreturn function cannot have results")
		case d.Name == ".blocksareclusters" && (!given[".reqntid"] || !given[".reqnctapercluster"]):
			v.errorf(d.Pos, ".blocksareclusters needs .reqntid and .reqnctapercluster")
		default:
			v.directiveValues(d, rule)
			v.need(d.Pos, d.Name, since(rule.target, rule.version).Intersect(isa.NeedVersions(0, rule.last)))
		}
	}
}

func (v *verifier) directiveValues(d Directive, rule directiveRule) {
	switch n := len(d.Values); {
	case n > rule.values || n == 0 && rule.values > 0:
		v.errorf(d.Pos, "%s takes %s", d.Name, [...]string{"no number", "one number", 3: "one to three numbers"}[rule.values])
	case n > 0 && rule.kernel && slices.Min(d.Values) < 1:
		v.errorf(d.Pos, "the numbers of %s must be positive", d.Name)
	}
}

// completes reports whether two declarations are of one thing, which at most
// one of them defines.
func (v *verifier) completes(stmt, earlier Stmt) bool {
	if !isForward(stmt) && !isForward(earlier) {
		return false
	}
	switch s := stmt.(type) {
	case *Function:
		e, ok := earlier.(*Function)
		switch {
		case !ok || e.Body != nil:
			return false
		case !sameSignature(s, e):
			v.errorf(s.Pos, "%.64s does not match its earlier declaration", s.Name)
		case s.Linkage != e.Linkage && (e.Linkage == LinkageExtern || e.Linkage == 0):
			v.errorf(s.Pos, "%.64s has another linkage than its earlier declaration", s.Name)
		}
		return true
	case *Variable:
		e, ok := earlier.(*Variable)
		return ok && s.Space == e.Space && s.Type == e.Type && s.Linkage != 0 && (e.Linkage != 0 || s.Linkage == LinkageExtern)
	default:
		return false
	}
}

func sameSignature(a, b *Function) bool {
	same := func(x, y *Variable) bool { return x == nil || y == nil || x.Space == y.Space && parameterFits(x, y) }
	return a.Kernel == b.Kernel && slices.EqualFunc(a.Results, b.Results, same) && slices.EqualFunc(a.Params, b.Params, same)
}

func (v *verifier) alias(a *Alias) {
	v.require(a.Pos, ".alias", isa.SM30, 63)
	var functions [2]*Function
	for i, name := range []string{a.Name, a.Aliasee} {
		symbol, _ := v.scope.Lookup(name)
		if functions[i], _ = symbol.Decl.(*Function); functions[i] == nil || functions[i].Kernel {
			v.errorf(a.Pos, ".alias needs two device functions that are declared above it, and %.64s is none", name)
			return
		}
	}
	switch {
	case v.aliases[a.Name]:
		v.errorf(a.Pos, "%.64s is an alias already", a.Name)
	case functions[0].Body != nil:
		v.errorf(a.Pos, "the alias %.64s cannot have a body of its own", a.Name)
	case !sameSignature(functions[0], functions[1]):
		v.errorf(a.Pos, "%.64s and %.64s have different parameters or results", a.Name, a.Aliasee)
	}
	v.aliases[a.Name] = true
}
