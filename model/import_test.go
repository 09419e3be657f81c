package model_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/model/merge"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
)

func filesOf(t *testing.T, campaign string) *model.Files {
	files := model.NewFiles(registry)
	require.NoError(t, files.Watch(campaign, func(*model.Library) {}))
	t.Cleanup(files.Unwatch)
	return files
}

// post is a character that has been sent to its player.
type post struct {
	*testing.T
	files    *model.Files
	document *model.Document
	copy     string
}

func newPost(t *testing.T) post {
	campaign := t.TempDir()
	p := post{T: t, files: filesOf(t, campaign), copy: filepath.Join(t.TempDir(), "copy.tsmith")}
	var err error
	p.document, err = openAs[*model.Document](p.files, write(t, campaign, "guard.tsmith", guard))
	require.NoError(t, err)
	require.NoError(t, p.files.Send(p.document, p.copy))
	return p
}

// returns has the player edit the copy, and gives the comparison, with each change in a few words.
func (p post) returns(edit func(*character.Build)) (received *model.Import, changes []string) {
	sheet, err := model.Load(registry, p.copy)
	require.NoError(p, err)
	require.NoError(p, model.Save(p.copy, sheet.Try(edit).Build))
	imports, err := p.files.Receive(p.copy)
	require.NoError(p, err)
	authors := map[merge.Author]string{
		merge.Player:  "player",
		merge.GM:      "GM",
		merge.Both:    "both",
		merge.Unknown: "unknown",
	}
	for _, c := range imports[0].Changes {
		changes = append(changes, fmt.Sprintf("%s: %s %s/%s", authors[c.By], c.What, c.Ours, c.Theirs))
	}
	return imports[0], changes
}

func TestAPlayerMayPlayOnWithTheSameCopy(t *testing.T) {
	p := newPost(t)
	first, _ := p.returns(setStrength(7))
	require.NoError(t, p.files.Merge(first))
	_, changes := p.returns(setStrength(6))
	assert.Equal(t, []string{"player: Strength 7/6"}, changes, "though that is what was sent")

	p.document.Undo()
	_, changes = p.returns(setStrength(7))
	assert.Equal(t, []string{"player: Strength 6/7"}, changes, "an import that was undone is forgotten")
}

func TestEachCopyIsComparedWithWhatItWasSentAs(t *testing.T) {
	p := newPost(t)
	p.document.Edit(setStrength(8))
	require.NoError(t, p.files.Send(p.document, filepath.Join(t.TempDir(), "later.tsmith")))
	_, changes := p.returns(func(b *character.Build) { b.Name = "Renamed" })
	assert.Equal(t, []string{"player: Name Qárras/Renamed", "GM: Strength 8/6"}, changes)
}

func TestACopyThatTheCampaignDoesNotRememberLeavesEveryChoiceToTheGM(t *testing.T) {
	p := newPost(t)
	received, changes := p.returns(func(b *character.Build) {
		b.Scores["strength"] = 7
		b.SentCopy = "../guard"
	})
	assert.Equal(t, []string{"unknown: Strength 6/7"}, changes)
	assert.ErrorContains(t, p.files.Merge(received), "choose which version to keep")
}

func TestAPlayerWhoBeginsPlayIsStillHeldToCreation(t *testing.T) {
	campaign := t.TempDir()
	write(t, campaign, "ann.tsmith", `{"format": 1, "system": "yags", "name": "Ann"}`)
	returned := write(t, t.TempDir(), "ann.tsmith", `{"format": 1, "system": "yags", "name": "ANN"}`)
	p := post{T: t, files: filesOf(t, campaign), copy: returned}
	received, _ := p.returns(func(b *character.Build) {
		b.Stage = character.Play
		b.Scores["will"] = 9
	})
	for i := range received.Changes {
		received.Changes[i].Choice = merge.TakeTheirs
	}
	result := received.Result()
	assert.True(t, result.Legal())
	assert.Equal(t, "score-too-high", received.BeyondCreation(result)[0].Code)
	assert.Equal(t, character.Began, result.Build.History[0].Kind)
}

func TestACopyComesBackToTheFileThatItWasSentFrom(t *testing.T) {
	p := newPost(t)
	inside := filepath.Join(filepath.Dir(p.document.Path()), "guard, later on.tsmith")
	outside := filepath.Join(t.TempDir(), "outside.tsmith")
	for _, path := range []string{inside, outside} {
		document, err := openAs[*model.Document](p.files, p.document.Path())
		require.NoError(t, err)
		require.NoError(t, p.files.SaveAs(document, path))
		require.NoError(t, p.files.Send(document, p.copy))
		p.files.Close(document)
		received, _ := p.returns(setStrength(7))
		assert.Equal(t, path, received.KnownPath)
	}
}

func TestACopyWhoseOriginalIsUnreadableWaitsAndOneWhoseOriginalIsGoneKeepsItsAwards(t *testing.T) {
	p := newPost(t)
	s := p.document.Sheet()
	p.document.Replace(history.Award(s, s.Rules.Budgets.Get("points"), 5, "2030-01-01", ""))
	require.NoError(t, p.files.Send(p.document, p.copy))
	p.files.Close(p.document)
	require.NoError(t, os.WriteFile(p.document.Path(), []byte("{"), 0o644))
	_, err := p.files.Receive(p.copy)
	assert.ErrorContains(t, err, "until you fix your own version")

	betweenReads(t, func() error { return os.Remove(p.document.Path()) })
	received, _ := p.returns(func(b *character.Build) { b.History = append(b.History, b.History[0]) })
	assert.Len(t, received.Claims, 1)
	assert.Equal(t, 35, received.Result().Value("points-left").Of)
}

