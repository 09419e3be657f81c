package workshop

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/draft"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

var registry = systems.All()

type user struct {
	*uitest.User
	*Workshop
}

func starter() string { return draft.Copy(registry.Starter("classes-and-levels")) }

// editing opens the editor on a file of some name and text.
func editing(t testing.TB, name, text string) *user {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	document, err := model.NewFiles(registry).OpenRules(path)
	require.NoError(t, err)
	u := &user{}
	u.User = uitest.Show(t, func() kit.Object {
		u.Workshop = New(document, Host{
			Systems:    registry,
			Characters: func() []*rules.Sheet { return nil },
			Say:        func(string) {},
			Previewing: func(bool) {},
		})
		return kit.Panes(0, kit.Grow(u.Pages.Container), kit.Sized(24, 0, u.Side))
	})
	kit.Window().Resize(fyne.NewSize(1100, 700))
	u.assess()
	u.assessed()
	return u
}

func (u *user) assessed() *draft.Verdict {
	u.Until("the assessment", func() bool {
		_, current := u.current()
		return current
	})
	return u.assessment.verdict
}

func (u *user) field() *kit.Field { return kit.Window().Canvas().Focused().(*kit.Field) }

func TestAFormulaCompletesNamesAndShowsItsWorking(t *testing.T) {
	u := editing(t, "mine.game.toml", starter())
	u.enter(draft.Path{"value", "initiative", "formula"})
	u.Fills("Formula", "=2 * hit")
	u.Shows("Hit Points|")
	u.Types("\n + at↓\n - bonus")
	u.Shows("Attack Bonus|Agility Bonus|")
	u.Types("↓\n")
	assert.Equal(t, "=2 * Hit Points + Athletics - Agility Bonus", u.field().Text)
	stored := u.draft().Text(draft.Path{"value", "initiative", "formula"})
	assert.Equal(t, "2 * hit-points + athletics - agility-bonus", stored)
	u.Sees(" = 2 × Hit Points ")
}

func TestCompletionsSuitThePlaceAndLeaveAWholeNameAlone(t *testing.T) {
	d, err := draft.OfGame(registry, "mine", starter())
	require.NoError(t, err)
	for typed, want := range map[string][]string{
		"Level":        nil,
		"2d":           nil,
		"Hit ":         nil,
		"highest(sh":   {"Shields"},
		"lost.H":       {"Hit Points"},
		"1 + Hit P":    {"Hit Points"},
		"this.Dam":     {"Damage", "Damage type", "Effect damage", "Extra damage"},
		"opponent.li":  {"opponent.line.defence"},
		"opponent.Def": {"Defence"},
		"line.":        {"line.attack", "line.damage"},
	} {
		offers, _ := completions(d, []string{"fight", "any"}, typed)
		assert.Equal(t, want, offers, typed)
	}
}

func TestAPastedListMayHaveBulletsCellsAndRepeats(t *testing.T) {
	u := editing(t, "mine.game.toml", starter())
	u.Press("Equipment|")
	u.Press("Add weapons")
	u.Pastes("- Flail\td6 + 2\t\tSlow, and loud\r\n\r\n2. sword\r\n\u2022  War   pick = d8, light\r\nFlail")
	u.Press("Add|")
	rs := u.assessed().Rules
	assert.Equal(t, map[string]string{"damage": "d6 + 2", "notes": "Slow, and loud"}, rs.Items.Get("flail").Fields)
	assert.Equal(t, map[string]string{"damage": "d8", "kind": "light"}, rs.Items.Get("war-pick").Fields)
	assert.Len(t, rs.Items.All(), len(registry.Starter("classes-and-levels").Items.All())+2)
}

func TestASkillMayNameItsScoreInBrackets(t *testing.T) {
	u := editing(t, "mine.game.toml", starter())
	u.Press("Skills and traits|")
	u.Press("Add skills")
	u.Types("Riding (agi)\nCraft (Pottery)\n\n")
	assert.Equal(t, []string{"agility"}, u.draft().Texts(draft.Path{"skill", "riding", "uses"}))
	assert.Equal(t, "Craft (Pottery)", u.draft().Name("skill", "craft-pottery"))
}

func TestEmptyingTheOnlyKeyOfAnEntryKeepsTheEntry(t *testing.T) {
	u := editing(t, "mine.game.toml", "part.half.formula = 2\n")
	u.enter(draft.Path{"part", "half", "formula"})
	u.Fills("Formula", "")
	u.Sees("To see a result, use this name in another formula.")
	u.Types("3")
	assert.Equal(t, "part.half.formula = 3\n", u.draft().String())
}

func TestAWeaponKeepsItsSkillAndAKitItsWeaponThroughAnyRenaming(t *testing.T) {
	text := draft.Copy(registry.Starter("skills-in-per-cent"))
	text = strings.Replace(text, `names = ["truncheon"]`, `names = ["Truncheon"]`, 1)
	u := editing(t, "mine.game.toml", text)
	rename := func(kind, id, name string) {
		u.enter(draft.Path{kind, id, "name"})
		u.Fills("Name|", name)
	}
	rename("skill", "law", "Fisticuffs")
	rename("item", "truncheon", "Stick")
	u.Fills("Used with", "fisticuffs")
	rename("skill", "law", "Boxing")
	u.enter(draft.Path{"item", "truncheon", "fields"})
	assert.Equal(t, "Boxing", u.field().Text)
	u.enter(draft.Path{"archetype", "officer"})
	u.Sees("Officer|New sample")
	assert.Empty(t, u.assessed().Mistakes)
	isTruncheon := func(item character.Item) bool { return item.ID == "truncheon" }
	assert.True(t, slices.ContainsFunc(u.Sample().Build.Items, isTruncheon))
}

