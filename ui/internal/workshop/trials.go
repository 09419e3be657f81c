package workshop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/draft"
	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/editions"
	"traitsmith/ui/internal/kit"
)

// The runs and the time that a trial fight gets, so that typing is not held up.
const (
	trialRuns = 500
	trialTime = time.Second
)

func (o *assessment) tryCheck(id string) {
	name, trial, err := o.verdict.Odds(id, o.sample)
	switch {
	case o.hasMistake("check", id):
		o.heading = "No odds yet"
		o.explanation = "Fix the mistake in this check to see its odds."
	case err != nil:
		o.heading = "No odds"
		o.explanation = kit.Sentence(err)
	default:
		o.heading = name + ": " + words.Percent(trial.Chance)
		o.explanation = trial.Working
		o.trial = &trial
	}
}

func (o *assessment) hasMistake(kind, id string) bool {
	return o.mistakesByEntry[gamefile.Key{Kind: kind, ID: id}] != nil
}

func duel(one, other fight.Entrant) (fight.Result, error) {
	ctx, cancel := context.WithTimeout(context.Background(), trialTime)
	defer cancel()
	sides := []fight.Side{{Fighters: []fight.Entrant{one}}, {Fighters: []fight.Entrant{other}}}
	return fight.Simulate(ctx, fight.Field{Sides: sides, IsRough: true}, trialRuns, 1)
}

func (o *assessment) tryFight() {
	if _, err := fight.RuleOf(o.sample.Rules); err != nil {
		return
	}
	twin := fight.Entrant{Sheet: o.sample}
	result, err := duel(twin, twin)
	switch {
	case errors.Is(err, context.DeadlineExceeded) || err == nil && result.Draws > 0.5:
		o.heading = "The test fight never ends"
		o.explanation = "Too few attacks hit or deal damage, or nobody is ever out of the fight."
	case err != nil:
		o.heading = "The test fight could not be run"
		o.explanation = kit.Sentence(err)
	default:
		o.heading = fmt.Sprintf("A test fight lasts %.1f rounds", result.Rounds)
		o.explanation = fmt.Sprintf("That is the average of %d fights between the sample character and an "+
			"identical copy.", trialRuns)
	}
}

// The members of a scene that [withTwin] makes.
const (
	theSample scene.ID = iota + 1
	theTwin
)

func withTwin(sample *rules.Sheet) *scene.Scene {
	twin := sample.Try(func(b *character.Build) { b.Name = "The copy" })
	s, _ := scene.New(sample.Rules).Add(scene.Member{Sheet: sample}, scene.Member{Side: 1, Sheet: twin}) // two fit
	return s
}

// tryAction has the sample make an action once, and then fight with it.
func (o *assessment) tryAction(id string) {
	o.heading = "This action could not be tested"
	if o.hasMistake("action", id) {
		o.explanation = "Fix the mistake in this action to see it tried out."
		return
	}
	user, move, found := o.userOf(id)
	if !found {
		o.explanation = "The sample character has nothing to use this action with. Click “New sample” to try another."
		return
	}
	s := withTwin(user)
	action := scene.Action{By: theSample, Move: move, Targets: []scene.ID{theTwin}}
	if move.Helps() {
		action.Targets = []scene.ID{theSample}
		s = halfHurt(s)
	}
	chance, _, err := s.Chance(action)
	if err != nil {
		o.explanation = kit.Sentence(err)
		return
	}
	o.heading = move.Name + " works " + words.Percent(chance)
	o.explanation = editions.Paragraphs(s.Obstacle(action), exampleOf(s, action), worthOf(user, move))
}

// userOf gives the sample with an action. If the action is only for others, the sample is given it all the same.
func (o *assessment) userOf(id string) (user *rules.Sheet, move fight.Move, found bool) {
	isIt := func(m fight.Move) bool { return m.Action.Action == id }
	user = o.sample
	moves := fight.AtRest(user).Moves()
	if !slices.ContainsFunc(moves, isIt) {
		forAll := o.draft.Set(draft.Path{"action", id, "where"}, draft.Figure("true"))
		user = cmp.Or(forAll.Judge().Rules, user.Rules).Evaluate(user.Build)
		moves = fight.AtRest(user).Moves()
	}
	if at := slices.IndexFunc(moves, isIt); at >= 0 {
		return user, moves[at], true
	}
	return nil, move, false
}

