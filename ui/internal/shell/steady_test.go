package shell

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func takes(o kit.Object) bool { return takingVerb.MatchString(uitest.Shown(o)) }

var takingVerb = regexp.MustCompile(`^(Take|Raise to|Lower to|Has |Level |D\d+:)`)

// switches lists what changes one thing where it is: each box to tick, each − and +, and each level to take.
func switches(within kit.Object) (all []kit.Object) {
	uitest.Walk(within, func(o kit.Object) {
		if _, taps := o.(fyne.Tappable); !taps {
			return
		}
		ticks := false
		uitest.Walk(o, func(part kit.Object) {
			icon, isIcon := part.(*widget.Icon)
			ticks = ticks || isIcon && icon.Resource != nil && strings.Contains(icon.Resource.Name(), "check-box")
		})
		if text := uitest.Shown(o); ticks || text == "+|" || text == "−|" || takes(o) {
			all = append(all, o)
		}
	})
	return all
}

func positions(objects []kit.Object) map[kit.Object]fyne.Position {
	at := map[kit.Object]fyne.Position{}
	for _, o := range objects {
		at[o] = uitest.Corner(o)
	}
	return at
}

// rest waits for the advice that is worked out in the background.
func (u *user) rest() {
	for quiet := false; !quiet; {
		select {
		case do := <-u.Queue:
			do()
		case <-time.After(8 * time.Millisecond):
			quiet = true
		}
	}
	u.Settle()
}

// tryEachSwitch presses the first few twice, and holds all of them to their positions.
func (u *user) tryEachSwitch(what string, within kit.Object) (tried int) {
	u.rest()
	all := switches(within)
	for i, pressed := range all[:min(len(all), 16)] {
		start := u.Current().Sheet()
		for range 2 {
			before := positions(switches(within))
			pressed.(fyne.Tappable).Tapped(&fyne.PointEvent{})
			u.rest()
			for other, now := range positions(switches(within)) {
				was, stayed := before[other]
				if stayed && (takes(other) || !takes(pressed)) { // what is taken is scrolled into view
					const pattern = "%s: switch %d, %s, moves %s"
					require.Equal(u.T, was, now, pattern, what, i, uitest.Shown(pressed), uitest.Shown(other))
				}
			}
		}
		u.Current().Replace(start)
		u.rest()
		tried++
	}
	return tried
}

func TestNoTickOrStepMovesAnySwitchOfItsPage(t *testing.T) {
	u := newUser(t)
	tried := 0
	u.window.Resize(fyne.NewSize(1014, 560))
	for game, examples := range u.withOwnGames() {
		for _, sheet := range []*rules.Sheet{examples[0], examples[0].Rules.NewCharacter()} {
			u.games.addCharacter(sheet.Rules)
			u.Current().Replace(sheet)
			pages := u.inView.pages
			for page := 0; page == 0 || pages.Current() == page-1; page++ {
				pages.Enter(page)
				tried += u.tryEachSwitch(fmt.Sprint(game, " ", sheet.Build.Name, " page ", page), pages.Container)
			}
			u.menu("Rolls")
			tried += u.tryEachSwitch(game+" "+sheet.Build.Name+" checks", u.inView.panels.Container)
		}
	}
	assert.Greater(t, tried, 200)
}

func TestNoTickInAConflictMovesItsForm(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", `{"format": 1, "system": "manners", "name": "Lady Ann of the Long Marshes",
		"scores": {"grace": 3, "lore": 3}}`))
	u.Open(u.write("b.tsmith", `{"format": 1, "system": "manners", "name": "Bo", "scores": {"grace": 4, "lore": 1},
		"traits": [{"id": "grace", "detail": "Calm"}, {"id": "grace", "detail": "Uncanny",
		"magical": true}, {"id": "lore", "detail": "Bees"}]}`))
	u.menu("Rolls")
	u.Press("An opponent")
	u.Types("Lady\n")
	assert.Equal(t, 4, u.tryEachSwitch("the conflict", u.inView.panels.Container))
}
