package play

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/systems"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/uitest"
)

var registry = systems.All()

func duellist(t *testing.T, grace string) *model.Document {
	return uitest.Document(t, registry, `{"format": 1, "system": "manners", "name": "Ann",
		"scores": {"grace": `+grace+`},
		"traits": [{"id": "grace", "detail": "Floats", "magical": true}]}`)
}

func TestOnlyCharactersOfTheSameGameAreOffered(t *testing.T) {
	ann := duellist(t, "3")
	stranger := uitest.Document(t, registry, `{"format": 1, "system": "petal-throne"}`)
	open := OpenCharacters(func() []*model.Document { return []*model.Document{stranger, ann} })
	want := []kit.OptionOf[*model.Document]{{Name: "Numbers"}, {ID: ann, Name: "Ann"}}
	assert.Equal(t, want, open.options("manners", "Numbers"))
}

func TestAConflictTellsNamesakesApartAndLetsOneGoWhenItCloses(t *testing.T) {
	open := []*model.Document{duellist(t, "3"), duellist(t, "4")}
	u := uitest.Show(t, func() kit.Object {
		return Conflict(live.New(open[0]), func() []*model.Document { return open })
	})
	u.Shows("Ann|Grace 3|Floats (magical)|")
	u.Shows("The GM lets magical Traits apply")
	u.Press("An opponent whose numbers you type")
	u.Types("↓↓\n")
	u.Shows("Ann|Grace 4|")

	open = open[:1]
	open[0].Edit(func(b *character.Build) { b.Name = "Bea" })
	u.Sees("An opponent whose numbers you type")
	assert.NotContains(t, uitest.Shown(kit.Front()), "Grace 4")
}

func TestTheChanceFollowsTheCharacter(t *testing.T) {
	document := uitest.Document(t, registry, `{"format": 1, "system": "petal-throne"}`)
	u := uitest.Show(t, func() kit.Object {
		return Checks(live.New(document), func() []*model.Document { return nil })
	})
	chance := func() string {
		s := document.Sheet()
		check := s.Checks()[0]
		trial, err := s.Prepare(rules.Attempt{Check: check.ID})
		assert.NoError(t, err)
		return "|" + words.Percent(trial.Chance) + "|"
	}
	before := chance()
	u.Shows(before)
	document.Edit(func(b *character.Build) {
		b.Scores = map[string]int{}
		for _, score := range document.Sheet().Scores {
			b.Scores[score.Def.ID] = score.Number + 2
		}
	})
	assert.NotEqual(t, before, chance())
	u.Sees(chance())
}

func TestATickedRerollIsNamedAndRollsGoWithTheirCheck(t *testing.T) {
	const text = `{"format": 1, "system": "joyous-heroes", "traits": [{"id": "streetfighter"}]}`
	document := uitest.Document(t, registry, text)
	u := uitest.Show(t, func() kit.Object {
		return Checks(live.New(document), func() []*model.Document { return nil })
	})
	u.Press("Roll|")
	u.Sees(", rolled ")
	u.Press("Once in a fight")
	u.Sees("Streetfighter: one round may be rolled again.")
	assert.NotContains(t, uitest.Shown(kit.Front()), ", rolled ")
}

func TestAConflictNamesSpellsAndTakesAHelpersTypedName(t *testing.T) {
	ann := duellist(t, "3")
	u := uitest.Show(t, func() kit.Object {
		return Conflict(live.New(ann), func() []*model.Document { return []*model.Document{ann} })
	})
	u.Press("Add a helper")
	u.Types("Old Meg\n")
	u.Sees("Old Meg|Remove|")
	u.Press("Fighting 0")
	u.Types("spell\n")
	u.Sees(" 0 (Spell)|")
}

func TestACheckThatIsRuledOutSaysWhyAndIsNotRolled(t *testing.T) {
	document := uitest.Document(t, registry, `{"format": 2, "edition": 2, "system": "petal-throne",
		"traits": [{"id": "magic-dampener"}], "items": [{"list": "spells", "id": "light"}]}`)
	u := uitest.Show(t, func() kit.Object {
		return Checks(live.New(document), func() []*model.Document { return nil })
	})
	u.Press("Strength")
	u.Types("Cast Light\n")
	u.Sees("|0%|")
	u.Sees("Cannot cast spells. No spell works near a Magic Dampener.")
	u.Press("Roll|")
	assert.NotContains(t, uitest.Shown(kit.Front()), ", rolled ")
}
