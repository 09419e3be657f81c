package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestRoll(t *testing.T) {
	inFolder(t, party)
	for _, c := range []struct{ line, want string }{
		{
			"roll 3d1 + fear base --for party/a.tsmith --target 20",
			"19\n  3 (3d1: 1, 1, 1) + Fear base 16\n  The roll falls short of the target of 20.\n",
		},
		{"roll d1+1 --json --target 2", `{"total":2,"working":"1 (d1) + 1","reached":true}`},
		{"roll 2d2 --odds --json --target 3", `{"mean":3,"outcomes":[[2,0.25],[3,0.5],[4,0.25]],"chance":0.75}`},
		{"roll 2d6 --odds --target 7", "7 or more: 58.3%"},
		{"roll -- -2+d1", "-1\n"},
		{"roll d1+2 fire", "3 fire\n  1 (d1) + 2\n"},
		{"roll d1 (cold) --json", `{"total":1,"working":"1 (d1)","label":"cold"}`},
		{"roll 2d6 cold --odds", "2d6 (cold): the average is 7.00"},
		{"roll d1 cold --odds --json", `{"mean":1,"outcomes":[[1,1]],"label":"cold"}`},
	} {
		assert.Contains(t, run(c.line).output, c.want, c.line)
	}
	assert.Equal(t, run("roll 100d100 --seed 5"), run("roll 100d100 --seed 5"))
	assert.Contains(t, run("roll 1/0").errors, "divides by zero")
}

func TestTheOtherReadingOfAFormulaIsNamedBesideTheResult(t *testing.T) {
	o := run("roll 5d10>7 --odds --json")
	assert.Zero(t, o.status)
	assert.Contains(t, o.output, `"outcomes":[[0,`)
	assert.Equal(t, "traitsmith: 5d10>7 compares the total of the dice with 7, and gives 1 for yes or 0 for no. "+
		"To count the dice that show 7 or more, write count(5d10 >= 7)\n", o.errors)
	assert.Empty(t, run("roll count(5d10>7)").errors)
}

func TestABadFormulaIsRefusedWithTheReason(t *testing.T) {
	for line, want := range map[string]string{
		"roll": "needs a formula", "roll 2d6+will": "add --for FILE", "roll d1!": "for ever", "roll 101d6": "100 dice",
		"roll 100d1000*100d1000 --odds": "odds cannot be worked out",
	} {
		o := run(line)
		assert.Equal(t, 2, o.status, line)
		assert.Contains(t, o.errors, want, line)
	}
}
