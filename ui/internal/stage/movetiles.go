package stage

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// moveTiles has a button for each thing that the actor can do. Their chances are worked out in the background.
type moveTiles struct {
	*turn
	content  kit.Object
	rows     *kit.Rows[fight.Move]
	shown    []fight.Move
	more     *kit.Pressable
	conflict *kit.Pressable
	footnote *kit.Text

	work      kit.Latest
	asked     int                       // how many times, so that an answer that comes too late is dropped
	of        scene.ID                  // whose prospects these are
	prospects map[string]scene.Prospect // by the move's name
}

func newMoveTiles(t *turn) *moveTiles {
	m := &moveTiles{turn: t, footnote: kit.Small("").Sized(0.8).Wrapped()}
	m.work.Delay = 25 * time.Millisecond // lets the press be painted first
	m.rows = kit.NewRows(kit.Spread(11.5, 0.25), m.tile)
	m.more = kit.Link("", t.refocused(m.pickOther))
	m.conflict = kit.Button("Conflict…", t.refocused(t.conflictDialog))
	m.content = kit.Column(0.1, m.rows.Container, kit.Row(0.3, m.conflict, m.more), m.footnote)
	return m
}

// mostTiles keeps a character with a hundred skills from filling the page.
const mostTiles = 28

// isSeldomRolled reports whether a check gets no button: it is untrained, or a fight rolls it by itself.
func isSeldomRolled(m fight.Move) bool {
	return m.Kind == fight.Test && (m.IsUntrained || m.IsForFights)
}

// inOfferedOrder puts first what the scene is about: in a fight the attacks and spells, and elsewhere the checks.
func (t *turn) inOfferedOrder(s *scene.Scene) []fight.Move {
	rank := func(m fight.Move) int {
		switch {
		case isSeldomRolled(m):
			return 3
		case !s.IsFight() && m.Kind == fight.Test:
			return -1
		case m.Kind == fight.Test:
			return 2
		case m.IsCheck():
			return 1
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(t.moves), func(a, b fight.Move) int { return rank(a) - rank(b) })
}

// offered lists the moves that get buttons.
func (t *turn) offered(s *scene.Scene) []fight.Move {
	moves := t.inOfferedOrder(s)
	isOther := func(m fight.Move) bool {
		return isSeldomRolled(m) || (m.Kind == fight.Test) != (moves[0].Kind == fight.Test)
	}
	if end := slices.IndexFunc(moves, isOther); end > 0 {
		moves = moves[:end]
	}
	return moves[:min(len(moves), mostTiles)]
}

func (m *moveTiles) show(s *scene.Scene) {
	if m.of != m.actor {
		m.of = m.actor
		m.prospects = nil
	}
	m.shown = m.offered(s)
	m.rows.Set(m.shown)
	if s.IsFight() {
		m.more.Label.Set("Other actions and checks…")
	} else {
		m.more.Label.Set("Another check, a spell or an attack…")
	}
	m.footnote.Set("")
	if slices.ContainsFunc(m.shown, func(move fight.Move) bool { return move.IsStandIn }) {
		m.footnote.Set("Traitsmith made up the numbers for these weapons or spells.")
	}
	kit.SetVisible(m.more, len(m.shown) < len(m.moves))
	kit.SetVisible(m.conflict, s.Rules.Contest != nil && m.actor != 0 && !s.Ended())
	m.ask(s)
}

func (m *moveTiles) ask(s *scene.Scene) {
	var actions []scene.Action
	for _, move := range m.shown {
		actions = append(actions, m.likelyAction(move))
	}
	if m.aim != nil {
		aimed := m.aim.Action
		aimed.Targets = slices.Clone(aimed.Targets)
		actions = append(actions, aimed)
	}
	m.asked++
	asked := m.asked
	m.work.Request(func() func() {
		prospects := map[string]scene.Prospect{}
		for _, action := range slices.Backward(actions) {
			if _, isKnown := prospects[action.Move.Name]; !isKnown {
				prospects[action.Move.Name] = s.Prospect(action)
			}
		}
		return func() {
			if asked == m.asked {
				m.answer(prospects)
			}
		}
	})
}

func (m *moveTiles) answer(prospects map[string]scene.Prospect) {
	m.prospects = prospects
	m.rows.Set(m.shown)
	if m.aim != nil && m.proposal == nil {
		m.showHeading()
	}
}

func (m *moveTiles) tile() (kit.Object, func(fight.Move)) {
	var shown fight.Move
	name := kit.Strong("").Limited(1)
	figures := kit.Small("").Sized(0.85).Limited(1)
	tile := kit.NewPressable(kit.Pad(0.4, 0.15, kit.Column(-0.2, name, figures)), func() {
		m.refocus()
		m.pressMove(shown)
	})
	return tile, func(move fight.Move) {
		shown = move
		prospect, isKnown := m.prospects[move.Name]
		ink := theme.ColorNameForeground
		if prospect.Obstacle.Why != "" {
			ink = theme.ColorNameDisabled
		}
		name.Colored(ink).Set(strings.TrimPrefix(move.Name, "Cast "))
		figures.Set(tileFigures(move, prospect, isKnown))
		fill, stroke := fyne.ThemeColorName(look.Card), theme.ColorNameInputBorder
		if m.aim != nil && m.aim.Move.Name == move.Name {
			fill, stroke = theme.ColorNameSelection, theme.ColorNamePrimary
		}
		tile.Resting(fill, stroke)
	}
}

// tileFigures gives a move's chance, its cost and the uses left, in as few letters as they take.
func tileFigures(move fight.Move, p scene.Prospect, isKnown bool) string {
	var parts []string
	switch {
	case !isKnown:
		parts = []string{"…"}
	case p.Obstacle.Why != "":
		parts = []string{p.Obstacle.Brief}
	case p.Err == nil && move.Kind == fight.Strike:
		parts = []string{fmt.Sprintf("%.0f%% to hit", 100*p.Chance)}
	case p.Err == nil:
		parts = []string{fmt.Sprintf("%.0f%% to succeed", 100*p.Chance)}
	}
	if len(p.Costs) > 0 && p.CostIsRolled {
		parts = append(parts, fmt.Sprintf("costs %d+", p.Costs[0].Amount))
	} else if len(p.Costs) > 0 {
		parts = append(parts, fmt.Sprintf("costs %d", p.Costs[0].Amount))
	}
	if move.UsesLeft != nil {
		parts = append(parts, fmt.Sprintf("%d left", *move.UsesLeft))
	}
	if move.IsFree {
		parts = append(parts, "free action")
	}
	return strings.Join(parts, " · ")
}

func chanceText(p scene.Prospect) string {
	if p.IsExact {
		return words.WholePercent(p.Chance)
	}
	return fmt.Sprintf("about %.0f%%", 100*p.Chance)
}

func costText(p scene.Prospect) string {
	var parts []string
	for _, cost := range p.Costs {
		parts = append(parts, fmt.Sprintf("%d %s", cost.Amount, cost.Track))
	}
	if parts != nil && p.CostIsRolled {
		return "at least " + words.And(parts)
	}
	return words.And(parts)
}

func (m *moveTiles) pickOther() {
	pickMove(m.inOfferedOrder(m.scene())[len(m.shown):], m.pressMove)
}

func pickMove(moves []fight.Move, picked func(fight.Move)) {
	options := make([]kit.OptionOf[int], len(moves))
	for i, move := range moves {
		options[i] = kit.OptionOf[int]{ID: i, Name: strings.TrimPrefix(move.Name, "Cast ")}
	}
	kit.Pick("Choose an action, a spell or a check", options, 0, func(i int) { picked(moves[i]) })
}
