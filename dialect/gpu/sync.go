package gpu

import (
	"github.com/gpuopt/gpuopt/internal/enum"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// Sync waits until every unit of the scope has come to it, and makes what they
// wrote before it visible to them all. They must all come to the same sync.
type syncDecl struct {
	decl.Op
	Scope decl.Attr[SyncScopeAttr]
}

// DeclaredEffects implements [ir.EffectsProvider].
func (op SyncOp) DeclaredEffects() ir.Effects {
	if op.Scope() == SyncScopeUnit {
		return 0
	}
	return ir.ReadsMemory | ir.WritesMemory | ir.Ordered | ir.Convergent
}

// CollectiveScope implements [Collective]. A sync at device scope is met by a cube.
func (op SyncOp) CollectiveScope() SyncScope { return min(op.Scope(), SyncScopeCube) }

// A Collective is an op that the units of a scope must all come to together.
type Collective interface {
	// CollectiveScope returns that scope: unit, where there is no such need, plane or cube.
	CollectiveScope() SyncScope
}

// A SyncScope says which units a sync is among. Scopes are ordered, and a
// wider one does all that a narrower one does.
//
//	unit    no effect
//	plane   the units of one plane meet (CUDA's __syncwarp)
//	cube    the units of the cube meet (__syncthreads)
//	device  as cube, and also a release and an acquire across the device
//
// The device scope is no barrier among cubes. What a cube wrote before it is
// visible to a cube that sees a flag written after it, and then syncs at this scope.
type SyncScope uint8

// SyncScopeAttr is a [SyncScope] as an attribute. The two are one type.
type SyncScopeAttr = SyncScope

// The sync scopes.
const (
	SyncScopeUnit SyncScope = iota
	SyncScopePlane
	SyncScopeCube
	SyncScopeDevice
)

var syncScopeWords = enum.Words[SyncScope]{Kind: "sync scope", Words: []string{"unit", "plane", "cube", "device"}}

// ParseSyncScope returns the scope with that name, in any case.
func ParseSyncScope(word string) (SyncScope, error) { return syncScopeWords.Parse(word) }

// String returns the name, in lower case.
func (s SyncScope) String() string { return syncScopeWords.String(s) }

// MarshalText implements [encoding.TextMarshaler].
func (s SyncScope) MarshalText() ([]byte, error) { return syncScopeWords.Marshal(s) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *SyncScope) UnmarshalText(text []byte) error { return syncScopeWords.Unmarshal(s, text) }

// AttrName implements [ir.Attribute].
func (SyncScope) AttrName() string { return "gpu.sync_scope" }

// Print implements [ir.Printable].
func (s SyncScope) Print(w *ir.Writer) { w.Text(s.String()) }

// Parse implements [ir.Parsable].
func (SyncScope) Parse(r *ir.Reader) (ir.Attribute, error) {
	return ir.ReadWord(r, ParseSyncScope), r.Err()
}

// Verify implements [ir.Verifier].
func (s SyncScope) Verify() error { return syncScopeWords.Check(s) }
