package home

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/model"
	"traitsmith/rules/journal"
)

func TestLastTimeIsTheLastDayPlayedAndToday(t *testing.T) {
	datesIn := func(text string) (dates []string) {
		for _, day := range latest(journal.Days(text)) {
			dates = append(dates, day.Date)
		}
		return dates
	}
	const others = "# 9999-01-01\n# 2020-01-12\n# 2020-01-05\n"
	assert.Empty(t, datesIn("No day yet"))
	assert.Equal(t, []string{"2020-01-12"}, datesIn(others))
	assert.Equal(t, []string{"2020-01-12", model.Today()}, datesIn(others+"# "+model.Today()))
}
