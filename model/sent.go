package model

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
	"traitsmith/rules/character"
)

// sentFolder holds the copies that a campaign's players were sent, and the files that came back.
const sentFolder = ".sent"

// sentName is what such a file may be called. The name comes from a player's file, so it must not be a path.
var sentName = regexp.MustCompile(`^[a-z0-9-]{1,64}$`)

func storeSent(campaign, name string, b *character.Build) error {
	folder := filepath.Join(campaign, sentFolder)
	if err := os.Mkdir(folder, 0o777); err != nil && !os.IsExist(err) {
		return fileError(folder, err)
	}
	return Save(filepath.Join(folder, name+Extension), b)
}

func senderNote(campaign, name string) string {
	return filepath.Join(campaign, sentFolder, name+".from")
}

// storeSender notes the file that a copy was made from, in a way that holds when the campaign is moved.
func storeSender(campaign, name, path string) error {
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
			name = Stem(entry.Name())
			newest = info.ModTime()
		}
	}
	return name
}

// loadSent gives a remembered version of a character, or nil.
func (f *Files) loadSent(name, identity, system string) *rules.Sheet {
	if !sentName.MatchString(name) {
		return nil
	}
	sheet, err := Load(f.registry, filepath.Join(f.Library().Folder, sentFolder, name+Extension))
	if err != nil || sheet.Build.Identity != identity || sheet.Build.System != system {
		return nil
	}
	return sheet
}
