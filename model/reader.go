package model

import (
	"fmt"
	"slices"

	"traitsmith/rules"
)

// Reader reads characters, and gives each the catalogues of its campaign. It looks for a folder's rules only once,
// so use it for one job, and from one goroutine.
type Reader struct {
	registry *rules.Registry
	found    map[rulesKey]CampaignRules
}

type rulesKey struct{ folder, system string }

// NewReader starts a job.
func NewReader(registry *rules.Registry) *Reader {
	return &Reader{registry, map[rulesKey]CampaignRules{}}
}

// Rules gives a system's files in a folder or the folders above it.
func (r *Reader) Rules(folder, system string) CampaignRules {
	key := rulesKey{folder, system}
	if _, known := r.found[key]; !known {
		r.found[key] = FindRules(r.registry, folder, system)
	}
	return r.found[key]
}

// parse reads the contents of a character file that lies in a folder.
func (r *Reader) parse(data []byte, folder string) (*rules.Sheet, error) {
	b, err := Decode(data)
	if err != nil {
		return nil, err
	}
	isBuiltIn := slices.Contains(r.registry.IDs(), b.System)
	// The book is enough for most, and looking through the folders takes longer.
	if isBuiltIn && len(b.HouseRules) == 0 {
		sheet, err := r.registry.Evaluate(b)
		if err != nil || unknownItems(sheet) == nil {
			return sheet, err
		}
	}
	campaign := r.Rules(folder, b.System)
	if len(b.Game) == 0 && !isBuiltIn { // it takes the game that is at hand
		if campaign.gameErr != nil {
			return nil, fmt.Errorf("its game cannot be read: %v", campaign.gameErr)
		}
		if book, err := campaign.Book(r.registry, b.System); err == nil {
			b.Game = book.Needs(b).Game
		}
	}
	return campaign.evaluate(r.registry, b)
}
