package note

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// outline writes blocks on one line, so that a test can say all that it expects.
func outline(blocks []Block) string {
	var parts []string
	for _, block := range blocks {
		switch block := block.(type) {
		case *Heading:
			parts = append(parts, fmt.Sprintf("h%d(%s)", block.Level, block.Text))
		case *Paragraph:
			parts = append(parts, fmt.Sprintf("p(%s)", block.Text))
		case *List:
			parts = append(parts, fmt.Sprintf("list(%s)", outline(block.inner())))
		case *Quote:
			parts = append(parts, fmt.Sprintf("quote[%s:%s](%s)", block.Kind, block.Title, outline(block.Blocks)))
		case *Table:
			parts = append(parts, fmt.Sprintf("table[%s:%d]%v%v", block.Name, block.Line, block.Head, block.Rows))
		case *Picture:
			parts = append(parts, fmt.Sprintf("picture(%s:%s)", block.File, block.Description))
		case *Code:
			parts = append(parts, fmt.Sprintf("code(%s)", block.Text))
		case *Rule:
			parts = append(parts, "rule")
		}
	}
	return strings.Join(parts, " ")
}

func TestANoteIsReadAlikeWithEveryKindOfLineEnd(t *testing.T) {
	cases := []struct{ text, want string }{
		{"---\ntags: [inn]\n---\n# The Inn\nOne\ntwo", "h1(The Inn) p(One\ntwo)"},
		{"One\\\ntwo<br>three &amp; \\*four\\*", "p(One\ntwo\nthree & *four*)"},
		{"- a\n- b\n\n***\n```\n x [[a|b]]\n```", "list(p(a) p(b)) rule code( x [[a|b]])"},
		{"See ![[map.png|300]] and ![The keep](maps/a%20b.jpg)", "p(See) picture(map.png:) p(and) " +
			"picture(maps/a b.jpg:The keep)"},
		{"## Road\nRoll:\n| d2 | Who |\n|-|-|\n| 1 | [[Bo|a thief]] |\n| 2 | [[Bo\\|he]] |",
			"h2(Road) p(Roll:) table[Road:3][d2 Who][[1 a thief] [2 he]]"},
		{"<script>alert(1)</script>\n\n[a site](https://example.org) [[/r d8]]",
			"p(<script>alert(1)</script>) p(a site [[/r d8]])"},
		{"> [!Players]- A *letter*\n> Come.\nIt is a trap.", "quote[players:A letter](p(Come.)) p(It is a trap.)"},
		{"> [!players]\n> - Come.\n    It is a trap.", "quote[players:](list(p(Come.))) p(It is a trap.)"},
		{"> [!players]\n> Come.\n> [!gm] A trap", "quote[players:](p(Come.)) quote[gm:A trap]()"},
		{"|a|\n|-|\n|`b\\|c` d\\|e|", "table[:1][a][[b|c d|e]]"},
		{"> one\n> two", "quote[:](p(one\ntwo))"},
	}
	for _, c := range cases {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			assert.Equal(t, c.want, outline(New(strings.ReplaceAll(c.text, "\n", end)).Blocks()), "%q", end)
		}
	}
}

func TestTextKeepsItsStylesAndLinks(t *testing.T) {
	text := Line("**Owes *400*** to [[People/Aríya#Debts|her]], `or` ~~not~~ [him](Old%20Bo.md) [site](http://a.md)")
	require.Len(t, text, 11)
	assert.Equal(t, Span{Text: "400", Bold: true, Italic: true}, text[1])
	assert.Equal(t, "her", text[3].Text)
	assert.Equal(t, "People/Aríya", text[3].Link.Name)
	assert.Equal(t, "Debts", text[3].Link.Heading)
	assert.Equal(t, Span{Text: "or", Code: true}, text[5])
	assert.Equal(t, Span{Text: "not", Struck: true}, text[7])
	assert.Equal(t, "Old Bo.md", text[9].Link.Name)
	assert.Equal(t, Span{Text: " site"}, text[10])
}

func TestRelinkingChangesOnlyTheNames(t *testing.T) {
	const text = "---\r\nowner: \"[[Bo]]\"\r\n---\r\n[[ Bo |he]] [[Bo#Past]] [[Bo\\|x]] [[Bob]] Bo [b](Bo.md#Past)"
	mended := Relinked(text, func(link Link) string {
		return map[string]string{"Bo": "Old Al", "Bo.md": "Old Al.md"}[link.Name]
	})
	assert.Equal(t, "---\r\nowner: \"[[Old Al]]\"\r\n---\r\n[[ Old Al |he]] [[Old Al#Past]] [[Old Al\\|x]] [[Bob]] Bo "+
		"[b](Old%20Al.md#Past)", mended)
}

