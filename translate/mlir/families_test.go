package mlir_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A family is kernels that give each pair of edge values, as %a and %b, to each of a list of ops.
type family struct {
	text  strings.Builder
	lines map[string][]string
}

const pairs = 256

// add writes a kernel. Each line leaves its result in %r, and is of the type out. It may also use %x_.
func (f *family) add(name, in, out string, ulps int, setup string, lines ...string) {
	name += "_" + in + "_" + out
	if f.lines == nil {
		f.lines = map[string][]string{}
	}
	f.lines[name] = lines
	results := fmt.Sprintf("memref<%dx%dx%s>", len(lines), pairs, out)
	fmt.Fprintf(&f.text, `// LAUNCH: %[1]s block=%[2]d data=edges ulps=%[3]d
		gpu.func @%[1]s(%%as: memref<%[2]dx%[4]s>, %%bs: memref<%[2]dx%[4]s>, %%out: %[5]s) kernel {
		%%t = gpu.thread_id x
		%%a = memref.load %%as[%%t] : memref<%[2]dx%[4]s>
		%%b = memref.load %%bs[%%t] : memref<%[2]dx%[4]s>
	`, name, pairs, ulps, in, results)
	types := strings.NewReplacer("IN", in, "OUT", out)
	f.text.WriteString(types.Replace(setup) + "\n")
	for i, line := range lines {
		line += fmt.Sprintf("\n%%row_ = arith.constant %d : index\nmemref.store %%r, %%out[%%row_, %%t] : %s\n", i, results)
		n := strconv.Itoa(i)
		f.text.WriteString(strings.NewReplacer("%row_", "%row"+n, "%r", "%r"+n, "%x_", "%x"+n).Replace(types.Replace(line)))
	}
	f.text.WriteString("gpu.return\n}\n")
}

func (f *family) compare(t *testing.T) {
	t.Helper()
	compareWithLLVM(t, "gpu.module @m {\n"+f.text.String()+"}", true, func(kernel string, i int) string {
		return "`" + f.lines[kernel][i/pairs] + "`"
	})
}

// each returns a line for each word.
func each(format, words string) (lines []string) {
	for word := range strings.FieldsSeq(words) {
		lines = append(lines, fmt.Sprintf(format, word))
	}
	return lines
}

// integerSetup makes operands that are no poison: %d and %n for division, and %s for shifts.
const integerSetup = `
	%zero = arith.constant 0 : IN
	%one = arith.constant 1 : IN
	%minus_one = arith.constant -1 : IN
	%five = arith.constant 5 : IN
	%minus_five = arith.constant -5 : IN
	%eight = arith.constant 8 : IN
	%is_zero = arith.cmpi eq, %b, %zero : IN
	%d = arith.select %is_zero, %five, %b : IN
	%is_minus_one = arith.cmpi eq, %b, %minus_one : IN
	%odd = arith.ori %a, %one : IN
	%n = arith.select %is_minus_one, %odd, %a : IN
	%s = arith.remui %b, %eight : IN`

const (
	divisions         = "divsi divui remsi remui ceildivsi ceildivui floordivsi"
	alwaysDefined     = "addi subi muli andi ori xori minsi minui maxsi maxui"
	integerPredicates = "eq ne slt sle sgt sge ult ule ugt uge"
)

