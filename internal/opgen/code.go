package opgen

import (
	"bytes"
	_ "embed"
	"fmt"
	"go/format"
	"strings"
	"text/template"
)

//go:embed code.tmpl
var codeTemplate string

// Code returns the source of [OutputFile].
func (d *Dialect) Code() ([]byte, error) {
	source, err := d.render(codeTemplate, template.FuncMap{"comment": goComment})
	if err != nil {
		return nil, err
	}
	return format.Source(source)
}

func (d *Dialect) render(text string, funcs template.FuncMap) ([]byte, error) {
	funcs["join"] = strings.Join
	funcs["dialect"] = func() *Dialect { return d }
	t, err := template.New("").Funcs(funcs).Parse(text)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, d)
	return out.Bytes(), err
}

func goComment(doc string) string {
	return "// " + strings.ReplaceAll(strings.TrimSpace(doc), "\n", "\n// ")
}

// Wrap returns the expression that makes a handle of op.
func (d *Decl) Wrap() string {
	if d.Shape != nil {
		return fmt.Sprintf("%sOp{%s}", d.GoName, d.Shape.Wrap())
	}
	return d.GoName + "Op{op}"
}

// Count returns the ir.Count of the regions or the successors.
func (d *Decl) Count(class string) string {
	least, most := 0, ""
	for i, field := range d.Of(class) {
		if most = fmt.Sprint(i + 1); field.Variadic {
			most = "ir.Many"
		} else if !field.Optional {
			least++
		}
	}
	return fmt.Sprintf("ir.Count{Min: %d, Max: %s}", least, most)
}

// GivesValue reports whether the builder returns the op's one result, and not its handle.
func (d *Decl) GivesValue() bool {
	results := d.Of("result")
	return len(results) == 1 && !results[0].Variadic && len(d.Of("region")) == 0
}

// Params returns the builder's parameters after the first: what the op cannot
// do without, as declared, and the variadic operands last.
func (d *Decl) Params() string {
	var params, variadic string
	if d.Has("Symbol") {
		params = ", symbol string"
	}
	for _, f := range d.Fields {
		switch goType := d.paramType(f); {
		case f.Marker == "Operands":
			variadic = ", " + f.Param() + " ...*ir.Value"
		case goType != "":
			params += ", " + f.Param() + " " + goType
		}
	}
	return params + variadic
}

func (d *Decl) paramType(f *Field) string {
	if f.Marker == "Result" && (d.Infers || f.Same != "") {
		return ""
	}
	if f.Marker == "Attr" && f.AttrType == typeAttr {
		return "ir.Type"
	}
	return map[string]string{
		"Operand": "*ir.Value", "Result": "ir.Type", "Results": "[]ir.Type", "Attr": f.AttrType,
		"Successor": "ir.Target", "Successors": "[]ir.Target",
	}[f.Marker]
}

// typeAttr is the attribute that a builder takes as the type that it holds.
const typeAttr = "builtin.TypeAttr"

// Argument returns the expression for an attribute that is a parameter of the builder.
func (f *Field) Argument() string {
	if f.AttrType == typeAttr {
		return typeAttr + "{Type: " + f.Param() + "}"
	}
	return f.Param()
}

// Slice returns the expression for the builder's operands, results or successors.
func (d *Decl) Slice(class, elementType string) string {
	var fixed []string
	var rest string
	for _, f := range d.Of(class) {
		switch {
		case f.Variadic:
			rest = f.Param()
		case d.paramType(f) == "":
			fixed = append(fixed, "nil")
		default:
			fixed = append(fixed, f.Param())
		}
	}
	literal := fmt.Sprintf("[]%s{%s}", elementType, strings.Join(fixed, ", "))
	switch {
	case len(fixed) == 0 && rest == "":
		return "nil"
	case len(fixed) == 0:
		return rest
	case rest == "":
		return literal
	default:
		return fmt.Sprintf("append(%s, %s...)", literal, rest)
	}
}
