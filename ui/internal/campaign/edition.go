package campaign

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/edition"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/editions"
	"traitsmith/ui/internal/kit"
)

// MoveToNewest asks which of some games is to move to its newest edition, unless only one is behind.
func (p *Panel) MoveToNewest(games []*rules.RuleSet) {
	var options []kit.OptionOf[*rules.RuleSet]
	for _, rs := range games {
		if p.isBehind(rs) {
			options = append(options, kit.OptionOf[*rules.RuleSet]{ID: rs, Name: rs.Name})
		}
	}
	switch len(options) {
	case 0:
		kit.Tell("Already up to date",
			"Every character in this campaign already uses the newest edition of its game's rules.")
	case 1:
		p.moveToNewest(options[0].ID)
	default:
		kit.Pick("Which game do you want to move to its newest edition?", options, nil, p.moveToNewest)
	}
}

// isBehind reports whether the campaign's rules for a game, or any of its characters, are not of the newest edition.
func (p *Panel) isBehind(rs *rules.RuleSet) bool {
	return rs.Edition < rs.Editions() || slices.ContainsFunc(p.library.Listings, func(l *model.Listing) bool {
		return l.Sheet != nil && l.Sheet.Build.System == rs.ID && l.Sheet.Rules.Edition < rs.Editions()
	})
}

// moveToNewest shows what a game's newest edition would change in the campaign's house rules and characters,
// and moves them if the GM says so.
func (p *Panel) moveToNewest(rs *rules.RuleSet) {
	const mostDescribed = 40
	listings := p.library.Search(model.Query{System: rs.ID})
	kit.Progress("Comparing", func(ctx context.Context, report func(float64)) func() {
		house := p.files.House(rs)
		newest := rs.Editions()
		if house.Err != nil {
			return func() { tellOfMistake(house) }
		}
		var own edition.Move
		if rs.Edition < newest {
			var err error
			own, err = edition.Plan(house.Rules, house.Text, newest, edition.KeepHouseRules)
			if err != nil {
				return func() { kit.Failed("The house rules cannot be moved to the newer edition", err) }
			}
		}
		var paths, lines []string
		clash := own.Clashes != nil
		changes := own.Changes
		read := p.files.NewestOfMany()
		for i, listing := range listings {
			report(float64(i) / float64(len(listings)))
			if ctx.Err() != nil {
				return func() {}
			}
			s, err := read(listing.Path)
			if err != nil || s.Build.System != rs.ID || s.Rules.Edition >= newest {
				continue // the library says why one cannot be read
			}
			moved, move, err := moveCharacter(s, house.Rules, edition.KeepHouseRules)
			if err != nil {
				lines = append(lines, fmt.Sprintf("%s cannot be moved, and will not change: %v", s.Build.Title(), err))
				continue
			}
			paths = append(paths, listing.Path)
			clash = clash || move.Clashes != nil
			changes = move.Changes
			if len(paths) <= mostDescribed {
				lines = append(lines, describeMove(s, moved, move, house.Rules))
			}
		}
		if more := len(paths) - mostDescribed; more > 0 {
			lines = append(lines, fmt.Sprintf("The list leaves out %d more.", more))
		}
		return func() {
			count := words.Count(len(paths), "character")
			editions.Ask(fmt.Sprintf("Move %s of %s to edition %d?", count, rs.Name, newest),
				editions.Paragraphs(append([]string{changes, editions.Clashes(own)}, lines...)...), clash,
				func(clashes edition.Clashes) { p.moveEdition(house, paths, clashes) })
		}
	})
}

func describeMove(s, moved *rules.Sheet, move edition.Move, campaign *rules.RuleSet) string {
	line := s.Build.Title() + ": " + editions.Differences(s, moved)
	if !s.Follows(campaign).HouseRules {
		line = strings.TrimSpace(line + " " + editions.Clashes(move))
	}
	taking, _, _ := moveCharacter(s, campaign, edition.TakeTheEditions) // if it fails, choosing it says why
	return strings.TrimSpace(line + "\n" + editions.Otherwise(moved, taking))
}

// moveCharacter gives it the campaign's copy of the game first, since its own may not have the edition yet.
func moveCharacter(
	s *rules.Sheet,
	campaign *rules.RuleSet,
	clashes edition.Clashes,
) (*rules.Sheet, edition.Move, error) {
	if s.Build.System != campaign.ID {
		return nil, edition.Move{}, model.ErrOutdated
	}
	book, err := campaign.InEdition(s.Rules.Edition)
	if err == nil {
		book, err = book.With(strings.Join(s.Rules.HouseRules, "\n"))
	}
	if err != nil {
		return nil, edition.Move{}, err
	}
	return edition.Character(book.Evaluate(s.Build), campaign.Editions(), clashes)
}

func (p *Panel) moveEdition(house model.HouseRules, paths []string, clashes edition.Clashes) {
	rs := house.Rules
	if rs.Edition < rs.Editions() && house.Text != "" {
		move, err := edition.Plan(rs, house.Text, rs.Editions(), clashes)
		if err == nil {
			house.Rules = move.Rules
			err = house.Replace(move.Text)
		}
		if kit.Failed("Nothing was moved", err) {
			return
		}
	}
	p.change(paths, func(s *rules.Sheet) (*rules.Sheet, error) {
		moved, _, err := moveCharacter(s, rs, clashes)
		return moved, err
	})
}
