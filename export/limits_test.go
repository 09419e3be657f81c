package export

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/scene"
)

const cutWarning = "too long for paper"

// vast is longer than all that one character may print.
var vast = strings.Repeat(strings.Repeat(marker, 9)+" ", 70_000)

func lettersIn(preview *Preview) int { return strings.Count(textOf(preview.pages), marker) }

func TestANameOfAMegabyteInArabicIsCutOnPaperAndWholeInTheFile(t *testing.T) {
	name := strings.Repeat("\u0645\u062d\u0645\u062f ", 1<<20/9)
	s := crowd(t, 1, 1)[0].Try(func(b *character.Build) { b.Name = name })
	require.LessOrEqual(t, NewPreview([]*rules.Sheet{s}, Options{}).Pages(), 2)
	for _, layout := range []Layout{Cards, Party, Squad, Sheet} {
		path, warnings := exported(t, "a.pdf", Options{Layout: layout}, s)
		assert.Less(t, len(contents(t, path)), 1<<20, layout)
		assert.Contains(t, strings.Join(warnings, "\n"), cutWarning, layout)
		assert.Less(t, len(strings.Join(warnings, "\n")), 1000, layout)
		if layout == Sheet {
			reopened, err := model.Load(registry, path)
			require.NoError(t, err)
			assert.True(t, reopened.Build.Name == name)
		}
	}
}

func TestEveryFieldOfEveryGameIsCutAtTheLimit(t *testing.T) {
	for _, s := range crowd(t, 1, 10)[3:8] { // each game, in one of its editions
		s = s.Try(func(b *character.Build) {
			b.Name = vast
			b.Notes = vast
			b.GMNotes = vast
			b.Roles = append(b.Roles, vast)
			for _, id := range append(s.Rules.Details.IDs(), vast) {
				b.Details[id] = vast
			}
			for _, list := range s.Rules.Lists.All() {
				item := character.Item{List: list.ID, Name: vast, Fields: map[string]string{"notes": vast}}
				b.Items = append(b.Items, item)
			}
			b.Adjustments = []character.Adjustment{{Value: s.Values[0].Def.ID, Amount: 1, Reason: vast}}
		})
		preview := NewPreview([]*rules.Sheet{s}, Options{})
		assert.LessOrEqual(t, lettersIn(preview), 500_000, s.Rules.Name)
		assert.Contains(t, strings.Join(preview.Warnings, "\n"), cutWarning, s.Rules.Name)
		assert.Contains(t, textOf(preview.pages), s.Scores[0].Def.Name, "short texts are kept")
	}
}

func TestManyLongTextsShareTheLimit(t *testing.T) {
	s := crowd(t, 1, 1)[0].Try(func(b *character.Build) {
		for i := range 300 {
			b.Details["own-"+strconv.Itoa(i)] = vast[:19_000]
		}
		b.Notes = "The last word"
	})
	preview := NewPreview([]*rules.Sheet{s}, Options{})
	assert.LessOrEqual(t, lettersIn(preview), 500_000)
	assert.Contains(t, textOf(preview.pages), "The last word")
}

func TestAScenesTextsAreCutAtTheLimit(t *testing.T) {
	staged := sceneOf(t, named(t, vast)).Try(func(s *scene.Scene) {
		s.Title = vast
		s.Notes = vast
		s.Secrets = vast
		s.Sides[1] = vast
	})
	preview := NewScenePreview(staged, Options{})
	assert.LessOrEqual(t, lettersIn(preview), 500_000)
	assert.Contains(t, strings.Join(preview.Warnings, "\n"), cutWarning)
}

func TestNotesOfManyPagesPrintWhole(t *testing.T) {
	notes := strings.Repeat(strings.Repeat(strings.Repeat(marker, 5)+" ", 80)+"\n", 900)
	s := crowd(t, 1, 1)[0].Try(func(b *character.Build) { b.Notes = notes })
	preview := NewPreview([]*rules.Sheet{s}, Options{})
	assert.Greater(t, preview.Pages(), 50)
	assert.Equal(t, strings.Count(notes, marker), lettersIn(preview))
	assert.Empty(t, preview.Warnings)
}
