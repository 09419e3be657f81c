package fight

import (
	"fmt"
	"strconv"
	"strings"

	"traitsmith/rules/internal/formula"
)

// Die is one that the rules have asked for. With no Sides, it is the margin of a contest.
type Die formula.Thrown

// IsLike reports whether another die is of the same kind, and is rolled for the same purpose.
func (d Die) IsLike(other Die) bool { return formula.Thrown(d).IsLike(formula.Thrown(other)) }

// Handful is some dice of one kind that are rolled for one purpose.
type Handful []Die

// Handfuls groups some dice, and keeps their order.
func Handfuls(dice []Die) (all []Handful) {
	for i, die := range dice {
		if i > 0 && !die.BeginsRoll && die.IsLike(dice[i-1]) {
			all[len(all)-1] = append(all[len(all)-1], die)
		} else {
			all = append(all, Handful{die})
		}
	}
	return all
}

// Label names the dice and their purpose, as "Damage 2d6" does.
func (h Handful) Label() string {
	name := formula.Thrown(h[0]).Die()
	purpose := strings.TrimSpace(strings.TrimSuffix(h[0].For, name))
	if h[0].IsReroll {
		purpose += " re-roll"
	}
	switch {
	case name == "":
		return strings.TrimSpace(purpose + " (below 0 if lost)")
	case len(h) > 1:
		name = strconv.Itoa(len(h)) + name
	}
	if spell, isSpell := strings.CutPrefix(purpose, "Cast "); isSpell {
		return name + " to cast " + spell
	}
	if purpose == "" || strings.HasSuffix(purpose, "'s") {
		return strings.TrimSpace(purpose + " " + name)
	}
	return strings.TrimSpace(purpose) + " (" + name + ")"
}

// Faces lists what the dice show, as they are typed.
func (h Handful) Faces() string {
	faces := make([]string, len(h))
	for i, die := range h {
		faces[i] = strconv.Itoa(die.Face)
	}
	return strings.Join(faces, " ")
}

// Show turns the dice to some faces. For several dice, one number is their total, which is spread evenly.
func (h Handful) Show(faces []int) error {
	die := h[0]
	if count := len(h); len(faces) == 1 && count > 1 {
		above := faces[0] - count*die.Lowest
		if above < 0 || above > count*(die.Sides-1) {
			return fmt.Errorf("%s cannot add up to %d", h.Label(), faces[0])
		}
		faces = nil
		for i := range count {
			faces = append(faces, die.Lowest+(above+i)/count)
		}
	}
	switch {
	case len(faces) != len(h) && len(h) == 1:
		return fmt.Errorf("type one number for %s", h.Label())
	case len(faces) != len(h):
		return fmt.Errorf("type %d numbers for %s, or their total", len(h), h.Label())
	}
	for _, face := range faces {
		if die.Sides > 0 && (face < die.Lowest || face >= die.Lowest+die.Sides) {
			return fmt.Errorf("a %s cannot show %d", formula.Thrown(die).Die(), face)
		}
	}
	for i, face := range faces {
		h[i].Face = face
	}
	return nil
}
