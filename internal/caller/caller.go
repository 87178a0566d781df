// Package caller finds the line of Go that asked for an op to be built.
package caller

import (
	"runtime"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
)

const module = "github.com/gpuopt/gpuopt/"

// maxDepth is more frames than any builder puts between its caller and [Position].
const maxDepth = 10

// Position returns the file and line of the nearest caller that is no builder.
// Go keeps no columns.
func Position() diag.Position {
	var counters [maxDepth]uintptr
	const self = 2 // runtime.Callers, and this function
	frames := runtime.CallersFrames(counters[:runtime.Callers(self, counters[:])])
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); !isBuilder(frame) {
			return diag.Position{File: frame.File, Line: frame.Line}
		}
	}
	return diag.Position{}
}

// isBuilder reports whether a frame is in package ir, in a standard dialect, or
// in what gpu-gen wrote for any other.
func isBuilder(frame runtime.Frame) bool {
	isOurs := strings.HasPrefix(frame.Function, module+"ir.") || strings.HasPrefix(frame.Function, module+"dialect/")
	return isOurs && !strings.HasSuffix(frame.File, "_test.go") || strings.HasSuffix(frame.File, "/ops_gen.go")
}
