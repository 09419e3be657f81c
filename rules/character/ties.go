package character

import (
	"slices"

	"traitsmith/rules/words"
)

// Tie is how a character stands to someone else. It is stored on only one of the two, and shown on both.
type Tie struct {
	Kind   string `json:"kind"` // what stands between the two names, such as "owes"
	To     string `json:"to"`   // the other's name, which is found and mended as a link is
	Remark string `json:"remark,omitempty"`
	Secret bool   `json:"secret,omitzero"`
	Extra  Extra  `json:",embed"`
}

// Same reports whether two ties say the same of the same person, whatever their remarks.
func (t Tie) Same(other Tie) bool {
	return isSameText(t.Kind, other.Kind) && isSameText(t.To, other.To)
}

// IsIn reports whether the character belongs to a faction.
func (b *Build) IsIn(faction string) bool {
	return slices.ContainsFunc(b.Factions, func(own string) bool { return isSameText(own, faction) })
}

// Join puts the character in a faction, unless it is there already.
func (b *Build) Join(faction string) {
	if !words.IsBlank(faction) && !b.IsIn(faction) {
		b.Factions = append(b.Factions, faction)
	}
}

func isSameText(a, b string) bool { return words.Fold(a) == words.Fold(b) }
