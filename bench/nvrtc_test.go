//go:build linux

package bench_test

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/ebitengine/purego"
)

// nvrtc is NVIDIA's run-time compiler, loaded into this process.
type nvrtc struct {
	create  func(program *uintptr, source, name string, numHeaders int32, headers, headerNames uintptr) int32
	compile func(program uintptr, numOptions int32, options **byte) int32
	ptxSize func(program uintptr, size *uint64) int32
	ptx     func(program uintptr, text *byte) int32
	destroy func(program *uintptr) int32
}

// loadNVRTC returns the library that lies beside ptxas, or nil if there is none.
func loadNVRTC(b *testing.B) *nvrtc {
	b.Helper()
	ptxas, err := exec.LookPath("ptxas")
	if err != nil {
		b.Log("ptxas is not on PATH, so there is no NVRTC to compare with")
		return nil
	}
	library, err := purego.Dlopen(filepath.Join(ptxas, "../../lib/libnvrtc.so"), purego.RTLD_NOW)
	if err != nil {
		b.Fatal(err)
	}
	n := &nvrtc{}
	purego.RegisterLibFunc(&n.create, library, "nvrtcCreateProgram")
	purego.RegisterLibFunc(&n.compile, library, "nvrtcCompileProgram")
	purego.RegisterLibFunc(&n.ptxSize, library, "nvrtcGetPTXSize")
	purego.RegisterLibFunc(&n.ptx, library, "nvrtcGetPTX")
	purego.RegisterLibFunc(&n.destroy, library, "nvrtcDestroyProgram")
	return n
}

// toPTX compiles CUDA C with the options that make NVRTC quickest.
func (n *nvrtc) toPTX(b *testing.B, source string) string {
	b.Helper()
	check := func(status int32) {
		if status != 0 {
			b.Fatalf("NVRTC failed with status %d", status)
		}
	}
	var options []*byte
	for _, option := range []string{"--gpu-architecture=compute_90", "--minimal", "--no-cache"} {
		options = append(options, &append([]byte(option), 0)[0])
	}
	var program uintptr
	var size uint64
	check(n.create(&program, source, "kernel.cu", 0, 0, 0))
	check(n.compile(program, int32(len(options)), &options[0]))
	check(n.ptxSize(program, &size))
	text := make([]byte, size)
	check(n.ptx(program, &text[0]))
	check(n.destroy(&program))
	return string(text[:size-1])
}
