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

// StatBlocks is so many stat blocks in Markdown, of a usual length, as Classes & Levels reads them.
func StatBlocks(count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, statBlock, i, 10+i%9, 1+i%20, 8+i%14)
	}
	return text.String()
}

const statBlock = `## Bridge Lurker %[1]d

*Large reptile, sullen*

**Armor Class** %[2]d (crusted mud)

**Hit Points** %[3]d5 (%[3]dd10 + 30)

**Speed** 20 ft., swim 40 ft.

| STR | DEX | CON | INT | WIS | CHA |
|---|---|---|---|---|---|
| %[4]d (+1) | 9 (−1) | 17 (+3) | 4 (−3) | 12 (+1) | 7 (−2) |

**Damage Resistances** cold

**Senses** keen in the dark, out to 60 ft.

***Patient.*** It lies in wait under bridge %[1]d for days on end, breathing through a reed, and takes whoever comes
last over it after dark. Those who live nearby cross in pairs, and leave it a goat at midwinter.

**Actions**

***Multiattack.*** It lunges for three attacks: one with its jaws and two with its talons.

***Jaws.** Melee Weapon Attack:* +8 to hit, reach 10 ft., one target. *Hit:* 17 (2d10 + 6) piercing damage.

***Talon.** Melee Weapon Attack:* +8 to hit, reach 5 ft., one target. *Hit:* 9 (1d6 + 6) slashing damage, and the
victim must succeed on a DC 14 Strength saving throw or land prone in the mud.

***Marsh Fire (Recharge 5–6).*** A 30-foot cone ignites. Each creature there makes a DC 13 Dexterity saving throw,
taking 21 (6d6) fire damage if it fails, and half as much damage if not.

`
