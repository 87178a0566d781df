// Package cuda runs kernels on an NVIDIA GPU.
//
// It calls the driver's shared library directly, so a program needs neither cgo
// nor the CUDA toolkit, and starts on a machine with no driver: there [Open]
// returns an error that matches [ErrUnavailable].
//
// The device works in the GPU's primary context and on its default stream, as
// the CUDA runtime does. Memory from another CUDA library in the process can
// therefore be passed in with [device.Borrow].
//
// Three things differ from the simulator. What a kernel prints goes to the
// process's standard output. A fault ends the use of the GPU by this process.
// And a GPU cannot stop a kernel: a cancelled launch returns at once, but the
// device refuses further work until that kernel ends.
//
// This package has not run on hardware. Its declarations are checked against
// cuda.h, and its calls against a mock of the driver.
package cuda
