package model

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"traitsmith/model/internal/disk"
)

// stepPlan is a step over several files. It is written down before the first of them, so that a later start can finish
// it.
type stepPlan struct {
	Says   string      `json:"says"`
	Writes []fileWrite `json:"writes"`
}

type fileWrite struct {
	Path  string `json:"path"`
	Basis string `json:"basis"` // a digest of what the file held
	Data  []byte `json:"data"`

	old []byte
}

func newWrite(path string, old, data []byte) fileWrite {
	path = absolute(path) // a later start has another working folder
	return fileWrite{Path: path, Basis: digest(old), Data: data, old: old}
}

// writeSafely writes all the files, or after a failure, puts back those that it has written.
func (plan stepPlan) writeSafely(folder string) error {
	if folder == "" || len(plan.Writes) < 2 {
		_, err := plan.writeAll()
		return err
	}
	written, err := NewRecovery(folder)
	if err != nil {
		return err
	}
	defer written.Release()
	data, _ := json.Marshal(plan) // it holds only texts
	if err := WriteFile(written.path, data); err != nil {
		return err
	}
	halfDone, err := plan.writeAll()
	if !halfDone {
		os.Remove(written.path) // if it stays, the next start finds nothing left to write
	}
	return err
}

func (plan stepPlan) writeAll() (halfDone bool, err error) {
	for i, write := range plan.Writes {
		err = WriteFile(write.Path, write.Data)
		if err == nil {
			continue
		}
		for _, done := range plan.Writes[:i] {
			if failure := WriteFile(done.Path, done.old); failure != nil {
				halfDone = true
				const pattern = "%s was changed anyway, and Traitsmith will finish the rest when it next starts: %w"
				err = errors.Join(err, fmt.Errorf(pattern,
					filepath.Base(done.Path), failure))
			}
		}
		return halfDone, err
	}
	return false, nil
}

// InterruptedStep is a step that an earlier run left half done.
type InterruptedStep struct {
	Says    string
	Paths   []string // the files that now have it
	LeftOut error    // why any others do not
}

// KeepStepPlansIn has each step over several files noted in a folder while it is made. It finishes those that
// an earlier run has left there. One that a file refuses stays, to be tried at the next start.
func (f *Files) KeepStepPlansIn(folder string) (finished []InterruptedStep) {
	f.stepPlans = folder
	for _, written := range Abandoned(folder) {
		var plan stepPlan
		data, err := os.ReadFile(written.path)
		if err == nil && json.Unmarshal(data, &plan) == nil {
			result, isOver := plan.finish()
			finished = append(finished, result)
			if isOver {
				os.Remove(written.path)
			}
		}
		written.Release()
	}
	return finished
}

var errChangedSince = errors.New("the file has been edited since then, so it was left unchanged")

func (plan stepPlan) finish() (result InterruptedStep, isOver bool) {
	result.Says = plan.Says
	isOver = true
	for _, write := range plan.Writes {
		err := write.finish()
		if err == nil {
			result.Paths = append(result.Paths, write.Path)
		}
		result.LeftOut = errors.Join(result.LeftOut, err)
		isOver = isOver && (err == nil || errors.Is(err, errChangedSince) || errors.Is(err, fs.ErrNotExist))
	}
	return result, isOver
}

func (w fileWrite) finish() error {
	switch now, err := disk.Read(w.Path); {
	case err != nil:
		return fileError(w.Path, err)
	case bytes.Equal(now, w.Data):
		return nil
	case digest(now) != w.Basis:
		return fileError(w.Path, errChangedSince)
	}
	return WriteFile(w.Path, w.Data)
}
