// Code generated from IRParser.g4 by ANTLR 4.13.2. DO NOT EDIT.

package irsyntax // IRParser
import (
	"fmt"
	"strconv"
	"sync"

	"github.com/antlr4-go/antlr/v4"
	"github.com/gpuopt/gpuopt/internal/ll1"
)

// Suppress unused import errors
var _ = fmt.Printf
var _ = strconv.Itoa
var _ = sync.Once{}

type IRParser struct {
	Base
}

var IRParserParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func irparserParserInit() {
	staticData := &IRParserParserStaticData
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
		"file", "op", "successors", "successor", "region", "label", "argument",
		"location", "valueType", "attributes", "attribute", "piece", "inside",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 26, 316, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 1, 0, 5, 0, 28, 8, 0, 10, 0, 12, 0, 31,
		9, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 5, 1, 41, 8, 1, 10,
		1, 12, 1, 44, 9, 1, 1, 1, 3, 1, 47, 8, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1,
		53, 8, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 5, 1, 61, 8, 1, 10, 1, 12,
		1, 64, 9, 1, 3, 1, 66, 8, 1, 1, 1, 3, 1, 69, 8, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 1, 3, 1, 76, 8, 1, 1, 1, 1, 1, 1, 1, 3, 1, 81, 8, 1, 1, 1, 3, 1,
		84, 8, 1, 3, 1, 86, 8, 1, 3, 1, 88, 8, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		5, 1, 95, 8, 1, 10, 1, 12, 1, 98, 9, 1, 1, 1, 1, 1, 1, 1, 1, 1, 5, 1, 104,
		8, 1, 10, 1, 12, 1, 107, 9, 1, 3, 1, 109, 8, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 1, 1, 5, 1, 117, 8, 1, 10, 1, 12, 1, 120, 9, 1, 3, 1, 122, 8, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 5, 1, 131, 8, 1, 10, 1, 12, 1,
		134, 9, 1, 3, 1, 136, 8, 1, 1, 1, 1, 1, 3, 1, 140, 8, 1, 3, 1, 142, 8,
		1, 1, 1, 1, 1, 5, 1, 146, 8, 1, 10, 1, 12, 1, 149, 9, 1, 1, 1, 1, 1, 1,
		1, 3, 1, 154, 8, 1, 1, 1, 3, 1, 157, 8, 1, 1, 1, 1, 1, 1, 2, 1, 2, 1, 2,
		5, 2, 164, 8, 2, 10, 2, 12, 2, 167, 9, 2, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3,
		1, 3, 1, 3, 1, 3, 5, 3, 177, 8, 3, 10, 3, 12, 3, 180, 9, 3, 3, 3, 182,
		8, 3, 1, 3, 3, 3, 185, 8, 3, 1, 4, 1, 4, 1, 4, 5, 4, 190, 8, 4, 10, 4,
		12, 4, 193, 9, 4, 1, 4, 1, 4, 5, 4, 197, 8, 4, 10, 4, 12, 4, 200, 9, 4,
		5, 4, 202, 8, 4, 10, 4, 12, 4, 205, 9, 4, 1, 4, 1, 4, 1, 4, 1, 5, 1, 5,
		1, 5, 1, 5, 1, 5, 1, 5, 5, 5, 216, 8, 5, 10, 5, 12, 5, 219, 9, 5, 3, 5,
		221, 8, 5, 1, 5, 3, 5, 224, 8, 5, 1, 5, 1, 5, 1, 6, 1, 6, 1, 6, 1, 6, 1,
		6, 1, 6, 3, 6, 234, 8, 6, 1, 6, 3, 6, 237, 8, 6, 1, 6, 1, 6, 1, 6, 1, 6,
		3, 6, 243, 8, 6, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7,
		1, 7, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 3, 8, 262, 8, 8, 3, 8,
		264, 8, 8, 1, 8, 1, 8, 1, 9, 1, 9, 1, 9, 5, 9, 271, 8, 9, 10, 9, 12, 9,
		274, 9, 9, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 4, 10, 281, 8, 10, 11, 10,
		12, 10, 282, 1, 10, 1, 10, 3, 10, 287, 8, 10, 1, 11, 1, 11, 1, 11, 1, 11,
		1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1,
		11, 1, 11, 1, 11, 3, 11, 306, 8, 11, 1, 12, 1, 12, 1, 12, 5, 12, 311, 8,
		12, 10, 12, 12, 12, 314, 9, 12, 1, 12, 0, 0, 13, 0, 2, 4, 6, 8, 10, 12,
		14, 16, 18, 20, 22, 24, 0, 2, 1, 0, 1, 2, 4, 0, 1, 4, 7, 9, 19, 19, 22,
		23, 352, 0, 29, 1, 0, 0, 0, 2, 34, 1, 0, 0, 0, 4, 160, 1, 0, 0, 0, 6, 168,
		1, 0, 0, 0, 8, 186, 1, 0, 0, 0, 10, 209, 1, 0, 0, 0, 12, 227, 1, 0, 0,
		0, 14, 244, 1, 0, 0, 0, 16, 254, 1, 0, 0, 0, 18, 267, 1, 0, 0, 0, 20, 275,
		1, 0, 0, 0, 22, 305, 1, 0, 0, 0, 24, 312, 1, 0, 0, 0, 26, 28, 3, 2, 1,
		0, 27, 26, 1, 0, 0, 0, 28, 31, 1, 0, 0, 0, 29, 27, 1, 0, 0, 0, 29, 30,
		1, 0, 0, 0, 30, 32, 1, 0, 0, 0, 31, 29, 1, 0, 0, 0, 32, 33, 5, 0, 0, 1,
		33, 1, 1, 0, 0, 0, 34, 46, 6, 1, -1, 0, 35, 36, 5, 5, 0, 0, 36, 42, 6,
		1, -1, 0, 37, 38, 5, 18, 0, 0, 38, 39, 5, 5, 0, 0, 39, 41, 6, 1, -1, 0,
		40, 37, 1, 0, 0, 0, 41, 44, 1, 0, 0, 0, 42, 40, 1, 0, 0, 0, 42, 43, 1,
		0, 0, 0, 43, 45, 1, 0, 0, 0, 44, 42, 1, 0, 0, 0, 45, 47, 5, 21, 0, 0, 46,
		35, 1, 0, 0, 0, 46, 47, 1, 0, 0, 0, 47, 48, 1, 0, 0, 0, 48, 49, 5, 2, 0,
		0, 49, 52, 6, 1, -1, 0, 50, 51, 5, 7, 0, 0, 51, 53, 6, 1, -1, 0, 52, 50,
		1, 0, 0, 0, 52, 53, 1, 0, 0, 0, 53, 68, 1, 0, 0, 0, 54, 65, 5, 10, 0, 0,
		55, 56, 5, 5, 0, 0, 56, 62, 6, 1, -1, 0, 57, 58, 5, 18, 0, 0, 58, 59, 5,
		5, 0, 0, 59, 61, 6, 1, -1, 0, 60, 57, 1, 0, 0, 0, 61, 64, 1, 0, 0, 0, 62,
		60, 1, 0, 0, 0, 62, 63, 1, 0, 0, 0, 63, 66, 1, 0, 0, 0, 64, 62, 1, 0, 0,
		0, 65, 55, 1, 0, 0, 0, 65, 66, 1, 0, 0, 0, 66, 67, 1, 0, 0, 0, 67, 69,
		5, 11, 0, 0, 68, 54, 1, 0, 0, 0, 68, 69, 1, 0, 0, 0, 69, 87, 1, 0, 0, 0,
		70, 85, 5, 12, 0, 0, 71, 72, 3, 18, 9, 0, 72, 73, 5, 13, 0, 0, 73, 86,
		1, 0, 0, 0, 74, 76, 3, 4, 2, 0, 75, 74, 1, 0, 0, 0, 75, 76, 1, 0, 0, 0,
		76, 77, 1, 0, 0, 0, 77, 83, 5, 13, 0, 0, 78, 80, 5, 12, 0, 0, 79, 81, 3,
		18, 9, 0, 80, 79, 1, 0, 0, 0, 80, 81, 1, 0, 0, 0, 81, 82, 1, 0, 0, 0, 82,
		84, 5, 13, 0, 0, 83, 78, 1, 0, 0, 0, 83, 84, 1, 0, 0, 0, 84, 86, 1, 0,
		0, 0, 85, 71, 1, 0, 0, 0, 85, 75, 1, 0, 0, 0, 86, 88, 1, 0, 0, 0, 87, 70,
		1, 0, 0, 0, 87, 88, 1, 0, 0, 0, 88, 141, 1, 0, 0, 0, 89, 90, 5, 19, 0,
		0, 90, 139, 6, 1, -1, 0, 91, 96, 3, 16, 8, 0, 92, 93, 5, 18, 0, 0, 93,
		95, 3, 16, 8, 0, 94, 92, 1, 0, 0, 0, 95, 98, 1, 0, 0, 0, 96, 94, 1, 0,
		0, 0, 96, 97, 1, 0, 0, 0, 97, 140, 1, 0, 0, 0, 98, 96, 1, 0, 0, 0, 99,
		108, 5, 10, 0, 0, 100, 105, 3, 16, 8, 0, 101, 102, 5, 18, 0, 0, 102, 104,
		3, 16, 8, 0, 103, 101, 1, 0, 0, 0, 104, 107, 1, 0, 0, 0, 105, 103, 1, 0,
		0, 0, 105, 106, 1, 0, 0, 0, 106, 109, 1, 0, 0, 0, 107, 105, 1, 0, 0, 0,
		108, 100, 1, 0, 0, 0, 108, 109, 1, 0, 0, 0, 109, 110, 1, 0, 0, 0, 110,
		140, 5, 11, 0, 0, 111, 112, 5, 16, 0, 0, 112, 121, 5, 10, 0, 0, 113, 118,
		3, 16, 8, 0, 114, 115, 5, 18, 0, 0, 115, 117, 3, 16, 8, 0, 116, 114, 1,
		0, 0, 0, 117, 120, 1, 0, 0, 0, 118, 116, 1, 0, 0, 0, 118, 119, 1, 0, 0,
		0, 119, 122, 1, 0, 0, 0, 120, 118, 1, 0, 0, 0, 121, 113, 1, 0, 0, 0, 121,
		122, 1, 0, 0, 0, 122, 123, 1, 0, 0, 0, 123, 124, 5, 11, 0, 0, 124, 125,
		6, 1, -1, 0, 125, 126, 5, 22, 0, 0, 126, 135, 5, 10, 0, 0, 127, 132, 3,
		16, 8, 0, 128, 129, 5, 18, 0, 0, 129, 131, 3, 16, 8, 0, 130, 128, 1, 0,
		0, 0, 131, 134, 1, 0, 0, 0, 132, 130, 1, 0, 0, 0, 132, 133, 1, 0, 0, 0,
		133, 136, 1, 0, 0, 0, 134, 132, 1, 0, 0, 0, 135, 127, 1, 0, 0, 0, 135,
		136, 1, 0, 0, 0, 136, 137, 1, 0, 0, 0, 137, 138, 5, 11, 0, 0, 138, 140,
		5, 17, 0, 0, 139, 91, 1, 0, 0, 0, 139, 99, 1, 0, 0, 0, 139, 111, 1, 0,
		0, 0, 140, 142, 1, 0, 0, 0, 141, 89, 1, 0, 0, 0, 141, 142, 1, 0, 0, 0,
		142, 143, 1, 0, 0, 0, 143, 147, 6, 1, -1, 0, 144, 146, 3, 8, 4, 0, 145,
		144, 1, 0, 0, 0, 146, 149, 1, 0, 0, 0, 147, 145, 1, 0, 0, 0, 147, 148,
		1, 0, 0, 0, 148, 153, 1, 0, 0, 0, 149, 147, 1, 0, 0, 0, 150, 151, 3, 14,
		7, 0, 151, 152, 6, 1, -1, 0, 152, 154, 1, 0, 0, 0, 153, 150, 1, 0, 0, 0,
		153, 154, 1, 0, 0, 0, 154, 156, 1, 0, 0, 0, 155, 157, 5, 20, 0, 0, 156,
		155, 1, 0, 0, 0, 156, 157, 1, 0, 0, 0, 157, 158, 1, 0, 0, 0, 158, 159,
		6, 1, -1, 0, 159, 3, 1, 0, 0, 0, 160, 165, 3, 6, 3, 0, 161, 162, 5, 18,
		0, 0, 162, 164, 3, 6, 3, 0, 163, 161, 1, 0, 0, 0, 164, 167, 1, 0, 0, 0,
		165, 163, 1, 0, 0, 0, 165, 166, 1, 0, 0, 0, 166, 5, 1, 0, 0, 0, 167, 165,
		1, 0, 0, 0, 168, 169, 5, 6, 0, 0, 169, 184, 6, 3, -1, 0, 170, 181, 5, 10,
		0, 0, 171, 172, 5, 5, 0, 0, 172, 178, 6, 3, -1, 0, 173, 174, 5, 18, 0,
		0, 174, 175, 5, 5, 0, 0, 175, 177, 6, 3, -1, 0, 176, 173, 1, 0, 0, 0, 177,
		180, 1, 0, 0, 0, 178, 176, 1, 0, 0, 0, 178, 179, 1, 0, 0, 0, 179, 182,
		1, 0, 0, 0, 180, 178, 1, 0, 0, 0, 181, 171, 1, 0, 0, 0, 181, 182, 1, 0,
		0, 0, 182, 183, 1, 0, 0, 0, 183, 185, 5, 11, 0, 0, 184, 170, 1, 0, 0, 0,
		184, 185, 1, 0, 0, 0, 185, 7, 1, 0, 0, 0, 186, 187, 5, 14, 0, 0, 187, 191,
		6, 4, -1, 0, 188, 190, 3, 2, 1, 0, 189, 188, 1, 0, 0, 0, 190, 193, 1, 0,
		0, 0, 191, 189, 1, 0, 0, 0, 191, 192, 1, 0, 0, 0, 192, 203, 1, 0, 0, 0,
		193, 191, 1, 0, 0, 0, 194, 198, 3, 10, 5, 0, 195, 197, 3, 2, 1, 0, 196,
		195, 1, 0, 0, 0, 197, 200, 1, 0, 0, 0, 198, 196, 1, 0, 0, 0, 198, 199,
		1, 0, 0, 0, 199, 202, 1, 0, 0, 0, 200, 198, 1, 0, 0, 0, 201, 194, 1, 0,
		0, 0, 202, 205, 1, 0, 0, 0, 203, 201, 1, 0, 0, 0, 203, 204, 1, 0, 0, 0,
		204, 206, 1, 0, 0, 0, 205, 203, 1, 0, 0, 0, 206, 207, 5, 15, 0, 0, 207,
		208, 6, 4, -1, 0, 208, 9, 1, 0, 0, 0, 209, 210, 5, 6, 0, 0, 210, 223, 6,
		5, -1, 0, 211, 220, 5, 10, 0, 0, 212, 217, 3, 12, 6, 0, 213, 214, 5, 18,
		0, 0, 214, 216, 3, 12, 6, 0, 215, 213, 1, 0, 0, 0, 216, 219, 1, 0, 0, 0,
		217, 215, 1, 0, 0, 0, 217, 218, 1, 0, 0, 0, 218, 221, 1, 0, 0, 0, 219,
		217, 1, 0, 0, 0, 220, 212, 1, 0, 0, 0, 220, 221, 1, 0, 0, 0, 221, 222,
		1, 0, 0, 0, 222, 224, 5, 11, 0, 0, 223, 211, 1, 0, 0, 0, 223, 224, 1, 0,
		0, 0, 224, 225, 1, 0, 0, 0, 225, 226, 5, 19, 0, 0, 226, 11, 1, 0, 0, 0,
		227, 228, 5, 5, 0, 0, 228, 229, 6, 6, -1, 0, 229, 230, 5, 19, 0, 0, 230,
		236, 3, 16, 8, 0, 231, 233, 5, 12, 0, 0, 232, 234, 3, 18, 9, 0, 233, 232,
		1, 0, 0, 0, 233, 234, 1, 0, 0, 0, 234, 235, 1, 0, 0, 0, 235, 237, 5, 13,
		0, 0, 236, 231, 1, 0, 0, 0, 236, 237, 1, 0, 0, 0, 237, 238, 1, 0, 0, 0,
		238, 242, 6, 6, -1, 0, 239, 240, 3, 14, 7, 0, 240, 241, 6, 6, -1, 0, 241,
		243, 1, 0, 0, 0, 242, 239, 1, 0, 0, 0, 242, 243, 1, 0, 0, 0, 243, 13, 1,
		0, 0, 0, 244, 245, 5, 1, 0, 0, 245, 246, 6, 7, -1, 0, 246, 247, 5, 10,
		0, 0, 247, 248, 5, 4, 0, 0, 248, 249, 5, 19, 0, 0, 249, 250, 5, 3, 0, 0,
		250, 251, 5, 19, 0, 0, 251, 252, 5, 3, 0, 0, 252, 253, 5, 11, 0, 0, 253,
		15, 1, 0, 0, 0, 254, 263, 6, 8, -1, 0, 255, 264, 5, 2, 0, 0, 256, 261,
		5, 8, 0, 0, 257, 258, 5, 16, 0, 0, 258, 259, 3, 24, 12, 0, 259, 260, 5,
		17, 0, 0, 260, 262, 1, 0, 0, 0, 261, 257, 1, 0, 0, 0, 261, 262, 1, 0, 0,
		0, 262, 264, 1, 0, 0, 0, 263, 255, 1, 0, 0, 0, 263, 256, 1, 0, 0, 0, 264,
		265, 1, 0, 0, 0, 265, 266, 6, 8, -1, 0, 266, 17, 1, 0, 0, 0, 267, 272,
		3, 20, 10, 0, 268, 269, 5, 18, 0, 0, 269, 271, 3, 20, 10, 0, 270, 268,
		1, 0, 0, 0, 271, 274, 1, 0, 0, 0, 272, 270, 1, 0, 0, 0, 272, 273, 1, 0,
		0, 0, 273, 19, 1, 0, 0, 0, 274, 272, 1, 0, 0, 0, 275, 276, 7, 0, 0, 0,
		276, 286, 6, 10, -1, 0, 277, 278, 5, 21, 0, 0, 278, 280, 6, 10, -1, 0,
		279, 281, 3, 22, 11, 0, 280, 279, 1, 0, 0, 0, 281, 282, 1, 0, 0, 0, 282,
		280, 1, 0, 0, 0, 282, 283, 1, 0, 0, 0, 283, 284, 1, 0, 0, 0, 284, 285,
		6, 10, -1, 0, 285, 287, 1, 0, 0, 0, 286, 277, 1, 0, 0, 0, 286, 287, 1,
		0, 0, 0, 287, 21, 1, 0, 0, 0, 288, 306, 7, 1, 0, 0, 289, 290, 5, 10, 0,
		0, 290, 291, 3, 24, 12, 0, 291, 292, 5, 11, 0, 0, 292, 306, 1, 0, 0, 0,
		293, 294, 5, 12, 0, 0, 294, 295, 3, 24, 12, 0, 295, 296, 5, 13, 0, 0, 296,
		306, 1, 0, 0, 0, 297, 298, 5, 14, 0, 0, 298, 299, 3, 24, 12, 0, 299, 300,
		5, 15, 0, 0, 300, 306, 1, 0, 0, 0, 301, 302, 5, 16, 0, 0, 302, 303, 3,
		24, 12, 0, 303, 304, 5, 17, 0, 0, 304, 306, 1, 0, 0, 0, 305, 288, 1, 0,
		0, 0, 305, 289, 1, 0, 0, 0, 305, 293, 1, 0, 0, 0, 305, 297, 1, 0, 0, 0,
		305, 301, 1, 0, 0, 0, 306, 23, 1, 0, 0, 0, 307, 311, 3, 22, 11, 0, 308,
		311, 5, 18, 0, 0, 309, 311, 5, 21, 0, 0, 310, 307, 1, 0, 0, 0, 310, 308,
		1, 0, 0, 0, 310, 309, 1, 0, 0, 0, 311, 314, 1, 0, 0, 0, 312, 310, 1, 0,
		0, 0, 312, 313, 1, 0, 0, 0, 313, 25, 1, 0, 0, 0, 314, 312, 1, 0, 0, 0,
		45, 29, 42, 46, 52, 62, 65, 68, 75, 80, 83, 85, 87, 96, 105, 108, 118,
		121, 132, 135, 139, 141, 147, 153, 156, 165, 178, 181, 184, 191, 198, 203,
		217, 220, 223, 233, 236, 242, 261, 263, 272, 282, 286, 305, 310, 312,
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

// IRParserInit initializes any static state used to implement IRParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewIRParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func IRParserInit() {
	staticData := &IRParserParserStaticData
	staticData.once.Do(irparserParserInit)
}

