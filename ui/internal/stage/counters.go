package stage

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/rules/limit"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// counters shows a scene's counters and clocks, for the GM to move.
type counters struct {
	*table
	none    *kit.Text
	content *fyne.Container
	rows    *kit.Rows[scene.Counter]
}

func newCounters(t *table) *counters {
	c := &counters{table: t}
	c.rows = kit.NewRows(kit.Column(0.15), c.row)
	head := kit.Row(0, kit.Grow(sideHeading("Counters")), kit.Link("Add…", t.refocused(c.add)))
	c.none = kit.Small("Count anything, such as arrows left.").Sized(0.85).Limited(1)
	c.content = kit.Column(0.1, head, c.none, c.rows.Container)
	return c
}

func (c *counters) show(s *scene.Scene) {
	c.rows.Set(s.Counters)
	kit.SetVisible(c.none, len(s.Counters) == 0)
}

func (c *counters) row() (kit.Object, func(scene.Counter)) {
	var shown scene.Counter
	countTo := func(n int) { c.document.Replace(c.scene().CountTo(shown, n)) }
	label := kit.Body("").Sized(0.9).Limited(2)
	name := kit.NewPressable(kit.Pad(0.1, 0.1, label), func() { c.edit(shown) })
	stepper := kit.NewStepper(-limit.Number, limit.Number, 0, countTo)
	stepper.OnEnter = c.refocus
	clock := kit.NewClock(func(filled int) { countTo(filled) })
	return kit.Row(0.4, kit.Grow(name), clock, stepper.Box), func(counter scene.Counter) {
		shown = counter
		n := c.scene().Counted(counter)
		label.Set(counter.Name)
		stepper.Min, stepper.Max = -limit.Number, limit.Number
		if counter.Segments > 0 {
			stepper.Min, stepper.Max = 0, counter.Segments
		}
		stepper.Set(n)
		clock.Draw(n, counter.Segments, 2.6)
		kit.SetVisible(clock, counter.Segments > 0)
	}
}

func (c *counters) add() {
	s := c.scene()
	if len(s.Counters) >= scene.MostCounters {
		const pattern = "A scene holds %d clocks and counters at most."
		kit.Tell("No more can be added", fmt.Sprintf(pattern, scene.MostCounters))
		return
	}
	var fresh scene.Counter
	if !s.IsFight() {
		fresh.Segments = usualSegments
	}
	c.edit(fresh)
}

const usualSegments = 6

func (c *counters) edit(counter scene.Counter) {
	name := kit.NewField("Such as Arrows, or The guards arrive", nil)
	name.Set(counter.Name)
	start := kit.NewStepper(-limit.Number, limit.Number, counter.Start, nil)
	shapes := []kit.OptionOf[int]{{ID: 0, Name: "A counter"}}
	for segments := 2; segments <= scene.MostSegments; segments++ {
		shapes = append(shapes, kit.OptionOf[int]{ID: segments, Name: fmt.Sprintf("A clock of %d segments", segments)})
	}
	shape := kit.NewChoice("A counter or a clock?", shapes, counter.Segments, nil)
	isShown := kit.Ticked("Show it in the players' window", counter.IsShown, func(on bool) { counter.IsShown = on })
	const help = "A counter keeps any number, such as arrows left. " +
		"A clock is a circle that you fill in, one segment at a time, as an event draws near."
	body := kit.Column(0.5, kit.Small(help).Wrapped(), kit.Labelled("Name", name),
		kit.Row(0.5, kit.Grow(kit.Labelled("Kind", shape.Pressable)), kit.Labelled("Starts at", start.Box)),
		kit.Row(0, isShown))
	d := kit.NewDialog("Clock or counter", body)
	keep := kit.OnSubmit(body, d.Then(func() {
		counter.Name = cmp.Or(strings.TrimSpace(name.Text), "Counter")
		counter.Segments = shape.ID()
		counter.Start = start.Value()
		c.document.Replace(c.scene().WithCounter(counter))
		c.refocus()
	}))
	remove := kit.Link("Remove", d.Then(func() { c.document.Replace(c.scene().WithoutCounter(counter.ID)) }))
	remove.Hidden = counter.ID == 0
	d.Open(remove, kit.Spacer(), d.Cancel(), kit.Primary("OK", keep))
}
