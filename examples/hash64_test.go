package examples_test

import (
	"math/bits"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestHash64(t *testing.T) {
	const n, seed = 100, uint64(0xFEDCBA9876543210)
	keys, quotients, buckets, scaled, probes := make([]uint64, n), make([]uint64, n), make([]uint32, n), make([]int64, n), make([]int32, n)
	for i := range keys {
		keys[i] = uint64(i) * 0x0123456789ABCDEF
		h := keys[i] + seed
		h = bits.RotateLeft64((h^h>>31)*0xd1342543de82ef95, 23) + 0x9e3779b97f4a7c15
		h = (h ^ h>>29) * 0xaf251af3b0f025b5
		h ^= h >> 32
		quotients[i], buckets[i], scaled[i] = h/1000003, uint32(h%1000000007), int64(h)/1000
		probes[i] = int32(h)%97 + int32(uint32(h>>32)/7)
	}
	run(t, "hash64", func(p *kerneltest.Program) {
		quotient, bucket := kerneltest.Zeros[uint64](p, n), kerneltest.Zeros[uint32](p, n)
		scale, probe := kerneltest.Zeros[int64](p, n), kerneltest.Zeros[int32](p, n)
		p.Launch("hash64", covering(device.Dim{n}, device.Dim{64}),
			count(n), device.Scalar(seed), kerneltest.Upload(p, keys...), quotient, bucket, scale, probe)
		kerneltest.Expect(p, quotient, quotients)
		kerneltest.Expect(p, bucket, buckets)
		kerneltest.Expect(p, scale, scaled)
		kerneltest.Expect(p, probe, probes)
	})
}
