package shell

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

// instruction is a verb and its bold label, a text to type, some lines to type, something to be seen, or saving a PDF.
var instruction = regexp.MustCompile("(?is)(\\w+(?: to)?)\\s+\\*\\*(.+?)\\*\\*|type these(, with Enter|)|" +
	"type or paste these|```\n(.+?)```|`(.+?)`|“((?:[^“”]|“[^”]*”)+)”|(save the PDF)")

// follow does what a step of the tutorial says.
func (u *user) follow(step string) {
	instructions := instruction.FindAllStringSubmatch(step, -1)
	require.NotEmpty(u.T, instructions, step)
	lines := ""
	if block := regexp.MustCompile("(?s)```\n(.+?)```").FindStringSubmatch(step); block != nil {
		for line := range strings.Lines(strings.TrimSpace(block[1])) {
			lines += strings.TrimSpace(line) + "\n"
		}
	}
	field := ""
	for _, found := range instructions {
		u.Settle()
		verb := strings.ToLower(found[1])
		label := found[2]
		typed := found[5]
		seen := found[6]
		if label == "New…" { // which would ask for the game, until the library has seen its file
			u.Until("the campaign's game", func() bool { return u.files.Library().OnlyGame() != "" })
		}
		switch {
		case verb == "click" && kit.DialogOpen() || verb == "go to":
			u.Press(label + "|")
		case verb == "click" || verb == "tick":
			u.Press(label)
		case verb == "choose":
			u.chooseEntry(label)
		case verb == "pick":
			u.Types(label + "\n")
		case verb == "open":
			u.Under(label)
			u.Types("\n")
		case verb == "in":
			field = label
		case verb != "":
			u.T.Fatalf("nobody knows how to %s %s", verb, label)
		case typed != "" && field != "":
			u.Fills(field, typed)
			field = ""
		case typed != "":
			u.Types(typed)
		case seen != "":
			u.Sees(seen)
		case found[7] != "":
			u.Press("Export…")
			u.Types(u.path("sheet.pdf") + "\n")
			u.Press("Done")
		case found[3] != "":
			u.Types(lines)
		case found[4] == "":
			u.Pastes(lines)
		}
	}
}

// chooseEntry clicks on a row of the editor's list, which is drawn before the form and the sample.
func (u *user) chooseEntry(name string) {
	u.Click(name + "|")
	u.Under("Name|")
}

func TestTheTutorialLeadsFromNothingToASheetAndAWeighedFight(t *testing.T) {
	page, err := os.ReadFile("../../../docs/tutorial.md")
	require.NoError(t, err)
	u := newUser(t)
	u.campaignWith(nil)
	u.window.Resize(fyne.NewSize(1270, 670))
	steps := regexp.MustCompile(`(?m)^\d+\. `).Split(string(page), -1)[1:]
	require.Len(t, steps, 16)
	for _, step := range steps {
		u.follow(step)
	}

	game := u.scene().Rules
	scores := game.Scores.All()
	assert.Equal(t, []string{"Brawn", "Wits", "Heart"}, []string{scores[0].Name, scores[1].Name, scores[2].Name})
	assert.Equal(t, 3, game.Groups.Get("skill").Max)
	assert.Len(t, u.scene().Members, 5)
	for _, member := range u.scene().Members {
		assert.True(t, member.Sheet.Legal())
		assert.Equal(t, map[int]string{0: "sword", 1: "club"}[member.Side], member.Sheet.Build.Items[0].ID)
	}
	assert.True(t, strings.HasPrefix(u.read("sheet.pdf"), "%PDF"))
	for _, key := range []string{
		`formula = "might + wits"`,
		"track = true",
		`budget = "points"`,
		"target = 9",
		`attack = "combat-value + swords"`,
		"weights.swords = 5",
		"reach 9.",
	} {
		assert.Contains(t, u.read("c/torch.game.toml"), key)
	}
	assert.Regexp(t, `\d%`, uitest.Shown(kit.Front()))
}
