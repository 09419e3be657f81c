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
	Random *rand.Rand // without it, the dice beyond those typed show their lowest face that ends the roll
	For    string     // what the next dice are for
	Whose  string     // and whom they concern, if that needs saying
	IsNew  bool       // the next die begins a roll of its own, even if the last was for the same

	Thrown []Thrown
	Err    error // a typed face that its die does not have

	hasExplosions bool // a die could have exploded, so the dice can fall in endless ways
}

// Thrown is a die that has been asked for, or with no Sides, the result of a contest.
type Thrown struct {
	For, Whose   string
	Sides        int
	Face, Lowest int
	BeginsRoll   bool
	IsReroll     bool // it replaces an earlier die

	skipped faceTest // the faces that it shows only if they are typed
}

// IsLike reports whether another die is of the same kind, and is rolled for the same purpose.
func (t Thrown) IsLike(other Thrown) bool {
	return t.For == other.For && t.Sides == other.Sides && t.IsReroll == other.IsReroll
}

// faces is those that it can show at random.
func (t Thrown) faces() faceSet { return t.skipped.faces().others() }

func (t Thrown) highest() int { return t.Lowest + t.Sides - 1 }

// Die is its name, such as "d20". A contest has none.
func (t Thrown) Die() string {
	if t.Sides == 0 {
		return ""
	}
	return pool{dice: &dice{fudge: t.Lowest < 1}, count: 1, sides: t.Sides}.String()
}

// Env prepares to work formulas out with these dice.
func (t *DiceSource) Env(own, opponent Scope) *Env {
	return &Env{Scope: own, Opponent: opponent, Dice: t, Effort: Moment}
}

func (t *DiceSource) side(p pool) int {
	die := Thrown{For: t.For, Whose: t.Whose, Sides: p.sides, Lowest: p.face(1), BeginsRoll: t.IsNew}
	t.IsNew = false
	t.hasExplosions = t.hasExplosions || p.canExplode()
	die.skipped = p.skipped()
	die.IsReroll = p.isReroll
	if t.Random != nil { // even for a die that is known, so that the later ones fall as they did
		die.Face = p.face(p.draw(t.Random.IntN))
	} else {
		die.Face = p.lowestToEnd()
	}
	if face, isKnown := t.known(die); isKnown {
		die.Face = face
	}
	if die.Face < die.Lowest || die.Face > die.highest() {
		if t.Err == nil {
			t.Err = fmt.Errorf("a %s cannot show %s", die.Die(), Whole(die.Face))
		}
		die.Face = die.Lowest
	}
	t.Thrown = append(t.Thrown, die)
	return die.Face - die.Lowest + 1
}

// lowestToEnd is the lowest face that a die can be left to show. One that exploded would be asked for without end.
func (p pool) lowestToEnd() int {
	face := p.face(1)
	for p.skipped().faces().has(face) || p.canExplode() && p.exploding().has(face) {
		face++
	}
	return face
}

// known gives the face of the next die, if that was typed or kept. A die that was kept for the same person comes before
// one that is for nobody in particular.
func (t *DiceSource) known(die Thrown) (face int, isKnown bool) {
	if next := len(t.Thrown); next < len(t.Typed) {
		return t.Typed[next], true
	}
	at := slices.IndexFunc(t.Kept, func(kept Thrown) bool { return die.IsLike(kept) && kept.Whose == die.Whose })
	if at < 0 {
		isAnyones := func(kept Thrown) bool { return die.IsLike(kept) && (kept.Whose == "" || die.Whose == "") }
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
		if source.hasExplosions || slices.ContainsFunc(source.Thrown, func(die Thrown) bool { return die.Sides == 0 }) {
			break
		}
		for _, die := range source.Thrown {
			weighted /= float64(die.faces().count(die.Lowest, die.highest()))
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
	for last >= 0 && t.Thrown[last].higherFaces() == 0 {
		last--
	}
	if last < 0 {
		return false
	}
	t.Typed = t.Typed[:0]
	for _, die := range t.Thrown[:last+1] {
		t.Typed = append(t.Typed, die.Face)
	}
	turned := t.Thrown[last]
	t.Typed[last] = turned.faces().nth(0, turned.Face+1, turned.highest())
	t.Thrown = t.Thrown[:0]
	return true
}

func (t Thrown) higherFaces() int { return t.faces().count(t.Face+1, t.highest()) }
