package importer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules/collection"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

// itemsOf gives the creature an item for each finding that does something in a fight, and gives their names.
func (c *creature) itemsOf(findings []*finding) map[*finding]string {
	names := map[*finding]string{}
	var made []*finding
	start := len(c.def.Items)
	for _, f := range findings {
		if f.list != nil && len(c.def.Items) < limit.Entries {
			c.def.Items = append(c.def.Items, c.itemOfFinding(f))
			made = append(made, f)
		}
	}
	c.countAttacks()
	idle := c.idleItems()
	kept := c.def.Items[:start]
	for i, item := range c.def.Items[start:] {
		if !idle[item.Name] {
			kept = append(kept, item)
			names[made[i]] = item.Name
		}
	}
	c.def.Items = kept
	c.dropFromCounts(idle)
	return names
}

func (c *creature) itemOfFinding(f *finding) gamefile.OwnItem {
	item := gamefile.OwnItem{List: f.list.ID, Name: f.name(), Fields: map[string]string{}}
	figures := maps.Clone(f.figures)
	if engine.Of(c.Rules).IsWeaponList(f.list.ID) {
		if gamefile.WholeNumber(figures[gamefile.AttackPart]) != nil {
			item.Attack.Text, _ = amountOf(figures[gamefile.AttackPart])
		}
		if gamefile.WholeNumber(figures[gamefile.DefencePart]) != nil {
			item.Defence.Text, _ = amountOf(figures[gamefile.DefencePart])
		}
		item.Damage.Text, _ = damageOf(figures[gamefile.DamagePart])
		item.Ranged = figures[gamefile.RangedPart] != ""
		for _, part := range []string{gamefile.AttackPart, gamefile.DefencePart, gamefile.DamagePart} {
			delete(figures, part)
		}
	} else if column := textColumn(f.list); column != "" && len(f.Text) < longestText {
		figures[column] = cmp.Or(figures[column], strings.Join(strings.Fields(f.Text), " "))
	}
	for _, id := range f.list.Columns {
		column := c.Rules.Column(id)
		text := words.Cut(figures[id], longestText)
		if column.HoldsText() && column.Words != nil {
			text = choiceIn(column, text)
		} else if column.Kind == gamefile.DiceColumn {
			text = diceIn(text)
		}
		if text != "" && c.canRead(column, text) {
			item.Fields[id] = text
		}
	}
	return item
}

var bracketedDice = words.Pattern(`(?i)\((\d*d\d+(?: ?[-+] ?\d+)?)\)`)

// diceIn adds up the dice that a text has in brackets, as in "7 (2d6) fire and 3 (1d6) cold". Any other text stays.
func diceIn(text string) string {
	var dice []string
	for _, found := range bracketedDice().FindAllStringSubmatch(text, -1) {
		dice = append(dice, found[1])
	}
	return cmp.Or(strings.Join(dice, " + "), text)
}

// choiceIn gives the first of a column's words that a text has, as the editor offers it, or nothing.
func choiceIn(column *gamefile.Column, text string) string {
	if at := slices.IndexFunc(column.Words, func(word string) bool { return figure.Has(text, word) }); at >= 0 {
		return words.Labelled(column.Words[at])
	}
	return ""
}

// name is the passage's title, without the brackets that a reading has understood, such as "(Recharge 6)".
func (f *finding) name() string {
	title := plainSigns.Replace(f.Title)
	at := strings.Index(title, "(")
	for _, span := range f.spans {
		if at > 0 && span[0] >= at && span[0] < len(title) {
			return words.Cut(strings.TrimSpace(title[:at]), words.LongestName)
		}
	}
	return words.Cut(f.Title, words.LongestName)
}

// idleItems names the items that are no weapons, and that the game's actions can do nothing with.
func (c *creature) idleItems() map[string]bool {
	idle := map[string]bool{}
	for _, item := range c.def.Items {
		if !engine.Of(c.Rules).IsWeaponList(item.List) && !item.Damage.Given() && c.hasActionsFor(item.List) {
			idle[item.Name] = true
		}
	}
	if len(idle) > 0 {
		for _, move := range engine.NewProfile(collection.Sheet(c.Rules, c.def)).Wielding("").Moves() {
			delete(idle, move.ID.With)
		}
	}
	return idle
}

func (r *reader) hasActionsFor(list string) bool {
	isForIt := func(action *gamefile.Action) bool { return slices.Contains(action.For, list) }
	return slices.ContainsFunc(r.Rules.Actions.All(), isForIt)
}
