package shell

import (
	"fyne.io/fyne/v2/theme"

	"traitsmith/ui/internal/kit"
)

// toolbar has the pages that are no tabs on its left, and the commands that a GM needs most on its right.
type toolbar struct {
	content                        kit.Object
	first, party, bestiary, manual *kit.Pressable
}

func newToolbar(s *Shell) *toolbar {
	t := &toolbar{
		first:    pageButton("Welcome", func() { s.show(nil) }),
		party:    pageButton("Party", s.showParty),
		bestiary: pageButton("Bestiary", s.openBestiary),
		manual:   pageButton("Manual", s.showManual),
	}
	t.content = kit.Clipped(kit.Row(0.15,
		t.first, t.party, t.bestiary, t.manual,
		kit.Grow(kit.Pad(0.5, 0, s.notice)),
		kit.Link("New…", func() { pickSomethingNew(s) }),
		kit.Link("Roll dice…", s.rollDice),
		kit.Link("Save", s.saveInView),
		kit.Link("Export or print…", func() { exportInView(s) }),
	))
	return t
}

// pickSomethingNew says what each kind of thing is, since this is where a new GM first meets them.
func pickSomethingNew(s *Shell) {
	var options []kit.OptionOf[*func()]
	add := func(name, about string, create func()) {
		options = append(options, kit.OptionOf[*func()]{ID: &create, Name: name, About: about})
	}
	add("Character", "Build one character yourself, step by step.", s.games.newCharacter)
	add("NPCs", "Generate several finished characters at random.", s.games.generate)
	add("Scene", "Set up a fight or a meeting, see who would win, and run it.", s.games.newScene)
	add("Note", "Write about a place or a plot, with handouts and random tables.", s.newNote)
	add("Adventure", "Put scenes and notes in order, and print them as a booklet.", s.newAdventure)
	kit.Pick("", options, nil, func(create *func()) { (*create)() })
}

func pageButton(label string, action func()) *kit.Pressable {
	text := kit.Strong(label).Sized(0.95)
	button := kit.NewPressable(kit.Pad(0.6, 0.2, text), action)
	button.Label = text
	return button
}

// markPage shows which of the pages is in view, if any is.
func (t *toolbar) markPage(s *Shell) {
	mark := func(button *kit.Pressable, isInView bool) {
		if isInView {
			button.Resting(theme.ColorNameBackground, theme.ColorNamePrimary)
		} else {
			button.Resting("", "")
		}
	}
	t.first.Label.Set("Welcome")
	if s.campaign != nil {
		t.first.Label.Set("Home")
	}
	mark(t.first, s.current == nil && (s.page == nil || s.page.isHome))
	mark(t.party, s.party != nil && s.isInView(s.party.Container))
	mark(t.bestiary, s.bestiaryInView())
	mark(t.manual, s.manual != nil && s.isInView(s.manual.Container))
}
