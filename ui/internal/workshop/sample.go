package workshop

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/play"
	"traitsmith/ui/internal/values"
)

// figure is a line of the sample.
type figure struct{ name, figure, working string }

func (s *side) sample() kit.Object {
	name := kit.Heading("").Limited(1)
	trouble := kit.Warning("")
	another := kit.Link("New sample", func() {
		s.seed++
		s.workshop.assess()
	})
	heading := kit.Strong("").Colored(theme.ColorNamePrimary).Wrapped()
	explanation := kit.Small("").Wrapped()
	others := kit.Lines(kit.Small)
	chart, showChart := play.Chart()
	tried := kit.Card(kit.Column(0.2, heading, explanation, chart, others.Container))
	tried.Hidden = true
	figures := kit.NewRows(kit.Column(0), func() (kit.Object, func(figure)) {
		row, show := values.FigureRow()
		return row, func(f figure) { show(f.name, f.figure, f.working) }
	})
	showAll := kit.Link("Show all values…", func() { listFigures(s.workshop.assessment.figures) })
	showAll.Hidden = true
	s.showOnPanel[samplePanel] = func(o assessment) {
		if o.sample == nil {
			return
		}
		name.Set(strings.TrimSuffix(o.sample.Build.Title()+", "+o.sample.Build.Details["concept"], ", "))
		trouble.Set("")
		if o.trouble != nil {
			trouble.Set("No sample character can be generated. " + kit.Sentence(o.trouble))
		}
		heading.Set(o.heading)
		explanation.Set(o.explanation)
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
	about := kit.Small("A made-up character, to show what these rules do. It is not saved.").Wrapped()
	head := kit.Row(0, kit.Grow(name), another)
	return kit.Scroll(kit.Column(0.3, about, head, trouble, tried, figures.Container, showAll))
}

func listFigures(figures []figure) {
	options := make([]kit.OptionOf[int], len(figures))
	for i, f := range figures {
		options[i] = kit.OptionOf[int]{ID: i, Name: f.name + " " + f.figure, About: f.working}
	}
	kit.Pick("The sample character's values", options, 0, func(int) {})
}

// figuresOf lists what a character has chosen, and then what follows from that.
func figuresOf(s *rules.Sheet) (figures []figure) {
	held := map[string][]string{} // by group
	for _, score := range s.Scores {
		level := s.Rules.LevelText(&score.Def.Entry, score.Number)
		held[score.Def.Group] = append(held[score.Def.Group], score.Def.Name+"\u00a0"+level)
	}
	for _, id := range s.Build.Roles {
		if role := s.Rules.Roles.Get(id); role != nil {
			held[role.Group] = append(held[role.Group], role.Name)
		}
	}
	for _, skill := range s.Skills {
		level := s.Rules.LevelText(&skill.Def.Entry, skill.Level)
		held[skill.Def.Group] = append(held[skill.Def.Group], skill.Title()+"\u00a0"+level)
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
	var items []string
	for i := range s.Build.Items {
		items = append(items, s.Rules.ItemName(&s.Build.Items[i]))
	}
	add("Equipment", items)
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
