package stage

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/export"
	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/values"
)

// aside is the panel beside the table: the odds, the counters, the notes, the marked member and the end of the log.
type aside struct {
	*table
	content        kit.Object
	counters       *counters
	notes, secrets *links.Passage
	card           kit.Object
	name, facts    *kit.Text
	recent         *kit.Rows[*scene.Event]
	remark         *kit.Field
}

func sideHeading(text string) *kit.Text { return kit.Heading(text).Sized(1.15).Limited(1) }

func newAside(t *table) *aside {
	a := &aside{table: t, counters: newCounters(t), name: sideHeading(""), facts: kit.Body("").Sized(0.85).Wrapped()}
	a.notes = t.Links.Passage()
	a.secrets = t.Links.Passage()
	a.recent = kit.NewRows(kit.Column(0.1), t.logEntry)
	a.remark = t.remarkField()
	edit := kit.Link("Edit", func() { t.Pages.Enter(notesPage) })
	head := kit.Row(0, kit.Grow(sideHeading("Notes")), edit)
	notes := kit.Column(0.15, head, a.notes.Container, a.secrets.Container)
	a.card = kit.Column(0, kit.Rule(), kit.UpTo(9, 0.2, kit.Column(0, a.name, a.facts)))
	top := kit.Scroll(kit.Column(0.4, t.advice.content, a.counters.content, notes))
	log := kit.Portion(20, 0.28, kit.Scroll(kit.Column(0.1, kit.Small("Log of the scene, newest "+
		"first"), a.recent.Container)))
	remark := kit.Row(0.3, kit.Grow(a.remark), kit.Button("Add", func() { a.remark.OnEnter() }))
	a.content = kit.Column(0, kit.Grow(top), a.card, kit.Rule(), log, kit.Pad(0.5, 0.25, remark))
	return a
}

func (a *aside) show(s *scene.Scene) {
	const mostRecent = 8
	a.counters.show(s)
	if words.IsBlank(s.Notes + s.Secrets) {
		a.notes.Set("This scene has no notes yet.", look.Muted)
	} else {
		a.notes.Set(strings.TrimSpace(s.Notes), theme.ColorNameForeground)
	}
	secrets := strings.TrimSpace(s.Secrets)
	if secrets != "" {
		secrets = "Secret: " + secrets
	}
	a.secrets.Set(secrets, theme.ColorNameWarning)
	events := s.Happenings()
	slices.Reverse(events)
	a.recent.Set(events[:min(len(events), mostRecent)])
	kit.LayOutAll(a.recent.Container) // its entries move down, and may leave the whole as high as it was
	a.showMarked()
}

// showMarked shows the figures of the marked member, unless the turn's side of the page has them.
func (a *aside) showMarked() {
	s := a.scene()
	m, found := s.Member(a.roster.marked())
	isShown := found && s.IsFight() && (s.Ended() || m.ID != a.turn.actorIn(s) || !s.HasRule())
	kit.SetVisible(a.card, isShown)
	if !isShown {
		return
	}
	f := s.Fighter(m.ID)
	lines := []string{figuresText(f), conditionsInFull(f)}
	attacks := display.Attacks(f.Sheet, f.Lines())
	for _, row := range attacks.Rows {
		lines = append(lines, row.Label+": "+values.Cells(attacks.Columns, row))
	}
	changesLines := func(c fight.Condition) bool { return c.Attack != 0 || c.Defence != 0 }
	if attacks.Rows != nil && slices.ContainsFunc(f.Conditions, changesLines) {
		lines = append(lines, "The weapons' numbers include these conditions.")
	}
	if attacks.Rows == nil { // then any of its abilities may count
		for _, fact := range export.Abilities(f.Affected()) {
			lines = append(lines, fact.Name+": "+fact.Text)
		}
	}
	a.name.Set(m.Name())
	a.facts.Set(strings.Join(slices.DeleteFunc(lines, words.IsBlank), "\n"))
}

// figuresText has a fighter's tracks, and the values that matter in a fight.
func figuresText(f fight.Fighter) string {
	var figures []string
	for _, track := range f.Tracks() {
		text := fmt.Sprintf("%s %s of %d", track.Name, words.Number(track.Left), track.Max)
		if points := f.Temporary[track.ID]; points > 0 {
			text += fmt.Sprintf(", and %d temporary", points)
		}
		text = unbroken(text)
		if track.Penalty != 0 {
			text += fmt.Sprintf(" (wound penalty %s, applied when rolling)", words.Number(-track.Penalty))
		}
		figures = append(figures, text)
	}
	for _, value := range f.Figures() {
		figures = append(figures, unbroken(value.Def.Name+" "+value.Text()))
	}
	return strings.Join(figures, " · ")
}

func unbroken(text string) string { return strings.ReplaceAll(text, " ", "\u00a0") }

// conditionsInFull has a line for each, with how long it lasts and what it does.
func conditionsInFull(f fight.Fighter) string {
	var lines []string
	for _, c := range f.Conditions {
		duration := "until removed"
		if c.Rounds > 0 {
			duration = "for " + words.Count(c.Rounds, "round")
		}
		lines = append(lines, strings.TrimSpace(c.Title()+", "+duration+". "+c.Effect(f.Sheet.Rules)))
	}
	return strings.Join(lines, "\n")
}
