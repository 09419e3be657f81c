package model

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"traitsmith/rules"
)

// Draft is unsaved work.
type Draft struct {
	Sheet     *rules.Sheet
	Path      string // the file that it is an edit of, if any
	Basis     string // a digest of that file as it was then
	Generated bool   // it waits in the generator
	Kept      bool   // and is marked to be kept there
}

// Draft is the document's state, for a recovery copy.
func (d *Document) Draft() Draft { return Draft{Sheet: d.current, Path: d.path, Basis: d.onDisk} }

type storedDraft struct {
	Path      string          `json:"path,omitempty"`
	Basis     string          `json:"basis,omitempty"`
	Generated bool            `json:"generated,omitempty"`
	Kept      bool            `json:"kept,omitempty"`
	Character json.RawMessage `json:"character"`
}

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

// Store replaces the copy, atomically.
func (r *Recovery) Store(drafts []Draft) error {
	if len(drafts) == 0 {
		if err := os.Remove(r.path); !errors.Is(err, fs.ErrNotExist) {
			return fileError(r.path, err)
		}
		return nil
	}
	stored := make([]storedDraft, len(drafts))
	for i, draft := range drafts {
		character, err := Encode(draft.Sheet.Build)
		if err != nil {
			return err
		}
		stored[i] = storedDraft{draft.Path, draft.Basis, draft.Generated, draft.Kept, character}
	}
	data, err := json.Marshal(stored)
	if err != nil {
		return err
	}
	return WriteFile(r.path, data)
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

// Drafts reads the copy. It gives all that it can read, even with an error.
func (r *Recovery) Drafts(registry *rules.Registry) ([]Draft, error) {
	var stored []storedDraft
	data, err := os.ReadFile(r.path)
	if err == nil && json.Unmarshal(data, &stored) != nil {
		err = errors.New("this recovery copy is damaged")
	}
	var drafts []Draft
	for _, draft := range stored {
		if sheet, failure := Parse(registry, draft.Character); failure != nil {
			err = failure
		} else {
			drafts = append(drafts, Draft{sheet, draft.Path, draft.Basis, draft.Generated, draft.Kept})
		}
	}
	return drafts, fileError(r.path, err)
}
