// Code generated from MLIRParser.g4 by ANTLR 4.13.2. DO NOT EDIT.

package mlirsyntax // MLIRParser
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

type MLIRParser struct {
	Base
}

var MLIRParserParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func mlirparserParserInit() {
	staticData := &MLIRParserParserStaticData
	staticData.LiteralNames = []string{
		"", "'affine_map'", "'affine_set'", "'array'", "'at'", "'ceildiv'",
		"'dense'", "'floordiv'", "'loc'", "'memref'", "'mod'", "'strided'",
		"'to'", "'vector'", "", "", "", "", "", "", "", "", "", "'('", "')'",
		"'['", "']'", "'{'", "'}'", "'<'", "'>'", "','", "':'", "'::'", "'='",
		"'->'", "'-'", "'+'", "'*'", "'?'", "", "'{-#'", "'#-}'",
	}
	staticData.SymbolicNames = []string{
		"", "AFFINE_MAP", "AFFINE_SET", "ARRAY", "AT", "CEILDIV", "DENSE", "FLOORDIV",
		"LOC", "MEMREF", "MOD", "STRIDED", "TO", "VECTOR", "WORD", "NUMBER",
		"SHAPE", "STRING", "VALUE", "LABEL", "SYMBOL", "TYPE_NAME", "ATTR_NAME",
		"LPAREN", "RPAREN", "LBRACKET", "RBRACKET", "LBRACE", "RBRACE", "LANGLE",
		"RANGLE", "COMMA", "COLON", "SCOPE", "EQUALS", "ARROW", "MINUS", "PLUS",
		"STAR", "QUESTION", "RELATION", "BEGIN_METADATA", "END_METADATA", "SPACE",
		"COMMENT", "INVALID",
	}
	staticData.RuleNames = []string{
		"file", "alias", "op", "region", "label", "argument", "anyType", "functionType",
		"valueType", "entry", "attribute", "element", "affineMap", "affineSet",
		"constraint", "variables", "sum", "product", "factor", "location", "place",
		"metadata", "resource", "inside",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 45, 723, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 1, 0, 1, 0, 1, 0, 5, 0, 52, 8, 0,
		10, 0, 12, 0, 55, 9, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 71, 8, 2, 1, 2, 1, 2, 1, 2, 1,
		2, 1, 2, 1, 2, 1, 2, 3, 2, 80, 8, 2, 1, 2, 5, 2, 83, 8, 2, 10, 2, 12, 2,
		86, 9, 2, 1, 2, 3, 2, 89, 8, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1,
		2, 1, 2, 1, 2, 5, 2, 100, 8, 2, 10, 2, 12, 2, 103, 9, 2, 3, 2, 105, 8,
		2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 5, 2, 115, 8, 2, 10,
		2, 12, 2, 118, 9, 2, 1, 2, 1, 2, 3, 2, 122, 8, 2, 1, 2, 1, 2, 1, 2, 1,
		2, 1, 2, 5, 2, 129, 8, 2, 10, 2, 12, 2, 132, 9, 2, 3, 2, 134, 8, 2, 1,
		2, 1, 2, 1, 2, 3, 2, 139, 8, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 5, 2, 146,
		8, 2, 10, 2, 12, 2, 149, 9, 2, 1, 2, 1, 2, 3, 2, 153, 8, 2, 1, 2, 1, 2,
		1, 2, 1, 2, 5, 2, 159, 8, 2, 10, 2, 12, 2, 162, 9, 2, 3, 2, 164, 8, 2,
		1, 2, 1, 2, 3, 2, 168, 8, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 5, 2, 175, 8,
		2, 10, 2, 12, 2, 178, 9, 2, 3, 2, 180, 8, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1,
		2, 1, 2, 1, 2, 1, 2, 5, 2, 190, 8, 2, 10, 2, 12, 2, 193, 9, 2, 3, 2, 195,
		8, 2, 1, 2, 3, 2, 198, 8, 2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 204, 8, 2, 1,
		2, 1, 2, 1, 3, 1, 3, 1, 3, 5, 3, 211, 8, 3, 10, 3, 12, 3, 214, 9, 3, 1,
		3, 1, 3, 5, 3, 218, 8, 3, 10, 3, 12, 3, 221, 9, 3, 5, 3, 223, 8, 3, 10,
		3, 12, 3, 226, 9, 3, 1, 3, 1, 3, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 5,
		4, 236, 8, 4, 10, 4, 12, 4, 239, 9, 4, 3, 4, 241, 8, 4, 1, 4, 3, 4, 244,
		8, 4, 1, 4, 1, 4, 1, 4, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 3, 5, 254, 8, 5,
		1, 5, 1, 5, 1, 6, 1, 6, 3, 6, 260, 8, 6, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7,
		5, 7, 267, 8, 7, 10, 7, 12, 7, 270, 9, 7, 3, 7, 272, 8, 7, 1, 7, 1, 7,
		1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 5, 7, 282, 8, 7, 10, 7, 12, 7, 285,
		9, 7, 3, 7, 287, 8, 7, 1, 7, 3, 7, 290, 8, 7, 1, 7, 1, 7, 1, 8, 1, 8, 1,
		8, 1, 8, 1, 8, 1, 8, 1, 8, 3, 8, 301, 8, 8, 1, 8, 1, 8, 1, 8, 1, 8, 3,
		8, 307, 8, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 3, 8, 315, 8, 8, 1, 8,
		1, 8, 1, 8, 3, 8, 320, 8, 8, 1, 8, 1, 8, 5, 8, 324, 8, 8, 10, 8, 12, 8,
		327, 9, 8, 1, 8, 1, 8, 3, 8, 331, 8, 8, 1, 9, 1, 9, 1, 9, 1, 9, 3, 9, 337,
		8, 9, 1, 9, 1, 9, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10,
		1, 10, 1, 10, 1, 10, 5, 10, 352, 8, 10, 10, 10, 12, 10, 355, 9, 10, 1,
		10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 5, 10, 363, 8, 10, 10, 10, 12, 10,
		366, 9, 10, 3, 10, 368, 8, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10,
		1, 10, 5, 10, 377, 8, 10, 10, 10, 12, 10, 380, 9, 10, 3, 10, 382, 8, 10,
		1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 5,
		10, 394, 8, 10, 10, 10, 12, 10, 397, 9, 10, 3, 10, 399, 8, 10, 1, 10, 1,
		10, 1, 10, 1, 10, 1, 10, 1, 10, 3, 10, 407, 8, 10, 1, 10, 1, 10, 1, 10,
		1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 5, 10, 419, 8, 10, 10,
		10, 12, 10, 422, 9, 10, 3, 10, 424, 8, 10, 1, 10, 1, 10, 1, 10, 1, 10,
		1, 10, 1, 10, 3, 10, 432, 8, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1,
		10, 3, 10, 440, 8, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 3, 10, 447, 8,
		10, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11,
		1, 11, 5, 11, 460, 8, 11, 10, 11, 12, 11, 463, 9, 11, 3, 11, 465, 8, 11,
		1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 3,
		11, 477, 8, 11, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12,
		1, 12, 5, 12, 488, 8, 12, 10, 12, 12, 12, 491, 9, 12, 3, 12, 493, 8, 12,
		1, 12, 1, 12, 1, 12, 1, 12, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1,
		13, 1, 13, 1, 13, 5, 13, 508, 8, 13, 10, 13, 12, 13, 511, 9, 13, 3, 13,
		513, 8, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 14, 1, 14, 1, 14, 1, 14, 1,
		14, 1, 14, 1, 14, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 5, 15,
		533, 8, 15, 10, 15, 12, 15, 536, 9, 15, 3, 15, 538, 8, 15, 1, 15, 1, 15,
		1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 5, 15, 547, 8, 15, 10, 15, 12, 15, 550,
		9, 15, 3, 15, 552, 8, 15, 1, 15, 3, 15, 555, 8, 15, 1, 15, 1, 15, 1, 16,
		1, 16, 1, 16, 1, 16, 1, 16, 5, 16, 564, 8, 16, 10, 16, 12, 16, 567, 9,
		16, 1, 16, 1, 16, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 5, 17, 576, 8, 17,
		10, 17, 12, 17, 579, 9, 17, 1, 17, 1, 17, 1, 18, 1, 18, 1, 18, 5, 18, 586,
		8, 18, 10, 18, 12, 18, 589, 9, 18, 1, 18, 1, 18, 1, 18, 1, 18, 1, 18, 1,
		18, 3, 18, 597, 8, 18, 1, 18, 1, 18, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19,
		1, 19, 1, 19, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1,
		20, 1, 20, 3, 20, 618, 8, 20, 1, 20, 1, 20, 3, 20, 622, 8, 20, 1, 20, 1,
		20, 3, 20, 626, 8, 20, 3, 20, 628, 8, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1,
		20, 3, 20, 635, 8, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20,
		1, 20, 1, 20, 1, 20, 1, 20, 3, 20, 648, 8, 20, 1, 20, 1, 20, 1, 20, 1,
		20, 5, 20, 654, 8, 20, 10, 20, 12, 20, 657, 9, 20, 3, 20, 659, 8, 20, 1,
		20, 3, 20, 662, 8, 20, 3, 20, 664, 8, 20, 1, 21, 1, 21, 1, 21, 1, 21, 5,
		21, 670, 8, 21, 10, 21, 12, 21, 673, 9, 21, 3, 21, 675, 8, 21, 1, 21, 1,
		21, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22,
		5, 22, 689, 8, 22, 10, 22, 12, 22, 692, 9, 22, 3, 22, 694, 8, 22, 1, 22,
		3, 22, 697, 8, 22, 1, 22, 1, 22, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1,
		23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23,
		1, 23, 5, 23, 718, 8, 23, 10, 23, 12, 23, 721, 9, 23, 1, 23, 0, 0, 24,
		0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36,
		38, 40, 42, 44, 46, 0, 10, 1, 0, 21, 22, 2, 0, 9, 9, 13, 13, 2, 0, 1, 14,
		17, 17, 3, 0, 15, 15, 17, 17, 22, 22, 3, 0, 14, 15, 17, 17, 39, 39, 1,
		0, 36, 37, 4, 0, 5, 5, 7, 7, 10, 10, 38, 38, 1, 0, 14, 15, 2, 0, 14, 14,
		17, 17, 2, 0, 23, 30, 45, 45, 808, 0, 53, 1, 0, 0, 0, 2, 58, 1, 0, 0, 0,
		4, 64, 1, 0, 0, 0, 6, 207, 1, 0, 0, 0, 8, 229, 1, 0, 0, 0, 10, 248, 1,
		0, 0, 0, 12, 259, 1, 0, 0, 0, 14, 261, 1, 0, 0, 0, 16, 330, 1, 0, 0, 0,
		18, 332, 1, 0, 0, 0, 20, 439, 1, 0, 0, 0, 22, 476, 1, 0, 0, 0, 24, 478,
		1, 0, 0, 0, 26, 498, 1, 0, 0, 0, 28, 518, 1, 0, 0, 0, 30, 525, 1, 0, 0,
		0, 32, 558, 1, 0, 0, 0, 34, 570, 1, 0, 0, 0, 36, 582, 1, 0, 0, 0, 38, 600,
		1, 0, 0, 0, 40, 663, 1, 0, 0, 0, 42, 665, 1, 0, 0, 0, 44, 678, 1, 0, 0,
		0, 46, 719, 1, 0, 0, 0, 48, 52, 3, 4, 2, 0, 49, 52, 3, 2, 1, 0, 50, 52,
		3, 42, 21, 0, 51, 48, 1, 0, 0, 0, 51, 49, 1, 0, 0, 0, 51, 50, 1, 0, 0,
		0, 52, 55, 1, 0, 0, 0, 53, 51, 1, 0, 0, 0, 53, 54, 1, 0, 0, 0, 54, 56,
		1, 0, 0, 0, 55, 53, 1, 0, 0, 0, 56, 57, 5, 0, 0, 1, 57, 1, 1, 0, 0, 0,
		58, 59, 7, 0, 0, 0, 59, 60, 6, 1, -1, 0, 60, 61, 5, 34, 0, 0, 61, 62, 3,
		20, 10, 0, 62, 63, 6, 1, -1, 0, 63, 3, 1, 0, 0, 0, 64, 88, 6, 2, -1, 0,
		65, 66, 5, 18, 0, 0, 66, 70, 6, 2, -1, 0, 67, 68, 5, 32, 0, 0, 68, 69,
		5, 15, 0, 0, 69, 71, 6, 2, -1, 0, 70, 67, 1, 0, 0, 0, 70, 71, 1, 0, 0,
		0, 71, 72, 1, 0, 0, 0, 72, 84, 6, 2, -1, 0, 73, 74, 5, 31, 0, 0, 74, 75,
		5, 18, 0, 0, 75, 79, 6, 2, -1, 0, 76, 77, 5, 32, 0, 0, 77, 78, 5, 15, 0,
		0, 78, 80, 6, 2, -1, 0, 79, 76, 1, 0, 0, 0, 79, 80, 1, 0, 0, 0, 80, 81,
		1, 0, 0, 0, 81, 83, 6, 2, -1, 0, 82, 73, 1, 0, 0, 0, 83, 86, 1, 0, 0, 0,
		84, 82, 1, 0, 0, 0, 84, 85, 1, 0, 0, 0, 85, 87, 1, 0, 0, 0, 86, 84, 1,
		0, 0, 0, 87, 89, 5, 34, 0, 0, 88, 65, 1, 0, 0, 0, 88, 89, 1, 0, 0, 0, 89,
		90, 1, 0, 0, 0, 90, 91, 6, 2, -1, 0, 91, 92, 5, 17, 0, 0, 92, 93, 6, 2,
		-1, 0, 93, 104, 5, 23, 0, 0, 94, 95, 5, 18, 0, 0, 95, 101, 6, 2, -1, 0,
		96, 97, 5, 31, 0, 0, 97, 98, 5, 18, 0, 0, 98, 100, 6, 2, -1, 0, 99, 96,
		1, 0, 0, 0, 100, 103, 1, 0, 0, 0, 101, 99, 1, 0, 0, 0, 101, 102, 1, 0,
		0, 0, 102, 105, 1, 0, 0, 0, 103, 101, 1, 0, 0, 0, 104, 94, 1, 0, 0, 0,
		104, 105, 1, 0, 0, 0, 105, 106, 1, 0, 0, 0, 106, 107, 5, 24, 0, 0, 107,
		121, 6, 2, -1, 0, 108, 109, 5, 25, 0, 0, 109, 110, 5, 19, 0, 0, 110, 116,
		6, 2, -1, 0, 111, 112, 5, 31, 0, 0, 112, 113, 5, 19, 0, 0, 113, 115, 6,
		2, -1, 0, 114, 111, 1, 0, 0, 0, 115, 118, 1, 0, 0, 0, 116, 114, 1, 0, 0,
		0, 116, 117, 1, 0, 0, 0, 117, 119, 1, 0, 0, 0, 118, 116, 1, 0, 0, 0, 119,
		120, 5, 26, 0, 0, 120, 122, 6, 2, -1, 0, 121, 108, 1, 0, 0, 0, 121, 122,
		1, 0, 0, 0, 122, 138, 1, 0, 0, 0, 123, 124, 5, 29, 0, 0, 124, 133, 5, 27,
		0, 0, 125, 130, 3, 18, 9, 0, 126, 127, 5, 31, 0, 0, 127, 129, 3, 18, 9,
		0, 128, 126, 1, 0, 0, 0, 129, 132, 1, 0, 0, 0, 130, 128, 1, 0, 0, 0, 130,
		131, 1, 0, 0, 0, 131, 134, 1, 0, 0, 0, 132, 130, 1, 0, 0, 0, 133, 125,
		1, 0, 0, 0, 133, 134, 1, 0, 0, 0, 134, 135, 1, 0, 0, 0, 135, 136, 5, 28,
		0, 0, 136, 137, 5, 30, 0, 0, 137, 139, 6, 2, -1, 0, 138, 123, 1, 0, 0,
		0, 138, 139, 1, 0, 0, 0, 139, 140, 1, 0, 0, 0, 140, 152, 6, 2, -1, 0, 141,
		142, 5, 23, 0, 0, 142, 147, 3, 6, 3, 0, 143, 144, 5, 31, 0, 0, 144, 146,
		3, 6, 3, 0, 145, 143, 1, 0, 0, 0, 146, 149, 1, 0, 0, 0, 147, 145, 1, 0,
		0, 0, 147, 148, 1, 0, 0, 0, 148, 150, 1, 0, 0, 0, 149, 147, 1, 0, 0, 0,
		150, 151, 5, 24, 0, 0, 151, 153, 1, 0, 0, 0, 152, 141, 1, 0, 0, 0, 152,
		153, 1, 0, 0, 0, 153, 167, 1, 0, 0, 0, 154, 163, 5, 27, 0, 0, 155, 160,
		3, 18, 9, 0, 156, 157, 5, 31, 0, 0, 157, 159, 3, 18, 9, 0, 158, 156, 1,
		0, 0, 0, 159, 162, 1, 0, 0, 0, 160, 158, 1, 0, 0, 0, 160, 161, 1, 0, 0,
		0, 161, 164, 1, 0, 0, 0, 162, 160, 1, 0, 0, 0, 163, 155, 1, 0, 0, 0, 163,
		164, 1, 0, 0, 0, 164, 165, 1, 0, 0, 0, 165, 166, 5, 28, 0, 0, 166, 168,
		6, 2, -1, 0, 167, 154, 1, 0, 0, 0, 167, 168, 1, 0, 0, 0, 168, 169, 1, 0,
		0, 0, 169, 170, 5, 32, 0, 0, 170, 179, 5, 23, 0, 0, 171, 176, 3, 12, 6,
		0, 172, 173, 5, 31, 0, 0, 173, 175, 3, 12, 6, 0, 174, 172, 1, 0, 0, 0,
		175, 178, 1, 0, 0, 0, 176, 174, 1, 0, 0, 0, 176, 177, 1, 0, 0, 0, 177,
		180, 1, 0, 0, 0, 178, 176, 1, 0, 0, 0, 179, 171, 1, 0, 0, 0, 179, 180,
		1, 0, 0, 0, 180, 181, 1, 0, 0, 0, 181, 182, 5, 24, 0, 0, 182, 183, 6, 2,
		-1, 0, 183, 197, 5, 35, 0, 0, 184, 198, 3, 16, 8, 0, 185, 194, 5, 23, 0,
		0, 186, 191, 3, 12, 6, 0, 187, 188, 5, 31, 0, 0, 188, 190, 3, 12, 6, 0,
		189, 187, 1, 0, 0, 0, 190, 193, 1, 0, 0, 0, 191, 189, 1, 0, 0, 0, 191,
		192, 1, 0, 0, 0, 192, 195, 1, 0, 0, 0, 193, 191, 1, 0, 0, 0, 194, 186,
		1, 0, 0, 0, 194, 195, 1, 0, 0, 0, 195, 196, 1, 0, 0, 0, 196, 198, 5, 24,
		0, 0, 197, 184, 1, 0, 0, 0, 197, 185, 1, 0, 0, 0, 198, 199, 1, 0, 0, 0,
		199, 203, 6, 2, -1, 0, 200, 201, 3, 38, 19, 0, 201, 202, 6, 2, -1, 0, 202,
		204, 1, 0, 0, 0, 203, 200, 1, 0, 0, 0, 203, 204, 1, 0, 0, 0, 204, 205,
		1, 0, 0, 0, 205, 206, 6, 2, -1, 0, 206, 5, 1, 0, 0, 0, 207, 208, 5, 27,
		0, 0, 208, 212, 6, 3, -1, 0, 209, 211, 3, 4, 2, 0, 210, 209, 1, 0, 0, 0,
		211, 214, 1, 0, 0, 0, 212, 210, 1, 0, 0, 0, 212, 213, 1, 0, 0, 0, 213,
		224, 1, 0, 0, 0, 214, 212, 1, 0, 0, 0, 215, 219, 3, 8, 4, 0, 216, 218,
		3, 4, 2, 0, 217, 216, 1, 0, 0, 0, 218, 221, 1, 0, 0, 0, 219, 217, 1, 0,
		0, 0, 219, 220, 1, 0, 0, 0, 220, 223, 1, 0, 0, 0, 221, 219, 1, 0, 0, 0,
		222, 215, 1, 0, 0, 0, 223, 226, 1, 0, 0, 0, 224, 222, 1, 0, 0, 0, 224,
		225, 1, 0, 0, 0, 225, 227, 1, 0, 0, 0, 226, 224, 1, 0, 0, 0, 227, 228,
		5, 28, 0, 0, 228, 7, 1, 0, 0, 0, 229, 230, 5, 19, 0, 0, 230, 243, 6, 4,
		-1, 0, 231, 240, 5, 23, 0, 0, 232, 237, 3, 10, 5, 0, 233, 234, 5, 31, 0,
		0, 234, 236, 3, 10, 5, 0, 235, 233, 1, 0, 0, 0, 236, 239, 1, 0, 0, 0, 237,
		235, 1, 0, 0, 0, 237, 238, 1, 0, 0, 0, 238, 241, 1, 0, 0, 0, 239, 237,
		1, 0, 0, 0, 240, 232, 1, 0, 0, 0, 240, 241, 1, 0, 0, 0, 241, 242, 1, 0,
		0, 0, 242, 244, 5, 24, 0, 0, 243, 231, 1, 0, 0, 0, 243, 244, 1, 0, 0, 0,
		244, 245, 1, 0, 0, 0, 245, 246, 5, 32, 0, 0, 246, 247, 6, 4, -1, 0, 247,
		9, 1, 0, 0, 0, 248, 249, 5, 18, 0, 0, 249, 250, 6, 5, -1, 0, 250, 251,
		5, 32, 0, 0, 251, 253, 3, 12, 6, 0, 252, 254, 3, 38, 19, 0, 253, 252, 1,
		0, 0, 0, 253, 254, 1, 0, 0, 0, 254, 255, 1, 0, 0, 0, 255, 256, 6, 5, -1,
		0, 256, 11, 1, 0, 0, 0, 257, 260, 3, 16, 8, 0, 258, 260, 3, 14, 7, 0, 259,
		257, 1, 0, 0, 0, 259, 258, 1, 0, 0, 0, 260, 13, 1, 0, 0, 0, 261, 262, 5,
		23, 0, 0, 262, 271, 6, 7, -1, 0, 263, 268, 3, 12, 6, 0, 264, 265, 5, 31,
		0, 0, 265, 267, 3, 12, 6, 0, 266, 264, 1, 0, 0, 0, 267, 270, 1, 0, 0, 0,
		268, 266, 1, 0, 0, 0, 268, 269, 1, 0, 0, 0, 269, 272, 1, 0, 0, 0, 270,
		268, 1, 0, 0, 0, 271, 263, 1, 0, 0, 0, 271, 272, 1, 0, 0, 0, 272, 273,
		1, 0, 0, 0, 273, 274, 5, 24, 0, 0, 274, 275, 5, 35, 0, 0, 275, 289, 6,
		7, -1, 0, 276, 290, 3, 16, 8, 0, 277, 286, 5, 23, 0, 0, 278, 283, 3, 12,
		6, 0, 279, 280, 5, 31, 0, 0, 280, 282, 3, 12, 6, 0, 281, 279, 1, 0, 0,
		0, 282, 285, 1, 0, 0, 0, 283, 281, 1, 0, 0, 0, 283, 284, 1, 0, 0, 0, 284,
		287, 1, 0, 0, 0, 285, 283, 1, 0, 0, 0, 286, 278, 1, 0, 0, 0, 286, 287,
		1, 0, 0, 0, 287, 288, 1, 0, 0, 0, 288, 290, 5, 24, 0, 0, 289, 276, 1, 0,
		0, 0, 289, 277, 1, 0, 0, 0, 290, 291, 1, 0, 0, 0, 291, 292, 6, 7, -1, 0,
		292, 15, 1, 0, 0, 0, 293, 294, 5, 21, 0, 0, 294, 331, 6, 8, -1, 0, 295,
		296, 5, 14, 0, 0, 296, 300, 6, 8, -1, 0, 297, 298, 5, 25, 0, 0, 298, 299,
		5, 15, 0, 0, 299, 301, 5, 26, 0, 0, 300, 297, 1, 0, 0, 0, 300, 301, 1,
		0, 0, 0, 301, 306, 1, 0, 0, 0, 302, 303, 5, 29, 0, 0, 303, 304, 3, 46,
		23, 0, 304, 305, 5, 30, 0, 0, 305, 307, 1, 0, 0, 0, 306, 302, 1, 0, 0,
		0, 306, 307, 1, 0, 0, 0, 307, 308, 1, 0, 0, 0, 308, 331, 6, 8, -1, 0, 309,
		310, 7, 1, 0, 0, 310, 311, 6, 8, -1, 0, 311, 319, 5, 29, 0, 0, 312, 313,
		5, 16, 0, 0, 313, 315, 6, 8, -1, 0, 314, 312, 1, 0, 0, 0, 314, 315, 1,
		0, 0, 0, 315, 316, 1, 0, 0, 0, 316, 320, 3, 16, 8, 0, 317, 318, 5, 15,
		0, 0, 318, 320, 6, 8, -1, 0, 319, 314, 1, 0, 0, 0, 319, 317, 1, 0, 0, 0,
		320, 325, 1, 0, 0, 0, 321, 322, 5, 31, 0, 0, 322, 324, 3, 20, 10, 0, 323,
		321, 1, 0, 0, 0, 324, 327, 1, 0, 0, 0, 325, 323, 1, 0, 0, 0, 325, 326,
		1, 0, 0, 0, 326, 328, 1, 0, 0, 0, 327, 325, 1, 0, 0, 0, 328, 329, 5, 30,
		0, 0, 329, 331, 6, 8, -1, 0, 330, 293, 1, 0, 0, 0, 330, 295, 1, 0, 0, 0,
		330, 309, 1, 0, 0, 0, 331, 17, 1, 0, 0, 0, 332, 333, 7, 2, 0, 0, 333, 336,
		6, 9, -1, 0, 334, 335, 5, 34, 0, 0, 335, 337, 3, 20, 10, 0, 336, 334, 1,
		0, 0, 0, 336, 337, 1, 0, 0, 0, 337, 338, 1, 0, 0, 0, 338, 339, 6, 9, -1,
		0, 339, 19, 1, 0, 0, 0, 340, 341, 7, 3, 0, 0, 341, 440, 6, 10, -1, 0, 342,
		343, 5, 36, 0, 0, 343, 344, 6, 10, -1, 0, 344, 345, 5, 15, 0, 0, 345, 440,
		6, 10, -1, 0, 346, 347, 5, 20, 0, 0, 347, 353, 6, 10, -1, 0, 348, 349,
		5, 33, 0, 0, 349, 350, 5, 20, 0, 0, 350, 352, 6, 10, -1, 0, 351, 348, 1,
		0, 0, 0, 352, 355, 1, 0, 0, 0, 353, 351, 1, 0, 0, 0, 353, 354, 1, 0, 0,
		0, 354, 356, 1, 0, 0, 0, 355, 353, 1, 0, 0, 0, 356, 440, 6, 10, -1, 0,
		357, 358, 5, 25, 0, 0, 358, 367, 6, 10, -1, 0, 359, 364, 3, 20, 10, 0,
		360, 361, 5, 31, 0, 0, 361, 363, 3, 20, 10, 0, 362, 360, 1, 0, 0, 0, 363,
		366, 1, 0, 0, 0, 364, 362, 1, 0, 0, 0, 364, 365, 1, 0, 0, 0, 365, 368,
		1, 0, 0, 0, 366, 364, 1, 0, 0, 0, 367, 359, 1, 0, 0, 0, 367, 368, 1, 0,
		0, 0, 368, 369, 1, 0, 0, 0, 369, 370, 5, 26, 0, 0, 370, 440, 6, 10, -1,
		0, 371, 372, 5, 27, 0, 0, 372, 381, 6, 10, -1, 0, 373, 378, 3, 18, 9, 0,
		374, 375, 5, 31, 0, 0, 375, 377, 3, 18, 9, 0, 376, 374, 1, 0, 0, 0, 377,
		380, 1, 0, 0, 0, 378, 376, 1, 0, 0, 0, 378, 379, 1, 0, 0, 0, 379, 382,
		1, 0, 0, 0, 380, 378, 1, 0, 0, 0, 381, 373, 1, 0, 0, 0, 381, 382, 1, 0,
		0, 0, 382, 383, 1, 0, 0, 0, 383, 384, 5, 28, 0, 0, 384, 440, 6, 10, -1,
		0, 385, 386, 5, 3, 0, 0, 386, 387, 6, 10, -1, 0, 387, 388, 5, 29, 0, 0,
		388, 398, 5, 14, 0, 0, 389, 390, 5, 32, 0, 0, 390, 395, 3, 22, 11, 0, 391,
		392, 5, 31, 0, 0, 392, 394, 3, 22, 11, 0, 393, 391, 1, 0, 0, 0, 394, 397,
		1, 0, 0, 0, 395, 393, 1, 0, 0, 0, 395, 396, 1, 0, 0, 0, 396, 399, 1, 0,
		0, 0, 397, 395, 1, 0, 0, 0, 398, 389, 1, 0, 0, 0, 398, 399, 1, 0, 0, 0,
		399, 400, 1, 0, 0, 0, 400, 401, 5, 30, 0, 0, 401, 440, 6, 10, -1, 0, 402,
		403, 5, 6, 0, 0, 403, 404, 6, 10, -1, 0, 404, 406, 5, 29, 0, 0, 405, 407,
		3, 22, 11, 0, 406, 405, 1, 0, 0, 0, 406, 407, 1, 0, 0, 0, 407, 408, 1,
		0, 0, 0, 408, 409, 5, 30, 0, 0, 409, 440, 6, 10, -1, 0, 410, 411, 5, 11,
		0, 0, 411, 412, 6, 10, -1, 0, 412, 413, 5, 29, 0, 0, 413, 414, 5, 25, 0,
		0, 414, 423, 6, 10, -1, 0, 415, 420, 3, 22, 11, 0, 416, 417, 5, 31, 0,
		0, 417, 419, 3, 22, 11, 0, 418, 416, 1, 0, 0, 0, 419, 422, 1, 0, 0, 0,
		420, 418, 1, 0, 0, 0, 420, 421, 1, 0, 0, 0, 421, 424, 1, 0, 0, 0, 422,
		420, 1, 0, 0, 0, 423, 415, 1, 0, 0, 0, 423, 424, 1, 0, 0, 0, 424, 425,
		1, 0, 0, 0, 425, 426, 5, 26, 0, 0, 426, 431, 6, 10, -1, 0, 427, 428, 5,
		31, 0, 0, 428, 429, 5, 14, 0, 0, 429, 430, 5, 32, 0, 0, 430, 432, 3, 22,
		11, 0, 431, 427, 1, 0, 0, 0, 431, 432, 1, 0, 0, 0, 432, 433, 1, 0, 0, 0,
		433, 434, 5, 30, 0, 0, 434, 440, 6, 10, -1, 0, 435, 440, 3, 24, 12, 0,
		436, 440, 3, 26, 13, 0, 437, 440, 3, 38, 19, 0, 438, 440, 3, 12, 6, 0,
		439, 340, 1, 0, 0, 0, 439, 342, 1, 0, 0, 0, 439, 346, 1, 0, 0, 0, 439,
		357, 1, 0, 0, 0, 439, 371, 1, 0, 0, 0, 439, 385, 1, 0, 0, 0, 439, 402,
		1, 0, 0, 0, 439, 410, 1, 0, 0, 0, 439, 435, 1, 0, 0, 0, 439, 436, 1, 0,
		0, 0, 439, 437, 1, 0, 0, 0, 439, 438, 1, 0, 0, 0, 440, 446, 1, 0, 0, 0,
		441, 442, 5, 32, 0, 0, 442, 443, 6, 10, -1, 0, 443, 444, 3, 12, 6, 0, 444,
		445, 6, 10, -1, 0, 445, 447, 1, 0, 0, 0, 446, 441, 1, 0, 0, 0, 446, 447,
		1, 0, 0, 0, 447, 21, 1, 0, 0, 0, 448, 449, 7, 4, 0, 0, 449, 477, 6, 11,
		-1, 0, 450, 451, 5, 36, 0, 0, 451, 452, 6, 11, -1, 0, 452, 453, 5, 15,
		0, 0, 453, 477, 6, 11, -1, 0, 454, 455, 5, 25, 0, 0, 455, 464, 6, 11, -1,
		0, 456, 461, 3, 22, 11, 0, 457, 458, 5, 31, 0, 0, 458, 460, 3, 22, 11,
		0, 459, 457, 1, 0, 0, 0, 460, 463, 1, 0, 0, 0, 461, 459, 1, 0, 0, 0, 461,
		462, 1, 0, 0, 0, 462, 465, 1, 0, 0, 0, 463, 461, 1, 0, 0, 0, 464, 456,
		1, 0, 0, 0, 464, 465, 1, 0, 0, 0, 465, 466, 1, 0, 0, 0, 466, 467, 5, 26,
		0, 0, 467, 477, 6, 11, -1, 0, 468, 469, 5, 23, 0, 0, 469, 470, 6, 11, -1,
		0, 470, 471, 3, 22, 11, 0, 471, 472, 5, 31, 0, 0, 472, 473, 3, 22, 11,
		0, 473, 474, 5, 24, 0, 0, 474, 475, 6, 11, -1, 0, 475, 477, 1, 0, 0, 0,
		476, 448, 1, 0, 0, 0, 476, 450, 1, 0, 0, 0, 476, 454, 1, 0, 0, 0, 476,
		468, 1, 0, 0, 0, 477, 23, 1, 0, 0, 0, 478, 479, 5, 1, 0, 0, 479, 480, 6,
		12, -1, 0, 480, 481, 5, 29, 0, 0, 481, 482, 3, 30, 15, 0, 482, 483, 5,
		35, 0, 0, 483, 492, 5, 23, 0, 0, 484, 489, 3, 32, 16, 0, 485, 486, 5, 31,
		0, 0, 486, 488, 3, 32, 16, 0, 487, 485, 1, 0, 0, 0, 488, 491, 1, 0, 0,
		0, 489, 487, 1, 0, 0, 0, 489, 490, 1, 0, 0, 0, 490, 493, 1, 0, 0, 0, 491,
		489, 1, 0, 0, 0, 492, 484, 1, 0, 0, 0, 492, 493, 1, 0, 0, 0, 493, 494,
		1, 0, 0, 0, 494, 495, 5, 24, 0, 0, 495, 496, 5, 30, 0, 0, 496, 497, 6,
		12, -1, 0, 497, 25, 1, 0, 0, 0, 498, 499, 5, 2, 0, 0, 499, 500, 6, 13,
		-1, 0, 500, 501, 5, 29, 0, 0, 501, 502, 3, 30, 15, 0, 502, 503, 5, 32,
		0, 0, 503, 512, 5, 23, 0, 0, 504, 509, 3, 28, 14, 0, 505, 506, 5, 31, 0,
		0, 506, 508, 3, 28, 14, 0, 507, 505, 1, 0, 0, 0, 508, 511, 1, 0, 0, 0,
		509, 507, 1, 0, 0, 0, 509, 510, 1, 0, 0, 0, 510, 513, 1, 0, 0, 0, 511,
		509, 1, 0, 0, 0, 512, 504, 1, 0, 0, 0, 512, 513, 1, 0, 0, 0, 513, 514,
		1, 0, 0, 0, 514, 515, 5, 24, 0, 0, 515, 516, 5, 30, 0, 0, 516, 517, 6,
		13, -1, 0, 517, 27, 1, 0, 0, 0, 518, 519, 6, 14, -1, 0, 519, 520, 3, 32,
		16, 0, 520, 521, 5, 40, 0, 0, 521, 522, 6, 14, -1, 0, 522, 523, 3, 32,
		16, 0, 523, 524, 6, 14, -1, 0, 524, 29, 1, 0, 0, 0, 525, 526, 5, 23, 0,
		0, 526, 537, 6, 15, -1, 0, 527, 528, 5, 14, 0, 0, 528, 534, 6, 15, -1,
		0, 529, 530, 5, 31, 0, 0, 530, 531, 5, 14, 0, 0, 531, 533, 6, 15, -1, 0,
		532, 529, 1, 0, 0, 0, 533, 536, 1, 0, 0, 0, 534, 532, 1, 0, 0, 0, 534,
		535, 1, 0, 0, 0, 535, 538, 1, 0, 0, 0, 536, 534, 1, 0, 0, 0, 537, 527,
		1, 0, 0, 0, 537, 538, 1, 0, 0, 0, 538, 539, 1, 0, 0, 0, 539, 554, 5, 24,
		0, 0, 540, 551, 5, 25, 0, 0, 541, 542, 5, 14, 0, 0, 542, 548, 6, 15, -1,
		0, 543, 544, 5, 31, 0, 0, 544, 545, 5, 14, 0, 0, 545, 547, 6, 15, -1, 0,
		546, 543, 1, 0, 0, 0, 547, 550, 1, 0, 0, 0, 548, 546, 1, 0, 0, 0, 548,
		549, 1, 0, 0, 0, 549, 552, 1, 0, 0, 0, 550, 548, 1, 0, 0, 0, 551, 541,
		1, 0, 0, 0, 551, 552, 1, 0, 0, 0, 552, 553, 1, 0, 0, 0, 553, 555, 5, 26,
		0, 0, 554, 540, 1, 0, 0, 0, 554, 555, 1, 0, 0, 0, 555, 556, 1, 0, 0, 0,
		556, 557, 6, 15, -1, 0, 557, 31, 1, 0, 0, 0, 558, 559, 6, 16, -1, 0, 559,
		565, 3, 34, 17, 0, 560, 561, 7, 5, 0, 0, 561, 562, 6, 16, -1, 0, 562, 564,
		3, 34, 17, 0, 563, 560, 1, 0, 0, 0, 564, 567, 1, 0, 0, 0, 565, 563, 1,
		0, 0, 0, 565, 566, 1, 0, 0, 0, 566, 568, 1, 0, 0, 0, 567, 565, 1, 0, 0,
		0, 568, 569, 6, 16, -1, 0, 569, 33, 1, 0, 0, 0, 570, 571, 6, 17, -1, 0,
		571, 577, 3, 36, 18, 0, 572, 573, 7, 6, 0, 0, 573, 574, 6, 17, -1, 0, 574,
		576, 3, 36, 18, 0, 575, 572, 1, 0, 0, 0, 576, 579, 1, 0, 0, 0, 577, 575,
		1, 0, 0, 0, 577, 578, 1, 0, 0, 0, 578, 580, 1, 0, 0, 0, 579, 577, 1, 0,
		0, 0, 580, 581, 6, 17, -1, 0, 581, 35, 1, 0, 0, 0, 582, 587, 6, 18, -1,
		0, 583, 584, 5, 36, 0, 0, 584, 586, 6, 18, -1, 0, 585, 583, 1, 0, 0, 0,
		586, 589, 1, 0, 0, 0, 587, 585, 1, 0, 0, 0, 587, 588, 1, 0, 0, 0, 588,
		596, 1, 0, 0, 0, 589, 587, 1, 0, 0, 0, 590, 591, 7, 7, 0, 0, 591, 597,
		6, 18, -1, 0, 592, 593, 5, 23, 0, 0, 593, 594, 3, 32, 16, 0, 594, 595,
		5, 24, 0, 0, 595, 597, 1, 0, 0, 0, 596, 590, 1, 0, 0, 0, 596, 592, 1, 0,
		0, 0, 597, 598, 1, 0, 0, 0, 598, 599, 6, 18, -1, 0, 599, 37, 1, 0, 0, 0,
		600, 601, 5, 8, 0, 0, 601, 602, 6, 19, -1, 0, 602, 603, 5, 23, 0, 0, 603,
		604, 3, 40, 20, 0, 604, 605, 5, 24, 0, 0, 605, 606, 6, 19, -1, 0, 606,
		39, 1, 0, 0, 0, 607, 608, 5, 22, 0, 0, 608, 664, 6, 20, -1, 0, 609, 610,
		5, 17, 0, 0, 610, 627, 6, 20, -1, 0, 611, 612, 5, 32, 0, 0, 612, 613, 5,
		15, 0, 0, 613, 617, 6, 20, -1, 0, 614, 615, 5, 32, 0, 0, 615, 616, 5, 15,
		0, 0, 616, 618, 6, 20, -1, 0, 617, 614, 1, 0, 0, 0, 617, 618, 1, 0, 0,
		0, 618, 625, 1, 0, 0, 0, 619, 621, 5, 12, 0, 0, 620, 622, 5, 15, 0, 0,
		621, 620, 1, 0, 0, 0, 621, 622, 1, 0, 0, 0, 622, 623, 1, 0, 0, 0, 623,
		624, 5, 32, 0, 0, 624, 626, 5, 15, 0, 0, 625, 619, 1, 0, 0, 0, 625, 626,
		1, 0, 0, 0, 626, 628, 1, 0, 0, 0, 627, 611, 1, 0, 0, 0, 627, 628, 1, 0,
		0, 0, 628, 629, 1, 0, 0, 0, 629, 634, 6, 20, -1, 0, 630, 631, 5, 23, 0,
		0, 631, 632, 3, 40, 20, 0, 632, 633, 5, 24, 0, 0, 633, 635, 1, 0, 0, 0,
		634, 630, 1, 0, 0, 0, 634, 635, 1, 0, 0, 0, 635, 664, 1, 0, 0, 0, 636,
		661, 5, 14, 0, 0, 637, 638, 5, 23, 0, 0, 638, 639, 3, 40, 20, 0, 639, 640,
		5, 4, 0, 0, 640, 641, 3, 40, 20, 0, 641, 642, 5, 24, 0, 0, 642, 662, 1,
		0, 0, 0, 643, 644, 5, 29, 0, 0, 644, 645, 3, 46, 23, 0, 645, 646, 5, 30,
		0, 0, 646, 648, 1, 0, 0, 0, 647, 643, 1, 0, 0, 0, 647, 648, 1, 0, 0, 0,
		648, 649, 1, 0, 0, 0, 649, 658, 5, 25, 0, 0, 650, 655, 3, 40, 20, 0, 651,
		652, 5, 31, 0, 0, 652, 654, 3, 40, 20, 0, 653, 651, 1, 0, 0, 0, 654, 657,
		1, 0, 0, 0, 655, 653, 1, 0, 0, 0, 655, 656, 1, 0, 0, 0, 656, 659, 1, 0,
		0, 0, 657, 655, 1, 0, 0, 0, 658, 650, 1, 0, 0, 0, 658, 659, 1, 0, 0, 0,
		659, 660, 1, 0, 0, 0, 660, 662, 5, 26, 0, 0, 661, 637, 1, 0, 0, 0, 661,
		647, 1, 0, 0, 0, 661, 662, 1, 0, 0, 0, 662, 664, 1, 0, 0, 0, 663, 607,
		1, 0, 0, 0, 663, 609, 1, 0, 0, 0, 663, 636, 1, 0, 0, 0, 664, 41, 1, 0,
		0, 0, 665, 674, 5, 41, 0, 0, 666, 671, 3, 44, 22, 0, 667, 668, 5, 31, 0,
		0, 668, 670, 3, 44, 22, 0, 669, 667, 1, 0, 0, 0, 670, 673, 1, 0, 0, 0,
		671, 669, 1, 0, 0, 0, 671, 672, 1, 0, 0, 0, 672, 675, 1, 0, 0, 0, 673,
		671, 1, 0, 0, 0, 674, 666, 1, 0, 0, 0, 674, 675, 1, 0, 0, 0, 675, 676,
		1, 0, 0, 0, 676, 677, 5, 42, 0, 0, 677, 43, 1, 0, 0, 0, 678, 679, 7, 8,
		0, 0, 679, 680, 6, 22, -1, 0, 680, 696, 5, 32, 0, 0, 681, 682, 5, 17, 0,
		0, 682, 697, 6, 22, -1, 0, 683, 697, 5, 14, 0, 0, 684, 693, 5, 27, 0, 0,
		685, 690, 3, 44, 22, 0, 686, 687, 5, 31, 0, 0, 687, 689, 3, 44, 22, 0,
		688, 686, 1, 0, 0, 0, 689, 692, 1, 0, 0, 0, 690, 688, 1, 0, 0, 0, 690,
		691, 1, 0, 0, 0, 691, 694, 1, 0, 0, 0, 692, 690, 1, 0, 0, 0, 693, 685,
		1, 0, 0, 0, 693, 694, 1, 0, 0, 0, 694, 695, 1, 0, 0, 0, 695, 697, 5, 28,
		0, 0, 696, 681, 1, 0, 0, 0, 696, 683, 1, 0, 0, 0, 696, 684, 1, 0, 0, 0,
		697, 698, 1, 0, 0, 0, 698, 699, 6, 22, -1, 0, 699, 45, 1, 0, 0, 0, 700,
		718, 8, 9, 0, 0, 701, 702, 5, 23, 0, 0, 702, 703, 3, 46, 23, 0, 703, 704,
		5, 24, 0, 0, 704, 718, 1, 0, 0, 0, 705, 706, 5, 25, 0, 0, 706, 707, 3,
		46, 23, 0, 707, 708, 5, 26, 0, 0, 708, 718, 1, 0, 0, 0, 709, 710, 5, 27,
		0, 0, 710, 711, 3, 46, 23, 0, 711, 712, 5, 28, 0, 0, 712, 718, 1, 0, 0,
		0, 713, 714, 5, 29, 0, 0, 714, 715, 3, 46, 23, 0, 715, 716, 5, 30, 0, 0,
		716, 718, 1, 0, 0, 0, 717, 700, 1, 0, 0, 0, 717, 701, 1, 0, 0, 0, 717,
		705, 1, 0, 0, 0, 717, 709, 1, 0, 0, 0, 717, 713, 1, 0, 0, 0, 718, 721,
		1, 0, 0, 0, 719, 717, 1, 0, 0, 0, 719, 720, 1, 0, 0, 0, 720, 47, 1, 0,
		0, 0, 721, 719, 1, 0, 0, 0, 90, 51, 53, 70, 79, 84, 88, 101, 104, 116,
		121, 130, 133, 138, 147, 152, 160, 163, 167, 176, 179, 191, 194, 197, 203,
		212, 219, 224, 237, 240, 243, 253, 259, 268, 271, 283, 286, 289, 300, 306,
		314, 319, 325, 330, 336, 353, 364, 367, 378, 381, 395, 398, 406, 420, 423,
		431, 439, 446, 461, 464, 476, 489, 492, 509, 512, 534, 537, 548, 551, 554,
		565, 577, 587, 596, 617, 621, 625, 627, 634, 647, 655, 658, 661, 663, 671,
		674, 690, 693, 696, 717, 719,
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

// MLIRParserInit initializes any static state used to implement MLIRParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewMLIRParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func MLIRParserInit() {
	staticData := &MLIRParserParserStaticData
	staticData.once.Do(mlirparserParserInit)
}

// NewMLIRParser produces a new parser instance for the optional input antlr.TokenStream.
func NewMLIRParser(input antlr.TokenStream) *MLIRParser {
	MLIRParserInit()
	this := new(MLIRParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &MLIRParserParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "MLIRParser.g4"

	return this
}

// MLIRParser tokens.
const (
	MLIRParserEOF            = antlr.TokenEOF
	MLIRParserAFFINE_MAP     = 1
	MLIRParserAFFINE_SET     = 2
	MLIRParserARRAY          = 3
	MLIRParserAT             = 4
	MLIRParserCEILDIV        = 5
	MLIRParserDENSE          = 6
	MLIRParserFLOORDIV       = 7
	MLIRParserLOC            = 8
	MLIRParserMEMREF         = 9
	MLIRParserMOD            = 10
	MLIRParserSTRIDED        = 11
	MLIRParserTO             = 12
	MLIRParserVECTOR         = 13
	MLIRParserWORD           = 14
	MLIRParserNUMBER         = 15
	MLIRParserSHAPE          = 16
	MLIRParserSTRING         = 17
	MLIRParserVALUE          = 18
	MLIRParserLABEL          = 19
	MLIRParserSYMBOL         = 20
	MLIRParserTYPE_NAME      = 21
	MLIRParserATTR_NAME      = 22
	MLIRParserLPAREN         = 23
	MLIRParserRPAREN         = 24
	MLIRParserLBRACKET       = 25
	MLIRParserRBRACKET       = 26
	MLIRParserLBRACE         = 27
	MLIRParserRBRACE         = 28
	MLIRParserLANGLE         = 29
	MLIRParserRANGLE         = 30
	MLIRParserCOMMA          = 31
	MLIRParserCOLON          = 32
	MLIRParserSCOPE          = 33
	MLIRParserEQUALS         = 34
	MLIRParserARROW          = 35
	MLIRParserMINUS          = 36
	MLIRParserPLUS           = 37
	MLIRParserSTAR           = 38
	MLIRParserQUESTION       = 39
	MLIRParserRELATION       = 40
	MLIRParserBEGIN_METADATA = 41
	MLIRParserEND_METADATA   = 42
	MLIRParserSPACE          = 43
	MLIRParserCOMMENT        = 44
	MLIRParserINVALID        = 45
)

// MLIRParser rules.
const (
	MLIRParserRULE_file         = 0
	MLIRParserRULE_alias        = 1
	MLIRParserRULE_op           = 2
	MLIRParserRULE_region       = 3
	MLIRParserRULE_label        = 4
	MLIRParserRULE_argument     = 5
	MLIRParserRULE_anyType      = 6
	MLIRParserRULE_functionType = 7
	MLIRParserRULE_valueType    = 8
	MLIRParserRULE_entry        = 9
	MLIRParserRULE_attribute    = 10
	MLIRParserRULE_element      = 11
	MLIRParserRULE_affineMap    = 12
	MLIRParserRULE_affineSet    = 13
	MLIRParserRULE_constraint   = 14
	MLIRParserRULE_variables    = 15
	MLIRParserRULE_sum          = 16
	MLIRParserRULE_product      = 17
	MLIRParserRULE_factor       = 18
	MLIRParserRULE_location     = 19
	MLIRParserRULE_place        = 20
	MLIRParserRULE_metadata     = 21
	MLIRParserRULE_resource     = 22
	MLIRParserRULE_inside       = 23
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
	AllAlias() []IAliasContext
	Alias(i int) IAliasContext
	AllMetadata() []IMetadataContext
	Metadata(i int) IMetadataContext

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
	p.RuleIndex = MLIRParserRULE_file
	return p
}

func InitEmptyFileContext(p *FileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_file
}

func (*FileContext) IsFileContext() {}

func NewFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FileContext {
	var p = ll1.NewContext[FileContext](parser, MLIRParserRULE_file)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_file

	return p
}

func (s *FileContext) GetParser() antlr.Parser { return s.parser }

func (s *FileContext) EOF() antlr.TerminalNode {
	return s.GetToken(MLIRParserEOF, 0)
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

func (s *FileContext) AllAlias() []IAliasContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAliasContext); ok {
			len++
		}
	}

	tst := make([]IAliasContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAliasContext); ok {
			tst[i] = t.(IAliasContext)
			i++
		}
	}

	return tst
}

