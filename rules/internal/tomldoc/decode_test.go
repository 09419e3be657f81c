package tomldoc

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type entry struct {
	Min    int               `toml:"min"`
	Needs  []string          `toml:"needs"`
	Steps  []int             `toml:"steps"`
	Fields map[string]string `toml:"fields"`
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
		assert.Equal(t, entry{3, []string{"warden"}, []int{2}, map[string]string{"weight": "1.5"}}, e)
	}
}

func TestAnyOtherValueIsRefusedInTheFilesWords(t *testing.T) {
	for text, want := range map[string]string{
		"min = 1.5": "kind.id.min must be a whole number, not 1.5", "steps = 'two'": "each item a whole number", "mni = 1": `Did you mean "min"?`,
	} {
		_, err := decoded(t, text)
		assert.ErrorContains(t, err, want)
	}
}
