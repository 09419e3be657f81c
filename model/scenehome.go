package model

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"traitsmith/rules/character"
	"traitsmith/rules/scene"
)

// Link is how a file is named from the top of the campaign.
func (l *Library) Link(path string) string { return linkFrom(l.Folder, path) }

func linkFrom(campaign, path string) string {
	if relative, err := filepath.Rel(campaign, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}

// LinkFor is how a scene is to name the file of a character of the open campaign.
func (f *Files) LinkFor(d *SceneDocument, path string) string {
	f.campaignOf(d)
	if d.campaign == "" {
		d.campaign = f.Library().Folder
	}
	return linkFrom(d.campaign, path)
}

// campaignOf gives the folder that a scene's links start from, which need not be the open campaign.
// Once its characters have been seen in a folder, the document stays with that one.
func (f *Files) campaignOf(d *SceneDocument) string {
	if _, err := os.Stat(d.campaign); err == nil {
		return d.campaign
	}
	library := f.Library()
	most := 0
	d.campaign = ""
	try := func(folder string, byName bool) {
		if score := f.linkScore(d.current, folder, byName); score > most {
			d.campaign = folder
			most = score
		}
	}
	isHeld := d.path == "" || library.Holds(d.path)
	if isHeld {
		try(library.Folder, true)
	}
	for _, folder := range foldersAround(d.path) {
		try(folder, !isHeld)
	}
	if most == 0 && len(d.current.Log) == 0 { // it may have been cast in the open campaign, and saved elsewhere
		try(library.Folder, false)
	}
	if isHeld {
		return cmp.Or(d.campaign, library.Folder)
	}
	return cmp.Or(d.campaign, filepath.Dir(d.path))
}

// foldersAround lists those that hold a file, the outermost first, since a link starts at the top of its campaign.
func foldersAround(path string) (folders []string) {
	for folder := filepath.Dir(path); path != "" && !slices.Contains(folders, folder); folder = filepath.Dir(folder) {
		folders = slices.Insert(folders, 0, folder)
	}
	return folders
}

// linkScore weighs how well a scene's links lead to its characters from a folder. An identity counts for more than a
// name.
func (f *Files) linkScore(s *scene.Scene, folder string, byName bool) (score int) {
	finder := f.finderIn(folder)
	for _, m := range s.Members {
		if m.File == "" {
			continue
		}
		known := m.Sheet.Build
		at, err := finder.atLink(m.File, func(b *character.Build) bool { return b.System == known.System })
		switch {
		case err != nil:
		case known.Identity != "" && at.sheet.Build.Identity == known.Identity:
			score += 2
		case byName && at.sheet.Build.Name == known.Name && (known.Identity == "" || at.sheet.Build.Identity == ""):
			score++
		}
	}
	return score
}
