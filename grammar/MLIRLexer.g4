// The tokens of upstream MLIR's generic form. The parser is fed by a hand-written
// scanner, which a property test holds to this grammar.
lexer grammar MLIRLexer;

AFFINE_MAP : 'affine_map';
AFFINE_SET : 'affine_set';
ARRAY      : 'array';
AT         : 'at';
CEILDIV    : 'ceildiv';
DENSE      : 'dense';
FLOORDIV   : 'floordiv';
LOC        : 'loc';
MEMREF     : 'memref';
MOD        : 'mod';
STRIDED    : 'strided';
TO         : 'to';
VECTOR     : 'vector';

WORD      : [A-Za-z_] WordChar*;
NUMBER    : '0x' [0-9A-Fa-f]+ | [0-9]+ ('.' [0-9]* ([eE] [+-]? [0-9]+)?)?;
SHAPE     : (([0-9]+ | '?' | '*' | '[' [0-9]+ ']') 'x')+;  // the 4x?x of memref<4x?xf32>
STRING    : Quoted;
VALUE     : '%' Name ('#' [0-9]+)?;
LABEL     : '^' Name;
SYMBOL    : '@' (WordChar+ | Quoted);
TYPE_NAME : '!' Name Body?;  // an alias, or a dialect's type with all its text
ATTR_NAME : '#' Name Body?;

LPAREN         : '(';
RPAREN         : ')';
LBRACKET       : '[';
RBRACKET       : ']';
LBRACE         : '{';
RBRACE         : '}';
LANGLE         : '<';
RANGLE         : '>';
COMMA          : ',';
COLON          : ':';
SCOPE          : '::';
EQUALS         : '=';
ARROW          : '->';
MINUS          : '-';
PLUS           : '+';
STAR           : '*';
QUESTION       : '?';
RELATION       : [<>=] '=';
BEGIN_METADATA : '{-#';
END_METADATA   : '#-}';

SPACE   : [ \t\r\n]+ -> skip;
COMMENT : '//' ~[\r\n]* -> skip;

// Without this rule the lexer would drop what it cannot read.
INVALID : .;

fragment WordChar : [A-Za-z0-9_.$];
fragment Name     : (WordChar | '-')+;
fragment Quoted   : '"' (~["\\\n] | '\\' ~[\n])* '"';
fragment Body     : '<' ('-'+ '>' | '-'* (Body | Quoted | ~[<>"\-]))* '>';  // an arrow closes nothing
