package joyousheroes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/guide"
	"traitsmith/rules/words"
)

// The steps.
const (
	rollStats   = "stats"
	rerollStat  = "low-die"
	arrange     = "arrange"
	chooseRoles = "roles"
	rollForFlaw = "flaw-die"
	chooseBase  = "base"
	extraPair   = "pair"
	extraTalent = "pair-talent"
	rollTable   = "table"
	rollSplit   = "split"
	rollLevel   = "level"
	pickLevel   = "pick-level"
	rollHolding = "holding"
)

// The choices that are not a role, a trait or a level.
const (
	roll  = "roll"
	keep  = "keep"
	forgo = "forgo"
)

type machine struct {
	rs   *rules.RuleSet
	made *character.Build
	at   string

	stats      []int  // 0 while a die waits to be rolled again
	talents    int    // still to gain
	flaws      int    // base Flaws still to choose
	inPairs    bool   // the base traits are settled
	mustRoll   bool   // the Flaw of this pair was chosen
	rolling    string // the group that is being rolled for
	category   int
	row        int
	secondHome bool // Wealthy is at its further roll

	pickedByHand bool     // the newest trait was taken on another page, with its level
	rolled       []string // the traits that the dice gave
	unearned     []string // traits that were added by hand when none was owed, and so only open or close others
}

func newMachine(rs *rules.RuleSet, made *character.Build) guide.Machine {
	return &machine{rs: rs, made: made, at: rollStats, talents: engine.Allowance(rs, "talents")}
}

func (m *machine) At() string { return m.at }

func (m *machine) newest() (*character.Trait, *gamefile.Trait) {
	t := &m.made.Traits[len(m.made.Traits)-1]
	return t, m.rs.Traits.Get(t.ID)
}

func (m *machine) Describe() (rules.Step, []string) {
	rollOnly := func(title, prompt string, automatic bool) (rules.Step, []string) {
		return rules.Step{Title: title, Prompt: prompt, Automatic: automatic}, []string{roll}
	}
	switch m.at {
	case rollStats:
		return rollOnly(
			"Roll the stats",
			"Roll five dice, one for each stat. A die that shows 3, 4 or 5 is kept. "+
				"A 6 counts as 5, and earns a Talent. "+
				"A 1 or 2 is rolled again, and earns a Talent to make up for it.",
			false,
		)
	case rerollStat:
		return rollOnly("Roll a low die again", "Another 1 or 2 gives a stat of 4 and a Flaw.", true)
	case arrange:
		return rules.Step{Title: "Assign the stats", Prompt: "Choose which roll goes to which stat.",
			Pools: []rules.Pool{guide.Pool(m.rs, m.made, "stat")}}, []string{keep}
	case chooseRoles:
		return rules.Step{
				Title:  "Choose roles",
				Prompt: "Take any of these, or none. They open or close some Talents and Flaws.",
			},
			append([]string{keep}, m.rs.Roles.IDs()...)
	case rollForFlaw:
		return rollOnly("Roll for a Flaw", "Roll one die. A 6 gives a Flaw, which you choose.", false)
	case rollTable:
		return rollOnly(
			"Roll a "+m.rs.Groups.Name(m.rolling),
			"The first die gives the category, and the second the row.",
			true,
		)
	case rollSplit:
		return rollOnly("Roll to choose between the results",
			"This row of the table has several results. One more die decides.", true)
	case rollHolding:
		return rollOnly("Roll for extra property", "A 6, or a die higher than Intellect, gives nothing more.", true)
	case rollLevel:
		_, def := m.newest()
		return rollOnly("Roll the level of "+def.Name, "One die gives its level. "+levelsOf(def), true)
	case pickLevel:
		_, def := m.newest()
		var levels []string
		for level := range def.Levels {
			levels = append(levels, strconv.Itoa(level+1))
		}
		prompt := cmp.Or(def.About, "The GM decides the level.")
		return rules.Step{Title: "Pick the level of " + def.Name, Prompt: prompt}, levels
	}
	step, choices := m.describeGaining()
	if len(m.unearned) > 0 {
		step.Prompt += " Taken on another page, but not earned: " + words.And(audit.Names(m.rs, m.unearned)) + "."
	}
	return step, choices
}