func TestIntegersAgainstLLVM(t *testing.T) {
	t.Parallel()
	var f family
	widths := []string{"i1", "i8", "i16", "i32", "i64"}
	for i, in := range widths {
		setup, lines := "", slices.Concat(
			each("%%r = arith.%s %%a, %%b : IN", alwaysDefined),
			each("%%r = math.%s %%a : IN", "ctlz cttz ctpop absi"),
			each("%%x_, %%r = arith.%s_extended %%a, %%b : IN", "mulsi mului"),
			[]string{"%r, %x_ = arith.mulsi_extended %a, %b : IN"})
		if in != "i1" {
			setup, lines = integerSetup, slices.Concat(lines,
				each("%%r = arith.%s %%n, %%d : IN", divisions),
				each("%%r = arith.%s %%a, %%minus_five : IN", divisions),
				each("%%r = arith.%s %%a, %%eight : IN", divisions),
				each("%%r = arith.%s %%a, %%s : IN", "shli shrsi shrui"))
		}
		f.add("arith", in, in, 0, setup, lines...)
		f.add("test", in, "i1", 0, "", append(each("%%r = arith.cmpi %s, %%a, %%b : IN", integerPredicates), "%x_, %r = arith.addui_extended %a, %b : IN, i1")...)
		for _, wider := range widths[i+1:] {
			f.add("widen", in, wider, 0, "", each("%%r = arith.%s %%a : IN to OUT", "extsi extui")...)
			f.add("narrow", wider, in, 0, "", "%r = arith.trunci %a : IN to OUT")
		}
		casts := []string{"%r = arith.index_cast %a : IN to OUT", "%r = arith.index_castui %a : IN to OUT", "%r = index.casts %a : IN to OUT", "%r = index.castu %a : IN to OUT"}
		f.add("cast", in, "index", 0, "", casts...)
		f.add("cast", "index", in, 0, "", casts...)
	}
	f.add("index", "index", "index", 0, integerSetup, slices.Concat(
		each("%%r = index.%s %%a, %%b", "add sub mul and or xor mins minu maxs maxu"),
		each("%%r = index.%s %%n, %%d", "divs divu rems remu ceildivu floordivs"),
		each("%%r = index.%s %%a, %%s", "shl shrs shru"),
		[]string{"%r = index.sizeof", "%r = index.constant -3", "%x_ = arith.shrsi %a, %one : index\n%r = index.ceildivs %x_, %d"})...)
	f.add("index", "index", "i1", 0, "", append(each("%%r = index.cmp %s(%%a, %%b)", integerPredicates), "%r = index.bool.constant true")...)
	f.compare(t)
}

// tameSetup makes %small, which lies from -100 to 100, and %positive.
const tameSetup = `
	%most = arith.constant 100.0 : IN
	%least = arith.constant -100.0 : IN
	%capped = arith.minnumf %a, %most : IN
	%small = arith.maxnumf %capped, %least : IN
	%positive = math.absf %small : IN`

func TestFloatsAgainstLLVM(t *testing.T) {
	t.Parallel()
	var f family
	for _, in := range []string{"f16", "bf16", "f32", "f64"} {
		f.add("arith", in, in, 0, "", slices.Concat(
			each("%%r = arith.%s %%a, %%b : IN", "addf subf mulf divf remf minnumf maxnumf minimumf maximumf"),
			each("%%r = math.%s %%a : IN", "absf ceil floor trunc round roundeven sqrt"),
			[]string{
				"%r = arith.negf %a : IN", "%r = math.copysign %a, %b : IN", "%r = math.fma %a, %b, %a : IN",
				"%x_ = arith.mulf %a, %b : IN\n%r = arith.addf %x_, %b : IN", "%r = arith.constant 0.1 : IN",
			})...)
		f.add("test", in, "i1", 0, "", append(
			each("%%r = arith.cmpf %s, %%a, %%b : IN", "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true"),
			each("%%r = math.%s %%a : IN", "isnan isinf isfinite")...)...)
		for _, integer := range []string{"i8", "i16", "i32", "i64"} {
			f.add("cast", in, integer, 0, tameSetup, "%r = arith.fptosi %small : IN to OUT", "%r = arith.fptoui %positive : IN to OUT")
			f.add("cast", integer, in, 0, "", each("%%r = arith.%s %%a : IN to OUT", "sitofp uitofp")...)
		}
	}
	f.add("cast", "i1", "f32", 0, "", each("%%r = arith.%s %%a : IN to OUT", "sitofp uitofp")...)
	for _, types := range [][2]string{{"f16", "f32"}, {"bf16", "f32"}, {"f16", "f64"}, {"f32", "f64"}} {
		f.add("cast", types[0], types[1], 0, "", "%r = arith.extf %a : IN to OUT")
		f.add("cast", types[1], types[0], 0, "", "%r = arith.truncf %a : IN to OUT")
	}
	f.add("bits", "f32", "i32", 0, "", "%r = arith.bitcast %a : IN to OUT")
	f.add("bits", "i16", "f16", 0, "", "%r = arith.bitcast %a : IN to OUT")
	f.compare(t)
}

func TestMathAgainstLLVM(t *testing.T) {
	t.Parallel()
	var f family
	for _, in := range []string{"f32", "f64"} {
		f.add("math", in, in, 4, tameSetup+"\n%n = arith.fptosi %small : IN to i32", slices.Concat(
			each("%%r = math.%s %%a : IN", "rsqrt cbrt exp exp2 expm1 log log2 log10 log1p sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh erf erfc"),
			each("%%r = math.%s %%a, %%b : IN", "powf atan2"),
			[]string{"%r, %x_ = math.sincos %a : IN", "%x_, %r = math.sincos %a : IN", "%r = math.fpowi %b, %n : IN, i32"})...)
	}
	f.compare(t)
}
