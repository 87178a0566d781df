module example.com/toy

go 1.26.0

require github.com/gpuopt/gpuopt v0.0.0

require (
	github.com/antlr4-go/antlr/v4 v4.13.1 // indirect
	golang.org/x/exp v0.0.0-20240506185415-9bf2ced13842 // indirect
	golang.org/x/mod v0.44.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/term v0.49.0 // indirect
	golang.org/x/tools v0.54.0 // indirect
	mvdan.cc/sh/v3 v3.15.0 // indirect
)

replace github.com/gpuopt/gpuopt => ../..

tool github.com/gpuopt/gpuopt/cmd/gpu-gen