func (m *machine) Offer(choice string) (rules.Offer, bool) {
	if edit, id, byHand := strings.Cut(choice, ":"); byHand && (edit == added || edit == removed) {
		return rules.Offer{}, m.allowsEdit(edit, id)
	}
	switch m.at {
	case rollStats:
		return rules.Offer{Label: "Roll five dice", Dice: 5}, choice == roll
	case rollTable:
		return rules.Offer{Label: "Roll two dice", Dice: 2}, choice == roll
	case rerollStat, rollForFlaw, rollSplit, rollLevel, rollHolding:
		return rules.Offer{Label: "Roll one die", Dice: 1}, choice == roll
	case arrange:
		return rules.Offer{Label: "Use these scores"}, choice == keep
	case chooseRoles:
		role := m.rs.Roles.Get(choice)
		if role == nil {
			return rules.Offer{Label: "Continue"}, choice == keep
		}
		verb := "Take "
		if slices.Contains(m.made.Roles, choice) {
			verb = "Drop "
		}
		return rules.Offer{Label: verb + role.Name, About: role.About, Group: "Roles"}, true
	case pickLevel:
		_, def := m.newest()
		level, _ := strconv.Atoi(choice)
		offer := rules.Offer{Label: def.Name + " " + choice, About: def.Levels.At(level), Group: "Levels"}
		return offer, level >= 1 && level <= len(def.Levels)
	}
	return m.offerGaining(choice)
}

func (m *machine) Apply(move character.Move) string {
	if edit, id, byHand := strings.Cut(move.Choice, ":"); byHand && (edit == added || edit == removed) {
		return m.applyEdit(edit, id)
	}
	switch m.at {
	case rollStats, rerollStat:
		return m.readStatDice(move.Dice)
	case arrange:
		if move.Choice == rules.Assign {
			return guide.Assign(m.rs, m.made, move.Scores)
		}
		m.at = chooseRoles
		return "Assigned the rolls."
	case chooseRoles:
		if move.Choice == keep {
			m.at = rollForFlaw
			return "Settled the roles."
		}
		held := !slices.Contains(m.made.Roles, move.Choice)
		m.made.SetRole(move.Choice, held)
		if !held {
			return "Dropped the role " + m.rs.Roles.Name(move.Choice) + "."
		}
		return "Took the role " + m.rs.Roles.Name(move.Choice) + "."
	case rollForFlaw:
		says := "No Flaw from this roll."
		if move.Dice[0] == 6 {
			m.flaws++
			says = "A 6: one Flaw to choose."
		}
		m.goToWhatIsOwed()
		return says
	}
	return m.applyGaining(move)
}

func (m *machine) readStatDice(dice []int) string {
	again := m.at == rerollStat
	talents := 0
	flaws := 0
	for _, die := range dice {
		stat := die
		switch {
		case die == 6:
			stat = 5
			talents++
		case die <= 2 && again:
			stat = 4
			flaws++
		case die <= 2:
			stat = 0
			talents++
		}
		if again {
			m.stats[slices.Index(m.stats, 0)] = stat
		} else {
			m.stats = append(m.stats, stat)
		}
	}
	m.talents += talents
	m.flaws += flaws
	says := "Earns " + countInWords(talents, flaws) + "."
	m.at = rerollStat
	if slices.Contains(m.stats, 0) {
		return says + " A low die is rolled again."
	}
	limits := m.rs.Groups.Get("stat")
	for i, stat := range m.stats { // house rules may have narrowed the range
		m.stats[i] = min(max(stat, limits.Min), limits.Max)
	}
	guide.Deal(m.rs, m.made, "stat", m.stats)
	m.at = arrange
	return says + " The stats are " + words.Numbers(m.stats) + "."
}
