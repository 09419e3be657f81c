// Package collections asks which of a campaign's collections is meant, saves characters into one, and sends one to a
// friend.
package collections

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// ForCreatures is the collection that creatures go into, unless the GM names another.
const ForCreatures = "My creatures"

// Title is what a collection is called on screen.
func Title(path string) string { return cmp.Or(words.Labelled(model.CollectionName(path)), "Unnamed") }

// Chooser is a part of a form, in which the GM picks one of a game's collections or types the name of a new one.
type Chooser struct {
	*fyne.Container
	Name *kit.Field

	campaign, system string
	paths            []string
}

// NewChooser makes a chooser that begins with a name. Add it to a form as its Container.
func NewChooser(library *model.Library, system, name string) *Chooser {
	c := &Chooser{campaign: library.Folder, system: system, paths: library.Collections(system)}
	c.Name = kit.NewField("For example, My creatures", nil)
	c.Name.IsOvertyped = true
	c.Name.Set(name)
	row := kit.Row(0.4, kit.Grow(c.Name))
	if c.paths != nil {
		row.Add(kit.Button("Choose…", c.pick))
	}
	c.Container = kit.Labelled("Collection to save into (a file of your own creatures or items)", row)
	return c
}

func (c *Chooser) pick() {
	current, _ := c.Path() // without one, the list begins at its top
	kit.Pick("Which collection?", Options(c.paths), current, func(path string) { c.Name.Set(Title(path)) })
}

// Path is the file of the chosen collection, which need not be there yet.
func (c *Chooser) Path() (string, error) {
	name := strings.TrimSpace(c.Name.Text)
	if at := slices.IndexFunc(c.paths, func(path string) bool { return Title(path) == name }); at >= 0 {
		return c.paths[at], nil
	}
	return model.CollectionPath(c.campaign, c.system, name)
}

// Options offers some collections by their titles.
func Options(paths []string) (options []kit.Option) {
	for _, path := range paths {
		options = append(options, kit.Option{ID: path, Name: Title(path)})
	}
	return options
}
