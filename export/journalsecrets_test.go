package export

import (
	"testing"

	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/journal"
	"traitsmith/rules/party"
	"traitsmith/rules/scene"
)

func TestNoSecretReachesThePlayersByTheJournalsRecap(t *testing.T) {
	const date = "2027-01-03"
	for _, p := range plots(t) {
		s := p.scene().Try(func(s *scene.Scene) {
			for i := range s.Members {
				s.Members[i].Alias = "" // which the GM writes for the players' window
				s.Members[i].IsHidden = false
			}
		})
		loot := []scene.Taken{{Who: 2, Name: mark + " ally", What: mark + " ring"}}
		s = s.WithRemark(mark).End(scene.Ending{Date: date, Reason: mark, Loot: loot}, p.random)
		on := party.Occasion{Date: date, Reason: mark + "\n> [!players] " + mark}
		shared, err := party.ShareOut([]party.Member{{Sheet: p.hero()}}, 10, on)
		require.NoError(t, err)

		text := "# " + mark + "\n\n## " + date + " " + mark + "\n" + mark + "\n"
		for _, entry := range []journal.Entry{
			journal.OfScene(s, model.IsPlayersMember),
			journal.OfStep(shared, on, true),
			journal.OfRemark(date, mark+"\n\n> [!players]\n> "+mark, false),
			journal.OfRemark(date, "They met [["+mark+"|a stranger]]. %%"+mark+"%%", true),
		} {
			text = entry.AddedTo(text)
		}
		p.assertNoSecrets("the recap", journal.Markdown(journal.Recaps(text, date)))
	}
}
