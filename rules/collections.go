package rules

import (
	"slices"
	"sync"

	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/mistake"
)

// Collections is all of a campaign's collections for one game. Of two entries with one id, the later file's counts.
// It keeps the rule sets that are made with it, so those are freed once a file has changed.
type Collections struct {
	Files []*gamefile.Collection

	mutex sync.Mutex
	games map[*RuleSet]*RuleSet
}

// collected is what a rule set knows of the collections that lie between its game and its house rules.
type collected struct {
	*Collections
	merged *memory

	houseText string
	sources   map[gamefile.Key]*gamefile.Collection
	leftOut   []CollectionMistakes
}

// CollectionMistakes is why some entries of a collection have been left out.
type CollectionMistakes struct {
	Path     string
	Mistakes mistake.List
	IsBroken bool // all of them have
}

// Over gives a game, without house rules, that has these collections below any house rules that it is given.
// Their items and actions count from [RuleSet.With] on, and their creatures only in [RuleSet.WithCreatures].
func (c *Collections) Over(game *RuleSet) *RuleSet {
	const mostKept = 16
	if game.base.collected != nil {
		game, _ = game.InEdition(game.Edition)
	}
	game = game.base
	if c == nil {
		return game
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.games[game] == nil {
		if c.games == nil || len(c.games) == mostKept {
			c.games = map[*RuleSet]*RuleSet{}
		}
		same := *game
		same.base = &same
		same.collected = &collected{Collections: c, merged: &memory{}}
		c.games[game] = &same
	}
	return c.games[game]
}

// WithCreatures gives the same rules with the creatures of the campaign's collections, for making and listing those.
// The first call may take a second for thousands. No character or scene carries these creatures.
func (rs *RuleSet) WithCreatures() *RuleSet {
	if rs.collected == nil {
		return rs
	}
	if whole, _ := rs.withCollections(rs.collected.houseText, true); whole != nil {
		return whole
	}
	return rs
}

// CollectionOf is the path of the collection that an entry is from, or empty.
func (rs *RuleSet) CollectionOf(entry gamefile.Key) string {
	if rs.collected == nil || rs.collected.sources[entry] == nil {
		return ""
	}
	return rs.collected.sources[entry].Path
}

// LeftOut tells of the entries of collections that these rules do not have, because of a mistake.
func (rs *RuleSet) LeftOut() []CollectionMistakes {
	if rs.collected == nil {
		return nil
	}
	return rs.collected.leftOut
}

func (rs *RuleSet) withCollections(houseText string, withCreatures bool) (*RuleSet, error) {
	from := source{text: houseText, withCreatures: withCreatures}
	return rs.collected.merged.get(from, func() (*RuleSet, error) {
		house, err := rs.readHouseRules(houseText)
		if err != nil {
			return nil, err
		}
		m := &merger{game: rs.base, house: house, named: house.Entries(), collected: *rs.base.collected}
		m.houseText = houseText
		m.gather(withCreatures)
		return m.merge()
	})
}

// merger puts the entries of collections between a game and its house rules.
type merger struct {
	collected
	game  *RuleSet
	house gamefile.HouseRules
	named map[gamefile.Key]bool // by the house rules
	keys  []gamefile.Key
}

// changesCharacters reports whether an entry is among the rules that a character is judged by.
// So is a creature that the house rules change, since those would be mistaken without it.
func (m *merger) changesCharacters(key gamefile.Key) bool {
	return key.Kind != gamefile.CreatureKind || m.named[key]
}

func (m *merger) gather(withCreatures bool) {
	namesACreature := false
	for key := range m.named {
		namesACreature = namesACreature || key.Kind == gamefile.CreatureKind
	}
	m.sources = map[gamefile.Key]*gamefile.Collection{}
	for _, file := range m.Files {
		if !withCreatures && !namesACreature && !file.MayChangeCharacters() {
			continue
		}
		read := file.Read()
		if read.Mistakes != nil {
			m.leftOut = append(m.leftOut, CollectionMistakes{file.Path, slices.Clone(read.Mistakes), read.IsBroken})
		}
		for _, key := range read.Keys {
			if m.sources[key] == nil && (withCreatures || m.changesCharacters(key)) {
				m.keys = append(m.keys, key)
			}
			m.sources[key] = file
		}
	}
}

// merge leaves out the entries that have a mistake, so that one slip in a bestiary does not stop the campaign.
func (m *merger) merge() (*RuleSet, error) {
	for {
		rs, mistakes := m.compile()
		before := len(m.keys)
		m.leaveOut(mistakes, rs == nil)
		if len(m.keys) < before {
			continue
		}
		if rs != nil {
			rs.collected = &m.collected
		}
		return rs, mistakes.Err()
	}
}

func (m *merger) compile() (*RuleSet, mistake.List) {
	var all, carried []tomldoc.Assignment
	for _, key := range m.keys {
		all = append(all, m.sources[key].Read().Lines[key]...)
		if m.changesCharacters(key) {
			carried = append(carried, m.sources[key].Read().Lines[key]...)
		}
	}
	house := m.house.Over(all)
	if house.IsEmpty() {
		same := *m.game
		return &same, nil
	}
	contents, mistakes := m.game.Contents.With(house)
	rs := m.game.book.compile(contents, mistakes, m.game, m.house.Over(carried).Assignments)
	return rs, mistakes.List
}

// leaveOut drops the entries that some mistakes are in. If a limit has been passed, it drops the last file whole.
func (m *merger) leaveOut(mistakes mistake.List, isTooLarge bool) {
	if isTooLarge && len(m.keys) > 0 {
		last := m.sources[m.keys[len(m.keys)-1]]
		m.leftOut = append(m.leftOut, CollectionMistakes{last.Path, mistakes[len(mistakes)-1:], true})
		m.keys = slices.DeleteFunc(m.keys, func(key gamefile.Key) bool { return m.sources[key] == last })
		return
	}
	isMistaken := map[gamefile.Key]bool{}
	for _, found := range mistakes {
		if len(found.Path) < 2 {
			continue
		}
		key := gamefile.Key{Kind: found.Path[0], ID: found.Path[1]}
		if file := m.sources[key]; file != nil && !m.houseSets(found.Path) {
			isMistaken[key] = true
			m.report(file, found)
		}
	}
	m.keys = slices.DeleteFunc(m.keys, func(key gamefile.Key) bool { return isMistaken[key] })
}

func (m *merger) houseSets(path []string) bool {
	isThere := func(a tomldoc.Assignment) bool { return tomldoc.HasPrefix(a.Path, path) }
	return slices.ContainsFunc(m.house.Assignments, isThere)
}

func (m *merger) report(file *gamefile.Collection, found mistake.Mistake) {
	at := slices.IndexFunc(m.leftOut, func(other CollectionMistakes) bool { return other.Path == file.Path })
	if at < 0 {
		at = len(m.leftOut)
		m.leftOut = append(m.leftOut, CollectionMistakes{Path: file.Path})
	}
	m.leftOut[at].Mistakes = append(m.leftOut[at].Mistakes, found)
}

// HasHouseRules reports whether the character carries house rules, and not just items from collections.
func (s *Sheet) HasHouseRules() bool {
	isCollected := func(item character.Item) bool {
		return s.Rules.Items.Has(item.ID) && s.Rules.Items.Get(item.ID).Collected
	}
	if s.Build.HouseRules == nil || !slices.ContainsFunc(s.Build.Items, isCollected) {
		return s.Build.HouseRules != nil
	}
	return s.Rules.HouseName != "" || s.Rules.HouseChanges() != nil
}
