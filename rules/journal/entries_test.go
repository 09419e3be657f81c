package journal

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/character"
	"traitsmith/rules/scene"
	"traitsmith/rules/systems"
)

func TestAFightIsToldInFullToTheGMAndAsItWasSeenToThePlayers(t *testing.T) {
	book, err := systems.All().FirstEdition("petal-throne")
	require.NoError(t, err)
	rs := book.Newest()
	member := func(name string, side int) scene.Member {
		return scene.Member{Side: side, Sheet: rs.NewCharacter().Try(func(b *character.Build) { b.Name = name })}
	}
	masked := member("The *Baron*", 1)
	masked.Alias = "a masked man"
	hidden := member("Spy", 1)
	hidden.IsHidden = true
	s, err := scene.New(rs).Add(member("Ana", 0), masked, member("Thug", 1), hidden)
	require.NoError(t, err)
	random := rand.New(rand.NewPCG(1, 2))
	s = s.Try(func(s *scene.Scene) {
		s.Title = "The trap"
		s.Notes = "Rain at [[The den|the inn]]. More to read."
	}).Next(random).WithRemark("He dropped [[The key]].")
	ending := scene.Ending{Date: "2027-01-03", Loot: []scene.Taken{{Who: 1, Name: "Ana", What: "Sword"}}}
	s = s.End(ending, random, scene.Leaving(2, scene.Fled), scene.Leaving(3, scene.Dead), scene.Leaving(4, scene.Fled))

	assert.Equal(t, Entry{
		Date: "2027-01-03",
		ForGM: []string{
			`Played [[The trap]], with The \*Baron\*, Thug, Spy. The fight ended in round 1, and the party won. ` +
				`Dead: Thug. Fled: The \*Baron\* and Spy.`,
			"He dropped [[The key]].",
		},
		ForPlayers: []string{
			"Rain at the inn. The party fought a masked man and 1 other foe, and won.",
			"Ana takes Sword.",
		},
	}, OfScene(s, func(m scene.Member) bool { return m.ID == 1 }))
}
