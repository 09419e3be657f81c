package kit

import (
	"slices"
	"strings"

	"traitsmith/model"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// List shows any number of items, and makes rows only for those in view. One of them is current.
// It is steered from a search field, or with the mouse.
type List[T any] struct {
	*Pressable
	OnCurrent func(T)
	OnPress   func(T) // Enter, or a click

	list    *widget.List
	items   []T
	current int
}

// listRow is a row that knows how to show an item.
type listRow struct {
	spot
	index int
	show  func(index int)
}

// NewList makes a list. create makes a row, and the function that shows an item in it. Add it to a screen as its Pressable.
func NewList[T any](create func() (Object, func(T))) *List[T] {
	l := &List[T]{}
	inner := &unfocusedList{}
	inner.Length, inner.HideSeparators = func() int { return len(l.items) }, true
	inner.CreateItem = func() Object {
		content, show := create()
		row := &listRow{show: func(index int) { show(l.items[index]) }}
		row.content, row.radius = Pad(0.5, 0.15, content), 4
		row.action = func(fyne.Position) {
			l.MoveTo(row.index)
			l.Press()
		}
		row.ExtendBaseWidget(row)
		return row
	}
	inner.UpdateItem = func(index int, object Object) {
		row := object.(*listRow)
		row.index = index
		if row.show(index); index == l.current {
			row.Paint(theme.ColorNameSelection, theme.ColorNamePrimary, 1)
		} else {
			row.Paint("", "", 0)
		}
		LayOutAll(row.content)
	}
	inner.ExtendBaseWidget(inner)
	l.list = &inner.List
	l.Pressable = NewPressable(Pad(0.2, 0.2, inner), nil)
	l.OnKey = l.key
	return l
}

// unfocusedList leaves the keyboard to the List around it: Fyne passes over a widget that says it is disabled.
type unfocusedList struct{ widget.List }

func (*unfocusedList) Disabled() bool { return true }
func (*unfocusedList) Enable()        {}
func (*unfocusedList) Disable()       {}

func (l *List[T]) key(name fyne.KeyName) bool {
	by, moves := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -10, fyne.KeyPageDown: 10}[name]
	if moves {
		l.Step(by)
	} else if l.OnPress != nil && (name == fyne.KeyReturn || name == fyne.KeyEnter) {
		l.Press()
		return true
	}
	return moves
}

// Set shows the items, and keeps the current place as far as it can.
func (l *List[T]) Set(items []T) {
	l.items, l.current = items, max(min(l.current, len(items)-1), 0)
	l.list.Refresh()
}

// Items is what the list shows.
func (l *List[T]) Items() []T { return l.items }

// Current is the current item, if there are any.
func (l *List[T]) Current() (item T, ok bool) {
	if len(l.items) == 0 {
		return item, false
	}
	return l.items[l.current], true
}

// MoveTo makes an item current.
func (l *List[T]) MoveTo(index int) {
	l.current = max(min(index, len(l.items)-1), 0)
	if l.Size().Height > 0 { // or Fyne scrolls the item just out of view
		l.list.ScrollTo(l.current)
	}
	l.list.Refresh()
	if item, ok := l.Current(); ok && l.OnCurrent != nil {
		l.OnCurrent(item)
	}
}

// Step moves up or down.
func (l *List[T]) Step(by int) { l.MoveTo(l.current + by) }

// Press acts on the current item.
func (l *List[T]) Press() {
	if item, ok := l.Current(); ok && l.OnPress != nil {
		l.OnPress(item)
	}
}

// Search makes a field that steers the list.
func (l *List[T]) Search(placeholder string, typed func(string)) *Field {
	field := NewField(placeholder, func(text string) {
		typed(text)
		l.MoveTo(0)
	})
	field.OnArrow, field.OnEnter = l.Step, l.Press
	return field
}

// Matching keeps the options that hold every word of a search, accents or not. Those that hold it in their name come first.
func Matching(options []Option, search string) []Option {
	words := strings.Fields(model.Searchable(search))
	holds := func(text string) bool {
		text = model.Searchable(text)
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	}
	var leading, named, described []Option
	for _, option := range options {
		switch {
		case strings.HasPrefix(model.Searchable(option.Name), model.Searchable(search)):
			leading = append(leading, option)
		case holds(option.Name):
			named = append(named, option)
		case holds(option.Name + " " + option.About):
			described = append(described, option)
		}
	}
	return slices.Concat(leading, named, described)
}

// Pick asks for one of some options, in a searchable list.
func Pick(title string, options []Option, current string, picked func(id string)) {
	described := slices.ContainsFunc(options, func(o Option) bool { return o.About != "" })
	list := NewList(func() (Object, func(Option)) {
		name, about := Body("").Limited(1), Small("").Limited(1)
		about.Hidden = !described
		return Column(0, name, about), func(o Option) { name.Set(o.Name); about.Set(o.About) }
	})
	nothing := Small("Nothing matches. Clear the search to see everything.")
	nothing.Hide()
	search := list.Search("Search…", func(text string) {
		list.Set(Matching(options, text))
		SetVisible(nothing, len(list.Items()) == 0)
	})
	d := NewDialog(title, Column(0.4, search, nothing, Grow(list.Pressable)))
	rowHeight := float32(2)
	if described {
		rowHeight = 3.25
	}
	d.Width, d.Height = 34, min(11.5+rowHeight*float32(len(options)), 46)
	list.OnPress = func(o Option) { d.Then(func() { picked(o.ID) })() }
	list.Set(options)
	d.Open(d.Cancel())
	list.MoveTo(slices.IndexFunc(options, func(o Option) bool { return o.ID == current }))
}
