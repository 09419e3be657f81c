package workshop

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
	"traitsmith/ui/internal/play"
	"traitsmith/ui/internal/values"
)

// side is the right-hand panel: the sample or its sheet, above the mistakes and the characters that the rules would change.
type side struct {
	*fyne.Container
	workshop *Workshop
	panels   *kit.Tabs
	seed     uint64
	showers  [2]func(outlook) // by panel, once it is built

	verdict  *kit.Text
	mistakes *kit.Rows[mistake.Mistake]
	showAll  *kit.Pressable // the mistakes, if there are too many to list here
	affected *affected
}

const samplePanel, previewPanel = 0, 1

// Each line is a widget, which every key has to pay for. The rest are in a list that opens on request.
const (
	mostMistakesShown = 20
	mostFiguresShown  = 80
)

func newSide(w *Workshop) *side {
	s := &side{workshop: w, seed: 1, verdict: kit.Strong("").Limited(1), affected: newAffected(w)}
	shown := func(panel int) func(bool) {
		return func(shown bool) {
			if shown {
				w.Previewing(panel == previewPanel)
				s.showers[panel](w.outlook)
			}
		}
	}
	s.panels = kit.NewTabs(&kit.Page{Title: "Sample", Build: s.sample, OnShown: shown(samplePanel)},
		&kit.Page{Title: "Preview", Build: s.preview, OnShown: shown(previewPanel)})
	s.panels.Select(samplePanel)
	s.mistakes = kit.NewRows(kit.Column(0), func() (kit.Object, func(mistake.Mistake)) {
		var found mistake.Mistake
		text := kit.Body("").Sized(0.9).Wrapped()
		return kit.NewPressable(kit.Pad(0.2, 0.15, text), func() { w.goTo(found) }), func(shown mistake.Mistake) {
			found = shown
			text.Set(describe(w.outlook.draft, shown))
		}
	})
	s.showAll = kit.Link("Show all…", w.pickMistake)
	s.showAll.Hidden = true
	use := kit.Flow(0.2, kit.Link("New character", w.NewCharacter), kit.Link("Generate NPCs…", w.Generate), kit.Link("Cast a scene", w.NewScene))
	s.Container = kit.Column(0, kit.Grow(kit.Pad(0, 0.2, s.panels.Container)), kit.Rule(),
		kit.UpTo(13, 0.3, kit.Column(0.2, kit.Row(0, kit.Grow(s.verdict), s.showAll), s.mistakes.Container, s.affected.Pressable)), kit.Rule(), kit.Pad(0.5, 0.2, use))
	return s
}

// Panels are the sample and the preview.
func (w *Workshop) Panels() *kit.Tabs { return w.side.panels }

func (s *side) show(o outlook) {
	if count := len(o.verdict.Mistakes); count == 0 {
		s.verdict.Colored(theme.ColorNameSuccess).Set("No mistakes")
	} else {
		s.verdict.Colored(theme.ColorNameError).Set(words.Count(count, "mistake"))
	}
	s.mistakes.Set(o.verdict.Mistakes[:min(len(o.verdict.Mistakes), mostMistakesShown)])
	kit.SetVisible(s.showAll, len(o.verdict.Mistakes) > mostMistakesShown)
	s.showers[s.panels.Current()](o)
	s.affected.follow(o.verdict)
}

func (s *side) preview() kit.Object {
	panel, show := paper.SheetPreview()
	s.showers[previewPanel] = func(o outlook) {
		if o.sample != nil {
			show(o.sample)
		}
	}
	return panel
}

// figure is a line of the sample.
type figure struct{ name, figure, working string }

