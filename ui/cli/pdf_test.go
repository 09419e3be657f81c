package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheCommandsReadAPDFOfSheets(t *testing.T) {
	inFolder(t, party)
	require.Zero(t, run("export party hero.tsmith -o all.pdf").status)
	shown := run("show all.pdf --json")
	assert.Equal(t, 3, strings.Count(shown.output, `{"file":"all.pdf"`))

	checked := run("check all.pdf")
	assert.Equal(t, run("check party hero.tsmith").status, checked.status)
	assert.Contains(t, checked.output, "all.pdf: Ann: ")

	assert.Zero(t, run("export all.pdf -o again.pdf").status)
	assert.Equal(t, strings.ReplaceAll(shown.output, "all.pdf", "again.pdf"), run("show again.pdf --json").output)
	assert.Contains(t, run("export all.pdf -o ./all.pdf --layout cards").errors, "cannot be overwritten")
	assert.Contains(t, run("roll d6 --for all.pdf").errors, "contains 3 characters")

	require.Zero(t, run("export party -o bare.pdf --paper-only").status)
	refused := run("check bare.pdf")
	assert.Equal(t, 2, refused.status)
	assert.Contains(t, refused.errors, "bare.pdf: this PDF has no character file attached")
}
