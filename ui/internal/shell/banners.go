package shell

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/campaign"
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
	t := s.current
	if t == nil || t.screen == nil {
		return
	}
	t.fileBanner.say(troubleWith(t.document))
	differ := ""
	if house := s.otherRules(t); house != nil && (t.keepsOwn == nil || !slices.Equal(t.keepsOwn.HouseRules, house.HouseRules)) {
		differ = "This character's house rules differ from the campaign's."
	}
	t.rulesBanner.say(differ)
}

// troubleWith says what has happened to a document's file, if anything has.
func troubleWith(document *model.Document) string {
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

// otherRules gives the campaign's house rules, if they can be read, and a character that is in its folder or in none carries others.
func (s *Shell) otherRules(t *tab) *rules.RuleSet {
	if s.campaign == nil {
		return nil
	}
	library, sheet, path := s.campaign.Library(), t.document.Sheet(), t.document.Path()
	if house := library.House(sheet.Rules); house.Err == nil && !model.Follows(sheet, house.Rules) && (path == "" || library.Holds(path)) {
		return house.Rules
	}
	return nil
}

func (s *Shell) compareRules(t *tab) {
	sheet := t.document.Sheet()
	house := s.files.House(sheet.Rules)
	if house.Err != nil {
		campaign.TellOfMistake(house)
		return
	}
	describe := func(rs *rules.RuleSet) string { return cmp.Or(strings.Join(rs.Changes(), "; "), "as in the book") }
	text := fmt.Sprintf("Its own: %s.\nThe campaign's: %s.\n\nUnder the campaign's: %s",
		describe(sheet.Rules), describe(house.Rules), campaign.Comparison(sheet, house.Rules))
	kit.Ask("Which house rules?", text,
		kit.Answer{Label: "Keep its own", Action: func() { t.keepsOwn = house.Rules; s.showBanners() }},
		kit.Answer{Label: "Take the campaign's", Action: func() { t.document.Replace(house.Rules.Evaluate(sheet.Build)) }})
}
