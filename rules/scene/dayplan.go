package scene

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"traitsmith/rules/fight"
)

// dayPlan is a day while its fights are gathered.
type dayPlan struct {
	fight.Day
	first  *Scene
	people []Member // by traveller
}

func (p *dayPlan) add(ctx context.Context, s *Scene, rests []fight.Rest, spareCores int) error {
	if p.first != nil && p.first.Rules.ID != s.Rules.ID {
		return fmt.Errorf("its game is %s, but the first fight's game is %s", s.Rules.Name, p.first.Rules.Name)
	}
	if _, err := fight.RuleOf(s.Rules); err != nil {
		return err
	}
	field := s.Field()
	field.SpareCores = spareCores
	stage, err := fight.NewStage(ctx, field)
	if err != nil {
		return err
	}
	stage.Rests = rests
	for _, m := range s.On(Party) {
		stage.Travellers = append(stage.Travellers, p.travellerFor(m, stage.Travellers))
	}
	p.Stages = append(p.Stages, stage)
	p.first = cmp.Or(p.first, s)
	return nil
}

// travellerFor finds a member among those of the earlier fights, or adds it.
func (p *dayPlan) travellerFor(m Member, taken []int) int {
	for i, known := range p.people {
		if known.IsSamePerson(m) && !slices.Contains(taken, i) {
			return i
		}
	}
	traveller := fight.Traveller{Lost: m.Sheet.Build.Lost}
	if m.File == "" && p.Stages != nil { // an ally joins as its scene has it, whatever rests came before
		traveller.Since = len(p.Stages) + 1
	}
	p.people = append(p.people, m)
	p.Travellers = append(p.Travellers, traveller)
	return len(p.people) - 1
}
