package kit

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestANumberIsTakenAsTypedOrRefusedWithTheReason(t *testing.T) {
	for text, want := range map[string]int{"-10": -10, "−10": -10, "–3": -3, " +4 ": 4, "007": 7} {
		n, err := ParseNumber(text, -10, 10)
		assert.NoError(t, err, text)
		assert.Equal(t, want, n, text)
	}
	for text, want := range map[string]string{
		"2,5":                   "not a whole number",
		"2.5":                   "not a whole number",
		"1 0":                   "not a whole number",
		"d6":                    "not a whole number",
		"11":                    "from −10 to 10",
		"-99999999999999999999": "from −10 to 10",
		"-":                     "type a whole number",
		"":                      "type a whole number",
	} {
		_, err := ParseNumber(text, -10, 10)
		assert.ErrorContains(t, err, want, text)
	}
}
