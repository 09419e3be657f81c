package stage

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"traitsmith/rules/fight"
	"traitsmith/rules/limit"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// proposal is a result that the GM can still change. Whatever the GM changes, it is resolved anew with the same dice.
type proposal struct {
	resolve  func(scene.Ruling, scene.Dice) (scene.Outcome, error)
	concerns []scene.ID // the targets of an action
	isAction bool       // so its amounts can be changed, and it can be made to succeed or to fail
	isWound  bool       // that the GM has typed
	helps    bool       // so an amount of 0 is offered as healing

	outcome scene.Outcome
	ruling  scene.Ruling
	kept    []fight.Die
	seed    uint64

	hasOwnMargin bool // a contest's was typed; one that was rolled follows the modifier
}

func (t *table) newProposal(resolve func(scene.Ruling, scene.Dice) (scene.Outcome, error)) *proposal {
	return &proposal{resolve: resolve, seed: t.random.Uint64()}
}

// update keeps the outcome as it was if there is an error.
func (p *proposal) update() error {
	outcome, err := p.resolve(p.ruling, scene.Dice{Kept: p.kept, Random: rand.New(rand.NewPCG(p.seed, 0))})
	if err != nil {
		return err
	}
	p.outcome = outcome
	p.keep(outcome.Dice)
	return nil
}

func isMargin(die fight.Die) bool { return die.Sides == 0 }

// keep also holds on to the dice that are not asked for just now, as those of damage are not after a miss.
func (p *proposal) keep(dice []fight.Die) {
	unused := p.kept
	for _, die := range dice {
		if at := slices.IndexFunc(unused, die.IsLike); at >= 0 {
			unused = slices.Delete(unused, at, at+1)
		}
	}
	isRolledAnew := func(die fight.Die) bool { return isMargin(die) && !p.hasOwnMargin }
	p.kept = slices.DeleteFunc(slices.Concat(dice, unused), isRolledAnew)
}

// setHandful takes what the GM has typed for one handful of the outcome's dice: each face, or their total.
func (p *proposal) setHandful(index int, text string) error {
	handfuls := fight.Handfuls(slices.Clone(p.outcome.Dice))
	faces, err := typedFaces(text)
	if err == nil {
		err = handfuls[index].Show(faces)
	}
	if err != nil {
		return err
	}
	p.hasOwnMargin = p.hasOwnMargin || isMargin(handfuls[index][0])
	p.keep(slices.Concat(handfuls...))
	p.ruling.Succeeds = nil
	return p.update()
}

func (p *proposal) setLost(who scene.ID, track string, amount int) error {
	if p.ruling.Lost == nil {
		p.ruling.Lost = map[scene.ID]map[string]int{}
	}
	if p.ruling.Lost[who] == nil {
		p.ruling.Lost[who] = map[string]int{}
	}
	p.ruling.Lost[who][track] = amount
	return p.update()
}

func (p *proposal) setSuccess(succeeds bool) error {
	p.ruling = scene.Ruling{Succeeds: &succeeds}
	return p.update()
}

func (p *proposal) setCondition(c scene.RuledCondition) error {
	isIt := func(old scene.RuledCondition) bool { return old.IsAbout(c.Who, c.Condition) }
	p.ruling.Conditions = append(slices.DeleteFunc(p.ruling.Conditions, isIt), c)
	return p.update()
}

// conditions lists those that are gained and those that have been spared, in an order that a change does not upset.
func (p *proposal) conditions() []scene.RuledCondition {
	all := slices.Clone(p.ruling.Conditions)
	for _, change := range p.outcome.Changes {
		isListed := func(c scene.RuledCondition) bool { return c.IsAbout(change.Who, *change.Gains) }
		if change.Gains != nil && !slices.ContainsFunc(all, isListed) {
			all = append(all, scene.RuledCondition{Who: change.Who, Condition: *change.Gains})
		}
	}
	slices.SortFunc(all, func(a, b scene.RuledCondition) int {
		return cmp.Or(cmp.Compare(a.Who, b.Who), cmp.Compare(a.Name, b.Name))
	})
	return all
}

func typedFaces(text string) (faces []int, err error) {
	separates := func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }
	for _, word := range strings.FieldsFunc(text, separates) {
		face, err := kit.ParseNumber(word, -limit.Number, limit.Number)
		if err != nil {
			return nil, errors.New("type what each die shows, with spaces between, such as 14 3 5")
		}
		faces = append(faces, face)
	}
	return faces, nil
}
