package shell

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/editions"
	"traitsmith/ui/internal/kit"
)

// banner is a line about something that waits for the GM's word. It is under the editor, so that its coming moves nothing.
type banner struct {
	*kit.Box
	text *kit.Text
}

func newBanner(verb string, action func()) banner {
	text := kit.Body("").Limited(1)
	return banner{kit.NewBox(theme.ColorNameSelection, kit.Pad(0.9, 0.2, kit.Row(0.5, kit.Grow(text), kit.Button(verb, action)))), text}
}

func (b banner) say(text string) {
	b.text.Set(text)
	kit.SetVisible(b.Box, text != "")
}

func (s *Shell) showBanners() {
	if s.current != nil {
		s.current.showBanners()
	}
}

// rulesDiffer says how a character's rules differ from the campaign's, if those can be read, it is in the campaign's
// folder or in none, and the GM has not declined them.
func (s *Shell) rulesDiffer(t *characterTab) string {
	if s.campaign == nil {
		return ""
	}
	library, sheet, path := s.campaign.Library(), t.Sheet(), t.Path()
	house := library.House(sheet.Rules)
	declined := t.keepsOwn != nil && t.keepsOwn.Agrees(house.Rules, sheet.Build).Whole()
	switch {
	case house.Err != nil || declined || house.OtherEdition == 0 && model.Follows(sheet, house.Rules) || path != "" && !library.Holds(path):
		return ""
	case !sheet.Follows(house.Rules).Game:
		return "This character's copy of " + sheet.Rules.Name + " differs from the campaign's."
	case house.OtherEdition > sheet.Rules.Edition:
		return fmt.Sprintf("The campaign's house rules are for edition %d, and this character is of edition %d.", house.OtherEdition, sheet.Rules.Edition)
	case house.OtherEdition != 0:
		return ""
	}
	return "This character's house rules differ from the campaign's."
}

// troubleWith says what has happened to a document's file, if anything has.
func troubleWith(document tabFile) string {
	file := filepath.Base(document.Path())
	switch document.Trouble() {
	case nil:
		return ""
	case model.ErrChangedOnDisk:
		return fmt.Sprintf("Another program has changed %s, and there are unsaved changes here.", file)
	case model.ErrFileGone:
		if document.Path() == "" {
			return "Its file has been deleted."
		}
		return fmt.Sprintf("%s has been moved or deleted.", file)
	}
	return fmt.Sprintf("%s can no longer be read. This is its last good version.", file)
}

func (s *Shell) compareRules(t *characterTab) {
	sheet := t.Sheet()
	house := s.files.House(sheet.Rules)
	if house.Err != nil {
		campaign.TellOfMistake(house)
		return
	}
	same := sheet.Follows(house.Rules)
	if house.OtherEdition != 0 && same.Game {
		editions.Offer(t.Document)
		return
	}
	text := fmt.Sprintf("Its own: %s.\nThe campaign's: %s.\n\nUnder the campaign's: %s",
		houseRulesOf(sheet.Rules), houseRulesOf(house.Rules), campaign.Comparison(sheet, house.Rules))
	title := "Which house rules?"
	if !same.Game {
		title = "Which version of " + sheet.Rules.Name + "?"
		if same.HouseRules {
			text = "The game's file is not the one that this character carries.\n\nUnder the campaign's: " + campaign.Comparison(sheet, house.Rules)
		}
	}
	kit.Ask(title, text,
		kit.Answer{Label: "Keep its own", Action: func() { t.keepsOwn = house.Rules; s.showBanners() }},
		kit.Answer{Label: "Take the campaign's", Action: func() { t.Replace(house.Rules.Evaluate(sheet.Build)) }})
}

func houseRulesOf(rs *rules.RuleSet) string {
	return cmp.Or(strings.Join(rs.HouseChanges(), "; "), "as in the book")
}
