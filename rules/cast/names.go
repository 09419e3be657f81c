package cast

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// endings takes off a word's end whatever tells its plural from it, so that "wolves" meets "wolf", and "slaves"
// "slave".
var endings = strings.NewReplacer(
	"ves ", "f ",
	"ve ", "f ",
	"fe ", "f ",
	"men ", "man ",
	"ies ", "y ",
	"ie ", "y ",
	"sses ", "ss ",
	"ss ", "ss ",
	"es ", " ",
	"e ", " ",
	"s ", " ",
)

// stems is the same for a name and its plural, in any letter case, with or without accents.
func stems(name string) string {
	return strings.TrimSpace(endings.Replace(strings.ReplaceAll(words.IDFor(name), "-", " ") + " "))
}

// archetypesByStem lets a list of any length be read with one pass over the archetypes. Of namesakes, the first counts.
func archetypesByStem(rs *rules.RuleSet) map[string]*gamefile.Archetype {
	byStem := map[string]*gamefile.Archetype{}
	for _, def := range slices.Backward(rs.Archetypes.All()) {
		if !def.Banned {
			byStem[stems(def.ID)] = def
			byStem[stems(def.Name)] = def
		}
	}
	return byStem
}

// kindNamed reads an archetype with any power level before it. An archetype's whole name comes first, as in "Veteran
// goblin".
func kindNamed(rs *rules.RuleSet, archetypes map[string]*gamefile.Archetype, name string) (Kind, error) {
	parts := strings.Fields(stems(name))
	unknown := strings.Join(parts, " ")
	for split := 0; split <= len(parts); split++ {
		power, known := powerNamed(rs, strings.Join(parts[:split], " "))
		rest := strings.Join(parts[split:], " ")
		if !known {
			continue
		}
		unknown = rest
		switch archetype := archetypes[rest]; {
		case archetype != nil && power != "" && IsStatBlock(rs, archetype.ID):
			return Kind{}, fmt.Errorf(
				"%s has fixed numbers and no power levels, so remove the word “%s”",
				archetype.Name,
				rs.Powers.Name(power),
			)
		case archetype != nil:
			return Kind{Archetype: archetype.ID, Power: power}, nil
		case rest == "" || meansAnyone(rs, rest):
			return Kind{Power: power}, nil
		}
	}
	return Kind{}, unknownNameError(rs, strings.TrimSpace(name), unknown)
}

func powerNamed(rs *rules.RuleSet, stem string) (id string, known bool) {
	for _, power := range rs.Powers.All() {
		if !power.Banned && (stems(power.ID) == stem || stems(power.Name) == stem) {
			return power.ID, true
		}
	}
	return "", stem == "" || stem == "starting"
}

func unknownNameError(rs *rules.RuleSet, name, stem string) error {
	if len(rs.Archetypes.All()) == 0 {
		return fmt.Errorf("%s has no archetypes (kinds of NPC), so it does not know “%.60s”; write “%s” "+
			"instead", rs.Name, name, Example(rs))
	}
	stem = stem[:min(len(stem), 60)]
	last := stem[strings.LastIndex(stem, " ")+1:]
	distance := func(def *gamefile.Archetype) int {
		own := stems(def.Name)
		return min(levenshtein.ComputeDistance(stem, own), levenshtein.ComputeDistance(last, own)+1)
	}
	nearest := slices.MinFunc(rs.Archetypes.All(), func(a, b *gamefile.Archetype) int {
		return distance(a) - distance(b)
	})
	if last != stem && stems(nearest.Name) == last && !IsStatBlock(rs, nearest.ID) {
		var levels []string
		for _, power := range Powers(rs) {
			levels = append(levels, cmp.Or(rs.Powers.Name(power), "Starting"))
		}
		return fmt.Errorf(
			"%s has no “%.60s”. The nearest archetype is %s, and the power levels are %s",
			rs.Name,
			name,
			nearest.Name,
			words.And(levels),
		)
	}
	advice := strings.TrimSpace(KnownNames(rs) + " You can add your own creatures in the Bestiary")
	if isMisspelt := 2*distance(nearest) <= len(nearest.Name); isMisspelt {
		advice = "The nearest name is " + nearest.Name
	}
	return fmt.Errorf("there is no ready-made NPC or creature called “%.60s” for %s. %s", name, rs.Name, advice)
}

// KnownNames is a sentence that lists the archetypes, or nothing if they are too many to read.
func KnownNames(rs *rules.RuleSet) string {
	const most = 30
	var names []string
	for _, def := range rs.Archetypes.All() {
		if !def.Banned {
			names = append(names, def.Name)
		}
	}
	if len(names) == 0 || len(names) > most {
		return ""
	}
	return "The names that you can use are " + words.Few(names) + "."
}

func meansAnyone(rs *rules.RuleSet, stem string) bool {
	return slices.Contains(strings.Fields(stems("any anyone npc character person people "+rs.Noun)), stem)
}