// NewIRParser produces a new parser instance for the optional input antlr.TokenStream.
func NewIRParser(input antlr.TokenStream) *IRParser {
	IRParserInit()
	this := new(IRParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &IRParserParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "IRParser.g4"

	return this
}

// IRParser tokens.
const (
	IRParserEOF       = antlr.TokenEOF
	IRParserLOC       = 1
	IRParserWORD      = 2
	IRParserNUMBER    = 3
	IRParserSTRING    = 4
	IRParserVALUE     = 5
	IRParserLABEL     = 6
	IRParserSYMBOL    = 7
	IRParserTYPE_NAME = 8
	IRParserATTR_NAME = 9
	IRParserLPAREN    = 10
	IRParserRPAREN    = 11
	IRParserLBRACKET  = 12
	IRParserRBRACKET  = 13
	IRParserLBRACE    = 14
	IRParserRBRACE    = 15
	IRParserLANGLE    = 16
	IRParserRANGLE    = 17
	IRParserCOMMA     = 18
	IRParserCOLON     = 19
	IRParserSEMI      = 20
	IRParserEQUALS    = 21
	IRParserARROW     = 22
	IRParserOPERATOR  = 23
	IRParserSPACE     = 24
	IRParserCOMMENT   = 25
	IRParserINVALID   = 26
)

// IRParser rules.
const (
	IRParserRULE_file       = 0
	IRParserRULE_op         = 1
	IRParserRULE_successors = 2
	IRParserRULE_successor  = 3
	IRParserRULE_region     = 4
	IRParserRULE_label      = 5
	IRParserRULE_argument   = 6
	IRParserRULE_location   = 7
	IRParserRULE_valueType  = 8
	IRParserRULE_attributes = 9
	IRParserRULE_attribute  = 10
	IRParserRULE_piece      = 11
	IRParserRULE_inside     = 12
)

// IFileContext is an interface to support dynamic dispatch.
type IFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EOF() antlr.TerminalNode
	AllOp() []IOpContext
	Op(i int) IOpContext

	// IsFileContext differentiates from other interfaces.
	IsFileContext()
}

type FileContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFileContext() *FileContext {
	var p = new(FileContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_file
	return p
}

func InitEmptyFileContext(p *FileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_file
}

func (*FileContext) IsFileContext() {}

func NewFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FileContext {
	var p = ll1.NewContext[FileContext](parser, IRParserRULE_file)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = IRParserRULE_file

	return p
}

func (s *FileContext) GetParser() antlr.Parser { return s.parser }

func (s *FileContext) EOF() antlr.TerminalNode {
	return s.GetToken(IRParserEOF, 0)
}

func (s *FileContext) AllOp() []IOpContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IOpContext); ok {
			len++
		}
	}

	tst := make([]IOpContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IOpContext); ok {
			tst[i] = t.(IOpContext)
			i++
		}
	}

	return tst
}

func (s *FileContext) Op(i int) IOpContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOpContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOpContext)
}

func (s *FileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *IRParser) File() (localctx IFileContext) {
	localctx = NewFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, IRParserRULE_file)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(29)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == IRParserWORD || _la == IRParserVALUE {
		{
			p.SetState(26)
			p.Op()
		}

		p.SetState(31)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(32)
		p.Match(IRParserEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IOpContext is an interface to support dynamic dispatch.
type IOpContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	WORD() antlr.TerminalNode
	AllVALUE() []antlr.TerminalNode
	VALUE(i int) antlr.TerminalNode
	EQUALS() antlr.TerminalNode
	SYMBOL() antlr.TerminalNode
	AllLPAREN() []antlr.TerminalNode
	LPAREN(i int) antlr.TerminalNode
	AllRPAREN() []antlr.TerminalNode
	RPAREN(i int) antlr.TerminalNode
	AllLBRACKET() []antlr.TerminalNode
	LBRACKET(i int) antlr.TerminalNode
	COLON() antlr.TerminalNode
	AllRegion() []IRegionContext
	Region(i int) IRegionContext
	Location() ILocationContext
	SEMI() antlr.TerminalNode
	Attributes() IAttributesContext
	AllRBRACKET() []antlr.TerminalNode
	RBRACKET(i int) antlr.TerminalNode
	AllValueType() []IValueTypeContext
	ValueType(i int) IValueTypeContext
	LANGLE() antlr.TerminalNode
	ARROW() antlr.TerminalNode
	RANGLE() antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	Successors() ISuccessorsContext

	// IsOpContext differentiates from other interfaces.
	IsOpContext()
}

type OpContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyOpContext() *OpContext {
	var p = new(OpContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_op
	return p
}

func InitEmptyOpContext(p *OpContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_op
}

func (*OpContext) IsOpContext() {}

func NewOpContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OpContext {
	var p = ll1.NewContext[OpContext](parser, IRParserRULE_op)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = IRParserRULE_op

	return p
}

func (s *OpContext) GetParser() antlr.Parser { return s.parser }

func (s *OpContext) WORD() antlr.TerminalNode {
	return s.GetToken(IRParserWORD, 0)
}

func (s *OpContext) AllVALUE() []antlr.TerminalNode {
	return s.GetTokens(IRParserVALUE)
}

func (s *OpContext) VALUE(i int) antlr.TerminalNode {
	return s.GetToken(IRParserVALUE, i)
}

func (s *OpContext) EQUALS() antlr.TerminalNode {
	return s.GetToken(IRParserEQUALS, 0)
}

func (s *OpContext) SYMBOL() antlr.TerminalNode {
	return s.GetToken(IRParserSYMBOL, 0)
}

func (s *OpContext) AllLPAREN() []antlr.TerminalNode {
	return s.GetTokens(IRParserLPAREN)
}

func (s *OpContext) LPAREN(i int) antlr.TerminalNode {
	return s.GetToken(IRParserLPAREN, i)
}

func (s *OpContext) AllRPAREN() []antlr.TerminalNode {
	return s.GetTokens(IRParserRPAREN)
}

func (s *OpContext) RPAREN(i int) antlr.TerminalNode {
	return s.GetToken(IRParserRPAREN, i)
}

func (s *OpContext) AllLBRACKET() []antlr.TerminalNode {
	return s.GetTokens(IRParserLBRACKET)
}

func (s *OpContext) LBRACKET(i int) antlr.TerminalNode {
	return s.GetToken(IRParserLBRACKET, i)
}

func (s *OpContext) COLON() antlr.TerminalNode {
	return s.GetToken(IRParserCOLON, 0)
}

func (s *OpContext) AllRegion() []IRegionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IRegionContext); ok {
			len++
		}
	}

	tst := make([]IRegionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IRegionContext); ok {
			tst[i] = t.(IRegionContext)
			i++
		}
	}

	return tst
}

