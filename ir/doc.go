// Package ir is the intermediate representation that every dialect shares.
//
// An [Operation] takes operands, gives results and holds attributes. It may
// hold regions; a [Region] holds blocks, and a [Block] holds arguments and a
// list of operations that ends in a terminator. Each [Value] is defined once,
// as a result or a block argument, and knows its uses.
//
// This package knows no dialect. A [Dialect] brings an [OpDef] for each of its
// ops, and its types and attributes, which are [Parsable] and [Printable]. A
// [Registry] is the set of dialects that a program reads. Passes that serve
// every dialect look at an op's [Traits] and [Effects], and at the interfaces
// that its handle implements, such as [Folder] and [Callable].
//
// Make IR with a [Builder], check it with [Verify], and change it with a
// [Rewriter]. IR may be read from many goroutines at once. Ops that are
// [Isolated] may each be changed by a goroutine of their own.
package ir
