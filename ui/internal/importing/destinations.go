package importing

import (
	"context"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/importer"
	"traitsmith/ui/internal/collections"
	"traitsmith/ui/internal/kit"
)

// ForCharacter adds items to some of a character's lists, as one undo step.
func ForCharacter(document *model.Document, lists ...string) Destination {
	sheet := document.Sheet()
	title := "Import for " + sheet.Build.Title()
	if len(lists) == 1 {
		title = "Import into " + sheet.Rules.Lists.Name(lists[0])
	}
	return Destination{
		Title:    title,
		Rules:    sheet.Rules,
		Kinds:    lists,
		Replaces: func(read *importer.Import) []bool { return read.ReplacesOf(sheet) },
		Take: func(read *importer.Import, done func(error)) {
			next, err := read.GiveTo(document.Sheet())
			if err == nil {
				document.Replace(next)
			}
			done(err)
		},
	}
}

// ForCollection writes creatures or items into one of the campaign's collections, and then goes on with them.
func ForCollection(files *model.Files, rs *rules.RuleSet, then func(*importer.Import)) Destination {
	const forItems = "My items" // apart from the creatures, since a file with items is read whenever the program starts
	chooser := collections.NewChooser(files.Library(), rs.ID, collections.ForCreatures)
	suggestName := func(read *importer.Import) {
		if read.List != nil && chooser.Name.Text == collections.ForCreatures {
			chooser.Name.Set(forItems)
		} else if read.List == nil && chooser.Name.Text == forItems {
			chooser.Name.Set(collections.ForCreatures)
		}
	}
	take := func(read *importer.Import, done func(error)) {
		path, err := chooser.Path()
		if err != nil {
			done(err)
			return
		}
		kit.Progress("Importing", func(context.Context, func(float64)) func() {
			err := files.Collect(rs, path, read.ForCollection()...)
			return func() {
				done(err)
				if err == nil {
					then(read)
				}
			}
		})
	}
	return Destination{
		Title:    "Import into " + rs.Name,
		Rules:    rs,
		Kinds:    AllKinds(rs),
		Form:     chooser.Container,
		Replaces: func(read *importer.Import) []bool { return read.ReplacesIn(rs.WithCreatures()) },
		Shown:    suggestName,
		Take:     take,
	}
}
