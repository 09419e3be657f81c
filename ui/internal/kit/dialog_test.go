package kit_test

import (
	"context"
	"errors"
	"io"
	"log"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func TestEnterGivesTheSafeAnswerAndEscapeNone(t *testing.T) {
	u := uitest.Show(t, kit.Spacer)
	for keys, want := range map[string]string{"\n": "Save", "↑ ": "Discard", "⎋": ""} {
		answered := ""
		answer := func(label string) kit.Answer { return kit.Answer{Label: label, Action: func() { answered = label }} }
		kit.Ask("Save?", "", answer("Discard"), answer("Save"))
		u.Types(keys)
		assert.Equal(t, want, answered)
		assert.False(t, kit.DialogOpen())
	}
}

func TestADialogTakesTheMouseFromWhatIsBehindIt(t *testing.T) {
	u := uitest.Show(t, func() kit.Object {
		return kit.Column(0, kit.Button("Behind", func() { t.Error("it was pressed") }))
	})
	behind := u.At("Behind")
	kit.Tell("A message", "")
	u.ClickAt(behind)
	u.Shows("A message")
}

func TestAPromptSaysWhatIsWrongAndKeepsItsPlace(t *testing.T) {
	u := uitest.Show(t, kit.Spacer)
	kit.Prompt("Rename", "To what?", "Old", "Do it", func(text string) error { return errors.New("not " + text) })
	title := u.At("Rename")
	button := u.At("Do it")
	u.Types(" New \n")
	u.Shows("Not New.")
	assert.Equal(t, button, u.At("Do it"))
	u.Types(strings.Repeat(" and more", 20) + "\n")
	assert.Equal(t, title, u.At("Rename"))
}

func TestADialogTooHighForTheWindowScrollsToItsFocus(t *testing.T) {
	u := uitest.Show(t, kit.Spacer)
	kit.Window().Resize(fyne.NewSize(600, 300))
	body := kit.Column(0)
	for _, name := range guards(30) {
		body.Add(kit.Button(name, func() {}))
	}
	d := kit.NewDialog("", body)
	d.Open(d.Cancel())
	u.Types(strings.Repeat("\t", 29))
	assert.Less(t, u.At("Guard 30").Y, u.At("Cancel").Y)
	assert.Empty(t, uitest.Cramped(kit.Front()))
}

func TestClosingADialogLeavesTheOneOverItAndItsFocus(t *testing.T) {
	u := uitest.Show(t, kit.Spacer)
	under := kit.NewDialog("Under", kit.Spacer())
	typed := ""
	waited := false
	under.Open(under.Cancel())
	kit.AfterDialogs(func() { waited = true })
	kit.Prompt("Over", "", "", "OK", func(text string) error {
		typed = text
		return nil
	})
	under.Close()
	u.Settle()
	assert.False(t, waited)
	u.Types("still\n")
	u.Settle()
	assert.Equal(t, "still", typed)
	assert.True(t, waited)
}

func TestAPanicInTheBackgroundIsReportedAndEndsItsProgress(t *testing.T) {
	log.SetOutput(io.Discard)
	defer log.SetOutput(os.Stderr)
	u := uitest.Show(t, kit.Spacer)
	kit.Progress("Working", func(context.Context, func(float64)) func() { panic("a fault") })
	u.Sees("The cause: a fault")
	u.Types("\n")
	assert.False(t, kit.DialogOpen())
}

func TestOfSeveralRequestsOnlyTheLatestIsWorkedOut(t *testing.T) {
	u := uitest.Show(t, kit.Spacer)
	var latest kit.Latest
	var done []int
	for i := range 5 {
		latest.Request(func() func() { return func() { done = append(done, i) } })
	}
	u.Until("the work", func() bool { return done != nil })
	assert.Equal(t, []int{4}, done)
}

func TestEnterSubmitsAFormFromAnyFieldOnceItsNumbersAreWhole(t *testing.T) {
	u := uitest.Show(t, kit.Spacer)
	amount := kit.NewStepper(0, 9, 0, nil)
	var submitted []int
	d := kit.NewDialog("Award", kit.Column(0, amount.Box, kit.NewField("Why", nil)))
	d.OpenForm("Give it", func() { submitted = append(submitted, amount.Value()) })

	u.Types("x\t\n")
	u.Press("Give it")
	u.Shows("“x” is not a whole number.")
	assert.Empty(t, submitted)

	u.Types("3\n\t\n")
	u.Press("Give it")
	assert.Equal(t, []int{3, 3, 3}, submitted)
}
