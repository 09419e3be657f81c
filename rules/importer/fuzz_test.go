package importer_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/collection"
	"traitsmith/rules/importer"
)

// Whatever is read must fit the game, so that no import ends in a collection with a mistake.
func FuzzImport(f *testing.F) {
	for _, text := range []string{
		sample(f, "fen.md"),
		"| | |\n|-|-|\n\nHP 1",
		"Crow: 1 HP, 2 x beak +3 (d4, blast) or claw (2-8), detachment\nSTR DEX\n3 (-4) 14",
		"sep=;\nName;Qty;Damage;AC;HP\nPike;1.000;1d8 piercing;12 (mail);2d6\nSumme;;",
		"Name\tDamage\n\"Lucky\" coin\td2\n| Name | HP |\n|-|-|\n| Eel | 4 |",
		`[{"name": "Eel", "hp": {"average": 4}, "actions": [{"name": "Bite", "desc": "Attack: +1. Hit: 2"}]}]`,
		"```statblock\nname: &n Eel\nstats: [1, 2, 3, 4, 5, 6]\ntype: *n\n```",
	} {
		f.Add(text, true)
		f.Add(text, false)
	}
	games := []*rules.RuleSet{d20(), barrow(f)}
	f.Fuzz(func(t *testing.T, text string, asCreatures bool) {
		as := "weapons"
		if asCreatures {
			as = importer.Creatures
		}
		for _, rs := range games {
			got, err := importer.Read(rs, as, []importer.Source{{Text: text}}, importer.Choices{})
			if err != nil {
				continue
			}
			require.NoError(t, collection.Check(rs, got.ForCollection()))
			if asCreatures {
				require.True(t, collection.Sheet(rs, got.Entries[0].Creature).Build.StatBlock)
			}
		}
	})
}
