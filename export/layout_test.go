package export

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/export/internal/page"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/display"
	"traitsmith/rules/generate"
	"traitsmith/rules/limit"
	"traitsmith/rules/systems"
)

var registry = systems.All()

// crowd has each game in turn, in each of its editions.
func crowd(t testing.TB, seed uint64, count int) (sheets []*rules.Sheet) {
	for i := range count {
		games := registry.FirstEditions()
		rs, err := games[i%len(games)].InEdition(1 + i/len(games)%2)
		require.NoError(t, err)
		cast, err := generate.New(rs, generate.Brief{Seed: seed + uint64(i)})
		require.NoError(t, err)
		sheet, err := cast.Next()
		require.NoError(t, err)
		sheets = append(sheets, sheet)
	}
	return sheets
}

// marker is a letter that no game uses, so that every one on the page is known to be the user's.
const marker = "ж"

// overload fills a character's texts with words of any length, and returns how many markers they hold.
func overload(s *rules.Sheet, random *rand.Rand) (*rules.Sheet, int) {
	markers := 0
	text := func(most int) string {
		var words []string
		for left := 1 + random.IntN(most); left > 0; {
			length := min(left, []int{3, 7, 12, 200}[min(random.IntN(30)/9, 3)])
			words = append(words, strings.Repeat(marker, length)+[]string{" ", " ", " W ", "\n"}[random.IntN(4)])
			left -= length
			markers += length
		}
		return strings.Join(words, "")
	}
	loaded := s.Try(func(b *character.Build) {
		b.Name = text(300)
		b.Notes = text(10_000)
		b.GMNotes = text(500)
		for _, id := range s.Rules.Details.IDs() {
			b.Details[id] = text(150)
		}
		for _, skill := range s.Rules.Skills.All()[:random.IntN(len(s.Rules.Skills.All())+1)] {
			b.SetSkill(skill.ID, 3).Detail = text(40)
		}
		for _, trait := range s.Rules.Traits.All() {
			if held := b.SetTrait(trait.ID, 1); s.Rules.Scores.Get(trait.ID) != nil {
				held.Detail = text(200)
			}
		}
		for _, list := range s.Rules.Lists.All() {
			for range random.IntN(12) {
				item := character.Item{
					List:   list.ID,
					Name:   text(80),
					Fields: map[string]string{list.Columns[0]: text(200)},
				}
				b.Items = append(b.Items, item)
			}
		}
		b.Scores[s.Scores[0].Def.ID] = []int{5, 60, -limit.Number, limit.Number}[random.IntN(4)]
	})
	return loaded, markers
}

func checkPage(t *testing.T, p *page.Page) {
	require.Greater(t, len(p.Texts), 3, "a page with nothing but its head and foot")
	checkBounds(t, p)
}

// checkBounds fails if texts overlap, or if anything leaves the page.
func checkBounds(t *testing.T, p *page.Page) {
	const edge, slack = 15, 0.05
	top := func(text page.Text) float64 { return text.Y - 0.72*text.Size }
	texts := slices.SortedFunc(slices.Values(p.Texts), func(a, b page.Text) int { return cmp.Compare(top(a), top(b)) })
	for i, a := range texts {
		right := a.X + a.Width(a.String)
		bottom := a.Y + 0.2*a.Size
		if a.X < edge || right > p.Width-edge || top(a) < edge || bottom > p.Height-edge {
			t.Fatalf("%+v leaves the page", a)
		}
		for _, b := range texts[i+1:] {
			if top(b) >= bottom-slack {
				break
			}
			if b.X < right-slack && a.X < b.X+b.Width(b.String)-slack {
				t.Fatalf("%+v overlaps %+v", a, b)
			}
		}
	}
	for _, s := range p.Shapes {
		if s.X < 0 || s.Y < 0 || s.X+s.W > p.Width || s.Y+s.H > p.Height {
			t.Fatalf("%+v leaves the page", s)
		}
	}
}

func textOf(pages []*page.Page) string {
	var all strings.Builder
	for i, p := range pages {
		for _, text := range p.Texts[min(i, 1):] { // a further page begins with the name again
			all.WriteString(text.String + " ")
		}
	}
	return all.String()
}

func TestNoTextOverlapsLeavesThePageOrIsLost(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var loaded []*rules.Sheet
	for i, s := range crowd(t, 1, 40) {
		s, markers := overload(s, random)
		pages := NewPreview([]*rules.Sheet{s}, Options{Paper: []Paper{A4, Letter}[i/5%2], LargePrint: i >= 30,
			NoWorking: s.Rules.Edition > 1}).pages // whose workings name an item again
		for _, p := range pages {
			checkPage(t, p)
		}
		assert.Equal(t, markers, strings.Count(textOf(pages), marker), "character %d", i)
		loaded = append(loaded, s)
	}
	for _, layout := range []Layout{Sheet, Cards, Party, Squad, Blank} {
		for _, paper := range []Paper{A4, Letter} {
			options := Options{Layout: layout, Paper: paper, SquadSize: 30}
			for _, p := range NewPreview(append(crowd(t, 99, 20), loaded[:10]...), options).pages {
				checkPage(t, p)
			}
		}
	}
}

