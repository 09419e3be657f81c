package fight

import (
	"strconv"
	"strings"

	"traitsmith/rules/internal/formula"
)

// Die is one that the rules have asked for. With no Sides, it is the margin of a contest.
type Die formula.Thrown

// Handful is some dice of one kind that are rolled for one purpose.
type Handful []Die

// Handfuls groups some dice, and keeps their order.
func Handfuls(dice []Die) (all []Handful) {
	for i, die := range dice {
		if i > 0 && die.For == dice[i-1].For && die.Whose == dice[i-1].Whose && die.Sides == dice[i-1].Sides {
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
	switch {
	case name == "":
		name = "(below 0 if lost)"
	case len(h) > 1:
		name = strconv.Itoa(len(h)) + name
	}
	return strings.TrimSpace(purpose + " " + name)
}
