package reuse

// A Recycler gives the memory of a public type back for later use.
type Recycler interface{ Recycle(owner any) }

// Recyclable is embedded in a public type so that this module, and no other, can
// [Recycle] it: a mistake there corrupts memory. It takes no room.
type Recyclable[R Recycler] struct{}

func (Recyclable[R]) recycler() Recycler { return *new(R) }

// Recycle gives back the memory of owner. Nothing may point into that any more.
func Recycle(owner interface{ recycler() Recycler }) { owner.recycler().Recycle(owner) }
