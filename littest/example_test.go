package littest_test

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/gpuopt/gpuopt/littest"
)

// The file testdata/greeting.mlir holds:
//
//	// RUN: greet world | FileCheck %s
//
//	// CHECK: Hello, {{[a-z]+}}!
//
// In a Go test, littest.Run(t, "testdata", options) runs a whole directory.
func Example() {
	greet := func(_ context.Context, args []string, _ io.Reader, stdout, _ io.Writer) int {
		fmt.Fprintf(stdout, "Hello, %s!\n", strings.Join(args, " and "))
		return 0
	}
	options := littest.Options{Commands: map[string]littest.Command{"greet": greet}}

	err := littest.RunFile(context.Background(), "testdata/greeting.mlir", options)
	fmt.Println("passed:", err == nil)
	// Output: passed: true
}
