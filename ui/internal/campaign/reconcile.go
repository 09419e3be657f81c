package campaign

import (
	"context"
	"errors"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
)

func (p *Panel) reconcile(listings []*model.Listing) {
	p.Reconcile(listings, func(agreed bool) {
		if agreed {
			const text = "These characters already use the campaign's house rules, or use a different edition of " +
				"the game from those rules."
			kit.Tell("Nothing to change", text)
		}
	})
}

// gameEdition is a game in an edition.
type gameEdition struct {
	system  string
	edition int
}

func gameEditionOf(s *rules.Sheet) gameEdition { return gameEdition{s.Build.System, s.Rules.Edition} }

// Reconcile shows what the campaign's house rules would change in the characters that carry others, and lets the GM
// choose. Then it says whether none did.
func (p *Panel) Reconcile(listings []*model.Listing, done func(agreed bool)) {
	kit.Progress("Comparing", func(ctx context.Context, report func(float64)) func() {
		var effects comparisons
		houses := map[gameEdition]model.HouseRules{}
		read := p.files.NewestOfMany()
		var differing []string
		for i, listing := range listings {
			report(float64(i) / float64(len(listings)))
			if ctx.Err() != nil {
				return func() {}
			}
			s, err := read(listing.Path)
			if err != nil {
				continue // the library says why
			}
			if _, known := houses[gameEditionOf(s)]; !known {
				houses[gameEditionOf(s)] = p.files.House(s.Rules)
			}
			house := houses[gameEditionOf(s)]
			if house.Err != nil {
				return func() { tellOfMistake(house) }
			}
			if model.Follows(s, house.Rules) || house.OtherEdition != 0 {
				continue
			}
			differing = append(differing, listing.Path)
			effects.add(s, house.Rules.Evaluate(s.Build))
		}
		if len(differing) == 0 {
			return func() { done(true) }
		}
		return func() {
			p.offerToApply(differing, effects.String(), houses)
			kit.AfterDialogs(func() { done(false) })
		}
	})
}

func (p *Panel) offerToApply(paths []string, effects string, houses map[gameEdition]model.HouseRules) {
	apply := func(s *rules.Sheet) (*rules.Sheet, error) {
		house, compared := houses[gameEditionOf(s)]
		if !compared { // its file has turned into one of another game
			return nil, model.ErrOutdated
		}
		return house.Rules.Evaluate(s.Build), nil
	}
	const before = "These characters still use the old rules, on their sheets and in their fights. " +
		"This is what applying the new rules would do:"
	const later = "If you choose “Not now”, you can apply the rules later by right-clicking a character in the library."
	kit.Offer("Apply the campaign's rules to its characters?", before+"\n\n"+effects+"\n\n"+later,
		kit.Answer{Label: "Not now"},
		kit.Answer{Label: "Apply the rules", Action: func() { p.change(paths, apply) }})
}

// tellOfMistake says why a campaign's house rules cannot be used.
func tellOfMistake(house model.HouseRules) {
	kit.Tell(cannotRead(house), kit.Sentence(house.Err)+
		"\n\nThe file has not been changed. Until you fix it, characters keep the rules that they were saved with.")
}

// cannotRead is the title for a campaign's rules that have an error.
func cannotRead(house model.HouseRules) string {
	switch failure, ok := errors.AsType[*model.FileError](house.Err); {
	case ok && model.IsGameFile(failure.Path):
		return "The game's file cannot be read"
	case ok && model.IsCollectionFile(failure.Path):
		return "A collection cannot be read"
	}
	return "The house rules cannot be read"
}
