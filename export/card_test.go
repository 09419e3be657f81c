package export

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/export/internal/page"
	"traitsmith/rules"
	"traitsmith/rules/character"
)

func cardOf(s *rules.Sheet) *page.Page {
	return NewPreview([]*rules.Sheet{s}, Options{Layout: Cards}).pages[0]
}

func TestACardHoldsTheBeginningOfATextOrAListThatIsTooLong(t *testing.T) {
	nobody := registry.FirstEditions()[0].NewCharacter()
	talkative := nobody.Try(func(b *character.Build) { b.Notes = strings.Repeat("word ", 900) })
	assert.Regexp(t, `Notes\s+(word\s+){40,}word…`, textOf([]*page.Page{cardOf(talkative)}))
	laden := nobody.Try(func(b *character.Build) {
		for i := range 200 {
			b.Items = append(b.Items, character.Item{List: "gear", Name: fmt.Sprint("Pebble", i)})
		}
	})
	assert.Regexp(t, `Gear, \d\d+ of 200\s+Pebble0, Pebble1,`, textOf([]*page.Page{cardOf(laden)}))
}

func TestACardThatLeavesAnythingOutIsFullAndSaysWhat(t *testing.T) {
	const lowestLine, twoLines = 30 + (841.89-60)/3 - 11, 24
	shortened := 0
	for _, s := range crowd(t, 3, 30) {
		s = s.Try(func(b *character.Build) { b.Notes = strings.Repeat("word ", 900) })
		card := cardOf(s)
		checkPage(t, card)
		last := card.Texts[len(card.Texts)-1]
		assert.Greater(t, last.Y, lowestLine-twoLines, textOf([]*page.Page{card}))
		printed := textOf([]*page.Page{card})
		if !strings.Contains(printed, "word…") {
			assert.Regexp(t, `No room for(:[^.]*Notes| \d+ more)`, printed)
			shortened++
		}
	}
	assert.Positive(t, shortened, "some name what is missing")
}
