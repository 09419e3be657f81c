package generator

import (
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/generate"
	"traitsmith/rules/history"
	"traitsmith/rules/people"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

func (g *Generator) card() (kit.Object, func(*result)) {
	var shown *result
	var drawn *rules.Sheet
	var drawnTies []people.Tie
	name := kit.Title("", 1.25).Limited(1)
	summary := kit.Small("").Limited(1)
	lines := kit.NewRows(kit.Column(0.15), func() (kit.Object, func(rules.Fact)) {
		title := kit.Small("").Sized(0.85).Limited(2)
		text := kit.Body("").Sized(0.85).Limited(12)
		return kit.Panes(0.2, kit.Sized(5.4, 0, title), kit.Grow(text)), func(line rules.Fact) {
			title.Set(line.Name)
			text.Set(line.Text)
		}
	})
	keep := kit.NewCheck(kit.Body("Keep"), func(on bool) { shown.Kept = on; g.update() })
	undo := kit.Link("Undo", func() {
		if last := len(shown.earlier) - 1; last >= 0 {
			sheet := shown.earlier[last]
			shown.earlier = shown.earlier[:last]
			g.replace(shown, sheet)
		}
	})
	actions := kit.Row(0, undo, kit.Spacer(),
		kit.Link("Generate again", func() {
			g.reroll(shown, func(maker *generate.Generator) (*rules.Sheet, error) { return maker.Again(shown.Sheet) })
		}),
		kit.Link("New name", func() {
			g.reroll(shown, func(maker *generate.Generator) (*rules.Sheet, error) {
				return shown.Sheet.Try(func(b *character.Build) { b.Name = maker.NewName(b) }), nil
			})
		}),
		kit.Link("Edit", func() { g.open(shown) }))
	return kit.Card(kit.Column(
			0.1,
			kit.Row(0, kit.Grow(name), keep.Pressable),
			summary,
			lines.Container,
			kit.Spacer(),
			actions,
		)), func(r *result) {
			shown = r
			kit.SetVisible(undo, len(r.earlier) > 0)
			keep.Set(r.Kept)
			if r.Sheet == drawn && slices.Equal(r.ties, drawnTies) {
				return
			}
			drawn = r.Sheet
			name.Set(drawn.Build.Title())
			drawnTies = r.ties
			summary.Set(summaryOf(drawn))
			lines.Set(linesOf(drawn, r.ties))
		}
}

func (g *Generator) reroll(r *result, again func(*generate.Generator) (*rules.Sheet, error)) {
	var err error
	if r.maker == nil {
		r.maker, err = generate.New(r.Sheet.Rules, generate.Brief{Seed: live.Dice().Uint64()})
	}
	sheet := r.Sheet
	if err == nil {
		sheet, err = again(r.maker)
	}
	if !kit.Failed("The NPC could not be generated again", err) {
		r.earlier = append(r.earlier, r.Sheet)
		g.replace(r, sheet)
	}
}

// open moves a character to a tab, so that there is only one of it to save.
func (g *Generator) open(r *result) {
	g.dialog.Close()
	g.Open(r.Sheet)
	g.Drop(func(d model.Draft) bool { return d.Sheet == r.Sheet })
}

// Finish fills in what a character lacks, as one undo step.
func Finish(document *model.Document) {
	s := document.Sheet()
	options := append([]kit.Option{{
		Name:  "The archetype that fits best",
		About: "Picks one from what you have chosen so far",
	}}, archetypes(s.Rules)...)
	kit.Pick("Finish this character as…", options, "", func(archetype string) {
		maker, err := generate.New(s.Rules, generate.Brief{Archetype: archetype, Seed: live.Dice().Uint64()})
		var finished *rules.Sheet
		if err == nil {
			finished, err = maker.Finish(s)
		}
		if !kit.Failed("The character cannot be finished", err) {
			document.Replace(history.Record(finished, s, model.Today()))
		}
	})
}
