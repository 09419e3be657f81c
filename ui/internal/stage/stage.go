// Package stage is the pages on which a scene is set up, simulated and run.
package stage

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/playerswindow"
)

// Host is the window around a scene.
type Host struct {
	Files      *model.Files
	Characters func() []*model.Document // those that are open
	Open       func(path string)
	Links      links.Links
	InCampaign func(action func()) func()
	Players    *playerswindow.Window
	WantWidth  func(ems float32) // for the page in view; 0 is no more than usual
}

// Stage is the pages of one scene, and the panel beside them.
type Stage struct {
	Pages *kit.Tabs
	Side  *fyne.Container

	Host
	document *model.SceneDocument
	random   *rand.Rand
	inView   *page
	chosen   chosenTactics
	stale    []model.Missing  // those whose newest versions the scene could not take
	entered  map[fighter]bool // the campaign's characters that have entered a fight
	lootSeed uint64           // so that the treasure is the same each time that the ending is looked at

	open  context.Context // ends with the tab
	close context.CancelFunc
}

// page is what one of the stage's tabs shows. It rests while it is hidden.
type page struct {
	content, side kit.Object
	show          func(*scene.Scene)
	focus         func()  // none is the first thing on it
	rest          func()  // if set, it stops the page's work in the background
	width         float32 // that it wants, in ems
}

const (
	castPage = iota
	notesPage
	runPage
)

// New makes the stage of a scene. One that has been begun opens where it stands.
func New(document *model.SceneDocument, host Host) *Stage {
	st := &Stage{Host: host, document: document, random: live.Dice(), Side: kit.Column(0), entered: map[fighter]bool{}}
	st.lootSeed = st.random.Uint64()
	st.open, st.close = context.WithCancel(context.Background())
	st.Pages = kit.NewTabs(st.tab("Setup", st.castPage), st.tab("Notes", st.notesPage), st.tab("Run", st.runPage))
	st.Pages.Select(st.firstPage())
	st.newFighters() // those of a fight that is under way have been asked about
	document.OnChange(func() {
		st.inView.show(st.scene())
		st.Players.Update()
		if joined := st.newFighters(); joined != nil {
			kit.Dispatch(func() { kit.AfterDialogs(func() { st.offerOpenWounds(joined) }) })
		}
	})
	return st
}

func (st *Stage) firstPage() int {
	if len(st.scene().Log) > 0 {
		return runPage
	}
	return castPage
}

// Resume goes to the table, if the scene has been begun.
func (st *Stage) Resume() { st.Pages.Enter(st.firstPage()) }

// TakeKeyboard lets the GM type at the notes or the fight as soon as it is in view.
func (st *Stage) TakeKeyboard() {
	if page := st.Pages.Current(); page != castPage && !kit.DialogOpen() {
		st.Pages.Enter(page)
	}
}

// Width is what the page in view wants, in ems.
func (st *Stage) Width() float32 { return st.inView.width }

// Close stops all that the stage does in the background.
func (st *Stage) Close() {
	st.close()
	st.Players.Release(st.document)
}

func (st *Stage) tab(title string, build func() page) *kit.Page {
	var built page
	return &kit.Page{
		Title: title,
		Build: func() kit.Object {
			built = build()
			return built.content
		},
		Focus: func() bool {
			if built.focus != nil {
				built.focus()
			}
			return built.focus != nil
		},
		OnShown: func(shown bool) {
			if shown {
				st.inView = &built
				st.WantWidth(built.width)
				built.show(st.scene())
				kit.Swap(st.Side, kit.Grow(built.side))
				kit.Dispatch(st.TakeKeyboard) // once the page is in the window
			} else if built.rest != nil {
				built.rest()
			}
		},
	}
}

func (st *Stage) scene() *scene.Scene { return st.document.Scene() }

func (st *Stage) edit(edit func(*scene.Scene)) { st.document.Replace(st.scene().Try(edit)) }

// typing makes the callback of a text field, whose typing is one undo step.
func (st *Stage) typing(field string, set func(s *scene.Scene, text string)) func(string) {
	return func(text string) { st.document.Type(field, st.scene().Try(func(s *scene.Scene) { set(s, text) })) }
}

// Undo takes the last step back, and says what it was.
func (st *Stage) Undo() string {
	return st.undoOrRedo("undo", "Undone: ", transition{st.document.Undone, st.document.Undo})
}

// Redo takes it again.
func (st *Stage) Redo() string {
	return st.undoOrRedo("redo", "Redone: ", transition{st.document.Redone, st.document.Redo})
}

func (st *Stage) undoOrRedo(verb, done string, m transition) string {
	before := st.scene()
	if m.next() == before {
		return fmt.Sprintf("There is nothing to %s.", verb)
	}
	st.settle(m)
	st.FollowCampaign()
	shorter, longer := st.scene().Log, before.Log
	if len(shorter) > len(longer) {
		shorter, longer = longer, shorter
	}
	if len(shorter) < len(longer) && slices.Equal(longer[:len(shorter)], shorter) {
		return done + longer[len(shorter)].Says
	}
	return ""
}

// sideColour tells the party from its foes.
func sideColour(side int) fyne.ThemeColorName {
	if side == scene.Party {
		return theme.ColorNameSuccess
	}
	foes := []fyne.ThemeColorName{theme.ColorNamePrimary, theme.ColorNameWarning, theme.ColorNameForeground}
	return foes[(side-1)%len(foes)]
}

func sideOptions(s *scene.Scene) (options []kit.OptionOf[int]) {
	for side := range s.Sides {
		options = append(options, kit.OptionOf[int]{ID: side, Name: s.SideName(side)})
	}
	return options
}

// bigFigure is a heading with a number in it, which the heading font's old-style digits would blur.
func bigFigure() *kit.Text {
	return kit.Strong("").Sized(1.2).Colored(theme.ColorNamePrimary).Limited(1)
}
