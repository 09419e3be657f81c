package joyousheroes

import (
	"math"

	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/term"
	"traitsmith/rules/internal/words"
)

// pool is a kind of challenge, and the stat that gives its dice.
type pool struct{ check, stat string }

func (p pool) value() string { return p.check + "-dice" }

var pools = []pool{
	{"melee", "body"}, {"strength", "body"}, {"agility", "body"}, {"poison", "body"},
	{"intellect", "intellect"}, {"knowledge", "intellect"}, {"social", "intellect"},
}

// heritage is the one challenge whose pool is no value of the sheet.
var heritage = pool{"heritage", "intellect"}

// targets are what an effect on the pool can name.
func (p pool) targets() []string { return []string{p.value(), p.stat, "challenge"} }

func (System) Evaluate(rs *rules.RuleSet, b *rules.Build) *rules.Sheet {
	a := audit.Begin(rs, b)
	a.Derive("pedhetl", a.Stat("pedhetl"))
	for _, p := range pools {
		a.Publish(p.value(), poolDice(a, p, 0))
	}
	a.Publish("casting-dice", castingDice(a, 0))
	a.Derive("activation", a.Stat("body"))
	a.Publish("weapon-impact", term.Sum(a.Effects("weapon-impact")...))
	languages := term.Sum(a.Effects("languages")...)
	if a.Holds("learned") {
		languages = a.Stat("intellect").Over(2, term.Up).Plus(a.Effects("languages")...)
	}
	a.Publish("languages", languages)
	if logged := game.Audit(a); logged != nil {
		checkCounts(a, logged)
	}
	return a.Finish()
}

// poolDice takes the modifier itself, since Untrained and the last die come after it.
func poolDice(a *audit.Audit, p pool, modifier int) term.Term {
	dice := a.Stat(p.stat).Plus(a.Effects(p.targets()...)...).Plus(audit.NonZero("modifier", modifier)...)
	if p.check == "melee" && a.Holds("untrained") {
		dice = dice.Plus(term.Change("Untrained", -3)).Clamp(2, 3, "Untrained holds it to 2 or 3")
	}
	return atLeastOne(dice)
}

func atLeastOne(dice term.Term) term.Term { return dice.Clamp(1, math.MaxInt, "a pool keeps one die") }

func castingDice(a *audit.Audit, modifier int) term.Term {
	pedhetl := a.Value("pedhetl")
	dice := term.Number(pedhetl.Def.Name, pedhetl.Number).Plus(a.Effects("casting-dice")...).Plus(audit.NonZero("modifier", modifier)...)
	if a.Holds("magic-dampener") {
		return dice.Replace(0, "Magic Dampener")
	}
	return dice.Clamp(0, math.MaxInt, "never below 0")
}

// worth is how many Talents or Flaws a trait counts as.
func worth(t rules.Trait) int {
	if t.ID == "enemies" {
		return t.Level
	}
	return 1
}

func countOf(rs *rules.RuleSet, traits []rules.Trait, group string) int {
	count := 0
	for _, t := range traits {
		if def := rs.Traits.Get(t.ID); def != nil && def.Group == group {
			count += worth(t)
		}
	}
	return count
}

// checkCounts holds a rolled character to the number of Talents and Flaws that its dice gave.
func checkCounts(a *audit.Audit, logged *rules.Build) {
	rs, held := a.Rules, a.Build.Traits
	flaws, owed := countOf(rs, held, flaw), countOf(rs, logged.Traits, flaw)
	if flaws < owed {
		a.Error(
			"too-few-flaws",
			audit.About{flaw},
			"The dice gave %s, and there are only %d. Put back what is missing.",
			words.Count(owed, "Flaw"),
			flaws,
		)
	}
	switch talents, earned := countOf(rs, held, talent), countOf(rs, logged.Traits, talent)+a.Awards("talents"); {
	case talents > earned:
		a.Error(
			"too-many-talents",
			audit.About{talent},
			"The character has earned %s, and has %d. Drop the rest, or reopen the creation for another pair.",
			words.Count(earned, "Talent"),
			talents,
		)
	case talents < earned:
		a.Note("unspent", audit.About{talent}, "%s still to choose.", words.Count(earned-talents, "Talent"))
	}
	for _, t := range logged.Traits {
		if a.Level(t.ID) != t.Level {
			a.Note("log-disagrees", audit.About{t.ID}, "The log of the dice gives %s, which the character no longer has as it was.", rs.NameOf(t.ID))
		}
	}
}
