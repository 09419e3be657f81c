package kit

import (
	"fyne.io/fyne/v2/theme"
)

// PickSeveral asks for some of a list of options. With none ticked, Enter takes the current one.
func PickSeveral[T comparable](title, verb string, options []OptionOf[T], picked func([]T)) {
	ticked := map[T]bool{}
	list := NewList(func() (Object, func(OptionOf[T])) {
		box := Icon(theme.CheckButtonIcon())
		name := Body("").Limited(1)
		about := Small("").Limited(1)
		return Row(0.4, box, Grow(name), Grow(about)), func(o OptionOf[T]) {
			Tick(box, ticked[o.ID])
			name.Set(o.Name)
			about.Set(o.About)
		}
	})
	list.Set(options)
	list.OnTick = func(o OptionOf[T]) {
		ticked[o.ID] = !ticked[o.ID]
		list.Set(list.Items())
	}
	list.OnPress = list.OnTick
	matching := Searcher(options, OptionOf[T].texts)
	search := list.Search("Search…", func(text string) { list.Set(matching(text)) })
	search.OnFirstLetter = func(letter rune) bool {
		if letter == ' ' {
			list.Press()
		}
		return letter == ' '
	}
	d := NewDialog(title, Column(0.4, search, Grow(list.Pressable)))
	d.Width, d.Height = 42, 34
	d.OpenForm(verb, func() {
		var chosen []T
		for _, o := range options {
			if ticked[o.ID] {
				chosen = append(chosen, o.ID)
			}
		}
		if current, ok := list.Current(); ok && chosen == nil {
			chosen = []T{current.ID}
		}
		if chosen != nil {
			d.Close()
			picked(chosen)
		}
	})
}
