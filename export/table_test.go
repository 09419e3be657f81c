package export

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/character"
)

func TestAPartyTableIsTitledByWhatItHolds(t *testing.T) {
	townsfolk := crowd(t, 1, 2)
	party := []*rules.Sheet{townsfolk[0].Try(func(b *character.Build) { b.Details["player"] = "Ana" })}
	title := func(sheets []*rules.Sheet, o Options) string {
		o.Layout = Party
		return NewPreview(sheets, o).pages[0].Texts[0].String
	}
	assert.Equal(t, "Characters", title(townsfolk, Options{}))
	assert.Equal(t, "Ferry town", title(townsfolk, Options{Folder: "/reach/Ferry town"}))
	assert.Equal(t, "Characters", title(townsfolk, Options{Folder: "/reach/Traitors", PlayersCopy: true}))
	assert.Equal(t, "The party", title(townsfolk, Options{Folder: "/reach/Party", PlayersCopy: true}))
	assert.Equal(t, "The party", title(party, Options{Folder: "/reach"}))
	assert.Equal(t, "reach", title(append(party, townsfolk...), Options{Folder: "/reach"}))
}
