package stage

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// logEntry is an event's sentence. A press opens the log there, with its working.
func (t *table) logEntry() (kit.Object, func(*scene.Event)) {
	var shown *scene.Event
	says := kit.Body("").Sized(0.9).Wrapped()
	open := func(fyne.Position) { t.refocused(func() { t.logDialog(shown) })() }
	return kit.Spot(says, open), func(event *scene.Event) {
		shown = event
		says.Set(event.Line())
	}
}

// remarkField takes the GM's own words for the log.
func (t *table) remarkField() *kit.Field {
	field := kit.NewField("Type a remark for the log", nil)
	field.OnEnter = func() {
		text := field.Text
		field.Set("")
		t.refocus()
		t.document.Replace(t.scene().WithRemark(text))
	}
	field.OnKey = onEscape(t.refocus)
	return field
}

// logDialog shows the whole log, newest first, and begins at an event if it is given one. Any entry can be struck out.
func (t *table) logDialog(first *scene.Event) {
	detail := kit.Body("").Sized(0.9).Wrapped()
	list := kit.NewList(func() (kit.Object, func(*scene.Event)) {
		says := kit.Body("").Limited(1)
		return says, func(event *scene.Event) { says.Set(event.Line()) }
	})
	list.OnCurrent = func(event *scene.Event) {
		detail.Set(strings.Join(append([]string{event.Says}, event.Working...), "\n"))
	}
	show := func() {
		events := slices.Clone(t.scene().Log)
		slices.Reverse(events)
		detail.Set("Nothing has happened yet.")
		list.Set(events)
		list.Step(0)
	}
	strike := func() {
		event, ok := list.Current()
		if ok && t.scene().Ended() && event.Ending == nil && !event.IsRemark {
			detail.Set("The fight has ended, and its results may have been saved to the characters. " +
				"Remove the ending from the log first.")
		} else if ok {
			t.strike(slices.Index(t.scene().Log, event), show)
		}
	}
	steer := list.OnKey
	list.OnKey = func(name fyne.KeyName) bool {
		if name == fyne.KeyDelete || name == fyne.KeyBackspace {
			strike()
			return true
		}
		return steer(name)
	}
	below := kit.NewBox(look.Panel, kit.Portion(10, 0.25, kit.Scroll(detail)))
	d := kit.NewDialog("The log", kit.Column(0.4, kit.Grow(list.Pressable), below))
	d.Width, d.Height = 56, 44
	hint := kit.Small("This undoes the selected entry only. Later entries stay.").Limited(1)
	d.Open(kit.Button("Remove from the log", strike), kit.Grow(hint), kit.Primary("Close", d.Close))
	show()
	list.MoveTo(slices.Index(list.Items(), first))
}

// strike calls done unless the GM keeps an ending after all.
func (t *table) strike(index int, done func()) {
	striking := t.transitionBy(func(s *scene.Scene) *scene.Scene { return s.WithoutEvent(index) })
	t.settle(transition{striking.next, func() {
		striking.apply()
		done()
	}})
}
