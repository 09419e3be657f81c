package play

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func rolling(t *testing.T, text string) (*uitest.User, *Roller) {
	u := uitest.Show(t, func() kit.Object { return kit.Body("") })
	r := NewRoller()
	r.Show(nil)
	u.Types(text)
	return u, r
}

func TestTheRollerShowsALabelBack(t *testing.T) {
	u, _ := rolling(t, "2d1+2 fire\n")
	u.Sees("Read as: 2d1 + 2 (fire)|")
	u.Sees("|4|Fire: 2 (2d1: 1, 1) + 2|")
}

func TestTheRollerOffersTheOtherReadingAtOnePress(t *testing.T) {
	u, r := rolling(t, "5d10>7")
	u.Sees("5d10>7 compares the total of the dice with 7")
	u.Sees("Average: 1.00")
	u.Click("Count the dice that show 7 or more instead")
	u.Sees("Average: 2.00")
	assert.Equal(t, "count(5d10 >= 7)", r.text.Text)
	assert.NotContains(t, uitest.Shown(kit.Front()), "instead")
}
