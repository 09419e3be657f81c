package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// List shows any number of items, and makes rows only for those in view. One of them is current.
// It is steered from a search field, or with the mouse.
type List[T any] struct {
	*Pressable
	OnCurrent func(T)
	OnPress   func(T)   // Enter, or a click
	OnTick    func(T)   // Space, a click on the row's icon, or one with Ctrl
	OnSweep   func([]T) // a click with Shift, for the rows from the current one to it
	OnRowMenu func(T)   // a right click, or the menu key

	// OnClick, if set, is asked first about a plain click, so many ems from the right edge of the row's content.
	OnClick func(item T, fromRight float32) (used bool)

	// Same, if set, keeps the current row on its item when the items change. If that item is gone, no row is marked.
	Same func(a, b T) bool

	list     *widget.List
	items    []T
	current  int
	unmarked bool

	currentRow *listRow // that last showed the current item
}

const rowMargin = 0.5 // ems

// NewList makes a list. create makes a row, and the function that shows an item in it.
// Add it to a screen as its Pressable.
func NewList[T any](create func() (Object, func(T))) *List[T] {
	l := &List[T]{}
	inner := &unfocusedList{}
	inner.Length = func() int { return len(l.items) }
	inner.HideSeparators = true
	inner.CreateItem = func() Object {
		content, show := create()
		row := &listRow{show: func(index int) { show(l.items[index]) }}
		row.content = Pad(rowMargin, 0.15, content)
		row.action = func(at fyne.Position) { l.click(row, at) }
		row.menu = func() {
			l.MoveTo(row.index)
			l.offerMenu()
		}
		row.ExtendBaseWidget(row)
		return row
	}
	inner.UpdateItem = func(index int, object Object) {
		row := object.(*listRow)
		row.index = index
		row.show(index)
		if index == l.current {
			l.currentRow = row
		}
		row.restyle(index == l.current && !l.unmarked, row.isHovered)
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

// heldKeys is what the keyboard holds down now. Tests replace it, since Fyne's test driver has no keyboard.
var heldKeys = func() fyne.KeyModifier {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		return driver.CurrentKeyModifiers()
	}
	return 0
}

func (l *List[T]) click(row *listRow, at fyne.Position) {
	index := row.index
	earlier := l.current
	l.moveToRow(row)
	switch keys := heldKeys(); {
	case l.OnSweep != nil && keys&fyne.KeyModifierShift != 0:
		l.OnSweep(l.items[min(earlier, index) : max(earlier, index)+1])
	case l.OnTick != nil && (at.X < Em(2) || keys&fyne.KeyModifierShortcutDefault != 0):
		l.OnTick(l.items[index])
	case !l.usesClick(row, at):
		l.Press()
	}
}

func (l *List[T]) usesClick(row *listRow, at fyne.Position) (used bool) {
	if l.OnClick != nil {
		under := area{areaOf(row).corner.AddXY(at.X, 0), fyne.NewSize(0, row.Size().Height)}
		runFrom(under, func() { used = l.OnClick(l.items[l.current], (row.Size().Width-at.X)/Em(1)-rowMargin) })
	}
	return used
}

func (l *List[T]) key(name fyne.KeyName) bool {
	by, moves := map[fyne.KeyName]int{
		fyne.KeyUp:       -1,
		fyne.KeyDown:     1,
		fyne.KeyPageUp:   -10,
		fyne.KeyPageDown: 10,
		fyne.KeyHome:     -len(l.items),
		fyne.KeyEnd:      len(l.items),
	}[name]
	item, has := l.Current()
	switch {
	case moves:
		l.Step(by)
	case l.OnPress != nil && isEnter(name):
		l.Press()
	case l.OnTick != nil && has && name == fyne.KeySpace:
		l.OnTick(item)
	case opensMenu(name):
		l.MoveTo(l.current) // into view
		runFrom(l.currentArea(), l.offerMenu)
	default:
		return false
	}
	return true
}

func (l *List[T]) offerMenu() {
	if item, ok := l.Current(); ok && l.OnRowMenu != nil {
		l.OnRowMenu(item)
	}
}

// pitch is the distance from one row to the next.
func (l *List[T]) pitch() float32 { return l.list.CreateItem().MinSize().Height + theme.Padding() }

func (l *List[T]) heightOf(rows int) float32 {
	return float32(rows)*l.pitch() + Em(0.4) - theme.Padding() + 1
}

func (l *List[T]) currentArea() area {
	pitch := l.pitch()
	top := float32(l.current)*pitch - l.list.GetScrollOffset()
	return area{areaOf(l.Pressable).corner.AddXY(Em(2), top), fyne.NewSize(0, pitch)}
}

// Set shows the items, and keeps the current row as far as it can.
func (l *List[T]) Set(items []T) {
	if old, ok := l.Marked(); ok && l.Same != nil {
		at := slices.IndexFunc(items, func(item T) bool { return l.Same(old, item) })
		l.unmarked = at < 0
		if at >= 0 {
			l.current = at
		}
	}
	l.items = items
	l.current = max(min(l.current, len(items)-1), 0)
	l.list.Refresh()
}

// SetAt is Set with an item made current and brought into view, without acting on it. With −1 it is just Set.
func (l *List[T]) SetAt(items []T, index int) {
	moves := index >= 0 && index != l.current
	if moves {
		l.current = index
	}
	l.Set(items)
	if moves && l.Size().Height > 0 { // or Fyne scrolls the item just out of view
		l.list.ScrollTo(l.current)
	}
}

// RefreshCurrent shows the current item again, and leaves the other rows as they are. Fyne's RefreshItem redraws all.
func (l *List[T]) RefreshCurrent() {
	if row := l.currentRow; row != nil && row.index == l.current && l.current < len(l.items) {
		l.list.UpdateItem(l.current, row)
	}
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

// Marked is the current item, if its row is shown as such.
func (l *List[T]) Marked() (item T, ok bool) {
	item, ok = l.Current()
	return item, ok && !l.unmarked
}

// MoveTo makes an item current.
func (l *List[T]) MoveTo(index int) {
	l.current = max(min(index, len(l.items)-1), 0)
	l.unmarked = false
	if l.Size().Height > 0 && len(l.items) > 0 { // without a height, Fyne scrolls the item just out of view
		l.list.ScrollTo(l.current) // which refreshes
	} else {
		l.list.Refresh()
	}
	l.tellOfCurrent()
}

// moveToRow is MoveTo for a row under the pointer. It scrolls nothing, and redraws only two rows.
func (l *List[T]) moveToRow(row *listRow) {
	if l.currentRow != nil {
		l.currentRow.restyle(false, false)
	}
	l.current = row.index
	l.unmarked = false
	l.currentRow = row
	l.RefreshCurrent()
	l.tellOfCurrent()
}

func (l *List[T]) tellOfCurrent() {
	if item, ok := l.Current(); ok && l.OnCurrent != nil {
		l.OnCurrent(item)
	}
}

// Mark makes an item current without acting on it. With −1, none is shown so until the keyboard moves.
func (l *List[T]) Mark(index int) {
	l.current = max(index, 0)
	l.unmarked = index < 0
	l.list.Refresh()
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
	field.OnArrow = l.Step
	field.OnEnter = l.Press
	field.OnKey = func(name fyne.KeyName) bool {
		return (opensMenu(name) || turnsPage(name)) && l.key(name)
	}
	return field
}
