package audit

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

func (a *Audit) readTraits() {
	a.Traits = make([]rules.HeldTrait, 0, len(a.Build.Traits))
	seen := map[Key]bool{}
	text := 0
	for i, trait := range a.Build.Traits {
		def := a.Rules.Traits.Get(trait.ID)
		if def == nil {
			a.unknown("trait", trait.ID, a.Rules.Traits.IDs())
			continue
		}
		if a.Rules.Game != nil { // over a built-in game the traits still count, and only their texts are cut
			text += textSize(def, trait)
		}
		if text > mostText {
			a.Error("too-much-text", About{def.ID},
				"The traits come to more than 1 MB of text, so %s and those after it count for nothing.", def.Name)
			return
		}
		held := rules.HeldTrait{Trait: trait, Def: def, Index: i}
		held.Subject = a.subject(def, trait)
		held.Start = a.traitStart(def)
		lowest := 1
		if group := a.Rules.Groups.Get(def.Group); group.Of == "trait" {
			lowest = group.Min
		}
		held.Level = max(a.inRange(&def.Entry, trait.Level, lowest, len(def.Levels)), held.Start)
		key := Key{id: def.ID}
		if def.Repeatable {
			key = KeyOf(def.ID, held.Subject)
		}
		held.Ignored = seen[key]
		seen[key] = true
		if held.Ignored {
			a.duplicate(def.ID, held.Title())
		}
		a.Traits = append(a.Traits, held)
	}
	a.addGivenTraits(seen)
}

// Preview gives a sheet with these scores and the build's traits, before those are read and their problems reported.
func (a *Audit) Preview() *rules.Sheet {
	ahead := &Audit{Sheet: new(*a.Sheet)}
	ahead.Problems = nil
	ahead.Unknown = nil
	ahead.readTraits()
	return ahead.Sheet
}

// textSize is about how many bytes a trait adds to a sheet.
func textSize(def *gamefile.Trait, trait character.Trait) int {
	size := len(def.Name) + len(def.Levels.At(trait.Level))
	for _, effect := range def.Effects {
		situation := len(effect.When) + strings.Count(effect.When, "{detail}")*len(trait.Detail)
		size += perLine*(1+len(effect.On)) + len(def.Name) + situation
	}
	return size
}

func (a *Audit) subject(def *gamefile.Trait, trait character.Trait) string {
	switch {
	case def.Options != nil:
		return words.Labelled(cmp.Or(optionFor(def, trait.Detail), words.IDFor(trait.Detail)))
	case trait.Skill == "" || !def.ForSkill:
		return trait.Detail
	}
	name := a.Rules.Skills.Name(trait.Skill)
	if skill := a.Skill(trait.Skill); skill != nil {
		name = skill.Def.Name
	}
	return strings.TrimSuffix(name+": "+trait.Detail, ": ")
}

// optionFor finds the option that a detail means, however either is spelt.
func optionFor(def *gamefile.Trait, detail string) string {
	wanted := words.IDFor(detail)
	isWanted := func(option string) bool { return option == wanted || words.IDFor(option) == wanted }
	if at := slices.IndexFunc(def.Options, isWanted); at >= 0 {
		return def.Options[at]
	}
	return ""
}

// Trait returns the first counting trait with that id, or nil. A trait at level 0 is not held.
func (a *Audit) Trait(id string) *rules.HeldTrait {
	for i := range a.Traits {
		if t := &a.Traits[i]; t.ID == id && !t.Ignored && t.Level > 0 {
			return t
		}
	}
	return nil
}

// Level is the level of a trait, or 0 if it is not held.
func (a *Audit) Level(id string) int {
	if t := a.Trait(id); t != nil {
		return t.Level
	}
	return 0
}

// Holds reports whether the character has the trait, skill or role.
func (a *Audit) Holds(id string) bool {
	return a.Trait(id) != nil || a.Skill(id) != nil || slices.Contains(a.Build.Roles, id)
}

func (a *Audit) checkTrait(t *rules.HeldTrait) {
	if t.Level == 0 {
		return
	}
	def := t.Def
	a.checkBan(&def.Entry)
	if def.Natural && t.Level > t.Start+a.choicesOffering(def.ID) {
		a.reportLimit("stat-block-only", About{def.ID},
			"%s is only for creatures. Remove it, or make this character a stat block on the “GM only” page.", def.Name)
	}
	if !def.ForSkill {
		a.checkDetail(&def.Entry, def.Question(t.Level), t.Detail)
	}
	if option := words.IDFor(t.Detail); def.Options != nil && option != "" && optionFor(def, t.Detail) == "" {
		a.Error("unknown-option", About{def.ID}, "%s has no kind %q.%s",
			def.Name, t.Detail, words.Suggest(option, def.Options))
	}
	a.checkCompany(t)
	for _, score := range a.Scores {
		if caps := def.Caps[score.Def.ID]; len(caps) > 0 && score.Own() > caps.At(t.Level) {
			a.Error("score-too-high", About{def.ID, score.Def.ID},
				"%s allows %s %d at most, but this character has %d. %s",
				t.Rank(), score.Def.Name, caps.At(t.Level), score.Own(), orDrop("Lower "+score.Def.Name, &def.Entry))
		}
	}
	if advice := def.Advice.At(t.Level); advice != "" {
		a.Note("see-gm", About{def.ID}, "%s: %s", t.Rank(), advice)
	}
	for i := range def.Effects {
		if effect := &def.Effects[i]; effect.When != "" && amount(t, effect) != 0 {
			a.List(t.ID, modifier(t, effect))
		}
	}
}

// checkCompany checks what a trait may, must and should not be held with.
func (a *Audit) checkCompany(t *rules.HeldTrait) {
	def := t.Def
	for _, id := range def.Excludes {
		if a.Holds(id) {
			a.clash(def, id)
		}
	}
	if def.Pair > def.ID && a.Holds(def.Pair) { // once for the two
		a.clash(def, def.Pair)
	}
	a.checkNeeds(&def.Entry, def.Needs)
	for _, id := range def.OddWith {
		if a.Holds(id) {
			a.Note("odd-pair", About{def.ID, id},
				"%s and %s work against each other. The rules allow both, but you may want only one.",
				def.Name, a.Rules.NameOf(id))
		}
	}
}

func (a *Audit) checkNeeds(entry *gamefile.Entry, needs []string) {
	if len(needs) > 0 && !slices.ContainsFunc(needs, a.Holds) {
		a.Error("requirement-unmet", append(About{entry.ID}, needs...), "%s needs %s. %s",
			entry.Name, words.Or(Names(a.Rules, needs)), orDrop("Add that", entry))
	}
}

func (a *Audit) clash(def *gamefile.Trait, other string) {
	a.Error("exclusion", About{def.ID, other}, "%s cannot be combined with %s. Remove one of them.",
		def.Name, a.Rules.NameOf(other))
}

// Names lists the names of the entries with those ids.
func Names(rs *rules.RuleSet, ids []string) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = rs.NameOf(id)
	}
	return names
}
