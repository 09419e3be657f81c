package bestiarypage

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/rules/bestiary"
	"traitsmith/ui/internal/collections"
	"traitsmith/ui/internal/kit"
)

// source is where creatures come from. Its zero value is anywhere.
type source struct {
	isChosen   bool
	collection string // empty for the game itself
}

// band is a range of threats.
type band int

const (
	anyThreat band = iota
	tooStrong
	oneOrTwo
	aFew
	many
	tooWeak
	unmeasurable
	notWeighed
)

type order int

const (
	byName order = iota
	strongestFirst
	weakestFirst
)

// filters is the row that says which creatures are listed, and in what order.
type filters struct {
	*fyne.Container
	search *kit.Field
	source *kit.ChoiceOf[source]
	band   *kit.ChoiceOf[band]
	order  *kit.ChoiceOf[order]

	sources []kit.OptionOf[source]
}

var bands = []kit.OptionOf[band]{
	{ID: anyThreat, Name: "Any level of danger"},
	{ID: tooStrong, Name: "One beats the party"},
	{ID: oneOrTwo, Name: "1–2 match the party"},
	{ID: aFew, Name: "3–6 match the party"},
	{ID: many, Name: "7–50 match the party"},
	{ID: tooWeak, Name: "Over 50 needed"},
	{ID: unmeasurable, Name: "Danger unknown"},
}

var orders = []kit.OptionOf[order]{
	{ID: byName, Name: "By name"},
	{ID: strongestFirst, Name: "Strongest first"},
	{ID: weakestFirst, Name: "Weakest first"},
}

func newFilters(list *kit.List[*bestiary.Creature], changed func()) *filters {
	fromTheTop := func() {
		changed()
		list.MoveTo(0)
	}
	f := &filters{
		search: list.Search("Search creatures", func(string) { changed() }),
		source: kit.NewChoice("Built-in creatures, or one of your "+
			"collections?", nil, source{}, func(source) { fromTheTop() }),
		band: kit.NewChoice("How many of the creature make an even "+
			"fight?", bands, anyThreat, func(band) { fromTheTop() }),
		order: kit.NewChoice("Sort the creatures", orders, byName, func(order) { fromTheTop() }),
	}
	f.offerCollections(nil)
	f.Container = kit.Spread(9.5, 0.4, f.search, f.source.Pressable, f.band.Pressable, f.order.Pressable)
	return f
}

func (f *filters) offerCollections(creatures []*bestiary.Creature) {
	var paths []string
	for _, c := range creatures {
		if !slices.Contains(paths, c.Collection) {
			paths = append(paths, c.Collection)
		}
	}
	slices.Sort(paths)
	f.sources = []kit.OptionOf[source]{{Name: "From all sources"}}
	for _, path := range paths {
		f.sources = append(f.sources, kit.OptionOf[source]{ID: source{true, path}, Name: sourceName(path)})
	}
	f.source.Offer(f.sources)
}

func sourceName(collection string) string {
	if collection == "" {
		return "Comes with Traitsmith"
	}
	return collections.Title(collection)
}

func (f *filters) clear() {
	f.search.Set("")
	f.source.Set(f.sources, source{})
	f.band.Set(bands, anyThreat)
}

// followThreats reports whether a new result can change the list.
func (f *filters) followThreats() bool { return f.band.ID() != anyThreat || f.order.ID() != byName }

// candidates lists the creatures that pass the filters, if their threat does.
func (f *filters) candidates(s *shelf) []*bestiary.Creature {
	from := f.source.ID()
	return slices.DeleteFunc(s.search(f.search.Text), func(c *bestiary.Creature) bool {
		return from.isChosen && c.Collection != from.collection
	})
}

// byThreat keeps the candidates of the chosen threat, and sorts them. Those without a threat come last.
func (f *filters) byThreat(candidates []*bestiary.Creature, w *weigher) []*bestiary.Creature {
	found := slices.DeleteFunc(slices.Clone(candidates), func(c *bestiary.Creature) bool {
		return f.band.ID() != anyThreat && w.resultOf(c).band() != f.band.ID()
	})
	if f.order.ID() == byName {
		return found
	}
	var measured, others []*bestiary.Creature
	ranks := map[*bestiary.Creature]float64{}
	for _, c := range found {
		if r := w.resultOf(c); r.isMeasured() {
			measured = append(measured, c)
			ranks[c] = r.threat.Rank()
		} else {
			others = append(others, c)
		}
	}
	slices.SortStableFunc(measured, func(a, b *bestiary.Creature) int {
		if f.order.ID() == weakestFirst {
			a, b = b, a
		}
		return cmp.Compare(ranks[a], ranks[b])
	})
	return append(measured, others...)
}

func (r result) band() band {
	switch {
	case !r.isKnown:
		return notWeighed
	case r.err != nil:
		return unmeasurable
	case r.threat.IsTooStrong():
		return tooStrong
	case r.threat.IsTooWeak():
		return tooWeak
	case r.threat.Count() <= 2:
		return oneOrTwo
	case r.threat.Count() <= 6:
		return aFew
	}
	return many
}
