// Package storetest makes a store fail, for tests.
package storetest

import (
	"errors"
	"sync/atomic"

	"tetris/internal/store"
)

// The failures.
var (
	ErrRead  = errors.New("cannot read: permission denied")
	ErrWrite = errors.New("cannot write: no space left on device")
)

// Failing is a store whose reads and writes fail while they are switched off.
type Failing struct {
	store.Store
	NoReads, NoWrites atomic.Bool
	// Writes counts those that succeeded.
	Writes atomic.Int64
}

// Read implements store.Store.
func (f *Failing) Read(key store.Key, limit int64) ([]byte, error) {
	if f.NoReads.Load() {
		return nil, ErrRead
	}
	return f.Store.Read(key, limit)
}

// Write implements store.Store.
func (f *Failing) Write(key store.Key, data []byte) error {
	if f.NoWrites.Load() {
		return ErrWrite
	}
	f.Writes.Add(1)
	return f.Store.Write(key, data)
}

// Update implements store.Store.
func (f *Failing) Update(key store.Key, limit int64, change func([]byte) ([]byte, error)) error {
	if f.NoReads.Load() {
		return ErrRead
	}
	return f.Store.Update(key, limit, func(old []byte) ([]byte, error) {
		data, err := change(old)
		switch {
		case err != nil || data == nil:
		case f.NoWrites.Load():
			return nil, ErrWrite
		default:
			f.Writes.Add(1)
		}
		return data, err
	})
}
