package paper

import (
	"testing"

	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
)

func TestTheLastChoicesReturnUnlessTheyAreDamaged(t *testing.T) {
	preferences := test.NewApp().Preferences()
	first := lastChoices()
	last := choices{export.Options{Layout: export.Cards, Paper: export.Letter, SquadSize: 3}, ".md"}
	last.remember()
	assert.Equal(t, last, lastChoices())
	for _, damaged := range []string{"{", `{"Layout": "scroll"}`} {
		preferences.SetString(choicesKey, damaged)
		assert.Equal(t, first, lastChoices(), damaged)
	}
}

func TestOneCharacterWithAPlayerMakesItAPlayersCopy(t *testing.T) {
	var reading Reading
	reading.add(&model.Library{}, "", &rules.Sheet{Build: &character.Build{}})
	assert.False(t, withDefaultAudience(export.Options{}, reading).PlayersCopy)
	players := &character.Build{Details: map[string]string{"player": "Sam"}}
	reading.add(&model.Library{}, "", &rules.Sheet{Build: players})
	assert.True(t, withDefaultAudience(export.Options{}, reading).PlayersCopy)
}

func TestTheWarningNamesOnlyTheSecretsThatWouldPrint(t *testing.T) {
	cursed := []character.Adjustment{{Secret: true, Reason: "Cursed"}}
	sheets := []*rules.Sheet{
		{Build: &character.Build{Name: "Ann", GMNotes: "A spy", Adjustments: cursed}},
		{Build: &character.Build{Name: "Bea", GMNotes: "Her aunt", Tags: []string{"traitor"}}}}
	warning := func(options export.Options, extension string) string {
		return secretsWarning(choices{options, extension}, sheets)
	}
	const notes = "These secrets will be included: the GM's notes on Ann and 1 more"
	const reasons = "; the secret reasons for the GM's overrides on Ann."
	assert.Equal(t, notes+reasons, warning(export.Options{Layout: export.Sheet}, ".pdf"))
	assert.Equal(t, notes+".", warning(export.Options{Layout: export.Sheet, NoWorking: true}, ".pdf"))
	assert.Equal(t, notes+"; the tags of Bea.", warning(export.Options{Layout: export.Sheet}, ".csv"))
	assert.Empty(t, warning(export.Options{Layout: export.Party}, ".pdf"))
	assert.Empty(t, warning(export.Options{Layout: export.Sheet, PlayersCopy: true}, ".pdf"))
}
