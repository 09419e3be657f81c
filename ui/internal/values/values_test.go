package values

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/systems"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/uitest"
)

func TestPressingAValueLetsTheGMAdjustIt(t *testing.T) {
	document := uitest.Document(t, systems.All(), `{"format": 1, "system": "petal-throne"}`)
	u := uitest.Show(t, func() kit.Object { return Panel(live.New(document)) })
	health := document.Sheet().Value("health")
	u.Press(health.Def.Name + "|")
	u.Press("Adjust")
	assert.False(t, document.Modified(), "nought is no adjustment")

	u.Press(health.Def.Name + "|")
	u.Types("5\t Blessed ")
	u.Press(SecretReason)
	u.Press("Adjust")
	want := []character.Adjustment{{Value: "health", Amount: 5, Reason: "Blessed", Secret: true}}
	assert.Equal(t, want, document.Sheet().Build.Adjustments)
	u.Sees(health.Def.Name + "|" + words.Number(health.Number+5))
}

func TestAProblemLeadsToItsFieldAndCanBeWaived(t *testing.T) {
	document := uitest.Document(t, systems.All(), `{"format": 1, "system": "manners", "scores": {"grace": 50}}`)
	broken := document.Sheet().Errors()
	require.NotEmpty(t, broken)
	var revealed rules.Problem
	u := uitest.Show(t, func() kit.Object {
		return Problems(live.New(document), func(p rules.Problem) { revealed = p })
	})
	u.Shows("This character breaks " + words.Count(len(broken), "rule"))
	u.Press(broken[0].Message)
	assert.Equal(t, broken[0], revealed)

	for range broken {
		u.Press("Allow")
		u.Types("A prodigy\n")
		u.Settle()
	}
	u.Shows("This character follows the rules")
	assert.Equal(t, "A prodigy", document.Sheet().Build.Waivers[0].Reason)
}
