package fight

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
)

// MoveKind sorts what a fighter can do.
type MoveKind int

const (
	Strike MoveKind = iota // an attack under the fight rule
	Spell                  // a check that spends from a track
	Test                   // any other check
)

// Move is something that a fighter can attempt.
type Move struct {
	rules.Check // for a strike, only its Name and Modifier
	Kind        MoveKind
	About       string

	line     int
	handicap int
}

// Moves lists a fighter's attacks, then its spells, and then its other checks.
func (f Fighter) Moves() (moves []Move) {
	game := engine.Of(f.Sheet.Rules)
	if game.Fight() != nil {
		for i, row := range f.Lines().Rows {
			moves = append(moves, Move{Check: rules.Check{Name: row.Label, Modifier: "Modifier"}, line: i,
				About: fmt.Sprintf("Attack %s, damage %s", row.Cells[0], row.Cells[2])})
		}
	}
	for _, check := range game.ChecksAt(f.status()) {
		move := Move{Check: check.Check, Kind: Test, About: check.About, handicap: check.Handicap}
		if check.Spends {
			move.Kind = Spell
		}
		moves = append(moves, move)
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return int(a.Kind - b.Kind) })
	return moves
}

// Action is a move in its circumstances.
type Action struct {
	By         Fighter
	Move       Move     // one of its own
	Against    *Fighter // a strike and an opposed check need one
	Modifier   int      // besides the penalties, which are counted
	Difficulty int      // for a check that has a target
	With       string   // a skill that the check may add
}

// Die is one that an action has asked for. With no Name, it is the margin of a contest.
type Die struct {
	For, Name string
	Face      int
}

// Outcome is what came of an action. It is only a proposal, which the GM may change.
type Outcome struct {
	Succeeds bool
	Says     string
	Working  []string
	Dice     []Die
	Harm     map[string]int // what the target loses, by track
	Cost     map[string]int // and what the one who acts does
	Defended bool           // the target has used a defence
}

var errNoTarget = errors.New("this needs a target")

func (a Action) attacker() engine.Status {
	status := a.By.status()
	status.Attack += a.Modifier
	return status
}

func (a Action) attempt() rules.Attempt {
	attempt := rules.Attempt{Check: a.Move.ID, With: a.With, Modifier: a.Modifier + a.Move.handicap}
	if a.Move.Target != "" {
		attempt.Target = &a.Difficulty
	}
	if a.Move.Opposed {
		attempt.Against = a.Against.Affected()
	}
	return attempt
}

// Chance is the chance of success. It is not exact where the dice can fall in too many ways to go through.
// For a move that the fighter cannot attempt it is 0, and the error is a [rules.BarredError].
func (a Action) Chance() (chance float64, exact bool, err error) {
	switch {
	case a.Against == nil && (a.Move.Kind == Strike || a.Move.Opposed):
		return 0, false, errNoTarget
	case a.Move.Kind == Strike:
		chance, exact = a.By.rule().ChanceToHit(a.attacker(), a.Move.line, a.Against.status())
		return chance, exact, nil
	}
	trial, err := a.By.Affected().Prepare(a.attempt())
	if trial.Barred {
		err = rules.BarredError{Reason: trial.Working}
	}
	return trial.Chance, true, err
}

// Resolve takes the faces of real dice, in the order that the rule asks for them, and rolls any more that it needs.
func (a Action) Resolve(faces []int, random *rand.Rand) (Outcome, error) {
	if a.Against == nil && (a.Move.Kind == Strike || a.Move.Opposed) {
		return Outcome{}, errNoTarget
	}
	source := &formula.DiceSource{Typed: faces, Random: random}
	made, err := a.make(source)
	outcome := Outcome{
		Succeeds: made.Succeeds,
		Says:     made.Says,
		Working:  made.Working,
		Harm:     made.Harm,
		Cost:     made.Cost,
		Defended: made.Defended,
	}
	for _, die := range source.Thrown {
		purpose := strings.TrimSpace(strings.TrimSuffix(die.For, die.Die))
		outcome.Dice = append(outcome.Dice, Die{purpose, die.Die, die.Face})
	}
	return outcome, errors.Join(err, source.Err)
}

func (a Action) make(source *formula.DiceSource) (engine.Outcome, error) {
	if a.Move.Kind != Strike {
		attempt := a.attempt()
		attempt.Target = &a.Difficulty
		return engine.Of(a.By.Sheet.Rules).Attempt(a.By.Affected(), attempt, source)
	}
	outcome := a.By.rule().Strike(a.attacker(), a.Move.line, a.Against.status(), source)
	outcome.Says = "It misses."
	if outcome.Succeeds {
		outcome.Says = "It hits."
	}
	return outcome, nil
}

// Overruled is an outcome as the GM has it. Its working says so, if that differs from the rule.
func (o Outcome) Overruled(succeeds bool, harm, cost map[string]int) Outcome {
	harm = withoutZeros(harm)
	cost = withoutZeros(cost)
	if succeeds != o.Succeeds || !maps.Equal(harm, withoutZeros(o.Harm)) || !maps.Equal(cost, withoutZeros(o.Cost)) {
		o.Working = append(slices.Clip(o.Working), "The GM has changed the result.")
	}
	if succeeds != o.Succeeds {
		o.Says = map[bool]string{true: "It succeeds, by the GM's word.", false: "It fails, by the GM's word."}[succeeds]
	}
	o.Succeeds = succeeds
	o.Harm = harm
	o.Cost = cost
	return o
}

// withoutZeros gives nil if nothing is left.
func withoutZeros(amounts map[string]int) map[string]int {
	amounts = maps.Clone(amounts)
	maps.DeleteFunc(amounts, func(_ string, amount int) bool { return amount == 0 })
	if len(amounts) == 0 {
		return nil
	}
	return amounts
}

// DiceText names some dice in their order, as "attack d20, damage 2d6" does.
func DiceText(dice []Die) string {
	var parts []string
	for len(dice) > 0 {
		first := dice[0]
		count := 1
		for count < len(dice) && dice[count].For == first.For && dice[count].Name == first.Name {
			count++
		}
		name := first.Name
		if name == "" {
			name = "(of the whole contest, below 0 if it is lost)"
		} else if count > 1 {
			name = strconv.Itoa(count) + name
		}
		parts = append(parts, strings.TrimSpace(first.For+" "+name))
		dice = dice[count:]
	}
	return strings.Join(parts, ", ")
}
