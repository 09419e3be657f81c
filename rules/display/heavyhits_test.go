package display_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/display"
	"traitsmith/rules/internal/rulestest"
)

func TestATekumelSheetTellsOnlyTheHeavyHitsThatAreInForce(t *testing.T) {
	const (
		noStuns     = "stunning-blow.value = 0\n"
		noKnockouts = "felling-blow.value = 0\n"
		unless      = ", unless you pass a Willpower check."
	)
	for rulings, want := range map[string][]string{
		"": {"A hit that deals 40% of your full Health stuns you, and one that deals 75% knocks you out" + unless},

		noStuns:               {"A hit that deals 75% of your full Health knocks you out" + unless},
		noKnockouts:           {"A hit that deals 40% of your full Health stuns you" + unless},
		noStuns + noKnockouts: nil,
	} {
		s := rulestest.Playing(t, rulestest.Newest(t, "petal-throne", "[ruling]\n"+rulings), `"name": "Ann"`)
		var told []string
		for _, block := range display.Blocks(s) {
			if strings.HasSuffix(block.Title, " hits") {
				told = append(told, block.Rows[0].Text)
			}
		}
		assert.Equal(t, want, told, rulings)
	}
}
