package editor

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2/container"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func TestACatalogueMarksWhatIsHeldAndWarnsOnlyOfTheLevelInHand(t *testing.T) {
	const keys = `"scores": {"strength": 10, "dexterity": 10, "psyche": 7}, "traits": [{"id": "tough", "level": 2}]`
	u := editing(t, sheetOf(t, "petal-throne", keys), "Attributes")
	u.Types("tough")
	assert.Contains(t, uitest.Drawn(kit.Front()), "has level 2")
	u.Sees("Lower to level 1|")
	u.Sees("Has level 2|")

	kit.Window().Canvas().Focused().(*kit.Field).SelectAll()
	u.Types("high pedh")
	u.Sees("Take level 5|")
	assert.NotContains(t, uitest.Shown(kit.Front()), "Overspent by")
	kit.Focus(u.Find("Take level 5"))
	u.Sees("Overspent by")
}

func TestNoEntryOfAnyGameHasAButtonOutOfView(t *testing.T) {
	for _, rs := range registry.FirstEditions() {
		rs, err := rs.InEdition(rs.Editions())
		require.NoError(t, err)
		for _, section := range rs.Engine.Pages() {
			if section.Kind != rules.TraitSection && section.Kind != rules.SkillSection {
				continue
			}
			u := editing(t, model.NewDocument(rs.NewCharacter()), section.Title)
			traits := len(kit.Options(rs.Traits.Entries(), section.Groups...))
			skills := len(kit.Options(rs.Skills.Entries(), section.Groups...))
			entries := traits + min(skills, 3)
			for range entries {
				uitest.Walk(kit.Front(), func(o kit.Object) {
					if scroll, ok := o.(*container.Scroll); ok && strings.Contains(uitest.Shown(o), "|Take ") {
						assert.LessOrEqual(t, scroll.Content.MinSize().Height, scroll.Size().Height+1, uitest.Shown(o))
					}
				})
				u.Types("↓")
				kit.LayOutAll(kit.Front())
			}
		}
	}
}

func TestAPageOfSeveralGroupsNamesThem(t *testing.T) {
	editing(t, sheetOf(t, "manners", `"name": "Ann"`), "Skills and Spells")
	assert.Regexp(t, `\|Skills\|Fighting\|.*\|Spells\|`, uitest.Shown(kit.Front()))
}
