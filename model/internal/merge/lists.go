package merge

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules"
)

// list describes the traits, the skills or the items of a build.
type list[T any] struct {
	of     func(*rules.Build) *[]T
	key    func(*T) key
	title  func(*T) string
	facets func(versions[T]) []facet[T]
}

// key is equal for two versions of one entry.
type key struct {
	id, skill, detail string
	nth               int // among the entries that are otherwise alike
}

func (l list[T]) keyed(b *rules.Build) (keys []key, entries map[key]*T) {
	entries, counts := map[key]*T{}, map[key]int{}
	if b == nil {
		return nil, entries
	}
	all := *l.of(b)
	for i := range all {
		alike := l.key(&all[i])
		own := alike
		own.nth = counts[alike]
		counts[alike]++
		keys, entries[own] = append(keys, own), &all[i]
	}
	return keys, entries
}

func (l list[T]) compare(c *comparison) {
	_, sent := l.keyed(c.builds.sent)
	ourKeys, ours := l.keyed(c.builds.ours)
	theirKeys, theirs := l.keyed(c.builds.theirs)
	for i, k := range ourKeys {
		entry := versions[T]{sent[k], ours[k], theirs[k]}
		if entry.theirs == nil {
			l.compareWhole(c, entry, func(b *rules.Build) { *l.of(b) = slices.Delete(*l.of(b), i, i+1) })
			continue
		}
		for _, f := range l.facets(entry) {
			what := strings.TrimSuffix(l.title(entry.ours)+": "+f.name, ": ")
			compareFacet(c, what, entry, f, func(b *rules.Build) *T { return &(*l.of(b))[i] })
		}
	}
	for _, k := range theirKeys {
		if entry := (versions[T]{sent[k], nil, theirs[k]}); ours[k] == nil {
			l.compareWhole(c, entry, func(b *rules.Build) { *l.of(b) = append(*l.of(b), *entry.theirs) })
		}
	}
}

// compareWhole is for an entry that only one side has.
func (l list[T]) compareWhole(c *comparison, entry versions[T], take func(*rules.Build)) {
	summary := func(version *T) string {
		if version == nil {
			return ""
		}
		var parts []string
		for _, f := range l.facets(entry) {
			if text := f.read(version); text != "" {
				parts = append(parts, strings.TrimSpace(f.name+" "+text))
			}
		}
		return cmp.Or(strings.Join(parts, ", "), "held")
	}
	c.add(Change{What: l.title(cmp.Or(entry.ours, entry.theirs)), Sent: summary(entry.sent), Ours: summary(entry.ours),
		Theirs: summary(entry.theirs), take: take, removes: entry.theirs == nil}, true)
}
