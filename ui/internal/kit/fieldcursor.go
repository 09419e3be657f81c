package kit

import "fyne.io/fyne/v2"

// BeforeCursor is the text up to the cursor.
func (f *Field) BeforeCursor() string {
	letters := []rune(f.Text)
	return string(letters[:min(f.CursorTextOffset(), len(letters))])
}

// CursorInView is where the cursor is shown in the field.
func (f *Field) CursorInView() fyne.Position {
	if f.scroll == nil {
		return f.CursorPosition()
	}
	return f.CursorPosition().Subtract(f.scroll.Offset)
}

// Complete types a text in place of so many letters before the cursor, as one change.
func (f *Field) Complete(letters int, text string) {
	f.setting = true
	for range letters {
		f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	}
	if text != "" { // in one piece, since each change wraps the whole text anew
		f.Entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: fixedClipboard(text)})
	}
	f.setting = false
	f.OnChanged(f.Text)
}

// Surround types one text before the cursor and another after it, as one change.
func (f *Field) Surround(before, after string) {
	f.Complete(0, before+after)
	for range []rune(after) {
		f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyLeft})
	}
	f.afterTyping()
}

// GoToEnd puts the cursor after the text.
func (f *Field) GoToEnd() {
	f.SelectAll()
	f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
}

// Skip moves the cursor on by so many letters.
func (f *Field) Skip(letters int) {
	for range letters {
		f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
	}
}

// fixedClipboard is a text to paste.
type fixedClipboard string

func (c fixedClipboard) Content() string { return string(c) }
func (fixedClipboard) SetContent(string) {}
