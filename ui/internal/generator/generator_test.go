package generator

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

// generated gives a generator that has made two characters from a fixed seed.
func generated(t *testing.T) (*uitest.User, *Generator) {
	u := uitest.Show(t, func() kit.Object { return kit.Body("") })
	registry := systems.All()
	g := &Generator{Systems: registry.FirstEditions, Files: model.NewFiles(registry), OnChange: func() {},
		UnderHouseRules: func(rs *rules.RuleSet, then func(*rules.RuleSet)) { then(rs) }}
	g.Show("manners")
	g.count.Set(2)
	g.seed.Set("7")
	u.Press("Generate|")
	u.Sees("Generated 2 NPCs.")
	return u, g
}

func TestGeneratingAgainKeepsOnlyWhatIsMarkedAndRepeatsItsSeed(t *testing.T) {
	u, g := generated(t)
	first := g.Drafts()
	u.Press("Keep")
	u.Press("Generate|")
	u.Press("Keep them, and add more")
	u.Sees("Save 3 NPCs")
	again := g.Drafts()
	require.Len(t, again, 3)
	assert.Same(t, first[1].Sheet, again[0].Sheet)
	assert.Equal(t, first[0].Sheet.Build, again[1].Sheet.Build)
}

func TestARerollCanBeUndone(t *testing.T) {
	u, g := generated(t)
	before := g.Drafts()
	u.Press("Generate again")
	assert.NotEqual(t, before[0].Sheet.Build, g.Drafts()[0].Sheet.Build)
	u.Press("Undo")
	assert.Same(t, before[0].Sheet, g.Drafts()[0].Sheet)
}

func TestSavingWritesTheKeptAndHoldsOnToTheRest(t *testing.T) {
	u, g := generated(t)
	before := g.Drafts()
	var saved []string
	g.OnSaved = func(_ string, paths []string) { saved = paths }
	u.Press("Keep")
	g.saveInto(t.TempDir())
	u.Until("the saving", func() bool { return saved != nil })
	require.Len(t, saved, 1)
	sheet, err := g.Files.Newest(saved[0])
	require.NoError(t, err)
	assert.Equal(t, before[1].Sheet.Build.Name, sheet.Build.Name)
	require.Len(t, g.Drafts(), 1)
	assert.Same(t, before[0].Sheet, g.Drafts()[0].Sheet)
}

func TestTheSeedIsOutOfTheWayUntilItIsAskedFor(t *testing.T) {
	u, _ := generated(t)
	assert.NotContains(t, uitest.Shown(kit.Front()), "batch")
	u.Press("More options")
	u.Sees("This batch is number 7.")
}

func TestASeedThatIsNoNumberIsRefused(t *testing.T) {
	u, g := generated(t)
	g.seed.Set("lucky")
	u.Press("Generate|")
	u.Press("Replace them")
	u.Shows("A batch's number must be a whole number")
	assert.Len(t, g.Drafts(), 2)
}

func TestThePageSaysOnceThatSomeNumbersAreOurs(t *testing.T) {
	u, g := generated(t)
	assert.NotContains(t, uitest.Shown(kit.Front()), display.Footnote, "Manners has none")
	g.Systems = func() []*rules.RuleSet { return []*rules.RuleSet{systems.All().BuiltIn("petal-throne", 2)} }
	g.Hide()
	g.Show("petal-throne")
	u.Press("A gang")
	u.Press("Replace them")
	u.Sees("Generated 6 NPCs.")
	assert.Equal(t, 1, strings.Count(uitest.Shown(kit.Front()), display.Footnote))
}
