package export

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/resources"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/generate"
	"traitsmith/rules/scene"
)

// secretCatalogues has a mark in every part of a game's file or of house rules that is the GM's.
const secretCatalogues = `
[item.zqxv-crown]
name = "Zqxv crown"
about = "Zqxv about the crown"
list = "gear"
fields = { notes = "Zqxv figures" }
secret = true

[item.zqxv-claws]
name = "Zqxv claws"
list = "gear"
natural = true

[item.zqxv-banned]
name = "Zqxv banned"
list = "gear"
banned = true

[item.ring]
name = "Ring"
about = "Zqxv about a secret item that is held"
list = "gear"
secret = true

[item.lamp]
name = "Lamp that can be chosen"
list = "gear"

[archetype.zqxv-horror]
name = "Zqxv horror"
about = "Zqxv about the horror"
kit = [{ list = "gear", names = ["Zqxv kit"] }]

[power.zqxv-boss]
name = "Zqxv boss"

[names.zqxv-cultists]
parts = ["Zqxv name"]

[detail.fate]
name = "Fate"
examples = ["Zqxv example"]
`

// plot is a campaign with a mark wherever the GM can keep a secret.
type plot struct {
	*testing.T
	folder string
	rules  *rules.RuleSet
	random *rand.Rand
}

// plots has each built-in game in each edition with house rules, and each starter as a game of the GM's own.
func plots(t *testing.T) (all []plot) {
	add := func(book *rules.RuleSet, file, text string) {
		p := plot{T: t, folder: t.TempDir(), random: rand.New(rand.NewPCG(uint64(len(all)), 25))}
		require.NoError(t, os.WriteFile(filepath.Join(p.folder, file), []byte(text), 0o644))
		house := model.FindRules(registry, p.folder, book.ID).Over(book)
		require.NoError(t, house.Err)
		p.rules = house.Rules
		all = append(all, p)
	}
	for _, book := range registry.FirstEditions() {
		for edition := 1; edition <= book.Editions(); edition++ {
			rs, err := book.InEdition(edition)
			require.NoError(t, err)
			add(rs, rs.ID+".house-rules.toml", `about = "Zqxv about the rules"`+secretCatalogues)
		}
	}
	for _, starter := range registry.Starters() {
		add(starter, starter.ID+".game.toml", resources.Starter(starter.ID)+secretCatalogues)
	}
	return all
}

// someone is a generated character of the game's own archetypes, with all the secrets that a character can have.
func (p plot) someone(edit func(*character.Build)) *rules.Sheet {
	archetypes := slices.DeleteFunc(p.rules.Archetypes.IDs(), func(id string) bool { return id == "zqxv-horror" })
	brief := generate.Brief{Archetype: archetypes[p.random.IntN(len(archetypes))], Seed: p.random.Uint64()}
	cast, err := generate.New(p.rules, brief)
	require.NoError(p, err)
	made, err := cast.Next()
	require.NoError(p, err)
	return made.Try(func(b *character.Build) {
		delete(b.Details, "fate") // the generator has dealt the example to this character
		ring := character.Item{List: "gear", ID: "ring"}
		crown := character.Item{List: "gear", ID: "zqx-crown"}
		b.Items = append(b.Items, ring, crown)
		b.Adjustments = []character.Adjustment{{Value: made.Values[0].Def.ID, Amount: 1}}
		b.History = append(b.History, character.Event{Kind: character.Began}, character.Event{Kind: mark, Detail: mark})
		plantSecrets(p.T, reflect.ValueOf(b).Elem())
		b.Notes = "Met [[Zqxv traitor|a friend]]"
		b.Ties = append(b.Ties, character.Tie{Kind: "owes", To: "Bo", Remark: "for [[Zqxv poison|a tonic]]"})
		edit(b)
	})
}

func (p plot) hero() *rules.Sheet {
	return p.someone(func(b *character.Build) {
		b.Name = "Ana"
		b.Details["player"] = "P"
	})
}

// scene has a player's character, and others with marks even in their names and notes: an ally, a
// foe and the hero's double.
func (p plot) scene() *scene.Scene {
	stranger := func(b *character.Build) {
		b.Name = mark + " stranger"
		b.Notes = mark
		b.Details["concept"] = mark
	}
	double := p.hero().Try(stranger)
	s, err := scene.New(p.rules).Add(
		scene.Member{Sheet: p.hero(), Main: true},
		scene.Member{Sheet: p.someone(stranger), Main: true},
		scene.Member{Sheet: p.someone(stranger), Side: 1, Main: true},
		scene.Member{Sheet: double, Side: 1, Main: true},
	)
	require.NoError(p, err)
	s = s.Next(p.random).Record(scene.Event{Changes: []scene.Change{{Who: 1, Gains: &fight.Condition{Name: "Soaked"}}}})
	return s.Try(func(s *scene.Scene) {
		plantSecrets(p.T, reflect.ValueOf(s).Elem())
		s.Notes = "Read [[Zqxv letter|this]] aloud"
	})
}

// unpacked is all that can be read in a file.
// For a PDF, that is its text, and its objects with the attachments unpacked.
func unpacked(t *testing.T, path string) string {
	if !model.IsPDF(path) {
		return contents(t, path)
	}
	var whole struct {
		Attachments map[string]json.RawMessage
	}
	objects := run(t, "qpdf", "--json", path) // with the title, the bookmarks and the attachments' names as text
	require.NoError(t, json.Unmarshal([]byte(objects), &whole))
	text := objects + run(t, "pdftotext", "-raw", path, "-")
	for key := range whole.Attachments {
		text += run(t, "qpdf", "--show-attachment="+key, path)
	}
	return text
}

