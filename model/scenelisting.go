package model

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/model/internal/disk"
	"traitsmith/rules/scene"
)

// SceneListing is a scene's file in a library.
type SceneListing struct {
	Path  string
	Place string
	Scene *scene.Scene // nil if the file could not be read
	Err   error

	stamp  disk.Stamp
	digest string
	text   string // all that a search looks at
}

// Title is the scene's, or else the file's name.
func (l *SceneListing) Title() string {
	if l.Scene == nil {
		return filepath.Base(l.Path)
	}
	return l.Scene.Name()
}

// SearchScenes lists the scenes that match, by title. None has a tag.
func (l *Library) SearchScenes(query Query) []*SceneListing {
	words := strings.Fields(Searchable(query.Text))
	found := slices.DeleteFunc(slices.Clone(l.Scenes), func(listing *SceneListing) bool {
		return query.Tag != "" || query.Troubled && listing.Scene != nil ||
			query.System != "" && (listing.Scene == nil || listing.Scene.Rules.ID != query.System) ||
			slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(listing.text, word) })
	})
	SortByName(found, (*SceneListing).Title)
	return found
}

func (w *Watcher) listScene(path string) *SceneListing {
	listing := &SceneListing{Path: path, Place: w.place(filepath.Dir(path)), stamp: disk.StampOf(path)}
	known := slices.IndexFunc(w.current.Scenes, func(other *SceneListing) bool { return other.Path == path && other.digest != "" })
	if known >= 0 && w.current.Scenes[known].stamp.SurelyMatches(listing.stamp) {
		return w.current.Scenes[known]
	}
	var data []byte
	listing.Scene, data, listing.Err = loadScene(w.registry, path)
	if data != nil {
		listing.digest = digest(data)
	}
	words := []string{"scene", listing.Title(), listing.Place}
	if s := listing.Scene; s != nil {
		words = append(words, s.Notes, s.Secrets, s.List(s.Members))
	}
	listing.text = Searchable(strings.Join(words, "\n"))
	return listing
}

func sameScene(a, b *SceneListing) bool {
	return a.Path == b.Path && a.digest == b.digest && fmt.Sprint(a.Err) == fmt.Sprint(b.Err)
}
