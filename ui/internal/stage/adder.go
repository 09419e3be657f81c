package stage

import (
	"context"
	"errors"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/cast"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// adder is the ways in which someone joins a side.
type adder struct {
	*Stage
	side    func() int
	added   func()
	content kit.Object
	list    *kit.Field
	problem *kit.Text
	names   *kit.Text // that the list may have
	party   *kit.Pressable
}

func (st *Stage) newAdder(side func() int, added func()) *adder {
	a := &adder{Stage: st, side: side, added: added, problem: kit.Warning(""), names: kit.Small("").Wrapped()}
	a.list = kit.NewField("", func(string) {
		a.problem.Set("")
		a.showNames()
	})
	a.names.Hide()
	a.list.OnEnter = a.generate
	a.party = kit.Link("Add the party", a.addParty)
	links := kit.Flow(0.1,
		a.party,
		kit.Link("Generate new NPCs or creatures…", a.pickArchetype),
		kit.Link("Add a saved character or NPC…", a.pickCharacters),
		kit.Link("Type in an NPC's numbers…", a.typeFigures),
		kit.Link("Paste a stat block…", func() { a.importFor(a.side(), a.added) }),
	)
	a.content = kit.Column(0.1, kit.Row(0.4, kit.Grow(a.list), kit.Button("Add", a.generate)), a.problem,
		a.names, links)
	return a
}

func (a *adder) show(s *scene.Scene) {
	a.list.SetPlaceHolder("Type who to add, such as " + cast.Example(s.Rules))
	kit.SetVisible(a.party, a.side() == scene.Party)
	a.showNames()
}

// showNames lists what can be typed, while the GM types, and while a side of foes is still empty.
func (a *adder) showNames() {
	isWanted := a.list.Text != "" || a.side() != scene.Party && len(a.scene().On(a.side())) == 0
	if isWanted && !a.names.Visible() {
		rs := a.castingRules()
		a.names.Set(strings.TrimSpace(cast.KnownNames(rs) + " " + aboutPowers(rs)))
	}
	kit.SetVisible(a.names, isWanted && a.names.String() != "")
}

// join adds some members as one undo step. In a fight, they roll for their places.
func (st *Stage) join(members ...scene.Member) error {
	s, err := st.scene().Add(members...)
	if err == nil {
		st.document.Replace(s.RollForNewcomers(st.random))
	}
	return err
}

// mostAtOnce is how many are generated with no dialog of progress, which would swallow the keys that follow.
const mostAtOnce = 24

func (a *adder) generate() {
	side := a.side()
	list := a.list.Text
	seed := a.random.Uint64()
	if strings.TrimSpace(list) == "" {
		a.added()
		return
	}
	rs := a.castingRules()
	if _, err := cast.Parse(rs, list, seed); err != nil && canCast(a.scene().Rules, list, seed) {
		rs = a.scene().Rules // it has archetypes that the campaign lacks
	}
	readLists := a.Files.ListsReader(rs)
	work := func(ctx context.Context, _ func(float64)) func() {
		members, err := scene.Generate(ctx, rs, readLists(), side, list, seed)
		return func() {
			if err == nil {
				err = a.join(placed(members)...)
			}
			if err == nil {
				a.list.Set("")
				a.showNames()
				kit.Reveal(a.list)
				a.added()
			} else if !errors.Is(err, context.Canceled) {
				a.names.Hide() // the message lists them itself
				a.problem.Set(kit.Sentence(err) + a.wayOut())
				kit.Reveal(a.problem)
			}
		}
	}
	entries, _ := cast.Parse(rs, list, seed) // generating tells of a mistake
	if cast.Count(entries) > mostAtOnce {
		kit.Progress("Generating the NPCs", work)
	} else {
		work(context.Background(), nil)()
	}
}

// castingRules are the scene's, or where the campaign has collections, the campaign's with their creatures.
func (st *Stage) castingRules() *rules.RuleSet {
	own := st.scene().Rules
	if st.Files.Library().Collections(own.ID) == nil {
		return own
	}
	return st.Files.House(own).Rules.WithCreatures()
}

func canCast(rs *rules.RuleSet, list string, seed uint64) bool {
	_, err := cast.Parse(rs, list, seed)
	return err == nil
}

// wayOut is for the guests of a dinner, whom few games have archetypes for.
func (a *adder) wayOut() string {
	if a.scene().IsFight() {
		return ""
	}
	return " For NPCs of any kind, type something like “3 NPCs”."
}

func (a *adder) typeFigures() {
	const title = "Quick NPC: just a name and a few numbers"
	askFigures(title, "Add", scene.UsualFigures(a.scene().Rules), func(sheet *rules.Sheet) error {
		err := a.join(scene.Member{Side: a.side(), Sheet: sheet})
		if err == nil {
			a.added()
		}
		return err
	})
}

// joinDialog adds someone in mid-fight.
func (st *Stage) joinDialog() {
	var a *adder
	var d *kit.Dialog
	firstFoes := min(scene.Party+1, len(st.scene().Sides)-1)
	side := kit.NewChoice("Which side?", sideOptions(st.scene()), firstFoes, func(int) {
		a.show(st.scene())
	})
	a = st.newAdder(side.ID, func() { d.Close() })
	a.show(st.scene())
	body := kit.Column(0.5, kit.Labelled("Side to join", side.Pressable), a.content)
	d = kit.NewDialog("Add someone to the scene", body)
	d.Open(d.Cancel())
	kit.Focus(a.list)
}
