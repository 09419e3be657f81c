package shell

import (
	"fmt"
	"os"
	"path/filepath"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/foundry"
	"traitsmith/rules/importer"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/collections"
	"traitsmith/ui/internal/importing"
	"traitsmith/ui/internal/kit"
)

// importIntoCampaign asks for a game, and reads creatures or items into one of its collections.
func (s *Shell) importIntoCampaign(sources []importer.Source) {
	s.withCampaign(func() {
		s.games.pickToPlay("Import into which game?", func(rs *rules.RuleSet) { s.importSources(rs, sources) })
	})
}

func (s *Shell) importInto(rs *rules.RuleSet) { s.importSources(rs, nil) }

func (s *Shell) importSources(rs *rules.RuleSet, sources []importer.Source) {
	to := importing.ForCollection(s.files, rs, func(read *importer.Import) {
		if read.List == nil {
			s.showBestiary(rs.ID, read.ForCollection()[0].ID)
			return
		}
		const pattern = "Imported %s into the catalogue of %s."
		s.notice.Set(fmt.Sprintf(pattern, words.Count(len(read.Entries), "item"), read.List.Name))
	})
	to.TakeTables = s.importTables
	importing.Show(to, sources...)
}

// importDropped reads some files into whatever is in view. A character takes only items.
func (s *Shell) importDropped(paths []string) {
	sources, err := model.ReadSources(paths)
	if kit.Failed("The file cannot be imported", err) {
		return
	}
	if foundry.AreTables(sources) {
		s.importTables(sources)
		return
	}
	switch t := s.current.(type) {
	case *sceneTab:
		t.stage.Import(sources...)
		return
	case *rulesTab:
		t.workshop.Import(sources...)
		return
	case *characterTab:
		kinds := importing.AllKinds(t.Sheet().Rules)
		if len(kinds) > 1 && !importer.AreCreatures(t.Sheet().Rules, sources) {
			importing.Show(importing.ForCharacter(t.Document, kinds[1:]...), sources...)
			return
		}
	}
	s.importIntoCampaign(sources)
}

func (s *Shell) chooseCollection() {
	request := chooser.Request{Title: "Add a collection file", Verb: "Add", Extensions: []string{".toml"}}
	request.Show(func(path string) {
		if model.IsCollectionFile(path) {
			s.addCollection(path)
		} else {
			kit.Tell("That file is not a collection",
				"A collection holds creatures and items. Its file has a name such as yags.beasts.collection.toml.")
		}
	})
}

// addCollection offers to copy a collection, as from a friend, into the campaign.
func (s *Shell) addCollection(path string) {
	own := filepath.Join(s.campaignFolder(), filepath.Base(path))
	show := func() { s.showBestiary(model.CollectionSystem(path), "") }
	if model.IsSameFile(path, own) {
		show()
		return
	}
	if findSystem(s.games.all(), model.CollectionSystem(path)) == nil {
		const pattern = "It is for the game “%s”, which this campaign does not have. Add that game's file first."
		kit.Tell("The collection cannot be used", fmt.Sprintf(pattern, model.CollectionSystem(path)))
		return
	}
	text := "You can then use its creatures and items in this campaign. Each replaces any other of the same name."
	if _, err := os.Stat(own); err == nil {
		text = "It replaces the campaign's collection of that name, which goes to the campaign's trash."
	}
	add := func() {
		if !kit.Failed("The collection was not added", s.files.CopyCollection(path, own)) {
			show()
		}
	}
	title := fmt.Sprintf("Add the collection “%s” to the campaign?", collections.Title(path))
	kit.Ask(title, text, kit.Answer{Label: "Add the collection", Action: add})
}
