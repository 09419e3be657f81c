package importer_test

import (
	"context"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/collection"
	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/importer"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/systems"
)

var registry = systems.All()

func d20() *rules.RuleSet { return registry.Starter("classes-and-levels") }

func sample(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return string(text)
}

func barrow(t testing.TB) *rules.RuleSet {
	rs, err := registry.ReadGame("barrow", sample(t, "barrow.game.toml"))
	require.NoError(t, err)
	return rs
}

// read imports a text, and makes sure that a collection would take the result.
func read(t *testing.T, rs *rules.RuleSet, as, text string) *importer.Import {
	t.Helper()
	got, err := importer.Read(rs, as, []importer.Source{{Text: text}}, importer.Choices{})
	require.NoError(t, err, text)
	require.NoError(t, collection.Check(rs, got.ForCollection()), text)
	return got
}

// linesOf gives each attack as "name: attack, damage".
func linesOf(s *rules.Sheet) (lines []string) {
	for _, row := range fight.Table(s).Rows {
		lines = append(lines, row.Label+": "+row.Cells[0]+", "+row.Cells[2])
	}
	return lines
}

// fightingPart is what a creature fights with, apart from its texts.
func fightingPart(def *gamefile.Archetype) gamefile.Archetype {
	part := gamefile.Archetype{Set: def.Set, Items: def.Items, Details: def.Details}
	part.Name = def.Name
	return part
}

func TestAStatBlockGivesItsFiguresAttacksAndActions(t *testing.T) {
	got := read(t, d20(), importer.Creatures, sample(t, "fen.md"))
	require.Len(t, got.Entries, 2)
	assert.Equal(t, []string{"Things of the fen", "Whoever crosses it after dark should read on."}, got.PassedOver)

	def := got.Entries[0].Creature
	drake := collection.Sheet(d20(), def)
	assert.Equal(t, "Large reptile, sullen", def.About)
	assert.Equal(t, []int{85, 16, 22, 9, 7}, []int{drake.Value("hit-points").Number, drake.Value("defence").Number,
		drake.Score("strength"), drake.Score("agility"), drake.Score("presence")})
	assert.Equal(t, []string{"Jaws: 8, 2d10+6", "Talon: 8, d6+6"}, linesOf(drake))
	assert.Empty(t, drake.Problems)
	assert.Equal(t, "cold; slashing from nonmagical attacks", def.Details["resistances"])
	assert.Equal(t, "poisoned", def.Details["immunities"])

	fields := map[string]map[string]string{}
	for _, item := range def.Items {
		delete(item.Fields, "effect")
		fields[item.Name] = item.Fields
	}
	assert.Equal(t, map[string]map[string]string{
		"Multiattack": {"made-of": "Jaws, Talon, Talon"},
		"Jaws":        {"harm-kind": "Piercing", "extra-harm": "1d6"},
		"Talon": {"harm-kind": "Slashing", "save": "Strength", "save-target": "14",
			"spell-condition": "knocked-down"},
		"Marsh Fire": {"save": "Agility", "save-target": "13", "spell-harm": "6d6", "harm-kind": "Fire",
			"spell-resistance": "A save halves it", "spell-targets": "3",
			"recharges-on": "5", "shares-uses": "Belches"},
		"Dull Fumes": {"save": "Stamina", "save-target": "13", "spell-condition": "asleep", "spell-targets": "2",
			"recharges-on": "5", "shares-uses": "Belches"},
	}, fields)

	lurker := got.Entries[1].Creature
	assert.Equal(t, []string{"Lash: 0, 2d4−1", "Dart: 3, 1"}, linesOf(collection.Sheet(d20(), lurker)))
	assert.Equal(t, "Dart, Dart", lurker.Items[0].Fields["made-of"])
}

func TestWhatIsNotUnderstoodIsNamedAndKept(t *testing.T) {
	drake := read(t, d20(), importer.Creatures, sample(t, "fen.md")).Entries[0]
	assert.Equal(t, []string{"Wallow", "Thrash", "Speed", "Saving Throws", "Reek"}, drake.NotUnderstood)
	notes := collection.Sheet(d20(), drake.Creature).Build.GMNotes
	for _, text := range []string{"crusted mud", "10d10 + 30", "swim 40 ft.", "or gag", "reach 10 ft.", "Thrash."} {
		assert.Contains(t, notes, text)
	}
}

