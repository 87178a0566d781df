// Code generated from IRLexer.g4 by ANTLR 4.13.2. DO NOT EDIT.

package oracle

import (
	"fmt"
	"github.com/antlr4-go/antlr/v4"
	"sync"
	"unicode"
)

// Suppress unused import error
var _ = fmt.Printf
var _ = sync.Once{}
var _ = unicode.IsLetter

type IRLexer struct {
	*antlr.BaseLexer
	channelNames []string
	modeNames    []string
	// TODO: EOF string
}

var IRLexerLexerStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	ChannelNames           []string
	ModeNames              []string
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func irlexerLexerInit() {
	staticData := &IRLexerLexerStaticData
	staticData.ChannelNames = []string{
		"DEFAULT_TOKEN_CHANNEL", "HIDDEN",
	}
	staticData.ModeNames = []string{
		"DEFAULT_MODE",
	}
	staticData.LiteralNames = []string{
		"", "'loc'", "", "", "", "", "", "", "", "", "'('", "')'", "'['", "']'",
		"'{'", "'}'", "'<'", "'>'", "','", "':'", "';'", "'='", "'->'",
	}
	staticData.SymbolicNames = []string{
		"", "LOC", "WORD", "NUMBER", "STRING", "VALUE", "LABEL", "SYMBOL", "TYPE_NAME",
		"ATTR_NAME", "LPAREN", "RPAREN", "LBRACKET", "RBRACKET", "LBRACE", "RBRACE",
		"LANGLE", "RANGLE", "COMMA", "COLON", "SEMI", "EQUALS", "ARROW", "OPERATOR",
		"SPACE", "COMMENT", "INVALID",
	}
	staticData.RuleNames = []string{
		"LOC", "WORD", "NUMBER", "STRING", "VALUE", "LABEL", "SYMBOL", "TYPE_NAME",
		"ATTR_NAME", "LPAREN", "RPAREN", "LBRACKET", "RBRACKET", "LBRACE", "RBRACE",
		"LANGLE", "RANGLE", "COMMA", "COLON", "SEMI", "EQUALS", "ARROW", "OPERATOR",
		"SPACE", "COMMENT", "INVALID", "NameChar", "Quoted",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 0, 26, 188, 6, -1, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2,
		4, 7, 4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2,
		10, 7, 10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15,
		7, 15, 2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7,
		20, 2, 21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25,
		2, 26, 7, 26, 2, 27, 7, 27, 1, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1, 1, 5, 1, 64,
		8, 1, 10, 1, 12, 1, 67, 9, 1, 1, 1, 1, 1, 1, 1, 1, 1, 4, 1, 73, 8, 1, 11,
		1, 12, 1, 74, 5, 1, 77, 8, 1, 10, 1, 12, 1, 80, 9, 1, 1, 2, 1, 2, 1, 2,
		1, 2, 1, 2, 5, 2, 87, 8, 2, 10, 2, 12, 2, 90, 9, 2, 1, 3, 1, 3, 1, 4, 1,
		4, 4, 4, 96, 8, 4, 11, 4, 12, 4, 97, 1, 5, 1, 5, 4, 5, 102, 8, 5, 11, 5,
		12, 5, 103, 1, 6, 1, 6, 4, 6, 108, 8, 6, 11, 6, 12, 6, 109, 1, 6, 3, 6,
		113, 8, 6, 1, 7, 1, 7, 4, 7, 117, 8, 7, 11, 7, 12, 7, 118, 1, 8, 1, 8,
		4, 8, 123, 8, 8, 11, 8, 12, 8, 124, 1, 9, 1, 9, 1, 10, 1, 10, 1, 11, 1,
		11, 1, 12, 1, 12, 1, 13, 1, 13, 1, 14, 1, 14, 1, 15, 1, 15, 1, 16, 1, 16,
		1, 17, 1, 17, 1, 18, 1, 18, 1, 19, 1, 19, 1, 20, 1, 20, 1, 21, 1, 21, 1,
		21, 1, 22, 1, 22, 1, 23, 4, 23, 157, 8, 23, 11, 23, 12, 23, 158, 1, 23,
		1, 23, 1, 24, 1, 24, 1, 24, 1, 24, 5, 24, 167, 8, 24, 10, 24, 12, 24, 170,
		9, 24, 1, 24, 1, 24, 1, 25, 1, 25, 1, 26, 1, 26, 1, 27, 1, 27, 1, 27, 1,
		27, 5, 27, 182, 8, 27, 10, 27, 12, 27, 185, 9, 27, 1, 27, 1, 27, 0, 0,
		28, 1, 1, 3, 2, 5, 3, 7, 4, 9, 5, 11, 6, 13, 7, 15, 8, 17, 9, 19, 10, 21,
		11, 23, 12, 25, 13, 27, 14, 29, 15, 31, 16, 33, 17, 35, 18, 37, 19, 39,
		20, 41, 21, 43, 22, 45, 23, 47, 24, 49, 25, 51, 26, 53, 0, 55, 0, 1, 0,
		10, 4, 0, 46, 46, 65, 90, 95, 95, 97, 122, 1, 0, 48, 57, 2, 0, 69, 69,
		101, 101, 2, 0, 43, 43, 45, 45, 6, 0, 38, 38, 42, 43, 45, 45, 47, 47, 63,
		63, 124, 124, 3, 0, 9, 10, 13, 13, 32, 32, 2, 0, 10, 10, 13, 13, 6, 0,
		36, 36, 46, 46, 48, 57, 65, 90, 95, 95, 97, 122, 3, 0, 10, 10, 34, 34,
		92, 92, 1, 0, 10, 10, 200, 0, 1, 1, 0, 0, 0, 0, 3, 1, 0, 0, 0, 0, 5, 1,
		0, 0, 0, 0, 7, 1, 0, 0, 0, 0, 9, 1, 0, 0, 0, 0, 11, 1, 0, 0, 0, 0, 13,
		1, 0, 0, 0, 0, 15, 1, 0, 0, 0, 0, 17, 1, 0, 0, 0, 0, 19, 1, 0, 0, 0, 0,
		21, 1, 0, 0, 0, 0, 23, 1, 0, 0, 0, 0, 25, 1, 0, 0, 0, 0, 27, 1, 0, 0, 0,
		0, 29, 1, 0, 0, 0, 0, 31, 1, 0, 0, 0, 0, 33, 1, 0, 0, 0, 0, 35, 1, 0, 0,
		0, 0, 37, 1, 0, 0, 0, 0, 39, 1, 0, 0, 0, 0, 41, 1, 0, 0, 0, 0, 43, 1, 0,
		0, 0, 0, 45, 1, 0, 0, 0, 0, 47, 1, 0, 0, 0, 0, 49, 1, 0, 0, 0, 0, 51, 1,
		0, 0, 0, 1, 57, 1, 0, 0, 0, 3, 61, 1, 0, 0, 0, 5, 81, 1, 0, 0, 0, 7, 91,
		1, 0, 0, 0, 9, 93, 1, 0, 0, 0, 11, 99, 1, 0, 0, 0, 13, 105, 1, 0, 0, 0,
		15, 114, 1, 0, 0, 0, 17, 120, 1, 0, 0, 0, 19, 126, 1, 0, 0, 0, 21, 128,
		1, 0, 0, 0, 23, 130, 1, 0, 0, 0, 25, 132, 1, 0, 0, 0, 27, 134, 1, 0, 0,
		0, 29, 136, 1, 0, 0, 0, 31, 138, 1, 0, 0, 0, 33, 140, 1, 0, 0, 0, 35, 142,
		1, 0, 0, 0, 37, 144, 1, 0, 0, 0, 39, 146, 1, 0, 0, 0, 41, 148, 1, 0, 0,
		0, 43, 150, 1, 0, 0, 0, 45, 153, 1, 0, 0, 0, 47, 156, 1, 0, 0, 0, 49, 162,
		1, 0, 0, 0, 51, 173, 1, 0, 0, 0, 53, 175, 1, 0, 0, 0, 55, 177, 1, 0, 0,
		0, 57, 58, 5, 108, 0, 0, 58, 59, 5, 111, 0, 0, 59, 60, 5, 99, 0, 0, 60,
		2, 1, 0, 0, 0, 61, 65, 7, 0, 0, 0, 62, 64, 3, 53, 26, 0, 63, 62, 1, 0,
		0, 0, 64, 67, 1, 0, 0, 0, 65, 63, 1, 0, 0, 0, 65, 66, 1, 0, 0, 0, 66, 78,
		1, 0, 0, 0, 67, 65, 1, 0, 0, 0, 68, 69, 5, 58, 0, 0, 69, 70, 5, 58, 0,
		0, 70, 72, 1, 0, 0, 0, 71, 73, 3, 53, 26, 0, 72, 71, 1, 0, 0, 0, 73, 74,
		1, 0, 0, 0, 74, 72, 1, 0, 0, 0, 74, 75, 1, 0, 0, 0, 75, 77, 1, 0, 0, 0,
		76, 68, 1, 0, 0, 0, 77, 80, 1, 0, 0, 0, 78, 76, 1, 0, 0, 0, 78, 79, 1,
		0, 0, 0, 79, 4, 1, 0, 0, 0, 80, 78, 1, 0, 0, 0, 81, 88, 7, 1, 0, 0, 82,
		83, 7, 2, 0, 0, 83, 84, 7, 3, 0, 0, 84, 87, 7, 1, 0, 0, 85, 87, 3, 53,
		26, 0, 86, 82, 1, 0, 0, 0, 86, 85, 1, 0, 0, 0, 87, 90, 1, 0, 0, 0, 88,
		86, 1, 0, 0, 0, 88, 89, 1, 0, 0, 0, 89, 6, 1, 0, 0, 0, 90, 88, 1, 0, 0,
		0, 91, 92, 3, 55, 27, 0, 92, 8, 1, 0, 0, 0, 93, 95, 5, 37, 0, 0, 94, 96,
		3, 53, 26, 0, 95, 94, 1, 0, 0, 0, 96, 97, 1, 0, 0, 0, 97, 95, 1, 0, 0,
		0, 97, 98, 1, 0, 0, 0, 98, 10, 1, 0, 0, 0, 99, 101, 5, 94, 0, 0, 100, 102,
		3, 53, 26, 0, 101, 100, 1, 0, 0, 0, 102, 103, 1, 0, 0, 0, 103, 101, 1,
		0, 0, 0, 103, 104, 1, 0, 0, 0, 104, 12, 1, 0, 0, 0, 105, 112, 5, 64, 0,
		0, 106, 108, 3, 53, 26, 0, 107, 106, 1, 0, 0, 0, 108, 109, 1, 0, 0, 0,
		109, 107, 1, 0, 0, 0, 109, 110, 1, 0, 0, 0, 110, 113, 1, 0, 0, 0, 111,
		113, 3, 55, 27, 0, 112, 107, 1, 0, 0, 0, 112, 111, 1, 0, 0, 0, 113, 14,
		1, 0, 0, 0, 114, 116, 5, 33, 0, 0, 115, 117, 3, 53, 26, 0, 116, 115, 1,
		0, 0, 0, 117, 118, 1, 0, 0, 0, 118, 116, 1, 0, 0, 0, 118, 119, 1, 0, 0,
		0, 119, 16, 1, 0, 0, 0, 120, 122, 5, 35, 0, 0, 121, 123, 3, 53, 26, 0,
		122, 121, 1, 0, 0, 0, 123, 124, 1, 0, 0, 0, 124, 122, 1, 0, 0, 0, 124,
		125, 1, 0, 0, 0, 125, 18, 1, 0, 0, 0, 126, 127, 5, 40, 0, 0, 127, 20, 1,
		0, 0, 0, 128, 129, 5, 41, 0, 0, 129, 22, 1, 0, 0, 0, 130, 131, 5, 91, 0,
		0, 131, 24, 1, 0, 0, 0, 132, 133, 5, 93, 0, 0, 133, 26, 1, 0, 0, 0, 134,
		135, 5, 123, 0, 0, 135, 28, 1, 0, 0, 0, 136, 137, 5, 125, 0, 0, 137, 30,
		1, 0, 0, 0, 138, 139, 5, 60, 0, 0, 139, 32, 1, 0, 0, 0, 140, 141, 5, 62,
		0, 0, 141, 34, 1, 0, 0, 0, 142, 143, 5, 44, 0, 0, 143, 36, 1, 0, 0, 0,
		144, 145, 5, 58, 0, 0, 145, 38, 1, 0, 0, 0, 146, 147, 5, 59, 0, 0, 147,
		40, 1, 0, 0, 0, 148, 149, 5, 61, 0, 0, 149, 42, 1, 0, 0, 0, 150, 151, 5,
		45, 0, 0, 151, 152, 5, 62, 0, 0, 152, 44, 1, 0, 0, 0, 153, 154, 7, 4, 0,
		0, 154, 46, 1, 0, 0, 0, 155, 157, 7, 5, 0, 0, 156, 155, 1, 0, 0, 0, 157,
		158, 1, 0, 0, 0, 158, 156, 1, 0, 0, 0, 158, 159, 1, 0, 0, 0, 159, 160,
		1, 0, 0, 0, 160, 161, 6, 23, 0, 0, 161, 48, 1, 0, 0, 0, 162, 163, 5, 47,
		0, 0, 163, 164, 5, 47, 0, 0, 164, 168, 1, 0, 0, 0, 165, 167, 8, 6, 0, 0,
		166, 165, 1, 0, 0, 0, 167, 170, 1, 0, 0, 0, 168, 166, 1, 0, 0, 0, 168,
		169, 1, 0, 0, 0, 169, 171, 1, 0, 0, 0, 170, 168, 1, 0, 0, 0, 171, 172,
		6, 24, 0, 0, 172, 50, 1, 0, 0, 0, 173, 174, 9, 0, 0, 0, 174, 52, 1, 0,
		0, 0, 175, 176, 7, 7, 0, 0, 176, 54, 1, 0, 0, 0, 177, 183, 5, 34, 0, 0,
		178, 182, 8, 8, 0, 0, 179, 180, 5, 92, 0, 0, 180, 182, 8, 9, 0, 0, 181,
		178, 1, 0, 0, 0, 181, 179, 1, 0, 0, 0, 182, 185, 1, 0, 0, 0, 183, 181,
		1, 0, 0, 0, 183, 184, 1, 0, 0, 0, 184, 186, 1, 0, 0, 0, 185, 183, 1, 0,
		0, 0, 186, 187, 5, 34, 0, 0, 187, 56, 1, 0, 0, 0, 16, 0, 65, 74, 78, 86,
		88, 97, 103, 109, 112, 118, 124, 158, 168, 181, 183, 1, 6, 0, 0,
	}
	deserializer := antlr.NewATNDeserializer(nil)
	staticData.atn = deserializer.Deserialize(staticData.serializedATN)
	atn := staticData.atn
	staticData.decisionToDFA = make([]*antlr.DFA, len(atn.DecisionToState))
	decisionToDFA := staticData.decisionToDFA
	for index, state := range atn.DecisionToState {
		decisionToDFA[index] = antlr.NewDFA(state, index)
	}
}

