package workshop

import (
	"math/rand/v2"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/require"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

// pressAtRandom presses something in front, or types in a field.
func (u *user) pressAtRandom(random *rand.Rand) {
	var all []kit.Object
	within := kit.Front()
	if page := u.step(); !kit.DialogOpen() && page != nil && page.entry != nil && random.IntN(4) > 0 {
		within = page.form().content
	}
	uitest.Walk(within, func(o kit.Object) {
		if p, isPressable := o.(*kit.Pressable); isPressable && p.Action != nil {
			all = append(all, o)
		} else if _, isField := o.(*kit.Field); isField {
			all = append(all, o)
		}
	})
	if all == nil { // the simple view only describes some entries
		u.Press(showAdvanced)
		return
	}
	switch object := all[random.IntN(len(all))].(type) {
	case *kit.Pressable:
		object.Tapped(nil)
	case *kit.Field:
		texts := []string{"", "0", "le\n", "Level = 2\n\n", "{this.", "\"#[", "1, 2", "↓\n", "a↑\n", "x = (\n\n"}
		kit.Focus(object)
		object.SelectAll()
		for _, key := range texts[random.IntN(len(texts))] {
			if kit.Window().Canvas().Focused() != nil { // a dialog may have closed
				u.Types(string(key))
			}
		}
	}
}

func TestAnyPressesLeaveValidTOMLAndCanAllBeUndone(t *testing.T) {
	for name, text := range map[string]string{"mine.game.toml": starter(), "skills-in-per-cent.house-rules.toml": ""} {
		u := editing(t, name, text)
		random := rand.New(rand.NewPCG(15, 0))
		for range 150 {
			if page := u.step(); !kit.DialogOpen() && random.IntN(5) == 0 {
				u.Pages.Select(random.IntN(len(u.steps)))
			} else if rows := page.rows(); !kit.DialogOpen() && rows != nil && random.IntN(4) == 0 {
				page.open(rows[random.IntN(len(rows))].entry)
			}
			u.pressAtRandom(random)
			u.Settle()
			require.NotContains(t, uitest.Shown(kit.Front()), "That action failed")
			require.NoError(t, toml.Unmarshal([]byte(u.draft().String()), &struct{}{}))
		}
		require.NotEqual(t, text, u.draft().String())
		for before := "?"; before != u.draft().String(); u.Undo() {
			before = u.draft().String()
		}
		require.Equal(t, text, u.draft().String())
	}
}
