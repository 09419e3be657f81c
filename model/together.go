package model

import (
	"errors"
	"fmt"
	"path/filepath"

	"traitsmith/rules"
)

// FileChange is what [Files.Change] is to do to one file.
type FileChange struct {
	Path   string
	Change func(*rules.Sheet) (*rules.Sheet, error)
}

// ChangeTogether changes several characters, or after a failure, none: those that were written already are put back.
func (f *Files) ChangeTogether(changes []FileChange) error {
	for _, c := range changes {
		sheet, err := f.Newest(c.Path)
		if err == nil {
			_, err = c.Change(sheet)
		}
		if err != nil {
			return err
		}
	}
	old := make([]*rules.Sheet, len(changes))
	for i, c := range changes {
		err := f.Change(c.Path, func(s *rules.Sheet) (*rules.Sheet, error) {
			old[i] = s
			return c.Change(s)
		})
		if err != nil {
			return errors.Join(err, f.putBack(changes[:i], old))
		}
	}
	return nil
}

func (f *Files) putBack(changed []FileChange, old []*rules.Sheet) (failures error) {
	for i, c := range changed {
		if err := f.Change(c.Path, func(*rules.Sheet) (*rules.Sheet, error) { return old[i], nil }); err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s has been changed all the same, and could not be put back: %w", filepath.Base(c.Path), err))
		}
	}
	return failures
}
