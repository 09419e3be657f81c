package model

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/draft"
)

// unreadablePart is a part of a recovery copy that cannot be read.
type unreadablePart struct {
	name, extension string
	data            []byte
	cause           error
}

// Drafts reads the copy's characters. It gives all that it can read, even with an error.
func (r *Recovery) Drafts(registry *rules.Registry) ([]Draft, error) {
	work, bad, err := r.read(registry)
	if len(bad) > 0 {
		err = bad[0].cause
	}
	return work.Characters, fileError(r.path, err)
}

// Salvage reads the copy. Each part that cannot be read moves to a file of its own, to be mended by hand or opened by
// a newer version, and the error names it. Unless whole, something is still only in the copy, which must then be left as it is.
func (r *Recovery) Salvage(registry *rules.Registry) (work Unsaved, whole bool, err error) {
	work, bad, err := r.read(registry)
	if err != nil || len(bad) == 0 {
		return work, err == nil, fileError(r.path, err)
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
		err = errors.Join(err, fmt.Errorf("%s: %w. It is kept in %s", part.name, part.cause, kept))
	}
	return work, failure == nil && r.Keep(work) == nil, err
}

func (r *Recovery) read(registry *rules.Registry) (work Unsaved, bad []unreadablePart, err error) {
	data, err := os.ReadFile(r.path)
	if err != nil {
		return work, nil, err
	}
	var stored []storedDraft
	if json.Unmarshal(data, &stored) != nil {
		return work, []unreadablePart{{"A recovery copy", recoverySuffix, data, errors.New("it is damaged")}}, nil
	}
	for _, draft := range stored {
		if draft.Scene != nil {
			if s, err := parseScene(registry, draft.Scene); err != nil {
				bad = append(bad, unreadablePart{"A scene", SceneExtension, draft.Scene, err})
			} else {
				work.Scenes = append(work.Scenes, SceneDraft{s, draft.Path, draft.Basis})
			}
		} else if draft.Game != nil {
			work.Games = append(work.Games, GameDraft{draft.Path, draft.Basis, *draft.Game})
		} else if draft.House != nil {
			if base, err := draft.House.rules(registry); err != nil {
				bad = append(bad, unreadablePart{"House rules for " + draft.House.System, ".toml", []byte(draft.House.Text), err})
			} else {
				work.HouseRules = append(work.HouseRules, HouseDraft{HouseRules{Path: draft.Path, Text: draft.House.Basis, Rules: base}, draft.House.Text})
			}
		} else if sheet, err := Parse(registry, draft.Character); err != nil {
			bad = append(bad, unreadableCharacter(registry, draft.Character))
		} else {
			work.Characters = append(work.Characters, Draft{sheet, draft.Path, draft.Basis, draft.Generated, draft.Kept})
		}
	}
	return work, bad, nil
}

// rules gives the game's own rules, if the draft can be read over them.
func (h *storedHouse) rules(registry *rules.Registry) (*rules.RuleSet, error) {
	blank, err := registry.Evaluate(&character.Build{System: h.System, Edition: h.Edition, Game: h.Game})
	if err != nil {
		return nil, err
	}
	_, err = draft.OfHouseRules(blank.Rules, string(h.Text))
	return blank.Rules, err
}

func unreadableCharacter(registry *rules.Registry, stored json.RawMessage) unreadablePart {
	var named struct{ Name string }
	var indented bytes.Buffer
	_ = json.Unmarshal(stored, &named)            // it may well have no name
	_ = json.Indent(&indented, stored, "", "  ")  // it was read as JSON
	_, cause := Parse(registry, indented.Bytes()) // so that the line is that of the file to mend
	return unreadablePart{(&character.Build{Name: named.Name}).Title(), Extension, indented.Bytes(), cause}
}
