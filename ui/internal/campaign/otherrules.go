package campaign

import (
	"cmp"
	"fmt"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
	"traitsmith/ui/internal/editions"
	"traitsmith/ui/internal/kit"
)

// OtherRules watches whether an open character or scene has other rules than its campaign, and lets the GM choose.
type OtherRules struct {
	Files    *model.Files
	declined *rules.RuleSet // the campaign's rules that the GM has turned down
}

// inForce gives the campaign's rules, if they can be read and have not been turned down.
func (o *OtherRules) inForce(own *rules.RuleSet, holders ...*character.Build) (model.HouseRules, bool) {
	library := o.Files.Library()
	if library.Folder == "" {
		return model.HouseRules{}, false
	}
	house := library.House(own)
	declined := o.declined != nil && o.declined.Agrees(house.Rules, holders...).Whole()
	return house, house.Err == nil && !declined
}

func (o *OtherRules) concern(path string) bool { return path == "" || o.Files.Library().Holds(path) }

// OfCharacter says how a character's rules differ from the campaign's, or nothing.
func (o *OtherRules) OfCharacter(document *model.Document) string {
	sheet := document.Sheet()
	house, inForce := o.inForce(sheet.Rules, sheet.Build)
	switch {
	case !inForce || house.OtherEdition == 0 && model.Follows(sheet, house.Rules) || !o.concern(document.Path()):
		return ""
	case !sheet.Follows(house.Rules).Game:
		return fmt.Sprintf("This character's copy of %s differs from the campaign's.", sheet.Rules.Name)
	case house.OtherEdition > sheet.Rules.Edition:
		const pattern = "The campaign's house rules are for edition %d of the game, but this character uses edition %d."
		return fmt.Sprintf(pattern, house.OtherEdition, sheet.Rules.Edition)
	case house.OtherEdition != 0:
		return ""
	}
	return "This character does not use the campaign's latest house rules."
}

// CompareCharacter asks which rules a character is to have. It calls kept if that is its own.
func (o *OtherRules) CompareCharacter(document *model.Document, kept func()) {
	sheet := document.Sheet()
	house := o.Files.House(sheet.Rules)
	if house.Err != nil {
		tellOfMistake(house)
		return
	}
	same := sheet.Follows(house.Rules)
	if house.OtherEdition != 0 && same.Game {
		editions.Offer(document)
		return
	}
	title := "Which house rules should this character use?"
	difference := bothHouseRules(sheet.Rules, house.Rules)
	if !same.Game {
		title = fmt.Sprintf("Which version of %s should this character use?", sheet.Rules.Name)
		if same.HouseRules {
			difference = "This character was saved with a different version of the game from the campaign's."
		}
	}
	changed := house.Rules.Evaluate(sheet.Build)
	effect := inOneSentence(history.Differences(changed, sheet))
	text := fmt.Sprintf("%s\n\nIf you switch to the campaign's rules: %s", difference, effect)
	o.ask(title, text, house.Rules, kept, func() { document.Replace(changed) })
}

// forScene gives the campaign's rules if a scene could take them and has others, and else nil.
func (o *OtherRules) forScene(document *model.SceneDocument) *rules.RuleSet {
	s := document.Scene()
	house, inForce := o.inForce(s.Rules, s.Builds()...)
	if !inForce || house.OtherEdition != 0 {
		return nil
	}
	if s.Rules.Agrees(house.Rules, s.Builds()...).Whole() || !o.concern(document.Path()) {
		return nil
	}
	return house.Rules
}

// OfScene says that a scene's rules differ from the campaign's, or nothing. That no longer matters once it has ended.
func (o *OtherRules) OfScene(document *model.SceneDocument) string {
	if document.Scene().Ended() || o.forScene(document) == nil {
		return ""
	}
	return "This scene does not use the campaign's latest rules."
}

// CompareScene is CompareCharacter for a scene.
func (o *OtherRules) CompareScene(document *model.SceneDocument, kept func()) {
	theirs := o.forScene(document)
	if theirs == nil {
		return
	}
	s := document.Scene()
	text := bothHouseRules(s.Rules, theirs)
	if !s.Rules.Agrees(theirs, s.Builds()...).Game {
		text = "This scene was saved with a different version of the game from the campaign's.\n\n" + text
	}
	take := func() { document.Replace(document.Scene().Under(theirs)) }
	o.ask("Which rules should everyone in this scene use?", text, theirs, kept, take)
}

func (o *OtherRules) ask(title, text string, theirs *rules.RuleSet, kept, take func()) {
	keep := func() {
		o.declined = theirs
		kept()
	}
	kit.Ask(title, text,
		kit.Answer{Label: "Keep the current rules", Action: keep},
		kit.Answer{Label: "Use the campaign's rules", Action: take})
}

func bothHouseRules(own, campaign *rules.RuleSet) string {
	list := func(rs *rules.RuleSet) string { return cmp.Or(strings.Join(rs.HouseChanges(), "; "), "none") }
	return fmt.Sprintf("Current house rules: %s.\nThe campaign's house rules: %s.", list(own), list(campaign))
}

// UnderHouseRules goes on with the campaign's rules for a game, if one is open. If they cannot be read, it asks first.
func UnderHouseRules(files *model.Files, rs *rules.RuleSet, then func(*rules.RuleSet)) {
	if files.Library().Folder == "" {
		then(rs)
		return
	}
	file := files.House(rs)
	if file.OtherEdition != 0 { // the file has just been changed
		if named, err := file.Rules.InEdition(file.OtherEdition); err == nil {
			file = files.House(named)
		}
	}
	if file.Err == nil {
		then(file.Rules)
		return
	}
	instead := kit.Answer{Label: "Use the last rules that worked", Action: func() { then(file.Rules) }}
	if file.Rules.HouseRules == nil && file.Rules.Game == nil {
		instead.Label = "Continue without house rules"
	}
	kit.Ask(cannotRead(file), kit.Sentence(file.Err), instead)
}
