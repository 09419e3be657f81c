package tomldoc

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type entry struct {
	Min     int               `toml:"min"`
	Needs   []string          `toml:"needs"`
	Steps   []int             `toml:"steps"`
	Fields  map[string]string `toml:"fields"`
	Effects []struct {
		On []string `toml:"on"`
		By []int    `toml:"by"`
	} `toml:"effects"`
}

func decoded(t *testing.T, text string) (e entry, err error) {
	assignments, err := Parse("[kind.id]\n" + text)
	require.NoError(t, err)
	for _, a := range assignments {
		err = errors.Join(err, Decode(&e, a))
	}
	return e, err
}

func TestAValueThatCanMeanOnlyOneThingIsReadAsThat(t *testing.T) {
	for _, text := range []string{
		`min = 3` + "\n" + `needs = ["warden"]` + "\n" + `steps = [2]` + "\n" + `fields = {weight = "1.5"}`,
		`min = "3"` + "\n" + `needs = "warden"` + "\n" + `steps = 2` + "\n" + `fields = {weight = 1.5}`,
	} {
		e, err := decoded(t, text)
		require.NoError(t, err)
		assert.Equal(t, entry{Min: 3, Needs: []string{"warden"}, Steps: []int{2}, Fields: map[string]string{"weight": "1.5"}}, e)
	}
}

func TestAnyOtherValueIsRefusedInTheFilesWords(t *testing.T) {
	for text, want := range map[string]string{
		"min = 1.5": "kind.id.min must be a whole number, not 1.5", "steps = 'two'": "each item a whole number", "nedes = 1": `Did you mean "needs"?`,
		"cost = 1":                         "Its fields are effects, fields, min, needs and steps",
		"effects = [{on = ['a'], by = 1}]": "in kind.id.effects, by must be a list in square brackets, each item a whole number",
	} {
		_, err := decoded(t, text)
		assert.ErrorContains(t, err, want)
	}
}
