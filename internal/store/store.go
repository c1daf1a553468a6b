// Package store is the one way to what a player owns. It names a stored thing
// by its kind and its name, never by a path, so that the disk, a browser or a
// test's failing fake can stand behind it.
package store

// Kind says what a stored thing is for, and so where it is kept.
type Kind uint8

// The kinds.
const (
	Settings Kind = iota
	// Data is what the screens keep: names, progress, the room.
	Data
	// Cache can be worked out again from the recordings.
	Cache
	Kinds
)

// Key names one stored thing.
type Key struct {
	Kind Kind
	Name string
}

// Store keeps bytes by key. It is safe for concurrent use, and several copies of the program may share one.
type Store interface {
	// Read refuses a thing of more than limit bytes. For a missing one the error is fs.ErrNotExist.
	Read(key Key, limit int64) ([]byte, error)
	// Write replaces a thing at one stroke. After an error it is as it was.
	Write(key Key, data []byte) error
	// Update writes what change makes of a thing, and lets no other Update of it
	// come between. A missing thing is nil, and a nil result writes nothing.
	Update(key Key, limit int64, change func(old []byte) ([]byte, error)) error
	// Place says where a thing is kept, for a person to read.
	Place(key Key) string
}
