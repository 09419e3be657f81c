package merge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/character"
)

// list describes the traits, the skills or the items of a build.
type list[T any] struct {
	of        func(*character.Build) *[]T
	key       func(*T) key
	title     func(*T) string
	facets    func(versions[T]) []facet[T]
	quantity  *amount[T] // if its entries have one
	countable bool       // two with one key are two things, and no mistake
}

// key is equal for two versions of one entry.
type key struct{ id, skill, detail string }

func (l list[T]) entries(b *character.Build) (all []*T) {
	if b != nil {
		for i := range *l.of(b) {
			all = append(all, &(*l.of(b))[i])
		}
	}
	return all
}

func (l list[T]) summary(entry *T) string {
	if entry == nil {
		return ""
	}
	var parts []string
	for _, f := range l.facets(versions[T]{ours: entry}) {
		if text := f.read(entry); text != "" {
			parts = append(parts, f.name+" "+text)
		}
	}
	if q := l.quantity; q != nil && q.get(entry) != 1 {
		parts = append(parts, q.name+" "+strconv.Itoa(q.get(entry)))
	}
	return cmp.Or(strings.Join(parts, ", "), "held")
}

// pair finds for each entry its other version among the candidates. Of several with one key, the unchanged ones go
// first.
func (l list[T]) pair(entries, candidates []*T) map[*T]*T {
	free := map[key][]*T{}
	pairs := map[*T]*T{}
	for _, candidate := range candidates {
		free[l.key(candidate)] = append(free[l.key(candidate)], candidate)
	}
	for _, exactly := range []bool{true, false} {
		for _, entry := range entries {
			k := l.key(entry)
			summary := l.summary(entry)
			fits := func(other *T) bool { return !exactly || l.summary(other) == summary }
			if at := slices.IndexFunc(free[k], fits); at >= 0 && pairs[entry] == nil {
				pairs[entry] = free[k][at]
				free[k] = slices.Delete(free[k], at, at+1)
			}
		}
	}
	return pairs
}

func (l list[T]) compare(c *comparison) {
	sent := l.entries(c.builds.sent)
	ours := l.entries(c.builds.ours)
	theirs := l.entries(c.builds.theirs)
	ourOrigin := l.pair(ours, sent)
	theirOrigin := l.pair(theirs, sent)
	added := func(entries []*T, origin map[*T]*T) []*T {
		return slices.DeleteFunc(slices.Clone(entries), func(entry *T) bool { return origin[entry] != nil })
	}
	theirVersion := map[*T]*T{}
	bothAdded := map[*T]bool{} // of an entry that was sent, or that we added
	for entry, origin := range theirOrigin {
		theirVersion[origin] = entry
	}
	for entry, alike := range l.pair(added(ours, ourOrigin), added(theirs, theirOrigin)) {
		if l.countable && c.builds.sent != nil {
			bothAdded[alike] = true
		} else {
			theirVersion[entry] = alike
		}
	}
	compared := map[*T]bool{}
	for i, own := range ours {
		entry := versions[T]{ourOrigin[own], own, theirVersion[cmp.Or(ourOrigin[own], own)]}
		compared[entry.theirs] = true
		l.compareOurs(c, entry, i)
	}
	for _, entry := range theirs {
		if compared[entry] {
			continue
		}
		change := Change{What: l.title(entry), Sent: l.summary(theirOrigin[entry]), Theirs: l.summary(entry),
			take: func(b *character.Build) { *l.of(b) = append(*l.of(b), *entry) }}
		if bothAdded[entry] { // the same loot written down twice, or one more
			change.What += ", besides the one that you added"
		}
		c.add(change, !bothAdded[entry])
	}
}

func (l list[T]) compareOurs(c *comparison, entry versions[T], index int) {
	if entry.theirs == nil {
		c.add(Change{What: l.title(entry.ours), Sent: l.summary(entry.sent), Ours: l.summary(entry.ours), removes: true,
			take: func(b *character.Build) { *l.of(b) = slices.Delete(*l.of(b), index, index+1) }}, true)
		return
	}
	in := func(b *character.Build) *T { return &(*l.of(b))[index] }
	for _, f := range l.facets(entry) {
		compareFacet(c, l.title(entry.ours)+": "+f.name, entry, f, in)
	}
	if q := l.quantity; q != nil {
		compareAmount(c, l.title(entry.ours)+": "+q.name, entry, *q, in)
	}
}
