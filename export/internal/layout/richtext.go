package layout

import (
	"slices"
	"strconv"
	"strings"

	"traitsmith/export/internal/page"
	"traitsmith/rules/note"
)

// fragment is a word, or the part of one that has one style, with the spaces after it.
type fragment struct {
	look
	text     string
	width    float64 // that it counts for when lines are broken, without those spaces
	endsWord bool
	endsLine bool
}

type look struct {
	style  page.Style
	to     page.Anchor
	struck bool
}

// fragments takes a text apart. A link to something in the book is followed by its page.
func (s setter) fragments(text note.Text, base page.Style) (all []fragment) {
	for i, span := range text {
		clean := s.Clean(span.Text)
		own := look{style: styleOf(span, base).For(clean), to: s.book.Leads[span.Link], struck: span.Struck}
		for rest := clean; rest != ""; {
			part := page.UpToBreak(rest)
			rest = rest[len(part):]
			f := fragment{look: own, text: strings.TrimSuffix(part, "\n"), endsLine: strings.HasSuffix(part, "\n")}
			f.endsWord = rest != "" || f.endsLine || strings.HasSuffix(part, " ")
			f.width = own.style.Width(strings.TrimRight(f.text, " "))
			all = append(all, f)
		}
		if own.to != 0 && (i == len(text)-1 || text[i+1].Link != span.Link) {
			all = append(all, s.reference(own.to, base, span.Text != ""))
		}
	}
	return all
}

func styleOf(span note.Span, style page.Style) page.Style {
	switch {
	case style.Font == page.Heading:
	case span.Bold:
		style.Font = page.Bold
	case span.Italic && style.Font == page.Italic:
		style.Font = page.Regular
	case span.Italic:
		style.Font = page.Italic
	}
	if span.Code {
		style.Tone = page.Muted
	}
	return style
}

// reference counts as wide as any page's number, so that the lines break alike before and after the pages are known.
func (s setter) reference(to page.Anchor, base page.Style, followsText bool) fragment {
	say := func(number string) string {
		if followsText {
			return "\u00a0(p.\u00a0" + number + ")"
		}
		return "p.\u00a0" + number
	}
	style := page.Style{Font: page.Regular, Size: min(base.Size, s.body.Size), Tone: page.Accent}
	text := say(strconv.Itoa(s.pageOf[to]))
	return fragment{look: look{style: style, to: to}, text: text, width: style.Width(say("000"))}
}

func (f fragment) spaceAfter() float64 {
	return f.style.Width(f.text[len(strings.TrimRight(f.text, " ")):])
}

// firstWord counts the fragments up to the first place where a line may end, and measures them.
func firstWord(fragments []fragment) (count int, width float64) {
	for i, f := range fragments {
		width += f.width
		if f.endsWord {
			return i + 1, width
		}
	}
	return len(fragments), width
}

// breakLines breaks a word only if it is wider than a line.
func breakLines(fragments []fragment, width float64) (lines [][]fragment) {
	var line []fragment
	used := 0.0
	endLine := func() {
		lines = append(lines, line)
		line = nil
		used = 0
	}
	for len(fragments) > 0 {
		count, wordWidth := firstWord(fragments)
		if used > 0 && used+wordWidth > width+1e-6 {
			endLine()
		}
		for _, f := range fragments[:count] {
			if used > 0 && used+f.width > width+1e-6 {
				endLine()
			}
			for f.width > width+1e-6 {
				start := f
				start.text = f.style.FirstLine(f.text, width)
				if start.text == f.text {
					break
				}
				line = append(line, start)
				endLine()
				f.text = strings.TrimLeft(f.text[len(start.text):], "\u00a0 ")
				if f.style.Fits(f.text, width) {
					f.width = f.style.Width(f.text)
				}
			}
			line = append(line, f)
			used += f.width + f.spaceAfter()
			if f.endsLine {
				endLine()
			}
		}
		fragments = fragments[count:]
	}
	if line != nil {
		endLine()
	}
	return lines
}

// joined makes one fragment of neighbours that look alike, in the order in which they stand from the left.
func joined(line []fragment) (parts []fragment, width float64) {
	var whole strings.Builder
	for _, f := range line {
		whole.WriteString(f.text)
		if last := len(parts) - 1; last >= 0 && parts[last].look == f.look {
			parts[last].text += f.text
		} else {
			parts = append(parts, f)
		}
	}
	for i := range parts {
		if i == len(parts)-1 {
			parts[i].text = strings.TrimRight(parts[i].text, " ")
		}
		parts[i].width = parts[i].style.Width(parts[i].text)
		width += parts[i].width
	}
	if page.RunsFromRight(whole.String()) {
		turnRound(parts)
	}
	return parts, width
}

// turnRound orders the parts of a line that runs from the right. Neighbours that run from the left keep their order.
func turnRound(parts []fragment) {
	slices.Reverse(parts)
	for start := 0; start < len(parts); start++ {
		end := start
		for end < len(parts) && !page.RunsFromRight(parts[end].text) {
			end++
		}
		slices.Reverse(parts[start:end])
		start = end
	}
}

const proseLeading = 1.33

// lines sets a text in a cell, whose own text is not read.
func (s setter) lines(text note.Text, c cell) []strip { return setLines(s.fragments(text, c.style), c) }

func setLines(fragments []fragment, c cell) (strips []strip) {
	size := c.style.Size
	for _, line := range breakLines(fragments, c.width) {
		set := strip{height: size * proseLeading}
		parts, width := joined(line)
		x := c.x + c.align*max(c.width-width, 0)
		for _, part := range parts {
			set.Write(x, size, part.style, part.text)
			if part.struck {
				set.Line(x, size*0.73, part.width, 0, part.style.Tone, 0.5)
			}
			if part.to != 0 {
				set.Links = append(set.Links, page.Link{X: x, W: part.width, H: set.height, To: part.to})
			}
			x += part.width
		}
		strips = append(strips, set)
	}
	return strips
}

func plainText(text string) note.Text { return note.Text{{Text: text}} }
