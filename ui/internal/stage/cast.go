package stage

import (
	"cmp"

	"fyne.io/fyne/v2"

	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/paper"
)

// castPage has the title and the sides, with their chances beside them.
func (st *Stage) castPage() page {
	var adders []*adder
	title := kit.NewField("The scene's title", st.typing("title", func(s *scene.Scene, text string) { s.Title = text }))
	askNext := func(after int) {
		for side := after + 1; side < len(st.scene().Sides); side++ {
			if len(st.scene().On(side)) == 0 {
				kit.Focus(adders[side].list)
				return
			}
		}
	}
	title.OnEnter = func() { askNext(-1) }
	sides := kit.NewRows(kit.Column(0.6), func() (kit.Object, func(int)) {
		side := len(adders)
		adders = append(adders, st.newAdder(func() int { return side }, func() { askNext(side) }))
		return st.sideCard(side, adders[side])
	})
	another := kit.Link("Add another side", func() {
		st.edit(func(s *scene.Scene) { s.Sides = append(s.Sides, "") })
		kit.Focus(sides.Objects[len(sides.Objects)-1])
	})
	activity := kit.NewChoice("What kind of scene is it?", activityOptions(), scene.Fight, func(a scene.Activity) {
		st.document.Replace(st.scene().WithActivity(a))
	})
	head := kit.Row(0.4, kit.Grow(title), kit.Sized(7, 0, activity.Pressable),
		kit.Button("Print", func() { paper.PrintScene(st.Printable()) }),
		kit.Primary("Run scene", func() { st.Pages.Enter(runPage) }))
	scales := st.newOddsPanel(func() { sides.Set(kit.Indexes(st.scene().Sides)) })
	distance, showDistance := st.distanceRow()
	treasure, showTreasure := st.treasureCard()
	help := kit.Small("").Wrapped()
	cards := kit.Scroll(kit.Column(0.4, sides.Container, help, kit.Row(0.5, kit.Grow(distance), another), treasure))
	content := kit.Column(0, kit.Pad(0.9, 0.5, head), kit.Grow(cards))
	peaceful := kit.Scroll(kit.Column(0.4, kit.Heading("Not a fight"), kit.Body(aboutPeace).Wrapped()))
	weighing, atPeace := kit.Grow(scales.content), kit.Grow(peaceful)
	show := func(s *scene.Scene) {
		activity.Set(activityOptions(), s.Activity)
		kit.SetVisible(weighing, s.IsFight())
		kit.SetVisible(atPeace, !s.IsFight())
		title.Set(s.Title)
		help.Set(legend(s))
		adders = adders[:min(len(adders), len(s.Sides))]
		sides.Set(kit.Indexes(s.Sides))
		kit.SetVisible(another, len(s.Sides) < scene.MostSides)
		showDistance(s)
		showTreasure(s)
		if s.IsFight() {
			scales.show(s)
		}
	}
	return page{content: content, side: kit.Column(0, weighing, atPeace), show: show, rest: scales.rest}
}

const aboutPeace = "The Run page shows how each character behaves and what they want. There you can roll checks, " +
	"track progress, and turn the scene into a fight.\n\nTo see who would win a fight, choose Fight beside the title."

func activityOptions() (options []kit.OptionOf[scene.Activity]) {
	for _, activity := range scene.Activities {
		options = append(options, kit.OptionOf[scene.Activity]{ID: activity, Name: activity.Title()})
	}
	return options
}

func (st *Stage) sideCard(side int, adder *adder) (kit.Object, func(int)) {
	rename := st.typing("side "+words.Number(side), func(s *scene.Scene, text string) { s.Sides[side] = text })
	name := kit.NewField("The side's name", rename)
	name.OnEnter = func() { kit.Focus(adder.list) }
	summary := kit.Small("").Limited(1)
	remove := kit.Link("Remove side", func() { st.document.Replace(st.scene().RemoveSide(side)) })
	members := kit.NewRows(kit.Column(0), st.memberRow)
	ground, showGround := st.sideGround(side)
	head := kit.Row(0.5, stripe(sideColour(side)), kit.Sized(11, 0, name), kit.Grow(summary), ground, remove)
	return kit.Card(kit.Column(0.3, head, members.Container, adder.content)), func(int) {
		s := st.scene()
		name.Set(s.Sides[side])
		summary.Set(s.List(s.On(side)))
		kit.SetVisible(remove, len(s.Sides) > 2 && side != scene.Party)
		members.Set(s.On(side))
		showGround(s)
		adder.show(s)
	}
}

func stripe(colour fyne.ThemeColorName) *kit.Box {
	return kit.NewBox(colour, kit.Sized(0.3, 1.5, kit.Spacer()))
}

func (st *Stage) memberRow() (kit.Object, func(scene.Member)) {
	const nameWidth = 10
	var shown scene.Member
	name := kit.Strong("").Sized(0.95).Limited(1)
	kind := kit.Small("").Sized(0.8).Limited(1)
	figures := kit.Small("").Limited(1)
	more := func() {
		kit.Menu(shown.Name(), append(st.actionsOn(shown), st.playersActions(shown, []scene.ID{shown.ID})...)...)
	}
	columns := kit.Row(0.4, kit.Sized(nameWidth, 0, name), kit.Grow(figures))
	who := kit.NewPressable(kit.Pad(0.3, 0.2, columns), func() { st.editMember(shown) })
	who.OnMenu = more
	behind := kit.NewCheck(kit.Small("Back line, out of melee"), func(on bool) {
		st.place(shown, func(p *fight.Position) { p.Behind = on })
	})
	mark := kit.Small("").Sized(0.8).Trailing()
	ground := kit.Small("").Sized(0.8).Limited(1).Colored(look.Link)
	tactics := kit.NewPressable(kit.Pad(0.3, 0, ground), func() { st.askTactics(shown) })
	tactics.OnMenu = more
	head := kit.Row(0, kit.Grow(who), behind.Pressable, kit.Link("More…", more))
	foot := kit.Row(0.1, kit.Pad(0.3, 0, kit.Sized(nameWidth-0.3, 0, kind)), kit.Grow(tactics), mark)
	return kit.Column(0, head, foot), func(m scene.Member) {
		shown = m
		name.Set(m.Name())
		kind.Set(st.scene().Kind(m))
		figures.Set(display.Headline(m.Sheet))
		if want := m.Sheet.Build.Details["want"]; want != "" && !st.scene().IsFight() {
			figures.Set("Motivation: " + want)
		}
		mark.Set(mainMark(m))
		behind.Set(m.Behind)
		ground.Set(cmp.Or(groundText(m, st.chosen.tactics[m.ID]), "Tactics…"))
		kit.SetVisible(behind.Pressable, st.hasGround())
		kit.SetVisible(tactics, st.hasGround())
	}
}