func TestTheGMsUnknownKeysAreNeitherSentNorLostAndThePlayersAreTaken(t *testing.T) {
	p := newPost(t)
	note := character.Extra{"GM notes": []byte(`"A traitor"`)}
	p.document.Edit(func(b *character.Build) {
		b.Extra = note
		b.Details["plot"] = "A traitor"
		b.SetTrait("tough", 1).Extra = note
		curse := map[string]string{"curse": "A traitor"}
		b.Items = []character.Item{{List: "gear", Name: "Ring", Fields: curse, Extra: note}}
	})
	require.NoError(t, p.files.Send(p.document, p.copy))
	assert.NotContains(t, read(t, p.copy), "traitor")

	received, changes := p.returns(func(b *character.Build) {
		b.Extra = character.Extra{"motto": []byte(`"Onward"`)}
		b.SetTrait("tough", 2)
	})
	assert.Equal(t, []string{"player: Tough: level 1/2", `player: “motto”, an unknown key /"Onward"`}, changes)
	require.NoError(t, p.files.Merge(received))
	require.NoError(t, p.files.Save(p.document))
	assert.Equal(t, 5, strings.Count(read(t, p.document.Path()), "A traitor"))
	assert.Contains(t, read(t, p.document.Path()), "Onward")
}

func TestAPlayerChoosesFromTheItemsThatAreNotSecret(t *testing.T) {
	campaign, path := swordsman(t)
	files := filesOf(t, campaign)
	document, err := openAs[*model.Document](files, path)
	require.NoError(t, err)
	write(t, campaign, "torch.game.toml", sword+rope+`
		item.crown = { name = "Crown", list = "gear", secret = true }
		item.claws = { name = "Claws", list = "gear", natural = true }
		item.pole = { name = "Pole", list = "gear" }
		`+torch)
	write(t, campaign, "torch.house-rules.toml", `item.pole.banned = true`)
	p := post{T: t, files: files, document: document, copy: filepath.Join(t.TempDir(), "copy.tsmith")}
	require.NoError(t, files.Send(document, p.copy))

	received, changes := p.returns(func(b *character.Build) { b.Items = []character.Item{{List: "gear", ID: "rope"}} })
	theirs, err := model.Load(registry, p.copy)
	require.NoError(t, err)
	assert.Equal(t, []string{"sword", "rope"}, theirs.Rules.Items.IDs(), "the choice outlasts the player's saving")
	assert.NotRegexp(t, "Crown|Claws|Pole", read(t, p.copy))
	assert.Len(t, changes, 2)
	assert.Empty(t, received.Claims)
	assert.Empty(t, received.Result().Problems)

	write(t, campaign, "torch.game.toml", "mistaken = [")
	assert.ErrorContains(t, files.Send(document, p.copy), "until you fix the campaign's rules")
}

func TestWhatTheCampaignCallsSecretIsNotOfferedFromACharactersOlderRulesOrTheBook(t *testing.T) {
	campaign := t.TempDir()
	write(t, campaign, "yags.house-rules.toml", `edition = 2
		item.crown = { name = "Crown", list = "gear", secret = true }
		item.short-sword.secret = true`)
	files := filesOf(t, campaign)
	sent := func(folder, character string) *rules.Sheet {
		document, err := openAs[*model.Document](files, write(t, folder, "hero.tsmith", character))
		require.NoError(t, err)
		defer files.Close(document)
		copied := filepath.Join(t.TempDir(), "copy.tsmith")
		require.NoError(t, files.Send(document, copied))
		assert.NotContains(t, read(t, copied), "Crown")
		theirs, err := model.Load(registry, copied)
		require.NoError(t, err)
		return theirs
	}
	for _, folder := range []string{campaign, t.TempDir()} {
		sent(folder, `{"format": 2, "system": "yags", "house-rules": [`+lichRules+`]}`)
	}
	theirs := sent(campaign, `{"format": 2, "system": "yags", "edition": 2}`)
	assert.Contains(t, theirs.Rules.Base().Items.IDs(), "short-sword")
	assert.NotContains(t, theirs.Rules.Items.IDs(), "short-sword")
}

func TestAnOlderCopyThatComesBackAgainBringsItsMoneyOnlyOnce(t *testing.T) {
	first := newPost(t)
	first.document.Edit(func(b *character.Build) { b.Money = 50 })
	second := first
	second.copy = filepath.Join(t.TempDir(), "second.tsmith")
	for _, turn := range []struct {
		post
		gain int
	}{{first, 30}, {second, -10}} {
		require.NoError(t, turn.files.Send(turn.document, turn.copy))
		received, _ := turn.returns(func(b *character.Build) { b.Money += turn.gain })
		require.NoError(t, turn.files.Merge(received))
	}
	again, _ := first.returns(func(*character.Build) {})
	assert.Equal(t, 70, again.Result().Build.Money)
}
