package cuda

import (
	"fmt"
	"reflect"
	"unsafe"

	"github.com/ebitengine/purego"
)

type (
	result  int32   // CUresult
	handle  uintptr // CUcontext, CUmodule, CUfunction, CUstream or CUevent
	ordinal int32   // CUdevice
)

// The constants of cuda.h that this package uses.
const (
	success             result = 0
	errorNoDevice       result = 100
	errorNotReady       result = 600
	errorIllegalAddress result = 700

	deviceMaxThreads  = 1
	deviceMaxBlockX   = 2 // y and z follow
	deviceMaxGridX    = 5 // y and z follow
	deviceMaxShared   = 8
	deviceMajor       = 75
	deviceMinor       = 76
	deviceSharedOptIn = 97

	functionMaxThreads       = 0
	functionStaticShared     = 1
	functionMaxDynamicShared = 8

	pointerRangeStart = 11
	pointerRangeSize  = 12

	jitErrorLog     = 5
	jitErrorLogSize = 6

	interleaveNone  = 0
	l2PromotionNone = 0
	fillZero        = 0
	fillNaN         = 1

	defaultStream handle = 0
)

// swizzles maps the bytes of a swizzle's span to its CUtensorMapSwizzle.
var swizzles = map[int]int32{0: 0, 32: 1, 64: 2, 128: 3}

// A driver holds the library's functions. Tag c names the symbol, in the
// oldest version that has this signature, so that old drivers serve. A function
// tagged optional is nil if the library lacks it.
type driver struct {
	Init        func(flags uint32) result       `c:"cuInit"`
	ErrorName   func(r result, s **byte) result `c:"cuGetErrorName"`
	ErrorString func(r result, s **byte) result `c:"cuGetErrorString"`

	DeviceCount     func(count *int32) result                             `c:"cuDeviceGetCount"`
	Device          func(d *ordinal, index int32) result                  `c:"cuDeviceGet"`
	DeviceName      func(name *byte, size int32, d ordinal) result        `c:"cuDeviceGetName"`
	DeviceAttribute func(value *int32, attribute int32, d ordinal) result `c:"cuDeviceGetAttribute"`
	DeviceMemory    func(size *uint64, d ordinal) result                  `c:"cuDeviceTotalMem_v2"`

	RetainContext  func(context *handle, d ordinal) result `c:"cuDevicePrimaryCtxRetain"`
	ReleaseContext func(d ordinal) result                  `c:"cuDevicePrimaryCtxRelease_v2"`
	PushContext    func(context handle) result             `c:"cuCtxPushCurrent_v2"`
	PopContext     func(context *handle) result            `c:"cuCtxPopCurrent_v2"`

	Alloc            func(address *uint64, size uint64) result                   `c:"cuMemAlloc_v2"`
	Free             func(address uint64) result                                 `c:"cuMemFree_v2"`
	Fill             func(address uint64, value uint8, size uint64) result       `c:"cuMemsetD8_v2"`
	Write            func(address uint64, data *byte, size uint64) result        `c:"cuMemcpyHtoD_v2"`
	Read             func(data *byte, address, size uint64) result               `c:"cuMemcpyDtoH_v2"`
	PointerAttribute func(value *uint64, attribute int32, address uint64) result `c:"cuPointerGetAttribute"`

	LoadModule           func(m *handle, image string, count uint32, options *int32, values *uintptr) result `c:"cuModuleLoadDataEx"`
	UnloadModule         func(m handle) result                                                               `c:"cuModuleUnload"`
	Function             func(f *handle, m handle, name string) result                                       `c:"cuModuleGetFunction"`
	FunctionAttribute    func(value *int32, attribute int32, f handle) result                                `c:"cuFuncGetAttribute"`
	SetFunctionAttribute func(f handle, attribute, value int32) result                                       `c:"cuFuncSetAttribute"`

	Launch func(f handle, gridX, gridY, gridZ, blockX, blockY, blockZ, shared uint32,
		stream handle, args, extra **byte) result `c:"cuLaunchKernel"`

	CreateEvent  func(event *handle, flags uint32) result               `c:"cuEventCreate"`
	DestroyEvent func(event handle) result                              `c:"cuEventDestroy_v2"`
	RecordEvent  func(event, stream handle) result                      `c:"cuEventRecord"`
	QueryEvent   func(event handle) result                              `c:"cuEventQuery"`
	AwaitEvent   func(event handle) result                              `c:"cuEventSynchronize"`
	Elapsed      func(milliseconds *float32, start, stop handle) result `c:"cuEventElapsedTime"`

	EncodeTiled func(out *byte, element int32, rank uint32, address uint64, extents, strides *uint64,
		box, steps *uint32, interleave, swizzle, promotion, fill int32) result `c:"cuTensorMapEncodeTiled" optional:"true"`

	EncodeIm2col func(out *byte, element int32, rank uint32, address uint64, extents, strides *uint64,
		lower, upper *int32, channels, pixels uint32, steps *uint32,
		interleave, swizzle, promotion, fill int32) result `c:"cuTensorMapEncodeIm2col" optional:"true"`
}

// loadDriver opens the library, which then stays loaded: it runs threads of its own.
func loadDriver(path string) (*driver, error) {
	library, err := openLibrary(path)
	if err != nil {
		return nil, err
	}
	d := new(driver)
	for field, function := range reflect.ValueOf(d).Elem().Fields() {
		name := field.Tag.Get("c")
		if address, err := findSymbol(library, name); err == nil {
			purego.RegisterFunc(function.Addr().Interface(), address)
		} else if field.Tag.Get("optional") == "" {
			return nil, fmt.Errorf("%s has no %s; expected the driver of CUDA 11 or later", path, name)
		}
	}
	return d, nil
}

// check returns nil for success, and otherwise an error about what was being done.
func (d *driver) check(doing string, r result) error {
	if r == success {
		return nil
	}
	var name, text *byte
	if d.ErrorName(r, &name) != success || d.ErrorString(r, &text) != success {
		return fmt.Errorf("%s: CUDA error %d", doing, r)
	}
	if r == errorIllegalAddress {
		doing += ": out of bounds" // the simulator's words for it
	}
	return fmt.Errorf("%s: %s (%s)", doing, goString(text), goString(name))
}

// goString copies a string that ends in a zero byte.
func goString(s *byte) string {
	n := 0
	for *(*byte)(unsafe.Add(unsafe.Pointer(s), n)) != 0 {
		n++
	}
	return string(unsafe.Slice(s, n))
}
