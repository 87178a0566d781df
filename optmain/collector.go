package optmain

import (
	"os"
	"runtime"
	"runtime/debug"
)

// delayCollection puts off the first garbage collection until the heap is large, unless GOGC
// is set. Most of what a run allocates is IR, which lives to its end, so little would be freed.
func delayCollection() {
	const firstAt, defaultAt = 512 << 20, 4 << 20 // The runtime scales its 4 MiB by the percentage.
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := debug.SetGCPercent(100 * (firstAt / defaultAt))
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
