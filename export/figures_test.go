package export

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/character"
)

func TestAFigureThatIsTooLongToReadIsPrintedAsText(t *testing.T) {
	for _, s := range crowd(t, 1, 10)[5:] {
		s = s.Try(func(b *character.Build) {
			for _, list := range s.Rules.Lists.All() {
				item := character.Item{List: list.ID, Fields: map[string]string{}}
				for _, column := range list.Columns {
					item.Fields[column] = vast
				}
				b.Items = append(b.Items, item)
			}
		})
		assert.Contains(t, Text(s, Options{}), vast[:100], s.Rules.Name)
	}
}
