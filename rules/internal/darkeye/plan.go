package darkeye

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/guide"
	"traitsmith/rules/words"
)

func (planner) Plan(s *rules.Sheet, role string) (rules.Plan, error) {
	hero := s.Rules.Roles.Get(role)
	if hero == nil {
		return rules.Plan{}, fmt.Errorf("there is no hero type %q", role)
	}
	if guide.Finished(s.Build.Log) {
		return rules.Plan{}, errors.New("the creation is finished; reopen its last step first")
	}
	run, err := creation.Replay(s.Rules, s.Build.Log)
	if err != nil {
		return rules.Plan{}, err
	}
	return run.Machine.(*machine).plan(hero)
}

func (m *machine) plan(hero *gamefile.Role) (rules.Plan, error) {
	if m.at == rollVirtues || m.at == rollFlaws {
		return rules.Plan{}, errors.New("roll the virtues and the flaws first")
	}
	sides := map[string]*side{"virtue": m.side("virtue", hero), "flaw": m.side("flaw", hero)}
	raise := trades(m.rs)[0]
	lower := trades(m.rs)[1]
	points := func(t trade, group string, count int) int {
		if group == t.first {
			return count
		}
		return count * tradePoints
	}
	for total := range mostMoved {
		for raises := range total + 1 {
			moved := func(group string) (up, down int) {
				return points(raise, group, raises), points(lower, group, total-raises)
			}
			if !sides["virtue"].allows(moved("virtue")) || !sides["flaw"].allows(moved("flaw")) {
				continue
			}
			up, down := moved("flaw") // of equally short ways, take one that spares Magic Resistance
			sides["flaw"] = sides["flaw"].lowering(slices.Index(m.members("flaw"), "superstition"), up, down)
			assigned := map[string]int{}
			final := map[string]int{}
			for group, side := range sides {
				rolls, ends := side.solve(moved(group))
				for i, id := range m.members(group) {
					assigned[id] = rolls[i]
					final[id] = ends[i]
				}
			}
			return rules.Plan{Moves: m.movesTo(assigned, final), Summary: m.summary(assigned, final, total)}, nil
		}
	}
	const noWay = "no assignment of these dice, with any exchanges, meets the type %s; choose another, or start again"
	return rules.Plan{}, fmt.Errorf(noWay, hero.Name)
}

func (m *machine) side(group string, hero *gamefile.Role) *side {
	limits := m.rs.Groups.Get(group)
	var rolls []int
	var wanted []bounds
	for _, id := range m.members(group) {
		within := bounds{limits.Min, limits.Max}
		if least, limited := hero.Min[id]; limited {
			within.low = max(within.low, least)
		}
		if most, limited := hero.Max[id]; limited {
			within.high = min(within.high, most)
		}
		roll := m.made.Scores[id]
		if m.at != arrange {
			roll = m.assigned[id]
		}
		rolls = append(rolls, roll)
		wanted = append(wanted, within)
	}
	return newSide(rolls, wanted)
}

func (m *machine) movesTo(assigned, final map[string]int) []character.Move {
	var moves []character.Move
	if m.at != arrange {
		moves = append(moves, character.Move{Step: m.at, Choice: rearrange})
	}
	moves = append(moves, character.Move{
		Step:   arrange,
		Choice: rules.Assign,
		Scores: assigned,
	}, character.Move{Step: arrange, Choice: keep})
	for _, t := range trades(m.rs) {
		steps := func(group string) (choices []string) {
			for _, id := range m.members(group) {
				for range (final[id] - assigned[id]) * t.by {
					choices = append(choices, t.verb+":"+id)
				}
			}
			return choices
		}
		payments := steps(t.balance)
		for i, choice := range steps(t.first) {
			moves = append(moves, character.Move{Step: exchange, Choice: choice})
			for _, payment := range payments[i*tradePoints : (i+1)*tradePoints] {
				moves = append(moves, character.Move{Step: pay, Choice: payment})
			}
		}
	}
	return moves
}

func (m *machine) summary(assigned, final map[string]int, exchanges int) string {
	var scores, changes []string
	for _, id := range append(m.members("virtue"), m.members("flaw")...) {
		scores = append(scores, fmt.Sprintf("%s %d", m.rs.NameOf(id), assigned[id]))
		if final[id] != assigned[id] {
			changes = append(changes, fmt.Sprintf("%s to %d", m.rs.NameOf(id), final[id]))
		}
	}
	summary := "Assign " + words.And(scores) + ".\n\n"
	if m.at != arrange && !maps.Equal(m.made.Scores, m.assigned) {
		summary = "This first undoes the exchanges that you have made.\n\n" + summary
	}
	if exchanges == 0 {
		return summary + "No exchange is needed."
	}
	return summary + fmt.Sprintf(
		"Then make %s, the fewest that will do: %s.",
		words.Count(exchanges, "exchange"),
		words.And(changes),
	)
}
