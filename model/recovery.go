package model

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"traitsmith/rules"
)

// Recovery is one running program's copy of its unsaved work. The program holds a lock on it, which the
// operating system drops however the program ends; so an unlocked copy is one that was left behind.
type Recovery struct {
	path string
	lock *flock.Flock
}

const recoverySuffix = ".json"

func lockFor(path string) *flock.Flock { return flock.New(path + ".lock") }

// NewRecovery starts an empty copy in a folder that all running programs share.
func NewRecovery(folder string) (*Recovery, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, fileError(folder, err)
	}
	path := filepath.Join(folder, rand.Text()+recoverySuffix)
	r := &Recovery{path: path, lock: lockFor(path)}
	if err := r.lock.Lock(); err != nil {
		return nil, fileError(folder, err)
	}
	return r, nil
}

// Keep replaces the copy, atomically.
func (r *Recovery) Keep(work Unsaved) error {
	if work.Empty() {
		if err := os.Remove(r.path); !errors.Is(err, fs.ErrNotExist) {
			return fileError(r.path, err)
		}
		return nil
	}
	data, err := work.encode()
	if err != nil {
		return err
	}
	return WriteFile(r.path, data)
}

// Salvage reads the copy. Each part that cannot be read moves to a file of its own, to be mended by hand or opened by
// a newer version, and the error names it. Unless whole, something is still only in the copy, which must then stay.
func (r *Recovery) Salvage(registry *rules.Registry) (work Unsaved, whole bool, err error) {
	data, err := os.ReadFile(r.path)
	if err != nil {
		return work, false, fileError(r.path, err)
	}
	work, bad := decodeUnsaved(registry, data)
	if len(bad) == 0 {
		return work, true, nil
	}
	folder, failure := OpenFolder(filepath.Join(filepath.Dir(r.path), "unreadable"))
	for _, part := range bad {
		kept := r.path
		if failure == nil {
			path := folder.freePath(SafeName(part.name), part.extension)
			failure = WriteFile(path, part.data)
			if failure == nil {
				kept = path
			}
		}
		err = errors.Join(err, fmt.Errorf("%s: %w. The file has been kept as %s", part.name, part.cause, kept))
	}
	return work, failure == nil && r.Keep(work) == nil, err
}

// Release lets go of the copy. Whatever is still in it is offered at the next start.
func (r *Recovery) Release() {
	r.lock.Close()
	os.Remove(r.lock.Path()) // one that stays behind is empty and harmless
}

// Abandoned takes over the copies in a folder that no running program holds.
func Abandoned(folder string) (copies []*Recovery) {
	entries, _ := os.ReadDir(folder) // no folder, no copies
	for _, entry := range entries {
		name, isLock := strings.CutSuffix(entry.Name(), ".lock")
		r := &Recovery{path: filepath.Join(folder, name)}
		_, err := os.Stat(r.path)
		if !strings.HasSuffix(name, recoverySuffix) || isLock && err == nil {
			continue
		}
		r.lock = lockFor(r.path)
		if locked, _ := r.lock.TryLock(); locked && isLock {
			r.Release() // its program was killed with nothing unsaved
		} else if locked {
			copies = append(copies, r)
		}
	}
	return copies
}
