package prose

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func TestAParagraphWrapsKeepsItsLineEndsAndHasLinksToPress(t *testing.T) {
	followed := false
	spans := []Span{
		{Text: "First\nSecond " + strings.Repeat("word ", 60)},
		{Text: "Aríya", Follow: func() { followed = true }},
	}
	u := uitest.Show(t, func() kit.Object { return kit.Column(0, Paragraph(spans)) })
	assert.Greater(t, u.At("Second").Y, u.At("First").Y)
	assert.Greater(t, u.At("Aríya").Y, u.At("Second").Y)
	assert.Empty(t, uitest.Cramped(kit.Front()))
	u.Click("Aríya")
	assert.True(t, followed)
}
