package scene

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules/fight"
	"traitsmith/rules/words"
)

// report puts what came of an action into one sentence.
type report struct {
	scene     *Scene
	action    Action
	blows     []blow
	isAttack  bool
	hasFailed bool   // its check has
	verdict   string // of a move that is only a check, in the game's words
}

// finish gives an outcome its sentence, and a line for what the action has cost.
func (r report) finish(o Outcome) Outcome {
	a := r.action
	effects, cost := r.withoutCost(o.Changes)
	if cost != "" {
		o.Working = append(slices.Clip(o.Working), "Cost: "+cost+".")
	}
	o.Says = r.sentence(r.withoutEcho(r.scene.newsOf(effects))) + "."
	if a.Move.Kind != fight.Test {
		id := a.Move.Action
		o.deed = &Deed{Who: a.By, Action: id.Action, With: id.With, On: a.Targets, Free: a.Move.IsFree}
	}
	return o
}

// withoutCost takes the actor's loss of energy and the like out of some changes, and says what that is.
func (r report) withoutCost(changes []Change) (effects []Change, cost string) {
	by := r.action.By
	lost := lostIn(changes, by)
	if lost == nil {
		return changes, ""
	}
	var spent, parts []string
	for _, track := range r.scene.Fighter(by).Tracks() {
		if amount := lost[track.ID]; amount > 0 && !track.IsHarmed && r.action.Move.Kind == fight.Spell {
			spent = append(spent, track.ID)
			left := words.Number(track.Left - amount)
			parts = append(parts, fmt.Sprintf("%d %s (%s left)", amount, track.Name, left))
		}
	}
	for _, change := range changes {
		if change.Who == by {
			change.Lost = maps.Clone(change.Lost)
			maps.DeleteFunc(change.Lost, func(track string, _ int) bool { return slices.Contains(spent, track) })
		}
		effects = append(effects, change)
	}
	return effects, words.And(parts)
}

// withoutEcho leaves out that one who takes a stance is now in it.
func (r report) withoutEcho(all []news) []news {
	echo := gaining(fight.Condition{Name: r.action.Move.Name})
	return slices.DeleteFunc(all, func(n news) bool { return n.losses == nil && slices.Equal(n.rest, []string{echo}) })
}

func (r report) sentence(all []news) string {
	opening := r.opening()
	targets := r.targets()
	hasHit := slices.ContainsFunc(r.blows, func(b blow) bool { return b.hits })
	at := -1
	if len(targets) == 1 && !r.action.Move.IsCheck() {
		at = slices.IndexFunc(all, func(n news) bool { return n.who == targets[0] })
	}
	switch {
	case at >= 0 && r.isAttack && len(r.blows) == 1 && all[at].losses != nil:
		opening += " for " + cmp.Or(all[at].damage, words.And(all[at].losses))
		all[at].losses = nil
		if all[at].rest == nil {
			all = slices.Delete(all, at, at+1)
		}
	case at >= 0 && !r.isAttack && targets[0] == r.action.By:
		opening += " and " + all[at].predicate()
		all = slices.Delete(all, at, at+1)
	case at >= 0 && !r.isAttack && !r.hasFailed:
		opening += ", who " + all[at].predicate()
		all = slices.Delete(all, at, at+1)
	case len(all) > 0 || r.hasFailed || r.action.Move.IsCheck():
	case r.isAttack && hasHit:
		opening += " for 0 damage"
	case !r.isAttack && (!hasHit || !r.action.Move.Helps()):
		opening += ", but it has no effect"
	}
	var clauses []string
	for _, n := range all {
		clauses = append(clauses, n.clause())
	}
	switch len(clauses) {
	case 0:
		return opening
	case 1:
		return opening + ", and " + clauses[0]
	}
	return opening + ": " + strings.Join(clauses, "; ")
}

// targets lists each once.
func (r report) targets() (ids []ID) {
	for _, id := range r.action.Targets {
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// opening says who did what to whom.
func (r report) opening() string {
	a := r.action
	name := r.scene.name(a.By)
	move := a.Move.Name
	var names []string
	for _, id := range r.targets() {
		if id != a.By || r.isAttack || len(a.Targets) > 1 {
			names = append(names, r.scene.name(id))
		}
	}
	on := ""
	if names != nil {
		on = " on " + words.And(names)
	}
	spell, isCast := strings.CutPrefix(move, "Cast ")
	switch {
	case isCast && r.hasFailed:
		return name + " fails to cast " + spell + on
	case isCast:
		return name + " casts " + spell + on
	case a.Move.IsCheck() && a.Ruling.Succeeds == nil:
		return name + " tries " + move + on + ": " + asClause(r.verdict)
	case r.hasFailed:
		return name + " tries " + move + on + " and fails"
	case a.Move.IsCheck():
		return name + " tries " + move + on + " and succeeds"
	case r.isAttack:
		return r.attack(name, words.And(names), move)
	}
	return name + " uses " + move + on
}

func (r report) attack(name, targets, move string) string {
	hits := len(slices.DeleteFunc(slices.Clone(r.blows), func(b blow) bool { return !b.hits }))
	switch {
	case hits == 0 && len(r.blows) == 1 && r.blows[0].isDefended:
		return fmt.Sprintf("%s fends off %s's %s", targets, name, move)
	case hits == 0:
		return fmt.Sprintf("%s misses %s with %s", name, targets, move)
	case len(r.blows) == 1:
		return fmt.Sprintf("%s hits %s with %s", name, targets, move)
	}
	return fmt.Sprintf("%s hits %s out of %d with %s", name, words.Count(hits, "time"), len(r.blows), move)
}

// asClause makes some sentences part of another.
func asClause(sentences string) string {
	parts := strings.Split(strings.TrimSuffix(sentences, "."), ". ")
	for i, part := range parts {
		if letters := []rune(part); len(letters) > 0 {
			parts[i] = strings.ToLower(string(letters[0])) + string(letters[1:])
		}
	}
	return strings.Join(parts, "; ")
}
