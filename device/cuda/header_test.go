package cuda

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/device/internal/backend"
	"github.com/gpuopt/gpuopt/internal/testtool"
)

var constants = map[string]int{
	"CUDA_SUCCESS":               int(success),
	"CUDA_ERROR_NO_DEVICE":       int(errorNoDevice),
	"CUDA_ERROR_NOT_READY":       int(errorNotReady),
	"CUDA_ERROR_ILLEGAL_ADDRESS": int(errorIllegalAddress),

	"CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK":             deviceMaxThreads,
	"CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X":                   deviceMaxBlockX,
	"CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y":                   deviceMaxBlockX + 1,
	"CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z":                   deviceMaxBlockX + 2,
	"CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X":                    deviceMaxGridX,
	"CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y":                    deviceMaxGridX + 1,
	"CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z":                    deviceMaxGridX + 2,
	"CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK":       deviceMaxShared,
	"CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN": deviceSharedOptIn,
	"CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR":          deviceMajor,
	"CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR":          deviceMinor,

	"CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK":         functionMaxThreads,
	"CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES":             functionStaticShared,
	"CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES": functionMaxDynamicShared,
	"CU_POINTER_ATTRIBUTE_RANGE_START_ADDR":           pointerRangeStart,
	"CU_POINTER_ATTRIBUTE_RANGE_SIZE":                 pointerRangeSize,
	"CU_JIT_ERROR_LOG_BUFFER":                         jitErrorLog,
	"CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES":              jitErrorLogSize,

	"sizeof(CUtensorMap)":                               backend.TensorMapSize,
	"alignof(CUtensorMap)":                              tensorMapAlignment,
	"CU_TENSOR_MAP_INTERLEAVE_NONE":                     interleaveNone,
	"CU_TENSOR_MAP_L2_PROMOTION_NONE":                   l2PromotionNone,
	"CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE":                 fillZero,
	"CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA": fillNaN,
	"CU_TENSOR_MAP_SWIZZLE_NONE":                        int(swizzles[0]),
	"CU_TENSOR_MAP_SWIZZLE_32B":                         int(swizzles[32]),
	"CU_TENSOR_MAP_SWIZZLE_64B":                         int(swizzles[64]),
	"CU_TENSOR_MAP_SWIZZLE_128B":                        int(swizzles[128]),
	"CU_TENSOR_MAP_DATA_TYPE_UINT8":                     int(backend.TensorU8),
	"CU_TENSOR_MAP_DATA_TYPE_UINT16":                    int(backend.TensorU16),
	"CU_TENSOR_MAP_DATA_TYPE_UINT32":                    int(backend.TensorU32),
	"CU_TENSOR_MAP_DATA_TYPE_INT32":                     int(backend.TensorS32),
	"CU_TENSOR_MAP_DATA_TYPE_UINT64":                    int(backend.TensorU64),
	"CU_TENSOR_MAP_DATA_TYPE_INT64":                     int(backend.TensorS64),
	"CU_TENSOR_MAP_DATA_TYPE_FLOAT16":                   int(backend.TensorF16),
	"CU_TENSOR_MAP_DATA_TYPE_FLOAT32":                   int(backend.TensorF32),
	"CU_TENSOR_MAP_DATA_TYPE_FLOAT64":                   int(backend.TensorF64),
	"CU_TENSOR_MAP_DATA_TYPE_BFLOAT16":                  int(backend.TensorBF16),
}

// prelude prints the shape of a C type as shapeOf prints that of a Go type.
// The macro makes cuda.h declare each symbol under its own name.
const prelude = `#define __CUDA_API_VERSION_INTERNAL
#include <cuda.h>
#include <stdio.h>
#include <type_traits>
template <class T> void shape() {
  if constexpr (std::is_void_v<T> || std::is_class_v<T>) printf("opaque");
  else if constexpr (std::is_pointer_v<T>) printf("*"), shape<std::remove_pointer_t<T>>();
  else printf("%s%zu", std::is_floating_point_v<T> ? "f" : "i", 8 * sizeof(T));
}
template <class R, class... A> void signature(const char *name, R (*)(A...)) {
  printf("%s ", name), shape<R>(), ((printf(" "), shape<A>()), ...), puts("");
}
int main() {
`

// shapeOf returns a pattern for the C types that a Go type can stand for.
func shapeOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return `\*(i8|opaque)`
	case reflect.Pointer:
		return `\*(` + shapeOf(t.Elem()) + `|opaque)`
	case reflect.Uintptr:
		return `\*opaque`
	case reflect.Uint64:
		return `(i64|\*opaque)` // A device's address is sometimes a void*.
	case reflect.Float32:
		return "f32"
	default:
		return fmt.Sprint("i", t.Bits())
	}
}

func TestDeclarationsMatchHeader(t *testing.T) {
	nvcc, dir := testtool.Need(t, "nvcc"), t.TempDir()
	var program strings.Builder
	program.WriteString(prelude)
	for name, value := range constants {
		fmt.Fprintf(&program, "static_assert(%s == %d);\n", name, value)
	}
	var want []string
	for field := range reflect.TypeFor[driver]().Fields() {
		name := field.Tag.Get("c")
		fmt.Fprintf(&program, "signature(%q, (decltype(&%s))nullptr);\n", name, name)
		words := []string{name, shapeOf(field.Type.Out(0))}
		for param := range field.Type.Ins() {
			words = append(words, shapeOf(param))
		}
		want = append(want, strings.Join(words, " "))
	}
	program.WriteString("}\n")

	source, binary := filepath.Join(dir, "check.cpp"), filepath.Join(dir, "check")
	if err := os.WriteFile(source, []byte(program.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	runTool(t, nvcc, "-std=c++17", "-w", "-cudart=none", "-cudadevrt=none", "--no-device-link", source, "-o", binary)
	got := strings.Split(runTool(t, binary), "\n")
	for i, pattern := range want {
		if !regexp.MustCompile("^" + pattern + `\r?$`).MatchString(got[i]) {
			t.Errorf("cuda.h has %s\nand Go has %s", got[i], pattern)
		}
	}
}

func runTool(t *testing.T, name string, args ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), name, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, output)
	}
	return string(output)
}
