package opgen

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/internal/suggest"
)

// decl returns the declaration that the type with that name is, or nil.
func (l *loader) decl(typeName string) *Decl {
	if d, seen := l.decls[typeName]; seen {
		return d
	}
	l.decls[typeName] = nil
	spec := l.specs[typeName]
	object := l.pkg.Types.Scope().Lookup(typeName)
	if spec == nil || object == nil {
		return nil
	}
	syntax, isStruct := spec.Type.(*ast.StructType)
	fields, _ := object.Type().Underlying().(*types.Struct)
	if !isStruct || fields == nil || fields.NumFields() == 0 {
		return nil
	}
	if !fields.Field(0).Embedded() {
		l.checkNoMarker(fields)
		return nil
	}
	d := &Decl{TypeName: typeName, Doc: spec.Doc.Text()}
	switch marker, _ := markerOf(fields.Field(0).Type()); marker {
	case "Op", "Shape", "Family":
		d.Kind = marker
	default:
		shape := l.decl(fields.Field(0).Name())
		if shape == nil || shape.Kind != "Shape" {
			l.checkNoMarker(fields)
			return nil
		}
		d.inherit(shape)
	}
	l.name(d, spec.Pos())
	l.opTags(d, fields.Field(0).Pos(), reflect.StructTag(fields.Tag(0)))
	docs := fieldDocs(syntax)
	for i := 1; i < fields.NumFields(); i++ {
		l.field(d, fields.Field(i), reflect.StructTag(fields.Tag(i)), docs[fields.Field(i).Name()])
	}
	l.decls[typeName] = d
	return d
}

func (d *Decl) inherit(shape *Decl) {
	d.Kind, d.Shape, d.Infers = "Op", shape, shape.Infers
	d.Traits, d.Parents, d.Terminator = slices.Clone(shape.Traits), shape.Parents, shape.Terminator
	for _, field := range shape.Fields {
		inherited := *field
		inherited.Inherited = true
		d.Fields = append(d.Fields, &inherited)
	}
}

func (l *loader) name(d *Decl, pos token.Pos) {
	base, found := strings.CutSuffix(d.TypeName, "Decl")
	if !found || base == "" {
		l.errorf(pos, "the name of a declaration must end in Decl, as in %sDecl", d.TypeName)
		return
	}
	d.GoName = strings.ToUpper(base[:1]) + base[1:]
	d.OpName = l.dialect.Name + "." + snakeCase(d.GoName)
	d.Infers = d.Infers || l.funcs[d.GoName+"Op.InferResultType"] != nil
	d.OwnBuilder = l.pkg.Types.Scope().Lookup(d.GoName) != nil
	if d.Doc == "" {
		l.errorf(pos, "%s needs a doc comment, for the reference page", d.TypeName)
	}
}

func (l *loader) opTags(d *Decl, pos token.Pos, tag reflect.StructTag) {
	list := func(key string) []string { return strings.Fields(strings.ReplaceAll(tag.Get(key), ",", " ")) }
	l.checkTag(pos, tag, "traits", "parents", "terminator")
	known := l.traitNames()
	for _, trait := range list("traits") {
		if !slices.Contains(known, trait) {
			l.errorf(pos, "ir has no trait %s%s", trait, suggest.Hint(trait, slices.Values(known)))
		}
		d.Traits = append(d.Traits, trait)
	}
	d.Parents = slices.Concat(d.Parents, list("parents"))
	d.Terminator = cmp.Or(tag.Get("terminator"), d.Terminator)
}

func fieldDocs(syntax *ast.StructType) map[string]string {
	docs := map[string]string{}
	for _, field := range syntax.Fields.List {
		for _, name := range field.Names {
			docs[name.Name] = strings.Join(strings.Fields(field.Doc.Text()+field.Comment.Text()), " ")
		}
	}
	return docs
}

