// Package modeltest has samples that the tests of several packages share.
package modeltest

import (
	"fmt"
	"strings"

	"traitsmith/resources"
)

// VastGame is the text of the starter Classes & Levels, with so many more creatures, and as many more spells.
func VastGame(count int) string {
	var text strings.Builder
	text.WriteString(resources.Starter("classes-and-levels"))
	for i := range count {
		fmt.Fprintf(&text, `
[archetype.beast-%[1]d]
name = "Beast %[1]d"
about = "It lies in wait under bridge %[1]d, and takes whoever comes last over it after dark."
stat-block = true
set = { hit-points = "%[2]dd8 + 2", defence = 13, attack-bonus = %[2]d, strength = 15, agility = 12, stealth = 3 }
kit = [{ list = "weapons", names = ["bite"] }]

[item.charm-%[1]d]
name = "Charm %[1]d"
list = "spells"
fields = { circle = "%[3]d", effect = "One foe in sight forgets the last %[1]d words that it has`+
			` heard, until it sleeps." }
`, i, 1+i%9, 1+i%3)
	}
	return text.String()
}
