package ir

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/internal/suggest"
)

// A Dialect is a named set of ops, types and attributes.
type Dialect struct {
	Name    string
	Summary string
	Ops     []*OpDef
	Types   []ParsableType
	Attrs   []ParsableAttribute
	// Default makes this the registry's default dialect. At most one may have it.
	Default DefaultSyntax
}

// DefaultSyntax is what the default dialect adds to the text format.
type DefaultSyntax interface {
	// ParseBareType reads a type that has no !, such as i32.
	ParseBareType(r *Reader) (Type, error)
	// ParseBareAttribute reads an attribute that has no #, such as 1.5 or "text".
	ParseBareAttribute(r *Reader) (Attribute, error)
	// Module returns the op that holds a file's ops, unless they are one such op.
	Module() *OpDef
}

// A Registry is a set of dialects. It is immutable, and safe for concurrent use.
type Registry struct {
	dialects map[string]*Dialect
	ops      map[string]*OpDef
	types    map[string]ParsableType
	attrs    map[string]ParsableAttribute
	syntax   DefaultSyntax
}

// NewRegistry returns the registry of those dialects, one of which must be the default.
func NewRegistry(dialects ...*Dialect) (*Registry, error) {
	r := &Registry{
		dialects: map[string]*Dialect{},
		ops:      map[string]*OpDef{},
		types:    map[string]ParsableType{},
		attrs:    map[string]ParsableAttribute{},
	}
	defaults := 0
	for _, d := range dialects {
		if err := r.add(d); err != nil {
			return nil, err
		}
		if d.Default != nil {
			r.syntax = d.Default
			defaults++
		}
	}
	if defaults != 1 {
		return nil, fmt.Errorf("a registry needs one default dialect, such as builtin, but has %d", defaults)
	}
	return r, nil
}

func (r *Registry) add(d *Dialect) error {
	if d == nil {
		return errors.New("a dialect is nil")
	}
	if r.dialects[d.Name] != nil {
		return fmt.Errorf("dialect %s is registered twice", d.Name)
	}
	r.dialects[d.Name] = d
	if err := register(r.ops, d, d.Ops, func(def *OpDef) string { return def.Name }); err != nil {
		return err
	}
	if err := register(r.types, d, d.Types, ParsableType.TypeName); err != nil {
		return err
	}
	return register(r.attrs, d, d.Attrs, ParsableAttribute.AttrName)
}

func register[T any](table map[string]T, d *Dialect, items []T, nameOf func(T) string) error {
	for _, item := range items {
		name := nameOf(item)
		_, taken := table[name]
		switch {
		case taken:
			return fmt.Errorf("%s is registered twice", name)
		case dialectOf(name) != d.Name:
			return fmt.Errorf("the name %s must start with %q, to be in that dialect", name, d.Name+".")
		case !reflect.TypeOf(item).Comparable():
			return fmt.Errorf("%s must be comparable with ==; hold a sequence in an ir.List", name)
		}
		table[name] = item
	}
	return nil
}

func dialectOf(name string) string {
	if dialect, _, found := strings.Cut(name, "."); found {
		return dialect
	}
	return ""
}

// Dialects returns the dialects, by name.
func (r *Registry) Dialects() []*Dialect {
	return slices.SortedFunc(maps.Values(r.dialects), func(a, b *Dialect) int { return strings.Compare(a.Name, b.Name) })
}

// Module returns the default dialect's op for a whole file.
func (r *Registry) Module() *OpDef { return r.syntax.Module() }

// Op returns the definition of the op with that name.
func (r *Registry) Op(name string) (*OpDef, error) { return find(r, r.ops, "op ", "", name) }

// IsUnregistered reports whether a name such as "vector.add" is of a dialect that is not registered.
func (r *Registry) IsUnregistered(name string) bool {
	dialect := dialectOf(name)
	return dialect != "" && r.dialects[dialect] == nil
}

func find[T any](r *Registry, table map[string]T, kind, sigil, name string) (T, error) {
	item, found := table[name]
	if found {
		return item, nil
	}
	hint := suggest.HintWith(sigil, name, maps.Keys(table))
	if hint == "" && r.IsUnregistered(name) {
		hint = fmt.Sprintf("; no dialect %s is registered (--allow-unregistered-dialect reads it all the same)", dialectOf(name))
	}
	return item, fmt.Errorf("unknown %s%s%s%s", kind, sigil, name, hint)
}