func (l *loader) field(d *Decl, v *types.Var, tag reflect.StructTag, doc string) {
	marker, argument := markerOf(v.Type())
	role, known := roles[marker]
	switch {
	case v.Type() == types.Typ[types.Invalid]:
		l.errorf(v.Pos(), "the type of field %s is undefined, or is no ir.Attribute where it must be", v.Name())
		return
	case !known || !v.Exported():
		l.errorf(v.Pos(), "field %s must be exported, and of a type such as decl.Operand or decl.Attr", v.Name())
		return
	case v.Name() == "Operation" || v.Name() == "Generic":
		l.errorf(v.Pos(), "a field cannot be named %s, because every handle has that", v.Name())
	case role.Class == "operand" || role.Class == "result":
		l.checkTag(v.Pos(), tag, "accepts", "same")
	case tag != "":
		l.errorf(v.Pos(), "%s can have no tag: only operands and results do", v.Name())
	}
	earlier := d.Of(role.Class)
	f := &Field{role: role, Marker: marker, GoName: v.Name(), Doc: doc, Index: len(earlier), Accepts: tag.Get("accepts")}
	if n := len(earlier); n > 0 && !strings.HasSuffix(role.Class, "attribute") && (earlier[n-1].Variadic || earlier[n-1].Optional) {
		l.errorf(v.Pos(), "%s cannot follow %s, which must be the last %s", f.GoName, earlier[n-1].GoName, role.Class)
	}
	switch {
	case marker == "Flag":
		f.AttrType, f.Prototype = "ir.Flag", "ir.Flag{}"
	case argument != nil:
		f.AttrType, f.Prototype = l.attrType(argument)
	}
	if f.Accepts != "" {
		f.Wants = l.wants(f.Accepts, v.Pos())
	}
	if same := tag.Get("same"); same != "" {
		if !slices.ContainsFunc(d.Of("operand"), func(operand *Field) bool { return operand.GoName == same && !operand.Variadic }) {
			l.errorf(v.Pos(), "same must name an operand that is declared earlier, and %s is none", same)
		}
		f.Same = snakeCase(same)
	}
	d.Fields = append(d.Fields, f)
}

// markerOf returns the name of a type of package decl, and its type argument.
func markerOf(t types.Type) (name string, argument types.Type) {
	named, ok := t.(*types.Named)
	if !ok || named.Obj().Pkg() == nil || named.Obj().Pkg().Path() != declPath {
		return "", nil
	}
	if named.TypeArgs().Len() > 0 {
		argument = named.TypeArgs().At(0)
	}
	return named.Obj().Name(), argument
}

// attrType returns the Go source for an attribute's type, and for its zero value.
func (l *loader) attrType(t types.Type) (source, prototype string) {
	source = types.TypeString(t, func(pkg *types.Package) string {
		if pkg == l.pkg.Types {
			return ""
		}
		l.dialect.Imports = append(l.dialect.Imports, pkg.Path())
		return pkg.Name()
	})
	switch underlying := t.Underlying().(type) {
	case *types.Interface:
		return source, ""
	case *types.Basic:
		zero := map[types.BasicKind]string{types.String: `""`, types.Bool: "false"}[underlying.Kind()]
		return source, source + "(" + cmp.Or(zero, "0") + ")"
	default:
		return source, source + "{}"
	}
}

// wants returns what a predicate accepts, from its doc comment.
func (l *loader) wants(predicate string, pos token.Pos) string {
	fn := l.funcs[predicate]
	if fn == nil {
		l.errorf(pos, "the package has no function %s", predicate)
		return ""
	}
	phrase, found := strings.CutPrefix(strings.Join(strings.Fields(fn.Doc.Text()), " "), predicate+" accepts ")
	if !found {
		l.errorf(fn.Pos(), "the doc comment must start %q, because it words an error", predicate+" accepts")
	}
	phrase, _, _ = strings.Cut(phrase+" ", ". ")
	return phrase
}

// traitNames returns the constants of the type ir.Traits.
func (l *loader) traitNames() []string {
	return slices.DeleteFunc(l.ir.Scope().Names(), func(name string) bool {
		constant, ok := l.ir.Scope().Lookup(name).(*types.Const)
		return !ok || constant.Type().String() != irPath+".Traits"
	})
}
