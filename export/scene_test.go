package export

import (
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/generate"
	"traitsmith/rules/scene"
	"traitsmith/rules/systems"
)

// brawl is a scene of so many, in the newest edition. The first is main.
func brawl(t *testing.T, rs *rules.RuleSet, count int) *scene.Scene {
	rs, err := rs.InEdition(rs.Editions())
	require.NoError(t, err)
	maker, err := generate.New(rs, generate.Brief{Seed: 3})
	require.NoError(t, err)
	s := scene.New(rs).Try(func(s *scene.Scene) {
		s.Title = "Temple *ambush*"
		s.Notes = "Torches gutter."
		s.Secrets = "The priest lies."
	})
	for i := range count {
		sheet, err := maker.Next()
		require.NoError(t, err)
		s, err = s.Add(scene.Member{Side: i % 2, Sheet: sheet, Main: i == 0})
		require.NoError(t, err)
	}
	return s
}

func exportedScene(t *testing.T, name string, options Options, s *scene.Scene) string {
	path := filepath.Join(t.TempDir(), name)
	warnings, err := Request{Options: options, Path: path}.WriteScene(t.Context(), s)
	require.NoError(t, err)
	assert.Empty(t, warnings)
	return path
}

func TestASceneIsOneJobOfRosterCardsAndTheMainOnesSheets(t *testing.T) {
	for _, rs := range systems.All().FirstEditions() {
		s := brawl(t, rs, 9)
		path := exportedScene(t, "scene.pdf", Options{}, s)
		assert.Contains(t, run(t, "qpdf", "--check", path), "No syntax or stream encoding errors")
		pages := strings.Split(strings.TrimSuffix(run(t, "pdftotext", "-raw", path, "-"), "\f"), "\f")
		require.Len(t, pages, 1+2+NewPreview([]*rules.Sheet{s.Members[0].Sheet}, Options{}).Pages(), rs.Name)
		assert.Equal(t, len(pages), NewScenePreview(s, Options{}).Pages())
		for _, want := range []string{"Temple *ambush*", "Torches gutter.", "The priest lies."} {
			assert.Contains(t, pages[0], want, rs.Name)
		}
		for _, m := range s.Members {
			firstName := strings.Fields(m.Name())[0]
			assert.Contains(t, pages[0], firstName, rs.Name)
			assert.Contains(t, pages[1]+pages[2], firstName, rs.Name)
		}
		assert.Contains(t, pages[3], s.Members[0].Name(), rs.Name)
	}
}

func TestTheRosterFollowsTheFightsOrderAndWounds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	s := brawl(t, systems.All().FirstEditions()[0], 2)
	first := s.Members[1]
	second := s.Members[0]
	s = s.Reorder([]scene.Place{{Who: first.ID, Initiative: new(17)}, {Who: second.ID, Initiative: new(4)}}, random)
	changes, _, err := s.Amount("=21", []scene.ID{second.ID}, random)
	require.NoError(t, err)

	text := contents(t, exportedScene(t, "scene.md", Options{}, s.Apply("", nil, changes, random)))
	order := `(?s)1\. \*\*` + first.Name() + `.*Initiative: 17.*` +
		`2\. \*\*` + second.Name() + `.*Initiative: 4.*Health: 21 of`
	assert.Regexp(t, order, text)
	assert.Contains(t, text, `# Temple \*ambush\*`)
}

func TestACardPrintsItsTacticsUnlessItIsAPlayers(t *testing.T) {
	s := brawl(t, systems.All().FirstEditions()[0], 2)
	s = s.Edit(1, func(m *scene.Member) {
		m.Sheet = m.Sheet.Try(func(b *character.Build) { b.Details["player"] = "The host" })
	})
	s = s.Edit(2, func(m *scene.Member) { m.Tactics = []fight.Tactic{{With: "Bare hands"}} })
	cards := run(t, "pdftotext", "-raw", "-f", "2", "-l", "2", exportedScene(t, "s.pdf", Options{}, s), "-")
	assert.Equal(t, 1, strings.Count(cards, "Tactics"))
	assert.Regexp(t, `Tactics\s+Attack.with.Bare.hands\.`, cards)
	assert.Contains(t, contents(t, exportedScene(t, "s.md", Options{}, s)), "Tactics: Attack with Bare hands.")
	assert.NotContains(t, contents(t, exportedScene(t, "s.md", Options{PlayersCopy: true}, s)), "Tactics")
}

