package kit

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// PickSeveral asks for some of a list of options. With none ticked, Enter takes the current one.
func PickSeveral[T comparable](title, verb string, options []OptionOf[T], picked func([]T)) {
	ticked := map[T]bool{}
	described := slices.ContainsFunc(options, func(o OptionOf[T]) bool { return o.About != "" })
	tally := Small(tallyOf(options, ticked)).Limited(1)
	list := NewList(func() (Object, func(OptionOf[T])) {
		box := Icon(theme.CheckButtonIcon())
		name := Body("").Limited(1)
		about := Small("").Limited(1)
		about.Hidden = !described
		return Row(0.4, box, Grow(Column(0, name, about))), func(o OptionOf[T]) {
			Tick(box, ticked[o.ID])
			name.Set(o.Name)
			about.Set(o.About)
		}
	})
	list.Set(options)
	list.OnTick = func(o OptionOf[T]) {
		ticked[o.ID] = !ticked[o.ID]
		list.Set(list.Items())
		tally.Set(tallyOf(options, ticked))
	}
	matching := Searcher(options, OptionOf[T].texts)
	search := list.Search("Search…", func(text string) { list.Set(matching(text)) })
	list.OnPress = func(o OptionOf[T]) {
		list.OnTick(o)
		Focus(search) // ready to look for the next
		search.SelectAll()
	}
	listKey := search.OnKey
	search.OnKey = func(name fyne.KeyName) bool { // and not the letter, which may be of the key that opened the dialog
		if name == fyne.KeySpace && search.Text == "" {
			list.Press()
		}
		return listKey(name)
	}
	d := NewDialog(title, Column(0.4, search, Grow(list.Pressable), tally))
	d.Width, d.Height = 50, 42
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

// tallyOf names what is ticked, since a search may hide it.
func tallyOf[T comparable](options []OptionOf[T], ticked map[T]bool) string {
	var names []string
	for _, o := range options {
		if ticked[o.ID] {
			names = append(names, o.Name)
		}
	}
	if names == nil {
		return "Tick as many as you like."
	}
	return fmt.Sprintf("%d ticked: %s", len(names), strings.Join(names, ", "))
}
