// Package generator is the dialog that makes NPCs. It outlives its showing, so that closing it loses nothing.
package generator

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/generate"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

const (
	mostAtOnce = 5000
	perPage    = 12
)

// Generator holds generated characters until they are saved.
type Generator struct {
	Systems func() []*rules.RuleSet // with the campaign's house rules
	Folder  func() string           // where to offer to save
	Open    func(*rules.Sheet)      // takes a character into a tab
	Files   *model.Files
	// UnderHouseRules reads the campaign's afresh, and asks if it cannot.
	UnderHouseRules func(rs *rules.RuleSet, then func(*rules.RuleSet))
	OnSaved         func(folder string, paths []string)
	OnChange        func()

	results []*result
	page    int
	chosen  *rules.RuleSet // which stays if its file goes meanwhile
	form
}

type result struct {
	model.Draft
	maker   *generate.Generator // nil if it was recovered
	earlier []*rules.Sheet      // what re-rolling replaced
}

type form struct {
	dialog                   *kit.Dialog
	system, archetype, power *kit.Choice
	count                    *kit.Stepper
	seed                     *kit.Field
	status, pageNumber       *kit.Text
	pager                    kit.Object
	cards                    *kit.Rows[*result]
	run, save                *kit.Pressable
}

// Drafts lists what has not been saved.
func (g *Generator) Drafts() []model.Draft {
	drafts := make([]model.Draft, len(g.results))
	for i, r := range g.results {
		drafts[i] = r.Draft
	}
	return drafts
}

// Restore takes back a character that was waiting when the program last ended.
func (g *Generator) Restore(draft model.Draft) { g.results = append(g.results, &result{Draft: draft}) }

// Drop forgets the results that match.
func (g *Generator) Drop(matches func(model.Draft) bool) {
	g.results = slices.DeleteFunc(g.results, func(r *result) bool { return matches(r.Draft) })
	g.OnChange()
}

// Show opens the dialog. A system, if given, is chosen.
func (g *Generator) Show(system string) {
	if g.dialog == nil {
		g.build()
	}
	var systems []kit.Option
	for _, rs := range g.Systems() {
		systems = append(systems, kit.Option{ID: rs.ID, Name: rs.Name, About: rs.About})
	}
	g.system.Set(systems, cmp.Or(system, g.system.ID()))
	g.system.Offer(systems)
	g.offerKinds()
	g.update()
	g.dialog.Open(kit.Grow(g.status), g.pager, kit.Button("Close", g.dialog.Close), g.save)
}

// Hide closes the dialog if it is in front, and reports whether it was.
func (g *Generator) Hide() bool {
	inFront := kit.Front() == kit.Object(g.dialog)
	if inFront {
		g.dialog.Close()
	}
	return inFront
}

func (g *Generator) build() {
	g.system = kit.NewChoice("Which game?", nil, "", func(string) { g.offerKinds() })
	g.archetype = kit.NewChoice("Which archetype?", nil, "", nil)
	g.power = kit.NewChoice("Which power level?", nil, "", nil)
	g.count = kit.NewStepper(1, mostAtOnce, perPage, nil)
	g.seed = kit.NewField("Any", nil)
	g.run = kit.Primary("Generate", g.askAndGenerate)
	g.save = kit.Primary("", g.chooseFolder)
	g.seed.OnEnter = g.askAndGenerate
	g.count.OnEnter = g.askAndGenerate
	g.status = kit.Small("").Limited(2)
	g.pageNumber = kit.Small("")
	g.cards = kit.NewRows(kit.Grid(21, 0.5), g.card)
	turn := func(by int) func() { return func() { g.page += by; g.update() } }
	g.pager = kit.Row(0, kit.Link("Back", turn(-1)), g.pageNumber, kit.Link("Next", turn(+1)))
	top := kit.Row(
		0.5,
		kit.Grow(kit.Labelled("Game", g.system.Pressable)),
		kit.Grow(kit.Labelled("Archetype", g.archetype.Pressable)),
		kit.Labelled("How many", g.count.Box),
		kit.Grow(kit.Labelled("Power level", g.power.Pressable)),
		kit.Sized(8, 0, kit.Labelled("Seed", g.seed)),
		kit.Labelled("", g.run),
	)
	g.dialog = kit.NewDialog("Generate NPCs", kit.Column(0.3, top, kit.Grow(kit.Scroll(g.cards.Container))))
	g.dialog.Width, g.dialog.Height = 120, 80
}

func (g *Generator) rules() *rules.RuleSet {
	systems := g.Systems()
	if at := slices.IndexFunc(systems, func(rs *rules.RuleSet) bool { return rs.ID == g.system.ID() }); at >= 0 {
		g.chosen = systems[at].WithCreatures()
	}
	return cmp.Or(g.chosen, systems[0])
}

func (g *Generator) offerKinds() {
	rs := g.rules()
	g.archetype.Offer(append([]kit.Option{{Name: "Any", About: "A mixed crowd"}}, archetypes(rs)...))
	starting := kit.Option{Name: "Starting", About: "As a new player character"}
	g.power.Offer(append([]kit.Option{starting}, kit.Options(rs.Powers.Entries())...))
}

