package stage

import (
	"fmt"
	"strings"

	"traitsmith/rules/words"
	"traitsmith/ui/internal/editions"
	"traitsmith/ui/internal/kit"
)

// explainMethod has the exact chances and their margins, which few GMs want on the page.
func (sc *oddsPanel) explainMethod() {
	const method = "Traitsmith plays this fight 10,000 times with the same rules as the Run page, and counts " +
		"who wins. Each fighter follows the tactics shown under their name. Click those tactics to change them."
	const margin = "The number after ± is the margin of error, at 95% confidence. " +
		"Your players may use better or worse tactics than these."
	var lines []string
	for side, wins := range sc.shown.Wins {
		if len(sc.told.On(side)) > 0 {
			name := sc.told.SideName(side)
			lines = append(lines, fmt.Sprintf("%s: %s ± %.1f", name, words.Percent(wins), 100*sc.shown.Margin(wins)))
		}
	}
	text := editions.Paragraphs(method, strings.Join(lines, "\n"), margin, sc.shown.Omissions())
	kit.Tell("How the odds are worked out", text)
}
