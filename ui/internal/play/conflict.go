package play

import (
	"cmp"
	"fmt"
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/look"
)

// Conflict is the panel that settles a conflict between two open characters, or against typed numbers.
func Conflict(v *live.View, characters OpenCharacters) kit.Object {
	f := NewConflictForm(v.Document, nil, characters)
	v.Bind(func(*rules.Sheet) { f.Update() })
	// The outcome's height is fixed, or each tick would move the form.
	return kit.Column(0, kit.Portion(8, 0.25, f.Outcome), kit.Rule(),
		kit.Grow(kit.Scroll(kit.Column(0.5, f.Sides[0], kit.Rule(), f.Sides[1]))))
}

// ConflictForm is the parts of a conflict, to be laid out.
type ConflictForm struct {
	Sides    [2]kit.Object
	Outcome  kit.Object
	Verdict  rules.Verdict
	OnChange func()

	contest          rules.Contest
	system           string
	forms            [2]*sideForm
	headline, reason *kit.Text
	remarks          *kit.Rows[string]
}

// NewConflictForm sets one character against another, or against typed numbers. It is empty until it is updated.
func NewConflictForm(first, second *model.Document, characters OpenCharacters) *ConflictForm {
	f := &ConflictForm{
		contest:  first.Sheet().Rules.Contest,
		system:   first.Sheet().Build.System,
		OnChange: func() {},
		headline: kit.Heading("").Wrapped(),
		reason:   kit.Body("").Wrapped(),
		remarks:  kit.Lines(kit.Small),
	}
	for i, who := range []*model.Document{first, second} {
		f.forms[i] = newSide(f.contest, characters, f.Update)
		f.forms[i].who.Set([]kit.OptionOf[*model.Document]{{ID: who}}, who) // the first update lists the rest
		f.Sides[i] = f.forms[i].content
	}
	f.Outcome = kit.NewBox(look.Card, kit.Scroll(kit.Column(0.1, f.headline, f.reason, f.remarks.Container)))
	return f
}

// Who is the character on a side, or nil.
func (f *ConflictForm) Who(side int) *model.Document { return f.forms[side].who.ID() }

// Update settles the conflict anew.
func (f *ConflictForm) Update() {
	f.Verdict = f.contest.Resolve(f.forms[0].read(f.system), f.forms[1].read(f.system))
	f.headline.Set(f.Verdict.Headline)
	f.reason.Set(f.Verdict.Reason)
	f.remarks.Set(f.Verdict.Remarks)
	for i, side := range f.forms {
		side.total.Set(fmt.Sprintf("Total %d = %s", f.Verdict.Totals[i], f.Verdict.Workings[i]))
	}
	f.OnChange()
}

type sideForm struct {
	characters OpenCharacters
	changed    func()
	content    kit.Object
	who        *kit.ChoiceOf[*model.Document]
	slots      []*slotForm
	helpers    []string
	helping    *kit.Rows[string]
	magic      *kit.Check
	allowed    bool
	total      *kit.Text
}

type slotForm struct {
	rules.Slot
	ability         *kit.Choice
	descriptors     *kit.Rows[rules.HeldTrait]
	ticked          []int
	rating, applies *kit.Stepper
	typed           kit.Object
}

func newSide(contest rules.Contest, characters OpenCharacters, changed func()) *sideForm {
	f := &sideForm{characters: characters, changed: changed, total: kit.Strong("").Sized(0.95).Fixed(2)}
	f.who = kit.NewChoice("Who?", nil, nil, func(*model.Document) {
		for _, slot := range f.slots {
			slot.ticked = nil
		}
		changed()
	})
	parts := []kit.Object{f.who.Pressable}
	for _, slot := range contest.Slots() {
		form := newSlot(slot, changed)
		f.slots = append(f.slots, form)
		parts = append(parts, form.ability.Pressable, form.descriptors.Container, form.typed)
	}
	f.magic = kit.NewCheck(kit.Small(""), func(on bool) {
		f.allowed = on
		changed()
	})
	f.helping = kit.NewRows(kit.Column(0), func() (kit.Object, func(string)) {
		var helper string
		text := kit.Small("").Wrapped()
		remove := kit.Link("Remove", func() {
			at := slices.Index(f.helpers, helper)
			f.helpers = slices.Delete(f.helpers, at, at+1)
			changed()
		})
		return kit.Row(0, kit.Grow(text), remove), func(shown string) {
			helper = shown
			text.Set(shown)
		}
	})
	addHelper := kit.Row(0, kit.Link("Add a helper…", f.addHelper))
	f.content = kit.Column(
		0.25,
		append(parts, f.magic.Pressable, f.helping.Container, addHelper, f.total)...)
	return f
}

