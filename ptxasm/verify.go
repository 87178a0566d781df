package ptxasm

import (
	"errors"
	"maps"
	"slices"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/guard"
	"github.com/gpuopt/gpuopt/internal/suggest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// maxErrors is how many errors [Verify] reports before it stops.
const maxErrors = 1000

// Verify checks a module as ptxas would: its declarations, and each instruction
// against the table of forms, the target and the version. The error is a
// [diag.List] of every mistake.
func Verify(m *Module) error {
	if m != nil && (m.Target == 0 || m.Version == 0) {
		return diag.List{diag.Errorf(diag.Pos{}, "the module needs a target and a version")}
	}
	_, err := Analyze(m)
	return err
}

// Analyze is [Verify] for a module whose target or version may still be zero.
// It returns what the module needs, from which they can be chosen.
func Analyze(m *Module) (needs isa.Needs, err error) {
	defer guard.Recover(&err, "verifying PTX")
	if m == nil {
		return needs, errors.New("there is no module")
	}
	v := &verifier{module: m, passed: map[Stmt]bool{}, files: map[int]bool{}, aliases: map[string]bool{}}
	v.checker = Checker{Names: &v.scope, Target: m.Target, Version: m.Version, AddressSize: m.AddressSize, Source: m.Source}
	v.header()
	for _, decl := range m.Decls {
		v.moduleStmt(decl)
	}
	v.finish()
	return v.needs, v.errors.Err()
}

type verifier struct {
	module   *Module
	function *Function // that is being checked
	scope    Scope
	checker  Checker
	needs    isa.Needs
	errors   diag.List

	roles     map[*Variable]Role // of the parameters and results of the function
	passed    map[Stmt]bool      // the prototypes and target lists so far
	files     map[int]bool
	undefined []*Function // declared, and not as .extern
	aliases   map[string]bool
}

func (v *verifier) full() bool { return len(v.errors) > maxErrors }

func (v *verifier) report(d *diag.Diagnostic) {
	switch {
	case len(v.errors) < maxErrors:
		v.errors = append(v.errors, d)
	case !v.full():
		v.errors = append(v.errors, diag.Errorf(diag.Pos{}, "stopped after %d errors", maxErrors))
	}
}

func (v *verifier) errorf(pos Pos, format string, args ...any) {
	v.report(diag.Errorf(pos.In(v.module.Source), format, args...))
}

// require records that something needs a target and a version, or later ones.
func (v *verifier) require(pos Pos, what string, target isa.Target, version isa.Version) {
	v.need(pos, what, since(target, version))
}

func (v *verifier) need(pos Pos, what string, needs isa.Needs) {
	if err := needs.Check(v.checker.Target, v.checker.Version); err != nil {
		v.errorf(pos, "%s %v", what, err)
	}
	v.needs = v.needs.Intersect(needs)
}

var targetOptions = map[string]isa.Version{
	"texmode_unified": 15, "texmode_independent": 15, "debug": 30, "map_f64_to_f32": 10,
}

func (v *verifier) header() {
	m := v.module
	if lowest := m.Target.LowestVersion(); m.Version != 0 && m.Version < lowest {
		v.errorf(m.TargetPos, "%s needs PTX version %s or later, not %s", m.Target, lowest, m.Version)
		v.checker.Version = 0 // or every instruction would say the same
	}
	for _, option := range m.TargetOptions {
		if version, ok := targetOptions[option]; ok {
			v.require(m.TargetPos, option, 0, version)
		} else {
			v.errorf(m.TargetPos, "unknown target option %.64s; expected %s", option, suggest.Choices(slices.Sorted(maps.Keys(targetOptions))))
		}
	}
	if slices.Contains(m.TargetOptions, "debug") && !slices.ContainsFunc(m.Decls, is[*Section]) {
		v.errorf(m.TargetPos, "the option debug needs debug sections")
	}
	if slices.Contains(m.TargetOptions, "map_f64_to_f32") {
		if m.Target >= isa.SM13 {
			v.errorf(m.TargetPos, "the option map_f64_to_f32 needs sm_12 or earlier, not %s", m.Target)
		}
		v.checker.Target = max(m.Target, isa.SM13) // the first with .f64, which the option allows
	}
	if m.AddressSize != 0 {
		v.require(m.TargetPos, ".address_size", 0, 23)
	}
}

func (v *verifier) moduleStmt(stmt Stmt) {
	if v.skips(stmt) {
		return
	}
	switch s := stmt.(type) {
	case *Function:
		v.functionDecl(s)
	case *Variable:
		v.variable(s, placeModule)
		v.declare(s)
	case *Alias:
		v.alias(s)
	case *File:
		v.file(s)
	case *Section:
		v.section(s)
	case *Pragma:
	default:
		v.errorf(stmt.Position(), "only a function can hold this statement")
	}
}

func (v *verifier) skips(stmt Stmt) bool {
	if isNil(stmt) {
		v.errorf(0, "a statement is nil")
		return true
	}
	return v.full()
}

func (v *verifier) file(f *File) {
	if v.files[f.Index] {
		v.errorf(f.Pos, "file %d is declared twice", f.Index)
	}
	v.files[f.Index] = true
}

func (v *verifier) section(s *Section) {
	for _, data := range s.Data {
		for _, value := range data.Values {
			if bits := data.Type.Bits(); value.Symbol == nil && bits < 64 && (value.Value >= 1<<bits || value.Value < -1<<bits/2) {
				v.errorf(s.Pos, "section %.64s holds %d, which does not fit %s", s.Name, value.Value, data.Type)
				return
			}
		}
	}
}

// finish checks what only the whole module shows.
func (v *verifier) finish() {
	for _, f := range v.undefined {
		if symbol, _ := v.scope.Lookup(f.Name); isForward(symbol.Decl) && !v.aliases[f.Name] && !v.full() {
			v.errorf(f.Pos, "%.64s is never defined; declare it .extern if another module defines it", f.Name)
		}
	}
	if len(v.errors) == 0 && !v.needs.Allows(v.checker.Target, v.checker.Version) {
		v.errorf(v.module.TargetPos, "no one target and version have all that the module uses")
	}
}

// declare adds a declaration to the scope, where it may complete an earlier one.
func (v *verifier) declare(stmt Stmt) {
	if earlier := v.scope.Declare(stmt); earlier != nil && !v.completes(stmt, earlier) {
		v.redeclared(stmt, earlier)
	}
}

func (v *verifier) redeclared(stmt, earlier Stmt) {
	d := diag.Errorf(stmt.Position().In(v.module.Source), "%.64s is declared twice", entryOf(stmt).name)
	if pos := earlier.Position().In(v.module.Source); pos.IsValid() {
		d = d.Notef(pos, "the other declaration is here")
	}
	v.report(d)
}

// declared checks a statement that was put in scope when its block was entered.
func (v *verifier) declared(stmt Stmt, name string) {
	v.name(stmt.Position(), name)
	if symbol, _ := v.scope.Lookup(name); symbol.Decl != nil && symbol.Decl != stmt {
		v.redeclared(stmt, symbol.Decl)
	}
}

func (v *verifier) name(pos Pos, name string) {
	if !IsName(name) {
		v.errorf(pos, "%.64q cannot be a name in PTX", name)
	}
}

func (v *verifier) stmts(b *Block) {
	if len(v.scope.starts) > MaxNesting {
		v.errorf(b.Pos, "nested deeper than the limit of %d", MaxNesting)
		return
	}
	for _, stmt := range b.Stmts {
		if v.skips(stmt) {
			continue
		}
		switch s := stmt.(type) {
		case *Instruction:
			v.instruction(s)
		case *Loc:
			if s.Inlined != nil {
				v.require(s.Pos, "inlined_at", 0, 72)
			}
		case *Label:
			v.declared(s, s.Name)
		case *Variable:
			v.variable(s, placeBlock)
			v.declare(s)
		case *Block:
			v.scope.Enter(s)
			v.stmts(s)
			v.scope.Leave()
		case *Prototype:
			v.prototype(s)
		case *TargetList:
			v.targetList(s)
		case *Function:
			v.functionDecl(s)
		case *Pragma:
		default:
			v.errorf(stmt.Position(), "a function cannot hold this statement")
		}
	}
}

func (v *verifier) instruction(in *Instruction) {
	info, err := v.checker.Check(in)
	if err != nil {
		d := diag.ListOf(err)[0]
		if !d.Position.IsValid() {
			d = d.Notef(diag.Pos{}, "in %.64s: %.200s", v.function.Name, in)
		}
		v.report(d)
		return
	}
	v.needs = v.needs.Intersect(info.Needs)
	for i := range info.Uses {
		switch use := &info.Uses[i]; {
		case use.Symbol.Space == isa.SpaceParam:
			v.parameterUse(in, use)
		case use.Symbol.Kind >= SymbolPrototype && !v.passed[use.Symbol.Decl]:
			v.errorf(use.Operand.Pos, "%.64s must be declared before it is used", use.Operand.Name)
		}
	}
}

// parameterUse checks that a function reads its parameters and writes its results.
func (v *verifier) parameterUse(in *Instruction, use *Use) {
	param, _ := use.Symbol.Decl.(*Variable)
	switch role := v.roles[param]; {
	case in.Opcode == isa.OpSt && role == RoleRead:
		v.errorf(use.Operand.Pos, "the parameter %.64s cannot be written", param.Name)
	case in.Opcode == isa.OpLd && role == RoleWritten:
		v.errorf(use.Operand.Pos, "the result %.64s cannot be read", param.Name)
	case in.Opcode == isa.OpCall && role != 0:
		v.errorf(use.Operand.Pos, "the parameter %.64s cannot be passed on; copy it to a register or a local .param", param.Name)
	}
}

func (v *verifier) targetList(list *TargetList) {
	v.declared(list, list.Name)
	v.passed[list] = true
	want := SymbolLabel
	if list.Calls {
		want = SymbolFunction
		v.require(list.Pos, ".calltargets", isa.SM20, 21)
	} else {
		v.require(list.Pos, ".branchtargets", isa.SM30, 60)
	}
	for _, name := range list.Targets {
		switch symbol, ok := v.scope.Lookup(name); {
		case v.full():
		case !ok:
			v.errorf(list.Pos, "%s", undeclared(list.Pos, name, &v.scope).message)
		case symbol.Kind != want:
			v.errorf(list.Pos, "each target must be %s, but %.64s is %s", want, name, describe(symbol))
		}
	}
}
