package compat_test

import (
	"cmp"
	"fmt"
	"go/types"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

const module = "github.com/gpuopt/gpuopt"

// exported returns a line for each fact about the public packages on which a program can rely.
func exported(t *testing.T) (lines []string) {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Context: t.Context(), Mode: packages.NeedName | packages.NeedTypes}, module+"/...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("the packages do not load: %v", err)
	}
	for _, p := range loaded {
		if p.Name == "main" || slices.Contains(strings.Split(p.PkgPath, "/"), "internal") {
			continue
		}
		l := lister{pkg: p.Types, prefix: cmp.Or(strings.TrimPrefix(p.PkgPath[len(module):], "/"), p.Name)}
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() {
				l.object(object)
			}
		}
		lines = append(lines, l.lines...)
	}
	return lines
}

// A lister describes one package.
type lister struct {
	pkg    *types.Package
	prefix string
	lines  []string
}

func (l *lister) addf(format string, args ...any) {
	l.lines = append(l.lines, l.prefix+": "+fmt.Sprintf(format, args...))
}

func (l *lister) object(object types.Object) {
	switch object := object.(type) {
	case *types.Const:
		l.addf("const %s %s = %s", object.Name(), l.spell(object.Type()), object.Val().ExactString())
	case *types.Var:
		l.addf("var %s %s", object.Name(), l.spell(object.Type()))
	case *types.Func:
		l.addf("func %s%s", object.Name(), l.signature(object.Signature()))
	case *types.TypeName:
		if named, ok := object.Type().(*types.Named); ok {
			l.named(named)
		} else {
			l.addf("type %s = %s", object.Name(), l.spell(types.Unalias(object.Type())))
		}
	}
}

func (l *lister) named(named *types.Named) {
	name := named.Obj().Name() + l.typeParams(named.TypeParams())
	switch under := named.Underlying().(type) {
	case *types.Interface: // All on one line, since a new method breaks those who implement it.
		var parts []string
		for method := range under.Methods() {
			parts = append(parts, method.Name()+l.signature(method.Signature()))
		}
		if !under.IsMethodSet() {
			for embedded := range under.EmbeddedTypes() {
				parts = append(parts, l.spell(embedded))
			}
		}
		l.addf("type %s interface{%s}", name, strings.Join(parts, "; "))
		return
	case *types.Struct:
		l.addf("type %s struct", name)
		if types.Comparable(named) {
			l.addf("type %s is comparable", name)
		}
	default:
		l.addf("type %s %s", name, l.spell(under))
	}
	l.members(named.Obj().Name(), named)
}

// members lists fields and methods, with those that are promoted from hidden fields.
func (l *lister) members(owner string, t types.Type) {
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if named, ok := t.(*types.Named); ok {
		for method := range named.Methods() {
			receiver := owner
			if _, ok := method.Signature().Recv().Type().(*types.Pointer); ok {
				receiver = "*" + owner
			}
			if method.Exported() {
				l.addf("method (%s) %s%s", receiver, method.Name(), l.signature(method.Signature()))
			}
		}
	}
	if structure, ok := t.Underlying().(*types.Struct); ok {
		for field := range structure.Fields() {
			switch {
			case field.Exported() && field.Embedded():
				l.addf("type %s embeds %s", owner, l.spell(field.Type()))
			case field.Exported():
				l.addf("field %s.%s %s", owner, field.Name(), l.spell(field.Type()))
			case field.Embedded():
				l.members(owner, field.Type())
			}
		}
	}
}

func (l *lister) typeParams(params *types.TypeParamList) string {
	var parts []string
	for param := range params.TypeParams() {
		parts = append(parts, l.spell(param)+" "+l.spell(param.Constraint()))
	}
	if len(parts) == 0 {
		return ""
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

func (l *lister) signature(s *types.Signature) string {
	return l.typeParams(s.TypeParams()) + strings.TrimPrefix(l.spell(s), "func")
}

func (l *lister) spell(t types.Type) string {
	return types.TypeString(nameless(t), func(p *types.Package) string {
		if p == l.pkg {
			return ""
		}
		return p.Name()
	})
}

// nameless drops the names of a function's parameters, which are free to change.
func nameless(t types.Type) types.Type {
	s, ok := t.(*types.Signature)
	if !ok {
		return t
	}
	strip := func(tuple *types.Tuple) *types.Tuple {
		var vars []*types.Var
		for v := range tuple.Variables() {
			vars = append(vars, types.NewParam(0, nil, "", nameless(v.Type())))
		}
		return types.NewTuple(vars...)
	}
	return types.NewSignatureType(nil, nil, nil, strip(s.Params()), strip(s.Results()), s.Variadic())
}