func TestContentThatEndsAtTheMarginGivesNoBlankPage(t *testing.T) {
	s := crowd(t, 1, 1)[0]
	for _, paper := range []Paper{A4, Letter} {
		for lines := 1; lines < 220; lines++ {
			pages := NewPreview(
				[]*rules.Sheet{s.Try(func(b *character.Build) { b.Notes = strings.Repeat(marker+"\n", lines) })},
				Options{Paper: paper},
			).pages
			require.Contains(t, textOf(pages[len(pages)-1:]), marker)
			require.Equal(t, lines, strings.Count(textOf(pages), marker))
		}
	}
}

func TestOrdinaryCharactersTakeOnePage(t *testing.T) {
	sheets := crowd(t, 7, 100) // ten are of The Dark Eye's second edition, and take a leaf on both sides
	for _, paper := range []Paper{A4, Letter} {
		assert.Equal(t, 110, NewPreview(sheets, Options{Paper: paper}).Pages())
		assert.Equal(t, 11, NewPreview(sheets, Options{Paper: paper, Layout: Blank}).Pages())
		assert.Equal(t, 2, NewPreview(sheets[:12], Options{Paper: paper, Layout: Cards}).Pages())
		assert.Equal(t, 1, NewPreview(sheets[:12], Options{Paper: paper, Layout: Party}).Pages())
	}
}

func TestEveryValueIsOnPaperAsOnScreen(t *testing.T) {
	for _, s := range crowd(t, 3, 5) {
		figures := map[string]string{}
		for _, block := range display.Blocks(s) {
			for _, row := range block.Rows {
				if row.Working != "" {
					figures[row.Label] = row.Figure
				}
			}
		}
		printed := textOf(NewPreview([]*rules.Sheet{s}, Options{}).pages)
		for _, v := range s.Values {
			if v.Def.ID != "skill-points" { // it stands in the working of what is left
				assert.Equal(t, v.Text(), figures[v.Def.Name], v.Def.ID)
				assert.Contains(t, printed, fmt.Sprint(" ", v.Text(), " "))
			}
		}
	}
}

func TestTheOptionsChangeTheSheet(t *testing.T) {
	rs, err := registry.FirstEditions()[0].With("name = 'Generous'\nbudget.points.amount = 40")
	require.NoError(t, err)
	s := []*rules.Sheet{rs.NewCharacter().Try(func(b *character.Build) { b.GMNotes = "A spy" })}
	full := textOf(NewPreview(s, Options{}).pages)
	plain := textOf(NewPreview(s, Options{NoWorking: true, PlayersCopy: true}).pages)
	for _, part := range []string{"A spy", "Strength 1 +"} {
		assert.Contains(t, full, part)
		assert.NotContains(t, plain, part)
	}
	assert.Contains(t, plain, "House rules (Generous) Character points: 40.")
	assert.Greater(t, NewPreview(s, Options{LargePrint: true}).pages[0].Texts[0].Size, 11.8)
	papers := []Paper{PaperFor("en-US"), PaperFor("fr_CA.UTF-8"), PaperFor("ca"), PaperFor("de-DE")}
	assert.Equal(t, []Paper{Letter, Letter, A4, A4}, papers)
}

func TestACardKeepsWhatWinsAFightBeforeTheGear(t *testing.T) {
	for _, caster := range [][2]string{
		{"petal-throne", "sorcerer"},
		{"dark-eye", "magician"},
		{"dark-eye", "elf"},
		{"joyous-heroes", "sorcerer"},
	} {
		rs, _ := registry.FirstEdition(caster[0])
		rs, _ = rs.InEdition(2)
		cast, err := generate.New(rs, generate.Brief{Archetype: caster[1]})
		require.NoError(t, err)
		for range 6 {
			s, err := cast.Next()
			require.NoError(t, err)
			s = s.Try(func(b *character.Build) {
				b.Items = append(b.Items, slices.Repeat([]character.Item{{List: "gear", Name: "Whetstone"}}, 60)...)
			})
			printed := textOf(NewPreview([]*rules.Sheet{s}, Options{Layout: Cards}).pages)
			blocks := display.Blocks(s)
			spell := blocks[slices.IndexFunc(blocks, func(b rules.Block) bool { return b.Title == "Spells" })].Rows[0]
			for _, kept := range []string{"Bare hands", spell.Label, spell.Text[:12]} {
				assert.Contains(t, printed, kept, caster)
			}
			assert.Regexp(t, `No room for|Gear, \d+ of`, printed)
			assert.Less(t, strings.Count(printed, "Whetstone"), 60)
		}
	}
}
