package tableview

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/cast"
	"traitsmith/rules/journal"
	"traitsmith/rules/note"
	"traitsmith/rules/party"
	"traitsmith/rules/randomtable"
	"traitsmith/rules/scene"
	"traitsmith/rules/threat"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// treasure is the result as a scene's treasure would have it: all of it, unless it names people or creatures too.
func (b *bar) treasure() string {
	if b.things.Cast == nil {
		return randomtable.Typed(b.result.Text)
	}
	var lines []string
	for _, item := range b.things.Items {
		lines = append(lines, party.Find{Item: &item}.Title(b.view.glossary.Rules))
	}
	if b.things.Money > 0 {
		lines = append(lines, fmt.Sprint(b.things.Money, " coins"))
	}
	return strings.Join(lines, "\n")
}

func (b *bar) addToTreasure() {
	text := b.treasure()
	add := func(document *model.SceneDocument) {
		document.Replace(document.Scene().WithTreasure(text))
		b.done(fmt.Sprintf("Added to the treasure of “%s”.", document.Scene().Name()))
	}
	if scenes := b.openScenes(); scenes != nil {
		kit.Pick("Add it to the treasure of which scene?", scenes, scenes[0].ID, add)
	} else {
		kit.Tell("No scene is open", "Open the scene that is to have this treasure, and try again.")
	}
}

// give shares the money at once, and asks only who takes the items.
func (b *bar) give() {
	glossary := b.view.glossary
	members := b.view.Files.Party(glossary.Rules.ID)
	if members == nil {
		kit.Failed("There is nobody to give it to", threat.ErrNoParty)
		return
	}
	finds := b.things.Finds()
	giveTo := func(taker int) {
		on := model.NewOccasion("Found")
		step, err := party.Give(glossary.Rules, finds, members[taker], members, on)
		var taken *model.TakenStep
		if err == nil {
			taken, err = b.view.Files.Take(step, journal.OfStep(step, on, true))
		}
		if !kit.Failed("Nothing was given", err) {
			b.done(step.Says, kit.Answer{Label: "Undo", Action: func() { b.takeBack(taken) }})
		}
	}
	if b.things.Items == nil || len(members) == 1 {
		giveTo(0)
		return
	}
	var options []kit.OptionOf[int]
	for i, m := range members {
		options = append(options, kit.OptionOf[int]{ID: i, Name: m.Name()})
	}
	kit.Pick("Who takes the items?", options, 0, giveTo)
}

func (b *bar) takeBack(taken *model.TakenStep) {
	if !kit.Failed("Nothing was undone", b.view.Files.Reverse(taken)) {
		b.show(b.result)
	}
}

func (b *bar) makeScene() {
	const mostAtOnce = 24 // these take only a moment
	rs := b.view.glossary.Rules
	entries := b.things.Cast
	work := func(ctx context.Context, _ func(float64)) func() {
		foes, err := scene.Make(ctx, rs, scene.Foes, entries, rand.Uint64())
		return func() {
			if err == nil {
				err = b.openScene(rs, foes)
			}
			if !errors.Is(err, context.Canceled) {
				kit.Failed("The scene was not created", err)
			}
		}
	}
	if cast.Count(entries) > mostAtOnce {
		kit.Progress("Generating the NPCs", work)
	} else {
		work(context.Background(), nil)()
	}
}

// openScene saves the scene beside the note, if that is in the campaign.
func (b *bar) openScene(game *rules.RuleSet, foes []scene.Member) error {
	files := b.view.Files
	house := files.House(game)
	if house.Err != nil {
		return house.Err
	}
	document := model.NewSceneDocument(scene.New(house.Rules).Try(b.describe))
	var members []scene.Member
	for _, m := range files.Party(game.ID) {
		link := files.LinkFor(document, m.File)
		members = append(members, scene.Member{Side: scene.Party, Sheet: m.Sheet, File: link})
	}
	members = append(members, foes...)
	for i := range members {
		members[i] = members[i].Placed()
	}
	s, err := document.Scene().Add(members...)
	if err != nil {
		return err
	}
	document.Replace(s)
	files.IdentifyCast(document)
	b.view.AddScene(document)
	if path := b.view.document.Path(); path != "" && files.Library().Holds(path) {
		kit.Failed("The scene was not saved", files.SaveInFolder(document, filepath.Dir(path)))
	}
	return nil
}

func (b *bar) describe(s *scene.Scene) {
	const longestTitle = 48
	table := b.view.table
	result := strings.Join(strings.Fields(b.result.Text.String()), " ")
	s.Title = words.Capitalised(result)
	if len([]rune(result)) > longestTitle {
		s.Title = b.things.CastList(b.view.glossary.Rules)
	}
	source := table.Title()
	if b.view.document.Path() != "" {
		source += ", in " + note.LinkTo(b.view.document.Title())
	}
	s.Secrets = fmt.Sprintf("From the table %s: %s", source, randomtable.Typed(b.result.Text))
	s.Treasure = b.treasure()
}
