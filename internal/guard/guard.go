// Package guard keeps panics from leaving the public API.
package guard

import (
	"errors"
	"fmt"
	"runtime/debug"
)

// ErrPanic is in the chain of each error that was a panic.
var ErrPanic = errors.New("internal error")

// Recover turns a panic into an error that has its stack. Defer it directly,
// with a word for what is being done, such as "parsing".
func Recover(err *error, doing string) {
	if cause := recover(); cause != nil {
		*err = describe(cause, doing)
	}
}

// RecoverIn is [Recover] for "doing what", which it joins only after a panic.
func RecoverIn(err *error, doing, what string) {
	if cause := recover(); cause != nil {
		*err = describe(cause, doing+" "+what)
	}
}

func describe(cause any, doing string) error {
	return fmt.Errorf("%w while %s: %v\n%s", ErrPanic, doing, cause, debug.Stack())
}
