package ptxasm_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/testtool"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var update = flag.Bool("update", false, "rewrite the golden files")

const header = ".version 8.0\n.target sm_90\n.address_size 64\n"

var ignorePositions = cmp.Options{cmpopts.IgnoreTypes(ptxasm.Pos(0), new(diag.Source)), cmpopts.EquateEmpty()}

func read(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func parse(t testing.TB, text string) *ptxasm.Module {
	t.Helper()
	m, err := ptxasm.Parse(diag.NewSource("test.ptx", text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// messages returns each diagnostic as "line:column: message".
func messages(err error) []string {
	var lines []string
	for _, d := range diag.ListOf(err) {
		lines = append(lines, fmt.Sprintf("%d:%d: %s", d.Position.Line, d.Position.Column, d.Message))
	}
	return lines
}

func TestTourPrintsAndReadsBack(t *testing.T) {
	m := parse(t, read(t, "tour.ptx"))
	if err := ptxasm.Verify(m); err != nil {
		t.Error(err)
	}
	if *update {
		if err := os.WriteFile("testdata/tour.golden", m.Append(nil), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(read(t, "tour.golden"), m.String()); diff != "" {
		t.Errorf("the text (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff(m, parse(t, m.String()), ignorePositions); diff != "" {
		t.Errorf("the tree that is read back (-want +got):\n%s", diff)
	}
}

func TestTourAssembles(t *testing.T) {
	for _, name := range []string{"tour.ptx", "tour.golden"} {
		if err := testtool.Assemble(t, read(t, name)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestLayoutChangesNothing(t *testing.T) {
	text := read(t, "tour.ptx")
	for name, variant := range map[string]string{
		"byte order mark":  "\uFEFF" + text,
		"CRLF":             strings.ReplaceAll(text, "\n", "\r\n"),
		"tabs":             strings.ReplaceAll(text, " ", "\t"),
		"no last newline":  strings.TrimSpace(text),
		"last comment":     text + "// no newline",
		"Unicode comments": "/* größe */ // 大小\n" + text,
		"line markers":     "# 1 \"tour.cu\"\n#line 7\n" + text,
	} {
		if diff := cmp.Diff(parse(t, text), parse(t, variant), ignorePositions); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestSyntaxErrors(t *testing.T) {
	kernel := func(body string) string { return header + ".entry k() {\n" + body + "\n}" }
	for _, test := range []struct{ text, want string }{
		{"", "1:1: expected .version, found the end of the text"},
		{".version 9.9", `1:10: unknown PTX version "9.9"; the latest is 9.2`},
		{".version 8.0\n.target debug", "2:1: .target names no architecture such as sm_90"},
		{".version 8.0 .target sm_90 .address_size 48", "1:42: the address size must be 32 or 64"},
		{header + ".globl .u32 x;", `4:1: expected a declaration, found ".globl"; did you mean .global?`},
		{header + ".global .u33 x;", `4:9: unknown data type ".u33"; did you mean .u32?`},
		{header + ".global .u32 x = {1};", `4:18: expected a constant, found "{"; only arrays and vectors take a list`},
		{header + ".global .u8 x = 0xF(y);", "4:17: a mask must select one byte, as 0xFF00 does"},
		{header + "#define N 4", "4:1: preprocessor directives are not read; run the text through cpp first"},
		{header + "// k\r.entry k() {}\r", "4:1: this comment hides the rest of the text, because lines end in CR alone; PTX needs LF or CRLF"},
		{header + "/* open", "4:1: this comment is never closed with */"},
		{header + ".file 1 \"open\n\"", "4:9: this string is not closed on its line"},
		{header + ".entry k() {\nret;", "4:12: this '{' is never closed"},
		{kernel("ad.s32 a, b, c;"), `5:1: unknown opcode "ad"; did you mean add?`},
		{kernel("add.s32 a, b c;"), `5:14: expected ',' or ';', found "c"`},
		{kernel("add.s32 a, b, ;"), `5:15: expected an operand, found ";"`},
		{kernel("ld.u32 a, [b-4];"), `5:13: expected '+', found "-"; a negative offset is written +-4`},
		{kernel("mov.u32 a, é;"), "5:12: unexpected character 'é'"},
		{kernel("mov.u32 a, 09;"), "5:12: 09 is no number; expected one such as 42, 0x2A, 1.5 or 0f3FC00000"},
		{kernel("mov.u64 a, 0x10000000000000000;"), "5:12: 0x10000000000000000 does not fit in 64 bits"},
		{kernel("mov.u32 a, 1 / 0;"), "5:14: division by zero in a constant"},
		{kernel("mov.f32 a, 1.0 + 1;"), "5:16: + needs two integers or two floats"},
		{kernel("mov.u32 a, b.q;"), "5:13: unknown selector .q; expected a component such as .x, or lanes such as .b0 or .h1"},
		{kernel(".func f() {}"), "5:1: a function cannot be defined inside another"},
		{kernel(".reg .b32 r<4294967296>;"), "5:13: expected a number of registers from 0 to 2147483647"},
		{kernel("t: .branchtargets L<2000000000>;"), "5:19: L<2000000000> names more labels than the text can hold"},
		{kernel("ret " + strings.Repeat("a,", 1e6)), "5:32773: more operands than the limit of 16384"},
		{kernel(strings.Repeat("{", 1e6)), "5:256: nested deeper than the limit of 256"},
		{kernel("mov.u32 a, " + strings.Repeat("(", 1e6)), "5:267: nested deeper than the limit of 256"},
		{kernel("mov.u32 a, " + strings.Repeat("~", 1e6)), "5:267: nested deeper than the limit of 256"},
		{kernel("mov.u32 a, " + strings.Repeat("1?1:", 1e5)), "5:1034: nested deeper than the limit of 256"},
		{header + ".global .u8 x[1] = " + strings.Repeat("{", 1e6), "4:276: nested deeper than the limit of 256"},
	} {
		_, err := ptxasm.Parse(diag.NewSource("test.ptx", test.text))
		if diff := cmp.Diff([]string{test.want}, messages(err)); diff != "" {
			t.Errorf("%.100q (-want +got):\n%s", test.text, diff)
		}
	}
}

func TestConstantExpressions(t *testing.T) {
	for text, want := range map[string]string{
		"1 + 2 * 3":                "7",
		"0b101 | 010 | 0x10U":      "29",
		"-7 / 2":                   "-3",
		"-8 >> 1":                  "-4",
		"(.u64)-8 >> 60":           "15",
		"~0 >> 63":                 "1",
		"-1 < 0":                   "1",
		"-1 < 0U":                  "0",
		"-1 % 10":                  "5", // a remainder is unsigned
		"!0 && 2 || 0 ? 6 ^ 3 : 9": "5",
		"0xFFFFFFFFFFFFFFFF":       "-1",
		"(1 << 63) / -1":           "-9223372036854775808",
		"1.5 * 2.0":                "0d4008000000000000",
		"1.5 >= 2e0":               "0",
		"-0.0":                     "0d8000000000000000",
		"0f7FC00001":               "0f7FC00001",
		"0dFFF0000000000001":       "0dFFF0000000000001",
	} {
		operands, err := ptxasm.ParseOperands(isa.OpMov, text)
		if got := string(ptxasm.AppendOperands(nil, operands)); err != nil || got != want {
			t.Errorf("%s = %s, want %s: %v", text, got, want, err)
		}
	}
}

func TestOperandTrees(t *testing.T) {
	got, err := ptxasm.ParseOperands(isa.OpLd, "{%0, _}|%1, !%2, [$0+8], %tid.y, [16]")
	want := []ptxasm.Operand{
		{Kind: ptxasm.OperandPair, Elems: []ptxasm.Operand{
			ptxasm.Vector(ptxasm.Name("%0"), ptxasm.Operand{Kind: ptxasm.OperandSink}), ptxasm.Name("%1"),
		}},
		{Kind: ptxasm.OperandName, Prefix: ptxasm.PrefixNot, Name: "%2"},
		ptxasm.Address("$0", 8),
		{Kind: ptxasm.OperandName, Name: "%tid", Selector: ptxasm.SelectorY},
		ptxasm.Address("", 16),
	}
	if diff := cmp.Diff(want, got, ignorePositions); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

func TestSelectorLanes(t *testing.T) {
	for word, want := range map[string]string{".b0": "8 [0]", ".b7004": "8 [7 0 0 4]", ".h10": "16 [1 0]", ".w": "0 []"} {
		selector, err := ptxasm.ParseSelector(word)
		if got := fmt.Sprint(selector.Lanes()); err != nil || got != want || selector.String() != word {
			t.Errorf("%s prints as %s with lanes %s, want %s: %v", word, selector, got, want, err)
		}
	}
}

func TestVariableLayout(t *testing.T) {
	v := parse(t, header+".global .v2 .u16 x[][2] = {{{1, 2}}, {{3, 4}, {5, 6}}};").Decls[0].(*ptxasm.Variable)
	got := map[int64]int64{}
	for i, value := range v.Elements() {
		got[i] = value.Value
	}
	if diff := cmp.Diff(map[int64]int64{0: 1, 1: 2, 4: 3, 5: 4, 6: 5, 7: 6}, got); diff != "" {
		t.Errorf("the elements (-want +got):\n%s", diff)
	}
	if v.Size() != 16 || v.Alignment() != 4 {
		t.Errorf("%d bytes aligned to %d, want 16 and 4", v.Size(), v.Alignment())
	}
}

func TestCommentsStayComments(t *testing.T) {
	const hostile = "é */ \"x\"\rtrap;\nexit;"
	ret := &ptxasm.Instruction{Opcode: isa.OpRet, Comment: hostile}
	m := &ptxasm.Module{Comment: hostile, Version: 80, Target: isa.SM90, Decls: []ptxasm.Stmt{
		&ptxasm.Function{Comment: hostile, Kernel: true, Name: "k", Body: &ptxasm.Block{Stmts: []ptxasm.Stmt{
			&ptxasm.Label{Name: "start", Comment: hostile}, ret,
		}}},
	}}
	ignoreComments := cmp.FilterPath(func(p cmp.Path) bool { return p.Last().String() == ".Comment" }, cmp.Ignore())
	if diff := cmp.Diff(m, parse(t, m.String()), ignorePositions, ignoreComments); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	m.Decls = append(m.Decls, &ptxasm.File{Index: 1, Name: hostile})
	if err := testtool.Assemble(t, m.String()); err != nil {
		t.Error(err)
	}
}

type failingWriter struct{ err error }

func (w failingWriter) Write([]byte) (int, error) { return 0, w.err }

func TestWriteTo(t *testing.T) {
	m := parse(t, header+".entry k() {"+strings.Repeat("ret;", 50_000)+"}")
	var text strings.Builder
	if n, err := m.WriteTo(&text); err != nil || int(n) != text.Len() || text.String() != m.String() {
		t.Errorf("WriteTo counts %d of %d bytes, and String has %d: %v", n, text.Len(), len(m.String()), err)
	}
	full := errors.New("disk full")
	if _, err := m.WriteTo(failingWriter{full}); !errors.Is(err, full) {
		t.Errorf("got %v, want %v", err, full)
	}
}

func TestTokensStopAtAnError(t *testing.T) {
	var got []string
	for token, err := range ptxasm.Tokens(diag.NewSource("test.ptx", "a ` b")) {
		got = append(append(got, messages(err)...), token.Text)
	}
	if diff := cmp.Diff([]string{"a", "1:3: unexpected character '`'", ""}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
