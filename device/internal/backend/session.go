package backend

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/gpuopt/gpuopt/internal/guard"
)

// ErrClosed is the error of any use of a [Session] after its back end is closed.
var ErrClosed = errors.New("the device is closed")

// A Session is an open [Backend], which serves one call at a time. It is the
// underlying type of device.Device, so a back end makes one of those by
// conversion, and package device exports no constructor.
type Session struct {
	info Info
	// turn is full while a call uses the ledger. Unlike a mutex, it can be
	// waited for together with a context.
	turn   chan struct{}
	ledger *ledger
}

// Open returns a session that owns b.
func Open(b Backend) *Session {
	return &Session{b.Info(), make(chan struct{}, 1), &ledger{Backend: b, allocations: map[uint64]bool{}}}
}

// Info describes the device.
func (s *Session) Info() Info { return s.info }

// Do waits for its turn, and runs f. Closing the back end that f is given
// first frees what is left in it.
func (s *Session) Do(ctx context.Context, f func(Backend) error) (err error) {
	if s == nil || s.turn == nil {
		return errors.New("the device is not open; expected one from sim.Open or cuda.Open")
	}
	select {
	case s.turn <- struct{}{}:
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	defer func() { <-s.turn }()
	defer guard.Recover(&err, "using "+s.info.Name)
	switch {
	case s.ledger.Backend == nil:
		return ErrClosed
	case ctx.Err() != nil:
		return context.Cause(ctx)
	}
	return f(s.ledger)
}

// A ledger is a back end that remembers what has not been released.
type ledger struct {
	Backend     // nil once closed
	allocations map[uint64]bool
	modules     []*ledgerModule
}

func (l *ledger) Alloc(size int) (uint64, error) {
	address, err := l.Backend.Alloc(size)
	if err == nil {
		l.allocations[address] = true
	}
	return address, err
}

func (l *ledger) Free(address uint64) error {
	err := l.Backend.Free(address)
	if err == nil {
		delete(l.allocations, address)
	}
	return err
}

func (l *ledger) Load(ctx context.Context, program Program) (Module, error) {
	loaded, err := l.Backend.Load(ctx, program)
	if err != nil {
		return nil, err
	}
	m := &ledgerModule{loaded, l}
	l.modules = append(l.modules, m)
	return m, nil
}

func (l *ledger) Close() error {
	left := *l
	*l = ledger{}
	var first error // After a fault on a GPU, every step fails for the same reason.
	for _, address := range slices.Sorted(maps.Keys(left.allocations)) {
		first = cmp.Or(first, left.Backend.Free(address))
	}
	for _, m := range left.modules {
		first = cmp.Or(first, m.Module.Unload())
	}
	return cmp.Or(first, left.Backend.Close())
}

type ledgerModule struct {
	Module
	ledger *ledger
}

func (m *ledgerModule) Unload() error {
	err := m.Module.Unload()
	if err == nil {
		m.ledger.modules = slices.DeleteFunc(m.ledger.modules, func(other *ledgerModule) bool { return other == m })
	}
	return err
}
