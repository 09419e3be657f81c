package campaign

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/people"
	"traitsmith/ui/internal/kit"
)

// kindOf says in a word or two what a character is: its role or the start of its concept, or failing those, its player
// or first tag.
func kindOf(s *rules.Sheet) string {
	const room = 18 // letters
	kind := s.Build.Details["concept"]
	if roles := s.Build.Roles; len(roles) > 0 && (kind == "" || len([]rune(kind)) > room) {
		kind = s.Rules.Roles.Name(roles[len(roles)-1])
	}
	// On one member of the party, this tag would suggest that the others are not in it.
	isParty := func(tag string) bool { return strings.EqualFold(tag, model.PartyTag) }
	tags := slices.DeleteFunc(slices.Clone(s.Build.Tags), isParty)
	kind = cmp.Or(strings.TrimSpace(kind), s.Build.Details["player"], strings.Join(tags, ","))
	kind, _, _ = strings.Cut(kind, ",")
	words := strings.Fields(kind)
	for all := len(words); len(words) > 1; words = words[:len(words)-1] {
		dangles := len(words) < all && len(words[len(words)-1]) <= 4 // "of", "the", "from"
		if !dangles && len([]rune(strings.Join(words, " "))) <= room {
			break
		}
	}
	return kit.Shortened(strings.Join(words, " "), room)
}

// introduced puts someone's factions, and their want or else their manner, before their figures.
func introduced(s *rules.Sheet, figures string) string {
	person := people.Of(s)
	trait := person.Manner
	if aim, isAim := strings.CutPrefix(person.Want, "To "); isAim { // or, cut short, it would read as a task
		trait = "Wants to " + aim
	} else if person.Want != "" {
		trait = "Motivation: " + person.Want
	}
	parts := []string{strings.Join(person.Factions, ", "), trait, figures}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// mainGame is the system of more than half of a campaign's characters, if there is one. Its name would tell none of
// them apart.
func mainGame(library *model.Library) string {
	counts := map[string]int{}
	readable := 0
	for _, listing := range library.Listings {
		if listing.Sheet != nil {
			counts[listing.Sheet.Build.System]++
			readable++
		}
	}
	for system, count := range counts {
		if 2*count > readable {
			return system
		}
	}
	return ""
}

// caption says who a character is and then gives its main values. Where two rows would look alike, it gives
// the file's name.
func (p *Panel) caption(listing *model.Listing) string {
	const room = 28 // letters
	line := display.Headline(listing.Sheet)
	if !listing.Sheet.Build.StatBlock && !p.library.IsPlayers(listing.Path, listing.Sheet.Build) {
		line = introduced(listing.Sheet, line)
	}
	if p.library.HasTwin(listing) {
		line = filepath.Base(listing.Path)
		rest, named := strings.CutPrefix(line, model.SafeName(listing.Title()))
		if named && len([]rune(line)) > room && rest != model.Extension {
			line = "…" + rest // the end is what differs
		}
	}
	if listing.Sheet.Build.System != p.mainGame {
		line = listing.Sheet.Rules.Name + " · " + line
	}
	if house := p.library.House(listing.Sheet.Rules); house.Err == nil && !model.Follows(listing.Sheet, house.Rules) {
		line = "Different rules · " + line
	}
	return line
}
