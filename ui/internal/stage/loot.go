package stage

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/rules/randomtable"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// loot is the part of the ending's dialog in which the GM ticks what the party takes.
type loot struct {
	content  *fyne.Container
	treasure string // with its dice rolled
	offers   []*lootOffer
}

type lootOffer struct {
	spoil   scene.Spoil
	row     kit.Object
	check   *kit.Check
	isTaken bool
	taker   *kit.ChoiceOf[scene.ID]
}

// newLoot offers the gear of every foe, since the GM may still say that one who stands or has fled is dead.
func (st *Stage) newLoot(s *scene.Scene) *loot {
	l := &loot{content: kit.Column(0.2)}
	var troubles []string
	l.treasure, troubles = st.rolledTreasure(s, st.lootSeed)
	var spoils []scene.Spoil
	if !words.IsBlank(l.treasure) {
		for _, find := range randomtable.NewGlossary(s.Rules).Treasure(l.treasure) {
			spoils = append(spoils, scene.Spoil{Find: find})
		}
	}
	spoils = append(spoils, withAllFallen(s).Gear()...)
	if spoils == nil || len(s.Takers()) == 0 {
		l.treasure = s.Treasure
		l.content.Hidden = true
		return l
	}
	isBeaten := !slices.Contains(s.Standing(), scene.Party)
	rows := kit.Column(0.1)
	for _, spoil := range spoils {
		offer := newLootOffer(s, spoil)
		offer.set(spoil.From == 0 && !isBeaten)
		l.offers = append(l.offers, offer)
		rows.Add(offer.row)
	}
	all := kit.Link("Take all", func() { l.setAll(true) })
	none := kit.Link("Take nothing", func() { l.setAll(false) })
	l.content.Objects = []kit.Object{
		kit.Row(0.2, kit.Grow(kit.Body("Loot: tick what the party takes.")), all, none),
		kit.Warning(strings.Join(troubles, " ")),
		kit.UpTo(16, 0.35, rows),
	}
	l.follow(s)
	return l
}

func withAllFallen(s *scene.Scene) *scene.Scene {
	var deaths []scene.Change
	for _, m := range s.Members {
		if s.FateOf(m.ID) == scene.Fled || isStandingFoe(s, m) {
			deaths = append(deaths, scene.Leaving(m.ID, scene.Dead))
		}
	}
	return s.Record(scene.Event{Changes: deaths})
}

func newLootOffer(s *scene.Scene, spoil scene.Spoil) *lootOffer {
	o := &lootOffer{spoil: spoil}
	o.check = kit.NewCheck(kit.Body(kit.Shortened(spoil.Title(s.Rules), 40)), func(on bool) { o.isTaken = on })
	o.taker = kit.NewChoice("Who takes it?", nil, 0, func(scene.ID) { o.set(true) })
	from := "from the treasure"
	if owner, isOwned := s.Member(spoil.From); isOwned {
		from = "from " + owner.Name()
	}
	source := kit.Small(from).Limited(1)
	o.row = kit.Row(0.5, o.check.Pressable, kit.Grow(source), kit.Body("Give to:"), kit.Sized(12, 0, o.taker.Pressable))
	return o
}

func (o *lootOffer) set(isTaken bool) {
	o.isTaken = isTaken
	o.check.Set(isTaken)
}

func (l *loot) setAll(isTaken bool) {
	for _, offer := range l.offers {
		offer.set(isTaken)
	}
}

// follow takes the scene with the GM's last word on the fates. The dead take nothing, and only the beaten give.
func (l *loot) follow(s *scene.Scene) {
	var takers []kit.OptionOf[scene.ID]
	for _, m := range s.Takers() {
		takers = append(takers, kit.OptionOf[scene.ID]{ID: m.ID, Name: shortName(m)})
	}
	for _, offer := range l.offers {
		options := takers
		if offer.spoil.Item == nil {
			options = append([]kit.OptionOf[scene.ID]{{Name: "Everyone, in shares"}}, takers...)
		}
		offer.taker.Offer(options)
		owner := offer.spoil.From
		isKept := owner != 0 && (!s.IsOut(owner) || s.FateOf(owner) == scene.Fled)
		kit.SetVisible(offer.row, !isKept && takers != nil)
	}
	kit.SetVisible(l.content, slices.ContainsFunc(l.offers, func(o *lootOffer) bool { return o.row.Visible() }))
}

func (l *loot) choices() (choices []scene.Choice) {
	for _, offer := range l.offers {
		if offer.isTaken && offer.row.Visible() {
			choices = append(choices, scene.Choice{Spoil: offer.spoil, By: offer.taker.ID()})
		}
	}
	return choices
}

// offerParty is for a scene with treasure that nobody of the campaign is in, as a search may well be.
func (t *table) offerParty(s *scene.Scene, leave func(then func()) func()) kit.Object {
	add := t.newAdder(func() int { return scene.Party }, t.endDialog)
	link := kit.Link("Add the party to the scene", leave(add.addParty))
	kit.SetVisible(link, t.notInScene(t.Files.Library().Party(s.Rules.ID)) != nil)
	says := kit.Body("The party is not in this scene, so nobody can take the treasure.").Wrapped()
	return kit.Column(0.1, says, kit.Row(0, link))
}
