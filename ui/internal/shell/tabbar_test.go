package shell

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/uitest"
)

func withTabs(t *testing.T, count int) *user {
	u := newUser(t)
	u.window.Resize(fyne.NewSize(1024, 600))
	for i := range count {
		u.Open(u.write(fmt.Sprint(i, ".tsmith"), person("yags", fmt.Sprintf("Guard %d of the northern gate", i), "")))
	}
	return u
}

func (u *user) tabsInView() string {
	u.Settle()
	for _, button := range u.tabBar.buttons.Objects {
		if button.Visible() {
			assert.LessOrEqual(u.T, uitest.Corner(button).X+button.Size().Width, u.window.Canvas().Size().Width)
		}
	}
	return uitest.Shown(u.tabBar.content)
}

func TestTabsThatDoNotFitAreListedAndNoneIsCut(t *testing.T) {
	u := withTabs(t, 12)
	assert.Contains(t, u.tabsInView(), "Guard 11 of the northern gate|")
	assert.NotContains(t, u.tabsInView(), "Guard 1 ")
	u.Click("All 12 tabs")
	u.Click("Guard 1 ")
	assert.Equal(t, u.tabs[1], u.current)
	assert.Contains(t, u.tabsInView(), "Guard 1 of the northern gate|")
}

func TestTabsStayWhereTheyAreWhenOneInViewIsChosen(t *testing.T) {
	u := withTabs(t, 12)
	before := u.tabsInView()
	u.show(u.tabs[10])
	assert.Equal(t, before, u.tabsInView())
}

func TestTheListOfTabsGoesWhenAllFit(t *testing.T) {
	u := withTabs(t, 8)
	for len(u.tabs) > 2 {
		u.menu("Close")
	}
	assert.Equal(t, "Guard 0 of the northern gate|×|Guard 1 of the northern gate|×|", u.tabsInView())
}

func TestALongTitleLosesWholeWords(t *testing.T) {
	u := newUser(t)
	u.create("YAGS", "The captain of the guard of the northernmost gate")
	assert.Contains(t, u.tabsInView(), "The captain of the guard of the… •")
}
