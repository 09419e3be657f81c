package book

import (
	"cmp"
	"path/filepath"
	"strings"

	"traitsmith/export/internal/page"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/note"
	"traitsmith/rules/people"
	"traitsmith/rules/scene"
)

// company is everyone who belongs in an adventure, each once: those in its folder, its casts and its links.
type company struct {
	library *model.Library
	index   *model.Index
	members []*member
	byKey   map[memberKey]*member
}

// memberKey is the file of a character, or the file of a scene and the id of someone who exists only there.
type memberKey struct {
	path string
	id   scene.ID
}

type member struct {
	memberKey
	sheet     *rules.Sheet
	isPlayers bool
	isInFight bool
	isNamed   bool     // the GM has singled it out, so it is more than one of a crowd
	kind      string   // what it was generated as, if it exists only in a scene
	scenes    []string // the paths of those that cast it

	entry, figures page.Anchor // in the who's who, and among the stat blocks
}

// anchor is where a link to a member leads. A nil member has none.
func (m *member) anchor() page.Anchor {
	if m == nil {
		return 0
	}
	return cmp.Or(m.entry, m.figures)
}

// isSomeone reports whether the member belongs in a who's who, as a beast or the third of four guards does not.
func (m *member) isSomeone() bool {
	b := m.sheet.Build
	person := people.Of(m.sheet)
	hasStory := person.Manner+person.Want != "" || len(person.Factions)+len(b.Ties) > 0
	return m.isNamed && (hasStory || !b.StatBlock)
}

func companyOf(a *model.Adventure) *company {
	c := &company{library: a.Library, index: a.Library.Index(), byKey: map[memberKey]*member{}}
	for _, listing := range a.People {
		if listing.Sheet != nil {
			c.add(memberKey{path: listing.Path}, listing.Sheet).isNamed = true
		}
	}
	parts := a.AllParts()
	for _, p := range parts {
		if s := p.Scene(); s != nil {
			c.addCast(s, p.Path)
		}
	}
	for _, p := range parts {
		if n := p.Note(); n != nil {
			c.addLinked(n.Links(), p.Path)
		} else if s := p.Scene(); s != nil {
			c.addLinked(note.LinksIn(s.Notes+"\n"+s.Secrets+"\n"+s.Treasure), p.Path)
		}
	}
	return c
}

func (c *company) add(key memberKey, sheet *rules.Sheet) *member {
	if c.byKey[key] == nil {
		m := &member{memberKey: key, sheet: sheet}
		m.isPlayers = key.id == 0 && c.library.IsPlayers(key.path, sheet.Build)
		c.byKey[key] = m
		c.members = append(c.members, m)
	}
	return c.byKey[key]
}

func (c *company) keyOf(m scene.Member, scenePath string) memberKey {
	if m.File == "" {
		return memberKey{scenePath, m.ID}
	}
	return memberKey{path: filepath.Join(c.library.Folder, filepath.FromSlash(m.File))}
}

func (c *company) addCast(s *scene.Scene, path string) {
	alike := map[string]int{}
	for _, m := range s.Members {
		alike[groupName(s, m)]++
	}
	for _, m := range s.Members {
		added := c.add(c.keyOf(m, path), m.Sheet)
		added.isPlayers = added.isPlayers || model.IsPlayersMember(m)
		added.isInFight = added.isInFight || s.IsFight()
		added.scenes = append(added.scenes, path)
		b := m.Sheet.Build
		isAlone := alike[groupName(s, m)] == 1
		isWrittenUp := m.Kind != nil && (m.Tuned || b.GMNotes != "") || len(b.Factions)+len(b.Ties) > 0
		added.isNamed = added.isNamed || m.File != "" || m.Main || isAlone || isWrittenUp ||
			m.Kind != nil && !s.IsFight()
		if m.Kind != nil && m.File == "" {
			added.kind = m.Kind.Name(s.Rules)
		}
	}
}

// groupName is the same for the members of a scene who are of one kind.
func groupName(s *scene.Scene, m scene.Member) string {
	if m.Kind != nil && m.File == "" {
		return m.Kind.Name(s.Rules)
	}
	return unnumbered(m.Name())
}

func unnumbered(name string) string {
	if stem := strings.TrimRight(name, "0123456789"); strings.HasSuffix(stem, " ") {
		return cmp.Or(strings.TrimSpace(stem), name)
	}
	return name
}

func (c *company) addLinked(links []note.Link, from string) {
	for _, link := range links {
		if target, found := c.index.Find(link, from); found && target.Person() != nil {
			c.add(memberKey{target.Path, target.Member}, target.Person()).isNamed = true
		}
	}
}

// PeopleOf lists those who belong in an adventure's who's who. The players' characters are left out unless their files
// are in its folder.
func PeopleOf(a *model.Adventure) (sheets []*rules.Sheet) {
	inFolder := map[*rules.Sheet]bool{}
	for _, listing := range a.People {
		inFolder[listing.Sheet] = true
	}
	for _, m := range companyOf(a).members {
		if inFolder[m.sheet] || m.isSomeone() && !m.isPlayers {
			sheets = append(sheets, m.sheet)
		}
	}
	return sheets
}
