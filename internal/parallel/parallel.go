// Package parallel shares independent pieces of work among the processors.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/gpuopt/gpuopt/internal/guard"
)

// For calls work with each index below n, in order if serial is set, and
// returns the error of each call. A panic in one becomes its error.
func For(n int, serial bool, doing string, work func(i int) error) []error {
	errs := make([]error, n)
	var next atomic.Int64
	drain := func() {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			errs[i] = guarded(doing, work, i)
		}
	}
	var helpers sync.WaitGroup
	if !serial && n > 1 {
		for range min(n, runtime.GOMAXPROCS(0)) - 1 {
			helpers.Go(drain)
		}
	}
	drain()
	helpers.Wait()
	return errs
}

func guarded(doing string, work func(i int) error, i int) (err error) {
	defer guard.Recover(&err, doing)
	return work(i)
}
