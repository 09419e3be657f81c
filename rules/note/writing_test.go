package note

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEscapedTextIsShownAsItIs(t *testing.T) {
	for _, text := range []string{"> [!players] *a* _b_ `c` \\", "# [[x]] <br> &amp; %%", "1. one", "- a | b ~~c~~"} {
		assert.Equal(t, "p("+text+")", outline(New(Escaped(text)).Blocks()))
	}
}

func TestBlocksAreWrittenAsTheyWouldBeTyped(t *testing.T) {
	const text = "## A *day*\n\n- one\n  two\n- **three** 3 \\* 4\n\n> A letter\n\n| a | b |\n|---|---|\n| 1 | 2 |"
	assert.Equal(t, text, Markdown(New(text).Blocks()))
	assert.Equal(t, "a friend\n\nThe keep", Markdown(New("[[Traitor|a friend]] ![The keep](trap.png)").Blocks()))
}