func (s *FileContext) Alias(i int) IAliasContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAliasContext); ok {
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

	return t.(IAliasContext)
}

func (s *FileContext) AllMetadata() []IMetadataContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IMetadataContext); ok {
			len++
		}
	}

	tst := make([]IMetadataContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IMetadataContext); ok {
			tst[i] = t.(IMetadataContext)
			i++
		}
	}

	return tst
}

func (s *FileContext) Metadata(i int) IMetadataContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMetadataContext); ok {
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

	return t.(IMetadataContext)
}

func (s *FileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) File() (localctx IFileContext) {
	localctx = NewFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, MLIRParserRULE_file)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(53)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2199029940224) != 0 {
		p.SetState(51)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case MLIRParserSTRING, MLIRParserVALUE:
			{
				p.SetState(48)
				p.Op()
			}

		case MLIRParserTYPE_NAME, MLIRParserATTR_NAME:
			{
				p.SetState(49)
				p.Alias()
			}

		case MLIRParserBEGIN_METADATA:
			{
				p.SetState(50)
				p.Metadata()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(55)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(56)
		p.Match(MLIRParserEOF)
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

// IAliasContext is an interface to support dynamic dispatch.
type IAliasContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EQUALS() antlr.TerminalNode
	Attribute() IAttributeContext
	ATTR_NAME() antlr.TerminalNode
	TYPE_NAME() antlr.TerminalNode

	// IsAliasContext differentiates from other interfaces.
	IsAliasContext()
}

type AliasContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAliasContext() *AliasContext {
	var p = new(AliasContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_alias
	return p
}

func InitEmptyAliasContext(p *AliasContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_alias
}

func (*AliasContext) IsAliasContext() {}

func NewAliasContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AliasContext {
	var p = ll1.NewContext[AliasContext](parser, MLIRParserRULE_alias)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_alias

	return p
}

func (s *AliasContext) GetParser() antlr.Parser { return s.parser }

func (s *AliasContext) EQUALS() antlr.TerminalNode {
	return s.GetToken(MLIRParserEQUALS, 0)
}

func (s *AliasContext) Attribute() IAttributeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAttributeContext)
}

