//go:build window || wine

package realwindow

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// mainJob makes, saves, reopens, edits and prints a character.
// choose answers a file dialog of some title with a name in the home folder.
func mainJob(t *testing.T, launch func() *program, choose func(p *program, title, name string)) {
	p := launch()
	p.titled("Traitsmith")
	p.press("ctrl+n", "Return")
	p.types("Oops")
	p.titled("Oops • – Traitsmith")
	p.press("ctrl+z")
	p.titled("Unnamed – Traitsmith")
	p.types("Qarras")
	p.press("ctrl+Next", "6", "Tab", "5", "Tab", "3", "Tab", "2", "Tab", "5", "Tab", "3", "ctrl+Next")
	p.types("tough\n\n")
	p.press("ctrl+Next", "ctrl+Next")
	p.types("sword\n\n")
	p.press("ctrl+s")
	choose(p, "Save the character", "Qarras")
	p.titled("Qarras – Traitsmith")
	p.press("ctrl+w")
	p.titled("Traitsmith")
	p.press("ctrl+q")
	require.NoError(t, p.wait())

	p = launch()
	p.titled("Traitsmith")
	p.press("ctrl+o")
	choose(p, "Open a file", "Qarras.tsmith")
	p.titled("Qarras – Traitsmith")
	p.press("ctrl+Next", "ctrl+Prior", "End")
	p.types(" hiTlak")
	p.titled("Qarras hiTlak • – Traitsmith")
	p.types("á")
	p.types("n")
	p.press("ctrl+s") // while the field has the focus
	p.titled("Qarras hiTlakán – Traitsmith")
	p.press("ctrl+e", "Return")
	choose(p, "Export", "sheet")
	p.until("the PDF", func() bool { return p.file("sheet.pdf") != "" })

	var saved struct {
		Name           string
		Scores         map[string]int
		Traits, Skills json.RawMessage
	}
	require.NoError(t, json.Unmarshal([]byte(p.file("Qarras.tsmith")), &saved))
	assert.Equal(t, "Qarras hiTlakán", saved.Name)
	scores := map[string]int{
		"strength":     6,
		"dexterity":    5,
		"intelligence": 3,
		"psyche":       2,
		"willpower":    5,
		"charisma":     3,
	}
	assert.Equal(t, scores, saved.Scores)
	assert.JSONEq(t, `[{"id": "tough", "level": 2}]`, string(saved.Traits))
	assert.JSONEq(t, `[{"id": "sword", "level": 2}]`, string(saved.Skills))
	text, err := exec.Command("pdftotext", "-enc", "UTF-8", filepath.Join(p.home, "sheet.pdf"), "-").Output()
	require.NoError(t, err)
	for _, want := range []string{"Qarras hiTlakán", "65", "Sword", "Health +10"} {
		assert.Contains(t, string(text), want)
	}
}
