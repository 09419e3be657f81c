package paper

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/export"
	"traitsmith/rules"
	"traitsmith/rules/character"
)

// withDefaultAudience makes it a player's copy if any of the characters is a player's. A who's who is the GM's
// own list, which the party's being on it does not change.
func withDefaultAudience(options export.Options, reading Reading) export.Options {
	options.PlayersCopy = options.PlayersCopy || reading.HasPlayers && options.Layout != export.Who
	return options
}

// secretsWarning says which secrets an export would show, or nothing.
func secretsWarning(c choices, sheets []*rules.Sheet) string {
	if c.PlayersCopy || c.Layout == export.Blank {
		return ""
	}
	isCSV := c.Extension == ".csv"
	var sentences []string
	warn := func(shown bool, what string, has func(*character.Build) bool) {
		holders := slices.DeleteFunc(slices.Clone(sheets), func(s *rules.Sheet) bool { return !has(s.Build) })
		if !shown || len(holders) == 0 {
			return
		}
		whose := holders[0].Build.Title()
		if len(holders) > 1 {
			whose = fmt.Sprintf("%s and %d more", whose, len(holders)-1)
		}
		sentences = append(sentences, fmt.Sprintf("%s %s", what, whose))
	}
	isWho := c.Layout == export.Who
	hasProse := c.Layout != export.Party || c.Extension != ".pdf"
	warn(hasProse && !isWho, "the GM's notes on", func(b *character.Build) bool {
		return strings.TrimSpace(b.GMNotes) != ""
	})
	warn(isWho, "the wants of", func(b *character.Build) bool { return strings.TrimSpace(b.Details["want"]) != "" })
	warn(hasProse && !isCSV, "the factions of", func(b *character.Build) bool { return len(b.Factions) > 0 })
	warn(hasProse && !isCSV, "the secret relationships of", func(b *character.Build) bool {
		return slices.ContainsFunc(b.Ties, func(tie character.Tie) bool { return tie.Secret })
	})
	warn(isCSV, "the tags of", func(b *character.Build) bool { return len(b.Tags) > 0 })
	hasWorking := !isCSV && c.Layout == export.Sheet && !c.NoWorking
	warn(hasWorking, "the secret reasons for the GM's overrides on", func(b *character.Build) bool {
		return slices.ContainsFunc(b.Adjustments, func(a character.Adjustment) bool {
			return a.Secret && a.Reason != ""
		})
	})
	if sentences == nil {
		return ""
	}
	return fmt.Sprintf("These secrets will be included: %s.", strings.Join(sentences, "; "))
}
