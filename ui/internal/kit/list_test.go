package kit_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

// listing shows a list that notes all that is done with it.
func listing(t *testing.T, count int) (*uitest.User, *kit.List[string], *[]string) {
	var list *kit.List[string]
	var done []string
	note := func(verb string) func(string) { return func(item string) { done = append(done, verb+" "+item) } }
	return uitest.Show(t, func() kit.Object {
		list = kit.NewList(func() (kit.Object, func(string)) {
			text := kit.Body("").Limited(1)
			return text, text.Set
		})
		list.OnPress = note("press")
		list.OnTick = note("tick")
		list.OnRowMenu = note("menu")
		list.OnSweep = func(items []string) { note("sweep")(strings.Join(items, ", ")) }
		list.Set(guards(count))
		return list.Pressable
	}), list, &done
}

func TestAListIsWorkedFromTheKeyboard(t *testing.T) {
	u, list, done := listing(t, 5000)
	kit.Focus(list.Pressable)
	u.Types("↑↓↓\n ☰")
	list.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	u.Types("↓\n")
	assert.Equal(t, []string{"press Guard 3", "tick Guard 3", "menu Guard 3", "press Guard 5000"}, *done)
	assert.Less(t, u.At("Guard 5000").Y, float32(600))
	assert.Less(t, strings.Count(uitest.Drawn(list.Pressable), "|"), 50, "only the rows in view are made")
}

func TestAListIsWorkedWithTheMouse(t *testing.T) {
	u, _, done := listing(t, 5)
	u.DoubleClickAt(u.At("Guard 2"))
	u.ClickAt(fyne.NewPos(12, u.At("Guard 3").Y))
	u.RightClick("Guard 1")
	kit.Hold(t, fyne.KeyModifierShortcutDefault)
	u.Click("Guard 5")
	kit.Hold(t, fyne.KeyModifierShift)
	u.Click("Guard 3")
	want := []string{"press Guard 2", "tick Guard 3", "menu Guard 1", "tick Guard 5", "sweep Guard 3, Guard 4, Guard 5"}
	assert.Equal(t, want, *done)
}

func TestAListThatShrinksKeepsACurrentItemAndAnEmptyOneDoesNothing(t *testing.T) {
	u, list, done := listing(t, 5)
	list.MoveTo(4)
	list.Set(guards(2))
	current, _ := list.Current()
	assert.Equal(t, "Guard 2", current)
	list.Set(nil)
	kit.Focus(list.Pressable)
	u.Types("↓\n ☰")
	assert.Empty(t, *done)
}

func TestMatchesInANameComeBeforeThoseInItsDescription(t *testing.T) {
	all := []kit.Option{
		{Name: "Shield", About: "Against a sword"},
		{Name: "Long Sword"},
		{Name: "Axe"},
		{Name: "Swórd"},
	}
	assert.Equal(t, []kit.Option{all[3], all[1], all[0]}, kit.Matching(all, " SWORD"))
	assert.Equal(t, []kit.Option{all[1]}, kit.Matching(all, "sword long"))
}

func TestTheMenuKeyWorksFromASearchAndForARowThatWasScrolledAway(t *testing.T) {
	u, list, _ := listing(t, 200)
	list.OnRowMenu = func(item string) { kit.Menu("", kit.Answer{Label: "Delete " + item}) }
	test.Scroll(kit.Window().Canvas(), u.At("Guard 2"), 0, -2000)
	list.Search("", nil).TypedKey(&fyne.KeyEvent{Name: desktop.KeyMenu})
	assert.InDelta(t, 50, u.At("Delete Guard 1").Y, 30)
}

func TestASearchOf20000ItemsReadsEachOnlyOnceAndNoneBeforeTheFirstKey(t *testing.T) {
	read := 0
	matching := kit.Searcher(guards(20_000), func(guard string) (name, about string) {
		read++
		return guard, "of the gate"
	})
	assert.Len(t, matching(""), 20_000)
	assert.Zero(t, read)
	assert.Len(t, matching("guard 1999"), 12)
	assert.Equal(t, []string{"Guard 19999"}, matching("gate 19999"))
	assert.Equal(t, 20_000, read)
}
