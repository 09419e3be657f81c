package darkeye

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/guide"
	"traitsmith/rules/words"
)

// The steps of a level.
const (
	rise     = "rise"
	virtue   = "virtue"
	flaw     = "flaw"
	gain     = "gain"
	divide   = "divide"
	attempts = "attempts"
)

// The steps of the one move that is kept of a finished level.
const (
	begun = "first-level"
	risen = "level"
)

// level is the dice of one level. It implements [guide.Chapter].
type level struct {
	s      *rules.Sheet
	b      *character.Build
	number int
	at     string
	keptAs string
	gained map[string]int // by score, value or skill
	life   int            // rolled, and still to divide
	budget
}

// dueLevel finds the lowest level whose dice are still to roll. A hero from paper has had those of the level that was
// typed.
func dueLevel(s *rules.Sheet, b *character.Build) guide.Chapter {
	awarded := (&audit.Audit{Sheet: s}).Awards("level")
	owed := 0
	for _, move := range b.Growth {
		owed += move.Scores["level"]
		if move.Step == risen {
			owed--
		}
	}
	isFirst := guide.Finished(b.Log) && len(b.Growth) == len(guide.OpenMoves(b))
	owed += max(awarded, 0)
	if isFirst {
		owed++
	}

	l := &level{s: s, b: b, number: max(s.Score("level")-owed+1, 1), at: virtue, keptAs: risen}
	if isFirst {
		l.keptAs = begun
	}
	switch {
	case owed <= 0 && s.Value("adventure-points").Number < s.Value("next-level").Number:
		return nil
	case owed <= 0:
		l.number = s.Score("level") + 1
		l.at = rise
	case isFirst && s.Rules.Ruling("first-level") != "full":
		l.at = attempts
	}
	l.gained = map[string]int{}
	l.budget = budgetOf(s)
	for _, move := range guide.OpenMoves(b) {
		l.follow(move)
	}
	return l
}

func (l *level) At() string { return l.at }
func (l *level) Over() bool { return l.at == risen }

func (l *level) Describe() (rules.Step, []string) {
	step := func(title, prompt string) rules.Step {
		return rules.Step{Title: fmt.Sprintf("Level %d: %s", l.number, title), Prompt: prompt}
	}
	switch l.at {
	case rise:
		return step(
			"enough adventure points",
			"At a new level, roll to improve a virtue, a flaw, life and talents.",
		), []string{rise}
	case virtue:
		return step(
			"raise a virtue",
			"Pick a virtue and roll three d20. It rises if any die equals or beats it.",
		), l.members(virtue)
	case flaw:
		return step(
			"lower a flaw",
			"Pick a flaw and roll three d20. It drops if any die is equal to it or lower.",
		), l.members(flaw)
	case gain:
		return step("gain life", fmt.Sprintf("Roll a d6, and add %d.", l.bonus)), []string{roll}
	case divide:
		var shares []string
		for astral := range l.life + 1 {
			shares = append(shares, strconv.Itoa(astral))
		}
		return step("divide the gain", "A caster splits the points between life and astral energy."), shares
	}
	return step(
		"raise talents",
		l.describeAttemptsLeft()+" Roll 2d6 (3d6 for a value of 10 or more), and beat the value to raise it.",
	), l.attemptChoices()
}

func (l *level) members(group string) []string { return guide.Pool(l.s.Rules, l.b, group).Scores }

func (l *level) Offer(choice string) (rules.Offer, bool) {
	switch l.at {
	case rise:
		return rules.Offer{Label: fmt.Sprintf("Rise to level %d", l.number)}, choice == rise
	case virtue, flaw:
		def := l.s.Rules.Scores.Get(choice)
		if def == nil || def.Group != l.at {
			return rules.Offer{}, false
		}
		return rules.Offer{
			Label: def.Name + " " + words.Number(l.s.Score(choice)),
			Group: l.s.Rules.Groups.Get(l.at).Plural,
			About: words.Percent(l.chance(choice)),
			Dice:  3,
			Each:  "d20",
		}, true
	case gain:
		return rules.Offer{Label: "Roll one die", Dice: 1}, choice == roll
	case divide:
		astral, err := strconv.Atoi(choice)
		return rules.Offer{Label: fmt.Sprintf("Life +%d, astral energy +%d", l.life-astral, astral), Group: "Shares"},
			err == nil && astral >= 0 && astral <= l.life
	}
	return l.offerAttempt(choice)
}