func newSlot(slot rules.Slot, changed func()) *slotForm {
	stepped := func(int) { changed() }
	f := &slotForm{
		Slot:    slot,
		ability: kit.NewChoice(fmt.Sprintf("Which %s?", slot.Name), nil, "", func(string) { changed() }),
		rating:  kit.NewStepper(0, 99, 2, stepped),
		applies: kit.NewStepper(0, 99, 0, stepped),
	}
	f.typed = kit.Row(
		0.3,
		kit.Grow(kit.Labelled(slot.Name, f.rating.Box)),
		kit.Grow(kit.Labelled(slot.Descriptor+": how many", f.applies.Box)),
	)
	f.descriptors = kit.NewRows(kit.Column(0), func() (kit.Object, func(rules.HeldTrait)) {
		var index int
		check := kit.NewCheck(kit.Body("").Wrapped(), func(on bool) {
			f.ticked = slices.DeleteFunc(f.ticked, func(other int) bool { return other == index })
			if on {
				f.ticked = append(f.ticked, index)
			}
			changed()
		})
		return check.Pressable, func(t rules.HeldTrait) {
			index = t.Index
			check.Label.Set(cmp.Or(t.Detail, f.Descriptor))
			if t.Magical {
				check.Label.Set(t.Detail + " (magical)")
			}
			check.Set(slices.Contains(f.ticked, index))
		}
	})
	return f
}

// read brings the form up to date with its character, and gives the side.
func (f *sideForm) read(system string) rules.Side {
	f.who.Offer(f.characters.options(system, "An opponent whose numbers you type"))
	f.helping.Set(f.helpers)
	s := chosenSheet(f.who)
	side := rules.Side{Sheet: s, Helpers: f.helpers, AllowMagic: f.allowed}
	for _, slot := range f.slots {
		side.Uses = append(side.Uses, slot.read(s))
	}
	if s != nil {
		f.magic.Label.Set(fmt.Sprintf("The GM lets magical %ss apply", f.magicalDescriptor(s.Rules)))
	}
	isMagical := func(t rules.HeldTrait) bool { return t.Magical }
	kit.SetVisible(f.magic.Pressable, s != nil && slices.ContainsFunc(s.Traits, isMagical))
	return side
}

// magicalDescriptor is the game's word for the descriptors that can be magical.
func (f *sideForm) magicalDescriptor(rs *rules.RuleSet) string {
	for _, slot := range f.slots {
		if slices.ContainsFunc(slot.Groups, func(id string) bool { return rs.Groups.Get(id).Magical }) {
			return slot.Descriptor
		}
	}
	return f.slots[0].Descriptor
}

func (f *slotForm) read(s *rules.Sheet) rules.Use {
	kit.SetVisible(f.typed, s == nil)
	kit.SetVisible(f.ability.Pressable, s != nil)
	if s == nil {
		f.descriptors.Set(nil)
		return rules.Use{Rating: f.rating.Value(), Applies: f.applies.Value()}
	}
	var options []kit.Option
	highestFirst := func(a, b rules.Score) int { return b.Number - a.Number }
	for _, score := range slices.SortedStableFunc(slices.Values(s.Scores), highestFirst) {
		if slices.Contains(f.Groups, score.Def.Group) {
			options = append(options, kit.Option{ID: score.Def.ID, Name: live.AbilityName(s, score, f.Groups)})
		}
	}
	f.ability.Offer(options)
	isOther := func(t rules.HeldTrait) bool { return t.ID != f.ability.ID() || t.Ignored }
	f.descriptors.Set(slices.DeleteFunc(slices.Clone(s.Traits), isOther))
	return rules.Use{Ability: f.ability.ID(), Ticked: f.ticked}
}

// addHelper offers the descriptors that the other open characters could bring.
func (f *sideForm) addHelper() {
	last := f.slots[len(f.slots)-1]
	unnamed := "A helper's " + last.Descriptor
	options := []kit.Option{{ID: unnamed, Name: unnamed}}
	for _, document := range f.characters() {
		s := document.Sheet()
		for _, t := range s.Traits {
			helper := s.Build.Title() + ": " + t.Title()
			canHelp := slices.Contains(last.Groups, t.Def.Group)
			if document != f.who.ID() && canHelp && !slices.Contains(f.helpers, helper) {
				options = append(options, kit.Option{ID: helper, Name: helper})
			}
		}
	}
	kit.PickOrType("Who helps, and with what?", "Type a name, or pick one", options, func(helper string) {
		f.helpers = append(f.helpers, helper)
		f.changed()
	})
}
