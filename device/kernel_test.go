package device_test

import (
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/devicetest"
)

func TestArgumentsFitParameters(t *testing.T) {
	d := devicetest.Open(t)
	buffer, freed := devicetest.Alloc[float32](t, d, 8), devicetest.Alloc[float32](t, d, 8)
	offset, _ := buffer.Slice(1, 8)
	wantError(t, freed.Free(), "")
	foreign := devicetest.Alloc[float32](t, devicetest.Open(t), 8)

	for _, test := range []struct {
		param string
		arg   device.Arg
		want  string
	}{
		{".u32 p", device.Scalar[int32](-4), ""},
		{".s32 p", device.Scalar[uint32](4), ""},
		{".b32 p", device.Scalar[float32](1), ""},
		{".b16 p", device.Scalar(device.NewBFloat16(1)), ""},
		{".u8 p", device.Scalar(true), ""},
		{".b64 p", buffer, ""},
		{".u64 p", device.Scalar[uint64](0), ""},
		{".align 8 .b8 p[8]", buffer, ""},
		{".align 2 .b8 p[2]", device.Scalar(device.NewFloat16(1)), ""},
		{".f32 p[2][3]", device.Value(make([]float32, 6)), ""},
		{".u64 .ptr .global .align 16 p", buffer, ""},

		{".u32 p", device.Scalar[float32](1), "cannot launch k: argument 0 (.u32 p): expected i32 or u32, found f32"},
		{".f32 p", device.Scalar[int32](1), "expected f32, found i32"},
		{".f32 p", device.Scalar(1.0), "expected f32, found f64"},
		{".b32 p", buffer, "expected i32, u32 or f32, found a buffer"},
		{".f64 p", buffer, "expected f64, found a buffer"},
		{".u64 p", device.Scalar[int32](1), "expected a buffer, i64 or u64, found i32"},
		{".u64 p", device.Value([]float32{1, 2}), "found a value of 8 bytes"},
		{".b8 p[12]", device.Value([]int64{1}), "(.b8 p[12]): expected a value of 12 bytes, found a value of 8 bytes"},
		{".b8 p[128]", buffer, "expected a value of 128 bytes or a tensor map, found a buffer"},
		{".u64 .ptr .global .align 16 p", offset, "misaligned; expected a multiple of 16"},
		{".u64 p", freed, "the buffer has been freed"},
		{".u64 p", foreign, "the buffer belongs to another device"},
		{".u64 p", nil, "found nil"},
		{".u64 p", (*device.Buffer[byte])(nil), "the buffer is nil"},
		{".b8 p[128]", new(device.TensorMap), "the tensor map is nil"},
	} {
		k := devicetest.Kernel(t, d, header+".entry k(.param "+test.param+") { ret; }", "")
		wantError(t, errorOf(k.Launch(t.Context(), device.LaunchOptions{}, test.arg)), test.want)
	}

	k := devicetest.Kernel(t, d, header+".entry k(.param .u32 n, .param .u64 x) { ret; }", "")
	wantError(t, errorOf(k.Launch(t.Context(), device.LaunchOptions{}, buffer)), "expected 2 arguments (.u32 n, .u64 x), found 1")
}

func TestLaunchShapes(t *testing.T) {
	type dim = device.Dim
	d := devicetest.Open(t)
	for _, test := range []struct {
		directive string
		config    device.LaunchOptions
		want      string
	}{
		{"", device.LaunchOptions{Block: dim{1024}}, ""},
		{"", device.LaunchOptions{Grid: dim{0}}, "the grid's x is 0; expected 1 to 2147483647"},
		{"", device.LaunchOptions{Grid: dim{1, 65536}}, "the grid's y is 65536; expected 1 to 65535"},
		{"", device.LaunchOptions{Grid: dim{1, 1, 1, 1}}, "the grid has 4 sides"},
		{"", device.LaunchOptions{Block: dim{1, 1, 65}}, "the block's z is 65; expected 1 to 64"},
		{"", device.LaunchOptions{Block: dim{-1, -1}}, "the block's x is -1"},
		{"", device.LaunchOptions{Block: dim{33, 32}}, "the block 33,32,1 has 1056 threads; expected at most 1024, the device's limit"},
		{"", device.LaunchOptions{Shared: -1}, "expected 0 or more"},
		{"", device.LaunchOptions{Shared: 1 << 40}, "0 static and 1099511627776 dynamic bytes; expected at most"},
		{".reqntid 8, 4", device.LaunchOptions{}, ""},
		{".reqntid 8, 4", device.LaunchOptions{Block: dim{8, 4, 1}}, ""},
		{".reqntid 8, 4", device.LaunchOptions{Block: dim{32}}, "the block is 32,1,1; expected 8,4,1, which the kernel requires"},
		{".maxntid 8, 4", device.LaunchOptions{Block: dim{32}}, ""},
		{".maxntid 8, 4", device.LaunchOptions{Block: dim{33}}, "expected at most 32, the kernel's limit (.maxntid)"},
	} {
		k := devicetest.Kernel(t, d, header+".entry k() "+test.directive+" { ret; }", "")
		wantError(t, errorOf(k.Launch(t.Context(), test.config)), test.want)
	}
}
