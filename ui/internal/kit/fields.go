package kit

import (
	"cmp"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Field is a text field that lets the wheel and the Tab key pass.
type Field struct {
	widget.Entry
	OnTyped          func(text string) // not called for Set
	AfterTyping      func()            // once a letter has been typed or deleted, and the cursor has moved on
	BeforeLetter     func(rune)
	OnLeft           func() // it has lost the focus
	OnEnter          func()
	OnArrow          func(by int) // Up and Down, in a field that steers a list
	OnKey            func(fyne.KeyName) (used bool)
	OnFirstLetter    func(rune) (used bool) // one that is typed while the field is empty
	OnPaste          func(text string) (used bool)
	WantsTab         func() bool // so that OnKey gets it
	KeepsTabs        bool        // in what is pasted, as between a spreadsheet's cells
	IsOvertyped      bool        // coming to it selects its text, so that typing replaces that
	setting          bool
	focused, arrived bool
	rows, leastRows  int
	scroll           *container.Scroll // the entry's own
}

// NewField makes a field of one line. typed is not called for [Field.Set].
func NewField(placeholder string, typed func(string)) *Field {
	f := &Field{}
	f.prepare(placeholder, typed)
	f.ExtendBaseWidget(f)
	return f
}

func (f *Field) prepare(placeholder string, typed func(string)) {
	f.OnTyped = typed
	f.PlaceHolder = placeholder
	f.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	f.OnChanged = func(text string) {
		if !f.setting && f.OnTyped != nil {
			Guard(func() { f.OnTyped(text) })
		}
	}
}

// NewArea makes a field of several lines.
func NewArea(placeholder string, rows int, typed func(string)) *Field {
	f := NewField(placeholder, typed)
	f.MultiLine = true
	f.Wrapping = fyne.TextWrapWord
	f.rows = rows
	f.leastRows = rows
	f.SetMinRowsVisible(rows)
	return f
}

// Set shows a text, unless the field has it already.
func (f *Field) Set(text string) {
	if f.Text != text {
		f.setting = true
		f.SetText(text)
		f.CursorColumn = min(len([]rune(text)), f.CursorColumn+len(text))
		f.setting = false
	}
}

// SetPlaceHolder changes what the field shows while it is empty, unless it has that already.
func (f *Field) SetPlaceHolder(text string) {
	if f.PlaceHolder != text {
		f.Entry.SetPlaceHolder(text)
	}
}

// FitRows makes an area as high as its text, up to some rows.
func (f *Field) FitRows(most int) {
	width := cmp.Or(f.Size().Width, Em(28)) - Em(2)
	rows := min(max(len(Body(f.Text).Wrapped().wrap(width)), f.leastRows, 1), most)
	if rows != f.rows {
		f.rows = rows
		f.SetMinRowsVisible(rows)
	}
}

// SelectAll selects the text, so that typing replaces it.
func (f *Field) SelectAll() { f.TypedShortcut(&fyne.ShortcutSelectAll{}) }

func (f *Field) AcceptsTab() bool { return f.WantsTab != nil && f.WantsTab() }

func (f *Field) FocusGained() {
	f.takeFocus()
	Reveal(f)
}

func (f *Field) takeFocus() {
	f.Entry.FocusGained()
	f.focused = true
	if f.IsOvertyped {
		f.arrived = true
		Dispatch(func() { f.arrived = false }) // Fyne gives the focus just before it tells of the press
		f.SelectAll()
	}
}

func (f *Field) FocusLost() {
	f.Entry.FocusLost()
	f.focused = false
	if f.OnLeft != nil {
		Guard(f.OnLeft)
	}
}

// HasFocus reports whether typing goes to the field.
func (f *Field) HasFocus() bool { return f.focused }

// MouseDown moves the cursor of a field that is overtyped only if it had the focus already.
func (f *Field) MouseDown(event *desktop.MouseEvent) {
	if !f.IsOvertyped || f.focused && !f.arrived {
		f.Entry.MouseDown(event)
	} else {
		Focus(f)
	}
}

// TypedShortcut cleans what is pasted, and lets the window have the keys that Fyne would keep from it.
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	switch shortcut := shortcut.(type) {
	case *fyne.ShortcutPaste:
		if f.OnPaste != nil && f.OnPaste(shortcut.Clipboard.Content()) {
			return
		}
		clipboard := cleanClipboard{shortcut.Clipboard, f.MultiLine, f.KeepsTabs}
		f.Entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	case *desktop.CustomShortcut:
		f.Entry.TypedShortcut(shortcut)
		shortcuts.TypedShortcut(shortcut)
	default:
		f.Entry.TypedShortcut(shortcut)
	}
}

// cleanClipboard is a clipboard in whose text each run of tabs, line ends and the like is one
// space, and none at either end.
type cleanClipboard struct {
	fyne.Clipboard
	keepLines, keepTabs bool
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\u2028", "\n", "\u2029", "\n")

func (c cleanClipboard) Content() string {
	parts := func(letter rune) bool {
		return unicode.IsControl(letter) && !(c.keepLines && letter == '\n') && !(c.keepTabs && letter == '\t')
	}
	return strings.Join(strings.FieldsFunc(lineEnds.Replace(c.Clipboard.Content()), parts), " ")
}

// TypedRune keeps from a search the space that pressed the button that opened it.
func (f *Field) TypedRune(letter rune) {
	used := letter == ' ' && f.Text == "" && f.OnArrow != nil
	if f.Text == "" && f.OnFirstLetter != nil {
		Guard(func() { used = f.OnFirstLetter(letter) })
	}
	if f.BeforeLetter != nil {
		Guard(func() { f.BeforeLetter(letter) })
	}
	if !used {
		f.Entry.TypedRune(letter)
		f.afterTyping()
	}
}

func (f *Field) afterTyping() {
	if f.AfterTyping != nil {
		Guard(f.AfterTyping)
	}
}

func (f *Field) TypedKey(event *fyne.KeyEvent) {
	switch name := event.Name; {
	case usesKey(f.OnKey, name):
	case name == fyne.KeyEscape || name == fyne.KeyF1 || !f.MultiLine && turnsPage(name):
		StrayKey(event)
	case f.OnEnter != nil && isEnter(name):
		Guard(f.OnEnter)
	case f.OnArrow != nil && name == fyne.KeyUp:
		Guard(func() { f.OnArrow(-1) })
	case f.OnArrow != nil && name == fyne.KeyDown:
		Guard(func() { f.OnArrow(+1) })
	case name == fyne.KeyBackspace:
		f.Entry.TypedKey(event)
		f.afterTyping()
	default:
		f.Entry.TypedKey(event)
	}
}

// Labelled puts a small label above a field.
func Labelled(label string, field Object) *fyne.Container {
	return Column(0.1, Small(label).Limited(1), field)
}
