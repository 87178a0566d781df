package opgen

import (
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/internal/suggest"
)

// The mistakes that this file finds would compile, and then be without effect.

var tagKey = regexp.MustCompile(`([^\s:"]+):"[^"]*"`)

func (l *loader) checkTag(pos token.Pos, tag reflect.StructTag, known ...string) {
	for _, match := range tagKey.FindAllStringSubmatch(string(tag), -1) {
		if !slices.Contains(known, match[1]) {
			l.errorf(pos, "the tag %s means nothing here; expected %s", match[1], suggest.Choices(known))
		}
	}
	if rest := strings.TrimSpace(tagKey.ReplaceAllString(string(tag), "")); rest != "" {
		l.errorf(pos, `expected tags as key:"value", found %s`, rest)
	}
}

// checkNoMarker checks a struct that is no declaration.
func (l *loader) checkNoMarker(fields *types.Struct) {
	for field := range fields.Fields() {
		if marker, _ := markerOf(field.Type()); marker != "" {
			l.errorf(field.Pos(), "a struct with a decl.%s must start by embedding decl.Op, decl.Shape or a shape", marker)
			return
		}
	}
}

// checkOpNames checks the ops of this dialect that the tags of a declaration name.
func (l *loader) checkOpNames(d *Decl) {
	var known []string
	for _, other := range l.dialect.Decls {
		if other.Kind == "Family" {
			return // Its names are listed elsewhere.
		}
		known = append(known, other.OpName)
	}
	for _, name := range append(slices.Clone(d.Parents), d.Terminator) {
		isOwn := strings.HasPrefix(name, l.dialect.Name+".") || name != "" && !strings.Contains(name, ".")
		if isOwn && !slices.Contains(known, name) {
			l.errorf(l.specs[d.TypeName].Pos(), "there is no op %s%s", name, suggest.Hint(name, slices.Values(known)))
		}
	}
}

// handleInterfaces are those of package ir that a pass looks for on a handle.
var handleInterfaces = []string{
	"Verifier", "SymbolUser", "TypeInferrer", "AttrParser", "EffectsProvider", "Constant",
	"Folder", "Canonicalizer", "Branch", "Callable", "Call", "PrivateSymbol",
}

// checkMethods checks that a method of d's handle with the name of one in such an interface implements that.
func (l *loader) checkMethods(d *Decl) {
	for _, name := range handleInterfaces {
		want := l.ir.Scope().Lookup(name).Type().Underlying().(*types.Interface).Method(0)
		method := d.GoName + "Op." + want.Name()
		if fn := l.funcs["*"+method]; fn != nil {
			l.errorf(fn.Pos(), "%s needs a value receiver, to implement ir.%s", method, name)
		}
		if fn := l.funcs[method]; fn != nil && !l.hasType(fn, want.Type()) {
			l.errorf(fn.Pos(), "%s must be a %s, to implement ir.%s", method, types.TypeString(want.Type(), (*types.Package).Name), name)
		}
	}
}

// hasType does not ask for the method's object, because its receiver is still to be generated.
func (l *loader) hasType(fn *ast.FuncDecl, want types.Type) bool {
	got, err := types.Eval(l.pkg.Fset, l.pkg.Types, fn.Pos(), types.ExprString(fn.Type))
	return err == nil && types.Identical(got.Type, want)
}
