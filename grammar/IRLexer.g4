// The tokens of gpu-opt's IR. The parser is fed by a hand-written scanner, which a
// property test holds to this grammar.
lexer grammar IRLexer;

LOC       : 'loc';
WORD      : [A-Za-z_.] NameChar* ('::' NameChar+)*;  // gpu.add, f32, .shared::cta
NUMBER    : [0-9] ([eE] [+-] [0-9] | NameChar)*;     // whoever reads it checks its form
STRING    : Quoted;
VALUE     : '%' NameChar+;
LABEL     : '^' NameChar+;
SYMBOL    : '@' (NameChar+ | Quoted);
TYPE_NAME : '!' NameChar+;
ATTR_NAME : '#' NameChar+;

LPAREN   : '(';
RPAREN   : ')';
LBRACKET : '[';
RBRACKET : ']';
LBRACE   : '{';
RBRACE   : '}';
LANGLE   : '<';
RANGLE   : '>';
COMMA    : ',';
COLON    : ':';
SEMI     : ';';
EQUALS   : '=';
ARROW    : '->';
OPERATOR : [-+*/?|&];

SPACE   : [ \t\r\n]+ -> skip;
COMMENT : '//' ~[\r\n]* -> skip;

// Without this rule the lexer would drop what it cannot read.
INVALID : .;

fragment NameChar : [A-Za-z0-9_.$];
fragment Quoted   : '"' (~["\\\n] | '\\' ~[\n])* '"';
