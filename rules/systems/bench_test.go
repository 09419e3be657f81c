package systems_test

import (
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"traitsmith/rules/systems"
)

// gameOfSize has so many of each common kind of entry, and formulas that name them.
func gameOfSize(size int) string {
	var text strings.Builder
	text.WriteString(`
budget.points = {name = "Points", amount = 100}
group.stat = {name = "Stat", of = "score", min = 1, max = 6, budget = "points", cost = "this.level - 1"}
group.gift = {name = "Gift", of = "trait", budget = "points", cost = "this.rate * this.level"}
group.craft = {name = "Craft", of = "skill", max = 4, budget = "points", cost = "pick(this.level, 1, 3, 6, 10)"}
group.class = {name = "Class", of = "role", level = "stat0"}`)
	for i := range size {
		fmt.Fprintf(&text, `
score.stat%[1]d = {name = "Stat %[1]d", group = "stat"}
skill.craft%[1]d = {name = "Craft %[1]d", group = "craft"}
trait.gift%[1]d = {name = "Gift %[1]d", group = "gift", rate = 2, levels = ["More."], effects = [
	{on = ["value%[1]d"], by = [3]}]}
role.class%[1]d = {name = "Class %[1]d", group = "class", figures = {value%[1]d = [1, 2, 3]}}
value.value%[1]d = {name = "Value %[1]d", formula = "(stat%[1]d + stat%[2]d) * 2 + up(highest(craft) / 2) + gift%[2]d"}
rule.rule%[1]d = {holds = "craft%[1]d <= value%[2]d", says = "It is above {value%[2]d}."}
check.check%[1]d = {roll = "2d6", succeeds = "roll + stat%[1]d + craft%[1]d + modifier >= target", target = 12}`,
			i, i/2)
	}
	return text.String()
}

// BenchmarkLoadingAGame loads ten small games for each large one, so that both sides do equal work and meet the same
// noise.
func BenchmarkLoadingAGame(b *testing.B) {
	seconds := func(text string, times int) float64 {
		runtime.GC()
		start := time.Now()
		for range times {
			_, err := systems.All().ReadGame("large", text) // a registry remembers what it has loaded
			require.NoError(b, err)
		}
		return time.Since(start).Seconds() / float64(times)
	}
	small := gameOfSize(100)
	large := gameOfSize(1000)
	few := math.Inf(1)
	many := math.Inf(1)
	for range 9 {
		few = min(few, seconds(small, 10))
		many = min(many, seconds(large, 1))
	}
	b.ReportMetric(many/few, "7000/700-entries")
	b.ReportMetric(few*1000, "ms/700-entries")
}