// IRLexerInit initializes any static state used to implement IRLexer. By default the
// static state used to implement the lexer is lazily initialized during the first call to
// NewIRLexer(). You can call this function if you wish to initialize the static state ahead
// of time.
func IRLexerInit() {
	staticData := &IRLexerLexerStaticData
	staticData.once.Do(irlexerLexerInit)
}

// NewIRLexer produces a new lexer instance for the optional input antlr.CharStream.
func NewIRLexer(input antlr.CharStream) *IRLexer {
	IRLexerInit()
	l := new(IRLexer)
	l.BaseLexer = antlr.NewBaseLexer(input)
	staticData := &IRLexerLexerStaticData
	l.Interpreter = antlr.NewLexerATNSimulator(l, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	l.channelNames = staticData.ChannelNames
	l.modeNames = staticData.ModeNames
	l.RuleNames = staticData.RuleNames
	l.LiteralNames = staticData.LiteralNames
	l.SymbolicNames = staticData.SymbolicNames
	l.GrammarFileName = "IRLexer.g4"
	// TODO: l.EOF = antlr.TokenEOF

	return l
}

// IRLexer tokens.
const (
	IRLexerLOC       = 1
	IRLexerWORD      = 2
	IRLexerNUMBER    = 3
	IRLexerSTRING    = 4
	IRLexerVALUE     = 5
	IRLexerLABEL     = 6
	IRLexerSYMBOL    = 7
	IRLexerTYPE_NAME = 8
	IRLexerATTR_NAME = 9
	IRLexerLPAREN    = 10
	IRLexerRPAREN    = 11
	IRLexerLBRACKET  = 12
	IRLexerRBRACKET  = 13
	IRLexerLBRACE    = 14
	IRLexerRBRACE    = 15
	IRLexerLANGLE    = 16
	IRLexerRANGLE    = 17
	IRLexerCOMMA     = 18
	IRLexerCOLON     = 19
	IRLexerSEMI      = 20
	IRLexerEQUALS    = 21
	IRLexerARROW     = 22
	IRLexerOPERATOR  = 23
	IRLexerSPACE     = 24
	IRLexerCOMMENT   = 25
	IRLexerINVALID   = 26
)
