package party_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/character"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/party"
)

func TestACharacterWhoseWoundsKeepItOutOfAFightIsSaidToBeIncapacitated(t *testing.T) {
	sheet := rulestest.Playing(t, rulestest.Newest(t, "petal-throne", ""), `"name": "Ann"`)
	for lost, want := range map[int]string{0: "", 1: "", 500: "Incapacitated"} {
		hurt := sheet.Try(func(b *character.Build) { b.SetLost("health", lost) })
		assert.Equal(t, want, party.Ailments(hurt), "with %d lost", lost)
	}
}
