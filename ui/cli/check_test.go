package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCheckListsEveryMistakeOfAGameWithItsLine(t *testing.T) {
	inFolder(t, map[string]string{"torch.game.toml": `name = "Torch"
group.stat = {name = "Stat", of = "score", max = "five"}
score.might = {name = "Might", group = "stat"}

[value.health]
name = "Health"
formula = "mihgt * 2"

[value.guard]
name = "Guard"
formula = might + 6

[edition.2.value.health]
mian = true
`})
	assert.Equal(t, outcome{status: 1, output: `torch.game.toml: line 2: group.stat.max: this must be a whole number
torch.game.toml: line 7: value.health.formula: nothing is called "mihgt". Did you mean "might"?
torch.game.toml: line 11: value.guard.formula: this is not valid TOML: ` +
		`put quotes around text and formulas, as in "might + 2"
torch.game.toml: line 14: value.health.mian: a value has no key "mian". Did you mean "main"?
`}, run("check torch.game.toml"))
}

func TestCheckReadsHouseRulesOverTheirGameAndEdition(t *testing.T) {
	inFolder(t, map[string]string{
		"old/yags.house-rules.toml": `edition = 1
			value.new = {name = 'New', formula = 'dodge'}
			budget.pionts.amount = 3`,
		"own/torch.game.toml":        "name = 'Torch'\nvalue.pace = {name = 'Pace', formula = 3}",
		"own/torch.house-rules.toml": "value.pace.formula = 4",
	})
	assert.Equal(t, outcome{}, run("check own/torch.game.toml own/torch.house-rules.toml"))

	old := run("check old/yags.house-rules.toml")
	assert.Equal(t, 1, old.status)
	assert.Contains(t, old.output, `nothing is called "dodge"`)
	assert.Contains(t, old.output, `line 3: budget.pionts.name: there is no such budget to change`)
}

func TestCheckRefusesRulesThatItCannotPlace(t *testing.T) {
	inFolder(t, map[string]string{"rules.toml": "name = 'Mine'", "nowhere.house-rules.toml": "name = 'Mine'"})
	for path, cause := range map[string]string{
		"rules.toml":               "name must show what kind of file it is",
		"nowhere.house-rules.toml": `there is no game called "nowhere"`,
		"missing.game.toml":        "missing.game.toml",
	} {
		checked := run("check " + path)
		assert.Equal(t, 2, checked.status, path)
		assert.Contains(t, checked.errors, cause)
	}
}
