package engine_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/internal/rulestest"
)

func pagesOf(s *rules.Sheet) (titles []string) {
	for _, page := range s.Rules.Engine.Pages() {
		titles = append(titles, page.Title)
	}
	return titles
}

// printed gives each block that has rows as its title and their labels.
func printed(s *rules.Sheet) (blocks []string) {
	for _, block := range s.Rules.Engine.Blocks(s) {
		var labels []string
		for _, row := range block.Rows {
			labels = append(labels, strings.TrimSpace(cmp.Or(row.Label, row.Text)+" "+row.Figure))
		}
		if labels != nil {
			blocks = append(blocks, block.Title+": "+strings.Join(labels, ", "))
		}
	}
	return blocks
}

func TestPagesFollowFromTheGroupsUnlessTheFileJoinsThem(t *testing.T) {
	s := lantern(t, "", "")
	assert.Equal(t, []string{"Stats", "Gifts", "Crafts"}, pagesOf(s))
	assert.Equal(t, "training-left", s.Rules.Engine.Pages()[2].Budget)
	assert.Equal(t, []string{"Abilities", "Callings", "Knacks", "Bonds", "Crafts"}, pagesOf(barrows(t, "", "")))
}

func TestWithoutBlocksTheSheetShowsEverything(t *testing.T) {
	s := lantern(t, `block.motto.text = "Grit is {grit}."`,
		`"scores": {"might": 3}, "traits": [{"id": "hardy"}], "skills": [{"id": "climbing", "level": 2}]`)
	assert.Equal(t, []string{"Values: Grit 12, Pace 7", "Stats: Might 3, Wits 1, Heart 1", "Tracks: Grit 12",
		"Crafts: Climbing 2", "Gifts: Hardy 1",
		"Rolls: Climb 7+", "Other values: Guard 2", "Points to spend: Points left 6, Training left 2",
		"Motto: Grit is 12."},
		printed(s))
}

func TestWhatHouseRulesAddIsPrintedOnASheetThatIsLaidOut(t *testing.T) {
	book := printed(rulestest.Character(t, "yags", ""))
	house := printed(rulestest.Rules(t, "yags", `value.swim = {name = "Swim", formula = "health * 2", main = true}
		check.dive = {roll = "d6", succeeds = "roll < swim - 2"}
		block.checks.banned = true`).NewCharacter())
	assert.Equal(t, book[0]+", Swim 6", house[0])
	assert.Contains(t, house, "Rolls: Dive ≤ 3")
	assert.Len(t, house, len(book))
}

func TestATrackMayBeOnlyForSome(t *testing.T) {
	assert.Contains(t, printed(barrows(t, "", `"name": "Bo", "roles": ["chanter"]`)), "Tracks: Vigour 5, Breath 2")
	assert.Contains(t, printed(barrows(t, "value.breath.formula = 9", `"name": "Bo", "roles": ["warden"]`)),
		"Tracks: Vigour 10")
}

func TestABlankSheetsTracksAreAsLongAsTheirValuesCanBe(t *testing.T) {
	blocks := display.Blocks(barrows(t, "", ""))
	tracks := blocks[slices.IndexFunc(blocks, func(b rules.Block) bool { return b.Style == rules.Tracks })].Rows
	assert.Equal(t, []int{4 + 34 + 5, 10 + 4}, []int{tracks[0].Max, tracks[1].Max})
}
