package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/rulestest"
)

func TestAWeaponsDamageMayBeARangeOrHaveALabel(t *testing.T) {
	s := rulestest.Under(t, rulestest.Newest(t, "dark-eye", ""), `"items": [
		{"list": "weapons", "name": "Cudgel", "fields": {"damage": "1-6"}},
		{"list": "weapons", "name": "Cleaver", "fields": {"damage": "1d8 slashing"}}]`)
	game := engine.Of(s.Rules)
	lines := game.Lines(s)
	assert.Equal(t, []string{"d6", "d8"}, []string{lines[0].Damage, lines[1].Damage})
	assert.Contains(t, game.LineRows(s)[1].Text, ": slashing")
	assert.Equal(t, "d8 slashing", game.Shown(s, "damage", "1d8 slashing"))
}