// chance is that of moving a virtue or a flaw.
func (l *level) chance(id string) float64 {
	faces := l.s.Score(id)
	if l.at == virtue {
		faces = 21 - faces
	}
	return 1 - math.Pow(1-float64(min(max(faces, 0), 20))/20, 3)
}

func (l *level) Apply(move character.Move) {
	if move.Choice == rules.Finish {
		l.finish()
		return
	}
	move.Scores = l.result(move)
	for id, by := range move.Scores {
		if l.s.Rules.Scores.Get(id) != nil {
			l.b.Scores[id] = l.s.Score(id) + by
		} else if l.s.Rules.Skills.Get(id) != nil {
			l.b.SetSkill(id, l.value(id)+by)
		}
	}
	if l.at != attempts { // the ranges of creation no longer hold
		l.b.Stage = character.Play
	}
	move.Says = l.describeGains(move.Scores, l.describeNoGain(move))
	l.b.Growth = append(l.b.Growth, move)
	l.follow(move)

	if l.at == attempts && l.talent+l.spell+l.either == 0 {
		l.finish()
	}
}

// result is what a move adds to scores, values and skills.
func (l *level) result(move character.Move) map[string]int {
	switch astral, _ := strconv.Atoi(move.Choice); {
	case l.at == rise:
		return map[string]int{"level": 1}
	case l.at == virtue && slices.Max(move.Dice) >= l.s.Score(move.Choice):
		return map[string]int{move.Choice: 1}
	case l.at == flaw && slices.Min(move.Dice) <= l.s.Score(move.Choice):
		return map[string]int{move.Choice: -1}
	case l.at == gain && !l.casts():
		return map[string]int{"life": move.Dice[0] + l.bonus}
	case l.at == divide:
		return map[string]int{"life": l.life - astral, "astral": astral}
	case l.at == attempts:
		return l.attemptResult(move)
	}
	return nil
}

func (l *level) casts() bool { return l.s.Value("astral").Number > 0 }

func (l *level) describeNoGain(move character.Move) string {
	if l.at == gain {
		return words.Count(move.Dice[0]+l.bonus, "point") + " to divide"
	}
	return l.s.Rules.NameOf(move.Choice) + " stays"
}

// follow brings the level up to a move that has been made.
func (l *level) follow(move character.Move) {
	for id, by := range move.Scores {
		l.gained[id] += by
	}
	switch {
	case move.Step == rise:
		l.at = virtue
	case move.Step == virtue:
		l.at = flaw
	case move.Step == flaw:
		l.at = gain
	case move.Step == gain && move.Scores == nil && len(move.Dice) == 1:
		l.at = divide
		l.life = min(max(move.Dice[0]+l.bonus, 0), 100)
	case move.Step == attempts:
		l.at = attempts
		l.spend(move)
	default:
		l.at = attempts
	}
}

// finish keeps one move of the level, since twenty levels of attempts would swell the file tenfold.
func (l *level) finish() {
	kept := character.Move{Step: l.keptAs, Choice: rules.Finish, Scores: map[string]int{}}
	for _, id := range []string{"level", "life", "astral"} {
		if l.gained[id] != 0 {
			kept.Scores[id] = l.gained[id]
		}
	}
	delete(l.gained, "level")
	kept.Says = fmt.Sprintf("Level %d: %s", l.number, l.describeGains(l.gained, "nothing rose"))
	l.b.Growth = append(l.b.Growth[:len(l.b.Growth)-len(guide.OpenMoves(l.b))], kept)
	l.at = risen
}

func (l *level) describeGains(gains map[string]int, otherwise string) string {
	var parts []string
	rs := l.s.Rules
	for _, id := range slices.Concat(rs.Scores.IDs(), rs.Values.IDs(), rs.Skills.IDs()) {
		if gains[id] != 0 {
			parts = append(parts, rs.NameOf(id)+" "+words.Signed(gains[id]))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), otherwise) + "."
}

func (l *level) Decide(weight func(id string) float64, random *rand.Rand) string {
	switch l.at {
	case rise:
		return rise
	case gain:
		return roll
	case divide:
		return strconv.Itoa((l.life + random.IntN(2)) / 2)
	case virtue, flaw:
		return generate.Pick(random, l.members(l.at), func(id string) float64 { return 0.01 + weight(id)*l.chance(id) })
	}
	otherwise := rules.Finish
	if offer, ok := l.offerAttempt(meditate); ok && offer.Blocked == "" {
		otherwise = meditate // rather than let the attempts lapse
	}
	return cmp.Or(generate.Pick(random, l.skills, func(id string) float64 {
		return weight(id) * l.benefit(id)
	}), otherwise)
}