func (s *OpContext) Region(i int) IRegionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRegionContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IRegionContext)
}

func (s *OpContext) Location() ILocationContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILocationContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILocationContext)
}

func (s *OpContext) SEMI() antlr.TerminalNode {
	return s.GetToken(IRParserSEMI, 0)
}

func (s *OpContext) Attributes() IAttributesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAttributesContext)
}

func (s *OpContext) AllRBRACKET() []antlr.TerminalNode {
	return s.GetTokens(IRParserRBRACKET)
}

func (s *OpContext) RBRACKET(i int) antlr.TerminalNode {
	return s.GetToken(IRParserRBRACKET, i)
}

func (s *OpContext) AllValueType() []IValueTypeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IValueTypeContext); ok {
			len++
		}
	}

	tst := make([]IValueTypeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IValueTypeContext); ok {
			tst[i] = t.(IValueTypeContext)
			i++
		}
	}

	return tst
}

func (s *OpContext) ValueType(i int) IValueTypeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueTypeContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueTypeContext)
}

func (s *OpContext) LANGLE() antlr.TerminalNode {
	return s.GetToken(IRParserLANGLE, 0)
}

func (s *OpContext) ARROW() antlr.TerminalNode {
	return s.GetToken(IRParserARROW, 0)
}

func (s *OpContext) RANGLE() antlr.TerminalNode {
	return s.GetToken(IRParserRANGLE, 0)
}

func (s *OpContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(IRParserCOMMA)
}

func (s *OpContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(IRParserCOMMA, i)
}

func (s *OpContext) Successors() ISuccessorsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISuccessorsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISuccessorsContext)
}

