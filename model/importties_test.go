package model_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/character"
)

func plottedPost(t *testing.T) post {
	p := newPost(t)
	p.document.Edit(func(b *character.Build) {
		b.Notes = "Lost a friend. Met [[Traitor|a friend]] at the [[Inn]]."
		b.Factions = []string{"Cult"}
		b.Ties = []character.Tie{
			{Kind: "serves", To: "Lich", Secret: true},
			{Kind: "owes", To: "Bo", Remark: "for [[Poison|a tonic]]"},
			{Kind: "hates", To: "Cy"},
		}
	})
	require.NoError(t, p.files.Save(p.document))
	require.NoError(t, p.files.Send(p.document, p.copy))
	return p
}

func TestWhatAPlayerWasNotSentIsNotMissedWhenTheCopyComesBack(t *testing.T) {
	p := plottedPost(t)
	assert.NotRegexp(t, `Traitor|Cult|Lich|Poison|\[\[`, read(t, p.copy))
	_, changes := p.returns(func(*character.Build) {})
	assert.Empty(t, changes)
}

func TestTheGMsLinksFactionsAndSecretTiesOutlastAPlayersEdits(t *testing.T) {
	p := plottedPost(t)
	received, _ := p.returns(func(b *character.Build) {
		b.Notes = "Innocent! Lost a friend. Met a friend at the Inn, twice."
		b.Factions = []string{"Guild"}
		b.Ties = []character.Tie{{Kind: "owes", To: "Bo", Remark: "20 for a tonic"}, {Kind: "loves", To: "Di"}}
	})
	require.NoError(t, p.files.Merge(received))
	merged := p.document.Sheet().Build
	assert.Equal(t, "Innocent! Lost a friend. Met [[Traitor|a friend]] at the [[Inn]], twice.", merged.Notes)
	assert.Equal(t, []string{"Cult", "Guild"}, merged.Factions)
	assert.Equal(t, []character.Tie{
		{Kind: "serves", To: "Lich", Secret: true},
		{Kind: "owes", To: "Bo", Remark: "20 for [[Poison|a tonic]]"},
		{Kind: "loves", To: "Di"},
	}, merged.Ties)
}
