package uitest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
)

// Document reads a character from the text of its file.
func Document(t testing.TB, registry *rules.Registry, text string) *model.Document {
	t.Helper()
	sheet, err := model.Parse(registry, []byte(text))
	require.NoError(t, err)
	return model.NewDocument(sheet)
}
