// Package decl is the vocabulary in which ops are declared. From each
// declaration, the gpu-gen command writes the op's definition, its handle with
// accessors, its builder and its entry in the reference page.
//
// A declaration is a struct whose name ends in Decl and which embeds [Op]. Its
// doc comment documents the op, and its fields' comments document them:
//
//	// Load reads the element that the indices select.
//	type loadDecl struct {
//		decl.Op  `traits:"Reads"`
//		Ptr      decl.Operand  `accepts:"isPointer"`
//		Indices  decl.Operands `accepts:"isInteger"`
//		Value    decl.Result
//		Volatile decl.Flag // never drop or merge the load
//	}
//
// In package gpu this gives the op gpu.load, the definition DefLoad, the handle
// LoadOp and the builder Load. Write methods on LoadOp to implement the
// interfaces of package ir, such as Verify, InferResultType and Fold. Write
// Load by hand, and gpu-gen leaves it to you. The function opDefs lists every
// definition, for the package's ir.Dialect.
//
// A builder takes what the op cannot do without, and returns its handle, or its
// result if it has just one. For what is then optional there is a function, as in
// Load(b, ptr).With(Volatile()), unless the package uses that name itself.
//
// # Tags
//
// On the embedded field:
//
//	traits:"Pure,Commutative"  constants of the type ir.Traits
//	parents:"gpu.if,gpu.for"   the ops that may hold this one
//	terminator:"gpu.yield"     the op that the text may leave out at a region's end
//
// On an operand or a result:
//
//	accepts:"isPointer"  a func(ir.Type) bool of the package; its doc comment
//	                     reads "isPointer accepts a pointer.", and words the error
//	same:"Lhs"           the operand whose type it has
//
// # Families
//
// A struct that embeds [Shape] holds what several ops share. Each of them embeds
// that struct in the place of [Op], and its handle embeds the shape's handle.
//
// A type of the package that has a method BuildConstant or BuildJump is set as
// the Constants or the Jumps of every definition.
package decl

import "github.com/gpuopt/gpuopt/ir"

type (
	// Op makes a struct the declaration of an op.
	Op struct{}
	// Shape makes a struct the declaration of what a family of ops shares.
	Shape struct{}
	// Family declares ops that differ only in name, and are listed elsewhere. For
	// instructionDecl, gpu-gen writes a handle and newInstructionDef(name).
	Family struct{}

	// Operand declares one operand.
	Operand struct{}
	// Operands declares any number of operands, after the others.
	Operands struct{}
	// Result declares one result.
	Result struct{}
	// Results declares any number of results, after the others.
	Results struct{}

	// Attr declares an attribute that must be present. With ir.Attribute for A,
	// it can be of any kind.
	Attr[A ir.Attribute] struct{}
	// OptionalAttr declares an attribute that may be absent.
	OptionalAttr[A ir.Attribute] struct{}
	// Flag declares an attribute that is only present or absent.
	Flag struct{}
	// ParamAttr declares an attribute that the parameters of a region may have.
	ParamAttr[A ir.Attribute] struct{}

	// Region declares one region.
	Region struct{}
	// OptionalRegion declares a last region, which may be absent.
	OptionalRegion struct{}
	// Regions declares any number of regions, after the others.
	Regions struct{}

	// Successor declares one successor.
	Successor struct{}
	// Successors declares any number of successors, after the others.
	Successors struct{}
)
