// Package device loads PTX and launches its kernels, on the simulator or on a
// GPU. Package sim and package cuda each have an Open that returns a [Device];
// the code after that is the same for both.
//
//   - [Device.Load] verifies PTX and returns a [Module], which has the kernels.
//   - [Alloc] and [Upload] make a [Buffer] in the device's memory, and [Borrow]
//     wraps memory that another library owns.
//   - [Kernel.Launch] runs a kernel to its end. It takes one [Arg] for each
//     parameter: a buffer, a [Scalar], a [Value] or a [TensorMap].
//   - [Device.Close] frees whatever is left.
//
// A mistake that a driver would answer with "invalid value", or not notice at
// all, is caught first and named with what was expected: a missing argument, a
// float for an integer, a freed buffer, a block larger than the kernel allows.
//
// Everything here is safe for concurrent use. A device does one thing at a
// time, so a call waits for a launch in progress.
package device
