package partypage

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules/journal"
	"traitsmith/rules/limit"
	"traitsmith/rules/party"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

// form asks about one step, and says what that would do while it is filled in.
type form struct {
	plan    func(party.Occasion) (party.Step, error)
	outcome *kit.Text
	warning *kit.Text

	isKnownToAll bool // so it belongs in the recap for the players
}

func newForm() *form {
	return &form{outcome: kit.Small("").Fixed(3), warning: kit.Warning("").Fixed(2)}
}

func (f *form) stepper(low, high, value int) *kit.Stepper {
	return kit.NewStepper(low, high, value, func(int) { f.showOutcome() })
}

func (f *form) showOutcome() {
	step, err := f.plan(party.Occasion{})
	if err != nil {
		step.Says = kit.Sentence(err)
	}
	f.outcome.Set(step.Says)
	f.warning.Set(step.Warning)
}

func (p *Page) ask(f *form, title, verb string, fields kit.Object) {
	reason := kit.NewField("Optional. Shown in the journal and each character's history", nil)
	d := kit.NewDialog(title, kit.Column(0.5, fields, kit.Labelled("Reason", reason), f.outcome, f.warning))
	f.showOutcome()
	d.OpenForm(verb, func() {
		on := model.NewOccasion(strings.TrimSpace(reason.Text))
		step, err := f.plan(on)
		if err == nil && !kit.Failed("Nothing was changed", p.take(step, journal.OfStep(step, on, f.isKnownToAll))) {
			d.Close()
		}
	})
}

// renewPresent gives those who were there, and says so if nobody was.
func (p *Page) renewPresent() []party.Member {
	p.Renew()
	present := p.present()
	if len(present) == 0 {
		p.status.Set("Tick “Present this session” for at least one character.")
	}
	return present
}

func (p *Page) award() {
	members := p.renewPresent()
	f := newForm()
	if len(members) == 0 {
		return
	}
	budget := kit.NewChoice("What is awarded?", nil, "", func(string) { f.showOutcome() })
	var options []kit.Option
	for _, m := range members { // they may be of different editions
		for _, option := range live.Awardable(m.Sheet.Rules) {
			if !slices.ContainsFunc(options, func(known kit.Option) bool { return known.ID == option.ID }) {
				options = append(options, option)
			}
		}
	}
	if options == nil {
		const pattern = "%s has no points or levels to award. Open a character to improve it."
		p.status.Set(fmt.Sprintf(pattern, members[0].Sheet.Rules.Name))
		return
	}
	budget.Offer(options)
	amount := f.stepper(-limit.Number, limit.Number, 1)
	f.plan = func(on party.Occasion) (party.Step, error) {
		return party.Award(members, budget.ID(), amount.Value(), on)
	}
	f.isKnownToAll = true
	p.ask(f, "Award the party", "Award", kit.Row(0.4,
		kit.Labelled("Amount each", amount.Box), kit.Grow(kit.Labelled("Kind of award", budget.Pressable))))
}

func (p *Page) rest() {
	members := p.renewPresent()
	f := newForm()
	fields := kit.Grid(14, 0.4)
	losses := party.Losses(members)
	if losses == nil {
		if len(members) > 0 {
			p.status.Set("Nobody needs a rest. Wounds and spent energy appear here after you end a fight.")
		}
		return
	}
	var steppers []*kit.Stepper
	for i, loss := range losses {
		steppers = append(steppers, f.stepper(0, limit.Number, loss.Most))
		fields.Add(kit.Labelled(loss.Name+" to restore", kit.Row(0, steppers[i].Box)))
	}
	f.plan = func(on party.Occasion) (party.Step, error) {
		for i := range losses {
			losses[i].Most = steppers[i].Value()
		}
		return party.Rest(members, losses, on)
	}
	const about = "The amounts filled in are enough to restore everyone fully. Lower them for a short rest."
	p.ask(f, "Rest the party", "Rest", kit.Column(0.4, kit.Body(about).Wrapped(), fields))
}

func (p *Page) shareOut() {
	members := p.renewPresent()
	f := newForm()
	if len(members) == 0 {
		return
	}
	sum := f.stepper(-limit.Number, limit.Number, 0)
	f.plan = func(on party.Occasion) (party.Step, error) { return party.ShareOut(members, sum.Value(), on) }
	fields := kit.Labelled("Total to share. Use a minus for a cost", kit.Row(0, sum.Box))
	f.isKnownToAll = true
	p.ask(f, "Share out money", "Share out", fields)
}

// belonging is a member's thing, or without one, its money.
type belonging struct {
	from  party.Member
	thing *party.Thing
}

func (p *Page) pickThing() {
	p.Renew()
	var options []kit.OptionOf[belonging]
	for _, m := range p.members {
		for _, thing := range m.Things() {
			name := thing.Times(thing.Count())
			options = append(options, kit.OptionOf[belonging]{ID: belonging{m, &thing}, Name: name, About: m.Name()})
		}
		if money := m.Sheet.Build.Money; money > 0 {
			name := m.MoneyName() + " " + words.Number(money)
			options = append(options, kit.OptionOf[belonging]{ID: belonging{from: m}, Name: name, About: m.Name()})
		}
	}
	if options == nil {
		p.status.Set("Nobody has any items or money to give.")
		return
	}
	kit.Pick("Give which item or money?", options, belonging{}, p.handOver)
}

func (p *Page) handOver(o belonging) {
	var others []kit.OptionOf[party.Member]
	for _, m := range p.members {
		if m.File != o.from.File {
			others = append(others, kit.OptionOf[party.Member]{ID: m, Name: m.Name(), About: p.about(m)})
		}
	}
	if others == nil {
		p.status.Set("There is nobody else in the party to give it to.")
		return
	}
	f := newForm()
	what := o.from.MoneyName()
	held := o.from.Sheet.Build.Money
	if o.thing != nil {
		what = o.thing.Title
		held = o.thing.Count()
	}
	to := kit.NewChoice("To whom?", others, others[0].ID, func(party.Member) { f.showOutcome() })
	count := f.stepper(1, held, held)
	f.plan = func(on party.Occasion) (party.Step, error) {
		if o.thing == nil {
			return party.Pay(o.from, to.ID(), count.Value(), on)
		}
		return party.Hand(o.from, to.ID(), *o.thing, count.Value(), on)
	}
	howMany := kit.Labelled("How many", count.Box)
	howMany.Hidden = held == 1
	fields := kit.Row(0.4, kit.Grow(kit.Labelled("To", to.Pressable)), howMany)
	p.ask(f, "Give "+kit.Shortened(what, 40)+" to someone else", "Give", fields)
}
