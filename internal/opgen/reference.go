package opgen

import (
	_ "embed"
	"go/doc/comment"
	"regexp"
	"slices"
	"strings"
	"text/template"
)

//go:embed reference.tmpl
var referenceTemplate string

// Reference returns the dialect's reference page, in Markdown.
func (d *Dialect) Reference() ([]byte, error) {
	return d.render(referenceTemplate, template.FuncMap{"markdown": markdown, "snake": snakeCase})
}

// Ops returns the declarations of ops and families, by name.
func (d *Dialect) Ops() []*Decl {
	ops := slices.DeleteFunc(slices.Clone(d.Decls), func(decl *Decl) bool { return decl.Kind == "Shape" })
	slices.SortFunc(ops, func(a, b *Decl) int { return strings.Compare(a.OpName, b.OpName) })
	return ops
}

// Restriction returns what the field's type or kind must be.
func (f *Field) Restriction() string {
	switch {
	case f.Same != "":
		return "as `" + f.Same + "`"
	case f.AttrType == "ir.Flag":
		return "a flag"
	case f.Prototype != "":
		return "`" + f.AttrType + "`"
	default:
		return f.Wants
	}
}

var escapedUnderscore = regexp.MustCompile(`(\w)\\_`)

func markdown(doc string) string {
	parser := comment.Parser{LookupSym: func(_, _ string) bool { return true }}
	printer := comment.Printer{
		DocLinkURL: func(*comment.DocLink) string { return "" },
		HeadingID:  func(*comment.Heading) string { return "" },
	}
	// An underscore inside a word needs no escape, and names have many.
	return strings.TrimSpace(escapedUnderscore.ReplaceAllString(string(printer.Markdown(parser.Parse(doc))), "${1}_"))
}
