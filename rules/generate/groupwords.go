package generate

import (
	"bytes"
	"maps"
	"slices"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"traitsmith/resources"
)

// groupWords is all that groups are made from.
type groupWords struct {
	FamilyDetails []string `toml:"family-details"` // which kin have in common, if the campaign lists any
	GroupDetails  []string `toml:"group-details"`  // which the whole group has in common
	TradeDetail   string   `toml:"trade-detail"`   // in which a game may keep someone's trade

	Archetypes map[string][]string
	Trades     map[string][]trade
	Wants      map[string][]string
	Kinds      []GroupKind `toml:"group"`

	Factions []faction
	Ties     []bond
	Secrets  []bond
}

// GroupKind is a household, a gang or a town.
type GroupKind struct {
	ID        string
	Size      int      // unless the GM asks for another
	IsFaction bool     `toml:"is-faction"` // it is one faction, and is not divided into several
	Names     []string // without any, such a faction is named after its first family
	Parts     []part
	More      []part // repeated for as long as people are wanted
}

// part is a place in a group. It names only parts that come before it.
type part struct {
	ID      string
	Trade   string
	Ages    [2]int
	Wants   string // without any, the game's own are used
	Family  string // those with the same one share a name
	Spouse  string
	Parents []string
	Tie     struct{ Kind, To, Remark string }
	Note    string // for the GM
}

// trade is some callings that have the same figures.
type trade struct {
	Names []string
	Like  string // one of the lists of archetypes
	Armed bool
}

type faction struct{ Name, Aim string }

// bond is an open tie or a secret.
type bond struct {
	Kind, Remark string
	Text         string // of a secret, with {other} for the person whom it concerns
	Apart        bool   // it suits only adults of about one age, who are no kin
}

var wordsForGroups = sync.OnceValue(func() *groupWords {
	var all groupWords
	for _, file := range [][]byte{resources.Groups, resources.Secrets} {
		if err := toml.NewDecoder(bytes.NewReader(file)).DisallowUnknownFields().Decode(&all); err != nil {
			panic(err) // the files are part of the program
		}
	}
	return &all
})

// GroupKinds lists the groups that can be made.
func GroupKinds() []GroupKind { return wordsForGroups().Kinds }

func (k GroupKind) part(index int) part {
	if index < len(k.Parts) {
		return k.Parts[index]
	}
	return k.More[(index-len(k.Parts))%len(k.More)]
}

func (w *groupWords) namesOf(trades string) (names []string) {
	for _, t := range w.Trades[trades] {
		names = append(names, t.Names...)
	}
	return names
}

// tradeCalled takes a trade that it does not know for a craft.
func (w *groupWords) tradeCalled(name string) trade {
	for _, id := range slices.Sorted(maps.Keys(w.Trades)) {
		for _, t := range w.Trades[id] {
			if slices.Contains(t.Names, name) {
				return t
			}
		}
	}
	return w.Trades["craft"][0]
}
