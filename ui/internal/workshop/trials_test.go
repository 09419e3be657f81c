package workshop

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
)

func trying(t *testing.T, keys string, entry ...string) string {
	u := editing(t, "mine.game.toml", starter()+keys)
	u.enter(entry)
	isTried := regexp.MustCompile(`works|sample|tried`)
	u.Until("the trial", func() bool { return isTried.MatchString(u.assessment.heading) })
	return u.assessment.heading + "\n" + u.assessment.explanation
}

func TestAnActionIsTriedOnTheSampleEvenIfItIsForOthers(t *testing.T) {
	const zap = "\n[action.zap]\nname = 'Zap'\nwhere = 'false'\nhits = 'd20 >= 6'\nharm.hit-points = '50'\n"
	tried := trying(t, zap, "action", "zap")
	assert.Contains(t, tried, "Zap works 75")
	assert.Contains(t, tried, "50 Hit")
	assert.Regexp(t, `the sample character wins (8|9)\d% of fights`, tried)
}

func TestHealingIsTriedOnASampleThatIsHurt(t *testing.T) {
	const salve = "\n[action.salve]\nat = 'self'\nuses = 1\nheals.hit-points = '1'\n"
	assert.Contains(t, trying(t, salve, "action", "salve"), "regains 1 Hit")
}

func TestAConditionIsTriedOnTheSample(t *testing.T) {
	const sick = "\n[condition.sick]\nname = 'Sick'\nattack = -4\nharm.hit-points = '1'\n"
	tried := trying(t, sick, "condition", "sick")
	assert.Regexp(t, `The sample character hits an identical foe .+ of the time, instead of .+\.`, tried)
	assert.Contains(t, tried, "loses 1 Hit")
}
