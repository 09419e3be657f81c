package workshop

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/draft"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/gear"
	"traitsmith/rules/generate"
	"traitsmith/rules/mistake"
)

// assessment is what a draft comes to. It is worked out in the background, and so may be of an earlier one.
type assessment struct {
	draft   *draft.Draft
	verdict *draft.Verdict

	mistakesByEntry map[gamefile.Key]mistake.List
	figures         []figure // of the sample

	sample      *rules.Sheet // generated, and then given what the GM is looking at
	generated   *rules.Sheet
	sampledFrom sampling
	trouble     error // why the sample is a blank character

	// These are about the entry in view, if it can be tried.
	heading     string
	explanation string
	trial       *rules.Trial
}

// sampling is what a sample is generated from. While that stays the same, so do its choices.
type sampling struct {
	generate.Brief
	shape string
}

// shapeKinds are those that the generator chooses among, or by.
var shapeKinds = []string{
	"group", "score", "skill", "trait", "role", "budget", "cost", "rule",
	"list", "item", "archetype", "power", "names", "detail",
}

// current gives the assessment if it is of the draft as it is now.
func (w *Workshop) current() (o assessment, ok bool) {
	return w.assessment, w.assessment.draft == w.draft()
}

func (w *Workshop) assess() {
	d := w.draft()
	last := w.assessment
	var entry draft.Path
	var duel bool
	if page := w.step(); page != nil {
		entry = page.entry
		duel = page.Duel
	}
	brief := generate.Brief{Seed: w.side.seed, Archetype: last.sampledFrom.Archetype}
	wasCreature := d.Text(draft.Path{"archetype", brief.Archetype, "stat-block"}) == "true"
	switch {
	case kindOf(entry) == "archetype":
		brief.Archetype = entry[1]
	case kindOf(entry) == "power":
		brief.Power = entry[1]
	case wasCreature || brief.Seed != last.sampledFrom.Seed:
		brief.Archetype = ""
	}
	w.work.Request(func() func() {
		next := last.updated(d, brief)
		next.sample = withFreshRolls(withExamples(next.generated, entry), brief.Seed)
		next.mistakesByEntry = byEntry(next.verdict.Mistakes)
		if next.sample != nil {
			next.figures = figuresOf(next.sample)
		}
		switch {
		case next.sample == nil:
		case kindOf(entry) == "check":
			next.tryCheck(entry[1])
		case kindOf(entry) == "action":
			next.tryAction(entry[1])
		case kindOf(entry) == "condition":
			next.tryCondition(entry[1])
		case duel:
			next.tryFight()
		}
		return func() {
			w.assessment = next
			w.side.show(next)
			w.refresh()
		}
	})
}

func (last assessment) updated(d *draft.Draft, brief generate.Brief) assessment {
	next := assessment{draft: d, verdict: last.verdict, trouble: last.trouble}
	if d != last.draft {
		next.verdict = d.Judge()
	}
	rs := next.verdict.Rules
	if rs == nil {
		return next
	}
	if !slices.Contains(rs.Archetypes.IDs(), brief.Archetype) {
		brief.Archetype = ""
	}
	shape := d.Digest(shapeKinds...) + fmt.Sprint(len(rs.Groups.All()), len(rs.Archetypes.All()))
	next.sampledFrom = sampling{brief, shape}
	// Among very many traits and skills the generator takes seconds, and would hold up the verdict on every key.
	const mostToChooseAmong = 500
	isSlow := len(rs.Traits.All())+len(rs.Skills.All()) > mostToChooseAmong
	keepsChoices := next.sampledFrom == last.sampledFrom || isSlow && brief == last.sampledFrom.Brief
	if last.generated != nil && keepsChoices {
		next.generated = rs.Evaluate(last.generated.Build)
		if next.generated.Legal() && next.trouble == nil || d == last.draft || isSlow {
			return next
		}
	}
	cast, err := generate.New(rs, brief)
	if err == nil {
		next.generated, err = cast.Next()
	}
	next.trouble = err
	if err != nil {
		next.generated = rs.NewCharacter()
		return next
	}
	isSamePerson := last.generated != nil && last.trouble == nil && brief == last.sampledFrom.Brief
	if isSamePerson && d.Digest("names") == last.draft.Digest("names") {
		next.generated = next.generated.Try(func(b *character.Build) { b.Name = last.generated.Build.Name })
	}
	return next
}

// withFreshRolls rolls the rolled values anew, since the sample keeps its choices while their dice are being typed.
func withFreshRolls(s *rules.Sheet, seed uint64) *rules.Sheet {
	if s == nil {
		return nil
	}
	random := rand.New(rand.NewPCG(seed, 0))
	for _, value := range s.RolledValues() {
		s = s.Try(func(b *character.Build) { s.RollValue(b, value.Def, random) })
	}
	return s
}

// withExamples gives a character the entry in view, and unless an archetype has equipped it, something from each list.
func withExamples(s *rules.Sheet, entry draft.Path) *rules.Sheet {
	if s == nil || kindOf(entry) == "archetype" || kindOf(entry) == "power" { // these are about what the generator does
		return s
	}
	isBare := len(s.Rules.Archetypes.All()) == 0 || len(s.Build.Items) == 0
	return s.Try(func(b *character.Build) {
		switch rs := s.Rules; {
		case kindOf(entry) == "item" && rs.Items.Get(entry[1]) != nil:
			list := rs.Items.Get(entry[1]).List
			b.Items = slices.DeleteFunc(b.Items, func(item character.Item) bool { return item.List == list })
			b.Items = append(b.Items, character.Item{List: list, ID: entry[1]})
		case kindOf(entry) == "trait" && rs.Traits.Get(entry[1]) != nil:
			b.SetTrait(entry[1], len(rs.Traits.Get(entry[1]).Levels))
		case kindOf(entry) == "role" && rs.Roles.Get(entry[1]) != nil:
			group := rs.Roles.Get(entry[1]).Group
			givesWay := func(id string) bool { return rs.Roles.Get(id) == nil || rs.Roles.Get(id).Group == group }
			b.Roles = append(slices.DeleteFunc(b.Roles, givesWay), entry[1])
		}
		changesFigures := func(item character.Item) bool { return !s.Rules.Items.Get(item.ID).IsEmpty() }
		for _, list := range gear.Lists(s.Rules) {
			offered := slices.DeleteFunc(list.Catalogue(s), changesFigures) // a magic belt would be no fair example
			if len(offered) > 0 && list.Worn && isBare &&
				!slices.ContainsFunc(b.Items, func(item character.Item) bool { return item.List == list.ID }) {
				b.Items = append(b.Items, offered[0])
			}
		}
	})
}
