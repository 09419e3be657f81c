// Package kit is the small set of widgets that every screen is made of. They only show things and offer callbacks.
// All of them work from the keyboard, and a Set that changes nothing costs nothing.
package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"traitsmith/ui/internal/look"
)

// Em is a length in units of the text size, so that layouts grow with it.
func Em(n float32) float32 { return n * look.Em() }

// Text is a label without padding.
type Text struct {
	widget.BaseWidget
	text  string
	size  float32 // in ems
	style fyne.TextStyle
	color fyne.ThemeColorName
	align fyne.TextAlign
	fixed bool // it is as high as the most lines
	lines int  // the most that it wraps to; 0 for one line of its natural width

	renderer *textRenderer // until there is one, a change needs no refresh
}

// Body is ordinary text.
func Body(text string) *Text {
	t := &Text{text: text, size: 1, color: theme.ColorNameForeground}
	t.ExtendBaseWidget(t)
	return t
}

// Small is a muted remark.
func Small(text string) *Text { return Body(text).Sized(0.9).Colored(look.Muted) }

// Strong is bold text.
func Strong(text string) *Text {
	t := Body(text)
	t.style.Bold = true
	return t
}

// Title is text in the heading font.
func Title(text string, size float32) *Text {
	t := Body(text).Sized(size)
	t.style = look.Heading
	return t
}

// Heading is the title of a part of a page.
func Heading(text string) *Text { return Title(text, 1.3).Colored(theme.ColorNamePrimary) }

// Warning is a remark about something that is wrong.
func Warning(text string) *Text { return Small(text).Colored(theme.ColorNameError).Wrapped() }

// Caution is a remark about what a choice would break.
func Caution() *Text { return Small("").Colored(theme.ColorNameWarning).Wrapped() }

// Sized sets the size, in ems.
func (t *Text) Sized(size float32) *Text {
	t.size = size
	return t
}

// Styled sets the font's style.
func (t *Text) Styled(style fyne.TextStyle) *Text {
	t.style = style
	return t
}

// Centered centres the text.
func (t *Text) Centered() *Text {
	t.align = fyne.TextAlignCenter
	return t
}

// Trailing aligns the text to the right.
func (t *Text) Trailing() *Text {
	t.align = fyne.TextAlignTrailing
	return t
}

// Wrapped lets the text take as many lines as it needs, within reason. While it is empty it is hidden.
func (t *Text) Wrapped() *Text { return t.Limited(200) }

// Limited wraps the text to some lines at most, and ends it with an ellipsis if it needs more.
func (t *Text) Limited(lines int) *Text {
	t.lines = lines
	t.Hidden = lines > 1 && t.text == ""
	return t
}

// Fixed is Limited, but takes the room of all its lines even while it is empty, so that nothing moves when it appears.
func (t *Text) Fixed(lines int) *Text {
	t.lines = lines
	t.fixed = true
	t.Hidden = false
	return t
}

// Colored sets the colour.
func (t *Text) Colored(name fyne.ThemeColorName) *Text {
	if t.color != name {
		t.color = name
		if t.renderer != nil {
			t.Refresh()
		}
	}
	return t
}

// Set changes the text.
func (t *Text) Set(text string) {
	if text == t.text {
		return
	}
	t.text = text
	if t.renderer != nil {
		t.Refresh()
	}
	if t.lines > 1 && !t.fixed {
		SetVisible(t, text != "")
	}
}

// String is the text.
func (t *Text) String() string { return t.text }

// points is whole, since Fyne spaces the letters of any other size as if it were the next larger.
func (t *Text) points() float32 { return float32(int(Em(t.size) + 0.5)) }

// Measure gives the size that a text would have in this one's font.
func (t *Text) Measure(text string) fyne.Size { return look.Letter(text, t.style).Size(t.points()) }

// wrap breaks the text into lines. Before the widget has a width, it gives only the first.
func (t *Text) wrap(width float32) (lines []string) {
	if t.lines == 0 || width <= 0 {
		line, _, _ := strings.Cut(t.text, "\n")
		return []string{line}
	}
	for paragraph := range strings.SplitSeq(t.text, "\n") {
		for first := true; first || paragraph != ""; first = false {
			if len(lines) == t.lines {
				last := lines[len(lines)-1]
				lines[len(lines)-1] = wholeWordsOf(last[:t.fitting(last, width-Em(t.size))]) + "…"
				return lines
			}
			end := t.fitting(paragraph, width)
			space := strings.LastIndex(paragraph[:min(end+1, len(paragraph))], " ")
			if end < len(paragraph) && space > 0 && len(lines) < t.lines-1 {
				end = space
			}
			lines = append(lines, paragraph[:end])
			paragraph = strings.TrimLeft(paragraph[end:], " ")
		}
	}
	return lines
}

// wholeWordsOf drops the broken word or list item that ends a shortened line, unless little would be left.
func wholeWordsOf(line string) string {
	if lastPart := strings.LastIndex(line, " · "); lastPart > len(line)*2/3 {
		return line[:lastPart]
	}
	if space := strings.LastIndex(line, " "); space > len(line)*2/3 {
		line = line[:space]
	}
	return strings.TrimRight(line, " ·,")
}

// fitting is how many bytes of a text fit a width. It sums letters, whose sizes Fyne caches, and not ever new phrases.
func (t *Text) fitting(text string, width float32) int {
	if len(text) < 120 && t.Measure(text).Width <= width {
		return len(text)
	}
	for i, letter := range text {
		width -= t.Measure(string(letter)).Width
		if width < 0 && i > 0 {
			return i
		}
	}
	return len(text)
}
