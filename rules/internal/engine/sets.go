package engine

import (
	"slices"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// kind is what a member of a set is.
type kind uint8

const (
	scoreKind kind = iota
	roleKind
	traitKind
	skillKind
	itemKind
)

var (
	kindOfGroup = map[string]kind{"score": scoreKind, "role": roleKind, "trait": traitKind, "skill": skillKind}
	wholeKinds  = map[string]kind{"scores": scoreKind, "roles": roleKind, "traits": traitKind, "skills": skillKind}
)

// filter picks members of one kind: those of a group, a list or a tag, or with none of these, all.
type filter struct {
	kind  kind
	group string // or list
	tag   string
}

// set is some of what a character holds.
type set struct {
	ref     formula.Ref
	title   string
	filters []filter
}

// member is a score, or a role, trait, skill or item that is held and counts.
type member struct {
	entry *gamefile.Entry // of an item, its list's
	kind  kind
	index int32 // in the sheet's scores, traits or skills, or the build's roles or items; −1 if it is only supposed
	place int32 // in its set, from 1
	level int
}

// filterFor reads a group, a list or a tag, which may have its kind before it.
func (s *site) filterFor(id string) (f filter, title string, ok bool) {
	prefix, rest, _ := strings.Cut(id, ".")
	is := func(kind string) bool {
		if prefix == kind && s.sees(kind, rest) {
			id = rest
		} else if !s.sees(kind, id) {
			return false
		}
		s.read(kind, id)
		return true
	}
	switch everything, isWhole := wholeKinds[id]; {
	case is("group"):
		group := s.rs.Groups.Get(id)
		return filter{kind: kindOfGroup[group.Of], group: id}, group.Plural, true
	case is("list"):
		return filter{kind: itemKind, group: id}, s.rs.Lists.Name(id), true
	case is("tag"):
		return filter{kind: skillKind, tag: id}, words.Plural(s.rs.Tags.Name(id)), true
	case prefix == "descriptors" && s.sees("group", rest):
		return filter{kind: traitKind, group: rest}, words.Plural(s.rs.Groups.Get(rest).Descriptor), true
	case isWhole:
		s.readIfEarly(strings.TrimSuffix(id, "s"), id)
		return filter{kind: everything}, id, true
	}
	return filter{}, id, false
}

// setOf joins what a field names into one set.
func (s *site) setOf(field string, ids []string) *set {
	joined := &set{}
	within := s.in(s.rs.Writer(s.entry, field))
	join := func(id string) bool {
		f, title, ok := within.filterFor(id)
		if ok {
			joined.filters = append(joined.filters, f)
			joined.title = title
		}
		return ok
	}
	s.known(field, "group, list or tag", ids, join, s.KnownSets)
	s.dependsOn(field)
	return s.share(joined)
}

// share gives sets that are alike one ref, so that an evaluation gathers their members once.
func (g *Game) share(fresh *set) *set {
	var key strings.Builder
	for _, f := range fresh.filters {
		key.WriteString(string('0'+rune(f.kind)) + f.group + "\n" + f.tag + "\n")
	}
	if at, known := g.setRefs[key.String()]; known {
		return g.sets[at]
	}
	fresh.ref = formula.Ref(len(g.sets))
	g.setRefs[key.String()] = len(g.sets)
	g.sets = append(g.sets, fresh)
	return fresh
}

func (g *Game) groupSet(group *gamefile.Group) *set {
	return g.share(&set{title: group.Plural, filters: []filter{{kind: kindOfGroup[group.Of], group: group.ID}}})
}

// Set implements [formula.Vocabulary].
func (s *site) Set(id string) (formula.Set, bool) {
	f, title, ok := s.filterFor(id)
	if !ok {
		return formula.Set{}, false
	}
	return formula.Set{Ref: s.share(&set{title: title, filters: []filter{f}}).ref, Title: title}, true
}

// KnownSets implements [formula.Vocabulary].
func (s *site) KnownSets() []string {
	return slices.Concat(s.rs.Groups.IDs(), s.rs.Lists.IDs(), s.rs.Tags.IDs())
}

func (s *set) has(k kind) bool {
	return slices.ContainsFunc(s.filters, func(f filter) bool { return f.kind == k })
}

func (s *set) admits(k kind, group string, tags []string) bool {
	for _, f := range s.filters {
		if f.kind == k && (f.group == "" || f.group == group) && (f.tag == "" || slices.Contains(tags, f.tag)) {
			return true
		}
	}
	return false
}

// span is where a set's members are among an evaluation's.
type span struct {
	start, end int32
	gathered   bool
}

// members lists what the character holds of a set, in the sheet's order.
func (e *evaluation) members(ref formula.Ref) []member {
	if int(ref) >= len(e.spans) {
		e.spans = append(e.spans, make([]span, len(e.sets)-len(e.spans))...)
	}
	if !e.spans[ref].gathered {
		start := len(e.gathered)
		e.gather(e.sets[ref])
		e.spans[ref] = span{int32(start), int32(len(e.gathered)), true}
	}
	return e.gathered[e.spans[ref].start:e.spans[ref].end]
}

func (e *evaluation) gather(s *set) {
	const perMember = 100 // which bounds the memory too
	count := len(e.Scores) + len(e.Traits) + len(e.Skills) + len(e.Build.Roles)
	place := int32(0)
	if !e.env.Spend(formula.Effort((count + len(e.Build.Items)) * (perMember + len(s.filters)))) {
		return
	}
	add := func(entry *gamefile.Entry, k kind, index, level int) {
		if e.gathered == nil {
			e.gathered = make([]member, 0, min(count, 64))
		}
		place++
		e.gathered = append(e.gathered, member{entry, k, int32(index), place, level})
	}
	for i := 0; i < len(e.Scores) && s.has(scoreKind); i++ {
		if score := &e.Scores[i]; s.admits(scoreKind, score.Def.Group, nil) {
			add(&score.Def.Entry, scoreKind, i, score.Number)
		}
	}
	for i := 0; i < len(e.Build.Roles) && s.has(roleKind); i++ {
		if role := e.role(i); role != nil && s.admits(roleKind, role.Group, nil) {
			add(&role.Entry, roleKind, i, 1)
		}
	}
	for i := 0; i < len(e.Traits) && s.has(traitKind); i++ {
		if t := &e.Traits[i]; !t.Ignored && t.Level > 0 && s.admits(traitKind, t.Def.Group, nil) {
			add(&t.Def.Entry, traitKind, i, t.Level)
		}
	}
	for i := 0; i < len(e.Skills) && s.has(skillKind); i++ {
		if skill := &e.Skills[i]; !skill.Ignored && s.admits(skillKind, skill.Def.Group, skill.Def.Tags) {
			add(&skill.Def.Entry, skillKind, i, skill.Level)
		}
	}
	for i := 0; i < len(e.Build.Items) && s.has(itemKind); i++ {
		if list := e.Rules.Lists.Get(e.Build.Items[i].List); list != nil && s.admits(itemKind, list.ID, nil) {
			add(&list.Entry, itemKind, i, 1)
		}
	}
}

func (e *evaluation) member(each formula.Member) member { return e.members(each.Set)[each.Index] }

// title is a member's name, with any detail.
func (e *evaluation) title(m member) string {
	switch {
	case m.index < 0:
	case m.kind == traitKind:
		return e.Traits[m.index].Title()
	case m.kind == skillKind:
		return e.Skills[m.index].Title()
	case m.kind == itemKind:
		return e.rs.ItemName(e.item(m))
	}
	return m.entry.Name
}
