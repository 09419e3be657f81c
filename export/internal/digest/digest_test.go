package digest

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/systems"
)

func TestAPhraseSuitsItsStyle(t *testing.T) {
	shy := &rules.Row{Label: "Shy"}
	for want, c := range map[string]struct {
		style rules.Style
		row   rules.Row
	}{
		"Born at sea.": {rules.Prose, rules.Row{Label: "Notes", Text: "Born at sea."}},
		"Age: 30": {rules.Profile, rules.Row{
			Label: "Age",
			Text:  "30",
		}},
		"Bold 2": {rules.Scales, rules.Row{Label: "Bold", Number: 2, Opposite: shy}},
		"Shy 2":  {rules.Scales, rules.Row{Label: "Bold", Number: -2, Opposite: shy}},
		"Grace 3 (Unruffled)": {
			rules.Pips,
			rules.Row{Label: "Grace", Figure: "3", Marks: []rules.Mark{{Text: "Unruffled"}}},
		},
		"Axe (damage 4)": {rules.Entries, rules.Row{Label: "Axe", Cells: []string{"Axe", " ", "4"}}},
	} {
		assert.Equal(t, want, Phrase(rules.Block{Style: c.style, Columns: []string{"Name", "Reach", "Damage"}}, c.row))
	}
}

func TestALineLeavesOutMinorRowsAndAddsEffectsIfAsked(t *testing.T) {
	block := rules.Block{
		Style: rules.Entries,
		Rows:  []rules.Row{{Label: "Tough", Text: "Heals fast."}, {Label: "Tall", Minor: true}, {Label: "Vain"}},
	}
	assert.Equal(t, "Tough, Vain", Line(block, false))
	assert.Equal(t, "Tough: Heals fast · Vain", Line(block, true))
}

func TestFacingRowsComeAfterAllThatTheyFace(t *testing.T) {
	block := rules.Block{
		Style: rules.Facing,
		Rows: []rules.Row{
			{Label: "Wit", Opposite: &rules.Row{Label: "Folly"}},
			{Label: "Nerve", Opposite: &rules.Row{Label: "Fear"}}},
	}
	assert.Equal(t, "Wit, Nerve, Folly, Fear", Line(block, false))
}

func TestEssentialsAreNeverEmpty(t *testing.T) {
	for _, rs := range systems.All().FirstEditions() {
		var lines []string
		for _, block := range Essentials(rs.NewCharacter().Try(func(b *character.Build) { b.GMNotes = "A spy" })) {
			lines = append(lines, Line(block, false))
		}
		assert.Contains(t, lines, "A spy", rs.Name)
		assert.NotContains(t, lines, "", rs.Name)
	}
}

func TestALineTakesSemicolonsIfAPhraseHasCommas(t *testing.T) {
	block := rules.Block{Style: rules.Grid}
	block.Rows = []rules.Row{{Label: "Wit", Figure: "+2"}, {Label: "Charm", Figure: "+1"}}
	assert.Equal(t, "Wit +2, Charm +1", Line(block, false))
	block.Rows[1].Label = "Charm, Etiquette"
	assert.Equal(t, "Wit +2; Charm, Etiquette +1", Line(block, false))
}
