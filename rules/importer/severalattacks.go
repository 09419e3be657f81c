package importer

import (
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// severalAttacks finds the list and the column in which the game names the attacks of one turn, if it has any.
func (r *reader) severalAttacks() (list, column string) {
	for _, action := range r.Rules.Actions.All() {
		if action.AttacksFrom != "" && len(action.For) > 0 && r.Rules.Lists.Has(action.For[0]) {
			return action.For[0], action.AttacksFrom
		}
	}
	return "", ""
}

// takeRepeatedAttacks makes one action of "2 claws (d6)".
func (c *creature) takeRepeatedAttacks() {
	list, column := c.severalAttacks()
	names := strings.Join(c.repeated[:min(len(c.repeated), gamefile.MostAttacks)], ", ")
	switch {
	case c.repeated == nil:
	case list == "":
		text := "Several attacks in a turn: " + names
		c.note(text)
		c.notUnderstood = append(c.notUnderstood, text)
	default:
		item := gamefile.OwnItem{List: list, Name: "Several attacks", Fields: map[string]string{column: names}}
		c.def.Items = append(c.def.Items, item)
	}
}

// countAttacks puts the names of attacks in place of each sentence that counts them.
func (c *creature) countAttacks() {
	_, column := c.severalAttacks()
	single := slices.DeleteFunc(slices.Clone(c.def.Items), func(item gamefile.OwnItem) bool {
		return item.Fields[column] != ""
	})
	for _, item := range c.def.Items {
		if item.Fields[column] != "" {
			setAttacks(item, column, counted(item.Fields[column], single))
		}
	}
}

// dropFromCounts takes some names out of the attacks of a turn.
func (c *creature) dropFromCounts(dropped map[string]bool) {
	_, column := c.severalAttacks()
	isDropped := func(name string) bool { return dropped[name] }
	for _, item := range c.def.Items {
		setAttacks(item, column, slices.DeleteFunc(strings.Split(item.Fields[column], ", "), isDropped))
	}
}

func setAttacks(item gamefile.OwnItem, column string, names []string) {
	delete(item.Fields, column)
	text := strings.Join(names[:min(len(names), gamefile.MostAttacks)], ", ")
	if text != "" && len(text) < longestText {
		item.Fields[column] = text
	}
}

var (
	numberWords         = strings.Fields("zero one two three four five six seven eight nine ten")
	beforeAnAlternative = strings.Fields("or replace replacing place instead")
)

func countIn(word string) int {
	if number, err := strconv.Atoi(word); err == nil && number <= gamefile.MostAttacks {
		return number
	}
	return slices.Index(numberWords, word)
}

// tally is the attacks that a text has named so far.
type tally struct {
	items   []gamefile.OwnItem
	names   []string
	weapons int // how many of those are lines of attack
	pending int // the number that no attack has taken yet
	total   int // the one that stood before a colon, or before another number
}

// counted reads "has three attacks: one with its horn and two with its hooves". Of alternatives it takes the first.
// Attacks that are only counted, and not named, are made with the best weapon. It gives none for a single attack.
func counted(text string, items []gamefile.OwnItem) []string {
	t := &tally{items: items}
	sentence := ""
	for sentence = range strings.SplitSeq(text, ".") {
		t.read(strings.Split(words.IDFor(sentence), "-"))
		if t.weapons+t.pending+t.total > 0 {
			break
		}
	}
	missing := max(t.total, t.pending) - t.weapons
	isRanged := strings.Contains(sentence, " range") && !strings.Contains(sentence, " melee")
	if best := t.bestWeapon(isRanged); best != "" && missing > 0 {
		t.names = append(t.names, slices.Repeat([]string{best}, missing)...)
	}
	if len(t.names) < 2 {
		return nil
	}
	return t.names
}

func (t *tally) read(all []string) {
	for i := 0; i < len(all); i++ {
		item, length := t.itemNamed(all[i:])
		switch count := countIn(all[i]); {
		case length > 0:
			t.add(item)
			i += length - 1
		case slices.Contains(beforeAnAlternative, all[i]) && t.weapons+t.pending > 0:
			return
		case all[i] == "twice" && t.names != nil:
			t.names = append(t.names, t.names[len(t.names)-1])
			t.weapons++
		case count > 0:
			t.total = max(t.total, t.pending)
			t.pending = count
		}
	}
}

func (t *tally) add(item gamefile.OwnItem) {
	times := 1
	if item.Damage.Given() {
		times = max(t.pending, 1)
		t.weapons += times
	}
	if item.Damage.Given() || t.pending == 1 {
		t.pending = 0
	}
	t.names = append(t.names, slices.Repeat([]string{withoutCommas(item.Name)}, times)...)
}

func withoutCommas(name string) string { return strings.ReplaceAll(name, ",", "") }

// itemNamed finds the item whose name some words begin with, in the singular or the plural, or whose last word they
// begin with. It gives how many words that takes.
func (t *tally) itemNamed(all []string) (found gamefile.OwnItem, length int) {
	isSame := func(a, b string) bool { return stem(a) == stem(b) }
	for _, onlyTheLast := range []bool{false, true} {
		for _, item := range t.items {
			name := strings.Split(words.IDFor(inBrackets().ReplaceAllString(item.Name, "")), "-")
			if onlyTheLast && item.Damage.Given() {
				name = name[len(name)-1:]
			}
			if len(name) > length && len(name) <= len(all) && slices.EqualFunc(name, all[:len(name)], isSame) {
				found = item
				length = len(name)
			}
		}
	}
	if stem(all[0]) == "attack" {
		return found, 0
	}
	return found, length
}

// stem is the same for "claw" and "claws", and for "sting" and "stinger".
func stem(word string) string {
	for _, ending := range []string{"s", "er", "e"} {
		word = strings.TrimSuffix(word, ending)
	}
	return word
}

// bestWeapon is the one with the most damage, and if it can be, one that has not been named and has the wanted reach.
func (t *tally) bestWeapon(isRanged bool) (best string) {
	const decisive = 1e9
	most := -1.0
	for _, item := range t.items {
		dice, ok := figure.Dice(item.Damage.Text)
		if !ok {
			continue
		}
		odds, _ := dice.Odds(&formula.Env{Effort: formula.Moment}) // too many dice count as none
		worth := odds.Mean
		if item.Ranged == isRanged {
			worth += 2 * decisive
		}
		if !slices.Contains(t.names, withoutCommas(item.Name)) {
			worth += decisive
		}
		if worth > most {
			best = withoutCommas(item.Name)
			most = worth
		}
	}
	return best
}
