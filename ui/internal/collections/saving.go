package collections

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/collection"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

const notSaved = "Nothing was saved"

// saving is some characters of one game on their way into a collection.
type saving struct {
	files     *model.Files
	game      *rules.RuleSet
	creatures []*gamefile.Archetype

	name    *kit.Field // of the only one
	chooser *Chooser
	problem *kit.Text
	dialog  *kit.Dialog
}

// Save asks for a collection of the open campaign, and saves some characters into it as creatures.
func Save(files *model.Files, sheets ...*rules.Sheet) {
	s := &saving{files: files, game: sheets[0].Rules, name: kit.NewField("", nil), problem: kit.Warning("")}
	for _, sheet := range sheets {
		if sheet.Rules.ID != s.game.ID {
			kit.Failed(notSaved, errors.New("a collection is for one game only; "+
				"select characters that all belong to the same game"))
			return
		}
		s.creatures = append(s.creatures, collection.CreatureOf(sheet))
	}
	s.chooser = NewChooser(files.Library(), s.game.ID, ForCreatures)
	const about = "This adds a copy to the bestiary, so that you can use it in any scene. " +
		"The copy has the numbers, attacks, gear and notes, including the GM's notes. Wounds and history are left out."
	body := kit.Column(0.5, kit.Body(about).Wrapped())
	title := fmt.Sprintf("Add %s to the bestiary", words.Count(len(sheets), "character"))
	if len(sheets) == 1 {
		title = "Add to the bestiary"
		s.name.Set(s.creatures[0].Name)
		body.Add(kit.Labelled("Name in the bestiary", s.name))
	}
	body.Add(s.chooser.Container)
	body.Add(kit.Sized(0, 2.6, kit.Column(0, s.problem)))
	s.dialog = kit.NewDialog(title, body)
	s.dialog.OpenForm("Save", s.submit)
}

func (s *saving) submit() {
	path, err := s.chooser.Path()
	if len(s.creatures) == 1 {
		s.creatures[0].Entry = collection.NewCreature(s.name.Text).Entry
	}
	if slices.ContainsFunc(s.creatures, func(def *gamefile.Archetype) bool { return def.ID == "" }) {
		err = errors.New("give each creature a name that has at least one letter or digit")
	}
	if s.problem.Failed(err) {
		return
	}
	kit.Progress("Loading the bestiary", func(ctx context.Context, _ func(float64)) func() {
		rs := s.files.House(s.game).Rules.WithCreatures()
		if ctx.Err() != nil {
			return func() {}
		}
		return func() { s.askAboutNamesakes(rs, path) }
	})
}

func (s *saving) askAboutNamesakes(rs *rules.RuleSet, path string) {
	var taken []string
	for _, def := range s.creatures {
		if other := rs.Archetypes.Get(def.ID); other != nil {
			taken = append(taken, other.Title())
		}
	}
	keepBoth := func() { s.write(rs, path, rs.Archetypes.Has) }
	if taken == nil {
		keepBoth()
		return
	}
	replace := func() { s.write(rs, path, func(string) bool { return false }) }
	kit.Ask("That name is already in the bestiary",
		fmt.Sprintf("This game already has %s. If you keep both, a number is added to the new creature's name.",
			words.Few(taken)),
		kit.Answer{Label: "Replace", Action: replace},
		kit.Answer{Label: "Keep both", Action: keepBoth})
}

func (s *saving) write(rs *rules.RuleSet, path string, isTaken func(id string) bool) {
	var entries []collection.Entry
	var names []string
	written := map[string]bool{}
	for _, def := range s.creatures {
		named := *def
		name := collection.FreeName(def.Name, func(id string) bool { return written[id] || isTaken(id) })
		named.Entry = collection.NewCreature(name).Entry
		written[named.ID] = true
		entries = append(entries, collection.OfCreature(&named))
		names = append(names, named.Name)
	}
	kit.Progress("Saving", func(context.Context, func(float64)) func() {
		err := s.files.Collect(rs, path, entries...)
		return func() {
			if !s.problem.Failed(err) {
				s.dialog.Close()
				kit.Tell("Saved into "+Title(path), fmt.Sprintf("The bestiary now has %s.", words.Few(names)))
			}
		}
	})
}
