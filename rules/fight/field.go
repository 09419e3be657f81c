package fight

import (
	"context"
	"errors"
	"fmt"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/tactics"
)

// Field is who fights, and on what ground.
type Field struct {
	Sides      []Side // some may be empty
	Distance   int    // the rounds of shooting before the sides meet
	IsRough    bool   // tactics are found with few trials, since many fields are to be weighed
	SpareCores int    // that are left to the window
}

// Side is those who fight together.
type Side struct {
	Fighters  []Entrant
	HasMorale bool // it does not fight to the end
}

// Entrant is one fighter of a field.
type Entrant struct {
	Sheet *rules.Sheet
	Position
	Tactics []Tactic // the GM's; without any, they are chosen
}

// Position is where and when a fighter enters a fight.
type Position struct {
	Behind    bool            `json:"behind,omitzero"` // the front line
	Surprised bool            `json:"surprised,omitzero"`
	Arrives   int             `json:"arrives,omitzero"` // the round; none is the first
	Extra     character.Extra `json:",embed"`
}

// FaceToFace is a field on which everyone can reach everyone, and nobody loses heart.
func FaceToFace(sides ...[]*rules.Sheet) (field Field, err error) {
	for i, sheets := range sides {
		if len(sheets) == 0 {
			return field, fmt.Errorf("side %d has nobody on it", i+1)
		}
		var side Side
		for _, s := range sheets {
			side.Fighters = append(side.Fighters, Entrant{Sheet: s})
		}
		field.Sides = append(field.Sides, side)
	}
	return field, nil
}

// ErrOneSided is why a field cannot be weighed yet.
var ErrOneSided = errors.New("a fight needs fighters on at least two sides")

// entrants lists everyone, side by side.
func (f Field) entrants() (all []tactics.Entrant) {
	for i, side := range f.Sides {
		for _, e := range side.Fighters {
			all = append(all, tactics.Entrant{Sheet: e.Sheet, Side: i,
				Behind: e.Behind, Surprised: e.Surprised, Arrives: e.Arrives, Tactics: listOf(e.Tactics)})
		}
	}
	return all
}

// crew readies the field, or says why it cannot be fought on.
func (f Field) crew() (*tactics.Crew, error) {
	field := tactics.Field{Entrants: f.entrants(), Distance: f.Distance, SpareCores: f.SpareCores}
	all := field.Entrants
	if len(all) == 0 || all[0].Side == all[len(all)-1].Side {
		return nil, ErrOneSided
	}
	for _, e := range all {
		if err := canMeet(all[0].Sheet, e.Sheet); err != nil {
			return nil, err
		}
	}
	for _, side := range f.Sides {
		field.Morale = append(field.Morale, side.HasMorale)
	}
	crew := tactics.NewCrew(field)
	for _, fighter := range crew.Players[0].Fighters {
		if fighter.Profile.Wielding("").Moves() == nil && fighter.Profile.Err() == nil {
			return nil, fmt.Errorf("%s has nothing to attack with, and needs a weapon", fighter.Name())
		}
	}
	return crew, crew.Err()
}

func canMeet(first, other *rules.Sheet) error {
	rule, err := ruleFor(other.Rules, other.Build.Title())
	switch {
	case other.Build.System != first.Build.System:
		return fmt.Errorf("%s belongs to %s, and %s to %s; everyone in a fight must use the same game",
			first.Build.Title(), first.Rules.Name, other.Build.Title(), other.Rules.Name)
	case err != nil:
		return err
	case !rule.SameAs(ruleIn(first.Rules)):
		return fmt.Errorf("%s and %s fight by different rules; give both the same edition and house rules",
			first.Build.Title(), other.Build.Title())
	}
	return nil
}

// Weapons names the line that each fighter begins with, by side. It is nil for a field that cannot be fought on.
func (f Field) Weapons() [][]string {
	crew, err := f.crew()
	if err != nil {
		return nil
	}
	crew.Arm(context.Background())
	return bySide(f, crew.Wields)
}

// bySide asks something of each fighter, by its number among all.
func bySide[T any](f Field, ask func(fighter int) T) [][]T {
	all := make([][]T, len(f.Sides))
	fighter := 0
	for i, side := range f.Sides {
		all[i] = []T{}
		for range side.Fighters {
			all[i] = append(all[i], ask(fighter))
			fighter++
		}
	}
	return all
}
