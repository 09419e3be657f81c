package draft

import (
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/generate"
	"traitsmith/rules/history"
	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/systems"
)

var registry = systems.All()

const torch = `# Agreed in spring
name = "Torch"

[group.stat] # the three
name = "Stat"
of = "score"
min = 2
max = 5

[score]
might = { name = "Might", group = "stat" } # first
wits = { name = "Wits", group = "stat" }

[value.cv]
name = "Combat Value"
formula = "might * 2 + wits" # twice

[value.grit]
name = "Grit"
formula = "cv + 1"
`

func game(t *testing.T, text string) *Draft {
	d, err := OfGame(registry, "torch", text)
	require.NoError(t, err)
	return d
}

func withoutMistakes(t *testing.T, d *Draft) *rules.RuleSet {
	v := d.Judge()
	require.Empty(t, v.Mistakes, d.String())
	return v.Rules
}

// everyGame gives each edition of all that ships, as house rules see it.
func everyGame(t *testing.T) (all []*rules.RuleSet) {
	barrows, err := os.ReadFile("../../examples/own-games/barrows.game.toml")
	require.NoError(t, err)
	example, err := registry.ReadGame("barrows", string(barrows))
	require.NoError(t, err)
	for _, book := range append(append(registry.FirstEditions(), registry.Starters()...), example) {
		for edition := range book.Editions() {
			rs, err := book.InEdition(edition + 1)
			require.NoError(t, err)
			all = append(all, rs)
		}
	}
	return all
}

func sample(t *testing.T, rs *rules.RuleSet, seed uint64) *rules.Sheet {
	cast, err := generate.New(rs, generate.Brief{Seed: seed})
	require.NoError(t, err)
	sheet, err := cast.Next()
	require.NoError(t, err)
	return sheet
}

func TestAnEditChangesOneKeyAndKeepsTheComments(t *testing.T) {
	d := game(t, torch).Set(Path{"value", "cv", "formula"}, Text("might"))
	assert.Equal(t, strings.Replace(torch, "might * 2 + wits", "might", 1), d.String())
	assert.NotContains(t, d.Without(Path{"score", "wits"}).String(), "wits")
}

func TestAPathLeadsIntoListsAndTables(t *testing.T) {
	d, err := game(t, torch).Add(
		Entry{"group", "gift", "Gift", `of = "trait"`},
		Entry{"trait", "tough", "Tough", `group = "gift"`},
	)
	require.NoError(t, err)
	effects := Path{"trait", "tough", "effects"}
	for i, by := range []string{"3", "−1"} {
		effect := effects.To(strconv.Itoa(i))
		d = d.Set(effect.To("by"), List([]string{by}, Figure)).Set(effect.To("on", "0"), Text("grit"))
	}
	assert.Equal(t, gamefile.ByLevel[int]{-1}, withoutMistakes(t, d).Traits.Get("tough").Effects[1].By.ByLevel)
	d = d.Set(effects.To("0"), Value{})
	assert.Contains(t, d.String(), `effects = [{by = [-1], on = ["grit"]}]`)
	assert.Equal(t, []string{"-1"}, d.Texts(effects.To("0", "by")))
}

func TestFormulasAreShownWithNamesAndStoredWithIDs(t *testing.T) {
	d := game(t, torch)
	for shown, stored := range map[string]string{
		"Combat Value-Might":                        "cv-might",
		"max(Might, 2d6) + opponent.Combat Value":   "max(might, 2d6) + opponent.cv",
		"highest(Stat) + (Wits)[Might] + lost.Grit": "highest(stat) + (wits)[Might] + lost.grit",
		"Mighty + this.level":                       "Mighty + this.level",
	} {
		assert.Equal(t, stored, d.Stored(shown))
		assert.Equal(t, shown, d.Shown(stored))
	}
	assert.Equal(t, "cv + cv", d.Stored(" = combat value + CV"))
	assert.Equal(t, "Might is {might | Wits}, {=cv}", d.StoredSentence("Might is {Might | Wits}, {=Combat Value}"))
}

