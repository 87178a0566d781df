package main

import (
	"testing"

	"github.com/gpuopt/gpuopt/littest"
)

func TestLit(t *testing.T) {
	littest.Run(t, "../../testdata", littest.Options{
		Commands: map[string]littest.Command{"toy-opt": tool.Run},
	})
}
