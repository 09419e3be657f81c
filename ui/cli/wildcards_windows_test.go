package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWildcardsAreExpandedSinceTheShellDoesNot(t *testing.T) {
	const ann = `{"format": 1, "system": "yags", "name": "Ann"}`
	inFolder(t, map[string]string{"g10.tsmith": ann, "G2.TSMITH": ann, "[old].tsmith": ann, "notes.txt": "",
		".hidden.tsmith": ann,
		"north/a.tsmith": ann, "south/a.tsmith": ann})
	for pattern, want := range map[string][]string{
		"*.tsmith": {"[old].tsmith", "G2.TSMITH", "g10.tsmith"}, "g?.tsmith": {"G2.TSMITH"}, "[old]*": {"[old].tsmith"},
		`*th\a.tsmith`: {`north\a.tsmith`, `south\a.tsmith`}, "north/*": {`north\a.tsmith`}, `north"`: {"north"},
	} {
		assert.Equal(t, want, run("notes.txt " + pattern).window[2:], pattern)
	}
	assert.Equal(t, run("check [old].tsmith G2.TSMITH g10.tsmith"), run("check *.tsmith"))
	assert.Equal(t, outcome{status: 2, errors: "traitsmith: no file matches x*.tsmith\n"}, run("show x*.tsmith"))
}
