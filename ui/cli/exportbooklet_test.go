package cli_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var smallAdventure = map[string]string{
	"camp/Journal.md":   "",
	"camp/bell/Plan.md": "Ask [[Bo]].\n\n> [!players] Letter\n> Come.",
	"camp/bell/ann.tsmith": `{"format": 2, "system": "yags", "edition": 2, "name": "Ann",
		"details": {"want": "Peace"}}`,
	"camp/town/bo.tsmith": `{"format": 3, "system": "yags", "name": "Bo",
		"ties": [{"kind": "owes", "to": "Ann", "secret": true}]}`,
	"camp/empty/Plain.md": "No handout",
}

func written(t *testing.T, line string) string {
	o := run(line)
	require.Equal(t, outcome{}, o, line)
	data, err := os.ReadFile(line[len(line)-len("out.pdf"):])
	require.NoError(t, err)
	return string(data)
}

func TestAnAdventureANoteAndTheirHandoutsAreExported(t *testing.T) {
	inFolder(t, smallAdventure)
	assert.Contains(t, written(t, "export camp/bell --layout adventure -o out.pdf"), "/Count 3\n")
	for _, source := range []string{"camp/bell --layout adventure --players-copy", "camp/bell/Plan.md"} {
		assert.Contains(t, written(t, "export "+source+" -o out.pdf"), "/Count 1\n")
	}
}

func TestAFoldersWhosWhoHasThoseItLinksToUnlessItIsForPlayers(t *testing.T) {
	inFolder(t, smallAdventure)
	const whole = "Who's who\n\nAnn\n  Motivation: Peace\n" +
		"  Relationships: Bo owes Ann (hidden from players).\n\n" +
		"Bo\n  Relationships: Owes Ann (hidden from players).\n"
	assert.Equal(t, whole, written(t, "export camp/bell camp/bell/ann.tsmith --layout who -o out.txt"))
	assert.Equal(t, "Who's who\n\nAnn\n", written(t, "export camp/bell --layout who --players-copy -o out.txt"))
}

func TestABookletThatCannotBeMadeSaysWhyAndChangesNoFile(t *testing.T) {
	inFolder(t, smallAdventure)
	for line, cause := range map[string]string{
		"camp/bell --layout who -o camp/bell/Plan.md":             "is an input file",
		"camp/bell/Plan.md -o camp/bell/Plan.md":                  "is an input file",
		"camp/bell --layout adventure -o camp/bell/Plan.md":       "must end in .pdf",
		"camp/bell camp/town --layout adventure -o out.pdf":       "one folder",
		"camp/empty --layout adventure --players-copy -o out.pdf": "no handout",
		"camp/bell/Plan.md --layout cards -o out.pdf":             "on its own",
		"camp/bell --layout who -o out.csv":                       ".pdf, .md or .txt",
	} {
		o := run("export " + line)
		assert.Equal(t, 2, o.status, line)
		assert.Contains(t, o.errors, cause, line)
	}
	assert.NoFileExists(t, "out.pdf")
	kept, _ := os.ReadFile("camp/bell/Plan.md")
	assert.Equal(t, smallAdventure["camp/bell/Plan.md"], string(kept))
}
