// Package merge compares the GM's version of a character with a player's, by way of the copy that the player was sent.
// It never touches what only a GM can grant.
package merge

import (
	"fmt"
	"slices"
	"strconv"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/limit"
)

// Author is who made a change.
type Author int

const (
	Player  Author = iota
	GM             // or whoever changed the campaign's version
	Both           // each in their own way
	Unknown        // since what was sent is not known
)

// Choice says whose version of a thing is to stand.
type Choice int

const (
	Undecided Choice = iota
	KeepOurs
	TakeTheirs
)

// Change is one thing in which the GM's version and the player's differ.
type Change struct {
	By                 Author
	What               string // such as "Strength", or "Dagger: damage"
	Sent, Ours, Theirs string // as it is in each version; empty where that has none
	Choice             Choice // at first that of its author, if it has just one and it is an ordinary change

	take    func(*character.Build)
	removes bool // which moves the entries after it
}

// Compare lists the differences between two versions that are under the same rules. Sent may be nil.
func Compare(sent, ours, theirs *rules.Sheet) []Change {
	c := &comparison{rs: ours.Rules, builds: versions[character.Build]{ours: ours.Build, theirs: theirs.Build}}
	if sent != nil {
		c.builds.sent = sent.Build
	}
	c.character()
	return c.changes
}

// Apply gives the GM's version with the changes that are to be taken from the player's.
func Apply(ours *character.Build, changes []Change) *character.Build {
	b := ours.Clone()
	for _, change := range changes {
		if change.Choice == TakeTheirs && !change.removes {
			change.take(b)
		}
	}
	for _, change := range slices.Backward(changes) {
		if change.Choice == TakeTheirs && change.removes {
			change.take(b)
		}
	}
	return b
}

// versions is a thing in the three versions of a character. It is nil in one that lacks it.
type versions[T any] struct{ sent, ours, theirs *T }

// facet is a part of a thing that can change by itself.
type facet[T any] struct {
	name string
	read func(*T) string // the same text only for the same value
	copy func(to, from *T)
}

// amount is a part of a thing that is gained and spent, so that what each side has done to it adds up.
type amount[T any] struct {
	name  string
	least int
	get   func(*T) int
	set   func(*T, int)
}

type comparison struct {
	rs      *rules.RuleSet
	builds  versions[character.Build]
	changes []Change
}

// add records a change, if ours and theirs differ. A thing that both added has no version that was sent.
func (c *comparison) add(change Change, wasSent bool) {
	switch {
	case change.Ours == change.Theirs:
		return
	case c.builds.sent == nil:
		change.By = Unknown
	case wasSent && change.Sent == change.Ours:
		change.By = Player
		change.Choice = TakeTheirs
	case wasSent && change.Sent == change.Theirs:
		change.By = GM
		change.Choice = KeepOurs
	default:
		change.By = Both
	}
	c.changes = append(c.changes, change)
}

// compareFacet compares a facet of a thing that ours and theirs both have. in finds that thing in a copy of ours.
func compareFacet[T any](c *comparison, what string, thing versions[T], f facet[T], in func(*character.Build) *T) {
	change := Change{What: what, Ours: f.read(thing.ours), Theirs: f.read(thing.theirs),
		take: func(b *character.Build) { f.copy(in(b), thing.theirs) }}
	if thing.sent != nil {
		change.Sent = f.read(thing.sent)
	}
	c.add(change, thing.sent != nil)
}

// compareAmount is compareFacet for an amount. If both sides came to the same figure, they have noted the same thing.
func compareAmount[T any](c *comparison, what string, thing versions[T], a amount[T], in func(*character.Build) *T) {
	ours := a.get(thing.ours)
	theirs := a.get(thing.theirs)
	setting := func(number int) func(*character.Build) { return func(b *character.Build) { a.set(in(b), number) } }
	change := Change{What: what, Ours: strconv.Itoa(ours), Theirs: strconv.Itoa(theirs), take: setting(theirs)}
	if thing.sent == nil {
		c.add(change, false)
		return
	}
	sent := a.get(thing.sent)
	change.Sent = strconv.Itoa(sent)
	sum := ours + theirs - sent
	if ours == sent || theirs == sent || ours == theirs || sum < a.least || sum > limit.Number {
		c.add(change, true)
		return
	}
	change.Theirs = fmt.Sprintf("%d, after their change of %+d and your change of %+d", sum, theirs-sent, ours-sent)
	change.take = setting(sum)
	change.By = Player
	change.Choice = TakeTheirs
	c.changes = append(c.changes, change)
}
