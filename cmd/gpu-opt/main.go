// Command gpu-opt reads IR or PTX, runs passes, and writes IR or PTX.
package main

import "github.com/gpuopt/gpuopt/optmain"

func main() { optmain.Tool{Name: "gpu-opt"}.Main() }