func TestANewNameReachesEveryFormulaAndMayBeTakenAgain(t *testing.T) {
	d := game(t, torch).Set(Path{"score", "might", "name"}, Text("Fire & Fury (raw)"))
	id := d.NewID("score", "Might")
	d, err := d.Add(Entry{"score", id, "Might", `group = "stat"`})
	require.NoError(t, err)
	assert.Equal(t, "Fire & Fury (raw) * 2 + Wits", d.Shown(d.Text(Path{"value", "cv", "formula"})))
	d = d.Set(Path{"value", "grit", "formula"}, Text(d.Stored("Might-2 + 10 * Fire & Fury (raw)")))
	sheet := withoutMistakes(t, d).Evaluate(&character.Build{Scores: map[string]int{"might": 4, id: 5}})
	assert.Equal(t, 43, sheet.Value("grit").Number)
}

func TestAnyNameCanBeGivenAndThenUsedInAFormula(t *testing.T) {
	names := []string{"Target", "d6", "2", "Hit and Run", "Größe", "1st Aid", "†", "max", "Not", "Might-1", "A.C.", "力"}
	for _, name := range names {
		d := game(t, torch)
		id := d.NewID("value", name)
		d, err := d.Add(Entry{"value", id, name, "formula = 7"})
		require.NoError(t, err)
		d = d.Set(Path{"value", "grit", "formula"}, Text(d.Stored(d.Shown("max("+id+", 0) + 1"))))
		assert.Equal(t, 8, withoutMistakes(t, d).NewCharacter().Value("grit").Number, name)
	}
}

func TestEveryFormulaThatShipsSurvivesBeingShownAndCanBeTried(t *testing.T) {
	for _, rs := range everyGame(t) {
		d, err := OfHouseRules(rs, "")
		require.NoError(t, err)
		verdict := d.Judge()
		sheet := sample(t, rs, 1)
		tried := 0
		var visit func(Path, tomldoc.Value)
		visit = func(path Path, v tomldoc.Value) {
			for _, item := range v.Items {
				visit(path, item)
			}
			if verdict.Try(path, v.Text, sheet) == "" {
				return
			}
			tried++
			if again := d.Stored(d.Shown(v.Text)); !strings.Contains(v.Text, "{") {
				assert.Equal(t, strings.ToLower(strings.TrimSpace(v.Text)), strings.ToLower(again), path)
			} else {
				assert.Equal(t, v.Text, d.StoredSentence(d.ShownSentence(v.Text)), path)
			}
		}
		for _, a := range mergedAssignments(rs) {
			visit(a.Path, a.Parts())
		}
		assert.Positive(t, tried, rs.Name)
	}
}

func TestAFormulaIsTriedWhereItStands(t *testing.T) {
	rs := registry.Starter("classes-and-levels")
	d, err := OfHouseRules(rs, "")
	require.NoError(t, err)
	sheet := rs.Evaluate(&character.Build{
		Roles:  []string{"soldier"},
		Scores: map[string]int{"strength": 14},
		Skills: []character.Skill{{ID: "lore", Level: 2}},
		Items:  []character.Item{{List: "weapons", ID: "sword"}},
	})
	for want, path := range map[string]Path{
		"5 = 3 + 2 × Level 1":                          {"budget", "skill-ranks", "amount"},
		"For Lore: 2":                                  {"group", "skill", "cost"},
		"d20, on average 10.5":                         {"check", "ability-roll", "roll"},
		"Strength roll: 65% that":                      {"check", "ability-roll", "succeeds"},
		"Sword: d8 + Strength bonus 2, on average 6.5": {"attack", "blow", "damage"},
		"75% against an identical foe":                 {"fight", "battle", "hits"},
		"“Lore may have 3 ranks at most":               {"rule", "ranks-by-level", "says"},
	} {
		assert.Contains(t, d.Judge().Try(path, d.Text(path), sheet), want)
	}
}

func TestEachMistakeIsPlacedAndTheRestStillWorks(t *testing.T) {
	v := game(t, torch).Set(Path{"value", "cv", "formula"}, Text("migt")).Set(Path{"score", "wits", "name"}, Text("")).
		Set(Path{"group", "stat", "max"}, Figure("many")).Judge()
	var places []Path
	for _, found := range v.Mistakes {
		places = append(places, found.Path)
	}
	assert.Equal(t, []Path{{"group", "stat", "max"}, {"score", "wits", "name"}, {"value", "cv", "formula"}}, places)
	assert.Equal(t, `nothing is called "migt". Did you mean "might"?`, v.Mistakes[2].Sentence())
	assert.Equal(t, 1, v.Rules.NewCharacter().Value("grit").Number)
}

