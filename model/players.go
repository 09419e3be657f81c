package model

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
	"traitsmith/rules/character"
)

// Send saves a player's copy, with the items that the player may choose from. The character gets an identity if it has none, and the campaign, if one is open,
// remembers the copy, so that it can tell who changed what when that comes back.
func (f *Files) Send(document *Document, path string) error {
	if err := f.makeRoom(path, nil); err != nil {
		return err
	}
	document.follow(f.registry)
	sheet, secrets, err := f.toChooseFrom(document)
	if err != nil {
		return err
	}
	copied := PlayersCopy(sheet)
	copied.Identity = cmp.Or(copied.Identity, newID())
	if campaign := f.Library().Folder; campaign != "" {
		copied.SentCopy = newID()
		if err := cmp.Or(remember(campaign, copied.SentCopy, copied), rememberSender(campaign, copied.SentCopy, document.path)); err != nil {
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

// toChooseFrom gives a character with its campaign's catalogues as they are now. It may keep older ones of its own,
// so the items that its campaign or the open one calls secret are listed too.
func (f *Files) toChooseFrom(document *Document) (sheet *rules.Sheet, secrets []string, err error) {
	sheet = document.current
	own := f.rulesAround(document.path, sheet.Build.System)
	if err := own.Over(sheet.Rules).Err; err != nil {
		const cause = "the items that a player may choose are not known until the campaign's rules are mended"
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
	return ids
}

// sentFolder holds the copies that a campaign's players were sent, and the files that came back.
const sentFolder = ".sent"

// sentName is what such a file may be called. The name comes from a player's file, so it must not be a path.
var sentName = regexp.MustCompile(`^[a-z0-9-]{1,64}$`)

func remember(campaign, name string, b *character.Build) error {
	folder := filepath.Join(campaign, sentFolder)
	if err := os.Mkdir(folder, 0o777); err != nil && !os.IsExist(err) {
		return fileError(folder, err)
	}
	return Save(filepath.Join(folder, name+Extension), b)
}

func senderNote(campaign, name string) string {
	return filepath.Join(campaign, sentFolder, name+".from")
}

// rememberSender notes the file that a copy was made from, in a way that holds when the campaign is moved.
func rememberSender(campaign, name, path string) error {
	if relative, err := filepath.Rel(campaign, path); err == nil && filepath.IsLocal(relative) {
		path = filepath.ToSlash(relative)
	}
	return WriteFile(senderNote(campaign, name), []byte(path))
}

// senderOf is the file that a remembered copy was made from, or empty.
func senderOf(campaign, name string) string {
	note, _ := disk.Read(senderNote(campaign, name)) // without it, the identity alone decides
	if path := string(note); path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(campaign, filepath.FromSlash(string(note)))
}

// lastReturn names the version of a sent copy that was last merged, or nothing. The character remembers its last merge,
// which Undo can take back. If that was of another copy, the newest version that this one has come back as is meant.
func lastReturn(campaign, sentCopy, lastImport string) (name string) {
	if lastImport == "" || strings.HasPrefix(lastImport, sentCopy) {
		return lastImport
	}
	var newest time.Time
	entries, _ := os.ReadDir(filepath.Join(campaign, sentFolder)) // without the folder, nothing has come back
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && strings.HasPrefix(entry.Name(), sentCopy+"-") && info.ModTime().After(newest) {
			name, newest = Stem(entry.Name()), info.ModTime()
		}
	}
	return name
}

// recall gives a remembered version of a character, or nil.
func (f *Files) recall(name, identity, system string) *rules.Sheet {
	if !sentName.MatchString(name) {
		return nil
	}
	sheet, err := Load(f.registry, filepath.Join(f.Library().Folder, sentFolder, name+Extension))
	if err != nil || sheet.Build.Identity != identity || sheet.Build.System != system {
		return nil
	}
	return sheet
}
