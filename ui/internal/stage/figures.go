package stage

import (
	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/limit"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// askFigures asks for a name and the few numbers that a fight reads.
func askFigures(title, verb string, figures scene.Figures, use func(*rules.Sheet) error) {
	name := kit.NewField("", nil)
	damage := kit.NewField("Such as d6+2", nil)
	problem := kit.Warning("")
	name.Set(figures.Name)
	grid := kit.Grid(11, 0.4)
	steppers := map[*int]*kit.Stepper{} // by the number that each sets
	ask := func(label string, number *int) {
		stepper := kit.NewStepper(-limit.Number, limit.Number, *number, nil)
		stepper.OnMistake = func(mistake error) {
			if mistake == nil {
				problem.Set("")
			} else {
				problem.Set(label + ": " + mistake.Error() + ".")
			}
		}
		steppers[number] = stepper
		grid.Add(kit.Labelled(label, stepper.Box))
	}
	for i := range figures.Values {
		ask(figures.Values[i].Name, &figures.Values[i].Number)
	}
	if line := figures.Line; line != nil {
		if fight.RollsToHit(figures.Rules()) {
			ask("Attack", &line.Attack)
		}
		if fight.HasDefence(figures.Rules()) {
			ask("Defence", &line.Defence)
		}
		damage.Set(line.Damage)
		damage.OnChanged = func(text string) { line.Damage = text }
		grid.Add(kit.Labelled("Damage", damage))
	}
	room := kit.Sized(0, 2.6, kit.Column(0, problem)) // kept free, or a message would be scrolled out of view
	d := kit.NewDialog(title, kit.Column(0.5, kit.Labelled("Name", name), grid, room))
	d.Width = 42
	d.OpenForm(verb, func() {
		figures.Name = name.Text
		for number, stepper := range steppers {
			*number = stepper.Value()
		}
		sheet, err := figures.Sheet()
		if err == nil {
			err = use(sheet)
		}
		if !problem.Failed(err) {
			d.Close()
		}
	})
}
