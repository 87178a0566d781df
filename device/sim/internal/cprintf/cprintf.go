// Package cprintf formats as C's printf does, with the arguments packed as CUDA's
// vprintf takes them: one after the other, each aligned to its own size.
package cprintf

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// maxField bounds a width or a precision.
const maxField = 1 << 12

// Memory is where arguments and strings are read from.
type Memory interface {
	// Number returns the little-endian number of size bytes at an address.
	Number(address uint64, size int) (uint64, error)
}

// String returns the text at an address, up to its NUL or to limit bytes.
func String(m Memory, address uint64, limit int) (string, error) {
	var text []byte
	for len(text) < limit {
		c, err := m.Number(address+uint64(len(text)), 1)
		if err != nil || c == 0 {
			return string(text), err
		}
		text = append(text, byte(c))
	}
	return string(text), nil
}

var directive = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^%([-+ #0]*)(\*|\d*)(\.(?:\*|\d*))?(hh|h|ll|l|z|j|t|L)?([%cdiouxXpeEfFgGaAs])`)
})

// Format returns the text, and how many arguments it took from args on. It stops
// soon after the text exceeds limit bytes. What is no directive is printed as it is.
func Format(m Memory, format string, args uint64, limit int) (text []byte, count int, err error) {
	p := printer{memory: m, next: args}
	for p.err == nil && len(text) <= limit {
		at := strings.IndexByte(format, '%')
		if at < 0 {
			return append(text, format...), p.count, nil
		}
		text, format = append(text, format[:at]...), format[at:]
		if match := directive().FindStringSubmatch(format); match == nil {
			text, format = append(text, '%'), format[1:]
		} else {
			text, format = append(text, p.convert(p.spec(match), limit)...), format[len(match[0]):]
		}
	}
	return text, p.count, p.err
}

type printer struct {
	memory Memory
	next   uint64
	count  int
	err    error
}

func (p *printer) arg(size int) (value uint64) {
	if p.err == nil {
		p.next = (p.next + uint64(size) - 1) &^ uint64(size-1)
		value, p.err = p.memory.Number(p.next, size)
		p.next += uint64(size)
		p.count++
	}
	return value
}

// A spec is a parsed directive. The precision is negative if there is none.
type spec struct {
	flags            string
	width, precision int
	bits             int
	verb             byte
}

func (s spec) has(flag rune) bool { return strings.ContainsRune(s.flags, flag) }

var lengths = map[string]int{"": 32, "h": 16, "hh": 8, "l": 64, "ll": 64, "z": 64, "j": 64, "t": 64, "L": 64}

func (p *printer) spec(match []string) spec {
	number := func(text string) int {
		n, _ := strconv.Atoi(text)
		if text == "*" {
			n = int(int32(p.arg(4)))
		}
		return max(min(n, maxField), -maxField)
	}
	s := spec{flags: match[1], width: number(match[2]), precision: -1, bits: lengths[match[4]], verb: match[5][0]}
	if s.width < 0 {
		s.flags, s.width = s.flags+"-", -s.width
	}
	if match[3] != "" {
		s.precision = number(match[3][1:])
	}
	return s
}

func (p *printer) convert(s spec, limit int) string {
	switch s.verb {
	case '%':
		return "%"
	case 'c':
		return s.pad("", string([]byte{byte(p.arg(4))}), false)
	case 's':
		if s.precision >= 0 {
			limit = s.precision
		}
		text := "(null)"
		if address := p.arg(8); address != 0 {
			text, p.err = String(p.memory, address, limit)
		}
		return s.pad("", text, false)
	case 'p':
		if address := p.arg(8); address != 0 {
			return s.pad("0x", strconv.FormatUint(address, 16), false)
		}
		return s.pad("", "(nil)", false)
	case 'd', 'i', 'o', 'u', 'x', 'X':
		return s.integer(p.arg(max(s.bits, 32) / 8))
	}
	return s.float(math.Float64frombits(p.arg(8)))
}

// pad fills the field, with zeros after the prefix if those are allowed and asked for.
func (s spec) pad(prefix, body string, zeros bool) string {
	if s.verb >= 'A' && s.verb <= 'Z' {
		prefix, body = strings.ToUpper(prefix), strings.ToUpper(body)
	}
	switch room := max(s.width-len(prefix)-len(body), 0); {
	case s.has('-'):
		return prefix + body + strings.Repeat(" ", room)
	case s.has('0') && zeros:
		return prefix + strings.Repeat("0", room) + body
	default:
		return strings.Repeat(" ", room) + prefix + body
	}
}

func (s spec) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case s.has('+'):
		return "+"
	case s.has(' '):
		return " "
	}
	return ""
}

func (s spec) integer(value uint64) string {
	unused, base, prefix := 64-s.bits, 10, ""
	magnitude := value << unused >> unused
	switch s.verb {
	case 'd', 'i':
		n := int64(value<<unused) >> unused
		magnitude, prefix = uint64(max(n, -n)), s.sign(n < 0)
	case 'o':
		base = 8
	case 'x', 'X':
		if base = 16; s.has('#') && magnitude != 0 {
			prefix = "0x"
		}
	}
	digits := strconv.FormatUint(magnitude, base)
	if magnitude == 0 && s.precision == 0 {
		digits = ""
	}
	digits = strings.Repeat("0", max(s.precision-len(digits), 0)) + digits
	if base == 8 && s.has('#') && !strings.HasPrefix(digits, "0") {
		digits = "0" + digits
	}
	return s.pad(prefix, digits, s.precision < 0)
}

func (s spec) float(v float64) string {
	sign, verb := s.sign(math.Signbit(v)), s.verb|('a'-'A')
	v = math.Abs(v)
	if s.precision < 0 && verb != 'a' {
		s.precision = 6
	}
	var digits, exponent string
	switch {
	case math.IsNaN(v):
		return s.pad(sign, "nan", false)
	case math.IsInf(v, 0):
		return s.pad(sign, "inf", false)
	case verb == 'a':
		digits, exponent, _ = strings.Cut(strconv.FormatFloat(v, 'x', s.precision, 64)[2:], "p")
		power, _ := strconv.Atoi(exponent[1:])
		sign, exponent = sign+"0x", "p"+exponent[:1]+strconv.Itoa(power)
	case verb == 'g':
		digits, exponent = s.shortest(v)
	default:
		digits, exponent = decimal(v, verb, s.precision)
	}
	if s.has('#') && !strings.Contains(digits, ".") {
		digits += "."
	}
	return s.pad(sign, digits+exponent, true)
}

func decimal(v float64, verb byte, precision int) (digits, exponent string) {
	text := strconv.FormatFloat(v, verb, precision, 64)
	digits, _, _ = strings.Cut(text, "e")
	return digits, text[len(digits):]
}

// shortest is %g.
func (s spec) shortest(v float64) (digits, exponent string) {
	significant := max(s.precision, 1)
	digits, exponent = decimal(v, 'e', significant-1)
	if power, _ := strconv.Atoi(exponent[1:]); power >= -4 && power < significant {
		digits, exponent = decimal(v, 'f', significant-1-power)
	}
	if !s.has('#') && strings.Contains(digits, ".") {
		digits = strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
	}
	return digits, exponent
}
