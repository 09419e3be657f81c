package darkeye

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/guide"
	"traitsmith/rules/words"
)

// The steps, and the choices that are not an attribute.
const (
	rollVirtues = "virtues"
	rollFlaws   = "flaws"
	arrange     = "arrange"
	exchange    = "exchange"
	pay         = "pay"

	roll      = "roll"
	keep      = "keep"
	rearrange = "rearrange"
)

// trade is a kind of exchange: one attribute moves by 1, and then 2 points of the other group move the same way.
type trade struct {
	verb           string
	by             int
	first, balance string // groups
	price          string
}

const tradePoints = 2

func trades(rs *rules.RuleSet) [2]trade {
	lower := trade{"lower", -1, "flaw", "virtue", "costs 2 virtue points"}
	if rs.Ruling("flaw-exchange") == "even" {
		lower = trade{"lower", -1, "virtue", "flaw", "takes 2 flaw points off"}
	}
	return [2]trade{{"raise", +1, "virtue", "flaw", "costs 2 more flaw points"}, lower}
}

type machine struct {
	rs       *rules.RuleSet
	made     *character.Build
	at       string
	assigned map[string]int // the scores before any exchange
	trade    trade          // the one being paid for
	owed     int
}

func newMachine(rs *rules.RuleSet, made *character.Build) guide.Machine {
	return &machine{rs: rs, made: made, at: rollVirtues}
}

func (m *machine) At() string { return m.at }

func (m *machine) members(group string) []string { return guide.Pool(m.rs, m.made, group).Scores }

func (m *machine) Describe() (rules.Step, []string) {
	switch m.at {
	case rollVirtues:
		return rules.Step{Title: "Roll for the virtues",
			Prompt: "Roll eight six-sided dice, drop the lowest, and add 7 to each of the others. " +
				"You then choose which virtue gets which number."}, []string{roll}
	case rollFlaws:
		return rules.Step{
			Title:  "Roll for the flaws",
			Prompt: "Roll seven six-sided dice, one for each flaw, and add 1 to each.",
		}, []string{roll}
	case arrange:
		return rules.Step{
			Title:  "Assign the rolls",
			Prompt: "Choose which roll goes to which attribute. High virtues and low flaws are good.",
			Pools:  []rules.Pool{guide.Pool(m.rs, m.made, "virtue"), guide.Pool(m.rs, m.made, "flaw")},
		}, []string{keep}
	case pay:
		return rules.Step{
			Title: "Balance the exchange",
			Prompt: fmt.Sprintf("Now %s a %s by %s, or split that between several. Undo cancels just this exchange.",
				m.trade.verb, m.trade.balance, words.Count(m.owed, "point")),
		}, append([]string{rearrange}, m.choices(m.trade, m.trade.balance)...)
	}
	choices := []string{rules.Finish, rearrange}
	for _, t := range trades(m.rs) {
		choices = append(choices, m.choices(t, t.first)...)
	}
	return rules.Step{
		Title: "Exchange points (optional)",
		Prompt: "Trade virtues against flaws as often as you like. " +
			"An attribute can be raised or lowered, but not both.",
	}, choices
}

func (m *machine) choices(t trade, group string) []string {
	ids := m.members(group)
	for i, id := range ids {
		ids[i] = t.verb + ":" + id
	}
	return ids
}

func (m *machine) Offer(choice string) (rules.Offer, bool) {
	switch {
	case m.at == rollVirtues:
		return rules.Offer{Label: "Roll eight dice", Dice: 8}, choice == roll
	case m.at == rollFlaws:
		return rules.Offer{Label: "Roll seven dice", Dice: 7}, choice == roll
	case m.at == arrange:
		return rules.Offer{Label: "Use these scores"}, choice == keep
	case choice == rearrange:
		return rules.Offer{Label: "Undo all exchanges", Back: true}, true
	case choice == rules.Finish:
		return rules.Offer{Label: "Finish"}, m.at == exchange
	}
	t, def := m.parse(choice)
	if def == nil {
		return rules.Offer{}, false
	}
	offer := rules.Offer{Group: words.Labelled(t.verb) + " a " + def.Group, Blocked: m.obstacle(def, t.by),
		Label: fmt.Sprintf("%s %d to %d", def.Name, m.made.Scores[def.ID], m.made.Scores[def.ID]+t.by)}
	if m.at == exchange {
		offer.Group += ": " + t.price
		if offer.Blocked == "" && m.room(t.balance, t.by) < tradePoints {
			offer.Blocked = fmt.Sprintf("The %ss have no room to balance it.", t.balance)
		}
	}
	return offer, true
}

