package cuda

import (
	"cmp"
	"fmt"
	"unsafe"
)

func (g *gpu) Alloc(size int) (address uint64, err error) {
	size = max(size, 1) // The driver refuses 0.
	err = g.call(fmt.Sprintf("cannot allocate %d bytes", size), func() result {
		if r := g.driver.Alloc(&address, uint64(size)); r != success {
			return r
		}
		r := g.driver.Fill(address, 0, uint64(size))
		if r != success {
			g.driver.Free(address)
		}
		return r
	})
	return address, err
}

func (g *gpu) Free(address uint64) error {
	return g.call("cannot free a buffer", func() result { return g.driver.Free(address) })
}

func (g *gpu) Allocation(address uint64) (base uint64, size int, err error) {
	var length uint64
	err = g.call(fmt.Sprintf("%#x is not an address on the GPU", address), func() result {
		return cmp.Or(
			g.driver.PointerAttribute(&base, pointerRangeStart, address),
			g.driver.PointerAttribute(&length, pointerRangeSize, address))
	})
	return base, int(length), err
}

func (g *gpu) Write(address uint64, data []byte) error {
	return g.call("cannot copy to the GPU", func() result {
		return g.driver.Write(address, unsafe.SliceData(data), uint64(len(data)))
	})
}

func (g *gpu) Read(address uint64, data []byte) error {
	return g.call("cannot copy from the GPU", func() result {
		return g.driver.Read(unsafe.SliceData(data), address, uint64(len(data)))
	})
}
