package fight

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/tactics"
	"traitsmith/rules/words"
)

// Story is one simulated fight, to read.
type Story struct {
	Rounds [][]string // a line for each turn; what comes before the first round is part of that
	Winner int        // −1 in a draw
	IsCut  bool       // it goes on for longer than it is told
}

// Ending says who has won, by the names of the sides.
func (s Story) Ending(sides []string) string {
	ending := "Nobody wins."
	if s.Winner >= 0 {
		ending = fmt.Sprintf("The winning side: %s.", sides[s.Winner])
	}
	if s.IsCut {
		return "The rest of the fight is too long to show. " + ending
	}
	return ending
}

const (
	storyRuns = 1000 // the stories are picked from so many of the first fights
	mostLines = 2000
)

// marginOf says how well the fight has ended for the first side that has anyone on it.
func marginOf(p *tactics.Player) (margin int) {
	for _, f := range p.Fighters {
		if f.OwnSide == p.Fighters[0].OwnSide {
			margin += f.Vigour()
		} else {
			margin -= f.Vigour()
		}
	}
	return margin
}

// ending is how one simulated fight came out.
type ending struct{ run, margin, rounds int }

// stories fights again a typical fight, and the one that only a twentieth are worse than. Of the tenth that end most
// ordinarily, the typical one is the nearest to the mean length.
func stories(p *tactics.Player, seed uint64, endings []ending, meanRounds float64) (typical, bad Story) {
	slices.SortStableFunc(endings, func(a, b ending) int { return a.margin - b.margin })
	middle, reach := len(endings)/2, len(endings)/20
	oddness := func(e ending) float64 { return math.Abs(float64(e.rounds) - meanRounds) }
	usual := slices.MinFunc(endings[middle-reach:middle+reach+1], func(a, b ending) int {
		return cmp.Compare(oddness(a), oddness(b))
	})
	return tell(p, seed, usual.run), tell(p, seed, endings[reach].run)
}

func tell(p *tactics.Player, seed uint64, run int) Story {
	n := &narrator{battle: p.Battle, rounds: [][]string{nil}}
	p.Listen = n.listen
	p.Fight(seed, run, MostRounds)
	p.Listen = nil
	n.endLine()
	return Story{Rounds: n.rounds, Winner: p.Winner(), IsCut: n.lines >= mostLines}
}

// narrator puts the changes of a fight into words.
type narrator struct {
	battle    *combat.Battle
	rounds    [][]string
	lines     int
	sentences []string        // of the line that is being written
	waiting   *combat.Fighter // whose turn it is, until it does something
	hindrance string          // why it would not
	made      combat.Change   // the latest move
}

func (n *narrator) listen(c combat.Change) {
	switch {
	case n.lines >= mostLines:
	case c.Kind == combat.BeginsRound:
		n.endLine()
		if c.Amount > 1 {
			n.rounds = append(n.rounds, nil)
		}
	case c.Kind == combat.BeginsTurn:
		n.endLine()
		n.waiting = c.Who
		n.hindrance = hindranceOf(n.battle, c.Who)
	case c.Kind == combat.Idles:
		n.hindrance = "has no action in this round"
	default:
		if c.Kind == combat.Makes || c.Kind == combat.Stands && c.Who == n.waiting {
			n.waiting = nil
		}
		if c.Kind == combat.Outlasts || c.Kind == combat.Sheds {
			n.sayWhyNothing(c.Who)
		}
		if sentence := n.sentenceFor(c); sentence != "" {
			n.sentences = append(n.sentences, sentence)
		}
	}
}

func hindranceOf(b *combat.Battle, f *combat.Fighter) string {
	switch {
	case f.Hindrance() != nil:
		return "is " + f.Hindrance().Title() + ", and loses this turn"
	case f.IsClosing():
		return "closes in"
	case b.IsSheltered(f):
		return "waits in the back line"
	}
	return "waits"
}

// sayWhyNothing tells of a turn in which its fighter has made no move.
func (n *narrator) sayWhyNothing(f *combat.Fighter) {
	if f != nil && f == n.waiting {
		n.sentences = append(n.sentences, f.Name()+" "+n.hindrance+".")
		n.waiting = nil
	}
}