func (s *OpContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OpContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *IRParser) Op() (localctx IOpContext) {
	localctx = NewOpContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, IRParserRULE_op)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.Do.BeginOp()
	p.SetState(46)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == IRParserVALUE {
		{
			p.SetState(35)
			p.Match(IRParserVALUE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.Do.Result()
		p.SetState(42)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == IRParserCOMMA {
			{
				p.SetState(37)
				p.Match(IRParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(38)
				p.Match(IRParserVALUE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.Do.Result()

			p.SetState(44)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(45)
			p.Match(IRParserEQUALS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(48)
		p.Match(IRParserWORD)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.Do.Name()
	p.SetState(52)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == IRParserSYMBOL {
		{
			p.SetState(50)
			p.Match(IRParserSYMBOL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.Do.Symbol()

	}
	p.SetState(68)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == IRParserLPAREN {
		{
			p.SetState(54)
			p.Match(IRParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(65)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == IRParserVALUE {
			{
				p.SetState(55)
				p.Match(IRParserVALUE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.Do.Operand()
			p.SetState(62)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == IRParserCOMMA {
				{
					p.SetState(57)
					p.Match(IRParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(58)
					p.Match(IRParserVALUE)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				p.Do.Operand()

				p.SetState(64)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(67)
			p.Match(IRParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(87)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == IRParserLBRACKET {
		{
			p.SetState(70)
			p.Match(IRParserLBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(85)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case IRParserLOC, IRParserWORD:
			{
				p.SetState(71)
				p.Attributes()
			}
			{
				p.SetState(72)
				p.Match(IRParserRBRACKET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case IRParserLABEL, IRParserRBRACKET:
			p.SetState(75)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == IRParserLABEL {
				{
					p.SetState(74)
					p.Successors()
				}

			}
			{
				p.SetState(77)
				p.Match(IRParserRBRACKET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(83)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == IRParserLBRACKET {
				{
					p.SetState(78)
					p.Match(IRParserLBRACKET)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				p.SetState(80)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				if _la == IRParserLOC || _la == IRParserWORD {
					{
						p.SetState(79)
						p.Attributes()
					}

				}
				{
					p.SetState(82)
					p.Match(IRParserRBRACKET)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	}
	p.SetState(141)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == IRParserCOLON {
		{
			p.SetState(89)
			p.Match(IRParserCOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.Do.BeginTypes()
		p.SetState(139)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case IRParserWORD, IRParserTYPE_NAME:
			{
				p.SetState(91)
				p.ValueType()
			}
			p.SetState(96)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == IRParserCOMMA {
				{
					p.SetState(92)
					p.Match(IRParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(93)
					p.ValueType()
				}

				p.SetState(98)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		case IRParserLPAREN:
			{
				p.SetState(99)
				p.Match(IRParserLPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(108)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == IRParserWORD || _la == IRParserTYPE_NAME {
				{
					p.SetState(100)
					p.ValueType()
				}
				p.SetState(105)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				for _la == IRParserCOMMA {
					{
						p.SetState(101)
						p.Match(IRParserCOMMA)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}
					{
						p.SetState(102)
						p.ValueType()
					}

					p.SetState(107)
					p.GetErrorHandler().Sync(p)
					if p.HasError() {
						goto errorExit
					}
					_la = p.GetTokenStream().LA(1)
				}

			}
			{
				p.SetState(110)
				p.Match(IRParserRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case IRParserLANGLE:
			{
				p.SetState(111)
				p.Match(IRParserLANGLE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(112)
				p.Match(IRParserLPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(121)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == IRParserWORD || _la == IRParserTYPE_NAME {
				{
					p.SetState(113)
					p.ValueType()
				}
				p.SetState(118)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				for _la == IRParserCOMMA {
					{
						p.SetState(114)
						p.Match(IRParserCOMMA)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}
					{
						p.SetState(115)
						p.ValueType()
					}

					p.SetState(120)
					p.GetErrorHandler().Sync(p)
					if p.HasError() {
						goto errorExit
					}
					_la = p.GetTokenStream().LA(1)
				}

			}
			{
				p.SetState(123)
				p.Match(IRParserRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.Do.OperandTypes()
			{
				p.SetState(125)
				p.Match(IRParserARROW)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(126)
				p.Match(IRParserLPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(135)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == IRParserWORD || _la == IRParserTYPE_NAME {
				{
					p.SetState(127)
					p.ValueType()
				}
				p.SetState(132)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				for _la == IRParserCOMMA {
					{
						p.SetState(128)
						p.Match(IRParserCOMMA)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}
					{
						p.SetState(129)
						p.ValueType()
					}

					p.SetState(134)
					p.GetErrorHandler().Sync(p)
					if p.HasError() {
						goto errorExit
					}
					_la = p.GetTokenStream().LA(1)
				}

			}
			{
				p.SetState(137)
				p.Match(IRParserRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(138)
				p.Match(IRParserRANGLE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	}
	p.Do.CreateOp()
	p.SetState(147)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == IRParserLBRACE {
		{
			p.SetState(144)
			p.Region()
		}

		p.SetState(149)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(153)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == IRParserLOC {
		{
			p.SetState(150)
			p.Location()
		}
		p.Do.OpLocation()

	}
	p.SetState(156)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == IRParserSEMI {
		{
			p.SetState(155)
			p.Match(IRParserSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.Do.EndOp()

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// ISuccessorsContext is an interface to support dynamic dispatch.
type ISuccessorsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllSuccessor() []ISuccessorContext
	Successor(i int) ISuccessorContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsSuccessorsContext differentiates from other interfaces.
	IsSuccessorsContext()
}

type SuccessorsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySuccessorsContext() *SuccessorsContext {
	var p = new(SuccessorsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_successors
	return p
}

func InitEmptySuccessorsContext(p *SuccessorsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_successors
}

func (*SuccessorsContext) IsSuccessorsContext() {}

func NewSuccessorsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SuccessorsContext {
	var p = ll1.NewContext[SuccessorsContext](parser, IRParserRULE_successors)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = IRParserRULE_successors

	return p
}

func (s *SuccessorsContext) GetParser() antlr.Parser { return s.parser }

func (s *SuccessorsContext) AllSuccessor() []ISuccessorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISuccessorContext); ok {
			len++
		}
	}

	tst := make([]ISuccessorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISuccessorContext); ok {
			tst[i] = t.(ISuccessorContext)
			i++
		}
	}

	return tst
}

func (s *SuccessorsContext) Successor(i int) ISuccessorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISuccessorContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISuccessorContext)
}

func (s *SuccessorsContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(IRParserCOMMA)
}

func (s *SuccessorsContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(IRParserCOMMA, i)
}

func (s *SuccessorsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SuccessorsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *IRParser) Successors() (localctx ISuccessorsContext) {
	localctx = NewSuccessorsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, IRParserRULE_successors)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(160)
		p.Successor()
	}
	p.SetState(165)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == IRParserCOMMA {
		{
			p.SetState(161)
			p.Match(IRParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(162)
			p.Successor()
		}

		p.SetState(167)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// ISuccessorContext is an interface to support dynamic dispatch.
type ISuccessorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LABEL() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	AllVALUE() []antlr.TerminalNode
	VALUE(i int) antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsSuccessorContext differentiates from other interfaces.
	IsSuccessorContext()
}

type SuccessorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySuccessorContext() *SuccessorContext {
	var p = new(SuccessorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_successor
	return p
}

func InitEmptySuccessorContext(p *SuccessorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_successor
}

func (*SuccessorContext) IsSuccessorContext() {}

func NewSuccessorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SuccessorContext {
	var p = ll1.NewContext[SuccessorContext](parser, IRParserRULE_successor)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = IRParserRULE_successor

	return p
}

func (s *SuccessorContext) GetParser() antlr.Parser { return s.parser }

func (s *SuccessorContext) LABEL() antlr.TerminalNode {
	return s.GetToken(IRParserLABEL, 0)
}

func (s *SuccessorContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(IRParserLPAREN, 0)
}

func (s *SuccessorContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(IRParserRPAREN, 0)
}

func (s *SuccessorContext) AllVALUE() []antlr.TerminalNode {
	return s.GetTokens(IRParserVALUE)
}

func (s *SuccessorContext) VALUE(i int) antlr.TerminalNode {
	return s.GetToken(IRParserVALUE, i)
}

func (s *SuccessorContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(IRParserCOMMA)
}

func (s *SuccessorContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(IRParserCOMMA, i)
}

func (s *SuccessorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SuccessorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *IRParser) Successor() (localctx ISuccessorContext) {
	localctx = NewSuccessorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, IRParserRULE_successor)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(168)
		p.Match(IRParserLABEL)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.Do.Successor()
	p.SetState(184)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == IRParserLPAREN {
		{
			p.SetState(170)
			p.Match(IRParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(181)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == IRParserVALUE {
			{
				p.SetState(171)
				p.Match(IRParserVALUE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.Do.SuccessorArg()
			p.SetState(178)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == IRParserCOMMA {
				{
					p.SetState(173)
					p.Match(IRParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(174)
					p.Match(IRParserVALUE)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				p.Do.SuccessorArg()

				p.SetState(180)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(183)
			p.Match(IRParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IRegionContext is an interface to support dynamic dispatch.
type IRegionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	AllOp() []IOpContext
	Op(i int) IOpContext
	AllLabel() []ILabelContext
	Label(i int) ILabelContext

	// IsRegionContext differentiates from other interfaces.
	IsRegionContext()
}

type RegionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyRegionContext() *RegionContext {
	var p = new(RegionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_region
	return p
}

func InitEmptyRegionContext(p *RegionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_region
}

func (*RegionContext) IsRegionContext() {}

func NewRegionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RegionContext {
	var p = ll1.NewContext[RegionContext](parser, IRParserRULE_region)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = IRParserRULE_region

	return p
}

func (s *RegionContext) GetParser() antlr.Parser { return s.parser }

func (s *RegionContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(IRParserLBRACE, 0)
}

func (s *RegionContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(IRParserRBRACE, 0)
}

func (s *RegionContext) AllOp() []IOpContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IOpContext); ok {
			len++
		}
	}

	tst := make([]IOpContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IOpContext); ok {
			tst[i] = t.(IOpContext)
			i++
		}
	}

	return tst
}

func (s *RegionContext) Op(i int) IOpContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOpContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOpContext)
}

func (s *RegionContext) AllLabel() []ILabelContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ILabelContext); ok {
			len++
		}
	}

	tst := make([]ILabelContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ILabelContext); ok {
			tst[i] = t.(ILabelContext)
			i++
		}
	}

	return tst
}

func (s *RegionContext) Label(i int) ILabelContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILabelContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILabelContext)
}

func (s *RegionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RegionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *IRParser) Region() (localctx IRegionContext) {
	localctx = NewRegionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, IRParserRULE_region)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(186)
		p.Match(IRParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.Do.BeginRegion()
	p.SetState(191)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == IRParserWORD || _la == IRParserVALUE {
		{
			p.SetState(188)
			p.Op()
		}

		p.SetState(193)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(203)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == IRParserLABEL {
		{
			p.SetState(194)
			p.Label()
		}
		p.SetState(198)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == IRParserWORD || _la == IRParserVALUE {
			{
				p.SetState(195)
				p.Op()
			}

			p.SetState(200)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

		p.SetState(205)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(206)
		p.Match(IRParserRBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.Do.EndRegion()

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// ILabelContext is an interface to support dynamic dispatch.
type ILabelContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LABEL() antlr.TerminalNode
	COLON() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	AllArgument() []IArgumentContext
	Argument(i int) IArgumentContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsLabelContext differentiates from other interfaces.
	IsLabelContext()
}

type LabelContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLabelContext() *LabelContext {
	var p = new(LabelContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_label
	return p
}

func InitEmptyLabelContext(p *LabelContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_label
}

func (*LabelContext) IsLabelContext() {}

func NewLabelContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LabelContext {
	var p = ll1.NewContext[LabelContext](parser, IRParserRULE_label)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = IRParserRULE_label

	return p
}

func (s *LabelContext) GetParser() antlr.Parser { return s.parser }

func (s *LabelContext) LABEL() antlr.TerminalNode {
	return s.GetToken(IRParserLABEL, 0)
}

func (s *LabelContext) COLON() antlr.TerminalNode {
	return s.GetToken(IRParserCOLON, 0)
}

func (s *LabelContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(IRParserLPAREN, 0)
}

func (s *LabelContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(IRParserRPAREN, 0)
}

func (s *LabelContext) AllArgument() []IArgumentContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IArgumentContext); ok {
			len++
		}
	}

	tst := make([]IArgumentContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IArgumentContext); ok {
			tst[i] = t.(IArgumentContext)
			i++
		}
	}

	return tst
}

func (s *LabelContext) Argument(i int) IArgumentContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentContext)
}

func (s *LabelContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(IRParserCOMMA)
}

func (s *LabelContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(IRParserCOMMA, i)
}

func (s *LabelContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LabelContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *IRParser) Label() (localctx ILabelContext) {
	localctx = NewLabelContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, IRParserRULE_label)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(209)
		p.Match(IRParserLABEL)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.Do.Label()
	p.SetState(223)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == IRParserLPAREN {
		{
			p.SetState(211)
			p.Match(IRParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(220)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == IRParserVALUE {
			{
				p.SetState(212)
				p.Argument()
			}
			p.SetState(217)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == IRParserCOMMA {
				{
					p.SetState(213)
					p.Match(IRParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(214)
					p.Argument()
				}

				p.SetState(219)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(222)
			p.Match(IRParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(225)
		p.Match(IRParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IArgumentContext is an interface to support dynamic dispatch.
type IArgumentContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	VALUE() antlr.TerminalNode
	COLON() antlr.TerminalNode
	ValueType() IValueTypeContext
	LBRACKET() antlr.TerminalNode
	RBRACKET() antlr.TerminalNode
	Location() ILocationContext
	Attributes() IAttributesContext

	// IsArgumentContext differentiates from other interfaces.
	IsArgumentContext()
}

type ArgumentContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyArgumentContext() *ArgumentContext {
	var p = new(ArgumentContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_argument
	return p
}

func InitEmptyArgumentContext(p *ArgumentContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_argument
}

func (*ArgumentContext) IsArgumentContext() {}

func NewArgumentContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentContext {
	var p = ll1.NewContext[ArgumentContext](parser, IRParserRULE_argument)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = IRParserRULE_argument

	return p
}

func (s *ArgumentContext) GetParser() antlr.Parser { return s.parser }

func (s *ArgumentContext) VALUE() antlr.TerminalNode {
	return s.GetToken(IRParserVALUE, 0)
}

func (s *ArgumentContext) COLON() antlr.TerminalNode {
	return s.GetToken(IRParserCOLON, 0)
}

func (s *ArgumentContext) ValueType() IValueTypeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueTypeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueTypeContext)
}

func (s *ArgumentContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(IRParserLBRACKET, 0)
}

func (s *ArgumentContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(IRParserRBRACKET, 0)
}

func (s *ArgumentContext) Location() ILocationContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILocationContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILocationContext)
}

func (s *ArgumentContext) Attributes() IAttributesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAttributesContext)
}

func (s *ArgumentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArgumentContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *IRParser) Argument() (localctx IArgumentContext) {
	localctx = NewArgumentContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, IRParserRULE_argument)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(227)
		p.Match(IRParserVALUE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.Do.BeginArg()
	{
		p.SetState(229)
		p.Match(IRParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(230)
		p.ValueType()
	}
	p.SetState(236)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == IRParserLBRACKET {
		{
			p.SetState(231)
			p.Match(IRParserLBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(233)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == IRParserLOC || _la == IRParserWORD {
			{
				p.SetState(232)
				p.Attributes()
			}

		}
		{
			p.SetState(235)
			p.Match(IRParserRBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.Do.CreateArg()
	p.SetState(242)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == IRParserLOC {
		{
			p.SetState(239)
			p.Location()
		}
		p.Do.ArgLocation()

	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// ILocationContext is an interface to support dynamic dispatch.
type ILocationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LOC() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	STRING() antlr.TerminalNode
	AllCOLON() []antlr.TerminalNode
	COLON(i int) antlr.TerminalNode
	AllNUMBER() []antlr.TerminalNode
	NUMBER(i int) antlr.TerminalNode
	RPAREN() antlr.TerminalNode

	// IsLocationContext differentiates from other interfaces.
	IsLocationContext()
}

type LocationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLocationContext() *LocationContext {
	var p = new(LocationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_location
	return p
}

func InitEmptyLocationContext(p *LocationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_location
}

func (*LocationContext) IsLocationContext() {}

func NewLocationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LocationContext {
	var p = ll1.NewContext[LocationContext](parser, IRParserRULE_location)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = IRParserRULE_location

	return p
}

func (s *LocationContext) GetParser() antlr.Parser { return s.parser }

func (s *LocationContext) LOC() antlr.TerminalNode {
	return s.GetToken(IRParserLOC, 0)
}

func (s *LocationContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(IRParserLPAREN, 0)
}

func (s *LocationContext) STRING() antlr.TerminalNode {
	return s.GetToken(IRParserSTRING, 0)
}

func (s *LocationContext) AllCOLON() []antlr.TerminalNode {
	return s.GetTokens(IRParserCOLON)
}

func (s *LocationContext) COLON(i int) antlr.TerminalNode {
	return s.GetToken(IRParserCOLON, i)
}

func (s *LocationContext) AllNUMBER() []antlr.TerminalNode {
	return s.GetTokens(IRParserNUMBER)
}

func (s *LocationContext) NUMBER(i int) antlr.TerminalNode {
	return s.GetToken(IRParserNUMBER, i)
}

func (s *LocationContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(IRParserRPAREN, 0)
}

func (s *LocationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LocationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *IRParser) Location() (localctx ILocationContext) {
	localctx = NewLocationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, IRParserRULE_location)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(244)
		p.Match(IRParserLOC)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.Do.Record()
	{
		p.SetState(246)
		p.Match(IRParserLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(247)
		p.Match(IRParserSTRING)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(248)
		p.Match(IRParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(249)
		p.Match(IRParserNUMBER)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(250)
		p.Match(IRParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(251)
		p.Match(IRParserNUMBER)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(252)
		p.Match(IRParserRPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IValueTypeContext is an interface to support dynamic dispatch.
type IValueTypeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	WORD() antlr.TerminalNode
	TYPE_NAME() antlr.TerminalNode
	LANGLE() antlr.TerminalNode
	Inside() IInsideContext
	RANGLE() antlr.TerminalNode

	// IsValueTypeContext differentiates from other interfaces.
	IsValueTypeContext()
}

type ValueTypeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyValueTypeContext() *ValueTypeContext {
	var p = new(ValueTypeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_valueType
	return p
}

func InitEmptyValueTypeContext(p *ValueTypeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_valueType
}

func (*ValueTypeContext) IsValueTypeContext() {}

func NewValueTypeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ValueTypeContext {
	var p = ll1.NewContext[ValueTypeContext](parser, IRParserRULE_valueType)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = IRParserRULE_valueType

	return p
}

func (s *ValueTypeContext) GetParser() antlr.Parser { return s.parser }

func (s *ValueTypeContext) WORD() antlr.TerminalNode {
	return s.GetToken(IRParserWORD, 0)
}

func (s *ValueTypeContext) TYPE_NAME() antlr.TerminalNode {
	return s.GetToken(IRParserTYPE_NAME, 0)
}

func (s *ValueTypeContext) LANGLE() antlr.TerminalNode {
	return s.GetToken(IRParserLANGLE, 0)
}

func (s *ValueTypeContext) Inside() IInsideContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInsideContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInsideContext)
}

func (s *ValueTypeContext) RANGLE() antlr.TerminalNode {
	return s.GetToken(IRParserRANGLE, 0)
}

func (s *ValueTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ValueTypeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *IRParser) ValueType() (localctx IValueTypeContext) {
	localctx = NewValueTypeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, IRParserRULE_valueType)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.Do.Record()
	p.SetState(263)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case IRParserWORD:
		{
			p.SetState(255)
			p.Match(IRParserWORD)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case IRParserTYPE_NAME:
		{
			p.SetState(256)
			p.Match(IRParserTYPE_NAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(261)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == IRParserLANGLE {
			{
				p.SetState(257)
				p.Match(IRParserLANGLE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(258)
				p.Inside()
			}
			{
				p.SetState(259)
				p.Match(IRParserRANGLE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.Do.Type()

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IAttributesContext is an interface to support dynamic dispatch.
type IAttributesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllAttribute() []IAttributeContext
	Attribute(i int) IAttributeContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsAttributesContext differentiates from other interfaces.
	IsAttributesContext()
}

type AttributesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAttributesContext() *AttributesContext {
	var p = new(AttributesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_attributes
	return p
}

func InitEmptyAttributesContext(p *AttributesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_attributes
}

func (*AttributesContext) IsAttributesContext() {}

func NewAttributesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AttributesContext {
	var p = ll1.NewContext[AttributesContext](parser, IRParserRULE_attributes)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = IRParserRULE_attributes

	return p
}

func (s *AttributesContext) GetParser() antlr.Parser { return s.parser }

func (s *AttributesContext) AllAttribute() []IAttributeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAttributeContext); ok {
			len++
		}
	}

	tst := make([]IAttributeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAttributeContext); ok {
			tst[i] = t.(IAttributeContext)
			i++
		}
	}

	return tst
}

func (s *AttributesContext) Attribute(i int) IAttributeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributeContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAttributeContext)
}

func (s *AttributesContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(IRParserCOMMA)
}

func (s *AttributesContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(IRParserCOMMA, i)
}

func (s *AttributesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AttributesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *IRParser) Attributes() (localctx IAttributesContext) {
	localctx = NewAttributesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, IRParserRULE_attributes)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(267)
		p.Attribute()
	}
	p.SetState(272)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == IRParserCOMMA {
		{
			p.SetState(268)
			p.Match(IRParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(269)
			p.Attribute()
		}

		p.SetState(274)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IAttributeContext is an interface to support dynamic dispatch.
type IAttributeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	WORD() antlr.TerminalNode
	LOC() antlr.TerminalNode
	EQUALS() antlr.TerminalNode
	AllPiece() []IPieceContext
	Piece(i int) IPieceContext

	// IsAttributeContext differentiates from other interfaces.
	IsAttributeContext()
}

type AttributeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAttributeContext() *AttributeContext {
	var p = new(AttributeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_attribute
	return p
}

func InitEmptyAttributeContext(p *AttributeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_attribute
}

func (*AttributeContext) IsAttributeContext() {}

func NewAttributeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AttributeContext {
	var p = ll1.NewContext[AttributeContext](parser, IRParserRULE_attribute)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = IRParserRULE_attribute

	return p
}

func (s *AttributeContext) GetParser() antlr.Parser { return s.parser }

func (s *AttributeContext) WORD() antlr.TerminalNode {
	return s.GetToken(IRParserWORD, 0)
}

func (s *AttributeContext) LOC() antlr.TerminalNode {
	return s.GetToken(IRParserLOC, 0)
}

func (s *AttributeContext) EQUALS() antlr.TerminalNode {
	return s.GetToken(IRParserEQUALS, 0)
}

func (s *AttributeContext) AllPiece() []IPieceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPieceContext); ok {
			len++
		}
	}

	tst := make([]IPieceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPieceContext); ok {
			tst[i] = t.(IPieceContext)
			i++
		}
	}

	return tst
}

func (s *AttributeContext) Piece(i int) IPieceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPieceContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPieceContext)
}

func (s *AttributeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AttributeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *IRParser) Attribute() (localctx IAttributeContext) {
	localctx = NewAttributeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, IRParserRULE_attribute)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(275)
		_la = p.GetTokenStream().LA(1)

		if !(_la == IRParserLOC || _la == IRParserWORD) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.Do.AttrName()
	p.SetState(286)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == IRParserEQUALS {
		{
			p.SetState(277)
			p.Match(IRParserEQUALS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.Do.Record()
		p.SetState(280)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&13195166) != 0) {
			{
				p.SetState(279)
				p.Piece()
			}

			p.SetState(282)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.Do.AttrValue()

	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IPieceContext is an interface to support dynamic dispatch.
type IPieceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	WORD() antlr.TerminalNode
	LOC() antlr.TerminalNode
	NUMBER() antlr.TerminalNode
	STRING() antlr.TerminalNode
	SYMBOL() antlr.TerminalNode
	TYPE_NAME() antlr.TerminalNode
	ATTR_NAME() antlr.TerminalNode
	COLON() antlr.TerminalNode
	ARROW() antlr.TerminalNode
	OPERATOR() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	Inside() IInsideContext
	RPAREN() antlr.TerminalNode
	LBRACKET() antlr.TerminalNode
	RBRACKET() antlr.TerminalNode
	LBRACE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	LANGLE() antlr.TerminalNode
	RANGLE() antlr.TerminalNode

	// IsPieceContext differentiates from other interfaces.
	IsPieceContext()
}

type PieceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPieceContext() *PieceContext {
	var p = new(PieceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_piece
	return p
}

func InitEmptyPieceContext(p *PieceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_piece
}

func (*PieceContext) IsPieceContext() {}

func NewPieceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PieceContext {
	var p = ll1.NewContext[PieceContext](parser, IRParserRULE_piece)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = IRParserRULE_piece

	return p
}

func (s *PieceContext) GetParser() antlr.Parser { return s.parser }

func (s *PieceContext) WORD() antlr.TerminalNode {
	return s.GetToken(IRParserWORD, 0)
}

func (s *PieceContext) LOC() antlr.TerminalNode {
	return s.GetToken(IRParserLOC, 0)
}

func (s *PieceContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(IRParserNUMBER, 0)
}

func (s *PieceContext) STRING() antlr.TerminalNode {
	return s.GetToken(IRParserSTRING, 0)
}

func (s *PieceContext) SYMBOL() antlr.TerminalNode {
	return s.GetToken(IRParserSYMBOL, 0)
}

func (s *PieceContext) TYPE_NAME() antlr.TerminalNode {
	return s.GetToken(IRParserTYPE_NAME, 0)
}

func (s *PieceContext) ATTR_NAME() antlr.TerminalNode {
	return s.GetToken(IRParserATTR_NAME, 0)
}

func (s *PieceContext) COLON() antlr.TerminalNode {
	return s.GetToken(IRParserCOLON, 0)
}

func (s *PieceContext) ARROW() antlr.TerminalNode {
	return s.GetToken(IRParserARROW, 0)
}

func (s *PieceContext) OPERATOR() antlr.TerminalNode {
	return s.GetToken(IRParserOPERATOR, 0)
}

func (s *PieceContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(IRParserLPAREN, 0)
}

func (s *PieceContext) Inside() IInsideContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInsideContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInsideContext)
}

func (s *PieceContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(IRParserRPAREN, 0)
}

func (s *PieceContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(IRParserLBRACKET, 0)
}

func (s *PieceContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(IRParserRBRACKET, 0)
}

func (s *PieceContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(IRParserLBRACE, 0)
}

func (s *PieceContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(IRParserRBRACE, 0)
}

func (s *PieceContext) LANGLE() antlr.TerminalNode {
	return s.GetToken(IRParserLANGLE, 0)
}

func (s *PieceContext) RANGLE() antlr.TerminalNode {
	return s.GetToken(IRParserRANGLE, 0)
}

func (s *PieceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PieceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *IRParser) Piece() (localctx IPieceContext) {
	localctx = NewPieceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, IRParserRULE_piece)
	var _la int

	p.SetState(305)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case IRParserLOC, IRParserWORD, IRParserNUMBER, IRParserSTRING, IRParserSYMBOL, IRParserTYPE_NAME, IRParserATTR_NAME, IRParserCOLON, IRParserARROW, IRParserOPERATOR:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(288)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&13108126) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case IRParserLPAREN:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(289)
			p.Match(IRParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(290)
			p.Inside()
		}
		{
			p.SetState(291)
			p.Match(IRParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case IRParserLBRACKET:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(293)
			p.Match(IRParserLBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(294)
			p.Inside()
		}
		{
			p.SetState(295)
			p.Match(IRParserRBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case IRParserLBRACE:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(297)
			p.Match(IRParserLBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(298)
			p.Inside()
		}
		{
			p.SetState(299)
			p.Match(IRParserRBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case IRParserLANGLE:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(301)
			p.Match(IRParserLANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(302)
			p.Inside()
		}
		{
			p.SetState(303)
			p.Match(IRParserRANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IInsideContext is an interface to support dynamic dispatch.
type IInsideContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllPiece() []IPieceContext
	Piece(i int) IPieceContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	AllEQUALS() []antlr.TerminalNode
	EQUALS(i int) antlr.TerminalNode

	// IsInsideContext differentiates from other interfaces.
	IsInsideContext()
}

type InsideContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyInsideContext() *InsideContext {
	var p = new(InsideContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_inside
	return p
}

func InitEmptyInsideContext(p *InsideContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = IRParserRULE_inside
}

func (*InsideContext) IsInsideContext() {}

func NewInsideContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InsideContext {
	var p = ll1.NewContext[InsideContext](parser, IRParserRULE_inside)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = IRParserRULE_inside

	return p
}

func (s *InsideContext) GetParser() antlr.Parser { return s.parser }

func (s *InsideContext) AllPiece() []IPieceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPieceContext); ok {
			len++
		}
	}

	tst := make([]IPieceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPieceContext); ok {
			tst[i] = t.(IPieceContext)
			i++
		}
	}

	return tst
}

func (s *InsideContext) Piece(i int) IPieceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPieceContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPieceContext)
}

func (s *InsideContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(IRParserCOMMA)
}

func (s *InsideContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(IRParserCOMMA, i)
}

func (s *InsideContext) AllEQUALS() []antlr.TerminalNode {
	return s.GetTokens(IRParserEQUALS)
}

func (s *InsideContext) EQUALS(i int) antlr.TerminalNode {
	return s.GetToken(IRParserEQUALS, i)
}

func (s *InsideContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InsideContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *IRParser) Inside() (localctx IInsideContext) {
	localctx = NewInsideContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, IRParserRULE_inside)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(312)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&15554462) != 0 {
		p.SetState(310)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case IRParserLOC, IRParserWORD, IRParserNUMBER, IRParserSTRING, IRParserSYMBOL, IRParserTYPE_NAME, IRParserATTR_NAME, IRParserLPAREN, IRParserLBRACKET, IRParserLBRACE, IRParserLANGLE, IRParserCOLON, IRParserARROW, IRParserOPERATOR:
			{
				p.SetState(307)
				p.Piece()
			}

		case IRParserCOMMA:
			{
				p.SetState(308)
				p.Match(IRParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case IRParserEQUALS:
			{
				p.SetState(309)
				p.Match(IRParserEQUALS)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(314)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}
