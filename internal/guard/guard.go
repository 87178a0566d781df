// Package guard keeps panics from leaving the public API.
package guard

import (
	"fmt"
	"runtime/debug"
)

// Recover turns a panic into an error that has its stack. Defer it directly,
// with a word for what is being done, such as "parsing".
func Recover(err *error, doing string) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("internal error while %s: %v\n%s", doing, cause, debug.Stack())
	}
}
