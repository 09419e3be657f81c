package importer_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/collection"
	"traitsmith/rules/importer"
	"traitsmith/rules/internal/rulestest"
)

// itemsFrom gives a new character the items of a table.
func itemsFrom(t *testing.T, rs *rules.RuleSet, list, text string) []character.Item {
	t.Helper()
	s, err := read(t, rs, list, text).GiveTo(rs.NewCharacter())
	require.NoError(t, err)
	return s.Build.Items
}

func TestATableIsReadAsSpreadsheetsWriteIt(t *testing.T) {
	rs := rulestest.Newest(t, "dark-eye", "")
	want := []character.Item{
		{List: "weapons", Name: "Säbel, old", Fields: map[string]string{"skill": "Swords", "damage": "1W+4"}},
		{List: "weapons", ID: "dagger", Fields: map[string]string{"damage": "d6+2"}},
	}
	for _, text := range []string{
		"Säbel, old\tSwords\t1W+4\r\ndagger\t\td6+2\r\n",
		"Name,Talent,Damage\n\"Säbel, old\", Swords, 1W+4\n,,\nDagger,daggers,d6+2",
		"sep=;\rDAMAGE (TP);Weapon;skill\r1W+4;Sa\u0308bel,\u00a0old ;Swords\rd6+2;Dagger;–",
		"Arms of the guild\n\nName;Talent;Damage\nSäbel, old;Swords;1W+4\nDagger;;d6+2\nTotal;;",
		"\nWaffe\tDamage\tTalent\tQty\nSäbel, old\t1W+4\tSwords\t1\nDagger\td6+2",
		"```csv\nName;Talent;Damage\n;;dice\nSäbel, old;Swords;１W+４\nDagger;;d6+2\n```",
		"Bezeichnung;Art;rollstr\nSäbel, old;Swords;1W+4\nDagger;;d6+2",
		"## Arms\n\n| Weapon name | Base damage | Talent |\n|---|:-:|---|\n| **Säbel, old** | 1W+4 | Swords |\n" +
			"\nAnd for the belt:\n\n| Name | Dmg |\n|---|---|\n| Dagger | d6+2 |",
		`[{"name": "Säbel, old", "skill": "Swords", "damage": "1W+4"}, {"damage": "d6+2", "name": "Dagger"}]`,
		`{"Säbel, old": {"skill": "Swords", "damage": "1W+4"}, "Dagger": {"damage": "d6+2", "skill": null}}`,
	} {
		assert.Equal(t, want, itemsFrom(t, rs, "weapons", text), text)
	}
}

func TestCopiedCellsKeepTheirQuotationMarks(t *testing.T) {
	const text = "Name\tLoad\tNotes\n\"Lucky\" coin\t1\tbent\nRope\t2\t\"hemp,\nand \"\"new\"\"\"\nPole 10\"\t1\toak\n"
	items := itemsFrom(t, rulestest.Newest(t, "yags", ""), "gear", text)
	require.Len(t, items, 3)
	assert.Equal(t, `"Lucky" coin`, items[0].Name)
	assert.Equal(t, `hemp, and "new"`, items[1].Fields["notes"])
	assert.Equal(t, `Pole 10"`, items[2].Name)
}

func TestAnItemNamedLikeItsListIsNoHeading(t *testing.T) {
	items := itemsFrom(t, rulestest.Newest(t, "petal-throne", ""), "shields", "Shield\t3")
	assert.Equal(t, []character.Item{{List: "shields", ID: "shield", Fields: map[string]string{"cover": "3"}}}, items)
}

func TestWhatHasNoColumnIsKeptAsText(t *testing.T) {
	yags := rulestest.Newest(t, "yags", "")
	got := read(t, yags, "gear", "Name,Quantity,Colour,Weight,Notes\nCord,a few,Red,2 lb.,Frayed,spare\nNail,x12,,1 kg")
	assert.Equal(t, "Frayed; Quantity: a few; Colour: Red; Weight: 2 lb.; spare", got.Entries[0].Item.Fields["notes"])
	assert.Equal(t, []string{"Quantity: a few", "Weight: 2 lb."}, got.Entries[0].NotUnderstood)
	assert.Equal(t, []string{"Colour", "Column 6"}, got.UnusedColumns())
	assert.Equal(t, 12, got.Entries[1].Item.Count())
	assert.Equal(t, "1 kg", got.Entries[1].Item.Fields["load"])

	spells := itemsFrom(t, d20(), "spells", "Name,Circle,School\nEmber,1,Fire")
	assert.Equal(t, map[string]string{"circle": "1", "effect": "School: Fire"}, spells[0].Fields)
	s, err := read(t, d20(), "armour", "Name,Protection,Cost\nScales,3,40 gp").GiveTo(d20().NewCharacter())
	require.NoError(t, err)
	assert.Equal(t, "Scales — Cost: 40 gp", s.Build.Notes)
}

func TestATitleAndALabelFillTheColumnsThatKnowTheirWords(t *testing.T) {
	const text = "### Ranged weapons\n| Name | Damage | Properties |\n|-|-|-|\n| Sling | 1d4 bludgeoning | Light |"
	want := map[string]string{"damage": "1d4", "kind": "Light, ranged", "harm-kind": "Bludgeoning"}
	assert.Equal(t, want, itemsFrom(t, d20(), "weapons", text)[0].Fields)
}

