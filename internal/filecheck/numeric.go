package filecheck

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// A term is one summand of a numeric expression.
type term struct {
	operand  string // decimal digits, or the name of a variable
	negative bool
}

// A literal with a leading zero is left out, because LLVM reads it as octal.
const operandSyntax = `(@LINE|\$?[A-Za-z_]\w*|[1-9]\d*|0)`

var (
	lineSyntax = regexp.MustCompile(`^@LINE([-+]\d+)?$`)
	sumSyntax  = regexp.MustCompile(`^` + operandSyntax + `(\s*[-+]\s*` + operandSyntax + `)*$`)
	termSyntax = regexp.MustCompile(`([-+]?)\s*` + operandSyntax)

	errNumericForm = errors.New(
		"unsupported numeric block; expected [[#]], [[#N:]], [[#SUM]] or [[#N:SUM]], with + and - on unsigned decimals")
)

// parseNumeric reads what stands between [[# and ]].
func (p *patternParser) parseNumeric(block string) error {
	name, expression, defines := strings.Cut(block, ":")
	if !defines {
		name, expression = "", block
	}
	name, expression = strings.Trim(name, blanks), strings.Trim(expression, blanks)
	if defines && !variableSyntax.MatchString(name) || expression != "" && !sumSyntax.MatchString(expression) {
		return errNumericForm
	}

	number := piece{defines: name}
	if expression == "" {
		number.regex = mustCompile("[0-9]+")
	}
	for _, match := range termSyntax.FindAllStringSubmatch(expression, -1) {
		operand, err := p.parseOperand(match[2])
		if err != nil {
			return err
		}
		number.sum = append(number.sum, term{operand: operand, negative: match[1] == "-"})
	}
	p.pieces = append(p.pieces, number)
	if !defines {
		return nil
	}
	p.define(name)
	return p.declare(name, true)
}

func (p *patternParser) parseOperand(operand string) (string, error) {
	switch {
	case operand == "@LINE" && p.line == 0:
		return "", errors.New("the command line has no @LINE")
	case operand == "@LINE":
		return strconv.Itoa(p.line), nil
	case isDigit(operand[0]):
		return operand, nil
	case p.groupOf[operand] > 0:
		return "", fmt.Errorf("the numeric variable %s is used in the pattern that defines it", operand)
	}
	return operand, p.declare(operand, true)
}

// evaluate returns a sum in decimal.
func evaluate(sum []term, variables map[string]string) (string, error) {
	var total, summand big.Int
	for _, t := range sum {
		digits := t.operand
		if !isDigit(digits[0]) {
			digits = variables[t.operand]
		}
		summand.SetString(digits, 10) // A numeric variable only ever matches digits.
		if t.negative {
			summand.Neg(&summand)
		}
		total.Add(&total, &summand)
	}
	if total.Sign() < 0 {
		return "", fmt.Errorf("the unsigned sum comes to %v", &total)
	}
	return total.String(), nil
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }
