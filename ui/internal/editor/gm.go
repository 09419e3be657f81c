package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/editions"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/values"
)

// ruling is something that the GM has said about this character, and the edit that takes it back.
type ruling struct {
	text   string
	remove func(*character.Build)
	secret func(*character.Build) *bool // nil for an unknown entry
}

func (p *page) gm() kit.Object {
	gmNotes := func(b *character.Build) *string { return &b.GMNotes }
	const private = "Only you see these notes. They are never in a copy for a player."
	notes := p.notes(private, 5, "gm-notes", gmNotes)
	free := p.Check(kit.Body("Ignore the limits for new characters, as for an NPC"), func(b *character.Build, on bool) {
		b.Unlimited = on
	})
	house := kit.Body("").Wrapped()
	edition := kit.Body("").Wrapped()
	move := kit.Button("Move to a newer edition…", func() { editions.Offer(p.Document) })
	outdated := kit.Column(0.7, kit.Heading("Edition of the rules"), kit.Row(0.5, kit.Grow(edition), move))
	rows := live.Rows(p.View, kit.Column(0.25), rulings, func() (kit.Object, func(ruling)) {
		var shown ruling
		text := kit.Body("").Wrapped()
		secret := p.Check(kit.Small(values.SecretReason), func(b *character.Build, on bool) { *shown.secret(b) = on })
		remove := kit.Link("Remove", func() { p.Edit(shown.remove) })
		return kit.Card(kit.Row(0.5, kit.Grow(text), secret.Pressable, remove)), func(r ruling) {
			shown = r
			text.Set(r.text)
			secret.Set(r.secret != nil && *r.secret(p.Sheet().Build))
			kit.SetVisible(secret.Pressable, r.secret != nil)
		}
	})
	p.Bind(func(s *rules.Sheet) {
		free.Set(s.Build.Unlimited)
		const older = "This character uses Traitsmith's edition %d of the %s rules, and there is a newer one. " +
			"Its values stay as they are until you move it."
		edition.Set(fmt.Sprintf(older, s.Rules.Edition, s.Rules.Name))
		kit.SetVisible(outdated, s.Rules.Edition < s.Rules.Editions())
		house.Set(fmt.Sprintf("None. This character uses the standard %s rules.", s.Rules.Name))
		if s.Build.HouseRules != nil {
			name := cmp.Or(s.Rules.HouseName, "Saved with this character")
			changes := strings.Join(s.Rules.HouseChanges(), "; ")
			house.Set(fmt.Sprintf("%s: %s.", name, changes))
		}
	})
	hint := kit.Small("If you let this character break a rule, or adjust one of its numbers, " +
		"that will be listed here. To adjust a number, click it in the Values panel on the right.").Wrapped()
	return p.scrolling(
		kit.Labelled("GM's notes", notes),
		kit.Heading("The GM's overrides"),
		hint,
		kit.Row(0, free.Pressable),
		rows.Container,
		p.statBlock(),
		p.lists(),
		kit.Heading("House rules"),
		house,
		outdated,
	)
}

func rulings(s *rules.Sheet) (all []ruling) {
	for _, id := range s.Unknown {
		all = append(all, ruling{
			text:   fmt.Sprintf("“%s” is not in these rules, so it has no effect.", id),
			remove: func(b *character.Build) { s.RemoveUnknown(b, id) },
		})
	}
	for i, waiver := range s.Build.Waivers {
		var names []string
		for _, id := range waiver.About {
			names = append(names, s.Rules.NameOf(id))
		}
		problem := strings.ToLower(words.Labelled(waiver.Code))
		text := fmt.Sprintf("Allowed: %s (%s). %s", problem, strings.Join(names, ", "), waiver.Reason)
		all = append(all, ruling{
			text:   text,
			remove: func(b *character.Build) { b.Waivers = slices.Delete(b.Waivers, i, i+1) },
			secret: func(b *character.Build) *bool { return &b.Waivers[i].Secret },
		})
	}
	for i, adjustment := range s.Build.Adjustments {
		value := s.Rules.Values.Name(adjustment.Value)
		text := fmt.Sprintf("Adjusted: %s by %s. %s", value, words.Number(adjustment.Amount), adjustment.Reason)
		all = append(all, ruling{
			text:   text,
			remove: func(b *character.Build) { b.Adjustments = slices.Delete(b.Adjustments, i, i+1) },
			secret: func(b *character.Build) *bool { return &b.Adjustments[i].Secret },
		})
	}
	return all
}
