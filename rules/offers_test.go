package rules_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/internal/rulestest"
)

func TestASecretItemThatEveryoneHasKeepsItsDescriptionFromPlayers(t *testing.T) {
	rs := rulestest.Game(t, `name = "Own"
item.curse = {name = "Curse", list = "gear", about = "It wakes at dawn", always = true, secret = true}`)
	offered := strings.Join(rs.Offers(rs.NewCharacter().Build, nil).Game, "\n")
	assert.Contains(t, offered, "Curse")
	assert.NotContains(t, offered, "dawn")
}