func (s *AliasContext) ATTR_NAME() antlr.TerminalNode {
	return s.GetToken(MLIRParserATTR_NAME, 0)
}

func (s *AliasContext) TYPE_NAME() antlr.TerminalNode {
	return s.GetToken(MLIRParserTYPE_NAME, 0)
}

func (s *AliasContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AliasContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) Alias() (localctx IAliasContext) {
	localctx = NewAliasContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, MLIRParserRULE_alias)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(58)
		_la = p.GetTokenStream().LA(1)

		if !(_la == MLIRParserTYPE_NAME || _la == MLIRParserATTR_NAME) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.open()
	{
		p.SetState(60)
		p.Match(MLIRParserEQUALS)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(61)
		p.Attribute()
	}
	p.endAlias()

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
	STRING() antlr.TerminalNode
	AllLPAREN() []antlr.TerminalNode
	LPAREN(i int) antlr.TerminalNode
	AllRPAREN() []antlr.TerminalNode
	RPAREN(i int) antlr.TerminalNode
	AllCOLON() []antlr.TerminalNode
	COLON(i int) antlr.TerminalNode
	ARROW() antlr.TerminalNode
	ValueType() IValueTypeContext
	AllVALUE() []antlr.TerminalNode
	VALUE(i int) antlr.TerminalNode
	EQUALS() antlr.TerminalNode
	LBRACKET() antlr.TerminalNode
	AllLABEL() []antlr.TerminalNode
	LABEL(i int) antlr.TerminalNode
	RBRACKET() antlr.TerminalNode
	LANGLE() antlr.TerminalNode
	AllLBRACE() []antlr.TerminalNode
	LBRACE(i int) antlr.TerminalNode
	AllRBRACE() []antlr.TerminalNode
	RBRACE(i int) antlr.TerminalNode
	RANGLE() antlr.TerminalNode
	AllRegion() []IRegionContext
	Region(i int) IRegionContext
	AllAnyType() []IAnyTypeContext
	AnyType(i int) IAnyTypeContext
	Location() ILocationContext
	AllNUMBER() []antlr.TerminalNode
	NUMBER(i int) antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	AllEntry() []IEntryContext
	Entry(i int) IEntryContext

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
	p.RuleIndex = MLIRParserRULE_op
	return p
}

