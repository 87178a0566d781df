// gpu-opt's IR: one op shape for every dialect.
//
// The grammar is strictly LL(1), and builds no parse tree: each action hands the token
// just matched to a builder. A rule call allocates, so the `op` rule is flat.
parser grammar IRParser;

options { tokenVocab = IRLexer; superClass = Base; }

file : op* EOF;

op
  : {p.Do.BeginOp()}
    (VALUE {p.Do.Result()} (',' VALUE {p.Do.Result()})* '=')?
    WORD {p.Do.Name()}
    (SYMBOL {p.Do.Symbol()})?
    ('(' (VALUE {p.Do.Operand()} (',' VALUE {p.Do.Operand()})*)? ')')?
    // [attributes], or [successors] and then perhaps [attributes]
    ('[' (attributes ']' | successors? ']' ('[' attributes? ']')?))?
    (':' {p.Do.BeginTypes()}
      ( valueType (',' valueType)*
      | '(' (valueType (',' valueType)*)? ')'
      | '<' '(' (valueType (',' valueType)*)? ')' {p.Do.OperandTypes()}
        '->' '(' (valueType (',' valueType)*)? ')' '>'
      )
    )?
    {p.Do.CreateOp()}
    region*
    (location {p.Do.OpLocation()})?
    ';'?
    {p.Do.EndOp()}
  ;

successors : successor (',' successor)*;

successor
  : LABEL {p.Do.Successor()}
    ('(' (VALUE {p.Do.SuccessorArg()} (',' VALUE {p.Do.SuccessorArg()})*)? ')')?
  ;

// The entry block needs a label only if it has arguments.
region : '{' {p.Do.BeginRegion()} op* (label op*)* '}' {p.Do.EndRegion()};

label : LABEL {p.Do.Label()} ('(' (argument (',' argument)*)? ')')? ':';

argument
  : VALUE {p.Do.BeginArg()} ':' valueType ('[' attributes? ']')? {p.Do.CreateArg()}
    (location {p.Do.ArgLocation()})?
  ;

location : 'loc' {p.Do.Record()} '(' STRING ':' NUMBER ':' NUMBER ')';

// The grammar knows no dialect: it records the tokens of a type or an attribute value,
// and whatever is registered for them reads them.
valueType : {p.Do.Record()} (WORD | TYPE_NAME ('<' inside '>')?) {p.Do.Type()};

attributes : attribute (',' attribute)*;

// A name alone is a flag. There is no top-level '=' in a value, or a missing comma would parse.
attribute : (WORD | 'loc') {p.Do.AttrName()} ('=' {p.Do.Record()} piece+ {p.Do.AttrValue()})?;

piece
  : (WORD | 'loc' | NUMBER | STRING | SYMBOL | TYPE_NAME | ATTR_NAME | ':' | '->' | OPERATOR)
  | '(' inside ')'
  | '[' inside ']'
  | '{' inside '}'
  | '<' inside '>'
  ;

inside : (piece | ',' | '=')*;
