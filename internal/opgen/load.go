package opgen

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/packages"
)

// OutputFile is the name of the generated file, in the dialect's package.
const OutputFile = "ops_gen.go"

const (
	irPath   = "github.com/gpuopt/gpuopt/ir"
	declPath = irPath + "/decl"
)

// Load reads the declarations of the package in dir. The dialect has the
// package's name unless one is given.
//
// The generated file is not read, so it may be missing or stale. The package
// then has type errors, but none in what a declaration is made of.
func Load(ctx context.Context, dir, name string) (*Dialect, error) {
	config := &packages.Config{
		Context: ctx,
		Dir:     dir,
		Mode:    packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedSyntax | packages.NeedTypes,
		ParseFile: func(fset *token.FileSet, path string, source []byte) (*ast.File, error) {
			if filepath.Base(path) == OutputFile {
				return parser.ParseFile(fset, path, source, parser.PackageClauseOnly)
			}
			return parser.ParseFile(fset, path, source, parser.ParseComments|parser.SkipObjectResolution)
		},
	}
	loaded, err := packages.Load(config, ".", irPath)
	if err != nil {
		return nil, err
	}
	if len(loaded) != 2 {
		return nil, fmt.Errorf("%s is not a Go package that can import %s", dir, irPath)
	}
	pkg, irPackage := loaded[0], loaded[1]
	if pkg.PkgPath == irPath {
		pkg, irPackage = irPackage, pkg
	}
	for _, problem := range pkg.Errors {
		if len(pkg.Syntax) == 0 || problem.Kind == packages.ParseError && !strings.Contains(problem.Pos, OutputFile) {
			return nil, problem
		}
	}
	if name == "" {
		name = pkg.Name
	}
	l := &loader{
		pkg:     pkg,
		ir:      irPackage.Types,
		dialect: &Dialect{Name: name, Package: pkg.Name, Dir: pkg.Dir, Imports: []string{irPath}},
		funcs:   map[string]*ast.FuncDecl{},
		specs:   map[string]*ast.TypeSpec{},
		decls:   map[string]*Decl{},
	}
	l.load()
	if len(l.dialect.Decls) == 0 && len(l.errs) == 0 {
		return nil, fmt.Errorf("package %s declares no op: none of its structs embeds decl.Op", pkg.Name)
	}
	return l.dialect, errors.Join(l.errs...)
}

type loader struct {
	pkg     *packages.Package
	ir      *types.Package
	dialect *Dialect
	funcs   map[string]*ast.FuncDecl // by "name" or "Receiver.name"
	specs   map[string]*ast.TypeSpec
	decls   map[string]*Decl
	errs    []error
}

func (l *loader) errorf(pos token.Pos, format string, args ...any) {
	l.errs = append(l.errs, fmt.Errorf("%s: %s", l.pkg.Fset.Position(pos), fmt.Sprintf(format, args...)))
}

func (l *loader) load() {
	var specs []*ast.TypeSpec
	for _, file := range l.pkg.Syntax {
		l.dialect.Doc += file.Doc.Text()
		for _, node := range file.Decls {
			switch node := node.(type) {
			case *ast.FuncDecl:
				l.funcs[qualifiedName(node)] = node
			case *ast.GenDecl:
				specs = append(specs, typeSpecs(node)...)
			}
		}
	}
	for _, spec := range specs {
		l.specs[spec.Name.Name] = spec
	}
	for _, spec := range specs {
		if d := l.decl(spec.Name.Name); d != nil {
			l.dialect.Decls = append(l.dialect.Decls, d)
		}
		l.noteMethods(spec)
	}
	for _, d := range l.dialect.Decls {
		l.checkOpNames(d)
		l.checkMethods(d)
	}
	l.collectOptions()
	slices.Sort(l.dialect.Imports)
	l.dialect.Imports = slices.Compact(l.dialect.Imports)
}

// typeSpecs returns the types that a declaration names, each with its doc comment.
func typeSpecs(node *ast.GenDecl) []*ast.TypeSpec {
	var specs []*ast.TypeSpec
	for _, spec := range node.Specs {
		if spec, ok := spec.(*ast.TypeSpec); ok {
			if spec.Doc == nil {
				spec.Doc = node.Doc
			}
			specs = append(specs, spec)
		}
	}
	return specs
}

func qualifiedName(fn *ast.FuncDecl) string {
	if fn.Recv == nil || len(fn.Recv.List) == 0 {
		return fn.Name.Name
	}
	return types.ExprString(fn.Recv.List[0].Type) + "." + fn.Name.Name
}

// noteMethods records a type that the generated code or the reference mentions.
func (l *loader) noteMethods(spec *ast.TypeSpec) {
	d, name := l.dialect, spec.Name.Name
	if l.funcs[name+".BuildConstant"] != nil {
		d.Constants = name
	}
	if l.funcs[name+".BuildJump"] != nil {
		d.Jumps = name
	}
	if text := returnedString(l.funcs[name+".TypeName"]); text != "" {
		d.Types = append(d.Types, Documented{"!" + text, spec.Doc.Text()})
	}
	if text := returnedString(l.funcs[name+".AttrName"]); text != "" {
		d.Attrs = append(d.Attrs, Documented{"#" + text, spec.Doc.Text()})
	}
}

// returnedString returns the first string literal in a function, or "".
func returnedString(fn *ast.FuncDecl) string {
	if fn == nil || fn.Body == nil {
		return ""
	}
	for node := range ast.Preorder(fn.Body) {
		if literal, ok := node.(*ast.BasicLit); ok {
			text, _ := strconv.Unquote(literal.Value)
			return text
		}
	}
	return ""
}
