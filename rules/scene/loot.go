package scene

import (
	"maps"
	"slices"
	"strings"

	"traitsmith/rules/character"
	"traitsmith/rules/party"
	"traitsmith/rules/words"
)

// Spoil is something that a scene's ending can give to the party.
type Spoil struct {
	party.Find
	From ID // the fallen foe who has it; none for the scene's treasure
}

// Taken is an item or a share of money that an ending gave to someone.
type Taken struct {
	Who   ID              `json:"who"`
	Name  string          `json:"name"` // of that member
	What  string          `json:"what"` // in words
	Item  *character.Item `json:"item,omitzero"`
	Money int             `json:"money,omitzero"`
	From  ID              `json:"from,omitzero"` // the campaign's character who loses it
	Extra character.Extra `json:",embed"`
}

// WithTreasure adds a line to the scene's treasure.
func (s *Scene) WithTreasure(line string) *Scene {
	return s.Try(func(s *Scene) { s.Treasure = strings.TrimSpace(strings.TrimSpace(s.Treasure) + "\n" + line) })
}

// Gear lists what can be taken from the foes who have fallen or surrendered.
func (s *Scene) Gear() (spoils []Spoil) {
	for _, m := range s.Members {
		if fate := s.FateOf(m.ID); m.Side == Party || fate == "" || fate == Fled || fate == Aside {
			continue
		}
		for _, find := range (party.Member{File: m.File, Sheet: m.Sheet}).Loot() {
			spoils = append(spoils, Spoil{find, m.ID})
		}
	}
	return spoils
}

// Takers lists who can be given loot: the campaign's characters on the first side, but for the dead.
func (s *Scene) Takers() []Member {
	return slices.DeleteFunc(s.On(Party), func(m Member) bool { return m.File == "" || s.FateOf(m.ID) == Dead })
}

// Choice is a spoil that is taken, and by whom. Money that nobody in particular takes is shared.
type Choice struct {
	Spoil
	By ID
}

// Divide works out who gets what.
func (s *Scene) Divide(choices []Choice) (loot []Taken) {
	takers := s.Takers()
	give := func(to Member, spoil Spoil) {
		taken := Taken{Who: to.ID, Name: to.Name(), What: spoil.Title(s.Rules)}
		taken.Item = spoil.Item
		taken.Money = spoil.Money
		taken.From = spoil.From
		loot = append(loot, taken)
	}
	purses := map[ID]int{} // that of a campaign's character is shared by itself, since its file loses it
	for _, choice := range choices {
		if owner, _ := s.Member(choice.From); owner.File == "" {
			choice.From = 0
		}
		if taker, isChosen := s.Member(choice.By); isChosen {
			give(taker, choice.Spoil)
		} else {
			purses[choice.From] += choice.Money
		}
	}
	var sharers []party.Member
	for _, m := range takers {
		sharers = append(sharers, party.Member{File: m.File, Sheet: m.Sheet})
	}
	for _, from := range slices.Sorted(maps.Keys(purses)) {
		for i, share := range party.Shares(sharers, purses[from]) {
			if share > 0 {
				give(takers[i], Spoil{party.Find{Money: share}, from})
			}
		}
	}
	return loot
}

// gainsOf lists what an ending gives to a member, or takes from it.
func (s *Scene) gainsOf(id ID) (gains []party.Gain) {
	for i, taken := range s.state.ending.Loot {
		isNothing := taken.Item != nil && taken.Item.Count() < 1 // as a file edited by hand may have it
		if !isNothing && (taken.Who == id || taken.From == id) {
			find := party.Find{Item: taken.Item, Money: taken.Money}
			gains = append(gains, party.Gain{Find: find, Rules: s.Rules, IsLost: taken.From == id, Number: i})
		}
	}
	return gains
}

// LootTaken says what the scene's ending gave to whom, in a sentence for each, such as "Ana takes Sword and 12 Coins."
// It is empty for a scene that has not ended.
func (s *Scene) LootTaken() []string {
	if s.state.ending == nil {
		return nil
	}
	return lootInWords(s.state.ending.Loot)
}

func lootInWords(loot []Taken) (sentences []string) {
	var firsts []Taken
	byTaker := map[ID][]string{}
	for _, taken := range loot {
		if byTaker[taken.Who] == nil {
			firsts = append(firsts, taken)
		}
		byTaker[taken.Who] = append(byTaker[taken.Who], taken.What)
	}
	for _, first := range firsts {
		sentences = append(sentences, first.Name+" takes "+words.And(byTaker[first.Who])+".")
	}
	return sentences
}
