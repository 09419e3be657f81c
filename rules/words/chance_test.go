package words

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAWholePercentIsCertainOnlyIfTheChanceIs(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 0.004: "<1%", 0.549: "55%", 0.996: ">99%", 1: "100%"} {
		assert.Equal(t, want, WholePercent(chance))
	}
}
