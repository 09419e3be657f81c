package play

import (
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

// casting is the part of the Rolls panel that pays for a spell, and applies what it does.
type casting struct {
	*live.View
	characters OpenCharacters
	spell      fight.Move
	isSpell    bool

	target         *kit.ChoiceOf[*model.Document]
	targetRow      kit.Object
	offer          kit.Object
	follows, fault *kit.Text
	accept         *kit.Pressable
	pending        scene.Casting
}

func newCasting(v *live.View, characters OpenCharacters) *casting {
	c := &casting{View: v, characters: characters, follows: kit.Body("").Wrapped(), fault: kit.Warning("")}
	c.target = kit.NewChoice("Who is the target?", nil, nil, func(*model.Document) { c.withdraw() })
	c.targetRow = kit.Labelled("Target", c.target.Pressable)
	c.accept = kit.Primary("", c.apply)
	buttons := kit.Row(0.4, c.accept, kit.Link("Don't apply", c.withdraw))
	c.offer = kit.Card(kit.Column(0.3, c.follows, c.fault, buttons))
	c.offer.Hide()
	return c
}

// follow takes up the check that is in view. An offer that was made before is out of date.
func (c *casting) follow(check string) {
	s := c.Sheet()
	c.spell, c.isSpell = scene.SpellOf(s, check)
	options := c.characters.options(s.Build.System, "Someone else (not open in a tab)")
	c.target.Offer(slices.DeleteFunc(options, func(o kit.OptionOf[*model.Document]) bool {
		return o.ID != nil && o.ID.Sheet().Rules.Edition != s.Rules.Edition
	}))
	kit.SetVisible(c.targetRow, c.isSpell && !c.spell.IsCheck() && c.spell.At != gamefile.AtSelf)
	c.withdraw()
}

func (c *casting) withdraw() { kit.SetVisible(c.offer, false) }

// cast rolls the spell, and offers what follows from it.
func (c *casting) cast(attempt rules.Attempt) (dice, says string, err error) {
	var target *rules.Sheet
	if c.targetRow.Visible() {
		target = chosenSheet(c.target)
	}
	c.pending, err = scene.Cast(c.Sheet(), target, c.spell, attempt, live.Dice())
	c.accept.Label.Set("Pay the spell's cost")
	if c.pending.Target != nil || target == c.Sheet() {
		c.accept.Label.Set("Pay and apply the result")
	}
	c.follows.Set(c.pending.Follows)
	c.fault.Set(c.pending.Obstacle)
	kit.SetVisible(c.offer, err == nil && (len(c.pending.Caster)+len(c.pending.Target) > 0 || c.pending.Obstacle != ""))
	return c.pending.Dice, c.pending.Says, err
}

func (c *casting) apply() {
	pending := c.pending
	target := c.target.ID()
	c.withdraw()
	c.Edit(lose(pending.Caster))
	if pending.Target != nil && slices.Contains(c.characters(), target) {
		target.Edit(lose(pending.Target))
	}
}

func lose(amounts map[string]int) func(*character.Build) {
	return func(b *character.Build) {
		for id, amount := range amounts {
			b.SetLost(id, b.Lost[id]+amount)
		}
	}
}
