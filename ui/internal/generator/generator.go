// Package generator is the dialog that makes NPCs. It outlives its showing, so that closing it loses nothing.
package generator

import (
	"cmp"
	"fmt"
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/generate"
	"traitsmith/rules/people"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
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

	results   []*result
	page      int
	isCounted bool           // the GM has said how many
	chosen    *rules.RuleSet // which stays if its file goes meanwhile
	form
}

type result struct {
	model.Draft
	maker   *generate.Generator // nil if it was recovered
	earlier []*rules.Sheet      // what re-rolling replaced
	group   string              // the name of the one that it was made in
	ties    []people.Tie        // from both ends
}

type form struct {
	dialog                    *kit.Dialog
	system, archetype, power  *kit.Choice
	groups                    []*kit.Pressable
	count, factions           *kit.Stepper
	seed                      *kit.Field
	status, lists, pageNumber *kit.Text
	missingLists, footnote    *kit.Text
	howTo, aboutSeed          *kit.Text
	options                   kit.Object // those that few need
	pager                     kit.Object
	cards                     *kit.Rows[*result]
	run, save                 *kit.Pressable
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
	g.count = kit.NewStepper(1, mostAtOnce, perPage, func(int) {
		g.isCounted = true
		g.labelGroups()
	})
	g.seed = kit.NewField("", nil)
	g.run = kit.Primary("Generate", g.askAndGenerate)
	g.save = kit.Primary("", g.chooseFolder)
	g.seed.OnEnter = g.askAndGenerate
	g.count.OnEnter = g.askAndGenerate
	g.status = kit.Small("").Limited(2)
	g.missingLists = kit.Small("").Wrapped()
	g.footnote = kit.Small(display.Footnote).Wrapped()
	g.lists = kit.Small("").Wrapped()
	g.howTo = kit.Body("An archetype is a kind of NPC, such as a guard. The power level says how experienced they " +
		"are. Choose both, and click Generate. Nothing is saved until you click Save.").Colored(look.Muted).Wrapped()
	g.pageNumber = kit.Small("")
	g.cards = kit.NewRows(kit.Grid(21, 0.5), g.card)
	turn := func(by int) func() { return func() { g.page += by; g.update() } }
	g.pager = kit.Row(0, kit.Link("Previous", turn(-1)), g.pageNumber, kit.Link("Next", turn(+1)))
	top := kit.Row(
		0.5,
		kit.Grow(kit.Labelled("Game", g.system.Pressable)),
		kit.Grow(kit.Labelled("Archetype", g.archetype.Pressable)),
		kit.Labelled("How many", g.count.Box),
		kit.Grow(kit.Labelled("Power level", g.power.Pressable)),
		kit.Labelled("", g.run),
	)
	made := kit.Scroll(kit.Column(0.3, g.howTo, g.lists, g.cards.Container, g.footnote))
	g.dialog = kit.NewDialog("Generate NPCs", kit.Column(0.3, top, g.groupRow(), g.moreOptions(), kit.Grow(made)))
	g.dialog.Width, g.dialog.Height = 120, 80
}

const aboutSeed = "Leave this empty for new NPCs. Type the number of an earlier batch to get the same NPCs again."

// moreOptions is hidden until it is asked for.
func (g *Generator) moreOptions() kit.Object {
	g.aboutSeed = kit.Small(aboutSeed).Wrapped()
	g.options = kit.Column(0.3,
		kit.Row(0.6,
			kit.Sized(9.5, 0, kit.Labelled("Factions in a town", kit.Row(0, g.factions.Box))),
			kit.Sized(9, 0, kit.Labelled("Repeat a batch", g.seed)),
			kit.Grow(kit.Labelled("", g.aboutSeed))),
		g.missingLists)
	g.options.Hide()
	return g.options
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
	g.archetype.Offer(append([]kit.Option{{Name: "Any", About: "A mix of all the archetypes"}}, archetypes(rs)...))
	starting := kit.Option{Name: "Starting character", About: "As strong as a new player character"}
	g.power.Offer(append([]kit.Option{starting}, kit.Options(rs.Powers.Entries())...))
}

func (g *Generator) kept() []*result {
	return slices.DeleteFunc(slices.Clone(g.results), func(r *result) bool { return !r.Kept })
}

func (g *Generator) update() {
	pages := max((len(g.results)+perPage-1)/perPage, 1)
	g.page = min(max(g.page, 0), pages-1)
	g.findTies()
	g.cards.Set(g.results[g.page*perPage : min((g.page+1)*perPage, len(g.results))])
	g.pageNumber.Set(fmt.Sprintf("Page %d of %d", g.page+1, pages))
	kit.SetVisible(g.pager, pages > 1)
	kept := len(g.kept())
	g.save.Label.Set("Save…")
	if kept > 0 {
		g.save.Label.Set(fmt.Sprintf("Save %s…", words.Count(kept, "NPC")))
	}
	g.save.SetEnabled(kept > 0)
	kit.SetVisible(g.footnote, slices.ContainsFunc(g.results, hasStandIns))
	kit.SetVisible(g.howTo, len(g.results) == 0)
	g.OnChange()
}

// archetypes lists the people first, and then the creatures.
func archetypes(rs *rules.RuleSet) []kit.Option {
	isCreature := func(o kit.Option) bool { return rs.Archetypes.Get(o.ID).StatBlock }
	options := slices.DeleteFunc(kit.Options(rs.Archetypes.Entries()), isCreature)
	for _, creature := range rs.Creatures() {
		option := kit.Option{ID: creature.ID, Name: creature.Name, About: "A creature. " + creature.About}
		if rs.ArchetypeIsStandIn(creature) {
			option.About += " Its numbers are Traitsmith's own."
		}
		options = append(options, option)
	}
	return options
}
