package book

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"traitsmith/model"
	"traitsmith/rules/note"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
)

// unplayedDay gives an adventure's day as it is before any of it is played.
func unplayedDay(a *model.Adventure) scene.Day {
	day := a.Day()
	for i, leg := range day.Legs {
		if leg.Scene != nil {
			day.Legs[i].Scene = leg.Scene.Restart()
		}
	}
	return day
}

func hasFoes(s *scene.Scene) bool { return s.IsFight() && len(s.On(scene.Party)) < len(s.Members) }

// withParty gives a fight that has nobody on its first side the campaign's party.
func (g *gatherer) withParty(s *scene.Scene) *scene.Scene {
	if len(s.On(scene.Party)) > 0 {
		return s
	}
	party := s.Try(func(party *scene.Scene) {
		party.Members = nil
		for i, m := range g.day.Party {
			m.ID = scene.ID(i + 1)
			if m.Sheet.Build.System == s.Rules.ID {
				party.Members = append(party.Members, m)
			}
		}
	})
	return scene.OneParty([]*scene.Scene{party, s}).Legs[1].Scene
}

func (g *gatherer) hasSeveralFights() bool {
	isNoFight := func(leg scene.Leg) bool { return leg.Scene == nil || !hasFoes(leg.Scene) }
	return len(slices.DeleteFunc(slices.Clone(g.day.Legs), isNoFight)) > 1
}

// addDay adds a chapter on all the fights in a row, if there are several.
func (g *gatherer) addDay(ctx context.Context) {
	if !g.hasSeveralFights() {
		return
	}
	result, err := g.day.Weigh(ctx, scene.Runs, scene.WeighingSeed)
	if err := cmp.Or(err, g.adventure.WhyDayIsPartial()); err != nil {
		g.warn(fmt.Sprintf("The odds for all the fights in a row are not printed: %v.", err))
		return
	}
	if len(result.Stages) < 2 {
		return
	}
	chapter := &Chapter{At: g.newAnchor(), Kicker: "The odds", Title: "All the fights in a row", IsWide: true}
	const remark = "Wounds and spent energy are carried from each fight to the next."
	chapter.add(
		&note.Paragraph{Text: plain(result.Verdict())},
		g.dayTable(result),
		&note.Quote{Kind: SmallPrint, Title: plain(remark)},
	)
	g.addChapter(chapter)
}

func (g *gatherer) dayTable(result scene.DayResult) *note.Table {
	head := plainCells("Fight", "The party arrives", "Chance to win", "Chance if fully rested")
	table := &note.Table{Head: head}
	for i, listed := range g.adventure.AllParts() {
		leg := result.Legs[i]
		var row []note.Text
		switch {
		case listed.IsRest():
			row = plainCells("", listed.Rest.Effect(g.day.Rules()), "", "")
			row[0] = note.Text{{Text: "A rest", Italic: true}}
			table.Rows = append(table.Rows, row)
			continue
		case leg.StageResult != nil && leg.Reached > 0:
			arrival := words.Capitalised(leg.Arrival.String())
			wins := words.WholePercent(leg.Wins)
			row = plainCells("", arrival, wins, words.WholePercent(leg.Fresh))
		case leg.StageResult != nil:
			row = plainCells("", "Never", "", words.WholePercent(leg.Fresh))
		case leg.IsFaulty():
			row = plainCells("", leg.Account(), "", "")
		default:
			continue
		}
		name := note.Span{Text: leg.Name, Bold: i == result.BreakingPoint()}
		row[0] = note.Text{g.leadTo(g.chapterOf[listed.Path].At, name)}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func plainCells(texts ...string) (cells []note.Text) {
	for _, text := range texts {
		cells = append(cells, plain(text))
	}
	return cells
}
