package ptxasm

import (
	"cmp"
	"errors"
	"math"
	"strconv"
	"strings"
)

// PTX predefines one constant.
const (
	warpSizeName = "WARP_SZ"
	warpSize     = 32
)

// A number is the value of a constant expression: 64 bits, as in C.
type number struct {
	kind     OperandKind // OperandInt, OperandF32 or OperandF64
	unsigned bool
	bits     int64
}

func signed(value int64) number { return number{kind: OperandInt, bits: value} }

func truth(holds bool) number {
	if holds {
		return signed(1)
	}
	return signed(0)
}

func double(value float64) number {
	return number{kind: OperandF64, bits: int64(math.Float64bits(value))}
}

func (n number) float() float64 { return Operand{Kind: n.kind, Value: n.bits}.Float() }

// integer reads a constant expression that must be an integer.
func (p *parser) integer() int64 {
	pos := p.tok.Pos
	n := p.expression("an integer")
	if n.kind != OperandInt {
		p.failf(pos, "expected an integer, found a float")
	}
	return n.bits
}

// natural reads an integer literal, up to a limit.
func (p *parser) natural(what string, limit uint64) uint64 {
	pos := p.tok.Pos
	n := p.primary(what)
	if n.kind != OperandInt || uint64(n.bits) > limit {
		p.failf(pos, "expected %s from 0 to %d", what, limit)
		return 0
	}
	return uint64(n.bits)
}

// expression reads and evaluates; what names the expected thing in a message.
func (p *parser) expression(what string) number {
	pos := p.tok.Pos
	condition := p.binary(what, 1)
	if !p.accept('?') {
		return condition
	}
	p.enter()
	defer p.leave()
	yes := p.expression("a constant")
	p.expect(':')
	no := p.expression("a constant")
	if condition.kind != OperandInt || yes.kind != no.kind {
		p.failf(pos, "?: needs an integer condition and two values of one kind")
	}
	if condition.bits == 0 {
		yes.bits = no.bits
	}
	yes.unsigned = yes.unsigned || no.unsigned
	return yes
}

// precedence returns how tightly a binary operator binds, or 0 for any other text.
func precedence(operator string) int {
	switch operator {
	case "||":
		return 1
	case "&&":
		return 2
	case "|":
		return 3
	case "^":
		return 4
	case "&":
		return 5
	case "==", "!=":
		return 6
	case "<", ">", "<=", ">=":
		return 7
	case "<<", ">>":
		return 8
	case "+", "-":
		return 9
	case "*", "/", "%":
		return 10
	default:
		return 0
	}
}

func (p *parser) binary(what string, lowest int) number {
	left := p.unary(what)
	for {
		operator := p.tok
		level := precedence(operator.Text)
		if level < lowest {
			return left
		}
		p.next()
		var err error
		if left, err = apply(operator.Text, left, p.binary("a constant", level+1)); err != nil {
			p.failf(operator.Pos, "%v", err)
		}
	}
}

func (p *parser) unary(what string) number {
	operator := p.tok
	if operator.Kind != TokenPunctuation || len(operator.Text) != 1 || !strings.ContainsAny(operator.Text, "+-!~(") {
		return p.primary(what)
	}
	p.enter()
	defer p.leave()
	if p.next(); operator.Text == "(" {
		return p.parenthesized()
	}
	n := p.unary("a constant")
	switch {
	case operator.Text == "+":
	case operator.Text == "-" && n.kind == OperandF32:
		n.bits ^= 1 << 31
	case operator.Text == "-" && n.kind == OperandF64:
		n.bits ^= math.MinInt64
	case n.kind != OperandInt:
		p.failf(operator.Pos, "%s needs an integer", operator.Text)
	case operator.Text == "-":
		n.bits = -n.bits
	case operator.Text == "!":
		n = truth(n.bits == 0)
	default:
		n.bits, n.unsigned = ^n.bits, true
	}
	return n
}

// parenthesized reads a cast or a subexpression, after its '('.
func (p *parser) parenthesized() number {
	cast := p.tok
	if !p.acceptText(".s64") && !p.acceptText(".u64") {
		n := p.expression("a constant")
		p.expect(')')
		return n
	}
	p.expect(')')
	n := p.unary("a constant")
	if n.kind != OperandInt {
		p.failf(cast.Pos, "a cast needs an integer")
	}
	n.unsigned = cast.Text == ".u64"
	return n
}

func (p *parser) primary(what string) number {
	if p.tok.Kind != TokenNumber {
		if !p.acceptText(warpSizeName) {
			p.expected(what)
		}
		return signed(warpSize)
	}
	n, err := parseNumber(p.tok.Text)
	switch {
	case err == nil:
	case errors.Is(err, strconv.ErrRange):
		p.failf(p.tok.Pos, "%.64s does not fit in 64 bits", p.tok.Text)
	default:
		p.failf(p.tok.Pos, "%.64s is no number; expected one such as 42, 0x2A, 1.5 or 0f3FC00000", p.tok.Text)
	}
	p.next()
	return n
}

