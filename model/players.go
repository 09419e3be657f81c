package model

import (
	"cmp"
	"fmt"
	"strings"

	"traitsmith/rules"
)

// Send saves a player's copy, with the items that the player may choose from. The character gets an identity if it has
// none, and the campaign, if one is open, remembers the copy, so that it can tell who changed what when that comes
// back.
func (f *Files) Send(document *Document, path string) error {
	if err := f.prepareOverwrite(path, nil); err != nil {
		return err
	}
	document.follow(f.registry)
	sheet, secrets, err := f.withCurrentCatalogues(document)
	if err != nil {
		return err
	}
	copied := PlayersCopy(sheet)
	copied.Identity = cmp.Or(copied.Identity, newID())
	if campaign := f.Library().Folder; campaign != "" {
		copied.SentCopy = newID()
		if err := storeSent(campaign, copied.SentCopy, copied); err != nil {
			return err
		}
		if err := storeSender(campaign, copied.SentCopy, document.path); err != nil {
			return err
		}
	}
	sheet.Rules.Offers(copied, secrets).PutIn(copied)
	if err := Save(path, copied); err != nil {
		return err
	}
	if document.current.Build.Identity == "" {
		wasSaved := document.path != "" && !document.Modified()
		document.identify(copied.Identity)
		if wasSaved {
			_ = f.Save(document) // if this fails, the document shows as unsaved, and its next save says why
		}
	}
	return nil
}

// withCurrentCatalogues gives a character with its campaign's catalogues as they are now. It may keep older ones of its
// own, so the items that its campaign or the open one calls secret are listed too.
func (f *Files) withCurrentCatalogues(document *Document) (sheet *rules.Sheet, secrets []string, err error) {
	sheet = document.current
	own := f.rulesAround(document.path, sheet.Build.System)
	if err := own.Over(sheet.Rules).Err; err != nil {
		const cause = "the items that a player may choose cannot be listed until you fix the campaign's rules"
		return nil, nil, fmt.Errorf(cause+": %w", err)
	}
	secrets = append(own.secretItems(), f.rulesAround("", sheet.Build.System).secretItems()...)
	return own.withCatalogues(f.registry, sheet), secrets, nil
}

func (c CampaignRules) secretItems() []string {
	ids := rules.SecretItems(c.text)
	if c.game != nil {
		ids = append(ids, rules.SecretItems(strings.Join(c.game.Game, "\n"))...)
	}
	for i := 0; c.changesCharacters() && i < len(c.collections.Files); i++ {
		ids = append(ids, rules.SecretItems(c.collections.Files[i].Text)...)
	}
	return ids
}
