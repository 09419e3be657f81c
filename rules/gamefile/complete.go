package gamefile

import (
	"cmp"
	"slices"

	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

// complete adds what follows from the entries as they are written.
func (l *loader) complete() {
	l.Name = cmp.Or(l.Name, words.Labelled(l.ID))
	l.Noun = cmp.Or(l.Noun, "character")
	for _, budget := range l.Budgets.All() {
		l.completeBudget(budget)
	}
	for _, group := range l.Groups.All() {
		l.completeGroup(group)
	}
	for _, trait := range l.Traits.All() {
		if l.Writer(Key{"trait", trait.ID}, "levels") == 0 {
			trait.Levels = []string{trait.About}
			trait.About = ""
		}
	}
	for _, list := range l.Lists.All() {
		l.completeList(list)
	}
	for _, score := range l.Scores.All() {
		l.addDescriptor(score)
		l.addTrack(score)
	}
	for _, trait := range l.Traits.All() {
		l.completeTrait(trait)
	}
}

// completeBudget gives a budget that is spent the value that says what is left.
func (l *loader) completeBudget(budget *Budget) {
	if !l.isGiven(Key{"budget", budget.ID}, "awardable") {
		budget.Awardable = !budget.AmountOnly
	}
	if budget.AmountOnly || budget.Score != "" {
		return
	}
	budget.Left = l.Values.getOrAdd(budget.ID + "-left")
	budget.Left.Budget = true
	budget.Left.Name = cmp.Or(budget.Left.Name, budget.Name+" left")
	budget.Left.Short = cmp.Or(budget.Left.Short, budget.Name)
}

func (l *loader) completeGroup(group *Group) {
	key := Key{"group", group.ID}
	hasRange := group.Of == "score" || group.Of == "skill" || group.Min > 0
	if hasRange && group.Max == 0 && !l.isGiven(key, "max") {
		group.Max = limit.Number
	}
	if group.Default == 0 && !l.isGiven(key, "default") {
		group.Default = min(group.Max, 0)
	}
	group.Default = max(group.Default, group.Min)
	group.Plural = cmp.Or(group.Plural, words.Plural(group.Name))
}

// completeList keeps the columns that the game's formulas may read, whatever columns house rules name.
func (l *loader) completeList(list *List) {
	var columns []string
	for _, column := range list.Columns {
		columns = append(columns, words.ID(column))
	}
	if own := l.book.Lists.Get(list.ID); own != nil && own != list {
		for _, column := range own.Columns {
			if l.Columns.Has(column) && !slices.Contains(columns, column) {
				columns = append(columns, column)
			}
		}
	}
	list.Columns = columns
}

// addDescriptor adds the trait under which free text on a score is stored. It has the score's id.
func (l *loader) addDescriptor(score *Score) {
	score.Group = words.ID(score.Group)
	group := l.Groups.Get(score.Group)
	if group == nil || group.Descriptor == "" || l.Traits.Has(score.ID) {
		return
	}
	*l.Traits.getOrAdd(score.ID) = Trait{
		Entry:      score.Entry,
		Levels:     []string{""},
		Ask:        group.Descriptor,
		Examples:   score.Examples,
		Repeatable: true,
	}
}

// addTrack gives a score that can be harmed a value of the same id, unless the game has written one.
func (l *loader) addTrack(score *Score) {
	if !score.Track {
		return
	}
	isNew := !l.Values.Has(score.ID)
	track := l.Values.getOrAdd(score.ID)
	track.Track = cmp.Or(track.Track, FormulaOf("true"))
	if isNew {
		track.Name = cmp.Or(score.Name, words.Labelled(score.ID))
		track.Short = score.Short
		track.OfScore = true
	}
}

// completeTrait pairs a trait's opposite with it. A situation that house rules repeat from the book counts wherever
// the book's does, unless they say otherwise, since they often repeat all of a trait's effects without the key always.
func (l *loader) completeTrait(trait *Trait) {
	if opposite := l.Traits.Get(trait.Pair); opposite != nil && opposite.Pair == "" {
		opposite.Pair = trait.ID
	}
	own := l.book.Traits.Get(trait.ID)
	if own == nil || own == trait || !l.isGiven(Key{"trait", trait.ID}, "effects") {
		return
	}
	for i, effect := range trait.Effects {
		at := slices.IndexFunc(own.Effects, func(e Effect) bool { return e.When == effect.When })
		if at >= 0 && effect.Always == nil {
			trait.Effects[i].Always = slices.Clone(own.Effects[at].Always)
		}
	}
}