func InitEmptyOpContext(p *OpContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_op
}

func (*OpContext) IsOpContext() {}

func NewOpContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OpContext {
	var p = ll1.NewContext[OpContext](parser, MLIRParserRULE_op)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_op

	return p
}

func (s *OpContext) GetParser() antlr.Parser { return s.parser }

func (s *OpContext) STRING() antlr.TerminalNode {
	return s.GetToken(MLIRParserSTRING, 0)
}

func (s *OpContext) AllLPAREN() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserLPAREN)
}

func (s *OpContext) LPAREN(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserLPAREN, i)
}

func (s *OpContext) AllRPAREN() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserRPAREN)
}

func (s *OpContext) RPAREN(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserRPAREN, i)
}

func (s *OpContext) AllCOLON() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserCOLON)
}

func (s *OpContext) COLON(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserCOLON, i)
}

func (s *OpContext) ARROW() antlr.TerminalNode {
	return s.GetToken(MLIRParserARROW, 0)
}

func (s *OpContext) ValueType() IValueTypeContext {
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

func (s *OpContext) AllVALUE() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserVALUE)
}

func (s *OpContext) VALUE(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserVALUE, i)
}

func (s *OpContext) EQUALS() antlr.TerminalNode {
	return s.GetToken(MLIRParserEQUALS, 0)
}

func (s *OpContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(MLIRParserLBRACKET, 0)
}

func (s *OpContext) AllLABEL() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserLABEL)
}

func (s *OpContext) LABEL(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserLABEL, i)
}

func (s *OpContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(MLIRParserRBRACKET, 0)
}

func (s *OpContext) LANGLE() antlr.TerminalNode {
	return s.GetToken(MLIRParserLANGLE, 0)
}

func (s *OpContext) AllLBRACE() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserLBRACE)
}

func (s *OpContext) LBRACE(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserLBRACE, i)
}

func (s *OpContext) AllRBRACE() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserRBRACE)
}

func (s *OpContext) RBRACE(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserRBRACE, i)
}

func (s *OpContext) RANGLE() antlr.TerminalNode {
	return s.GetToken(MLIRParserRANGLE, 0)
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

func (s *OpContext) AllAnyType() []IAnyTypeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnyTypeContext); ok {
			len++
		}
	}

	tst := make([]IAnyTypeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnyTypeContext); ok {
			tst[i] = t.(IAnyTypeContext)
			i++
		}
	}

	return tst
}

func (s *OpContext) AnyType(i int) IAnyTypeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnyTypeContext); ok {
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

	return t.(IAnyTypeContext)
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

func (s *OpContext) AllNUMBER() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserNUMBER)
}

func (s *OpContext) NUMBER(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserNUMBER, i)
}

func (s *OpContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserCOMMA)
}

func (s *OpContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserCOMMA, i)
}

func (s *OpContext) AllEntry() []IEntryContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IEntryContext); ok {
			len++
		}
	}

	tst := make([]IEntryContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IEntryContext); ok {
			tst[i] = t.(IEntryContext)
			i++
		}
	}

	return tst
}

func (s *OpContext) Entry(i int) IEntryContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEntryContext); ok {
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

	return t.(IEntryContext)
}

