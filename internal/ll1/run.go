package ll1

import "github.com/antlr4-go/antlr/v4"

// A SyntaxError is a token that the grammar does not allow where it stands.
type SyntaxError struct {
	Found    Token
	Expected []int // the kinds that it allows there
}

func (*SyntaxError) Error() string { return "syntax error" }

// aborted carries an error out of generated code, which has no other way out:
// the runtime's BailErrorStrategy is not implemented, and its recovery is quadratic.
type aborted struct{ err error }

// Abort makes [Run] return err. A scanner or an action may call it.
func Abort(err error) { panic(aborted{err}) }

// NewStream returns a stream over the scanner's tokens. [Run] starts it.
func NewStream(scanner Scanner) *Stream { return &Stream{scanner: scanner} }

// NewBase returns the base of a parser that reads from stream. Unlike a generated constructor it loads
// no automaton, which takes as long as parsing a small file, and which only a syntax error needs.
func NewBase(stream *Stream) *antlr.BaseParser { return antlr.NewBaseParser(stream) }

// An Automaton returns the interpreter that a generated constructor gives its parser.
type Automaton func() *antlr.ParserATNSimulator

// Run calls the start rule of a parser that reads from stream. It returns a
// [SyntaxError], the error given to [Abort], or nil.
func Run(parser *antlr.BaseParser, stream *Stream, automaton Automaton, start func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case aborted:
			err = cause.err
		default:
			panic(cause)
		}
	}()
	parser.BuildParseTrees = false
	parser.SetErrorHandler(&strategy{parser: parser, stream: stream, automaton: automaton, index: -1})
	stream.next.token = stream.scanner.Scan()
	start()
	return nil
}

// A strategy stops at the first error. By then the parser has passed over the
// optional parts that the token might have started, so the strategy remembers
// the first decision at each token, and asks what was expected there.
type strategy struct {
	antlr.DefaultErrorStrategy
	parser    *antlr.BaseParser
	stream    *Stream
	automaton Automaton

	index, state int
	context      antlr.ParserRuleContext
}

func (s *strategy) Sync(antlr.Parser) {
	if s.index != s.stream.index {
		s.index, s.state, s.context = s.stream.index, s.parser.GetState(), s.parser.GetParserRuleContext()
	}
}

func (s *strategy) ReportMatch(antlr.Parser) {}

func (s *strategy) ReportError(antlr.Parser, antlr.RecognitionException) { s.fail() }

func (s *strategy) RecoverInline(antlr.Parser) antlr.Token {
	s.fail()
	return nil
}

func (s *strategy) fail() {
	if s.index == s.stream.index {
		s.parser.SetState(s.state)
		s.parser.SetParserRuleContext(s.context)
	}
	s.parser.Interpreter = s.automaton()
	err := &SyntaxError{Found: s.stream.Next()}
	for _, interval := range s.parser.GetExpectedTokens().GetIntervals() {
		for kind := interval.Start; kind < interval.Stop; kind++ {
			err.Expected = append(err.Expected, kind)
		}
	}
	Abort(err)
}
