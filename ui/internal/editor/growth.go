package editor

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
	"traitsmith/rules/limit"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

func (p *page) growth() kit.Object {
	history := kit.NewRows(kit.Column(0.25), p.eventRow)
	empty := kit.Small("Nothing has happened yet.")
	p.Bind(func(s *rules.Sheet) {
		kit.SetVisible(empty, len(s.Build.History) == 0)
		newestFirst := kit.Indexes(s.Build.History)
		slices.Reverse(newestFirst)
		history.Set(newestFirst[:min(len(newestFirst), limit.Entries)])
	})
	return p.scrolling(
		p.losses(),
		p.awardForm(),
		p.creationTick(),
		kit.Heading("History"),
		empty,
		history.Container,
	)
}

// creationTick ends the creation, or goes back to it.
func (p *page) creationTick() kit.Object {
	const about = "Once it is finished, the rulebook's limits for new characters no longer apply, and every change " +
		"is listed in the history. Giving an award ticks this box for you."
	var finished *kit.Check
	finished = kit.NewCheck(kit.Body("Character creation is finished"), func(on bool) {
		finished.Set(!on) // until the character has changed, which may wait for an answer
		if on {
			p.beginPlay()
		} else {
			p.Replace(history.BackToCreation(p.Sheet(), model.Today()))
		}
	})
	p.Bind(func(s *rules.Sheet) { finished.Set(s.Build.InPlay()) })
	return kit.Column(0.1, kit.Row(0, finished.Pressable), kit.Small(about).Wrapped())
}

func (p *page) beginPlay() {
	begin := func() { p.Replace(history.BeginPlay(p.Sheet(), model.Today())) }
	if broken := p.Sheet().Errors(); len(broken) > 0 {
		kit.Ask("Finish a character that breaks a rule?", broken[0].Message,
			kit.Answer{Label: "Finish it anyway", Action: begin})
		return
	}
	begin()
}

func (p *page) awardForm() kit.Object {
	budget := kit.NewChoice("What is awarded?", nil, "", nil)
	amount := kit.NewStepper(-limit.Number, limit.Number, 1, nil)
	date := kit.NewField("", nil)
	reason := kit.NewField("Reason", nil)
	problem := kit.Warning("")
	date.Set(model.Today())
	award := func() {
		day := strings.TrimSpace(date.Text)
		s := p.Sheet()
		def := s.Rules.Budgets.Get(budget.ID())
		if _, err := time.Parse(time.DateOnly, day); err != nil {
			problem.Set(fmt.Sprintf("Write the date as year, month and day, such as %s.", model.Today()))
			return
		}
		if total := s.Score(def.Score) + amount.Value(); max(total, -total) > limit.Number {
			problem.Set("That award is too large. The total must stay between −1,000,000 and 1,000,000.")
			return
		}
		if !s.Build.InPlay() { // what is bought with an award belongs in the history
			s = history.BeginPlay(s, day)
		}
		p.Replace(history.Award(s, def, amount.Value(), day, strings.TrimSpace(reason.Text)))
		problem.Set("")
		reason.Set("")
	}
	fields := kit.Row(0.4, amount.Box, kit.Sized(11.5, 0, budget.Pressable), kit.Sized(7, 0, date), kit.Grow(reason))
	fields.Add(kit.Button("Award", kit.OnSubmit(fields, award)))
	form := kit.Column(0.2, kit.Heading("Give an award"), fields, problem)
	p.Bind(func(s *rules.Sheet) {
		budgets := live.Awardable(s.Rules)
		budget.Offer(budgets)
		kit.SetVisible(form, budgets != nil)
	})
	return form
}

func (p *page) eventRow() (kit.Object, func(int)) {
	var index int
	date := kit.Small("").Limited(1)
	what := kit.Body("").Wrapped()
	why := kit.Small("").Wrapped()
	story := kit.NewCheck(kit.Small("Free, because of the story"), func(on bool) { p.markStory(index, on) })
	remove := kit.Link("Remove", func() { p.Replace(history.WithoutEvent(p.Sheet(), index)) })
	row := kit.Row(0.5, kit.Sized(5.6, 0, date), kit.Grow(kit.Column(0, what, why)), story.Pressable, remove)
	return kit.Card(row), func(shown int) {
		index = shown
		s := p.Sheet()
		event := s.Build.History[index]
		date.Set(event.Date)
		what.Set(history.Describe(s, event))
		why.Set(event.Reason)
		story.Set(event.Kind == character.Story)
		isChange := event.Kind == character.Changed || event.Kind == character.Story
		kit.SetVisible(story.Pressable, isChange && s.Rules.Traits.Has(event.ID) && !s.Rules.Scores.Has(event.ID))
		kit.SetVisible(remove, event.Kind == character.Awarded)
	}
}

func (p *page) markStory(index int, story bool) {
	if !story {
		p.Edit(func(b *character.Build) { b.History[index].Kind = character.Changed })
		return
	}
	p.Edit(func(b *character.Build) { b.History[index].Kind = character.Story })
	earlier := p.Sheet().Build.History[index].Reason
	kit.Prompt("What happened?", "Your answer is shown in the history.", earlier, "OK", func(reason string) error {
		p.Edit(func(b *character.Build) { b.History[index].Reason = reason })
		return nil
	})
}
