package note

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"traitsmith/rules/words"
)

// Link leads to a character, a scene or a note, as [[Name#Heading|shown text]] does.
type Link struct {
	Name    string // it may begin with folders, and is empty for a heading of the same note
	Heading string
	Shown   string // if the link has a text of its own

	start, end int  // of the name, in the text that it was found in
	isAddress  bool // it was written as [text](Name.md)
}

// Label is what a reader sees of the link.
func (l Link) Label() string { return cmp.Or(l.Shown, l.Heading, l.Name) }

const (
	// A name does not begin with a slash, as Foundry's [[/r d8]] does.
	wikiLinkPattern = `\[\[([^\[\]\n/][^\[\]\n]{0,400})\]\]`
	addressPattern  = `\]\(<?([^()<>\n#:]{1,400}\.(?i:md))(?:#[^()<>\n]*)?>?\)`
)

var (
	wikiLink         = words.Pattern(wikiLinkPattern)
	addressLink      = words.Pattern(addressPattern)
	wholeAddressLink = words.Pattern(`\[([^\[\]\n]*)` + addressPattern)
)

// LinksIn finds the links of any text, such as a character's notes. It also finds those in code and in front matter,
// since other programs follow them there.
func LinksIn(text string) (links []Link) {
	if strings.Contains(text, "[[") {
		for _, at := range wikiLink().FindAllStringSubmatchIndex(text, -1) {
			link := readLink(text[at[2]:at[3]])
			link.start += at[2]
			link.end += at[2]
			links = append(links, link)
		}
	}
	if strings.Contains(text, "](") {
		for _, at := range addressLink().FindAllStringSubmatchIndex(text, -1) {
			link := Link{Name: unescaped(text[at[2]:at[3]]), start: at[2], end: at[3], isAddress: true}
			links = append(links, link)
		}
	}
	slices.SortFunc(links, func(a, b Link) int { return a.start - b.start })
	return links
}

// readLink reads what stands between the brackets. In a table, Obsidian puts a backslash before the bar.
func readLink(inside string) (link Link) {
	target, shown, _ := strings.Cut(strings.ReplaceAll(inside, string(mask), "|"), "|")
	name, heading, _ := strings.Cut(strings.TrimSuffix(target, `\`), "#")
	name, _, _ = strings.Cut(name, "^")
	link.Name = strings.TrimSpace(name)
	link.Heading = strings.TrimSpace(heading)
	link.Shown = strings.TrimSpace(shown)
	link.start = strings.Index(name, link.Name)
	link.end = link.start + len(link.Name)
	return link
}

func unescaped(address string) string {
	if plain, err := url.PathUnescape(address); err == nil {
		return plain
	}
	return address
}

// Relinked gives a text in which some links have another name. newName gives that, or nothing to leave a link alone.
func Relinked(text string, newName func(Link) string) string {
	var mended strings.Builder
	done := 0
	for _, link := range LinksIn(text) {
		name := newName(link)
		if name == "" || link.start < done {
			continue
		}
		if link.isAddress {
			name = (&url.URL{Path: name}).EscapedPath()
		}
		mended.WriteString(text[done:link.start] + name)
		done = link.end
	}
	return mended.String() + text[done:]
}

// LineIn gives the line on which a link stands in the text that it was found in, as plain text.
func (l Link) LineIn(text string) string {
	const around = 300 // bytes
	before := text[max(0, l.start-around):l.start]
	before = before[strings.LastIndexByte(before, '\n')+1:]
	after, _, _ := strings.Cut(text[l.start:min(len(text), l.end+around)], "\n")
	return Line(marksInFront().ReplaceAllString(strings.ToValidUTF8(before+after, ""), "")).String()
}

// WithoutLinks gives a plain text, such as a character's notes, with each link as a reader sees it.
func WithoutLinks(text string) string {
	if !strings.Contains(text, "[") {
		return text
	}
	text = wholeAddressLink().ReplaceAllString(text, "$1")
	return wikiLink().ReplaceAllStringFunc(text, func(whole string) string {
		link := readLink(whole[len("[[") : len(whole)-len("]]")])
		return cmp.Or(link.Shown, link.Heading, path.Base(link.Name))
	})
}

// Plain reads a text that is no Markdown, such as a scene's notes, for its [[links]] alone.
func Plain(text string) (spans Text) {
	done := 0
	for _, at := range wikiLink().FindAllStringSubmatchIndex(text, -1) {
		link := readLink(text[at[2]:at[3]])
		spans = append(spans, Span{Text: text[done:at[0]]}, Span{Text: link.Label(), Link: &link})
		done = at[1]
	}
	return append(spans, Span{Text: text[done:]})
}

// Linkable gives a name without the signs that a link cannot hold. Names that differ only in those count as the same.
func Linkable(name string) string {
	isSign := func(r rune) bool { return strings.ContainsRune("[]|#^/\\ \t\n", r) }
	return strings.Join(strings.FieldsFunc(name, isSign), " ")
}

// LinkTo writes a link to a name.
func LinkTo(name string) string { return "[[" + Linkable(name) + "]]" }

// PictureExtensions are those of the pictures that a note can show.
var PictureExtensions = []string{".png", ".jpg", ".jpeg", ".webp"}

// IsPicture reports whether a file's name is that of a picture.
func IsPicture(name string) bool {
	return slices.Contains(PictureExtensions, strings.ToLower(path.Ext(name)))
}
