package editor

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/character"
)

func TestEnterRaisesASkillNoHigherThanItsGroupAllows(t *testing.T) {
	document := tekumel(t, `"name": "Ann"`)
	u := editing(t, document, "Skills")
	u.Types("swimming" + strings.Repeat("\n", 12))
	s := document.Sheet()
	require.Len(t, s.Build.Skills, 1)
	assert.Equal(t, "swimming", s.Build.Skills[0].ID)
	assert.Equal(t, s.Rules.Groups.Get(s.Rules.Skills.Get("swimming").Group).Max, s.Build.Skills[0].Level)
}

func TestAnUnlistedSkillNeedsANameThatIsNotInTheList(t *testing.T) {
	document := tekumel(t, `"name": "Ann"`)
	u := editing(t, document, "Skills")
	u.Press("Add your own")
	u.Types("\n")
	u.Shows("The name needs at least one letter or digit.")
	u.Types("Swimming\n")
	u.Shows("That skill is in the list")
	u.Types(" Upstream\n")
	want := character.Skill{ID: "swimming-upstream", Name: "Swimming Upstream", Level: 1, Rate: new(3)}
	assert.Equal(t, []character.Skill{want}, document.Sheet().Build.Skills)
}
