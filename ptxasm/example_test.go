package ptxasm_test

import (
	"fmt"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func Example() {
	m, err := ptxasm.Parse(diag.NewSource("copy.ptx", `.version 7.0
.target sm_75
.entry copy() {
  .reg .f32 %f<2>;
  fma.f32 %f0, %f1, %f1, %f1;
  cp.async.wait_all;
}`))
	if err == nil {
		err = ptxasm.Verify(m)
	}
	fmt.Println(err)
	// Output:
	// copy.ptx:5:3: error: fma.f32 needs a rounding modifier: .rn, .rz, .rm or .rp
	//   fma.f32 %f0, %f1, %f1, %f1;
	//   ^
	// copy.ptx:6:3: error: cp.async.wait_all needs sm_80 or later, not sm_75
	//   cp.async.wait_all;
	//   ^
}

// A module that is built by hand can leave its version to be worked out.
func ExampleAnalyze() {
	body := []ptxasm.Stmt{
		&ptxasm.Variable{Space: isa.SpaceReg, Type: isa.TypeF32, Name: "%f", Count: 1},
		&ptxasm.Instruction{
			Opcode:   isa.OpTanh,
			Suffix:   ".approx.f32",
			Operands: []ptxasm.Operand{ptxasm.Name("%f0"), ptxasm.F32(0x3F000000)},
			Comment:  "tanh(0.5)",
		},
	}
	m := &ptxasm.Module{Target: isa.SM75, Decls: []ptxasm.Stmt{
		&ptxasm.Function{Kernel: true, Name: "half", Body: &ptxasm.Block{Stmts: body}},
	}}
	needs, err := ptxasm.Analyze(m)
	if err != nil {
		fmt.Println(err)
		return
	}
	m.Version, _ = needs.LowestVersion(m.Target)
	fmt.Print(m)
	// Output:
	// .version 7.0
	// .target sm_75
	//
	// .entry half()
	// {
	//     .reg .f32 %f<1>;
	//
	//     tanh.approx.f32     %f0, 0f3F000000; // tanh(0.5)
	// }
}

func ExampleChecker() {
	var scope ptxasm.Scope
	scope.Declare(&ptxasm.Variable{Space: isa.SpaceReg, Type: isa.TypeB64, Name: "%rd", Count: 2})
	in, _ := ptxasm.ParseInstruction("atom.global.add.cluster.u64 %rd0, [%rd1], 1;")

	checker := ptxasm.Checker{Names: &scope}
	info, _ := checker.Check(in)
	for _, use := range info.Uses {
		fmt.Println(use.Operand, use.Type, "written:", use.Role == ptxasm.RoleWritten)
	}
	fmt.Println(info.Effects)
	fmt.Println(info.Needs)
	// Output:
	// %rd0 .u64 written: true
	// [%rd1] .u64 written: false
	// 1 .u64 written: false
	// reads writes ordered
	// sm_90 or later, PTX 7.8
}

func ExampleTokens() {
	for token, err := range ptxasm.Tokens(diag.NewSource("line", "@!p ld.shared::cta.u8 %r1, [tile+4]; // a byte")) {
		if err == nil {
			fmt.Printf("<%s>", token.Text)
		}
	}
	// Output: <@><!><p><ld><.shared::cta><.u8><%r1><,><[><tile><+><4><]><;>
}

func ExampleSplitSuffix() {
	modifiers, types := ptxasm.SplitSuffix(".s32.u32.u32.sat.add")
	fmt.Println(modifiers, types[0], len(types))
	fmt.Println(ptxasm.JoinSuffix(modifiers, types))
	// Output:
	// [sat add] .s32 3
	// .sat.add.s32.u32.u32
}
