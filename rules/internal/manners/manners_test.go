package manners_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
	"traitsmith/rules/internal/rulestest"
)

const witch = `"name": "Witch", "stage": "play",
	"scores": {"determination": 3, "grace": 4, "fighting": 1, "transformation": 2}, "traits": [
	{"id": "determination", "detail": "Intense Spell", "magical": true}, {"id": "grace", "detail": "Unruffled"},
	{"id": "fighting", "detail": "Staff"}, {"id": "transformation", "detail": "Necromancy"}]`

func TestConflicts(t *testing.T) {
	s := rulestest.Character(t, "manners", witch)
	side := func(manner, skill string, ticked ...int) rules.Side {
		return rules.Side{
			Sheet: s,
			Uses:  []rules.Use{{Ability: manner, Ticked: ticked}, {Ability: skill, Ticked: ticked}},
		}
	}
	allowed := side("determination", "fighting", 0, 2)
	allowed.AllowMagic = true
	for _, c := range []struct {
		about         string
		side          rules.Side
		helpers       int
		total, winner int
		remark        string
	}{
		{"a plain sum, and a tie that stands", side("grace", "fighting"), 0, 5, -1, ""},
		{"a descriptor breaks the tie", side("grace", "fighting", 1), 0, 5, 0, ""},
		{"helpers outnumber it", side("grace", "fighting", 1), 2, 5, 1, ""},
		{"a Trait and a Speciality double, whatever the helpers", side("grace", "fighting", 1, 2), 3, 8, 0, ""},
		{"a descriptor on another ability is passed over", side("grace", "fighting", 1, 3), 0, 5, 0, ""},
		{
			"a magical Trait does not apply to a Skill",
			side("determination", "fighting", 0, 2),
			0,
			4,
			1,
			"unless the GM allows",
		},
		{"unless the GM allows it", allowed, 0, 6, 0, ""},
		{"it adds to a Spell", side("determination", "transformation", 0, 3), 0, 6, 0, "one more wound"},
	} {
		opponent := rules.Side{Uses: []rules.Use{{Rating: 2}, {Rating: 3}}, Helpers: make([]string, c.helpers)}
		verdict := s.Rules.Contest.Resolve(c.side, opponent)
		assert.Equal(t, [2]int{c.total, 5}, verdict.Totals, c.about)
		assert.Equal(t, c.winner, verdict.Winner, c.about)
		assert.Contains(t, strings.Join(verdict.Remarks, " "), c.remark, c.about)
	}
}

func TestAFullSetOfMarksEarnsOneDescriptor(t *testing.T) {
	s := rulestest.Character(t, "manners", witch)
	advancer := s.Rules.Advancer
	reward := rules.Reward{Trait: character.Trait{ID: "grace", Detail: "Dry Wit"}, Replaces: new(0)}
	assert.Equal(t, []int{1}, advancer.Tracks(s)[0].Marked, "a rating of 4 is always marked")
	_, err := advancer.Reward(s, reward)
	require.Error(t, err)

	s = s.Try(func(b *character.Build) { b.Scores["determination"]++; b.Scores["fighting"]++ })
	assert.True(t, advancer.Tracks(s)[0].Ready)
	assert.False(t, advancer.Tracks(s)[1].Ready, "Skills and Spells share a track")

	s, err = advancer.Reward(s, reward)
	require.NoError(t, err)
	assert.Equal(t, "Dry Wit", s.Traits[0].Detail)
	assert.Len(t, advancer.Tracks(s)[0].Marked, 2)
	assert.False(t, advancer.Tracks(s)[0].Ready, "ratings of 4 alone earn nothing")
	assert.Equal(t, []int{2}, advancer.Tracks(s)[1].Marked, "the other track keeps its marks")

	s, err = advancer.Reward(s, rules.Reward{Trait: character.Trait{ID: "lore", Detail: "Bees"}, Granted: true})
	require.NoError(t, err)
	assert.Len(t, s.Traits, 5)
}

func TestADescriptorThatComesInPlayGetsANoteUnlessItIsAReward(t *testing.T) {
	s := rulestest.Character(t, "manners", witch)
	bees := character.Trait{ID: "lore", Level: 1, Detail: "Bees"}
	assert.Empty(t, s.Problems)
	assert.Equal(t, []string{"unearned"}, rulestest.Codes(rulestest.InPlay(
		s,
		rulestest.Today,
		func(b *character.Build) { b.Traits = append(b.Traits, bees) },
	).Problems))
	rewritten := rulestest.InPlay(s, rulestest.Today, func(b *character.Build) { b.Traits[2].Detail = "Any weapon" })
	assert.Equal(t, []string{"unearned"}, rulestest.Codes(rewritten.Problems))

	rewarded, err := s.Rules.Advancer.Reward(s, rules.Reward{Trait: bees, Granted: true})
	require.NoError(t, err)
	assert.Empty(t, history.Record(rewarded, s, rulestest.Today).Problems)
}
