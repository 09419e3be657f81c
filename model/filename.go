package model

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"traitsmith/rules/character"
)

// Windows reserves these names, whatever follows a dot.
var reservedName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// SafeName turns a character's name into a file name, without extension, that all three platforms accept.
func SafeName(name string) string {
	const mostBytes = 120
	safe := strings.Join(strings.FieldsFunc(norm.NFC.String(name), func(r rune) bool {
		return unicode.IsSpace(r) || !unicode.IsGraphic(r) || strings.ContainsRune(`<>:"/\|?*`, r)
	}), " ")
	safe = strings.ToValidUTF8(safe[:min(len(safe), mostBytes)], "")
	// A leading dot hides a file, and a leading hyphen reads as a flag.
	safe = strings.TrimRight(strings.TrimLeft(safe, ".- "), ". ")
	if reservedName.MatchString(safe) {
		safe = "_" + safe
	}
	return cmp.Or(safe, "Unnamed")
}

// Folder adds characters to a folder under safe, distinct names, and never overwrites a file.
type Folder struct {
	path  string
	taken map[string]int // by nameKey: how many files have such a name
	tried map[string]int // the last number used for a name
}

// nameKey is equal for two names that some file system takes for one: by letter case, or by the form of their accents.
func nameKey(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// OpenFolder prepares to add files to a folder, which it makes if need be.
func OpenFolder(path string) (*Folder, error) {
	if err := os.MkdirAll(path, 0o777); err != nil {
		return nil, fileError(path, err)
	}
	entries, err := os.ReadDir(path)
	folder := &Folder{path: path, taken: map[string]int{}, tried: map[string]int{}}
	for _, entry := range entries {
		folder.taken[nameKey(entry.Name())]++
	}
	return folder, fileError(path, err)
}

// Add saves a character in a new file, and returns its path.
func (f *Folder) Add(b *character.Build) (string, error) {
	path := f.freePath(SafeName(b.Name), Extension)
	return path, Save(path, b)
}

func (f *Folder) freePath(stem, extension string) string {
	for {
		f.tried[stem]++
		name := stem + extension
		if number := f.tried[stem]; number > 1 {
			name = fmt.Sprintf("%s %d%s", stem, number, extension)
		}
		path := filepath.Join(f.path, name)
		if _, err := os.Lstat(path); err != nil && f.taken[nameKey(name)] == 0 {
			f.taken[nameKey(name)]++
			return path
		}
	}
}
