package model

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
)

const gameSuffix = ".game.toml"

// IsGameFile reports whether a name is that of a game's file.
func IsGameFile(path string) bool { return systemOf(path, gameSuffix) != "" }

// systemOf is the id that a file's name has before a suffix, in any letter case, or empty.
func systemOf(path, suffix string) string {
	if id, has := strings.CutSuffix(strings.ToLower(filepath.Base(path)), suffix); has && !strings.HasPrefix(id, ".") {
		return strings.TrimSpace(id)
	}
	return ""
}

// fileOf finds a system's file among a folder's. It returns "" if there is none.
func fileOf(folder string, entries []fs.DirEntry, system, suffix string) string {
	for _, entry := range entries {
		if system != "" && systemOf(entry.Name(), suffix) == strings.ToLower(strings.TrimSpace(system)) {
			return filepath.Join(folder, entry.Name())
		}
	}
	return ""
}

// findAbove looks for a system's file in a folder and the folders above it. It returns "" if there is none.
func findAbove(folder, system, suffix string) string {
	for folder = absolute(folder); ; folder = filepath.Dir(folder) {
		entries, _ := os.ReadDir(folder) // a folder above may well be closed to us
		if path := fileOf(folder, entries, system, suffix); path != "" || folder == filepath.Dir(folder) {
			return path
		}
	}
}

// LoadGame reads a GM's own game from its file ID.game.toml, and gives its edition 1.
func LoadGame(registry *rules.Registry, path string) (*rules.RuleSet, error) {
	if !IsGameFile(path) {
		const rule = "a game's file must be named with its id and .game.toml, such as lantern.game.toml"
		return nil, fileError(path, errors.New(rule))
	}
	text, err := ReadText(path)
	if err != nil {
		return nil, err
	}
	game, err := registry.ReadGame(systemOf(path, gameSuffix), text)
	return game, fileError(path, err)
}

// ownGame is the campaign's file for the game in another file, whether it is there yet or not.
func (f *Files) ownGame(path string) string {
	folder := f.Library().Folder
	system := systemOf(path, gameSuffix)
	entries, _ := os.ReadDir(folder) // writing will say why it cannot be
	return cmp.Or(fileOf(folder, entries, system, gameSuffix), filepath.Join(folder, system+gameSuffix))
}

// IsOwnGame reports whether a file is the campaign's own for its game.
func (f *Files) IsOwnGame(path string) bool { return disk.Same(f.ownGame(path), path) }

// WouldReplaceGame reports whether the campaign has another file for the game in a file.
func (f *Files) WouldReplaceGame(path string) bool {
	own := f.ownGame(path)
	_, err := os.Stat(own)
	return err == nil && !disk.Same(own, path)
}

// AddGame copies a game's file to the top of the campaign. One that it replaces goes to the trash.
func (f *Files) AddGame(path string) error {
	own := f.ownGame(path)
	if _, err := LoadGame(f.registry, path); err != nil || disk.Same(own, path) {
		return err
	}
	data, err := disk.Read(path)
	if err != nil {
		return fileError(path, err)
	}
	if err := f.prepareOverwrite(own, nil); err != nil {
		return err
	}
	defer f.rescan()
	return WriteFile(own, data)
}