func TestEveryRecipeWorksFromTheStartInAnyGame(t *testing.T) {
	yags, _ := registry.FirstEdition("yags")
	yags, _ = yags.InEdition(2)
	games := map[string]func() (*draft.Draft, error){
		"nothing":     func() (*draft.Draft, error) { return draft.OfGame(registry, "mine", "name = 'Mine'") },
		"a starter":   func() (*draft.Draft, error) { return draft.OfGame(registry, "mine", starter()) },
		"house rules": func() (*draft.Draft, error) { return draft.OfHouseRules(yags, "") },
	}
	for game, open := range games {
		grown, err := open()
		require.NoError(t, err)
		for _, s := range forms().Steps {
			for _, r := range s.Add {
				alone, _ := open()
				for _, d := range []**draft.Draft{&alone, &grown} {
					if _, possible := fillGaps(*d, r.Keys...); !possible || !r.offered(*d) {
						continue
					}
					o := order{lines: []line{{name: "New " + r.Label}}, newHome: "Home of " + r.Label}
					if r.LaysOut && r.Keys == nil {
						o.lines = nil
					}
					m, err := r.make(*d, o)
					require.NoError(t, err)
					require.NotEqual(t, (*d).String(), m.String(), "%s in %s", r.Label, game)
					require.Empty(t, m.Judge().Mistakes, "%s in %s", r.Label, game)
					*d = m.Draft
				}
			}
		}
	}
}

func TestWhateverIsRemovedOnlyFormulasAreLeftToMend(t *testing.T) {
	d, err := draft.OfGame(registry, "mine", starter())
	require.NoError(t, err)
	entries := []draft.Path{
		{"role", "mage"}, {"skill", "stealth"}, {"group", "knack"}, {"item", "bite"}, {"list", "shields"},
		{"budget", "levels"}, {"column", "effect"}, {"value", "initiative"}, {"group", "skill"},
	}
	for _, entry := range entries {
		after := withoutEntry(d, entry)
		require.False(t, after.Has(entry))
		for _, found := range after.Judge().Mistakes {
			control := fieldAt(found.Path).As
			assert.Contains(t, []string{"formula", "sentence", "map"}, control, "without %v: %v", entry, found)
		}
	}
	assert.NotContains(t, withoutEntry(d, draft.Path{"item", "bite"}).String(), "bite")
}

func TestLayingTheSheetOutChangesNothingAndWhatIsNewGetsAPlace(t *testing.T) {
	lantern, err := os.ReadFile("../../../examples/own-games/lantern.game.toml")
	require.NoError(t, err)
	u := editing(t, "mine.game.toml", string(lantern))
	printed := func() (labels []string) {
		sheet := u.assessed().Rules.NewCharacter()
		for _, block := range sheet.Rules.Engine.Blocks(sheet) {
			for _, row := range block.Rows {
				labels = append(labels, block.Title+": "+row.Label)
			}
		}
		return labels
	}
	before := printed()
	u.Press("Sheet|")
	u.Press("Customise the layout")
	assert.Equal(t, before, printed())
	u.Press("Values|")
	u.Press("Add values")
	u.Types("Luck = Heart\n\n")
	assert.Contains(t, printed(), "Values: Luck")
}

func TestHouseRulesBanChangeAndGoBackToTheBook(t *testing.T) {
	u := editing(t, "petal-throne.house-rules.toml", "# Ours\n")
	u.enter(draft.Path{"trait", "tough"})
	u.Press("Ban from the campaign")
	u.Fills("Cost per level", "")
	u.Sees("Cost per level: This must be a whole number.")
	u.Types("5")
	tough := u.assessed().Rules.Traits.Get("tough")
	assert.True(t, tough.Banned)
	assert.Equal(t, 5, tough.Rate)
	u.Press("Reset to the original")
	assert.Equal(t, "# Ours", strings.TrimSpace(u.draft().String()))
}

func TestAKeyThatNoFormHasCanBeTakenOut(t *testing.T) {
	u := editing(t, "mine.game.toml", starter()+"\n[value.speed]\nname = 'Speed'\nformula = 3\nmian = true\n")
	u.Press("Speed: A value has no key “mian”")
	u.Press("Remove setting")
	assert.Empty(t, u.assessed().Mistakes)
}

func TestLookingAtEveryEntryChangesNothing(t *testing.T) {
	for _, game := range []string{"dark-eye", "aspects-and-stress", "manners"} {
		u := editing(t, game+".house-rules.toml", "")
		seen := map[string]int{}
		for i, page := range u.steps {
			u.Pages.Select(i)
			for _, r := range page.rows() {
				seen[kindOf(r.entry)]++
				if seen[kindOf(r.entry)] <= 3 {
					page.open(r.entry)
					page.form().everything = true
					page.update()
					u.Settle()
				}
			}
		}
		assert.Empty(t, u.draft().String())
		assert.False(t, kit.DialogOpen(), uitest.Shown(kit.Front()))
		for kind := range forms().Kinds {
			if kind == top {
				seen[kind]-- // its row is no entry
			}
			assert.Len(t, source{Kind: kind}.ids(u.draft()), seen[kind], "each %s is listed once", kind)
		}
	}
}
