package gamefile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/mistake"
)

const smallGame = `name = "Own"
group.stat = {name = "Stat", of = "score", min = 1, max = 5}
group.gift = {name = "Gift", of = "trait"}
score.might = {name = "Might", group = "stat"}
trait.tough = {name = "Tough", group = "gift"}
trait.frail = {name = "Frail", group = "gift"}
`

// told lists the mistakes of some lines that follow the small game, with their lines counted from those.
func told(t *testing.T, lines string) (all []string) {
	_, mistakes := loaded(t, smallGame+lines, 1, "")
	for _, found := range mistake.In(mistakes.List.Err()) {
		found.Line -= strings.Count(smallGame, "\n")
		all = append(all, found.Error())
	}
	return all
}

func TestOnePassFindsEveryMistakeInTheOrderOfItsLines(t *testing.T) {
	assert.Equal(t, []string{
		`line 4: trait.quick.excludes: there is no trait, skill or role called "tuogh". Did you mean "tough"?`,
		`line 4: trait.quick.excludes: there is no trait, skill or role called "fraill". Did you mean "frail"?`,
		`line 5: trait.quick.ask-up-to: 21 is not allowed here; it must be from 0 to 20`,
		`line 6: trait.quick.caps.mihgt: there is no score called "mihgt". Did you mean "might"?`,
		`line 8: column.reach.kind: "numbre" is not allowed here; it must be text, number, dice, skill or condition`,
		`line 10: buget.points: "buget" is not a kind of entry. Did you mean "budget"?`,
		`line 13: value.pace.formula: this is not valid TOML: put quotes around text and formulas, as in "might + 2"`,
		`line 14: value.pace.main: this must be true or false`,
		`line 15: value.pace.name: this entry needs a name`,
	}, told(t, `[trait.quick]
name = "Quick"
group = "gift"
excludes = ["Tuogh", "frail", "fraill"]
ask-up-to = 21
caps = {might = [3], mihgt = [3]}
[column.reach]
kind = "numbre"
[buget.points]
name = "Points"
amount = 3
[value.pace]
formula = might + 2
main = "very"
name = ""`))
}

func TestWhatOnlyFollowsFromAMistakeIsNotReported(t *testing.T) {
	for _, c := range []struct{ lines, want string }{
		{
			"group.art = {name = 'Art', of = 'skil', max = 3}\nskill.song = {name = 'Song', group = 'art'}",
			"group.art.of",
		},
		{
			"group.age = {name = 'Age', of = 'scor'}\nscore.years = {name = 'Years', group = 'age'}",
			"group.age.of",
		},
		{"group.age = {name = 'Age', of = 'score', min = 9, max = 'old', default = 20}", "group.age.max"},
		{"item.rope = {name = 'Rope', list = 'geer', fields = {weight = 1}}", "item.rope.list"},
		{"trait.calm = {nmae = 'Calm', group = 'gift'}", "trait.calm.nmae"},
	} {
		if all := told(t, c.lines); assert.Len(t, all, 1, c.lines) {
			assert.Contains(t, all[0], c.want)
		}
	}
}

func TestAMistakenKeyOfHouseRulesLeavesTheBooks(t *testing.T) {
	c, mistakes := loaded(t, smallGame, 1, "group.stat.max = 'many'\nscore.might.group = 'gift'\ntrait.tuogh.rate = 2")
	assert.Len(t, mistakes.List, 3)
	assert.Equal(t, 5, c.Groups.Get("stat").Max)
	assert.Equal(t, "stat", c.Scores.Get("might").Group)
}

func TestAGameMayHave20000ItemsAnd1000OfMostKinds(t *testing.T) {
	many := func(count int, entry string) string {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, entry+"\n", i)
		}
		return text.String()
	}
	const item = "item.i%d = {name = 'Thing', list = 'gear'}"
	assert.NoError(t, firstError(many(20_000, item)))
	assert.ErrorContains(t, firstError(many(20_001, item)), "more than 20,000 entries of the kind item")
	assert.ErrorContains(t, firstError(many(1001, "tag.t%d.name = 'Tag'")), "more than 1,000 entries of the kind tag")
}

func TestACostThatNamesAPirateReadsNoRate(t *testing.T) {
	const game = `trait.pirate = {name = "Pirate", group = "gift"}
group.craft = {name = "Craft", of = "skill", cost = "this.level + pirate"}`
	_, mistakes := loaded(t, smallGame+game, 1, `skill.knots = {name = "Knots", group = "craft"}`)
	assert.NoError(t, mistakes.List.Err())
}
