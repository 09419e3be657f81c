package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/systems"
)

func TestWhatACharacterIsFitsBesideItsName(t *testing.T) {
	for fields, want := range map[string]string{
		`"details": {"concept": "Temple sorcerer", "player": "Sam"}`:               "Temple sorcerer",
		`"details": {"concept": "Warrior of the north gate"}`:                      "Warrior",
		`"details": {"concept": "Smith, retired"}`:                                 "Smith",
		`"details": {"concept": "Unterseebootkommandant"}`:                         "Unterseebootkomma…",
		`"roles": ["priest"], "details": {"concept": "Keeper of the lower vault"}`: "Priest",
		`"details": {"concept": " ", "player": "Sam"}, "tags": ["crew"]`:           "Sam",
		`"tags": ["crew", "dead"]`:                                                 "crew",
		`"tags": ["party"]`:                                                        "",
		`"roles": []`:                                                              "",
	} {
		sheet, err := model.Parse(systems.All(), []byte(`{"format": 1, "system": "joyous-heroes", `+fields+`}`))
		require.NoError(t, err)
		assert.Equal(t, want, kindOf(sheet), fields)
	}
}
