package importer

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/words"
)

// reading is one of a game's, compiled.
type reading struct {
	*gamefile.Reading
	pattern *regexp.Regexp
}

func readingsOf(rs *rules.RuleSet) (all []reading) {
	for _, def := range rs.Readings.All() {
		if pattern, err := def.Pattern(); err == nil && !def.Banned { // the loader has told of any mistake
			all = append(all, reading{def, pattern})
		}
	}
	return all
}

func (r reading) isUnder(section string) bool {
	isIt := func(heading string) bool { return words.IDFor(heading) == words.IDFor(section) }
	return slices.ContainsFunc(r.Under, isIt)
}

// meaning is the game's word for one of the book's.
func (r reading) meaning(word string) string {
	for _, known := range r.Means {
		if slices.ContainsFunc(known.Words, func(own string) bool { return words.IDFor(own) == words.IDFor(word) }) {
			return known.Is
		}
	}
	return word
}

// finding is what the readings have found in one passage.
type finding struct {
	passage
	text    string // as it was read
	list    *gamefile.List
	leads   bool
	figures map[string]string // by column, or by part of a line
	spans   map[string][2]int // of the text, where each figure was found
	read    [][2]int          // all that any reading has found
}

// readPassages makes items of the passages that the game's readings know, and keeps all others as notes.
func (c *creature) readPassages() {
	findings := make([]*finding, len(c.passages))
	var lead *finding
	for i, p := range c.passages {
		f := c.find(p)
		findings[i] = f
		switch {
		case f.leads:
			lead = f
		case f.list == nil || lead == nil || engine.Of(c.Rules).IsWeaponList(f.list.ID):
			lead = nil
		default:
			maps.Copy(f.figures, lead.figures)
		}
	}
	items := c.itemsOf(findings)
	for _, f := range findings {
		c.keep(f, items[f])
	}
}

func (c *creature) find(p passage) *finding {
	const longest = 5000 // an attack's words come well before that
	f := &finding{passage: p, figures: map[string]string{}, spans: map[string][2]int{}}
	f.text = words.Cut(plainSigns.Replace(p.String()), longest)
	if p.Title == "" && !hasDigit(p.Text) {
		return f
	}
	whole := f.text + "\n" + words.Cut(p.Facts, longest)
	isFor := func(r reading) bool {
		return (r.List != "" || r.Leads) && c.reads(r, p) && r.pattern.MatchString(f.text)
	}
	first := slices.IndexFunc(c.readings, isFor)
	if first < 0 || p.Title == "" {
		return f
	}
	f.list = c.Rules.Lists.Get(c.readings[first].List)
	f.leads = c.readings[first].Leads
	for i, r := range c.readings {
		if i == first {
			f.take(r, r.pattern.FindStringSubmatchIndex(f.text), f.text)
		} else if c.reads(r, p) && !r.Leads {
			f.take(r, r.pattern.FindStringSubmatchIndex(whole), whole)
		}
	}
	return f
}

// reads reports whether a reading is for a passage's section. Where the heading that it is for is missing, as it often
// is from copied text, it reads what stands under no heading.
func (c *creature) reads(r reading, p passage) bool {
	hasItsHeading := func(other passage) bool { return r.isUnder(other.section) }
	return r.Under == nil || r.isUnder(p.section) || p.section == "" && !slices.ContainsFunc(c.passages, hasItsHeading)
}

func (f *finding) take(r reading, match []int, text string) {
	if match == nil {
		return
	}
	f.read = append(f.read, [2]int{match[0], match[1]})
	fill := func(column, figure string, span [2]int) {
		if _, isFilled := f.figures[column]; !isFilled && column != "" {
			f.figures[column] = figure
			f.spans[column] = span
		}
	}
	for i, part := range r.pattern.SubexpNames() {
		if from, to := match[2*i], match[2*i+1]; from >= 0 {
			fill(gamefile.ColumnOf(part), r.meaning(strings.TrimSpace(text[from:to])), [2]int{from, to})
		}
	}
	for column, figure := range r.Fields {
		fill(column, figure, [2]int{match[0], match[1]})
	}
}

// keep puts a passage among the notes, unless an item or the profile has all its words.
func (c *creature) keep(f *finding, item string) {
	const longestQuoted = 40
	isHeading := f.Title == "" && strings.TrimSuffix(f.Text, ":") == f.section
	switch {
	case f.Title == "" && !isHeading && c.takeLabelledDetail(f.Text):
		return
	case item != "" && f.unread() != "":
		c.unreadActions = append(c.unreadActions, item+", from “"+words.Cut(f.unread(), longestQuoted)+"”")
	case item == "" && f.Title != "" && f.section != "" && !f.leads:
		c.unreadActions = append(c.unreadActions, f.Title)
	case item == "" && !isHeading && !f.leads:
		name := cmp.Or(f.Title, strings.TrimSuffix(f.label, ":"), words.Cut(f.Text, longestQuoted))
		c.notUnderstood = append(c.notUnderstood, name)
	}
	hasItsText := func(own gamefile.OwnItem) bool {
		return own.Name == item && own.Fields[textColumn(f.list)] == strings.Join(strings.Fields(f.Text), " ")
	}
	switch {
	case item == "" && f.Facts != "":
		c.note(f.String() + " (" + f.Facts + ")")
	case item == "" || !slices.ContainsFunc(c.def.Items, hasItsText):
		c.note(f.String())
	}
}

var endOfSentence = words.Pattern(`[.!?]\s+\p{Lu}`)

// unread gives the passage from its first sentence in which no reading has found its words, or else from the first dice
// that have filled no column. It is empty if there is neither.
func (f *finding) unread() string {
	ends := endOfSentence().FindAllStringIndex(f.text, -1)
	for i, end := range ends { // the first is that of the title
		next := len(f.text)
		if i+1 < len(ends) {
			next = ends[i+1][0]
		}
		if !slices.ContainsFunc(f.read, func(span [2]int) bool { return span[0] < next && span[1] > end[1] }) {
			return strings.TrimSpace(f.text[end[0]+1:])
		}
	}
	for _, dice := range bracketedDice().FindAllStringSubmatchIndex(f.text, -1) {
		holdsThem := func(span [2]int) bool { return span[0] <= dice[2] && span[1] >= dice[3] }
		if !slices.ContainsFunc(slices.Collect(maps.Values(f.spans)), holdsThem) {
			return f.text[dice[0]:]
		}
	}
	return ""
}

// takeLabelledDetail reads a line such as "Damage Immunities fire" or "Manner: shy" into the profile.
func (c *creature) takeLabelledDetail(text string) bool {
	all := strings.Fields(text)
	field, length := c.names.leading(all)
	if field.holds != aDetail || length == len(all) {
		return false
	}
	isLabel := strings.HasSuffix(all[length-1], ":") || c.Rules.Details.Get(field.ID).Also != nil
	return isLabel && c.takeDetail(field, strings.TrimLeft(strings.Join(all[length:], " "), ": "))
}
