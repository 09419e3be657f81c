package digest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/note"
	"traitsmith/rules/scene"
)

// Roster is a scene as it is printed.
type Roster struct {
	Title, Game    string
	Kind           string // "Scene", or what it is if it is no fight
	IsFight        bool
	Notes, Secrets string
	Treasure       string
	Sides          []rules.Fact // each with its cast list, and then any ground, counters and fates
	Log            []Entry
	Seats          []Seat // in order of initiative
	Footnote       string // if the numbers of a creature, a weapon or a track are ours
}

// Entry is a line of a scene's log.
type Entry struct {
	Text        string
	BeginsRound bool
	IsRemark    bool
}

// Passages lists those of the scene's own texts that it has, each with its heading.
func (r Roster) Passages() []rules.Fact {
	all := []rules.Fact{
		{Name: "Notes", Text: r.Notes},
		{Name: "Secret notes", Text: r.Secrets},
		{Name: "Treasure", Text: r.Treasure},
	}
	return slices.DeleteFunc(all, func(passage rules.Fact) bool { return passage.Text == "" })
}

// Sheets lists the sheets of the seats.
func (r Roster) Sheets() (sheets []*rules.Sheet) {
	for _, seat := range r.Seats {
		sheets = append(sheets, seat.Sheet)
	}
	return sheets
}

// Seat is one member in a roster.
type Seat struct {
	Sheet      *rules.Sheet // with what it has lost so far
	Main       bool
	About      string // its side and its kind
	Initiative string // as rolled, if it has been
	Dice       string // for initiative
	Figures    string // that others roll against
	Attacks    []rules.Row
	Conditions string
	Tactics    fight.Tactics
	Tracks     []rules.Row
	Fate       string       // if it is out
	Person     []rules.Fact // outside a fight: its manner, its want and its notes
}

// RosterOf gives a scene's, with the tactics of those who have any to print.
func RosterOf(s *scene.Scene, tactics map[scene.ID]fight.Tactics) Roster {
	r := Roster{
		Title:    s.Name(),
		Game:     s.Rules.Name,
		Kind:     "Scene",
		IsFight:  s.IsFight(),
		Log:      logOf(s),
		Notes:    strings.TrimSpace(note.WithoutLinks(s.Notes)),
		Secrets:  strings.TrimSpace(note.WithoutLinks(s.Secrets)),
		Treasure: strings.TrimSpace(note.WithoutLinks(s.Treasure)),
	}
	if !s.IsFight() {
		r.Kind = s.Activity.Title()
	}
	for side := range s.Sides {
		if members := s.On(side); len(members) > 0 {
			r.Sides = append(r.Sides, rules.Fact{Name: s.SideName(side), Text: s.List(members)})
		}
	}
	r.Sides = append(r.Sides, circumstancesOf(s)...)
	order := s.LikelyOrder()
	if !s.IsFight() {
		order = s.Order()
	}
	for _, place := range order {
		seat := seatOf(s, place)
		seat.Tactics = tactics[place.Who]
		r.Seats = append(r.Seats, seat)
		isOurs := func(row rules.Row) bool { return row.StandIn }
		if seat.Sheet.Build.StandIn || slices.ContainsFunc(slices.Concat(seat.Attacks, seat.Tracks), isOurs) {
			r.Footnote = display.Footnote
		}
	}
	return r
}

func circumstancesOf(s *scene.Scene) (facts []rules.Fact) {
	add := func(name, text string) {
		if text != "" {
			facts = append(facts, rules.Fact{Name: name, Text: text})
		}
	}
	if s.IsFight() {
		add("At the start", s.Ground())
	}
	var counted []string
	for _, c := range s.Counters {
		counted = append(counted, c.Name+": "+c.Reading(s.Counted(c))+".")
	}
	add("Counters", strings.Join(counted, " "))
	add("Out of the fight", s.Fates())
	return facts
}

func seatOf(s *scene.Scene, place scene.Place) Seat {
	m, _ := s.Member(place.Who)
	f := s.Fighter(m.ID)
	seat := Seat{Main: m.Main, About: s.About(m), Conditions: f.ConditionsText(), Fate: s.FateOf(m.ID).Title()}
	seat.Sheet = m.Sheet.Try(func(b *character.Build) { b.Lost = f.Lost })
	if !s.IsFight() {
		for _, fact := range m.Person() {
			seat.Person = append(seat.Person, rules.Fact{Name: fact.Name, Text: note.WithoutLinks(fact.Text)})
		}
		return seat
	}
	seat.Attacks = display.Attacks(m.Sheet, f.Lines()).Rows
	seat.Dice, _ = f.UsualInitiative()
	if place.Initiative != nil {
		seat.Initiative = strconv.Itoa(place.Rank())
	}
	seat.Figures = figuresOf(f)
	seat.Tracks = tracksOf(seat.Sheet)
	return seat
}

func logOf(s *scene.Scene) (log []Entry) {
	round := 0
	for _, event := range s.Happenings() {
		beginsRound := event.Turn != nil && event.Turn.Round > round
		if beginsRound {
			round = event.Turn.Round
		}
		log = append(log, Entry{event.Line(), beginsRound, event.IsRemark})
	}
	return log
}

func figuresOf(f fight.Fighter) string {
	var parts []string
	for _, value := range f.Figures() {
		parts = append(parts, cmp.Or(value.Def.Short, value.Def.Name)+"\u00a0"+value.Text())
	}
	if parts == nil && f.Lines().Rows == nil {
		return display.Headline(f.Sheet)
	}
	return strings.Join(parts, " · ")
}

func tracksOf(s *rules.Sheet) (rows []rules.Row) {
	for _, block := range WithTrack(display.Blocks(s)) {
		if block.Style == rules.Tracks {
			rows = append(rows, block.Rows...)
		}
	}
	return slices.DeleteFunc(rows, func(row rules.Row) bool { return row.Minor && row.Ticked == 0 })
}

// WithTrack makes sure of boxes to tick, even in a game that has no figure for health.
func WithTrack(blocks []rules.Block) []rules.Block {
	if slices.ContainsFunc(blocks, func(b rules.Block) bool { return b.Style == rules.Tracks }) {
		return blocks
	}
	hits := rules.Block{Title: "Hits", Style: rules.Tracks, Priority: 1, Rows: []rules.Row{{Label: "Hits", Number: 10}}}
	return append(blocks, hits)
}

// AttackLegend explains [AttackLine].
const AttackLegend = "attack / defence / damage"

// AttackLine puts a seat's attacks on one line.
func AttackLine(attacks []rules.Row) string {
	parts := make([]string, len(attacks))
	for i, row := range attacks {
		line := row.Label + " " + row.Cells[0] + " / " + cmp.Or(row.Cells[1], "–") + " / " + row.Cells[2]
		parts[i] = strings.ReplaceAll(line, " ", "\u00a0")
	}
	return strings.Join(parts, "  ·  ")
}
