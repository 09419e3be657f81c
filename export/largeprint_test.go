package export

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
)

func TestLargePrintBreaksNoWordOfATable(t *testing.T) {
	for example, whole := range map[string][]string{
		"tekumel-2-sorcerer":  {"Range", "Touch", "Instant"},
		"dark-eye-2-magician": {"Plumbumbarum", "13/11/12"},
	} {
		caster, err := model.Load(registry, "../examples/"+example+model.Extension)
		require.NoError(t, err)
		for _, paper := range []Paper{A4, Letter} {
			pages := NewPreview([]*rules.Sheet{caster}, Options{LargePrint: true, Paper: paper}).pages
			assert.Subset(t, strings.Fields(textOf(pages)), whole, paper)
		}
	}
}