func TestHouseRulesSayOnlyWhatDiffers(t *testing.T) {
	d, err := OfHouseRules(registry.Starter("classes-and-levels"), "")
	require.NoError(t, err)
	by := Path{"trait", "hardy", "effects", "0", "by"}
	changed := d.Set(by, List([]string{"4", "8"}, Figure))
	assert.Equal(t, "[trait.hardy]\neffects = [{on = [\"hit-points\"], by = [4, 8]}]\n", changed.String())
	assert.False(t, changed.Set(by, List([]string{"3", "8"}, Figure)).Amends(by[:2]))
	assert.Empty(t, d.Text(Path{"name"}))
}

func TestASuppliedEntryKeepsItsOtherKeys(t *testing.T) {
	rs := withoutMistakes(t, game(t, torch).Set(Path{"list", "gear", "name"}, Text("Kit")))
	assert.Equal(t, []string{"notes"}, rs.Lists.Get("gear").Columns)
}

func TestEditsGoToTheNewestEdition(t *testing.T) {
	d := game(t, torch+"\n[edition.2]\nvalue.grit.formula = 9\n").Set(Path{"value", "cv", "formula"}, Figure("1"))
	d, err := d.Without(Path{"value", "grit"}).Add(Entry{"value", "pace", "Pace", "formula = 3"})
	require.NoError(t, err)
	newest := withoutMistakes(t, d)
	first, _ := newest.InEdition(1)
	assert.Equal(t, 2, newest.NewCharacter().Value("grit").Number)
	assert.Equal(t, 7, first.NewCharacter().Value("grit").Number)
	assert.Nil(t, first.Values.Get("pace"))
}

func TestEntriesChangePlacesHoweverTheyAreWritten(t *testing.T) {
	d, err := game(t, torch).Add(Entry{"score", "heart", "Heart", `group = "stat"`})
	require.NoError(t, err)
	d = d.Exchange("score", "might", "wits")
	assert.Contains(t, d.String(), "group = \"stat\" }\nmight = { name = \"Might\", group = \"stat\" } # first")
	d = d.Exchange("score", "might", "heart").Exchange("value", "cv", "grit")
	rs := withoutMistakes(t, d)
	assert.Equal(t, []string{"wits", "heart", "might", "grit", "cv"}, append(rs.Scores.IDs(), rs.Values.IDs()...))
	assert.Equal(t, strings.Count(torch, "#"), strings.Count(d.String(), "#"))
}

func TestACopyJudgesCharactersAsItsOriginalDoes(t *testing.T) {
	copied := 0
	for _, rs := range everyGame(t) {
		if !CanCopy(rs) {
			continue
		}
		copied++
		twin := withoutMistakes(t, game(t, Copy(rs)))
		for seed := range uint64(5) {
			original := sample(t, rs, seed)
			b := original.Build.Clone()
			b.Edition = 0
			assert.Subset(t, []string{"Edition from 2 to 1"}, history.Differences(twin.Evaluate(b), original), rs.Name)
		}
	}
	assert.Equal(t, 7, copied)
}

func TestRandomEditsKeepTheTextValidAndItsComments(t *testing.T) {
	text := Copy(registry.Starter("aspects-and-stress"))
	random := rand.New(rand.NewPCG(15, 0))
	d := game(t, text)
	all, _ := tomldoc.Parse(text)
	for range 300 {
		path := Path(all[random.IntN(len(all))].Path)
		switch random.IntN(4) {
		case 0:
			d = d.Without(path[:1+random.IntN(len(path))])
		default:
			typed := "\"#\\ é" + strconv.Itoa(random.Int())
			d = d.Set(path, Text(typed))
			require.Equal(t, typed, d.Text(path))
		}
		require.NoError(t, toml.Unmarshal([]byte(d.String()), &struct{}{}), path)
	}
	assert.Equal(t, strings.Count(text, "\n# "), strings.Count(d.String(), "\n# "))
}