func (s *side) sample() kit.Object {
	name, trouble := kit.Heading("").Limited(1), kit.Warning("")
	another := kit.Link("Another", func() {
		s.seed++
		s.workshop.reckon()
	})
	heading, says, others := kit.Strong("").Colored(theme.ColorNamePrimary).Wrapped(), kit.Small("").Wrapped(), kit.Lines(kit.Small)
	chart, showChart := play.Chart()
	tried := kit.Card(kit.Column(0.2, heading, says, chart, others.Container))
	tried.Hidden = true
	figures := kit.NewRows(kit.Column(0), func() (kit.Object, func(figure)) {
		row, show := values.FigureRow()
		return row, func(f figure) { show(f.name, f.figure, f.working) }
	})
	showAll := kit.Link("Show all figures…", func() { listFigures(s.workshop.outlook.figures) })
	showAll.Hidden = true
	s.showers[samplePanel] = func(o outlook) {
		if o.sample == nil {
			return
		}
		name.Set(strings.TrimSuffix(o.sample.Build.Title()+", "+o.sample.Build.Details["concept"], ", "))
		trouble.Set("")
		if o.trouble != nil {
			trouble.Set("The generator fails. " + kit.Sentence(o.trouble))
		}
		heading.Set(o.heading)
		says.Set(o.says)
		trial := *cmp.Or(o.trial, &rules.Trial{})
		showChart(trial)
		var lines []string
		for _, other := range trial.Others {
			lines = append(lines, other.Label+": "+words.Percent(other.Chance))
		}
		others.Set(lines)
		kit.SetVisible(tried, o.heading != "")
		figures.Set(o.figures[:min(len(o.figures), mostFiguresShown)])
		kit.SetVisible(showAll, len(o.figures) > mostFiguresShown)
	}
	return kit.Scroll(kit.Column(0.3, kit.Row(0, kit.Grow(name), another), trouble, tried, figures.Container, showAll))
}

func listFigures(figures []figure) {
	options := make([]kit.OptionOf[int], len(figures))
	for i, f := range figures {
		options[i] = kit.OptionOf[int]{ID: i, Name: f.name + " " + f.figure, About: f.working}
	}
	kit.Pick("The sample's figures", options, 0, func(int) {})
}

// figuresOf lists what a character has chosen, and then what follows from that.
func figuresOf(s *rules.Sheet) (figures []figure) {
	held := map[string][]string{} // by group
	for _, score := range s.Scores {
		held[score.Def.Group] = append(held[score.Def.Group], score.Def.Name+"\u00a0"+words.Number(score.Number))
	}
	for _, id := range s.Build.Roles {
		if role := s.Rules.Roles.Get(id); role != nil {
			held[role.Group] = append(held[role.Group], role.Name)
		}
	}
	for _, skill := range s.Skills {
		held[skill.Def.Group] = append(held[skill.Def.Group], skill.Title()+"\u00a0"+words.Number(skill.Level))
	}
	for _, trait := range s.Traits {
		held[trait.Def.Group] = append(held[trait.Def.Group], trait.Rank())
	}
	add := func(title string, names []string) {
		if more := len(names) - mostFiguresShown; more > 0 {
			names = append(names[:mostFiguresShown], fmt.Sprintf("and %d more", more))
		}
		if names != nil {
			figures = append(figures, figure{name: title, working: strings.Join(names, ", ")})
		}
	}
	for _, group := range s.Rules.Groups.All() {
		add(group.Plural, held[group.ID])
	}
	var carried []string
	for i := range s.Build.Items {
		carried = append(carried, s.Rules.ItemName(&s.Build.Items[i]))
	}
	add("Equipment", carried)
	for _, value := range display.Values(s) {
		figures = append(figures, figure{value.Def.Name, value.Text(), value.Working.String()})
		if last := &figures[len(figures)-1]; last.working == words.Number(value.Number) {
			last.working = ""
		}
	}
	attacks := fight.Table(s)
	for _, row := range attacks.Rows {
		add(row.Label, []string{values.Cells(attacks.Columns, row)})
	}
	for _, fact := range s.Facts {
		add(fact.Name, []string{fact.Text})
	}
	return figures
}
