// Package opgen turns the op declarations of a Go package into code and a
// reference page. Package decl describes the declarations.
package opgen

import (
	"go/token"
	"go/types"
	"slices"
	"strings"
	"unicode"
)

// A Dialect is what a package declares.
type Dialect struct {
	Name      string
	Package   string
	Dir       string
	Doc       string
	Decls     []*Decl
	Options   []*Option
	Types     []Documented
	Attrs     []Documented
	Imports   []string
	Constants string // the type that has BuildConstant, if any
	Jumps     string // the type that has BuildJump, if any
}

// Documented is a type or an attribute of the dialect.
type Documented struct{ Name, Doc string }

// A Decl is the declaration of an op, a shape or a family.
type Decl struct {
	Kind       string // the marker that it embeds: Op, Shape or Family
	GoName     string // Load, for loadDecl
	TypeName   string // loadDecl
	OpName     string // gpu.load
	Doc        string
	Shape      *Decl
	Traits     []string
	Parents    []string
	Terminator string
	Fields     []*Field // the shape's first
	Infers     bool     // its handle has InferResultType
	OwnBuilder bool     // its builder is written by hand
}

// A Field is an operand, a result, an attribute, a region or a successor.
type Field struct {
	role
	Marker    string // its type in package decl
	GoName    string
	Doc       string
	Index     int    // among the fields of its class
	AttrType  string // as Go source
	Prototype string // a value of AttrType, or "" for any attribute
	Accepts   string
	Wants     string
	Same      string
	Inherited bool
}

// A role is what a marker type declares.
type role struct {
	Class    string
	Variadic bool
	Optional bool
}

var roles = map[string]role{
	"Operand":        {Class: "operand"},
	"Operands":       {Class: "operand", Variadic: true},
	"Result":         {Class: "result"},
	"Results":        {Class: "result", Variadic: true},
	"Attr":           {Class: "attribute"},
	"OptionalAttr":   {Class: "attribute", Optional: true},
	"Flag":           {Class: "attribute", Optional: true},
	"ParamAttr":      {Class: "parameter attribute", Optional: true},
	"Region":         {Class: "region"},
	"OptionalRegion": {Class: "region", Optional: true},
	"Regions":        {Class: "region", Variadic: true},
	"Successor":      {Class: "successor"},
	"Successors":     {Class: "successor", Variadic: true},
}

// Name returns the field's name in IR text.
func (f *Field) Name() string { return snakeCase(f.GoName) }

// buildersOwn are the names that the code of a builder needs for itself.
var buildersOwn = []string{"b", "op", "symbol", "ir", "builtin"}

// Param returns the field's name as a parameter of the builder.
func (f *Field) Param() string {
	name := strings.ToLower(f.GoName[:1]) + f.GoName[1:]
	if f.GoName == strings.ToUpper(f.GoName) {
		name = strings.ToLower(f.GoName)
	}
	if f.Class == "result" {
		return name + "Type"
	}
	if token.IsKeyword(name) || types.Universe.Lookup(name) != nil || slices.Contains(buildersOwn, name) {
		return name + "Arg"
	}
	return name
}

// Of returns the fields of one class.
func (d *Decl) Of(class string) []*Field {
	return slices.DeleteFunc(slices.Clone(d.Fields), func(f *Field) bool { return f.Class != class })
}

// Has reports whether the declaration lists a trait.
func (d *Decl) Has(trait string) bool { return slices.Contains(d.Traits, trait) }

// snakeCase turns CondBr into cond_br, and LHS into lhs.
func snakeCase(name string) string {
	var out strings.Builder
	previous := 'A'
	for _, r := range name {
		if unicode.IsUpper(r) && !unicode.IsUpper(previous) {
			out.WriteByte('_')
		}
		out.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return out.String()
}