var marks = regexp.MustCompile(`(?i)` + mark + `.{0,30}`)

func (p plot) assertNoSecrets(way, output string) {
	p.Helper()
	assert.Empty(p, marks.FindAllString(output, 5), "%s, in edition %d of %s", way, p.rules.Edition, p.rules.Name)
	assert.Contains(p, output, "Ana", way)
}

func TestNoSecretOfACharacterReachesAPlayerByAnyWay(t *testing.T) {
	for _, p := range plots(t) {
		hero := p.hero()
		path := filepath.Join(p.folder, "ana.tsmith")
		require.NoError(t, model.Save(path, hero.Build))
		files := model.NewFiles(registry)
		_, err := files.Open(path)
		require.NoError(t, err)
		document := files.At(path)
		sent := filepath.Join(t.TempDir(), "sent.tsmith")
		require.NoError(t, files.Send(document, sent))
		p.assertNoSecrets("the player's file", contents(t, sent))
		assert.Contains(t, contents(t, sent), "Lamp that can be chosen")
		theirs, err := model.Load(registry, sent)
		require.NoError(t, err)
		assert.Equal(t, fight.Table(hero).Rows, fight.Table(theirs).Rows)
		for _, value := range hero.Values {
			assert.Equal(t, value.Number, theirs.Value(value.Def.ID).Number, value.Def.ID)
		}

		for _, layout := range []Layout{Sheet, Cards, Party, Squad} {
			options := Options{Layout: layout, PlayersCopy: true, LargePrint: p.random.IntN(2) == 0}
			p.assertNoSecrets("the preview", textOf(NewPreview([]*rules.Sheet{hero}, options).pages))
			p.assertNoSecrets("copied text", Text(hero, options))
			for _, name := range []string{"out.pdf", "out.md", "out.txt", "out.csv"} {
				if (Request{Options: options, Path: name}).Check() == nil {
					path, _ := exported(t, name, options, hero)
					output := unpacked(t, path)
					p.assertNoSecrets(string(layout)+" as "+name, output)
					assert.NotContains(t, output, "Lamp that can be chosen")
				}
			}
		}

		own, _ := exported(t, "own.pdf", Options{}, hero)
		attached := run(t, "qpdf", "--show-attachment=0000001", own)
		found := marks.FindAllString(attached, -1)
		assert.Equal(t, []string{mark + ` BuildGMNotes",`}, found, "the GM's own PDF carries just the notes")
	}
}

func TestNoSecretOfASceneReachesAPlayerByAnyWay(t *testing.T) {
	for _, p := range plots(t) {
		s := p.scene()
		options := Options{PlayersCopy: true}
		p.assertNoSecrets("the preview", textOf(NewScenePreview(s, options).pages))
		for _, name := range []string{"out.pdf", "out.md", "out.txt"} {
			path := filepath.Join(t.TempDir(), name)
			_, err := Request{Options: options, Path: path}.WriteScene(t.Context(), s)
			require.NoError(t, err)
			output := unpacked(t, path)
			p.assertNoSecrets(name, output)
			assert.Contains(t, output, "Read this aloud")
			assert.Contains(t, output, "Soaked")
		}
	}
}

func TestThePlayersWindowHasNoSecretButTheNamesOfThoseInView(t *testing.T) {
	for _, p := range plots(t) {
		s := p.scene().Try(func(s *scene.Scene) {
			s.Counters[0].IsShown = false
			for i := range s.Members {
				s.Members[i].IsHidden = i == 1
				s.Members[i].Arrives = 0
				s.Members[i].Alias = []string{"", "", "A stranger", "Another"}[i]
			}
		})
		table := model.PlayersTable(s.Record(scene.Event{Turn: &scene.Turn{Round: 1, Who: 3}}))
		assert.Len(t, table.Seats, 3)
		p.assertNoSecrets("the players' window", fmt.Sprint(table))
	}
}

func TestTheGMsPagesOfASceneHaveTheNotesOnEveryoneButThePlayersCharacters(t *testing.T) {
	s := brawl(t, registry.FirstEditions()[0], 4)
	for id, edit := range map[scene.ID]func(*scene.Member, *character.Build){
		1: func(_ *scene.Member, b *character.Build) { b.Tags = []string{"party"} },
		2: func(_ *scene.Member, b *character.Build) { b.GMNotes = "A foe's notes" },
		3: func(m *scene.Member, _ *character.Build) { m.File = "Party/three.tsmith" },
		4: func(_ *scene.Member, b *character.Build) { b.Details["player"] = "P" },
	} {
		s = s.Edit(id, func(m *scene.Member) {
			m.Main = true
			m.Sheet = m.Sheet.Try(func(b *character.Build) {
				b.GMNotes = mark
				edit(m, b)
			})
		})
	}
	output := unpacked(t, exportedScene(t, "scene.pdf", Options{}, s))
	assert.NotContains(t, output, mark)
	assert.Contains(t, output, "A foe's notes")
}

func TestACreaturesDescriptionStaysWithTheGM(t *testing.T) {
	cast, err := generate.New(registry.Starter("classes-and-levels"), generate.Brief{Archetype: "ogre"})
	require.NoError(t, err)
	ogre, err := cast.Next()
	require.NoError(t, err)
	assert.Contains(t, Text(ogre, Options{}), "Can be bribed")
	assert.NotContains(t, Text(ogre, Options{PlayersCopy: true}), "Can be bribed")
}