// asPrinted gives Markdown as it is copied from a book's column of some width.
func asPrinted(markdown string, width int) string {
	var lines []string
	plain := regexp.MustCompile(`(?m)^\|-.*|[*#|]`).ReplaceAllString(markdown, "")
	for paragraph := range strings.Lines(plain) {
		line := ""
		for _, word := range strings.Fields(paragraph) {
			if len(line)+len(word) >= width {
				lines = append(lines, line)
				line = ""
			}
			line = strings.TrimSpace(line + " " + word)
		}
		if line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\r\n")
}

func TestABlockReadsTheSameHoweverItWasCopied(t *testing.T) {
	markdown := sample(t, "fen.md")
	texts := []string{
		"> " + strings.ReplaceAll(markdown, "\n", "\n> "),
		strings.ReplaceAll(markdown, "Hit Points", "Hit\u00a0Points"),
		strings.ReplaceAll(markdown, ".*** ", ".***"),
		strings.NewReplacer("fire", "ﬁre", "damage", "dam-\nage", "30-foot", "30-\nfoot").Replace(markdown),
		"{{monster,frame\n" + strings.NewReplacer("Class**", "Class** ::", "\n\n***", "\n:\n***").Replace(markdown),
		asPrinted(strings.NewReplacer("reptile, sullen", "Reptile, Sullen", "plant, patient", "Plant (Reed), Patient").
			Replace(markdown), 60),
	}
	for width := 36; width < 120; width++ {
		texts = append(texts, asPrinted(markdown, width))
	}
	want := read(t, d20(), importer.Creatures, markdown).Entries
	for _, text := range texts {
		got, err := importer.Read(d20(), importer.Creatures, []importer.Source{{Text: text}}, importer.Choices{})
		require.NoError(t, err)
		require.Len(t, got.Entries, 2, text)
		for i := range want {
			require.Equal(t, fightingPart(want[i].Creature), fightingPart(got.Entries[i].Creature), text)
		}
	}
}

func TestRecordsGiveTheSameCreatureAsAStatBlock(t *testing.T) {
	const bite = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage."
	const yaml = "name: Bog Rat\nac: 12\nhp: 9\nstats: [8, 14, 11, 2, 10, 4]\n" +
		"actions:\n  - name: Bite\n    desc: '" + bite + "'\n"
	const json = `{"name": "Bog Rat", "armor_class": [{"type": "fur", "value": 12}], "hit_points": 9, "strength": 8,
		"dexterity": 14, "constitution": 11, "intelligence": 2, "wisdom": 10, "charisma": 4,
		"speed": {"walk": "20 ft."}, "actions": [{"name": "Bite", "desc": "` + bite + `"}]}`
	const block = "BOG RAT\nAC 12\nHP 9 (2d6 + 2)\nSTR\n8 (-1)\nDEX\n14 (+2)\nCON 11 INT 2 WIS 10 CHA 4\nBite. " + bite
	want := read(t, d20(), importer.Creatures, yaml).Entries[0].Creature
	assert.Equal(t, []string{"Bite: 4, d6+2"}, linesOf(collection.Sheet(d20(), want)))
	assert.Len(t, want.Set, 8)
	for _, text := range []string{
		"A note.\n\n```statblock\n" + yaml + "```\n",
		"---\nstatblock: true\n" + yaml + "---\n",
		json,
		`{"count": 1, "results": [` + json + `]}`,
		block,
	} {
		got := read(t, d20(), importer.Creatures, text).Entries
		require.Len(t, got, 1, text)
		assert.Equal(t, "bog-rat", got[0].Creature.ID, text)
		assert.Equal(t, want.Set, got[0].Creature.Set, text)
		assert.Equal(t, want.Items, got[0].Creature.Items, text)
	}
}

func TestAOneLineBlockNeedsOnlyTheGamesNames(t *testing.T) {
	rs := barrow(t)
	for _, text := range []string{
		"# Tomb Hound\n\n7 HP, 1 Armor, 13 STR, 0 WIL, bite (d8) or howl (d4, _blast_), _detachment_, hates bells",
		"Tomb Hound: HP 7, Armour 1, STR 13, WIL 0; bite (d8), howl (d4, blast), Detachment, hates bells.",
		"**Tomb Hound** Guard: 7 | Armour: 1 | Strength: 13 | Willpower: 0 | " +
			"bite d8 | howl (d4; blast) | detachment | hates bells",
		"Tomb Hound\n7 HP, 1 Armor\nSTR 13 WIL 0, detachment, hates bells\nAttacks: bite (d8), howl (d4, blast)",
	} {
		got := read(t, rs, importer.Creatures, text+"\n\nCrow: 1 HP, beak (d4)\n").Entries
		require.Len(t, got, 2, text)
		hound := collection.Sheet(rs, got[0].Creature)
		assert.Equal(t, "Tomb Hound", hound.Build.Name, text)
		assert.Equal(t, []int{7, 1, 13, 0}, []int{hound.Value("guard").Number, hound.Value("armour").Number,
			hound.Score("strength"), hound.Score("willpower")}, text)
		assert.Equal(t, []string{"Bite: 0, d8", "Howl: 0, d4"}, linesOf(hound), text)
		assert.Equal(t, "Blast", hound.Build.Items[1].Fields["properties"], text)
		assert.Len(t, hound.Traits, 1, text)
		assert.Equal(t, []string{"hates bells"}, got[0].NotUnderstood, text)
	}
}

func TestTheBuiltInGamesTakeAOneLineBeast(t *testing.T) {
	for system, c := range map[string]struct{ text, track, line string }{
		"petal-throne": {"Stalker: Health 34, Combat Value 12, Armour 2, claws +13 (×5)", "health", "Claws: 13, ×5"},
		"dark-eye":     {"Orc: Life 34, Attack 11, Parry 8, Damage 1W+4", "life", "Attack: 11, d6+4"},
	} {
		rs := rulestest.Newest(t, system, "")
		entry := read(t, rs, importer.Creatures, c.text).Entries[0]
		beast := collection.Sheet(rs, entry.Creature)
		assert.Empty(t, entry.NotUnderstood, system)
		assert.True(t, entry.HasAverageScores, system)
		assert.Greater(t, beast.Scores[0].Number, rs.NewCharacter().Scores[0].Number, system)
		assert.Equal(t, 34, beast.Value(c.track).Number, system)
		assert.Equal(t, []string{c.line}, linesOf(beast), system)
	}
}

func TestATableOfCreaturesHasARowForEach(t *testing.T) {
	const csv = "Beasts of the fen\nMonster,HP,AC,Attack,Damage,Lair\nEel,\"1,200\",13 (slime),+4,2d6+1,Pools\n" +
		"Newt,2d4,many,,,\n"
	got := read(t, d20(), importer.Creatures, csv)
	require.Len(t, got.Entries, 2)
	eel := collection.Sheet(d20(), got.Entries[0].Creature)
	assert.Equal(t, []int{1200, 13}, []int{eel.Value("hit-points").Number, eel.Value("defence").Number})
	assert.Equal(t, []string{"Attack: 4, 2d6+1"}, linesOf(eel))
	assert.Equal(t, "AC: 13 (slime)\n\nLair: Pools", eel.Build.GMNotes)
	assert.Equal(t, "2d4", got.Entries[1].Creature.Set["hit-points"].Text)
	assert.Equal(t, []string{"AC: many"}, got.Entries[1].NotUnderstood)
	assert.Equal(t, []string{"Lair"}, got.UnusedColumns())
}

func TestSeveralAttacksAreCountedFromTheirSentence(t *testing.T) {
	const attacks = "\nBite. Melee Attack: +1 to hit. Hit: 9 (2d8) damage." +
		"\nClaws. Melee Attack: +1 to hit. Hit: 2 damage." +
		"\nTail Spike. Ranged Attack: +1 to hit. Hit: 30 damage.\nGlare. DC 9 Wisdom saving throw or be stunned."
	for sentence, want := range map[string]string{
		"It has two claw attacks.":    "Claws, Claws",
		"It has three melee attacks.": "Bite, Bite, Bite",
		"It may use its Glare. Then come three attacks: one bite, and two with claws.": "Glare, Bite, Claws, Claws",
		"It has two attacks: one with its bite and one with its claws or its spikes.":  "Bite, Claws",
		"It has three attacks, only one of which may be a bite.":                       "Bite, Claws, Claws",
		"It throws a tail spike twice.":                                                "Tail Spike, Tail Spike",
		"It has as many attacks as it has heads.":                                      "",
	} {
		entry := read(t, d20(), importer.Creatures, "Thing\nHP 5\nMultiattack. "+sentence+attacks).Entries[0]
		assert.Equal(t, want, entry.Creature.Items[0].Fields["made-of"], sentence)
		assert.Equal(t, want == "", len(entry.NotUnderstood) == 1, sentence)
	}
}

// Each pair differs in one passage, which must move the fight.
func TestWhatWasReadActsInAFight(t *testing.T) {
	const jab = "Jab. Melee Attack: +5 to hit. Hit: 3 (1d6) slashing damage"
	const plain = jab + "."
	const breath = plain + "\nBlast (%s). DC 12 Dexterity saving throw, taking 9 (2d8) fire damage, or half damage."
	once, recharging := strings.Replace(breath, "%s", "1/Day", 1), strings.Replace(breath, "%s", "Recharge 3-6", 1)
	for about, pair := range map[string][2]string{
		"several attacks": {"Multiattack. It has two jab attacks.\n" + plain, plain},
		"extra damage":    {jab + " plus 3 (1d6) fire damage.", plain},
		"a poison":        {jab + ", and a DC 14 Constitution saving throw or take 7 (2d6) poison damage.", plain},
		"a condition":     {jab + ", and a DC 14 Wisdom saving throw or be paralyzed.", plain},
		"a breath":        {once, plain},
		"recharging":      {recharging, once},
		"a resistance":    {"Damage Resistances slashing\n" + plain, plain},
		"an immunity":     {"Damage Immunities fire\n" + recharging, recharging},
	} {
		var sides [2][]*rules.Sheet
		for i, text := range pair {
			def := read(t, d20(), importer.Creatures, "Thing\nAC 12\nHP 40\n"+text).Entries[0].Creature
			sides[i] = []*rules.Sheet{collection.Sheet(d20(), def)}
		}
		field, err := fight.FaceToFace(sides[:]...)
		require.NoError(t, err)
		result, err := fight.Simulate(context.Background(), field, 1000, 1)
		require.NoError(t, err, about)
		assert.Greater(t, result.Wins[0], 0.6, about)
	}
}

func TestDiceThatFillNoColumnAreNeverLostInSilence(t *testing.T) {
	const hit = "Thing\nHP 5\nSting. Melee Attack Roll: +1. Hit: 3 (1d6) cold damage"
	for rest, want := range map[string]struct{ extra, unread string }{
		" plus 7 (2d6) poison damage plus 2 (1d4) acid damage.": {"2d6 + 1d4", ""},
		", plus 2 (1d4) cold damage at night.":                  {"", "Sting, from “(1d4) cold damage at night.”"},
		". The victim itches.":                                  {"", "Sting, from “The victim itches.”"},
	} {
		entry := read(t, d20(), importer.Creatures, hit+rest).Entries[0]
		assert.Equal(t, want.extra, entry.Creature.Items[0].Fields["extra-harm"], rest)
		assert.Equal(t, want.unread, strings.Join(entry.NotUnderstood, ""), rest)
	}
}

func TestOldSchoolLinesStayApartAndSayWhatTheyLack(t *testing.T) {
	got := read(t, d20(), importer.Creatures, "Ghast: AC 6 [13], HD 2, Att 2 × claw (1d3 + chill)\n\n"+
		"Imps (4): AC 5; hp 3\n\nBog Troll: HD 6; AC 14; Atk bite (1d8)").Entries
	require.Len(t, got, 3)
	assert.Equal(t, []string{"Ghast", "Imps", "Bog Troll"}, []string{got[0].Name(), got[1].Name(), got[2].Name()})
	assert.Equal(t, []string{"Hit Points", ""}, []string{got[0].Lacks, got[1].Lacks})
	assert.Equal(t, []string{"AC 6 [13]", "HD 2"}, got[0].NotUnderstood)
	assert.Equal(t, "Claw, Claw", got[0].Creature.Items[1].Fields["made-of"])
}

func TestAnAttackMayBeSpreadOverSeveralColumns(t *testing.T) {
	const csv = "Name,HP,Attack,To Hit,Damage,# Attacks\nBrute,59,Club,+6,13 (2d8+4),2"
	def := read(t, d20(), importer.Creatures, csv).Entries[0].Creature
	assert.Equal(t, []string{"Club: 6, 2d8+4"}, linesOf(collection.Sheet(d20(), def)))
	assert.Equal(t, "Club, Club", def.Items[1].Fields["made-of"])
}

func TestACardHasWhatIsNeededToRunTheCreature(t *testing.T) {
	drake := collection.Sheet(d20(), read(t, d20(), importer.Creatures, sample(t, "fen.md")).Entries[0].Creature)
	var card []string
	for _, block := range display.Blocks(drake) {
		for _, row := range block.Rows {
			if block.Priority == 1 {
				card = append(card, strings.Join(append([]string{block.Title, row.Label, row.Text}, row.Cells...), "|"))
			}
		}
	}
	assert.Subset(t, card, []string{
		"Special actions|Multiattack|Made of: Jaws, Talon, Talon||",
		"Special actions|Marsh Fire|Fire; A save halves it; Recharges on: 5|Agility 13|6d6",
		"Immunities||poisoned",
	})
}
