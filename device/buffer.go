package device

import (
	"context"
	"errors"
	"fmt"

	"github.com/gpuopt/gpuopt/device/internal/backend"
)

var (
	errFreed     = errors.New("the buffer has been freed")
	errNilBuffer = errors.New("the buffer is nil; expected one from Alloc, Upload or Borrow")
)

// A Buffer is an array in a device's global memory. As an [Arg], it is a
// pointer to its first element.
type Buffer[T Element] struct {
	memory  *allocation
	address uint64
	length  int
}

// An allocation is the memory that a buffer shares with its slices.
type allocation struct {
	device   *Device
	address  uint64
	borrowed bool
	freed    bool // guarded by the device's turn
}

// Alloc returns a buffer of zeros, aligned to 256 bytes. It lives until
// [Buffer.Free] or [Device.Close]; the garbage collector does not free it.
func Alloc[T Element](d *Device, length int) (*Buffer[T], error) {
	memory := &allocation{device: d}
	err := d.do(context.Background(), func(b backend.Backend) (err error) {
		if most := d.Limits().Memory / sizeOf[T](); length < 0 || length > most {
			return fmt.Errorf("cannot allocate %d elements of %s; expected 0 to %d, as %s has %d bytes",
				length, typeOf[T](), most, d.Name(), d.Limits().Memory)
		}
		memory.address, err = b.Alloc(length * sizeOf[T]())
		return err
	})
	if err != nil {
		return nil, err
	}
	return &Buffer[T]{memory, memory.address, length}, nil
}

// Upload returns a new buffer that holds a copy of data.
func Upload[T Element](d *Device, data []T) (*Buffer[T], error) {
	b, err := Alloc[T](d, len(data))
	if err != nil {
		return nil, err
	}
	if err := b.Write(data); err != nil {
		_ = b.Free() // The first error is the one to report.
		return nil, err
	}
	return b, nil
}

// Borrow returns a buffer over device memory that someone else allocated and
// will free, such as another CUDA library. It also serves to view a buffer as
// another type. The elements must be aligned, and lie inside one allocation.
func Borrow[T Element](d *Device, address uint64, length int) (*Buffer[T], error) {
	err := d.do(context.Background(), func(b backend.Backend) error {
		if address%uint64(sizeOf[T]()) != 0 {
			return fmt.Errorf("the address is misaligned; expected a multiple of %d", sizeOf[T]())
		}
		base, size, err := b.Allocation(address)
		if err != nil {
			return err
		}
		if most := (size - int(address-base)) / sizeOf[T](); length < 0 || length > most {
			return fmt.Errorf("expected 0 to %d, which reach the end of the allocation", most)
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("cannot borrow %s of %s at %#x: %w", counted(length, "element"), typeOf[T](), address, err)
	}
	return &Buffer[T]{&allocation{device: d, address: address, borrowed: true}, address, length}, nil
}

// Len returns the number of elements.
func (b *Buffer[T]) Len() int { return b.length }

// Address returns the device's address of the first element.
func (b *Buffer[T]) Address() uint64 { return b.address }

// Slice returns elements from to to-1 as a buffer that shares b's memory.
func (b *Buffer[T]) Slice(from, to int) (*Buffer[T], error) {
	if b == nil {
		return nil, errNilBuffer
	}
	if from < 0 || from > to || to > b.length {
		return nil, fmt.Errorf("cannot slice [%d:%d]; expected bounds in order, from 0 to %d", from, to, b.length)
	}
	return &Buffer[T]{b.memory, b.address + uint64(from*sizeOf[T]()), to - from}, nil
}

// Write copies data, which is as long as the buffer, to the device.
func (b *Buffer[T]) Write(data []T) error {
	return b.transfer(data, backend.Backend.Write)
}

// ReadInto copies the buffer to data, which is as long.
func (b *Buffer[T]) ReadInto(data []T) error {
	err := b.transfer(data, backend.Backend.Read)
	if typeOf[T]() == "bool" {
		// A kernel may store any byte, but Go's bools must be 0 or 1.
		raw := bytesOf(data)
		for i := range raw {
			raw[i] = min(raw[i], 1)
		}
	}
	return err
}

// Read returns a copy of the elements.
func (b *Buffer[T]) Read() ([]T, error) {
	if b == nil {
		return nil, errNilBuffer
	}
	data := make([]T, b.length)
	if err := b.ReadInto(data); err != nil {
		return nil, err
	}
	return data, nil
}

// Free releases the memory that b shares with its slices. Borrowed memory is
// left to its owner. Freeing a buffer again does nothing.
func (b *Buffer[T]) Free() error {
	err := b.use(func(back backend.Backend) error {
		if !b.memory.borrowed {
			if err := back.Free(b.memory.address); err != nil {
				return err
			}
		}
		b.memory.freed = true
		return nil
	})
	if errors.Is(err, errFreed) {
		return nil
	}
	return unlessClosed(err)
}

func (b *Buffer[T]) transfer(data []T, move func(backend.Backend, uint64, []byte) error) error {
	return b.use(func(back backend.Backend) error {
		if len(data) != b.length {
			return fmt.Errorf("cannot copy %s; expected the buffer's %d", counted(len(data), "element"), b.length)
		}
		if len(data) == 0 {
			return nil
		}
		if err := b.checkLoan(back); err != nil {
			return err
		}
		return move(back, b.address, bytesOf(data))
	})
}

// checkLoan makes sure that the owner of borrowed memory has not freed it.
func (b *Buffer[T]) checkLoan(back backend.Backend) error {
	if !b.memory.borrowed {
		return nil
	}
	base, size, err := back.Allocation(b.address)
	if err == nil && int(b.address-base)+b.length*sizeOf[T]() > size {
		return errFreed
	}
	return err
}

// use runs f in the device's turn, if the buffer is live.
func (b *Buffer[T]) use(f func(backend.Backend) error) error {
	if b == nil || b.memory == nil {
		return errNilBuffer
	}
	return b.memory.device.do(context.Background(), func(back backend.Backend) error {
		if b.memory.freed {
			return errFreed
		}
		return f(back)
	})
}
