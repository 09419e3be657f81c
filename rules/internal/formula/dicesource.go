package formula

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// DiceSource is the dice of one action at the table. The faces that were typed come first, then those that are kept,
// and the rest are rolled.
type DiceSource struct {
	Typed  []int
	Kept   []Thrown   // each is used once, for a die of the same kind and purpose
	Random *rand.Rand // without it, the dice beyond those typed show their lowest face
	For    string     // what the next dice are for
	Whose  string     // and whom they concern, if that needs saying
	IsNew  bool       // the next die begins a roll of its own, even if the last was for the same

	Thrown []Thrown
	Err    error // a typed face that its die does not have
}

// Thrown is a die that has been asked for, or with no Sides, the result of a contest.
type Thrown struct {
	For, Whose   string
	Sides        int
	Face, Lowest int
	BeginsRoll   bool
}

// Die is its name, such as "d20". A contest has none.
func (t Thrown) Die() string {
	if t.Sides == 0 {
		return ""
	}
	return pool{&dice{fudge: t.Lowest < 1}, 1, t.Sides}.String()
}

// Env prepares to work formulas out with these dice.
func (t *DiceSource) Env(own, opponent Scope) *Env {
	return &Env{Scope: own, Opponent: opponent, Dice: t, Effort: Moment}
}

func (t *DiceSource) side(p pool) int {
	die := Thrown{For: t.For, Whose: t.Whose, Sides: p.sides, Lowest: p.face(1), BeginsRoll: t.IsNew}
	t.IsNew = false
	die.Face = die.Lowest
	if t.Random != nil { // even for a die that is known, so that the later ones fall as they did
		die.Face += t.Random.IntN(p.sides)
	}
	if face, isKnown := t.known(die); isKnown {
		die.Face = face
	}
	if die.Face < die.Lowest || die.Face >= die.Lowest+p.sides {
		if t.Err == nil {
			t.Err = fmt.Errorf("a %s cannot show %s", die.Die(), Whole(die.Face))
		}
		die.Face = die.Lowest
	}
	t.Thrown = append(t.Thrown, die)
	return die.Face - die.Lowest + 1
}

// known gives the face of the next die, if that was typed or kept. A die that was kept for the same person comes before
// one that is for nobody in particular.
func (t *DiceSource) known(die Thrown) (face int, isKnown bool) {
	if next := len(t.Thrown); next < len(t.Typed) {
		return t.Typed[next], true
	}
	isAlike := func(kept Thrown) bool { return kept.For == die.For && kept.Sides == die.Sides }
	at := slices.IndexFunc(t.Kept, func(kept Thrown) bool { return isAlike(kept) && kept.Whose == die.Whose })
	if at < 0 {
		isAnyones := func(kept Thrown) bool { return isAlike(kept) && (kept.Whose == "" || die.Whose == "") }
		at = slices.IndexFunc(t.Kept, isAnyones)
	}
	if at < 0 {
		return 0, false
	}
	face = t.Kept[at].Face
	t.Kept = slices.Delete(t.Kept, at, at+1)
	return face, true
}

// Contest gives a result that takes too many dice to type, so it is typed whole. Otherwise play is called.
func (t *DiceSource) Contest(play func(*rand.Rand) int) int {
	result := Thrown{For: t.For, Whose: t.Whose, BeginsRoll: true}
	if face, isKnown := t.known(result); isKnown {
		result.Face = face
	} else if t.Random != nil {
		result.Face = play(t.Random)
	}
	t.Thrown = append(t.Thrown, result)
	return result.Face
}

// Mean is the mean of what some work gives.
// It goes through every fall of the dice, and where those are too many, takes a sample, which is the same each time.
func Mean(work func(*DiceSource) int) (mean float64, exact bool) {
	const mostFalls, samples = 20_000, 5000
	source := &DiceSource{}
	for range mostFalls {
		weighted := float64(work(source))
		if slices.ContainsFunc(source.Thrown, func(die Thrown) bool { return die.Sides == 0 }) {
			break
		}
		for _, die := range source.Thrown {
			weighted /= float64(die.Sides)
		}
		mean += weighted
		if !source.nextFall() {
			return mean, true
		}
	}
	source = &DiceSource{Random: rand.New(rand.NewPCG(1, 1))}
	mean = 0
	for range samples {
		source.Thrown = source.Thrown[:0]
		mean += float64(work(source))
	}
	return mean / samples, false
}

// nextFall turns the last die that has a higher face, and takes those after it back.
func (t *DiceSource) nextFall() bool {
	last := len(t.Thrown) - 1
	for last >= 0 && t.Thrown[last].Face == t.Thrown[last].Lowest+t.Thrown[last].Sides-1 {
		last--
	}
	if last < 0 {
		return false
	}
	t.Typed = t.Typed[:0]
	for _, die := range t.Thrown[:last+1] {
		t.Typed = append(t.Typed, die.Face)
	}
	t.Typed[last]++
	t.Thrown = t.Thrown[:0]
	return true
}
