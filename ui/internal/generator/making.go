package generator

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/generate"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

// order is what a button asks for. Its make runs in the background, and gives a group without a name for mere NPCs.
type order struct {
	archetype string
	make      func(ctx context.Context, maker *generate.Generator, report func(float64)) (generate.Group, error)
}

func (g *Generator) askAndGenerate() {
	if !g.count.Answered() {
		return
	}
	count := g.count.Value()
	several := func(ctx context.Context, maker *generate.Generator, report func(float64)) (generate.Group, error) {
		var made generate.Group
		for i := 0; i < count && ctx.Err() == nil; i++ {
			sheet, err := maker.Next()
			if err != nil {
				return made, err
			}
			made.People = append(made.People, sheet)
			report(float64(i) / float64(count))
		}
		return made, nil
	}
	g.ask(order{g.archetype.ID(), several})
}

func (g *Generator) ask(o order) {
	g.UnderHouseRules(g.rules(), func(rs *rules.RuleSet) {
		rs = rs.WithCreatures()
		kept := g.kept()
		if len(kept) == 0 {
			g.generate(rs, o, nil)
			return
		}
		text := "You have generated " + words.Count(len(kept), "NPC") + " that you have not saved yet."
		kit.Ask("Replace the NPCs that are here?", text,
			kit.Answer{Label: "Replace them", Action: func() { g.generate(rs, o, nil) }},
			kit.Answer{Label: "Keep them, and add more", Action: func() { g.generate(rs, o, kept) }})
	})
}

func (g *Generator) readSeed() (int64, error) {
	if typed := strings.TrimSpace(g.seed.Text); typed != "" {
		return strconv.ParseInt(typed, 10, 64)
	}
	return int64(live.Dice().IntN(1_000_000)), nil
}

func (g *Generator) generate(rs *rules.RuleSet, o order, kept []*result) {
	seed, err := g.readSeed()
	if err != nil {
		kit.Tell("A batch's number must be a whole number", aboutSeed)
		return
	}
	maker, err := generate.New(rs, generate.Brief{Archetype: o.archetype, Power: g.power.ID(), Seed: uint64(seed)})
	if kit.Failed("Nothing could be generated", err) {
		return
	}
	readLists := g.Files.ListsReader(rs)
	kit.Progress("Generating", func(ctx context.Context, report func(float64)) func() {
		library := g.Files.Library()
		lists := readLists()
		maker.Use(lists)
		maker.Avoid(namesInUse(library, kept)...)
		made, err := o.make(ctx, maker, report)
		if ctx.Err() != nil && made.People == nil {
			return func() {}
		}
		return func() {
			g.results = kept
			for _, sheet := range made.People {
				draft := model.Draft{Sheet: sheet, Kept: true}
				g.results = append(g.results, &result{Draft: draft, maker: maker, group: made.Name})
			}
			g.page = len(kept) / perPage
			const pattern = "Generated %s. Untick any that you do not want to save."
			g.status.Set(fmt.Sprintf(pattern, words.Count(len(made.People), "NPC")))
			g.aboutSeed.Set(fmt.Sprintf("%s This batch is number %d.", aboutSeed, seed))
			g.lists.Set(lists.Used())
			g.missingLists.Set(lists.Missing())
			g.update()
			kit.Focus(g.save)
			kit.Failed("The generator had to stop", err)
		}
	})
}
