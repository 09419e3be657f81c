package journal

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	fight  = Entry{"2027-01-03", []string{"Played [[The Raid]]."}, []string{"The party won."}}
	remark = Entry{Date: "2027-01-03", ForGM: []string{"The baron\n> [!players] knows."}}
	award  = Entry{Date: "2027-01-03", ForPlayers: []string{"Each got 2 points."}}
)

func TestEntriesJoinTheirDayAndLeaveItAsItWas(t *testing.T) {
	const want = `Old text

## 2027-01-03

- Played [[The Raid]].
- The baron > [!players] knows.

> [!players]
> - The party won.
> - Each got 2 points.
`
	for _, end := range []string{"\n", "\r\n"} {
		before := "Old text" + end
		first := fight.AddedTo(before)
		full := award.AddedTo(remark.AddedTo(first))
		assert.Equal(t, strings.ReplaceAll(want, "\n", end), full)
		assert.Equal(t, first, remark.RemovedFrom(award.RemovedFrom(full)))
		assert.Equal(t, before, fight.RemovedFrom(first))
	}
}

func TestAnEntryJoinsADayThatTheGMHasWritten(t *testing.T) {
	const before = "# 2027-01-03, the raid\nIt rained.\n## Later\n> [!gm] Mine\n> Secret\n# 2026-12-27\nOld\n"
	const want = "# 2027-01-03, the raid\n\nIt rained.\n## Later\n> [!gm] Mine\n> Secret\n\n" +
		"- Played [[The Raid]].\n\n> [!players]\n> - The party won.\n\n# 2026-12-27\nOld\n"
	assert.Equal(t, want, fight.AddedTo(before))
	days := Days(want)
	require.Len(t, days, 2)
	assert.Equal(t, "2027-01-03, the raid", days[1].Heading)
}

func TestALineThatTheGMHasChangedIsNotTakenBack(t *testing.T) {
	edited := strings.Replace(fight.AddedTo(""), "won.", "won, thanks to Bo.", 1)
	assert.Equal(t, "## 2027-01-03\n\n> [!players]\n> - The party won, thanks to Bo.\n", fight.RemovedFrom(edited))
}

func TestTheRecapHasOnlyWhatIsInTheBoxesForPlayers(t *testing.T) {
	text := "> [!players] Undated\n\n## 2026-12-27 Zq\nZq %%\n## 2026-12-28\n> [!players] Zq\n%%\n" +
		"> [!players] At the inn\n> You met [[Zq|a stranger]].\nZq\n## 2026-12-29\nZq\n## 2027-02-01\n> [!players] Zq\n"
	text = remark.AddedTo(fight.AddedTo(text))
	const want = "## Sunday 27 December 2026\n\n### At the inn\n\nYou met a stranger.\n\n" +
		"## Sunday 3 January 2027\n\n- The party won.\n"
	assert.Equal(t, want, Markdown(Recaps(text, "2027-01-03")))
}
