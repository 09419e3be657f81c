package kit_test

import (
	"errors"
	"strings"
	"testing"

	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

const long = "One more would take Strength beyond what a small build allows, and there are no points for it either."

// narrow shows something ten ems wide, with a button under it.
func narrow(t *testing.T, object kit.Object) *uitest.User {
	return uitest.Show(t, func() kit.Object {
		return kit.Column(0, kit.Row(0, kit.Sized(10, 0, kit.Column(0, object, kit.Button("Under", func() {})))))
	})
}

func lines(text *kit.Text) (all []string) {
	for _, run := range test.WidgetRenderer(text).Objects() {
		all = append(all, run.(*canvas.Text).Text)
	}
	return all
}

func TestATextWrapsAtItsSpacesAndEndsInAnEllipsisAtItsLimit(t *testing.T) {
	whole := kit.Body(long).Wrapped()
	limited := kit.Body(long).Limited(2)
	narrow(t, kit.Column(0, whole, limited))
	assert.Equal(t, long, strings.Join(lines(whole), " "))
	for _, line := range lines(whole) {
		assert.LessOrEqual(t, whole.Measure(line).Width, kit.Em(10))
	}
	assert.Len(t, lines(limited), 2)
	assert.True(t, strings.HasSuffix(lines(limited)[1], "…"))
}

func TestAWrappedTextMakesRoomForItselfAndAFixedOneHasItAlready(t *testing.T) {
	for text, moves := range map[*kit.Text]bool{kit.Body("").Wrapped(): true, kit.Body("").Fixed(2): false} {
		u := narrow(t, text)
		before := u.At("Under")
		text.Set(long)
		assert.Equal(t, moves, u.At("Under") != before)
	}
}

func TestARemarkKeepsItsRoomAndFloatsWhatDoesNotFit(t *testing.T) {
	remark := kit.NewRemark(kit.Small(""))
	remark.Reserve("Short", "A text that needs two lines")
	u := narrow(t, remark.Container)
	before := u.At("Under")
	remark.Text.Set(long)
	assert.Equal(t, before, u.At("Under"))
	assert.Len(t, lines(remark.Text), 2)
	test.MoveMouse(kit.Window().Canvas(), u.At("One more"))
	assert.Equal(t, 2, strings.Count(uitest.Shown(kit.Front()), long))
	test.MoveMouse(kit.Window().Canvas(), before.AddXY(400, 0))
	assert.Equal(t, 1, strings.Count(uitest.Shown(kit.Front()), long))
}

func TestWords(t *testing.T) {
	assert.Equal(t, "−3 points", words.Count(-3, "point"))
	assert.Equal(t, "1 point", words.Count(1, "point"))
	assert.Equal(t, "Pedhétl o…", kit.Shortened(" Pedhétl\n of old", 10))
	assert.Equal(t, "…/Gate", kit.ShortenedPath("/games/Gate", 6))
	assert.Equal(t, []string{"a b", "c"}, kit.Split(" a b,, c ,a b"))
	for cause, want := range map[string]string{
		"it failed":         "It failed.",
		"a.tsmith is gone.": "a.tsmith is gone.",
		"is it “x”?":        "Is it “x”?",
	} {
		assert.Equal(t, want, kit.Sentence(errors.New(cause)))
	}
}

func TestATipLeavesTheScreenWithItsControl(t *testing.T) {
	page := kit.Column(0, kit.NewTip(kit.Body("Mark"), func() string { return "Why" }))
	u := narrow(t, page)
	test.MoveMouse(kit.Window().Canvas(), u.At("Mark"))
	u.Shows("Why")
	kit.Fill(page)
	assert.Equal(t, "Under|", uitest.Shown(kit.Front()))
}