// parse finds the trade and the attribute of a choice such as "raise:courage", if the step has it.
func (m *machine) parse(choice string) (trade, *gamefile.Score) {
	verb, id, _ := strings.Cut(choice, ":")
	def := m.rs.Scores.Get(id)
	for _, t := range trades(m.rs) {
		if def == nil || t.verb != verb {
			continue
		}
		if m.at == exchange && def.Group == t.first || m.at == pay && t == m.trade && def.Group == t.balance {
			return t, def
		}
	}
	return trade{}, nil
}

// room is how many points a group's attributes can still move in a direction.
func (m *machine) room(group string, by int) int {
	total := 0
	for _, def := range m.rs.Scores.All() {
		if def.Group == group && (m.made.Scores[def.ID]-m.assigned[def.ID])*by >= 0 {
			total += m.distanceToLimit(def, by)
		}
	}
	return total
}

func (m *machine) distanceToLimit(def *gamefile.Score, by int) int {
	group := m.rs.Groups.Get(def.Group)
	number := m.made.Scores[def.ID]
	if by > 0 {
		return max(group.Max-number, 0)
	}
	return max(number-group.Min, 0)
}

func (m *machine) obstacle(def *gamefile.Score, by int) string {
	switch {
	case (m.made.Scores[def.ID]-m.assigned[def.ID])*by < 0:
		return "It has already moved the other way."
	case m.distanceToLimit(def, by) == 0:
		return "It is at the end of its range."
	}
	return ""
}

func (m *machine) Apply(move character.Move) string {
	switch {
	case m.at == rollVirtues:
		rolls := plus(move.Dice, 7)
		lowest := slices.Index(rolls, slices.Min(rolls))
		dropped := rolls[lowest]
		rolls = slices.Delete(rolls, lowest, lowest+1)
		guide.Deal(m.rs, m.made, "virtue", rolls)
		m.at = rollFlaws
		return fmt.Sprintf("Virtues %s. The lowest, %d, is dropped.", words.Numbers(rolls), dropped)
	case m.at == rollFlaws:
		rolls := plus(move.Dice, 1)
		guide.Deal(m.rs, m.made, "flaw", rolls)
		m.at = arrange
		return "Flaws " + words.Numbers(rolls) + "."
	case move.Choice == rules.Assign:
		return guide.Assign(m.rs, m.made, move.Scores)
	case move.Choice == keep:
		m.assigned = maps.Clone(m.made.Scores)
		m.at = exchange
		return "Assigned the rolls."
	case move.Choice == rearrange:
		maps.Copy(m.made.Scores, m.assigned)
		m.at = arrange
		return "Undid all exchanges."
	case move.Choice == rules.Finish:
		return "Finished."
	}
	t, def := m.parse(move.Choice)
	m.made.Scores[def.ID] += t.by
	result := def.Name + " goes to " + words.Number(m.made.Scores[def.ID])
	if m.at == exchange {
		m.trade = t
		m.owed = tradePoints
		m.at = pay
		return result + ", which " + t.price + "."
	}
	m.owed--
	if m.owed == 0 {
		m.at = exchange
	}
	return "In exchange, " + result + "."
}

func plus(dice []int, bonus int) []int {
	rolls := slices.Clone(dice)
	for i := range rolls {
		rolls[i] += bonus
	}
	return rolls
}