// halfHurt takes half of the sample's first track, so that there is something to heal.
func halfHurt(s *scene.Scene) *scene.Scene {
	tracks := s.Fighter(theSample).Tracks()
	if tracks == nil {
		return s
	}
	wound := scene.Change{Who: theSample, Lost: map[string]int{tracks[0].ID: tracks[0].Max / 2}}
	return s.Record(scene.Event{Changes: []scene.Change{wound}})
}

func trialDice() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

// exampleOf tells of one use of an action. It looks for one that works.
func exampleOf(s *scene.Scene, action scene.Action) string {
	const tries = 20
	var outcome scene.Outcome
	random := trialDice()
	for try := 0; try < tries && !outcome.Succeeds; try++ {
		rolled, err := s.Resolve(action, scene.Dice{Random: random})
		if err != nil {
			return kit.Sentence(err)
		}
		outcome = rolled
	}
	told := "For example: " + outcome.Says
	return strings.Join(append([]string{told}, outcome.Working...), "\n")
}

// worthOf says what an action does for the sample in a duel, or nothing if the game has no fights.
func worthOf(user *rules.Sheet, move fight.Move) string {
	var weapons, uses []fight.Tactic
	for _, tactic := range fight.AllTactics(user).Stored() {
		if tactic.Action == "" {
			weapons = append(weapons, tactic)
		} else if tactic.Action == move.Action.Action && tactic.With == move.Action.With && uses == nil {
			uses = append(uses, tactic)
		}
	}
	withIt := fight.Entrant{Sheet: user, Tactics: slices.Concat(uses, weapons)}
	result, err := duel(withIt, fight.Entrant{Sheet: user, Tactics: weapons})
	if err != nil || weapons == nil {
		return ""
	}
	const pattern = "With this action, the sample character wins %.0f%% of fights against a copy who uses only weapons."
	return fmt.Sprintf(pattern, 100*result.Wins[0])
}

// tryCondition gives the sample a condition, and says what that changes in a round with its twin.
func (o *assessment) tryCondition(id string) {
	conditions := fight.Conditions(o.sample.Rules)
	at := slices.IndexFunc(conditions, func(c fight.Condition) bool { return c.ID == id })
	if at < 0 || o.hasMistake("condition", id) {
		return
	}
	before := halfHurt(withTwin(o.sample))
	after := before.Apply("", nil, []scene.Change{{Who: theSample, Gains: &conditions[at]}}, trialDice())
	o.heading = "The sample character is " + conditions[at].Name
	o.explanation = editions.Paragraphs(
		cmp.Or(conditions[at].Effect(o.sample.Rules), "This condition changes no numbers."),
		changeOfChance("The sample character hits an identical foe", before, after, theSample, theTwin),
		changeOfChance("An identical foe hits the sample character", before, after, theTwin, theSample),
		firstTurnOf(after))
}

func changeOfChance(what string, before, after *scene.Scene, by, target scene.ID) string {
	var chances []string
	for _, s := range []*scene.Scene{after, before} {
		moves := s.Fighter(by).Moves()
		if moves == nil || moves[0].Kind != fight.Strike {
			return ""
		}
		chance, _, _ := s.Chance(scene.Action{By: by, Move: moves[0], Targets: []scene.ID{target}}) // 0 if it is barred
		chances = append(chances, words.Percent(chance))
	}
	if chances[0] == chances[1] {
		return ""
	}
	return fmt.Sprintf("%s %s of the time, instead of %s.", what, chances[0], chances[1])
}

// firstTurnOf tells what the start of the sample's turn does to it, if anything.
func firstTurnOf(s *scene.Scene) string {
	begun := s.Reorder(s.Order(), trialDice())
	own := slices.DeleteFunc(slices.Clone(begun.Log[len(begun.Log)-1].Changes), func(c scene.Change) bool {
		return c.Who != theSample || c.Lost == nil
	})
	if told := s.Tell(own); told != "" {
		return "For example, on their next turn: " + told
	}
	return ""
}
