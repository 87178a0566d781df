package reference

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// An accessKind says what an access does. Two of one kind may come in any order, unless they are writes.
type accessKind struct {
	def *ir.OpDef
	t   scalarType
}

var reads, writes = accessKind{def: gpu.DefLoad}, accessKind{def: gpu.DefStore}

// A clock counts the syncs that a unit has passed, among its cube and among at least its plane.
type clock struct{ cube, plane int32 }

type access struct {
	kind accessKind
	unit *unit
	when clock
}

// precedes reports whether the language puts an access before what u does now.
func (a access) precedes(u *unit) bool {
	samePlane := a.unit.pos/planeUnits == u.pos/planeUnits
	return a.unit == u || a.unit.cube == u.cube && (a.when.cube < u.clock.cube || samePlane && a.when.plane < u.clock.plane)
}

// record notes an access to some bytes, which must be in no race.
func (u *unit) record(o *object, at, size int, kind accessKind) {
	if volume(u.Grid)*volume(u.Block) == 1 {
		return
	}
	if o.history == nil {
		o.history = make([][]access, len(o.cells))
	}
	for i := at; i < at+size; i++ {
		kept := slices.DeleteFunc(o.history[i], func(earlier access) bool {
			ordered := earlier.precedes(u)
			require(ordered || earlier.kind == kind && kind != writes, "two units race")
			return ordered && (kind == writes || earlier.kind == kind)
		})
		o.history[i] = append(kept, access{kind, u, u.clock})
	}
}