func (s *OpContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OpContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) Op() (localctx IOpContext) {
	localctx = NewOpContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, MLIRParserRULE_op)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.beginOp()
	p.SetState(88)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == MLIRParserVALUE {
		{
			p.SetState(65)
			p.Match(MLIRParserVALUE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.open()
		p.SetState(70)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == MLIRParserCOLON {
			{
				p.SetState(67)
				p.Match(MLIRParserCOLON)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(68)
				p.Match(MLIRParserNUMBER)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.leaf()

		}
		p.close()
		p.SetState(84)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == MLIRParserCOMMA {
			{
				p.SetState(73)
				p.Match(MLIRParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(74)
				p.Match(MLIRParserVALUE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.open()
			p.SetState(79)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == MLIRParserCOLON {
				{
					p.SetState(76)
					p.Match(MLIRParserCOLON)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(77)
					p.Match(MLIRParserNUMBER)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				p.leaf()

			}
			p.close()

			p.SetState(86)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(87)
			p.Match(MLIRParserEQUALS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.op.Results = p.take()
	{
		p.SetState(91)
		p.Match(MLIRParserSTRING)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.leaf()
	p.op.Name = p.take().First()
	{
		p.SetState(93)
		p.Match(MLIRParserLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(104)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == MLIRParserVALUE {
		{
			p.SetState(94)
			p.Match(MLIRParserVALUE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.leaf()
		p.SetState(101)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == MLIRParserCOMMA {
			{
				p.SetState(96)
				p.Match(MLIRParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(97)
				p.Match(MLIRParserVALUE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.leaf()

			p.SetState(103)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(106)
		p.Match(MLIRParserRPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.op.Operands = p.take()
	p.SetState(121)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == MLIRParserLBRACKET {
		{
			p.SetState(108)
			p.Match(MLIRParserLBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(109)
			p.Match(MLIRParserLABEL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.leaf()
		p.SetState(116)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == MLIRParserCOMMA {
			{
				p.SetState(111)
				p.Match(MLIRParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(112)
				p.Match(MLIRParserLABEL)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.leaf()

			p.SetState(118)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(119)
			p.Match(MLIRParserRBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.op.Successors = p.take()

	}
	p.SetState(138)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == MLIRParserLANGLE {
		{
			p.SetState(123)
			p.Match(MLIRParserLANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(124)
			p.Match(MLIRParserLBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(133)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&163838) != 0 {
			{
				p.SetState(125)
				p.Entry()
			}
			p.SetState(130)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == MLIRParserCOMMA {
				{
					p.SetState(126)
					p.Match(MLIRParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(127)
					p.Entry()
				}

				p.SetState(132)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(135)
			p.Match(MLIRParserRBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(136)
			p.Match(MLIRParserRANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.op.Properties = p.take()

	}
	p.enterOp()
	p.SetState(152)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == MLIRParserLPAREN {
		{
			p.SetState(141)
			p.Match(MLIRParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(142)
			p.Region()
		}
		p.SetState(147)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == MLIRParserCOMMA {
			{
				p.SetState(143)
				p.Match(MLIRParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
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
		{
			p.SetState(150)
			p.Match(MLIRParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(167)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == MLIRParserLBRACE {
		{
			p.SetState(154)
			p.Match(MLIRParserLBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(163)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&163838) != 0 {
			{
				p.SetState(155)
				p.Entry()
			}
			p.SetState(160)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == MLIRParserCOMMA {
				{
					p.SetState(156)
					p.Match(MLIRParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(157)
					p.Entry()
				}

				p.SetState(162)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(165)
			p.Match(MLIRParserRBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.op.Attributes = p.take()

	}
	{
		p.SetState(169)
		p.Match(MLIRParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(170)
		p.Match(MLIRParserLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(179)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&10510848) != 0 {
		{
			p.SetState(171)
			p.AnyType()
		}
		p.SetState(176)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == MLIRParserCOMMA {
			{
				p.SetState(172)
				p.Match(MLIRParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(173)
				p.AnyType()
			}

			p.SetState(178)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(181)
		p.Match(MLIRParserRPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.op.OperandTypes = p.take()
	{
		p.SetState(183)
		p.Match(MLIRParserARROW)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(197)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case MLIRParserMEMREF, MLIRParserVECTOR, MLIRParserWORD, MLIRParserTYPE_NAME:
		{
			p.SetState(184)
			p.ValueType()
		}

	case MLIRParserLPAREN:
		{
			p.SetState(185)
			p.Match(MLIRParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(194)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&10510848) != 0 {
			{
				p.SetState(186)
				p.AnyType()
			}
			p.SetState(191)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == MLIRParserCOMMA {
				{
					p.SetState(187)
					p.Match(MLIRParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(188)
					p.AnyType()
				}

				p.SetState(193)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(196)
			p.Match(MLIRParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.op.ResultTypes = p.take()
	p.SetState(203)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == MLIRParserLOC {
		{
			p.SetState(200)
			p.Location()
		}
		p.op.Location = p.take().First()

	}
	p.endOp()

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
	p.RuleIndex = MLIRParserRULE_region
	return p
}

func InitEmptyRegionContext(p *RegionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_region
}

func (*RegionContext) IsRegionContext() {}

func NewRegionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RegionContext {
	var p = ll1.NewContext[RegionContext](parser, MLIRParserRULE_region)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_region

	return p
}

func (s *RegionContext) GetParser() antlr.Parser { return s.parser }

func (s *RegionContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(MLIRParserLBRACE, 0)
}

func (s *RegionContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(MLIRParserRBRACE, 0)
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

func (p *MLIRParser) Region() (localctx IRegionContext) {
	localctx = NewRegionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, MLIRParserRULE_region)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(207)
		p.Match(MLIRParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.beginRegion()
	p.SetState(212)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == MLIRParserSTRING || _la == MLIRParserVALUE {
		{
			p.SetState(209)
			p.Op()
		}

		p.SetState(214)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(224)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == MLIRParserLABEL {
		{
			p.SetState(215)
			p.Label()
		}
		p.SetState(219)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == MLIRParserSTRING || _la == MLIRParserVALUE {
			{
				p.SetState(216)
				p.Op()
			}

			p.SetState(221)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

		p.SetState(226)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(227)
		p.Match(MLIRParserRBRACE)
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
	p.RuleIndex = MLIRParserRULE_label
	return p
}

func InitEmptyLabelContext(p *LabelContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_label
}

func (*LabelContext) IsLabelContext() {}

func NewLabelContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LabelContext {
	var p = ll1.NewContext[LabelContext](parser, MLIRParserRULE_label)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_label

	return p
}

func (s *LabelContext) GetParser() antlr.Parser { return s.parser }

func (s *LabelContext) LABEL() antlr.TerminalNode {
	return s.GetToken(MLIRParserLABEL, 0)
}

func (s *LabelContext) COLON() antlr.TerminalNode {
	return s.GetToken(MLIRParserCOLON, 0)
}

func (s *LabelContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(MLIRParserLPAREN, 0)
}

func (s *LabelContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(MLIRParserRPAREN, 0)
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
	return s.GetTokens(MLIRParserCOMMA)
}

func (s *LabelContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserCOMMA, i)
}

func (s *LabelContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LabelContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) Label() (localctx ILabelContext) {
	localctx = NewLabelContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, MLIRParserRULE_label)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(229)
		p.Match(MLIRParserLABEL)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.open()
	p.SetState(243)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == MLIRParserLPAREN {
		{
			p.SetState(231)
			p.Match(MLIRParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(240)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == MLIRParserVALUE {
			{
				p.SetState(232)
				p.Argument()
			}
			p.SetState(237)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == MLIRParserCOMMA {
				{
					p.SetState(233)
					p.Match(MLIRParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(234)
					p.Argument()
				}

				p.SetState(239)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(242)
			p.Match(MLIRParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(245)
		p.Match(MLIRParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.endLabel()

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
	AnyType() IAnyTypeContext
	Location() ILocationContext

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
	p.RuleIndex = MLIRParserRULE_argument
	return p
}

func InitEmptyArgumentContext(p *ArgumentContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_argument
}

func (*ArgumentContext) IsArgumentContext() {}

func NewArgumentContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentContext {
	var p = ll1.NewContext[ArgumentContext](parser, MLIRParserRULE_argument)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_argument

	return p
}

func (s *ArgumentContext) GetParser() antlr.Parser { return s.parser }

func (s *ArgumentContext) VALUE() antlr.TerminalNode {
	return s.GetToken(MLIRParserVALUE, 0)
}

func (s *ArgumentContext) COLON() antlr.TerminalNode {
	return s.GetToken(MLIRParserCOLON, 0)
}

func (s *ArgumentContext) AnyType() IAnyTypeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnyTypeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnyTypeContext)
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

func (s *ArgumentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArgumentContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) Argument() (localctx IArgumentContext) {
	localctx = NewArgumentContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, MLIRParserRULE_argument)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(248)
		p.Match(MLIRParserVALUE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.open()
	{
		p.SetState(250)
		p.Match(MLIRParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(251)
		p.AnyType()
	}
	p.SetState(253)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == MLIRParserLOC {
		{
			p.SetState(252)
			p.Location()
		}

	}
	p.close()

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

// IAnyTypeContext is an interface to support dynamic dispatch.
type IAnyTypeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	ValueType() IValueTypeContext
	FunctionType() IFunctionTypeContext

	// IsAnyTypeContext differentiates from other interfaces.
	IsAnyTypeContext()
}

type AnyTypeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAnyTypeContext() *AnyTypeContext {
	var p = new(AnyTypeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_anyType
	return p
}

func InitEmptyAnyTypeContext(p *AnyTypeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_anyType
}

func (*AnyTypeContext) IsAnyTypeContext() {}

func NewAnyTypeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AnyTypeContext {
	var p = ll1.NewContext[AnyTypeContext](parser, MLIRParserRULE_anyType)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_anyType

	return p
}

func (s *AnyTypeContext) GetParser() antlr.Parser { return s.parser }

func (s *AnyTypeContext) ValueType() IValueTypeContext {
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

func (s *AnyTypeContext) FunctionType() IFunctionTypeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFunctionTypeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFunctionTypeContext)
}

func (s *AnyTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AnyTypeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) AnyType() (localctx IAnyTypeContext) {
	localctx = NewAnyTypeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, MLIRParserRULE_anyType)
	p.SetState(259)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case MLIRParserMEMREF, MLIRParserVECTOR, MLIRParserWORD, MLIRParserTYPE_NAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(257)
			p.ValueType()
		}

	case MLIRParserLPAREN:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(258)
			p.FunctionType()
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

// IFunctionTypeContext is an interface to support dynamic dispatch.
type IFunctionTypeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllLPAREN() []antlr.TerminalNode
	LPAREN(i int) antlr.TerminalNode
	AllRPAREN() []antlr.TerminalNode
	RPAREN(i int) antlr.TerminalNode
	ARROW() antlr.TerminalNode
	ValueType() IValueTypeContext
	AllAnyType() []IAnyTypeContext
	AnyType(i int) IAnyTypeContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsFunctionTypeContext differentiates from other interfaces.
	IsFunctionTypeContext()
}

type FunctionTypeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFunctionTypeContext() *FunctionTypeContext {
	var p = new(FunctionTypeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_functionType
	return p
}

func InitEmptyFunctionTypeContext(p *FunctionTypeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_functionType
}

func (*FunctionTypeContext) IsFunctionTypeContext() {}

func NewFunctionTypeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FunctionTypeContext {
	var p = ll1.NewContext[FunctionTypeContext](parser, MLIRParserRULE_functionType)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_functionType

	return p
}

func (s *FunctionTypeContext) GetParser() antlr.Parser { return s.parser }

func (s *FunctionTypeContext) AllLPAREN() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserLPAREN)
}

func (s *FunctionTypeContext) LPAREN(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserLPAREN, i)
}

func (s *FunctionTypeContext) AllRPAREN() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserRPAREN)
}

func (s *FunctionTypeContext) RPAREN(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserRPAREN, i)
}

func (s *FunctionTypeContext) ARROW() antlr.TerminalNode {
	return s.GetToken(MLIRParserARROW, 0)
}

func (s *FunctionTypeContext) ValueType() IValueTypeContext {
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

func (s *FunctionTypeContext) AllAnyType() []IAnyTypeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnyTypeContext); ok {
			len++
		}
	}

	tst := make([]IAnyTypeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnyTypeContext); ok {
			tst[i] = t.(IAnyTypeContext)
			i++
		}
	}

	return tst
}

func (s *FunctionTypeContext) AnyType(i int) IAnyTypeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnyTypeContext); ok {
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

	return t.(IAnyTypeContext)
}

func (s *FunctionTypeContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserCOMMA)
}

func (s *FunctionTypeContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserCOMMA, i)
}

func (s *FunctionTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FunctionTypeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) FunctionType() (localctx IFunctionTypeContext) {
	localctx = NewFunctionTypeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, MLIRParserRULE_functionType)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(261)
		p.Match(MLIRParserLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.open()
	p.SetState(271)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&10510848) != 0 {
		{
			p.SetState(263)
			p.AnyType()
		}
		p.SetState(268)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == MLIRParserCOMMA {
			{
				p.SetState(264)
				p.Match(MLIRParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(265)
				p.AnyType()
			}

			p.SetState(270)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(273)
		p.Match(MLIRParserRPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(274)
		p.Match(MLIRParserARROW)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.open()
	p.SetState(289)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case MLIRParserMEMREF, MLIRParserVECTOR, MLIRParserWORD, MLIRParserTYPE_NAME:
		{
			p.SetState(276)
			p.ValueType()
		}

	case MLIRParserLPAREN:
		{
			p.SetState(277)
			p.Match(MLIRParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(286)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&10510848) != 0 {
			{
				p.SetState(278)
				p.AnyType()
			}
			p.SetState(283)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == MLIRParserCOMMA {
				{
					p.SetState(279)
					p.Match(MLIRParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(280)
					p.AnyType()
				}

				p.SetState(285)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(288)
			p.Match(MLIRParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.close()
	p.close()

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
	TYPE_NAME() antlr.TerminalNode
	WORD() antlr.TerminalNode
	LBRACKET() antlr.TerminalNode
	NUMBER() antlr.TerminalNode
	RBRACKET() antlr.TerminalNode
	LANGLE() antlr.TerminalNode
	Inside() IInsideContext
	RANGLE() antlr.TerminalNode
	MEMREF() antlr.TerminalNode
	VECTOR() antlr.TerminalNode
	ValueType() IValueTypeContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	AllAttribute() []IAttributeContext
	Attribute(i int) IAttributeContext
	SHAPE() antlr.TerminalNode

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
	p.RuleIndex = MLIRParserRULE_valueType
	return p
}

func InitEmptyValueTypeContext(p *ValueTypeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_valueType
}

func (*ValueTypeContext) IsValueTypeContext() {}

func NewValueTypeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ValueTypeContext {
	var p = ll1.NewContext[ValueTypeContext](parser, MLIRParserRULE_valueType)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_valueType

	return p
}

func (s *ValueTypeContext) GetParser() antlr.Parser { return s.parser }

func (s *ValueTypeContext) TYPE_NAME() antlr.TerminalNode {
	return s.GetToken(MLIRParserTYPE_NAME, 0)
}

func (s *ValueTypeContext) WORD() antlr.TerminalNode {
	return s.GetToken(MLIRParserWORD, 0)
}

func (s *ValueTypeContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(MLIRParserLBRACKET, 0)
}

func (s *ValueTypeContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(MLIRParserNUMBER, 0)
}

func (s *ValueTypeContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(MLIRParserRBRACKET, 0)
}

func (s *ValueTypeContext) LANGLE() antlr.TerminalNode {
	return s.GetToken(MLIRParserLANGLE, 0)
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
	return s.GetToken(MLIRParserRANGLE, 0)
}

func (s *ValueTypeContext) MEMREF() antlr.TerminalNode {
	return s.GetToken(MLIRParserMEMREF, 0)
}

func (s *ValueTypeContext) VECTOR() antlr.TerminalNode {
	return s.GetToken(MLIRParserVECTOR, 0)
}

func (s *ValueTypeContext) ValueType() IValueTypeContext {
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

func (s *ValueTypeContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserCOMMA)
}

func (s *ValueTypeContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserCOMMA, i)
}

func (s *ValueTypeContext) AllAttribute() []IAttributeContext {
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

func (s *ValueTypeContext) Attribute(i int) IAttributeContext {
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

func (s *ValueTypeContext) SHAPE() antlr.TerminalNode {
	return s.GetToken(MLIRParserSHAPE, 0)
}

func (s *ValueTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ValueTypeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) ValueType() (localctx IValueTypeContext) {
	localctx = NewValueTypeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, MLIRParserRULE_valueType)
	var _la int

	p.SetState(330)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case MLIRParserTYPE_NAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(293)
			p.Match(MLIRParserTYPE_NAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.leaf()

	case MLIRParserWORD:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(295)
			p.Match(MLIRParserWORD)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.open()
		p.SetState(300)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == MLIRParserLBRACKET {
			{
				p.SetState(297)
				p.Match(MLIRParserLBRACKET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(298)
				p.Match(MLIRParserNUMBER)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(299)
				p.Match(MLIRParserRBRACKET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(306)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == MLIRParserLANGLE {
			{
				p.SetState(302)
				p.Match(MLIRParserLANGLE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(303)
				p.Inside()
			}
			{
				p.SetState(304)
				p.Match(MLIRParserRANGLE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.close()

	case MLIRParserMEMREF, MLIRParserVECTOR:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(309)
			_la = p.GetTokenStream().LA(1)

			if !(_la == MLIRParserMEMREF || _la == MLIRParserVECTOR) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.open()
		{
			p.SetState(311)
			p.Match(MLIRParserLANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(319)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case MLIRParserMEMREF, MLIRParserVECTOR, MLIRParserWORD, MLIRParserSHAPE, MLIRParserTYPE_NAME:
			p.SetState(314)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == MLIRParserSHAPE {
				{
					p.SetState(312)
					p.Match(MLIRParserSHAPE)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				p.leaf()

			}
			{
				p.SetState(316)
				p.ValueType()
			}

		case MLIRParserNUMBER:
			{
				p.SetState(317)
				p.Match(MLIRParserNUMBER)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.leaf()

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		p.SetState(325)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == MLIRParserCOMMA {
			{
				p.SetState(321)
				p.Match(MLIRParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(322)
				p.Attribute()
			}

			p.SetState(327)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(328)
			p.Match(MLIRParserRANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.close()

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

// IEntryContext is an interface to support dynamic dispatch.
type IEntryContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	WORD() antlr.TerminalNode
	STRING() antlr.TerminalNode
	AFFINE_MAP() antlr.TerminalNode
	AFFINE_SET() antlr.TerminalNode
	ARRAY() antlr.TerminalNode
	AT() antlr.TerminalNode
	CEILDIV() antlr.TerminalNode
	DENSE() antlr.TerminalNode
	FLOORDIV() antlr.TerminalNode
	LOC() antlr.TerminalNode
	MEMREF() antlr.TerminalNode
	MOD() antlr.TerminalNode
	STRIDED() antlr.TerminalNode
	TO() antlr.TerminalNode
	VECTOR() antlr.TerminalNode
	EQUALS() antlr.TerminalNode
	Attribute() IAttributeContext

	// IsEntryContext differentiates from other interfaces.
	IsEntryContext()
}

type EntryContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyEntryContext() *EntryContext {
	var p = new(EntryContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_entry
	return p
}

func InitEmptyEntryContext(p *EntryContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_entry
}

func (*EntryContext) IsEntryContext() {}

func NewEntryContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EntryContext {
	var p = ll1.NewContext[EntryContext](parser, MLIRParserRULE_entry)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_entry

	return p
}

func (s *EntryContext) GetParser() antlr.Parser { return s.parser }

func (s *EntryContext) WORD() antlr.TerminalNode {
	return s.GetToken(MLIRParserWORD, 0)
}

func (s *EntryContext) STRING() antlr.TerminalNode {
	return s.GetToken(MLIRParserSTRING, 0)
}

func (s *EntryContext) AFFINE_MAP() antlr.TerminalNode {
	return s.GetToken(MLIRParserAFFINE_MAP, 0)
}

func (s *EntryContext) AFFINE_SET() antlr.TerminalNode {
	return s.GetToken(MLIRParserAFFINE_SET, 0)
}

func (s *EntryContext) ARRAY() antlr.TerminalNode {
	return s.GetToken(MLIRParserARRAY, 0)
}

func (s *EntryContext) AT() antlr.TerminalNode {
	return s.GetToken(MLIRParserAT, 0)
}

func (s *EntryContext) CEILDIV() antlr.TerminalNode {
	return s.GetToken(MLIRParserCEILDIV, 0)
}

func (s *EntryContext) DENSE() antlr.TerminalNode {
	return s.GetToken(MLIRParserDENSE, 0)
}

func (s *EntryContext) FLOORDIV() antlr.TerminalNode {
	return s.GetToken(MLIRParserFLOORDIV, 0)
}

func (s *EntryContext) LOC() antlr.TerminalNode {
	return s.GetToken(MLIRParserLOC, 0)
}

func (s *EntryContext) MEMREF() antlr.TerminalNode {
	return s.GetToken(MLIRParserMEMREF, 0)
}

func (s *EntryContext) MOD() antlr.TerminalNode {
	return s.GetToken(MLIRParserMOD, 0)
}

func (s *EntryContext) STRIDED() antlr.TerminalNode {
	return s.GetToken(MLIRParserSTRIDED, 0)
}

func (s *EntryContext) TO() antlr.TerminalNode {
	return s.GetToken(MLIRParserTO, 0)
}

func (s *EntryContext) VECTOR() antlr.TerminalNode {
	return s.GetToken(MLIRParserVECTOR, 0)
}

func (s *EntryContext) EQUALS() antlr.TerminalNode {
	return s.GetToken(MLIRParserEQUALS, 0)
}

func (s *EntryContext) Attribute() IAttributeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAttributeContext)
}

func (s *EntryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EntryContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) Entry() (localctx IEntryContext) {
	localctx = NewEntryContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, MLIRParserRULE_entry)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(332)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&163838) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.open()
	p.SetState(336)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == MLIRParserEQUALS {
		{
			p.SetState(334)
			p.Match(MLIRParserEQUALS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(335)
			p.Attribute()
		}

	}
	p.close()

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
	MINUS() antlr.TerminalNode
	NUMBER() antlr.TerminalNode
	AllSYMBOL() []antlr.TerminalNode
	SYMBOL(i int) antlr.TerminalNode
	LBRACKET() antlr.TerminalNode
	RBRACKET() antlr.TerminalNode
	LBRACE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	ARRAY() antlr.TerminalNode
	LANGLE() antlr.TerminalNode
	WORD() antlr.TerminalNode
	RANGLE() antlr.TerminalNode
	DENSE() antlr.TerminalNode
	STRIDED() antlr.TerminalNode
	AffineMap() IAffineMapContext
	AffineSet() IAffineSetContext
	Location() ILocationContext
	AllAnyType() []IAnyTypeContext
	AnyType(i int) IAnyTypeContext
	ATTR_NAME() antlr.TerminalNode
	STRING() antlr.TerminalNode
	AllCOLON() []antlr.TerminalNode
	COLON(i int) antlr.TerminalNode
	AllSCOPE() []antlr.TerminalNode
	SCOPE(i int) antlr.TerminalNode
	AllAttribute() []IAttributeContext
	Attribute(i int) IAttributeContext
	AllEntry() []IEntryContext
	Entry(i int) IEntryContext
	AllElement() []IElementContext
	Element(i int) IElementContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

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
	p.RuleIndex = MLIRParserRULE_attribute
	return p
}

func InitEmptyAttributeContext(p *AttributeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_attribute
}

func (*AttributeContext) IsAttributeContext() {}

func NewAttributeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AttributeContext {
	var p = ll1.NewContext[AttributeContext](parser, MLIRParserRULE_attribute)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_attribute

	return p
}

func (s *AttributeContext) GetParser() antlr.Parser { return s.parser }

func (s *AttributeContext) MINUS() antlr.TerminalNode {
	return s.GetToken(MLIRParserMINUS, 0)
}

func (s *AttributeContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(MLIRParserNUMBER, 0)
}

func (s *AttributeContext) AllSYMBOL() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserSYMBOL)
}

func (s *AttributeContext) SYMBOL(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserSYMBOL, i)
}

func (s *AttributeContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(MLIRParserLBRACKET, 0)
}

func (s *AttributeContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(MLIRParserRBRACKET, 0)
}

func (s *AttributeContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(MLIRParserLBRACE, 0)
}

func (s *AttributeContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(MLIRParserRBRACE, 0)
}

func (s *AttributeContext) ARRAY() antlr.TerminalNode {
	return s.GetToken(MLIRParserARRAY, 0)
}

func (s *AttributeContext) LANGLE() antlr.TerminalNode {
	return s.GetToken(MLIRParserLANGLE, 0)
}

func (s *AttributeContext) WORD() antlr.TerminalNode {
	return s.GetToken(MLIRParserWORD, 0)
}

func (s *AttributeContext) RANGLE() antlr.TerminalNode {
	return s.GetToken(MLIRParserRANGLE, 0)
}

func (s *AttributeContext) DENSE() antlr.TerminalNode {
	return s.GetToken(MLIRParserDENSE, 0)
}

func (s *AttributeContext) STRIDED() antlr.TerminalNode {
	return s.GetToken(MLIRParserSTRIDED, 0)
}

func (s *AttributeContext) AffineMap() IAffineMapContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAffineMapContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAffineMapContext)
}

func (s *AttributeContext) AffineSet() IAffineSetContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAffineSetContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAffineSetContext)
}

func (s *AttributeContext) Location() ILocationContext {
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

func (s *AttributeContext) AllAnyType() []IAnyTypeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnyTypeContext); ok {
			len++
		}
	}

	tst := make([]IAnyTypeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnyTypeContext); ok {
			tst[i] = t.(IAnyTypeContext)
			i++
		}
	}

	return tst
}

func (s *AttributeContext) AnyType(i int) IAnyTypeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnyTypeContext); ok {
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

	return t.(IAnyTypeContext)
}

func (s *AttributeContext) ATTR_NAME() antlr.TerminalNode {
	return s.GetToken(MLIRParserATTR_NAME, 0)
}

func (s *AttributeContext) STRING() antlr.TerminalNode {
	return s.GetToken(MLIRParserSTRING, 0)
}

func (s *AttributeContext) AllCOLON() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserCOLON)
}

func (s *AttributeContext) COLON(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserCOLON, i)
}

func (s *AttributeContext) AllSCOPE() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserSCOPE)
}

func (s *AttributeContext) SCOPE(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserSCOPE, i)
}

func (s *AttributeContext) AllAttribute() []IAttributeContext {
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

func (s *AttributeContext) Attribute(i int) IAttributeContext {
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

func (s *AttributeContext) AllEntry() []IEntryContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IEntryContext); ok {
			len++
		}
	}

	tst := make([]IEntryContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IEntryContext); ok {
			tst[i] = t.(IEntryContext)
			i++
		}
	}

	return tst
}

func (s *AttributeContext) Entry(i int) IEntryContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEntryContext); ok {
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

	return t.(IEntryContext)
}

func (s *AttributeContext) AllElement() []IElementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IElementContext); ok {
			len++
		}
	}

	tst := make([]IElementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IElementContext); ok {
			tst[i] = t.(IElementContext)
			i++
		}
	}

	return tst
}

func (s *AttributeContext) Element(i int) IElementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IElementContext); ok {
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

	return t.(IElementContext)
}

func (s *AttributeContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserCOMMA)
}

func (s *AttributeContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserCOMMA, i)
}

func (s *AttributeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AttributeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) Attribute() (localctx IAttributeContext) {
	localctx = NewAttributeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, MLIRParserRULE_attribute)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(439)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case MLIRParserNUMBER, MLIRParserSTRING, MLIRParserATTR_NAME:
		{
			p.SetState(340)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4358144) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.leaf()

	case MLIRParserMINUS:
		{
			p.SetState(342)
			p.Match(MLIRParserMINUS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.open()
		{
			p.SetState(344)
			p.Match(MLIRParserNUMBER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.leaf()
		p.close()

	case MLIRParserSYMBOL:
		{
			p.SetState(346)
			p.Match(MLIRParserSYMBOL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.open()
		p.SetState(353)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == MLIRParserSCOPE {
			{
				p.SetState(348)
				p.Match(MLIRParserSCOPE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(349)
				p.Match(MLIRParserSYMBOL)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.leaf()

			p.SetState(355)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.close()

	case MLIRParserLBRACKET:
		{
			p.SetState(357)
			p.Match(MLIRParserLBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.open()
		p.SetState(367)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&68903168846) != 0 {
			{
				p.SetState(359)
				p.Attribute()
			}
			p.SetState(364)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == MLIRParserCOMMA {
				{
					p.SetState(360)
					p.Match(MLIRParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(361)
					p.Attribute()
				}

				p.SetState(366)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(369)
			p.Match(MLIRParserRBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.close()

	case MLIRParserLBRACE:
		{
			p.SetState(371)
			p.Match(MLIRParserLBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.open()
		p.SetState(381)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&163838) != 0 {
			{
				p.SetState(373)
				p.Entry()
			}
			p.SetState(378)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == MLIRParserCOMMA {
				{
					p.SetState(374)
					p.Match(MLIRParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(375)
					p.Entry()
				}

				p.SetState(380)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(383)
			p.Match(MLIRParserRBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.close()

	case MLIRParserARRAY:
		{
			p.SetState(385)
			p.Match(MLIRParserARRAY)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.open()
		{
			p.SetState(387)
			p.Match(MLIRParserLANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(388)
			p.Match(MLIRParserWORD)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(398)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == MLIRParserCOLON {
			{
				p.SetState(389)
				p.Match(MLIRParserCOLON)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(390)
				p.Element()
			}
			p.SetState(395)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == MLIRParserCOMMA {
				{
					p.SetState(391)
					p.Match(MLIRParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(392)
					p.Element()
				}

				p.SetState(397)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(400)
			p.Match(MLIRParserRANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.close()

	case MLIRParserDENSE:
		{
			p.SetState(402)
			p.Match(MLIRParserDENSE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.open()
		{
			p.SetState(404)
			p.Match(MLIRParserLANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(406)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&618517413888) != 0 {
			{
				p.SetState(405)
				p.Element()
			}

		}
		{
			p.SetState(408)
			p.Match(MLIRParserRANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.close()

	case MLIRParserSTRIDED:
		{
			p.SetState(410)
			p.Match(MLIRParserSTRIDED)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.open()
		{
			p.SetState(412)
			p.Match(MLIRParserLANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(413)
			p.Match(MLIRParserLBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.open()
		p.SetState(423)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&618517413888) != 0 {
			{
				p.SetState(415)
				p.Element()
			}
			p.SetState(420)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == MLIRParserCOMMA {
				{
					p.SetState(416)
					p.Match(MLIRParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(417)
					p.Element()
				}

				p.SetState(422)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(425)
			p.Match(MLIRParserRBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.close()
		p.SetState(431)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == MLIRParserCOMMA {
			{
				p.SetState(427)
				p.Match(MLIRParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(428)
				p.Match(MLIRParserWORD)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(429)
				p.Match(MLIRParserCOLON)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(430)
				p.Element()
			}

		}
		{
			p.SetState(433)
			p.Match(MLIRParserRANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.close()

	case MLIRParserAFFINE_MAP:
		{
			p.SetState(435)
			p.AffineMap()
		}

	case MLIRParserAFFINE_SET:
		{
			p.SetState(436)
			p.AffineSet()
		}

	case MLIRParserLOC:
		{
			p.SetState(437)
			p.Location()
		}

	case MLIRParserMEMREF, MLIRParserVECTOR, MLIRParserWORD, MLIRParserTYPE_NAME, MLIRParserLPAREN:
		{
			p.SetState(438)
			p.AnyType()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(446)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == MLIRParserCOLON {
		{
			p.SetState(441)
			p.Match(MLIRParserCOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.open()
		{
			p.SetState(443)
			p.AnyType()
		}
		p.close()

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

// IElementContext is an interface to support dynamic dispatch.
type IElementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NUMBER() antlr.TerminalNode
	WORD() antlr.TerminalNode
	STRING() antlr.TerminalNode
	QUESTION() antlr.TerminalNode
	MINUS() antlr.TerminalNode
	LBRACKET() antlr.TerminalNode
	RBRACKET() antlr.TerminalNode
	AllElement() []IElementContext
	Element(i int) IElementContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode

	// IsElementContext differentiates from other interfaces.
	IsElementContext()
}

type ElementContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyElementContext() *ElementContext {
	var p = new(ElementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_element
	return p
}

func InitEmptyElementContext(p *ElementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_element
}

func (*ElementContext) IsElementContext() {}

func NewElementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ElementContext {
	var p = ll1.NewContext[ElementContext](parser, MLIRParserRULE_element)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_element

	return p
}

func (s *ElementContext) GetParser() antlr.Parser { return s.parser }

func (s *ElementContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(MLIRParserNUMBER, 0)
}

func (s *ElementContext) WORD() antlr.TerminalNode {
	return s.GetToken(MLIRParserWORD, 0)
}

func (s *ElementContext) STRING() antlr.TerminalNode {
	return s.GetToken(MLIRParserSTRING, 0)
}

func (s *ElementContext) QUESTION() antlr.TerminalNode {
	return s.GetToken(MLIRParserQUESTION, 0)
}

func (s *ElementContext) MINUS() antlr.TerminalNode {
	return s.GetToken(MLIRParserMINUS, 0)
}

func (s *ElementContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(MLIRParserLBRACKET, 0)
}

func (s *ElementContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(MLIRParserRBRACKET, 0)
}

func (s *ElementContext) AllElement() []IElementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IElementContext); ok {
			len++
		}
	}

	tst := make([]IElementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IElementContext); ok {
			tst[i] = t.(IElementContext)
			i++
		}
	}

	return tst
}

func (s *ElementContext) Element(i int) IElementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IElementContext); ok {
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

	return t.(IElementContext)
}

func (s *ElementContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserCOMMA)
}

func (s *ElementContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserCOMMA, i)
}

func (s *ElementContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(MLIRParserLPAREN, 0)
}

func (s *ElementContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(MLIRParserRPAREN, 0)
}

func (s *ElementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ElementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) Element() (localctx IElementContext) {
	localctx = NewElementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, MLIRParserRULE_element)
	var _la int

	p.SetState(476)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case MLIRParserWORD, MLIRParserNUMBER, MLIRParserSTRING, MLIRParserQUESTION:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(448)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&549755994112) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.leaf()

	case MLIRParserMINUS:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(450)
			p.Match(MLIRParserMINUS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.open()
		{
			p.SetState(452)
			p.Match(MLIRParserNUMBER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.leaf()
		p.close()

	case MLIRParserLBRACKET:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(454)
			p.Match(MLIRParserLBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.open()
		p.SetState(464)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&618517413888) != 0 {
			{
				p.SetState(456)
				p.Element()
			}
			p.SetState(461)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == MLIRParserCOMMA {
				{
					p.SetState(457)
					p.Match(MLIRParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(458)
					p.Element()
				}

				p.SetState(463)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(466)
			p.Match(MLIRParserRBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.close()

	case MLIRParserLPAREN:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(468)
			p.Match(MLIRParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.open()
		{
			p.SetState(470)
			p.Element()
		}
		{
			p.SetState(471)
			p.Match(MLIRParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(472)
			p.Element()
		}
		{
			p.SetState(473)
			p.Match(MLIRParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.close()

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

// IAffineMapContext is an interface to support dynamic dispatch.
type IAffineMapContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AFFINE_MAP() antlr.TerminalNode
	LANGLE() antlr.TerminalNode
	Variables() IVariablesContext
	ARROW() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	RANGLE() antlr.TerminalNode
	AllSum() []ISumContext
	Sum(i int) ISumContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsAffineMapContext differentiates from other interfaces.
	IsAffineMapContext()
}

type AffineMapContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAffineMapContext() *AffineMapContext {
	var p = new(AffineMapContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_affineMap
	return p
}

func InitEmptyAffineMapContext(p *AffineMapContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_affineMap
}

func (*AffineMapContext) IsAffineMapContext() {}

func NewAffineMapContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AffineMapContext {
	var p = ll1.NewContext[AffineMapContext](parser, MLIRParserRULE_affineMap)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_affineMap

	return p
}

func (s *AffineMapContext) GetParser() antlr.Parser { return s.parser }

func (s *AffineMapContext) AFFINE_MAP() antlr.TerminalNode {
	return s.GetToken(MLIRParserAFFINE_MAP, 0)
}

func (s *AffineMapContext) LANGLE() antlr.TerminalNode {
	return s.GetToken(MLIRParserLANGLE, 0)
}

func (s *AffineMapContext) Variables() IVariablesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVariablesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IVariablesContext)
}

func (s *AffineMapContext) ARROW() antlr.TerminalNode {
	return s.GetToken(MLIRParserARROW, 0)
}

func (s *AffineMapContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(MLIRParserLPAREN, 0)
}

func (s *AffineMapContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(MLIRParserRPAREN, 0)
}

func (s *AffineMapContext) RANGLE() antlr.TerminalNode {
	return s.GetToken(MLIRParserRANGLE, 0)
}

func (s *AffineMapContext) AllSum() []ISumContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISumContext); ok {
			len++
		}
	}

	tst := make([]ISumContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISumContext); ok {
			tst[i] = t.(ISumContext)
			i++
		}
	}

	return tst
}

func (s *AffineMapContext) Sum(i int) ISumContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISumContext); ok {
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

	return t.(ISumContext)
}

func (s *AffineMapContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserCOMMA)
}

func (s *AffineMapContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserCOMMA, i)
}

func (s *AffineMapContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AffineMapContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) AffineMap() (localctx IAffineMapContext) {
	localctx = NewAffineMapContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, MLIRParserRULE_affineMap)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(478)
		p.Match(MLIRParserAFFINE_MAP)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.open()
	{
		p.SetState(480)
		p.Match(MLIRParserLANGLE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(481)
		p.Variables()
	}
	{
		p.SetState(482)
		p.Match(MLIRParserARROW)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(483)
		p.Match(MLIRParserLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(492)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&68727914496) != 0 {
		{
			p.SetState(484)
			p.Sum()
		}
		p.SetState(489)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == MLIRParserCOMMA {
			{
				p.SetState(485)
				p.Match(MLIRParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(486)
				p.Sum()
			}

			p.SetState(491)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(494)
		p.Match(MLIRParserRPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(495)
		p.Match(MLIRParserRANGLE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.close()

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

// IAffineSetContext is an interface to support dynamic dispatch.
type IAffineSetContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AFFINE_SET() antlr.TerminalNode
	LANGLE() antlr.TerminalNode
	Variables() IVariablesContext
	COLON() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	RANGLE() antlr.TerminalNode
	AllConstraint() []IConstraintContext
	Constraint(i int) IConstraintContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsAffineSetContext differentiates from other interfaces.
	IsAffineSetContext()
}

type AffineSetContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAffineSetContext() *AffineSetContext {
	var p = new(AffineSetContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_affineSet
	return p
}

func InitEmptyAffineSetContext(p *AffineSetContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_affineSet
}

func (*AffineSetContext) IsAffineSetContext() {}

func NewAffineSetContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AffineSetContext {
	var p = ll1.NewContext[AffineSetContext](parser, MLIRParserRULE_affineSet)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_affineSet

	return p
}

func (s *AffineSetContext) GetParser() antlr.Parser { return s.parser }

func (s *AffineSetContext) AFFINE_SET() antlr.TerminalNode {
	return s.GetToken(MLIRParserAFFINE_SET, 0)
}

func (s *AffineSetContext) LANGLE() antlr.TerminalNode {
	return s.GetToken(MLIRParserLANGLE, 0)
}

func (s *AffineSetContext) Variables() IVariablesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVariablesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IVariablesContext)
}

func (s *AffineSetContext) COLON() antlr.TerminalNode {
	return s.GetToken(MLIRParserCOLON, 0)
}

func (s *AffineSetContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(MLIRParserLPAREN, 0)
}

func (s *AffineSetContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(MLIRParserRPAREN, 0)
}

func (s *AffineSetContext) RANGLE() antlr.TerminalNode {
	return s.GetToken(MLIRParserRANGLE, 0)
}

func (s *AffineSetContext) AllConstraint() []IConstraintContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IConstraintContext); ok {
			len++
		}
	}

	tst := make([]IConstraintContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IConstraintContext); ok {
			tst[i] = t.(IConstraintContext)
			i++
		}
	}

	return tst
}

func (s *AffineSetContext) Constraint(i int) IConstraintContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IConstraintContext); ok {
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

	return t.(IConstraintContext)
}

func (s *AffineSetContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserCOMMA)
}

func (s *AffineSetContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserCOMMA, i)
}

func (s *AffineSetContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AffineSetContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) AffineSet() (localctx IAffineSetContext) {
	localctx = NewAffineSetContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, MLIRParserRULE_affineSet)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(498)
		p.Match(MLIRParserAFFINE_SET)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.open()
	{
		p.SetState(500)
		p.Match(MLIRParserLANGLE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(501)
		p.Variables()
	}
	{
		p.SetState(502)
		p.Match(MLIRParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(503)
		p.Match(MLIRParserLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(512)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&68727914496) != 0 {
		{
			p.SetState(504)
			p.Constraint()
		}
		p.SetState(509)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == MLIRParserCOMMA {
			{
				p.SetState(505)
				p.Match(MLIRParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(506)
				p.Constraint()
			}

			p.SetState(511)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(514)
		p.Match(MLIRParserRPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(515)
		p.Match(MLIRParserRANGLE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.close()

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

// IConstraintContext is an interface to support dynamic dispatch.
type IConstraintContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllSum() []ISumContext
	Sum(i int) ISumContext
	RELATION() antlr.TerminalNode

	// IsConstraintContext differentiates from other interfaces.
	IsConstraintContext()
}

type ConstraintContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyConstraintContext() *ConstraintContext {
	var p = new(ConstraintContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_constraint
	return p
}

func InitEmptyConstraintContext(p *ConstraintContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_constraint
}

func (*ConstraintContext) IsConstraintContext() {}

func NewConstraintContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ConstraintContext {
	var p = ll1.NewContext[ConstraintContext](parser, MLIRParserRULE_constraint)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_constraint

	return p
}

func (s *ConstraintContext) GetParser() antlr.Parser { return s.parser }

func (s *ConstraintContext) AllSum() []ISumContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISumContext); ok {
			len++
		}
	}

	tst := make([]ISumContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISumContext); ok {
			tst[i] = t.(ISumContext)
			i++
		}
	}

	return tst
}

func (s *ConstraintContext) Sum(i int) ISumContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISumContext); ok {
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

	return t.(ISumContext)
}

func (s *ConstraintContext) RELATION() antlr.TerminalNode {
	return s.GetToken(MLIRParserRELATION, 0)
}

func (s *ConstraintContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConstraintContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) Constraint() (localctx IConstraintContext) {
	localctx = NewConstraintContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, MLIRParserRULE_constraint)
	p.EnterOuterAlt(localctx, 1)
	p.group()
	{
		p.SetState(519)
		p.Sum()
	}
	{
		p.SetState(520)
		p.Match(MLIRParserRELATION)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.leaf()
	{
		p.SetState(522)
		p.Sum()
	}
	p.close()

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

// IVariablesContext is an interface to support dynamic dispatch.
type IVariablesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	AllWORD() []antlr.TerminalNode
	WORD(i int) antlr.TerminalNode
	LBRACKET() antlr.TerminalNode
	RBRACKET() antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsVariablesContext differentiates from other interfaces.
	IsVariablesContext()
}

type VariablesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyVariablesContext() *VariablesContext {
	var p = new(VariablesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_variables
	return p
}

func InitEmptyVariablesContext(p *VariablesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_variables
}

func (*VariablesContext) IsVariablesContext() {}

func NewVariablesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *VariablesContext {
	var p = ll1.NewContext[VariablesContext](parser, MLIRParserRULE_variables)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_variables

	return p
}

func (s *VariablesContext) GetParser() antlr.Parser { return s.parser }

func (s *VariablesContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(MLIRParserLPAREN, 0)
}

func (s *VariablesContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(MLIRParserRPAREN, 0)
}

func (s *VariablesContext) AllWORD() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserWORD)
}

func (s *VariablesContext) WORD(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserWORD, i)
}

func (s *VariablesContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(MLIRParserLBRACKET, 0)
}

func (s *VariablesContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(MLIRParserRBRACKET, 0)
}

func (s *VariablesContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserCOMMA)
}

func (s *VariablesContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserCOMMA, i)
}

func (s *VariablesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *VariablesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) Variables() (localctx IVariablesContext) {
	localctx = NewVariablesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, MLIRParserRULE_variables)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(525)
		p.Match(MLIRParserLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.open()
	p.SetState(537)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == MLIRParserWORD {
		{
			p.SetState(527)
			p.Match(MLIRParserWORD)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.leaf()
		p.SetState(534)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == MLIRParserCOMMA {
			{
				p.SetState(529)
				p.Match(MLIRParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(530)
				p.Match(MLIRParserWORD)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.leaf()

			p.SetState(536)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(539)
		p.Match(MLIRParserRPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(554)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == MLIRParserLBRACKET {
		{
			p.SetState(540)
			p.Match(MLIRParserLBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(551)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == MLIRParserWORD {
			{
				p.SetState(541)
				p.Match(MLIRParserWORD)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.leaf()
			p.SetState(548)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == MLIRParserCOMMA {
				{
					p.SetState(543)
					p.Match(MLIRParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(544)
					p.Match(MLIRParserWORD)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				p.leaf()

				p.SetState(550)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(553)
			p.Match(MLIRParserRBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.close()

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

// ISumContext is an interface to support dynamic dispatch.
type ISumContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllProduct() []IProductContext
	Product(i int) IProductContext
	AllPLUS() []antlr.TerminalNode
	PLUS(i int) antlr.TerminalNode
	AllMINUS() []antlr.TerminalNode
	MINUS(i int) antlr.TerminalNode

	// IsSumContext differentiates from other interfaces.
	IsSumContext()
}

type SumContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySumContext() *SumContext {
	var p = new(SumContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_sum
	return p
}

func InitEmptySumContext(p *SumContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_sum
}

func (*SumContext) IsSumContext() {}

func NewSumContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SumContext {
	var p = ll1.NewContext[SumContext](parser, MLIRParserRULE_sum)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_sum

	return p
}

func (s *SumContext) GetParser() antlr.Parser { return s.parser }

func (s *SumContext) AllProduct() []IProductContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IProductContext); ok {
			len++
		}
	}

	tst := make([]IProductContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IProductContext); ok {
			tst[i] = t.(IProductContext)
			i++
		}
	}

	return tst
}

func (s *SumContext) Product(i int) IProductContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IProductContext); ok {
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

	return t.(IProductContext)
}

func (s *SumContext) AllPLUS() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserPLUS)
}

func (s *SumContext) PLUS(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserPLUS, i)
}

func (s *SumContext) AllMINUS() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserMINUS)
}

func (s *SumContext) MINUS(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserMINUS, i)
}

func (s *SumContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SumContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) Sum() (localctx ISumContext) {
	localctx = NewSumContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, MLIRParserRULE_sum)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.group()
	{
		p.SetState(559)
		p.Product()
	}
	p.SetState(565)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == MLIRParserMINUS || _la == MLIRParserPLUS {
		{
			p.SetState(560)
			_la = p.GetTokenStream().LA(1)

			if !(_la == MLIRParserMINUS || _la == MLIRParserPLUS) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.leaf()
		{
			p.SetState(562)
			p.Product()
		}

		p.SetState(567)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.close()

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

// IProductContext is an interface to support dynamic dispatch.
type IProductContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllFactor() []IFactorContext
	Factor(i int) IFactorContext
	AllSTAR() []antlr.TerminalNode
	STAR(i int) antlr.TerminalNode
	AllFLOORDIV() []antlr.TerminalNode
	FLOORDIV(i int) antlr.TerminalNode
	AllCEILDIV() []antlr.TerminalNode
	CEILDIV(i int) antlr.TerminalNode
	AllMOD() []antlr.TerminalNode
	MOD(i int) antlr.TerminalNode

	// IsProductContext differentiates from other interfaces.
	IsProductContext()
}

type ProductContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyProductContext() *ProductContext {
	var p = new(ProductContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_product
	return p
}

func InitEmptyProductContext(p *ProductContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_product
}

func (*ProductContext) IsProductContext() {}

func NewProductContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ProductContext {
	var p = ll1.NewContext[ProductContext](parser, MLIRParserRULE_product)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_product

	return p
}

func (s *ProductContext) GetParser() antlr.Parser { return s.parser }

func (s *ProductContext) AllFactor() []IFactorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IFactorContext); ok {
			len++
		}
	}

	tst := make([]IFactorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IFactorContext); ok {
			tst[i] = t.(IFactorContext)
			i++
		}
	}

	return tst
}

func (s *ProductContext) Factor(i int) IFactorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFactorContext); ok {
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

	return t.(IFactorContext)
}

func (s *ProductContext) AllSTAR() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserSTAR)
}

func (s *ProductContext) STAR(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserSTAR, i)
}

func (s *ProductContext) AllFLOORDIV() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserFLOORDIV)
}

func (s *ProductContext) FLOORDIV(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserFLOORDIV, i)
}

func (s *ProductContext) AllCEILDIV() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserCEILDIV)
}

func (s *ProductContext) CEILDIV(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserCEILDIV, i)
}

func (s *ProductContext) AllMOD() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserMOD)
}

func (s *ProductContext) MOD(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserMOD, i)
}

func (s *ProductContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ProductContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) Product() (localctx IProductContext) {
	localctx = NewProductContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, MLIRParserRULE_product)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.group()
	{
		p.SetState(571)
		p.Factor()
	}
	p.SetState(577)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&274877908128) != 0 {
		{
			p.SetState(572)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&274877908128) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.leaf()
		{
			p.SetState(574)
			p.Factor()
		}

		p.SetState(579)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.close()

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

// IFactorContext is an interface to support dynamic dispatch.
type IFactorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LPAREN() antlr.TerminalNode
	Sum() ISumContext
	RPAREN() antlr.TerminalNode
	AllMINUS() []antlr.TerminalNode
	MINUS(i int) antlr.TerminalNode
	NUMBER() antlr.TerminalNode
	WORD() antlr.TerminalNode

	// IsFactorContext differentiates from other interfaces.
	IsFactorContext()
}

type FactorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFactorContext() *FactorContext {
	var p = new(FactorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_factor
	return p
}

func InitEmptyFactorContext(p *FactorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_factor
}

func (*FactorContext) IsFactorContext() {}

func NewFactorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FactorContext {
	var p = ll1.NewContext[FactorContext](parser, MLIRParserRULE_factor)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_factor

	return p
}

func (s *FactorContext) GetParser() antlr.Parser { return s.parser }

func (s *FactorContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(MLIRParserLPAREN, 0)
}

func (s *FactorContext) Sum() ISumContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISumContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISumContext)
}

func (s *FactorContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(MLIRParserRPAREN, 0)
}

func (s *FactorContext) AllMINUS() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserMINUS)
}

func (s *FactorContext) MINUS(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserMINUS, i)
}

func (s *FactorContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(MLIRParserNUMBER, 0)
}

func (s *FactorContext) WORD() antlr.TerminalNode {
	return s.GetToken(MLIRParserWORD, 0)
}

func (s *FactorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FactorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) Factor() (localctx IFactorContext) {
	localctx = NewFactorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, MLIRParserRULE_factor)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.group()
	p.SetState(587)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == MLIRParserMINUS {
		{
			p.SetState(583)
			p.Match(MLIRParserMINUS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.leaf()

		p.SetState(589)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(596)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case MLIRParserWORD, MLIRParserNUMBER:
		{
			p.SetState(590)
			_la = p.GetTokenStream().LA(1)

			if !(_la == MLIRParserWORD || _la == MLIRParserNUMBER) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.leaf()

	case MLIRParserLPAREN:
		{
			p.SetState(592)
			p.Match(MLIRParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(593)
			p.Sum()
		}
		{
			p.SetState(594)
			p.Match(MLIRParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.close()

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
	Place() IPlaceContext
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
	p.RuleIndex = MLIRParserRULE_location
	return p
}

func InitEmptyLocationContext(p *LocationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_location
}

func (*LocationContext) IsLocationContext() {}

func NewLocationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LocationContext {
	var p = ll1.NewContext[LocationContext](parser, MLIRParserRULE_location)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_location

	return p
}

func (s *LocationContext) GetParser() antlr.Parser { return s.parser }

func (s *LocationContext) LOC() antlr.TerminalNode {
	return s.GetToken(MLIRParserLOC, 0)
}

func (s *LocationContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(MLIRParserLPAREN, 0)
}

func (s *LocationContext) Place() IPlaceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPlaceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPlaceContext)
}

func (s *LocationContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(MLIRParserRPAREN, 0)
}

func (s *LocationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LocationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) Location() (localctx ILocationContext) {
	localctx = NewLocationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, MLIRParserRULE_location)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(600)
		p.Match(MLIRParserLOC)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.open()
	{
		p.SetState(602)
		p.Match(MLIRParserLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(603)
		p.Place()
	}
	{
		p.SetState(604)
		p.Match(MLIRParserRPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.close()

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

// IPlaceContext is an interface to support dynamic dispatch.
type IPlaceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	ATTR_NAME() antlr.TerminalNode
	STRING() antlr.TerminalNode
	AllCOLON() []antlr.TerminalNode
	COLON(i int) antlr.TerminalNode
	AllNUMBER() []antlr.TerminalNode
	NUMBER(i int) antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	AllPlace() []IPlaceContext
	Place(i int) IPlaceContext
	RPAREN() antlr.TerminalNode
	TO() antlr.TerminalNode
	WORD() antlr.TerminalNode
	AT() antlr.TerminalNode
	LBRACKET() antlr.TerminalNode
	RBRACKET() antlr.TerminalNode
	LANGLE() antlr.TerminalNode
	Inside() IInsideContext
	RANGLE() antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsPlaceContext differentiates from other interfaces.
	IsPlaceContext()
}

type PlaceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPlaceContext() *PlaceContext {
	var p = new(PlaceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_place
	return p
}

func InitEmptyPlaceContext(p *PlaceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_place
}

func (*PlaceContext) IsPlaceContext() {}

func NewPlaceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PlaceContext {
	var p = ll1.NewContext[PlaceContext](parser, MLIRParserRULE_place)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_place

	return p
}

func (s *PlaceContext) GetParser() antlr.Parser { return s.parser }

func (s *PlaceContext) ATTR_NAME() antlr.TerminalNode {
	return s.GetToken(MLIRParserATTR_NAME, 0)
}

func (s *PlaceContext) STRING() antlr.TerminalNode {
	return s.GetToken(MLIRParserSTRING, 0)
}

func (s *PlaceContext) AllCOLON() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserCOLON)
}

func (s *PlaceContext) COLON(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserCOLON, i)
}

func (s *PlaceContext) AllNUMBER() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserNUMBER)
}

func (s *PlaceContext) NUMBER(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserNUMBER, i)
}

func (s *PlaceContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(MLIRParserLPAREN, 0)
}

func (s *PlaceContext) AllPlace() []IPlaceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPlaceContext); ok {
			len++
		}
	}

	tst := make([]IPlaceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPlaceContext); ok {
			tst[i] = t.(IPlaceContext)
			i++
		}
	}

	return tst
}

func (s *PlaceContext) Place(i int) IPlaceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPlaceContext); ok {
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

	return t.(IPlaceContext)
}

func (s *PlaceContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(MLIRParserRPAREN, 0)
}

func (s *PlaceContext) TO() antlr.TerminalNode {
	return s.GetToken(MLIRParserTO, 0)
}

func (s *PlaceContext) WORD() antlr.TerminalNode {
	return s.GetToken(MLIRParserWORD, 0)
}

func (s *PlaceContext) AT() antlr.TerminalNode {
	return s.GetToken(MLIRParserAT, 0)
}

func (s *PlaceContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(MLIRParserLBRACKET, 0)
}

func (s *PlaceContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(MLIRParserRBRACKET, 0)
}

func (s *PlaceContext) LANGLE() antlr.TerminalNode {
	return s.GetToken(MLIRParserLANGLE, 0)
}

func (s *PlaceContext) Inside() IInsideContext {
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

func (s *PlaceContext) RANGLE() antlr.TerminalNode {
	return s.GetToken(MLIRParserRANGLE, 0)
}

func (s *PlaceContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserCOMMA)
}

func (s *PlaceContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserCOMMA, i)
}

func (s *PlaceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PlaceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) Place() (localctx IPlaceContext) {
	localctx = NewPlaceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, MLIRParserRULE_place)
	var _la int

	p.SetState(663)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case MLIRParserATTR_NAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(607)
			p.Match(MLIRParserATTR_NAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.leaf()

	case MLIRParserSTRING:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(609)
			p.Match(MLIRParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.open()
		p.SetState(627)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == MLIRParserCOLON {
			{
				p.SetState(611)
				p.Match(MLIRParserCOLON)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(612)
				p.Match(MLIRParserNUMBER)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.leaf()
			p.SetState(617)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == MLIRParserCOLON {
				{
					p.SetState(614)
					p.Match(MLIRParserCOLON)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(615)
					p.Match(MLIRParserNUMBER)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				p.leaf()

			}
			p.SetState(625)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == MLIRParserTO {
				{
					p.SetState(619)
					p.Match(MLIRParserTO)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				p.SetState(621)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				if _la == MLIRParserNUMBER {
					{
						p.SetState(620)
						p.Match(MLIRParserNUMBER)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}

				}
				{
					p.SetState(623)
					p.Match(MLIRParserCOLON)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(624)
					p.Match(MLIRParserNUMBER)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}

		}
		p.close()
		p.SetState(634)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == MLIRParserLPAREN {
			{
				p.SetState(630)
				p.Match(MLIRParserLPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(631)
				p.Place()
			}
			{
				p.SetState(632)
				p.Match(MLIRParserRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case MLIRParserWORD:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(636)
			p.Match(MLIRParserWORD)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(661)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		switch p.GetTokenStream().LA(1) {
		case MLIRParserLPAREN:
			{
				p.SetState(637)
				p.Match(MLIRParserLPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(638)
				p.Place()
			}
			{
				p.SetState(639)
				p.Match(MLIRParserAT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(640)
				p.Place()
			}
			{
				p.SetState(641)
				p.Match(MLIRParserRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case MLIRParserLBRACKET, MLIRParserLANGLE:
			p.SetState(647)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == MLIRParserLANGLE {
				{
					p.SetState(643)
					p.Match(MLIRParserLANGLE)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(644)
					p.Inside()
				}
				{
					p.SetState(645)
					p.Match(MLIRParserRANGLE)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}
			{
				p.SetState(649)
				p.Match(MLIRParserLBRACKET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(658)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4341760) != 0 {
				{
					p.SetState(650)
					p.Place()
				}
				p.SetState(655)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				for _la == MLIRParserCOMMA {
					{
						p.SetState(651)
						p.Match(MLIRParserCOMMA)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}
					{
						p.SetState(652)
						p.Place()
					}

					p.SetState(657)
					p.GetErrorHandler().Sync(p)
					if p.HasError() {
						goto errorExit
					}
					_la = p.GetTokenStream().LA(1)
				}

			}
			{
				p.SetState(660)
				p.Match(MLIRParserRBRACKET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case MLIRParserAT, MLIRParserRPAREN, MLIRParserRBRACKET, MLIRParserCOMMA:

		default:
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

// IMetadataContext is an interface to support dynamic dispatch.
type IMetadataContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	BEGIN_METADATA() antlr.TerminalNode
	END_METADATA() antlr.TerminalNode
	AllResource() []IResourceContext
	Resource(i int) IResourceContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsMetadataContext differentiates from other interfaces.
	IsMetadataContext()
}

type MetadataContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyMetadataContext() *MetadataContext {
	var p = new(MetadataContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_metadata
	return p
}

func InitEmptyMetadataContext(p *MetadataContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_metadata
}

func (*MetadataContext) IsMetadataContext() {}

func NewMetadataContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *MetadataContext {
	var p = ll1.NewContext[MetadataContext](parser, MLIRParserRULE_metadata)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_metadata

	return p
}

func (s *MetadataContext) GetParser() antlr.Parser { return s.parser }

func (s *MetadataContext) BEGIN_METADATA() antlr.TerminalNode {
	return s.GetToken(MLIRParserBEGIN_METADATA, 0)
}

func (s *MetadataContext) END_METADATA() antlr.TerminalNode {
	return s.GetToken(MLIRParserEND_METADATA, 0)
}

func (s *MetadataContext) AllResource() []IResourceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IResourceContext); ok {
			len++
		}
	}

	tst := make([]IResourceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IResourceContext); ok {
			tst[i] = t.(IResourceContext)
			i++
		}
	}

	return tst
}

func (s *MetadataContext) Resource(i int) IResourceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IResourceContext); ok {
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

	return t.(IResourceContext)
}

func (s *MetadataContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserCOMMA)
}

func (s *MetadataContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserCOMMA, i)
}

func (s *MetadataContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *MetadataContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) Metadata() (localctx IMetadataContext) {
	localctx = NewMetadataContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, MLIRParserRULE_metadata)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(665)
		p.Match(MLIRParserBEGIN_METADATA)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(674)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == MLIRParserWORD || _la == MLIRParserSTRING {
		{
			p.SetState(666)
			p.Resource()
		}
		p.SetState(671)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == MLIRParserCOMMA {
			{
				p.SetState(667)
				p.Match(MLIRParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(668)
				p.Resource()
			}

			p.SetState(673)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(676)
		p.Match(MLIRParserEND_METADATA)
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

// IResourceContext is an interface to support dynamic dispatch.
type IResourceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	COLON() antlr.TerminalNode
	AllWORD() []antlr.TerminalNode
	WORD(i int) antlr.TerminalNode
	AllSTRING() []antlr.TerminalNode
	STRING(i int) antlr.TerminalNode
	LBRACE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	AllResource() []IResourceContext
	Resource(i int) IResourceContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsResourceContext differentiates from other interfaces.
	IsResourceContext()
}

type ResourceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyResourceContext() *ResourceContext {
	var p = new(ResourceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_resource
	return p
}

func InitEmptyResourceContext(p *ResourceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_resource
}

func (*ResourceContext) IsResourceContext() {}

func NewResourceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ResourceContext {
	var p = ll1.NewContext[ResourceContext](parser, MLIRParserRULE_resource)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_resource

	return p
}

func (s *ResourceContext) GetParser() antlr.Parser { return s.parser }

func (s *ResourceContext) COLON() antlr.TerminalNode {
	return s.GetToken(MLIRParserCOLON, 0)
}

func (s *ResourceContext) AllWORD() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserWORD)
}

func (s *ResourceContext) WORD(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserWORD, i)
}

func (s *ResourceContext) AllSTRING() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserSTRING)
}

func (s *ResourceContext) STRING(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserSTRING, i)
}

func (s *ResourceContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(MLIRParserLBRACE, 0)
}

func (s *ResourceContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(MLIRParserRBRACE, 0)
}

func (s *ResourceContext) AllResource() []IResourceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IResourceContext); ok {
			len++
		}
	}

	tst := make([]IResourceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IResourceContext); ok {
			tst[i] = t.(IResourceContext)
			i++
		}
	}

	return tst
}

func (s *ResourceContext) Resource(i int) IResourceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IResourceContext); ok {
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

	return t.(IResourceContext)
}

func (s *ResourceContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserCOMMA)
}

func (s *ResourceContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserCOMMA, i)
}

func (s *ResourceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ResourceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) Resource() (localctx IResourceContext) {
	localctx = NewResourceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 44, MLIRParserRULE_resource)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(678)
		_la = p.GetTokenStream().LA(1)

		if !(_la == MLIRParserWORD || _la == MLIRParserSTRING) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.open()
	{
		p.SetState(680)
		p.Match(MLIRParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(696)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case MLIRParserSTRING:
		{
			p.SetState(681)
			p.Match(MLIRParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.leaf()

	case MLIRParserWORD:
		{
			p.SetState(683)
			p.Match(MLIRParserWORD)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case MLIRParserLBRACE:
		{
			p.SetState(684)
			p.Match(MLIRParserLBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(693)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == MLIRParserWORD || _la == MLIRParserSTRING {
			{
				p.SetState(685)
				p.Resource()
			}
			p.SetState(690)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == MLIRParserCOMMA {
				{
					p.SetState(686)
					p.Match(MLIRParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(687)
					p.Resource()
				}

				p.SetState(692)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(695)
			p.Match(MLIRParserRBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.endResource()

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
	AllLPAREN() []antlr.TerminalNode
	LPAREN(i int) antlr.TerminalNode
	AllInside() []IInsideContext
	Inside(i int) IInsideContext
	AllRPAREN() []antlr.TerminalNode
	RPAREN(i int) antlr.TerminalNode
	AllLBRACKET() []antlr.TerminalNode
	LBRACKET(i int) antlr.TerminalNode
	AllRBRACKET() []antlr.TerminalNode
	RBRACKET(i int) antlr.TerminalNode
	AllLBRACE() []antlr.TerminalNode
	LBRACE(i int) antlr.TerminalNode
	AllRBRACE() []antlr.TerminalNode
	RBRACE(i int) antlr.TerminalNode
	AllLANGLE() []antlr.TerminalNode
	LANGLE(i int) antlr.TerminalNode
	AllRANGLE() []antlr.TerminalNode
	RANGLE(i int) antlr.TerminalNode
	AllINVALID() []antlr.TerminalNode
	INVALID(i int) antlr.TerminalNode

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
	p.RuleIndex = MLIRParserRULE_inside
	return p
}

func InitEmptyInsideContext(p *InsideContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = MLIRParserRULE_inside
}

func (*InsideContext) IsInsideContext() {}

func NewInsideContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InsideContext {
	var p = ll1.NewContext[InsideContext](parser, MLIRParserRULE_inside)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = MLIRParserRULE_inside

	return p
}

func (s *InsideContext) GetParser() antlr.Parser { return s.parser }

func (s *InsideContext) AllLPAREN() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserLPAREN)
}

func (s *InsideContext) LPAREN(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserLPAREN, i)
}

func (s *InsideContext) AllInside() []IInsideContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IInsideContext); ok {
			len++
		}
	}

	tst := make([]IInsideContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IInsideContext); ok {
			tst[i] = t.(IInsideContext)
			i++
		}
	}

	return tst
}

func (s *InsideContext) Inside(i int) IInsideContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInsideContext); ok {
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

	return t.(IInsideContext)
}

func (s *InsideContext) AllRPAREN() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserRPAREN)
}

func (s *InsideContext) RPAREN(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserRPAREN, i)
}

func (s *InsideContext) AllLBRACKET() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserLBRACKET)
}

func (s *InsideContext) LBRACKET(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserLBRACKET, i)
}

func (s *InsideContext) AllRBRACKET() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserRBRACKET)
}

func (s *InsideContext) RBRACKET(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserRBRACKET, i)
}

func (s *InsideContext) AllLBRACE() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserLBRACE)
}

func (s *InsideContext) LBRACE(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserLBRACE, i)
}

func (s *InsideContext) AllRBRACE() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserRBRACE)
}

func (s *InsideContext) RBRACE(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserRBRACE, i)
}

func (s *InsideContext) AllLANGLE() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserLANGLE)
}

func (s *InsideContext) LANGLE(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserLANGLE, i)
}

func (s *InsideContext) AllRANGLE() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserRANGLE)
}

func (s *InsideContext) RANGLE(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserRANGLE, i)
}

func (s *InsideContext) AllINVALID() []antlr.TerminalNode {
	return s.GetTokens(MLIRParserINVALID)
}

func (s *InsideContext) INVALID(i int) antlr.TerminalNode {
	return s.GetToken(MLIRParserINVALID, i)
}

func (s *InsideContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InsideContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *MLIRParser) Inside() (localctx IInsideContext) {
	localctx = NewInsideContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, MLIRParserRULE_inside)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(719)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&35182946025470) != 0 {
		p.SetState(717)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case MLIRParserAFFINE_MAP, MLIRParserAFFINE_SET, MLIRParserARRAY, MLIRParserAT, MLIRParserCEILDIV, MLIRParserDENSE, MLIRParserFLOORDIV, MLIRParserLOC, MLIRParserMEMREF, MLIRParserMOD, MLIRParserSTRIDED, MLIRParserTO, MLIRParserVECTOR, MLIRParserWORD, MLIRParserNUMBER, MLIRParserSHAPE, MLIRParserSTRING, MLIRParserVALUE, MLIRParserLABEL, MLIRParserSYMBOL, MLIRParserTYPE_NAME, MLIRParserATTR_NAME, MLIRParserCOMMA, MLIRParserCOLON, MLIRParserSCOPE, MLIRParserEQUALS, MLIRParserARROW, MLIRParserMINUS, MLIRParserPLUS, MLIRParserSTAR, MLIRParserQUESTION, MLIRParserRELATION, MLIRParserBEGIN_METADATA, MLIRParserEND_METADATA, MLIRParserSPACE, MLIRParserCOMMENT:
			{
				p.SetState(700)
				_la = p.GetTokenStream().LA(1)

				if _la <= 0 || ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&35186511183872) != 0) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

		case MLIRParserLPAREN:
			{
				p.SetState(701)
				p.Match(MLIRParserLPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(702)
				p.Inside()
			}
			{
				p.SetState(703)
				p.Match(MLIRParserRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case MLIRParserLBRACKET:
			{
				p.SetState(705)
				p.Match(MLIRParserLBRACKET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(706)
				p.Inside()
			}
			{
				p.SetState(707)
				p.Match(MLIRParserRBRACKET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case MLIRParserLBRACE:
			{
				p.SetState(709)
				p.Match(MLIRParserLBRACE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(710)
				p.Inside()
			}
			{
				p.SetState(711)
				p.Match(MLIRParserRBRACE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case MLIRParserLANGLE:
			{
				p.SetState(713)
				p.Match(MLIRParserLANGLE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(714)
				p.Inside()
			}
			{
				p.SetState(715)
				p.Match(MLIRParserRANGLE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(721)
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
