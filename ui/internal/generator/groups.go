package generator

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/generate"
	"traitsmith/rules/note"
	"traitsmith/rules/people"
	"traitsmith/ui/internal/kit"
)

// groupRow has a button for each kind of group, which makes one at once.
func (g *Generator) groupRow() kit.Object {
	g.factions = kit.NewStepper(0, generate.MostFactions, generate.UsualFactions, nil)
	row := kit.Flow(0.5, kit.Row(0, kit.Body("Or generate a group who know each other, using the power level above:")))
	for _, kind := range generate.GroupKinds() {
		button := kit.Button("", func() {
			if g.count.Answered() && g.factions.Answered() {
				g.ask(g.group(kind))
			}
		})
		g.groups = append(g.groups, button)
		row.Add(button)
	}
	row.Add(kit.Row(0, kit.Link("More options", func() { kit.SetVisible(g.options, true) })))
	g.labelGroups()
	return row
}

// sizeOf is what is usual for a kind, until the GM says how many.
func (g *Generator) sizeOf(kind generate.GroupKind) int {
	if !g.isCounted {
		return kind.Size
	}
	return min(max(g.count.Value(), 2), generate.MostInAGroup)
}

func (g *Generator) labelGroups() {
	for i, kind := range generate.GroupKinds() {
		g.groups[i].Label.Set(fmt.Sprintf("A %s of %d", kind.ID, g.sizeOf(kind)))
	}
}

func (g *Generator) group(kind generate.GroupKind) order {
	brief := generate.GroupBrief{Kind: kind.ID, Size: g.sizeOf(kind), Factions: g.factions.Value()}
	return order{make: func(ctx context.Context, maker *generate.Generator, _ func(float64)) (generate.Group, error) {
		return maker.Group(ctx, brief)
	}}
}

// namesInUse lists the names that a new person should not have, since a tie finds a person by name.
func namesInUse(library *model.Library, results []*result) (names []string) {
	for _, target := range library.Index().Targets() {
		names = append(names, target.Name)
	}
	for _, r := range results {
		names = append(names, r.Sheet.Build.Name)
	}
	return names
}

func (g *Generator) findTies() {
	sheets := make([]*rules.Sheet, len(g.results))
	for i, r := range g.results {
		sheets[i] = r.Sheet
	}
	for i, ties := range people.Ties(sheets) {
		g.results[i].ties = ties
	}
}

// replace gives a result another sheet. If that has another name, the ties and secrets of the others follow.
func (g *Generator) replace(r *result, sheet *rules.Sheet) {
	was := people.NameKey(r.Sheet.Build.Name)
	name := sheet.Build.Name
	isRenamed := name != r.Sheet.Build.Name
	r.Sheet = sheet
	mend := func(text string) string {
		return note.Relinked(text, func(link note.Link) string {
			if people.NameKey(link.Name) == was {
				return note.Linkable(name)
			}
			return ""
		})
	}
	needsMending := func(text string) bool { return mend(text) != text }
	mended := func(s *rules.Sheet) *rules.Sheet {
		if isRenamed && slices.ContainsFunc(model.Characters.Prose(s), needsMending) {
			return model.Characters.Reworded(s, mend)
		}
		return s
	}
	for _, other := range g.results {
		other.Sheet = mended(other.Sheet)
		for i, earlier := range other.earlier {
			other.earlier[i] = mended(earlier)
		}
	}
	g.update()
}

// unwanted gives the names that only those have who are not kept.
func (g *Generator) unwanted() map[string]bool {
	names := map[string]bool{}
	for _, r := range g.results {
		names[r.Sheet.Build.Name] = true
	}
	for _, r := range g.kept() {
		delete(names, r.Sheet.Build.Name)
	}
	return names
}

// without drops the ties to some people. A secret about one of them stays, as one about a stranger.
func without(unwanted map[string]bool, b *character.Build) *character.Build {
	b = b.Clone()
	b.Ties = slices.DeleteFunc(b.Ties, func(tie character.Tie) bool { return unwanted[tie.To] })
	for _, link := range note.LinksIn(b.GMNotes) {
		if unwanted[link.Name] {
			b.GMNotes = strings.ReplaceAll(b.GMNotes, note.LinkTo(link.Name), link.Name)
		}
	}
	return b
}