func (n *narrator) endLine() {
	n.sayWhyNothing(n.waiting)
	if n.sentences != nil {
		last := len(n.rounds) - 1
		n.rounds[last] = append(n.rounds[last], strings.Join(n.sentences, " "))
		n.lines++
	}
	n.sentences = nil
}

var standingWords = map[combat.Standing]string{
	combat.Up:          "is in the fight",
	combat.Down:        "is incapacitated",
	combat.Helpless:    "is out of the fight",
	combat.Fled:        "flees",
	combat.Surrendered: "surrenders",
}

func (n *narrator) sentenceFor(c combat.Change) string {
	if c.Who == nil {
		return ""
	}
	name := c.Who.Name()
	track := func() string { return n.battle.Rule.Tracks[c.Track].Name }
	switch c.Kind {
	case combat.Makes:
		n.made = c
		return moveSentence(c, "casts", "uses")
	case combat.FailsCheck:
		if at := slices.Index(n.sentences, moveSentence(n.made, "casts", "uses")); at >= 0 {
			n.sentences[at] = moveSentence(n.made, "fails to cast", "fails to use")
		}
	case combat.IsHit, combat.IsMissed:
		return blowOf(c)
	case combat.Spends:
		return fmt.Sprintf("%s spends %s of %s.", name, words.Count(c.Amount, "point"), track())
	case combat.Loses:
		left := words.Number(c.Who.Left(c.Track))
		return fmt.Sprintf("%s loses %d %s, and has %s left.", name, c.Amount, track(), left)
	case combat.Regains:
		return fmt.Sprintf("%s regains %d %s, and has %d.", name, c.Amount, track(), max(c.Who.Left(c.Track), 0))
	case combat.Buffers:
		return fmt.Sprintf("%s has %d temporary %s.", name, c.Who.Temporary[c.Track], track())
	case combat.CountsUses:
		if c.Amount < 0 {
			return fmt.Sprintf("%s can use %s again.", name, c.Move.Name)
		}
	case combat.Gains, combat.Sheds, combat.Outlasts, combat.Avoids:
		held := ConditionHeld(c.Held)
		if c.Kind == combat.Gains && c.Who.IsBeingHurt() {
			return "From the shock of that wound, " + conditionSentence(name, c.Kind, held)
		}
		if c.Kind != combat.Gains || n.made.Move == nil || held.Name != n.made.Move.Name { // as for a stance
			return conditionSentence(name, c.Kind, held)
		}
	case combat.Saves:
		return name + " stays in the fight."
	case combat.Stands:
		return name + " " + standingWords[c.Who.Standing] + "."
	}
	return ""
}

// moveSentence is empty for a plain attack, whose blow says it all.
func moveSentence(c combat.Change, casts, uses string) string {
	m := c.Move
	whom := ""
	if c.On != c.Who && m.Targets == 1 {
		whom = " on " + c.On.Name()
	}
	switch {
	case m.IsStrike():
		return ""
	case isSpell(m) && m.ID.With != "" && !m.UsesLine():
		return fmt.Sprintf("%s %s %s%s.", c.Who.Name(), casts, m.ID.With, whom)
	}
	return fmt.Sprintf("%s %s %s%s.", c.Who.Name(), uses, m.Name, whom)
}

func blowOf(c combat.Change) string {
	switch hits := c.Kind == combat.IsHit; {
	case c.Move.IsStrike() && hits:
		return fmt.Sprintf("%s hits %s with %s.", c.By.Name(), c.Who.Name(), c.Move.Name)
	case c.Move.IsStrike():
		return fmt.Sprintf("%s misses %s with %s.", c.By.Name(), c.Who.Name(), c.Move.Name)
	case !hits:
		return fmt.Sprintf("It has no effect on %s.", c.Who.Name())
	}
	return ""
}

func conditionSentence(name string, kind combat.ChangeKind, c Condition) string {
	switch {
	case kind == combat.Avoids:
		return fmt.Sprintf("%s avoids being %s.", name, c.Name)
	case kind != combat.Gains:
		return fmt.Sprintf("%s is no longer %s.", name, c.Name)
	case c.Rounds > 0:
		return fmt.Sprintf("%s is %s for %s.", name, c.Title(), words.Count(c.Rounds, "round"))
	}
	return fmt.Sprintf("%s is now %s.", name, c.Title())
}
