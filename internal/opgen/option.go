package opgen

import (
	"slices"
	"strings"
)

// An Option is an optional attribute that is set through a value, because a
// builder returns that and no handle. Ops that agree on its name share it.
type Option struct {
	GoName, Name, AttrType string
	accessors              []string
}

// IsFlag reports whether the option takes no value.
func (o *Option) IsFlag() bool { return o.AttrType == "ir.Flag" }

// Users returns links to the accessors that document the option.
func (o *Option) Users() string { return "[" + strings.Join(o.accessors, "], [") + "]" }

// collectOptions finds the options whose names the package leaves free.
func (l *loader) collectOptions() {
	byName := map[string]*Option{}
	for _, d := range l.dialect.Decls {
		for _, f := range d.Fields {
			accessor, isOption := d.optionAccessor(f)
			if !isOption || l.isTaken(f.GoName) {
				continue
			}
			option := byName[f.GoName]
			if option == nil {
				option = &Option{GoName: f.GoName, Name: f.Name(), AttrType: f.AttrType}
				byName[f.GoName], l.dialect.Options = option, append(l.dialect.Options, option)
			}
			if option.AttrType != f.AttrType {
				option.AttrType = "ir.Attribute"
			}
			if !slices.Contains(option.accessors, accessor) {
				option.accessors = append(option.accessors, accessor)
			}
		}
	}
}

// optionAccessor returns the name of the method that reads f, and whether f is an option.
func (d *Decl) optionAccessor(f *Field) (name string, isOption bool) {
	owner := d
	for owner.Shape != nil && slices.ContainsFunc(owner.Shape.Fields, func(shared *Field) bool { return shared.GoName == f.GoName }) {
		owner = owner.Shape
	}
	if f.Marker == "ParamAttr" {
		return owner.GoName + "Op.Param" + f.GoName, d.Kind == "Op"
	}
	return owner.GoName + "Op." + f.GoName, d.Kind == "Op" && d.GivesValue() && f.Class == "attribute" && f.Optional
}

func (l *loader) isTaken(name string) bool {
	return l.pkg.Types.Scope().Lookup(name) != nil || slices.ContainsFunc(l.dialect.Decls, func(d *Decl) bool {
		return name == d.GoName || name == d.GoName+"Op" || name == "Def"+d.GoName
	})
}