func TestTheGroundIsPrintedForTheGMAlone(t *testing.T) {
	s := brawl(t, systems.All().FirstEditions()[0], 2).WithMorale(1, true).Try(func(s *scene.Scene) {
		s.Distance = 2
		s.Members[1].Arrives = 3
	})
	ground := "The sides meet after 2 rounds of shooting. Arriving in round 3: " + s.Members[1].Name() +
		". Foes may flee or surrender."
	assert.Contains(t, contents(t, exportedScene(t, "s.txt", Options{}, s)), ground)
	assert.Contains(t, run(t, "pdftotext", exportedScene(t, "s.pdf", Options{}, s), "-"), "Arriving in round 3")
	assert.NotContains(t, contents(t, exportedScene(t, "s.txt", Options{PlayersCopy: true}, s)), "round")
}

func TestAPlayersCopyOfASceneHasNoSecrets(t *testing.T) {
	s := brawl(t, systems.All().FirstEditions()[0], 2)
	s = s.Edit(1, func(m *scene.Member) {
		m.Sheet = m.Sheet.Try(func(b *character.Build) { b.GMNotes = "A traitor." })
	})
	for _, playersCopy := range []bool{false, true} {
		options := Options{PlayersCopy: playersCopy}
		markdown := contents(t, exportedScene(t, "s.md", options, s))
		printed := run(t, "pdftotext", exportedScene(t, "s.pdf", options, s), "-")
		for _, text := range []string{markdown, printed} {
			assert.Equal(t, !playersCopy, strings.Contains(text, "The priest lies."))
			assert.Equal(t, !playersCopy, strings.Contains(text, "A traitor."))
		}
	}
}

func TestALongRosterRunsOnAndAnEmptySceneIsAPage(t *testing.T) {
	rs := systems.All().FirstEditions()[0]
	assert.Equal(t, 1, NewScenePreview(brawl(t, rs, 0), Options{}).Pages())
	s := brawl(t, rs, 30)
	text := run(t, "pdftotext", "-raw", exportedScene(t, "scene.pdf", Options{Paper: Letter}, s), "-")
	for _, m := range s.Members {
		assert.GreaterOrEqual(t, strings.Count(text, strings.Fields(m.Name())[0]), 2, "in the roster, and on a card")
	}
}

func TestAGameWithoutAttacksHasItsAbilitiesOnTheRoster(t *testing.T) {
	rs, err := systems.All().FirstEdition("manners")
	require.NoError(t, err)
	s := brawl(t, rs, 1)
	text := run(t, "pdftotext", "-raw", "-l", "1", exportedScene(t, "scene.pdf", Options{}, s), "-")
	assert.Contains(t, text, display.Headline(s.Members[0].Sheet))
	assert.Contains(t, text, display.Footnote)

	abilities := Abilities(s.Members[0].Sheet)
	assert.Equal(t, []string{"Manners", "Skills"}, []string{abilities[0].Name, abilities[1].Name})
	assert.Regexp(t, `^\w+ \d`, abilities[0].Text)
}

func TestAPlayedSceneHasItsLogAndItsFatesAndAPlayersCopyHasNoLog(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	s := brawl(t, systems.All().FirstEditions()[0], 2).Edit(1, func(m *scene.Member) { m.File = "Party/hero.tsmith" })
	s = s.Next(random).WithRemark("The *boss* gave his name").
		Apply("", nil, []scene.Change{scene.Leaving(1, scene.Unconscious), scene.Leaving(2, scene.Fled)}, random).
		End(scene.Ending{}, random)
	for _, name := range []string{"s.txt", "s.pdf"} {
		text := func(options Options) string {
			return strings.Join(strings.Fields(unpacked(t, exportedScene(t, name, options, s))), " ")
		}
		for _, want := range []string{"Round 1 begins", "Remark: The *boss* gave", "Fled: " + s.Members[1].Name()} {
			assert.Contains(t, text(Options{}), want, name)
			assert.NotContains(t, text(Options{PlayersCopy: true}), want, name)
		}
		assert.Contains(t, text(Options{PlayersCopy: true}), "Unconscious", name)
	}
	assert.Contains(t, contents(t, exportedScene(t, "s.md", Options{}, s)), `- Remark: The \*boss\* gave`)
}

func TestASceneThatIsNoFightPrintsItsPeopleAndItsClocks(t *testing.T) {
	s := brawl(t, systems.All().FirstEditions()[0], 2).WithActivity(scene.Talk).
		WithCounter(scene.Counter{Name: "Suspicion", Segments: 6})
	page := run(t, "pdftotext", "-raw", "-l", "1", exportedScene(t, "s.pdf", Options{}, s), "-")
	assert.Contains(t, page, "Suspicion: 0 of 6.")
	assert.Contains(t, page, "Motivation: "+s.Members[1].Sheet.Build.Details["want"])
	assert.NotRegexp(t, "Init|Foes|attack", page)
}
