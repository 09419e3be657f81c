package generator

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

func (g *Generator) chooseFolder() {
	name := "NPCs"
	if g.archetype.ID() != "" {
		name = model.SafeName(g.rules().Archetypes.Name(g.archetype.ID()) + " NPCs")
	}
	if group := g.keptGroup(); group != "" {
		name = model.SafeName(group)
	}
	request := chooser.Request{
		Kind:       chooser.Folder,
		Title:      "Choose a folder for the NPCs",
		Verb:       "Save the NPCs",
		Start:      g.Folder(),
		Name:       name,
		Extensions: []string{model.Extension},
	}
	request.Show(g.saveInto)
}

// keptGroup names the last group of which anyone is kept, if there is one.
func (g *Generator) keptGroup() (name string) {
	for _, r := range g.kept() {
		name = cmp.Or(r.group, name)
	}
	return name
}

func (g *Generator) saveInto(path string) {
	kept := g.kept()
	unwanted := g.unwanted()
	// A group is people to read about. Once the library shows them, there is nothing more to ask.
	isDone := g.keptGroup() != "" && g.Files.Library().Holds(filepath.Join(path, "someone"+model.Extension))
	kit.Progress("Saving", func(ctx context.Context, report func(float64)) func() {
		var saved []*rules.Sheet
		var paths []string
		folder, err := model.OpenFolder(path)
		for i := 0; i < len(kept) && ctx.Err() == nil && err == nil; i++ {
			var file string
			file, err = g.Files.Create(folder, without(unwanted, kept[i].Sheet.Build))
			if err == nil {
				saved = append(saved, kept[i].Sheet)
				paths = append(paths, file)
			}
			report(float64(i) / float64(len(kept)))
		}
		return func() {
			g.Drop(func(d model.Draft) bool { return slices.Contains(saved, d.Sheet) })
			g.status.Set("Saved " + words.Count(len(saved), "NPC") + " in " + path + ".")
			g.update()
			if !kit.Failed("Some NPCs could not be saved, and are still in the generator", err) && len(saved) > 0 {
				g.dialog.Close()
				if !isDone {
					g.OnSaved(path, paths)
				}
			}
		}
	})
}
