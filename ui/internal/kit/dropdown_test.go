package kit_test

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func options(names ...string) (all []kit.Option) {
	for _, name := range names {
		all = append(all, kit.Option{ID: name, Name: name})
	}
	return all
}

func guards(count int) (names []string) {
	for i := range count {
		names = append(names, fmt.Sprint("Guard ", i+1))
	}
	return names
}

// choosing shows a choice with its first option chosen, at the top of the window or at its foot.
func choosing(t *testing.T, atFoot bool, names ...string) (*uitest.User, *kit.Choice) {
	var choice *kit.Choice
	return uitest.Show(t, func() kit.Object {
		choice = kit.NewChoice("Which?", options(names...), names[0], nil)
		row := kit.Row(0, kit.Spacer(), kit.Sized(12, 0, choice.Pressable))
		if atFoot {
			return kit.Column(0, kit.Spacer(), row)
		}
		return kit.Column(0, row)
	}), choice
}

func searches() bool {
	_, is := kit.Window().Canvas().Focused().(*kit.Field)
	return is
}

func TestAShortListDropsDownUnderItsChoiceAndHasNoSearch(t *testing.T) {
	u, choice := choosing(t, false, "A4", "Letter")
	closed := u.At("A4")
	u.Click("A4")
	assert.False(t, searches())
	assert.InDelta(t, closed.X, u.At("A4").X, 10)
	assert.InDelta(t, closed.Y+choice.Size().Height, u.At("A4").Y, 10)
	u.Click("Letter")
	assert.Equal(t, "Letter", choice.ID())
	assert.False(t, kit.DialogOpen())
}

func TestAListAtTheFootOfTheWindowOpensUpwardsAndStaysInIt(t *testing.T) {
	u, choice := choosing(t, true, "One", "Two", "A third, whose name is wider than the choice itself")
	u.Click("One")
	assert.Less(t, u.At("A third").Y, uitest.Corner(choice.Pressable).Y)
	assert.Empty(t, uitest.Cramped(kit.Front()))
}

func TestALongListSearches(t *testing.T) {
	u, choice := choosing(t, false, append(guards(40), "Øystein")...)
	kit.Focus(choice.Pressable)
	u.Types(" ")
	assert.True(t, searches())
	u.Types("zz")
	u.Shows("Nothing matches.")
	u.Types("\n⎋")
	assert.Equal(t, "Guard 1", choice.ID())
	u.Types("oyst\n")
	assert.Equal(t, "Øystein", choice.ID())
}

func TestAChoiceWorksFromTheKeyboardAndKeepsTheFocus(t *testing.T) {
	u, choice := choosing(t, false, "By name", "By game", "Newest")
	kit.Focus(choice.Pressable)
	for _, step := range []struct{ keys, want string }{
		{"↑", "By name"},
		{"↓", "By game"},
		{"\n↓\n", "Newest"},
		{" ↑↑ ", "By name"},
		{"by g\n", "By game"},
		{"\n↓⎋", "By game"},
	} {
		u.Types(step.keys)
		assert.Equal(t, step.want, choice.ID(), "%q", step.keys)
		assert.Equal(t, choice.Pressable, kit.Window().Canvas().Focused(), "%q", step.keys)
	}
}

func TestAClickBesideAListDismissesItAndDoesNothingElse(t *testing.T) {
	u, choice := choosing(t, false, "A4", "Letter")
	u.Click("A4")
	u.ClickAt(fyne.NewPos(20, 500))
	assert.False(t, kit.DialogOpen())
	assert.Equal(t, "A4", choice.ID())
}

func TestAChoiceKeepsWhatIsChosenWhileItIsOffered(t *testing.T) {
	_, choice := choosing(t, false, "B", "C")
	choice.Offer(options("A", "B"))
	assert.Equal(t, "B", choice.ID())
	choice.Offer(options("D", "E"))
	assert.Equal(t, "D|", uitest.Shown(choice.Pressable))
}

func TestAMenuOpensAtThePointerAndSoDoesTheListThatItLeadsTo(t *testing.T) {
	var picked string
	u := uitest.Show(t, func() kit.Object {
		button := kit.Button("Ann", func() { t.Error("a right click pressed it") })
		button.OnMenu = func() {
			kit.Menu("", kit.Answer{Label: "Move…", Action: func() {
				kit.Pick("", options("Gate"), "", func(id string) {
					picked = id
				})
			}})
		}
		return kit.Pad(20, 20, button)
	})
	pointer := u.At("Ann")
	u.RightClick("Ann")
	menu := u.At("Move")
	assert.InDelta(t, pointer.Y, menu.Y, 30)
	assert.InDelta(t, pointer.X, menu.X, 50)
	u.Click("Move")
	assert.InDelta(t, menu.Y, u.At("Gate").Y, 1)
	u.Click("Gate")
	assert.Equal(t, "Gate", picked)

	kit.Focus(u.Find("Ann"))
	u.Types("☰")
	assert.Contains(t, uitest.Drawn(kit.Front()), "Move…")
}

func TestAChoiceTellsValuesOfOneNameApart(t *testing.T) {
	type seat struct{ row, number int }
	seats := []kit.OptionOf[seat]{{ID: seat{1, 1}, Name: "Guard"}, {ID: seat{1, 2}, Name: "Guard"}}
	var chosen seat
	var choice *kit.ChoiceOf[seat]
	u := uitest.Show(t, func() kit.Object {
		choice = kit.NewChoice("Which?", seats, seat{}, func(s seat) { chosen = s })
		return kit.Column(0, choice.Pressable)
	})
	u.Click("Choose…")
	u.Types("↓↓\n")
	assert.Equal(t, seat{1, 2}, chosen)
	choice.Offer(seats[:1])
	assert.Equal(t, seat{1, 1}, choice.ID())
	choice.Offer(nil)
	assert.Zero(t, choice.ID())
}