func (g *Generator) kept() []*result {
	return slices.DeleteFunc(slices.Clone(g.results), func(r *result) bool { return !r.Kept })
}

func (g *Generator) update() {
	pages := max((len(g.results)+perPage-1)/perPage, 1)
	g.page = min(max(g.page, 0), pages-1)
	g.cards.Set(g.results[g.page*perPage : min((g.page+1)*perPage, len(g.results))])
	g.pageNumber.Set(fmt.Sprintf("Page %d of %d", g.page+1, pages))
	kit.SetVisible(g.pager, pages > 1)
	kept := len(g.kept())
	g.save.Label.Set("Save…")
	if kept > 0 {
		g.save.Label.Set(fmt.Sprintf("Save the %d kept…", kept))
	}
	g.save.SetEnabled(kept > 0)
	if len(g.results) == 0 {
		g.status.Set("Choose a game and an archetype, and press Generate.")
	}
	g.OnChange()
}

func (g *Generator) askAndGenerate() {
	if !g.count.Answered() {
		return
	}
	g.UnderHouseRules(g.rules(), g.askAboutKept)
}

func (g *Generator) askAboutKept(rs *rules.RuleSet) {
	rs = rs.WithCreatures()
	kept := g.kept()
	if len(kept) == 0 {
		g.generate(rs, nil)
		return
	}
	kit.Ask("What about those that are kept?", words.Count(len(kept), "character")+" marked Keep, and not saved yet.",
		kit.Answer{Label: "Replace them", Action: func() { g.generate(rs, nil) }},
		kit.Answer{Label: "Add to them", Action: func() { g.generate(rs, kept) }})
}

func (g *Generator) generate(rs *rules.RuleSet, results []*result) {
	seed := int64(live.Dice().IntN(1_000_000))
	if typed := strings.TrimSpace(g.seed.Text); typed != "" {
		var err error
		seed, err = strconv.ParseInt(typed, 10, 64)
		if err != nil {
			kit.Tell("The seed must be a whole number", "Leave it empty for new characters each time.")
			return
		}
	}
	maker, err := generate.New(rs, generate.Brief{Archetype: g.archetype.ID(), Power: g.power.ID(), Seed: uint64(seed)})
	if kit.Failed("Nothing could be generated", err) {
		return
	}
	count := g.count.Value()
	first := len(results)
	kit.Progress("Generating", func(ctx context.Context, report func(float64)) func() {
		var sheet *rules.Sheet
		for i := 0; i < count && ctx.Err() == nil && err == nil; i++ {
			sheet, err = maker.Next()
			if err == nil {
				results = append(results, &result{Draft: model.Draft{Sheet: sheet, Kept: true}, maker: maker})
			}
			report(float64(i) / float64(count))
		}
		return func() {
			g.results = results
			g.page = first / perPage
			g.status.Set(fmt.Sprintf(
				"Made %d from seed %d. Clear Keep on any that you do not want.",
				len(results)-first,
				seed,
			))
			g.update()
			kit.Focus(g.save)
			kit.Failed("The generator had to stop", err)
		}
	})
}

func (g *Generator) chooseFolder() {
	name := "NPCs"
	if g.archetype.ID() != "" {
		name = model.SafeName(g.rules().Archetypes.Name(g.archetype.ID()) + " NPCs")
	}
	request := chooser.Request{
		Kind:       chooser.Folder,
		Title:      "Save into a folder",
		Verb:       "Save here",
		Start:      g.Folder(),
		Name:       name,
		Extensions: []string{model.Extension},
	}
	request.Show(g.saveInto)
}

func (g *Generator) saveInto(path string) {
	kept := g.kept()
	kit.Progress("Saving", func(ctx context.Context, report func(float64)) func() {
		var saved []*rules.Sheet
		var paths []string
		folder, err := model.OpenFolder(path)
		for i := 0; i < len(kept) && ctx.Err() == nil && err == nil; i++ {
			var file string
			file, err = g.Files.Create(folder, kept[i].Sheet.Build)
			if err == nil {
				saved = append(saved, kept[i].Sheet)
				paths = append(paths, file)
			}
			report(float64(i) / float64(len(kept)))
		}
		return func() {
			g.Drop(func(d model.Draft) bool { return slices.Contains(saved, d.Sheet) })
			g.status.Set("Saved " + words.Count(len(saved), "character") + " in " + path + ".")
			g.update()
			if !kit.Failed("Not all could be saved; the rest are still here", err) && len(saved) > 0 {
				g.dialog.Close()
				g.OnSaved(path, paths)
			}
		}
	})
}

// archetypes lists the people first, and then the creatures.
func archetypes(rs *rules.RuleSet) []kit.Option {
	isCreature := func(o kit.Option) bool { return rs.Archetypes.Get(o.ID).StatBlock }
	options := slices.DeleteFunc(kit.Options(rs.Archetypes.Entries()), isCreature)
	for _, creature := range rs.Creatures() {
		option := kit.Option{ID: creature.ID, Name: creature.Name, About: "Stat block. " + creature.About}
		if rs.ArchetypeIsStandIn(creature) {
			option.Name += " †"
		}
		options = append(options, option)
	}
	return options
}