func TestHandoutsHoldNothingOfTheGMs(t *testing.T) {
	n := New(`# Zq
Zq
> [!players] A letter %%Zq%%
> From [[Zq|a friend]] and [[Zq/Bo]], [here](Zq.md). <!-- Zq -->
> > [!secret] Zq
> > Zq
>
> | a |
> |---|
> | b |
Zq

%%
> [!players] Zq
%%
> [!gm] Zq
> > [!players]
> > Inner
> Zq

` + "```\n> [!players] Zq\n```\n")
	var blocks []Block
	for _, handout := range n.Handouts() {
		blocks = append(blocks, handout)
	}
	const want = "quote[players:A letter](p(From a friend and Bo, here.) table[:0][a][[b]]) quote[players:](p(Inner))"
	assert.Equal(t, want, outline(blocks))
	for _, span := range n.Handouts()[0].Blocks[0].(*Paragraph).Text {
		assert.Nil(t, span.Link)
	}
}

func TestAToDoIsTickedInItsPlace(t *testing.T) {
	n := New("- [x] Done\r\n- [ ] Draw [[The Keep]]\r\n  - [ ] Name it\r\n- [ ]\r\n\r\n[ ] no to-do")
	all := n.ToDos()
	require.Len(t, all, 4)
	assert.True(t, all[0].Box.Ticked)
	assert.Equal(t, "Draw The Keep", all[1].Text.String())
	assert.Equal(t, strings.Replace(n.Text(), "[ ] Name", "[x] Name", 1), n.Toggled(all[2].Box))
}

func TestANotesOpeningHasNoMarks(t *testing.T) {
	assert.Equal(t, "The Inn of Bo", New("---\na: b\n---\n\n## The **Inn** of [[Bo]]\r\nMore").Opening())
	assert.Equal(t, "Buy rope", New("- [ ] Buy rope").Opening())
	assert.Empty(t, New("\n\n").Opening())
}

func TestALinkInPlainText(t *testing.T) {
	const text = "First\n- Owes **400** to [[Traitors/Aríya]] at [[The Den|the inn]].\nLast"
	assert.Equal(t, "First\n- Owes **400** to Aríya at the inn.\nLast", WithoutLinks(text))
	assert.Equal(t, "From a friend", WithoutLinks("From [a friend](The%20Traitor.md#Plan)"))
	assert.Equal(t, "Owes 400 to Traitors/Aríya at the inn.", LinksIn(text)[1].LineIn(text))
}

func TestWhatIsPastALimitIsShownAsItWasTyped(t *testing.T) {
	for _, text := range []string{
		strings.Repeat(">", 100_000),
		strings.Repeat("[a](", 50_000),
		strings.Repeat("_a*\n", 50_000) + "end",
		strings.Repeat("|a", 400) + "\n" + strings.Repeat("|-", 400) + strings.Repeat("\na", 2000),
	} {
		assert.True(t, outline(New(text).Blocks()) == "p("+text+")", "%.20q", text)
	}
}

func TestALineWithTooManyMarksStaysInItsHandout(t *testing.T) {
	line := strings.Repeat("a*", 2*mostMarks)
	assert.Equal(t, "p("+line+")", outline(New("> [!players]\n> " + line).Handouts()[0].Blocks))
}

func FuzzANote(f *testing.F) {
	f.Add("---\na: b\n---\n# H\n- [ ] [[A#b|c]] *d*\n\n> [!players] T\n> ![[e.png]]\nf\n\n|d6|g|\n|-|-|\n|1|[h](i.md)|")
	f.Fuzz(func(t *testing.T, text string) {
		const secret = "Zqxv"
		text = strings.ReplaceAll(strings.ToValidUTF8(text, ""), secret, "")
		n := New(text + "\n" + secret)
		for _, handout := range n.Handouts() {
			require.NotContains(t, Markdown([]Block{handout}), secret)
		}
		for _, toDo := range n.ToDos() {
			require.Contains(t, " xX", n.Text()[toDo.Box.At:toDo.Box.At+1])
		}
		for _, link := range n.Links() {
			link.LineIn(n.Text())
		}
		require.Equal(t, text, Relinked(text, func(Link) string { return "" }))
		require.LessOrEqual(t, len([]rune(n.Opening())), 61)
	})
}
