package model

import (
	"encoding/json"
	"errors"

	"traitsmith/rules"
)

// recoveryFormat is the format in which recovery copies are written.
const recoveryFormat = 2

// storedCopy is a recovery copy's file.
type storedCopy struct {
	Format    int           `json:"format"`
	Documents []Work        `json:"documents,omitempty"`
	Generated []storedDraft `json:"generated,omitempty"`
}

type storedDraft struct {
	Work
	Kept bool `json:"kept,omitempty"`
}

func (u Unsaved) encode() ([]byte, error) {
	for _, work := range u.Documents {
		if work.failure != nil {
			return nil, work.failure
		}
	}
	stored := storedCopy{Format: recoveryFormat, Documents: u.Documents}
	for _, draft := range u.Generated {
		work := Characters.unsaved(draft.Sheet).work()
		if work.failure != nil {
			return nil, work.failure
		}
		stored.Generated = append(stored.Generated, storedDraft{work, draft.Kept})
	}
	return json.Marshal(stored)
}

// unreadablePart is a part of a recovery copy that cannot be read.
type unreadablePart struct {
	name, extension string
	data            []byte
	cause           error
}

var errNewerCopy = errors.New("it was made by a newer version of Traitsmith")

// decodeUnsaved reads all that it can of a recovery copy.
func decodeUnsaved(registry *rules.Registry, data []byte) (u Unsaved, bad []unreadablePart) {
	stored, err := decodeCopy(data)
	if err != nil {
		return u, []unreadablePart{{"A recovery copy", recoverySuffix, data, err}}
	}
	for _, work := range stored.Documents {
		if work.kindIndex() < 0 {
			bad = append(bad, unreadablePart{work.Title, ".txt", work.Text, errNewerCopy})
			continue
		}
		kind := kinds[work.kindIndex()]
		work.description, err = kind.handler.describe(registry, work)
		if err != nil {
			bad = append(bad, unreadablePart{work.Title, kind.Extension, work.Text, err})
			continue
		}
		u.Documents = append(u.Documents, work)
	}
	for _, draft := range stored.Generated {
		if sheet, err := Parse(registry, draft.Text); err != nil {
			bad = append(bad, unreadablePart{draft.Title, Extension, draft.Text, err})
		} else {
			u.Generated = append(u.Generated, Draft{sheet, draft.Kept})
		}
	}
	return u, bad
}

func decodeCopy(data []byte) (storedCopy, error) {
	if stored, isFormat1 := copyFromFormat1(data); isFormat1 {
		return stored, nil
	}
	var stored storedCopy
	err := json.Unmarshal(data, &stored)
	switch {
	case stored.Format > recoveryFormat:
		return stored, errNewerCopy
	case err != nil || stored.Format < recoveryFormat:
		return stored, errors.New("it is damaged")
	}
	return stored, nil
}
