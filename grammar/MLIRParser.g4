// Upstream MLIR's generic form, as mlir-opt --mlir-print-op-generic writes it.
//
// The grammar is strictly LL(1), and builds no parse tree. `leaf` keeps the token just
// matched, and `open` makes it the parent of what is kept until `close`. `take` gives what
// has been kept to a field of the op at hand. Its room is used again once the handler has had the op.
parser grammar MLIRParser;

options { tokenVocab = MLIRLexer; superClass = Base; }

file : (op | alias | metadata)* EOF;

alias : (ATTR_NAME | TYPE_NAME) {p.open()} '=' attribute {p.endAlias()};

op
  : {p.beginOp()}
    (VALUE {p.open()} (':' NUMBER {p.leaf()})? {p.close()} (',' VALUE {p.open()} (':' NUMBER {p.leaf()})? {p.close()})* '=')?
    {p.op.Results = p.take()}
    STRING {p.leaf(); p.op.Name = p.take().First()}
    '(' (VALUE {p.leaf()} (',' VALUE {p.leaf()})*)? ')' {p.op.Operands = p.take()}
    ('[' LABEL {p.leaf()} (',' LABEL {p.leaf()})* ']' {p.op.Successors = p.take()})?
    ('<' '{' (entry (',' entry)*)? '}' '>' {p.op.Properties = p.take()})?
    {p.enterOp()}
    ('(' region (',' region)* ')')?
    ('{' (entry (',' entry)*)? '}' {p.op.Attributes = p.take()})?
    ':' '(' (anyType (',' anyType)*)? ')' {p.op.OperandTypes = p.take()}
    '->' (valueType | '(' (anyType (',' anyType)*)? ')') {p.op.ResultTypes = p.take()}
    (location {p.op.Location = p.take().First()})?
    {p.endOp()}
  ;

// The entry block needs a label only if it has arguments.
region : '{' {p.beginRegion()} op* (label op*)* '}';

label : LABEL {p.open()} ('(' (argument (',' argument)*)? ')')? ':' {p.endLabel()};

argument : VALUE {p.open()} ':' anyType location? {p.close()};

// Types

anyType : valueType | functionType;

functionType
  : '(' {p.open()} (anyType (',' anyType)*)? ')'
    '->' {p.open()} (valueType | '(' (anyType (',' anyType)*)? ')') {p.close(); p.close()}
  ;

valueType
  : TYPE_NAME {p.leaf()}
  // f32, and what only host code needs: tensor<4xf32>, distinct[0]<>
  | WORD {p.open()} ('[' NUMBER ']')? ('<' inside '>')? {p.close()}
  // The 0xf32 of an empty memref is a NUMBER. A layout and a memory space may follow.
  | ('memref' | 'vector') {p.open()} '<' ((SHAPE {p.leaf()})? valueType | NUMBER {p.leaf()}) (',' attribute)* '>' {p.close()}
  ;

// Attributes

// A name alone is a unit attribute.
entry
  : ( WORD | STRING | 'affine_map' | 'affine_set' | 'array' | 'at' | 'ceildiv' | 'dense' | 'floordiv' | 'loc' | 'memref' | 'mod'
    | 'strided' | 'to' | 'vector'
    ) {p.open()} ('=' attribute)? {p.close()}
  ;

attribute
  : ( (ATTR_NAME | STRING | NUMBER) {p.leaf()}
    | '-' {p.open()} NUMBER {p.leaf(); p.close()}
    | SYMBOL {p.open()} ('::' SYMBOL {p.leaf()})* {p.close()}
    | '[' {p.open()} (attribute (',' attribute)*)? ']' {p.close()}
    | '{' {p.open()} (entry (',' entry)*)? '}' {p.close()}
    | 'array' {p.open()} '<' WORD (':' element (',' element)*)? '>' {p.close()}
    | 'dense' {p.open()} '<' element? '>' {p.close()}
    | 'strided' {p.open()} '<' '[' {p.open()} (element (',' element)*)? ']' {p.close()} (',' WORD ':' element)? '>' {p.close()}
    | affineMap
    | affineSet
    | location
    | anyType  // true, false and unit read as types do
    )
    (':' {p.open()} anyType {p.close()})?
  ;

// A string holds all the elements in hex, and a pair is a complex number.
element
  : (NUMBER | WORD | STRING | '?') {p.leaf()}
  | '-' {p.open()} NUMBER {p.leaf(); p.close()}
  | '[' {p.open()} (element (',' element)*)? ']' {p.close()}
  | '(' {p.open()} element ',' element ')' {p.close()}
  ;

// Affine maps and sets

affineMap : 'affine_map' {p.open()} '<' variables '->' '(' (sum (',' sum)*)? ')' '>' {p.close()};

affineSet : 'affine_set' {p.open()} '<' variables ':' '(' (constraint (',' constraint)*)? ')' '>' {p.close()};

constraint : {p.group()} sum RELATION {p.leaf()} sum {p.close()};

// Dimensions and then symbols, in one list as the op's operands are.
variables
  : '(' {p.open()} (WORD {p.leaf()} (',' WORD {p.leaf()})*)? ')' ('[' (WORD {p.leaf()} (',' WORD {p.leaf()})*)? ']')? {p.close()}
  ;

// An expression is kept flat, with its operators, so that a long one nests no deeper than its parentheses.
sum : {p.group()} product (('+' | '-') {p.leaf()} product)* {p.close()};

product : {p.group()} factor (('*' | 'floordiv' | 'ceildiv' | 'mod') {p.leaf()} factor)* {p.close()};

factor : {p.group()} ('-' {p.leaf()})* ((NUMBER | WORD) {p.leaf()} | '(' sum ')') {p.close()};

// Locations

location : 'loc' {p.open()} '(' place ')' {p.close()};

// Only the aliases, and the files with their lines and columns, are kept.
place
  : ATTR_NAME {p.leaf()}
  | STRING {p.open()} (':' NUMBER {p.leaf()} (':' NUMBER {p.leaf()})? ('to' NUMBER? ':' NUMBER)?)? {p.close()} ('(' place ')')?
  // unknown, callsite and fused
  | WORD ('(' place 'at' place ')' | ('<' inside '>')? '[' (place (',' place)*)? ']')?
  ;

// The blobs that dense_resource names.

metadata : '{-#' (resource (',' resource)*)? '#-}';

resource : (WORD | STRING) {p.open()} ':' (STRING {p.leaf()} | WORD | '{' (resource (',' resource)*)? '}') {p.endResource()};

// Any tokens whose brackets balance.
inside
  : ( ~('(' | ')' | '[' | ']' | '{' | '}' | '<' | '>' | INVALID)
    | '(' inside ')'
    | '[' inside ']'
    | '{' inside '}'
    | '<' inside '>'
    )*
  ;