func TestOneConventionOfNumbersHoldsForAWholeTable(t *testing.T) {
	rs := rulestest.Newest(t, "yags", "")
	loads := func(text string, decimal importer.Decimal) (loads []string, doubt string) {
		got, err := importer.Read(rs, "gear", []importer.Source{{Text: text}}, importer.Choices{Decimal: decimal})
		require.NoError(t, err)
		for _, entry := range got.Entries {
			loads = append(loads, entry.Item.Fields["load"])
		}
		return loads, got.Doubt
	}
	for text, want := range map[string][]string{
		"Name;Weight\nAmboss;1.200\nNägel;0,125\nSeil;1,250\nTruhe;1.200,50\n;\nSumme;2.402": {
			"1200", "0.125", "1.25", "1200.5",
		},
		"Name;Quantity;Weight\nNägel;1.000;1,250":            {"1.25"},
		"Name\tWeight\nAnvil\t1,200\nRope\t1.250\nNail\t0.5": {"1200", "1.25", "0.5"},
		"Name\tWeight\tPrice\nAnvil\t1,200\t2,50":            {"1.2"},
		"Name,Weight\nAnvil,1.200E+03":                       {"1200"},
		`[{"name": "Rope", "weight": 1.250}]`:                {"1.25"},
	} {
		got, doubt := loads(text, importer.Undecided)
		assert.Equal(t, want, got, text)
		assert.Empty(t, doubt, text)
	}
	const unsure = "Name;Weight\nAnvil;1.200\nRope;2"
	_, doubt := loads(unsure, importer.Undecided)
	assert.Equal(t, "1.200", doubt)
	got, doubt := loads(unsure, importer.Comma)
	assert.Equal(t, []string{"1200", "2"}, got)
	assert.Empty(t, doubt)
}

func TestTheGMsChoiceOfAColumnBeatsTheGuess(t *testing.T) {
	sources := []importer.Source{{Text: "Name,Damage,Two-handed,Code\nPike,d6,d10,7"}}
	choices := importer.Choices{Columns: map[string]string{"two-handed": "damage", "code": importer.NoField}}
	got, err := importer.Read(d20(), "Weapons", sources, choices)
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"damage": "d10", "notes": "Damage: d6"}, got.Entries[0].Item.Fields)
	assert.Equal(t, got.Shape(), read(t, d20(), "weapons", "NAME;Damage;Two-Handed;Code\nAxe;d8;d12;1").Shape())
}

func TestImportingAgainUpdatesACharactersItems(t *testing.T) {
	s, err := read(t, d20(), "weapons", "Name,Damage,Qty\nPike,d6,2\nSword,d8,1").GiveTo(d20().NewCharacter())
	require.NoError(t, err)
	s, err = read(t, d20(), "weapons", "Name,Damage\npike,d10\nSword,d12\nAxe,d8").GiveTo(s)
	require.NoError(t, err)
	require.Len(t, s.Build.Items, 3)
	assert.Equal(t, []string{"Pike ×2: 0, d10", "Sword: 0, d12", "Axe: 0, d8", "Fists: 0, d2"}, linesOf(s))
}

func TestIDsFollowTheNamesAndNeverClash(t *testing.T) {
	var ids []string
	spells := read(t, d20(), "spells", "Name,Circle\nÉclair Noir,1\nMail,1\nGlow,2\nGlow,3")
	for _, entry := range spells.ForCollection() {
		ids = append(ids, entry.ID)
	}
	assert.Equal(t, []string{"eclair-noir", "mail-spells", "glow", "glow-2"}, ids)
}

func TestWhatCannotBeUsedIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct{ as, text, cause string }{
		{"gear", " \n", "no rows"},
		{"gear", "Name,Notes", "no rows"},
		{"gear", "Bite\n\"Sting,ouch", "line 2: a quotation mark"},
		{"gear", strings.Repeat("Nail\n", 20_001), "the limit of 20,000"},
		{"gear", "Name" + strings.Repeat(",x", 200) + "\nNail", "more columns than the limit of 200"},
		{"gear", strings.Repeat("x", 16<<20+1), "limit of 16 MiB"},
		{"potions", "Name\nTonic", `no list "potions"`},
		{"creatures", "It was a dark night.\nNothing stirred.", "no creature was found"},
		{"creatures", "[{\"name\": \"Rat\",\n\"hp\": }]", "line 2: the JSON cannot be read"},
		{"creatures", "[{" + strings.Repeat(`"a": {`, 100), "deeper than the limit"},
		{"creatures", "```statblock\nname: Rat\nhp: [\n```", "the YAML of stat block 1"},
		{"creatures", strings.Repeat("> ", 3000) + "HP 1", "deeper than the limit"},
		{"creatures", strings.Repeat("a* ", 3000), "more marks of Markdown"},
		{"creatures", "Rat\nHP 1\n" + strings.Repeat("It squeaks.\n", 1001), "“Rat” is longer than the limit"},
	} {
		_, err := importer.Read(d20(), c.as, []importer.Source{{Text: c.text}}, importer.Choices{})
		assert.ErrorContains(t, err, c.cause)
	}
	_, err := read(t, d20(), "gear", strings.Repeat("Nail\n", 1001)).GiveTo(d20().NewCharacter())
	assert.ErrorContains(t, err, "1001 rows")
}

func TestAnItemOfTheGameKeepsTheFiguresThatATableHasNoColumnFor(t *testing.T) {
	rs := rulestest.Newest(t, "petal-throne", "")
	text, err := collection.Put("", read(t, rs, "weapons", "Name,Damage\nSword,11").ForCollection()...)
	require.NoError(t, err)
	assert.Contains(t, text, `damage = "11"`)
	assert.Contains(t, text, `skill = "`+rs.Items.Get("sword").Fields["skill"])
	assert.NotContains(t, text, "stand-in")
}
