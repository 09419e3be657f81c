package shell

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

// smallScreens are what is left for the window's content, under its title and its menu.
var smallScreens = []struct {
	size fyne.Size
	zoom int
}{
	{fyne.NewSize(1014, 530), 100}, // 1024 × 600
	{fyne.NewSize(1014, 515), 160},
	{fyne.NewSize(950, 470), 100}, // 1920 × 1080, at twice the scale
}

func onSmallScreens(t *testing.T, try func(t *testing.T, u *user, fits func(what string))) {
	for _, screen := range smallScreens {
		t.Run(fmt.Sprint(screen.size.Width, " at ", screen.zoom), func(t *testing.T) {
			u := newUser(t)
			u.campaignWith(map[string]string{"a.tsmith": ann})
			u.prefs.setZoom(screen.zoom)
			u.window.Resize(screen.size)
			try(t, u, func(what string) {
				u.Settle()
				assert.Equal(t, screen.size, u.window.Content().MinSize().Max(screen.size), what)
				assert.Empty(t, uitest.Cramped(kit.Front()), what)
			})
		})
	}
}

func TestEveryPageFitsASmallScreenAndHasRoomToEditIn(t *testing.T) {
	onSmallScreens(t, func(t *testing.T, u *user, fits func(string)) {
		u.show(nil)
		fits("the welcome page")
		for game, sheets := range u.withOwnGames() {
			u.games.addCharacter(sheets[0].Rules)
			u.Current().Replace(sheets[0])
			pages := u.inView.pages
			for page := 0; page == 0 || pages.Current() == page-1; page++ {
				pages.Enter(page)
				fits(fmt.Sprint(game, " page ", page))
				assert.Greater(t, pages.Size().Height, 0.6*u.window.Canvas().Size().Height, game)
			}
			for _, panel := range []string{"Values", "Rolls"} {
				u.menu(panel)
				require.True(t, u.folds.Right.Open())
				fits(game + " " + panel)
			}
		}
	})
}

func TestEveryDialogFitsASmallScreen(t *testing.T) {
	onSmallScreens(t, func(t *testing.T, u *user, fits func(string)) {
		u.Open(u.path("c/a.tsmith"))
		for command, keys := range map[string]string{
			"New":                    "",
			"Open…":                  "",
			"Generate":               "",
			"Export":                 "",
			"Create Your Own":        "",
			"Keyboard":               "",
			"Find a Command":         "",
			"Actions for the Ticked": "",
			"Roll Dice":              "\n",
			"Update to the Newest":   "",
		} {
			u.menu(command)
			u.Types(keys)
			fits(command)
			u.Types("⎋")
			u.Idle()
		}
	})
}

func TestAFoldedPanelTellsOfABrokenRule(t *testing.T) {
	u := newUser(t)
	u.window.Resize(fyne.NewSize(700, 500))
	u.create("Tek", "")
	u.page("Stats")
	u.Shows("V|A|L|U|E|S|")
	u.Types("99")
	u.Press("P|R|O|B|")
	u.Shows("This character breaks ")
}

func TestOpeningFromTheLibraryLeavesItUnderThePointer(t *testing.T) {
	u := newUser(t)
	u.write("c/a.tsmith", ann)
	u.crash()
	u.start(u.path("c"))
	u.window.Resize(fyne.NewSize(1014, 530))
	u.Click("Ann")
	require.NotNil(t, u.Current())
	assert.True(t, u.folds.Left.Open())
}

func TestEveryStepOfAGameFitsASmallScreen(t *testing.T) {
	onSmallScreens(t, func(t *testing.T, u *user, fits func(string)) {
		u.copyGame("Classes", "Mine")
		for step := range 10 {
			u.inView.pages.Enter(step)
			fits(fmt.Sprint("step ", step))
			assert.Greater(t, u.inView.pages.Size().Height, 0.6*u.window.Canvas().Size().Height)
		}
	})
}
