package stage

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/export"
	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/values"
)

// numbers is the panel beside the roster: the acting one, the marked one, and the end of the log.
func (t *table) numbers() (kit.Object, func()) {
	cards := kit.NewRows(kit.Column(0.8), t.card)
	recent := kit.NewRows(kit.Column(0.3), eventRow)
	log := kit.Portion(12, 0.27, kit.Scroll(recent.Container))
	content := kit.Column(0, kit.Grow(kit.Scroll(cards.Container)), kit.Rule(), log)
	return content, func() {
		const mostRecent = 8
		var ids []scene.ID
		for _, id := range slices.Compact([]scene.ID{t.actor().ID, t.roster.marked()}) {
			if _, found := t.scene().Member(id); found {
				ids = append(ids, id)
			}
		}
		cards.Set(ids)
		var events []*scene.Event
		for _, event := range slices.Backward(t.scene().Log) {
			if onlyTheTurn := event.Turn != nil && event.Order == nil; !onlyTheTurn && len(events) < mostRecent {
				events = append(events, event)
			}
		}
		recent.Set(events)
	}
}

func eventRow() (kit.Object, func(*scene.Event)) {
	says := kit.Body("").Sized(0.9).Wrapped()
	return says, func(event *scene.Event) { says.Set(event.Says) }
}

func (t *table) card() (kit.Object, func(scene.ID)) {
	name := kit.Heading("").Limited(1)
	about := kit.Small("").Limited(1)
	warning := kit.Warning("")
	facts := kit.NewRows(kit.Column(0.15), func() (kit.Object, func(rules.Fact)) {
		label := kit.Strong("").Sized(0.9).Wrapped()
		text := kit.Body("").Sized(0.9).Wrapped()
		return kit.Column(0, label, text), func(fact rules.Fact) {
			label.Set(fact.Name)
			text.Set(fact.Text)
		}
	})
	return kit.Column(0.1, name, about, warning, facts.Container), func(id scene.ID) {
		s := t.scene()
		m, _ := s.Member(id)
		f := s.Fighter(id)
		role := "Marked"
		if id == s.Acting() && !s.Ended() {
			role = "Acting"
		}
		name.Set(m.Name())
		about.Set(role + " · " + s.About(m))
		warning.Set("")
		if role == "Acting" {
			warning.Set(f.Hindrance())
		}
		facts.Set(factsOf(f))
	}
}

// factsOf is what a GM needs of a fighter for its turn.
func factsOf(f fight.Fighter) (facts []rules.Fact) {
	var figures, spells []string
	for _, track := range f.Tracks() {
		text := fmt.Sprintf("%s %s of %d", track.Name, words.Number(track.Left), track.Max)
		if points := f.Temporary[track.ID]; points > 0 {
			text += fmt.Sprintf(", and %d temporary", points)
		}
		if track.Penalty != 0 {
			text += fmt.Sprintf(" (penalty %s)", words.Number(-track.Penalty))
		}
		figures = append(figures, unbroken(text))
	}
	for _, value := range f.Figures() {
		figures = append(figures, unbroken(value.Def.Name+" "+value.Text()))
	}
	facts = append(facts, rules.Fact{Text: strings.Join(figures, " · ")})
	for _, c := range f.Conditions {
		facts = append(facts, rules.Fact{Name: c.Title() + ", " + durationText(c), Text: c.Effect(f.Sheet.Rules)})
	}
	lines := display.Attacks(f.Sheet, f.Lines())
	if lines.Rows == nil { // then any of its abilities may count
		facts = append(facts, export.Abilities(f.Affected())...)
	}
	for _, row := range lines.Rows {
		facts = append(facts, rules.Fact{Name: row.Label, Text: values.Cells(lines.Columns, row)})
	}
	if slices.ContainsFunc(lines.Rows, func(row rules.Row) bool { return strings.HasSuffix(row.Label, "†") }) {
		facts = append(facts, rules.Fact{Text: "† Our figures, and not the book's."})
	}
	for _, move := range f.Moves() {
		if move.Kind == fight.Spell {
			spells = append(spells, unbroken(strings.TrimPrefix(move.Name, "Cast ")))
		}
	}
	if spells != nil {
		facts = append(facts, rules.Fact{Name: "Magic", Text: strings.Join(spells, ", ")})
	}
	return facts
}

func unbroken(text string) string { return strings.ReplaceAll(text, " ", "\u00a0") }

func durationText(c fight.Condition) string {
	if c.Rounds == 0 {
		return "until lifted"
	}
	return "for " + words.Count(c.Rounds, "round")
}
