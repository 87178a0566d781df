package ptxasm

import "strconv"

// Append appends the instruction with its semicolon, and without its comment.
func (s *Instruction) Append(buf []byte) []byte { return s.appendPadded(buf, 0) }

// String returns the instruction with its semicolon, and without its comment.
func (s *Instruction) String() string { return string(s.Append(nil)) }

func (s *Instruction) print(p *printer) {
	p.line()
	p.buf = s.appendPadded(p.buf, operandColumn)
	p.endLineWith(s.Comment)
}

// appendPadded starts the operands at a column, if the opcode leaves room.
func (s *Instruction) appendPadded(buf []byte, column int) []byte {
	const spaces = "                    "
	start := len(buf)
	if s.Guard != nil {
		buf = append(s.Guard.append(append(buf, '@')), ' ')
	}
	buf = append(append(buf, s.Opcode.String()...), s.Suffix...)
	if len(s.Operands) > 0 {
		buf = append(buf, spaces[:max(column-(len(buf)-start), 1)]...)
	}
	return append(AppendOperands(buf, s.Operands), ';')
}

// AppendOperands appends operands with commas between them, as [ParseOperands] reads them.
func AppendOperands(buf []byte, operands []Operand) []byte {
	return appendJoined(buf, operands, ", ")
}

func appendJoined(buf []byte, operands []Operand, separator string) []byte {
	for i := range operands {
		if i > 0 {
			buf = append(buf, separator...)
		}
		buf = operands[i].append(buf)
	}
	return buf
}

// String returns the operand as PTX writes it.
func (o Operand) String() string { return string(o.append(nil)) }

func (o *Operand) append(buf []byte) []byte {
	if o.Prefix != 0 {
		buf = append(buf, byte(o.Prefix))
	}
	switch o.Kind {
	case OperandName:
		buf = appendOffset(append(buf, o.Name...), o.Value)
	case OperandInt, OperandF32, OperandF64:
		buf = appendNumber(buf, o.Kind, o.Value)
	case OperandSink:
		buf = append(buf, '_')
	case OperandAddress:
		buf = append(o.appendAddress(append(buf, '[')), ']')
	case OperandElement:
		buf = append(AppendOperands(append(append(buf, o.Name...), '['), o.Elems), ']')
	case OperandVector:
		buf = append(AppendOperands(append(buf, '{'), o.Elems), '}')
	case OperandPair:
		buf = appendJoined(buf, o.Elems, "|")
	case OperandList:
		buf = append(AppendOperands(append(buf, '('), o.Elems), ')')
	}
	if o.Selector != 0 {
		buf = append(buf, o.Selector.String()...)
	}
	return buf
}

func (o *Operand) appendAddress(buf []byte) []byte {
	switch buf = append(buf, o.Name...); {
	case o.Name == "":
		buf = strconv.AppendInt(buf, o.Value, 10)
	case o.PlusZero && o.Value == 0:
		buf = append(buf, "+0"...)
	default:
		buf = appendOffset(buf, o.Value)
	}
	if len(o.Elems) > 0 {
		buf = AppendOperands(append(buf, ", "...), o.Elems)
	}
	return buf
}

// appendOffset writes a negative offset as +-4, the only way that ptxas reads.
func appendOffset(buf []byte, offset int64) []byte {
	if offset == 0 {
		return buf
	}
	return strconv.AppendInt(append(buf, '+'), offset, 10)
}

// appendNumber writes a float as its bits, which is exact.
func appendNumber(buf []byte, kind OperandKind, value int64) []byte {
	prefix, width := "0d", 64
	switch kind {
	case OperandF32:
		prefix, width = "0f", 32
	case OperandF64:
	default:
		return strconv.AppendInt(buf, value, 10)
	}
	buf = append(buf, prefix...)
	for shift := width - 4; shift >= 0; shift -= 4 {
		buf = append(buf, "0123456789ABCDEF"[value>>shift&15])
	}
	return buf
}
