package model

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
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

// HouseDraft is house rules that are being edited.
type HouseDraft struct {
	File HouseRules // as it was when the editing began
	Text string
}

// Unsaved is all the work that is not in its files yet.
type Unsaved struct {
	Characters []Draft
	HouseRules []HouseDraft
	Scenes     []SceneDraft
	Games      []GameDraft
}

// Empty reports whether there is none.
func (u Unsaved) Empty() bool {
	return len(u.Characters)+len(u.HouseRules)+len(u.Scenes)+len(u.Games) == 0
}

// Add takes in more.
func (u *Unsaved) Add(more Unsaved) {
	u.Characters, u.HouseRules = append(u.Characters, more.Characters...), append(u.HouseRules, more.HouseRules...)
	u.Scenes, u.Games = append(u.Scenes, more.Scenes...), append(u.Games, more.Games...)
}

// DropSavedBy drops the scenes that some steps have saved in a later state, and reports whether there were any.
func (u *Unsaved) DropSavedBy(steps []Finished) bool {
	before := len(u.Scenes)
	u.Scenes = slices.DeleteFunc(u.Scenes, func(draft SceneDraft) bool {
		return slices.ContainsFunc(steps, func(step Finished) bool { return slices.Contains(step.Paths, draft.Path) })
	})
	return len(u.Scenes) < before
}

type storedHouse struct {
	System  string   `json:"system"`
	Basis   string   `json:"basis"`
	Text    string   `json:"text"`
	Edition int      `json:"edition,omitempty"`
	Game    []string `json:"game,omitempty"`
}

type storedDraft struct {
	Path      string          `json:"path,omitempty"`
	Basis     string          `json:"basis,omitempty"`
	Generated bool            `json:"generated,omitempty"`
	Kept      bool            `json:"kept,omitempty"`
	Character json.RawMessage `json:"character,omitempty"`
	Scene     json.RawMessage `json:"scene,omitempty"`
	House     *storedHouse    `json:"house-rules,omitempty"`
	Game      *string         `json:"game,omitempty"` // its Basis is the file's text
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

// Store replaces the copy with some characters, atomically.
func (r *Recovery) Store(drafts []Draft) error { return r.Keep(Unsaved{Characters: drafts}) }

// Keep replaces the copy, atomically.
func (r *Recovery) Keep(work Unsaved) error {
	if work.Empty() {
		if err := os.Remove(r.path); !errors.Is(err, fs.ErrNotExist) {
			return fileError(r.path, err)
		}
		return nil
	}
	var stored []storedDraft
	for _, draft := range work.Characters {
		character, err := Encode(draft.Sheet.Build)
		if err != nil {
			return err
		}
		stored = append(stored, storedDraft{Path: draft.Path, Basis: draft.Basis, Generated: draft.Generated, Kept: draft.Kept, Character: character})
	}
	for _, draft := range work.HouseRules {
		rs := draft.File.Rules
		stored = append(stored, storedDraft{Path: draft.File.Path,
			House: &storedHouse{rs.ID, draft.File.Text, draft.Text, rs.Edition, rs.Game}})
	}
	for _, draft := range work.Scenes {
		scene, err := encodeScene(draft.Scene)
		if err != nil {
			return err
		}
		stored = append(stored, storedDraft{Path: draft.Path, Basis: draft.Basis, Scene: scene})
	}
	for _, draft := range work.Games {
		stored = append(stored, storedDraft{Path: draft.Path, Basis: draft.Basis, Game: &draft.Text})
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
