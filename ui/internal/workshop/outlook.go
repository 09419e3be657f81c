package workshop

import (
	"context"
	"fmt"
	"slices"
	"time"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/draft"
	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/gear"
	"traitsmith/rules/generate"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// outlook is what a draft comes to. It is worked out in the background, and so may be of an earlier one.
type outlook struct {
	draft   *draft.Draft
	verdict *draft.Verdict

	mistakesByEntry map[gamefile.Key]mistake.List
	figures         []figure // of the sample

	sample    *rules.Sheet // generated, and then given what the GM is looking at
	generated *rules.Sheet
	drawnFrom sampling
	trouble   error // why the sample is a blank character

	heading, says string // about the check or the fight in view
	trial         *rules.Trial
}

// sampling is what a sample is generated from. While that stays the same, so do its choices.
type sampling struct {
	generate.Brief
	shape string
}

// shapeKinds are those that the generator chooses among, or by.
var shapeKinds = []string{"group", "score", "skill", "trait", "role", "budget", "cost", "rule", "list", "item", "archetype", "power", "names", "detail"}

// current gives the outlook if it is of the draft as it is now.
func (w *Workshop) current() (o outlook, ok bool) { return w.outlook, w.outlook.draft == w.draft() }

func (w *Workshop) reckon() {
	d, last, entry, duel := w.draft(), w.outlook, draft.Path(nil), false
	if page := w.step(); page != nil {
		entry, duel = page.entry, page.Duel
	}
	brief := generate.Brief{Seed: w.side.seed, Archetype: last.drawnFrom.Archetype}
	if kindOf(entry) == "archetype" {
		brief.Archetype = entry[1]
	} else if kindOf(entry) == "power" {
		brief.Power = entry[1]
	} else if d.Text(draft.Path{"archetype", brief.Archetype, "stat-block"}) == "true" || brief.Seed != last.drawnFrom.Seed {
		brief.Archetype = ""
	}
	w.work.Request(func() func() {
		next := last.of(d, brief)
		next.sample = withExamples(next.generated, entry)
		next.mistakesByEntry = byEntry(next.verdict.Mistakes)
		if next.sample != nil {
			next.figures = figuresOf(next.sample)
		}
		switch {
		case next.sample == nil:
		case kindOf(entry) == "check":
			next.tryCheck(entry[1])
		case duel:
			next.tryFight()
		}
		return func() {
			w.outlook = next
			w.side.show(next)
			w.refresh()
		}
	})
}

func (last outlook) of(d *draft.Draft, brief generate.Brief) outlook {
	next := outlook{draft: d, verdict: last.verdict, trouble: last.trouble}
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
	next.drawnFrom = sampling{brief, d.Digest(shapeKinds...) + fmt.Sprint(len(rs.Groups.All()), len(rs.Archetypes.All()))}
	// Among very many traits and skills the generator takes seconds, and would hold up the verdict on every key.
	const mostToChooseAmong = 500
	isSlow := len(rs.Traits.All())+len(rs.Skills.All()) > mostToChooseAmong
	keepsChoices := next.drawnFrom == last.drawnFrom || isSlow && brief == last.drawnFrom.Brief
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
	} else if last.generated != nil && last.trouble == nil && brief == last.drawnFrom.Brief && d.Digest("names") == last.draft.Digest("names") {
		next.generated = next.generated.Try(func(b *character.Build) { b.Name = last.generated.Build.Name })
	}
	return next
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
			b.Items = append(slices.DeleteFunc(b.Items, func(item character.Item) bool { return item.List == list }), character.Item{List: list, ID: entry[1]})
		case kindOf(entry) == "trait" && rs.Traits.Get(entry[1]) != nil:
			b.SetTrait(entry[1], len(rs.Traits.Get(entry[1]).Levels))
		case kindOf(entry) == "role" && rs.Roles.Get(entry[1]) != nil:
			group := rs.Roles.Get(entry[1]).Group
			b.Roles = append(slices.DeleteFunc(b.Roles, func(id string) bool { return rs.Roles.Get(id) == nil || rs.Roles.Get(id).Group == group }), entry[1])
		}
		for _, list := range gear.Lists(s.Rules) {
			if offered := list.Catalogue(s); len(offered) > 0 && list.Worn && isBare &&
				!slices.ContainsFunc(b.Items, func(item character.Item) bool { return item.List == list.ID }) {
				b.Items = append(b.Items, offered[0])
			}
		}
	})
}

func (o *outlook) tryCheck(id string) {
	name, trial, err := o.verdict.Odds(id, o.sample)
	switch {
	case slices.ContainsFunc(o.verdict.Mistakes, func(m mistake.Mistake) bool { return draft.Path(m.Path).Within(draft.Path{"check", id}) }):
		o.heading, o.says = "No odds yet", "They come once its mistake is mended."
	case err != nil:
		o.heading, o.says = "No odds", kit.Sentence(err)
	default:
		o.heading, o.says, o.trial = name+": "+words.Percent(trial.Chance), trial.Working, &trial
	}
}

func (o *outlook) tryFight() {
	const runs = 500
	if _, err := fight.RuleOf(o.sample.Rules); err != nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	result, err := fight.Simulate(ctx, [][]*rules.Sheet{{o.sample}, {o.sample}}, runs, 1)
	switch {
	case ctx.Err() != nil || err == nil && result.Draws > 0.5:
		o.heading, o.says = "Against a twin: no end", "Too few attacks hit, or do harm, or nobody ever goes out."
	case err != nil:
		o.heading, o.says = "No fight", kit.Sentence(err)
	default:
		o.heading, o.says = fmt.Sprintf("Against a twin: %.1f rounds", result.Rounds), fmt.Sprintf("That is the mean of %d fights.", runs)
	}
}
