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
		err = errors.Join(err, Decode(&e, "a kind", a.Path[2:], a.Value))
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
		want := entry{Min: 3, Needs: []string{"warden"}, Steps: []int{2}, Fields: map[string]string{"weight": "1.5"}}
		assert.Equal(t, want, e)
	}
}

func TestAnyOtherValueIsRefusedInTheFilesWords(t *testing.T) {
	for text, want := range map[string]string{
		"min = 1.5":                        "this must be a whole number",
		"steps = 'two'":                    "a list in which each item is a whole number",
		"nedes = 1":                        `a kind has no key "nedes". Did you mean "needs"?`,
		"cost = 1":                         "its keys are effects, fields, min, needs and steps",
		"effects = [{on = ['a'], by = 1}]": "in each of these, by must be a list in which each item is a whole number",
		"effects = [{no = ['a']}]":         `an item of this list has no key "no". Did you mean "on"?`,
		"effects = [3]":                    "a list in which each item is a table with by or on",
	} {
		_, err := decoded(t, text)
		assert.ErrorContains(t, err, want)
	}
}