// smallDecimal reads the commonest kind of number quickly.
func smallDecimal(text string) (value int64, ok bool) {
	const maxDigits = 18
	if len(text) > maxDigits || text[0] == '0' && len(text) > 1 {
		return 0, false
	}
	for i := range len(text) {
		if !isDigit(text[i]) {
			return 0, false
		}
		value = 10*value + int64(text[i]-'0')
	}
	return value, true
}

func parseNumber(text string) (number, error) {
	if value, ok := smallDecimal(text); ok {
		return signed(value), nil
	}
	if strings.Contains(text, "_") {
		return number{}, strconv.ErrSyntax
	}
	kind, base, digits := OperandInt, 10, strings.TrimSuffix(text, "U")
	switch prefix := radixPrefix(text); {
	case prefix == 'f' && len(text) == len("0f")+8:
		kind, base, digits = OperandF32, 16, text[2:]
	case prefix == 'd' && len(text) == len("0d")+16:
		kind, base, digits = OperandF64, 16, text[2:]
	case prefix == 'x':
		base, digits = 16, digits[2:]
	case prefix == 'b':
		base, digits = 2, digits[2:]
	case strings.ContainsAny(text, ".eE"):
		value, err := strconv.ParseFloat(text, 64)
		return double(value), err
	case text[0] == '0':
		base = 8
	}
	value, err := strconv.ParseUint(digits, base, 64)
	return number{kind, value > math.MaxInt64 || strings.HasSuffix(text, "U"), int64(value)}, err
}

// radixPrefix returns the x of 0x or 0X, or else 0.
func radixPrefix(text string) byte {
	if len(text) > 2 && text[0] == '0' {
		return text[1] | ' '
	}
	return 0
}

func apply(operator string, a, b number) (number, error) {
	switch {
	case a.kind == OperandInt && b.kind == OperandInt:
		return applyInteger(operator, a, b)
	case a.kind == OperandInt || b.kind == OperandInt:
		return a, errors.New(operator + " needs two integers or two floats")
	}
	x, y := a.float(), b.float()
	switch operator {
	case "+":
		return double(x + y), nil
	case "-":
		return double(x - y), nil
	case "*":
		return double(x * y), nil
	case "/":
		if y == 0 {
			return a, errDivision
		}
		return double(x / y), nil
	}
	if holds, ok := compare(operator, x, y); ok {
		return truth(holds), nil
	}
	return a, errors.New(operator + " needs integers")
}

var errDivision = errors.New("division by zero in a constant")

func applyInteger(operator string, a, b number) (number, error) {
	n := number{kind: OperandInt, unsigned: a.unsigned || b.unsigned}
	x, y := a.bits, b.bits
	switch operator {
	case "+":
		n.bits = x + y
	case "-":
		n.bits = x - y
	case "*":
		n.bits = x * y
	case "&":
		n.bits = x & y
	case "|":
		n.bits = x | y
	case "^":
		n.bits = x ^ y
	case "/", "%":
		return divide(operator, n.unsigned, x, y)
	case "<<":
		n.bits, n.unsigned = x<<(y&63), a.unsigned
	case ">>":
		if n.bits, n.unsigned = x>>(y&63), a.unsigned; a.unsigned {
			n.bits = int64(uint64(x) >> (y & 63))
		}
	case "&&":
		n = truth(x != 0 && y != 0)
	case "||":
		n = truth(x != 0 || y != 0)
	default:
		holds, _ := compare(operator, x, y)
		if n.unsigned {
			holds, _ = compare(operator, uint64(x), uint64(y))
		}
		n = truth(holds)
	}
	return n, nil
}

// divide follows PTX, where a remainder is always unsigned.
func divide(operator string, unsigned bool, x, y int64) (number, error) {
	switch {
	case y == 0:
		return signed(0), errDivision
	case operator == "%":
		return number{OperandInt, true, int64(uint64(x) % uint64(y))}, nil
	case unsigned:
		return number{OperandInt, true, int64(uint64(x) / uint64(y))}, nil
	default:
		return signed(x / y), nil
	}
}

func compare[T cmp.Ordered](operator string, x, y T) (holds, isComparison bool) {
	switch operator {
	case "==":
		return x == y, true
	case "!=":
		return x != y, true
	case "<":
		return x < y, true
	case ">":
		return x > y, true
	case "<=":
		return x <= y, true
	case ">=":
		return x >= y, true
	default:
		return false, false
	}
}
