package people

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/systems"
)

func someone(t *testing.T, b character.Build) *rules.Sheet {
	b.System = "petal-throne"
	b.Edition = 2
	s, err := systems.All().Evaluate(&b)
	require.NoError(t, err)
	return s
}

func inWords(all [][]Tie) [][]string {
	texts := make([][]string, len(all))
	for i, ties := range all {
		for _, tie := range ties {
			texts[i] = append(texts[i], tie.String())
		}
	}
	return texts
}

func TestAPersonIsGivenInPlainLines(t *testing.T) {
	s := someone(t, character.Build{Name: "Bo", Factions: []string{"The Ferrymen", " "},
		GMNotes: "Spies for\n[[Aríya|her]]",
		Details: map[string]string{"concept": "Potter", "appearance": "Tall", "manner": "Mutters", "want": "To go"}})
	assert.Equal(t, Person{Name: "Bo", What: "Potter", Factions: []string{"The Ferrymen"}, Look: "Tall",
		Manner: "Mutters", Want: "To go", GMNotes: "Spies for her"}, Of(s))
}

func TestATieShowsOnBothPeople(t *testing.T) {
	ties := Ties([]*rules.Sheet{
		someone(t, character.Build{Name: "Bo", Ties: []character.Tie{
			{Kind: "Owes", To: "ariya", Remark: "400 káitars"},
			{Kind: "once robbed", To: "Aríya", Secret: true},
			{Kind: "is served by", To: "Someone elsewhere"},
			{Kind: "is kin to", To: "Aríya"},
		}}),
		someone(t, character.Build{Name: "Aríya", Ties: []character.Tie{{Kind: "is kin to", To: "Bo"}}}),
	})
	assert.Equal(t, [][]string{
		{"Owes ariya (400 káitars)", "Once robbed Aríya", "Is served by Someone elsewhere", "Is kin to Aríya"},
		{"Is kin to Bo", "Bo owes ariya (400 káitars)", "Bo once robbed Aríya"},
	}, inWords(ties))
	assert.True(t, ties[0][1].Secret && ties[1][2].Secret)
}

func TestOfNamesakesATieMeansTheNearestOther(t *testing.T) {
	guard := someone(t, character.Build{Name: "Guard"})
	hater := someone(t, character.Build{Name: "Guard", Ties: []character.Tie{{Kind: "hates", To: "Guard"}}})
	ties := Ties([]*rules.Sheet{guard, someone(t, character.Build{}), hater, guard})
	assert.Equal(t, [][]string{nil, nil, {"Hates Guard"}, {"Guard hates Guard"}}, inWords(ties))
}

func TestATieIsMadeAWholeSentence(t *testing.T) {
	stored := character.Tie{Kind: "owes", To: "Ann"}
	assert.Equal(t, "Bo owes Ann", Outgoing(stored).Of("Bo").String())
	assert.Equal(t, "Bo owes Ann", Incoming(stored, "Bo").Of("Ann").String())
}
