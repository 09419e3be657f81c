package home

import (
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/journal"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/notepage"
)

// lastTime shows the end of the journal, and takes remarks for it.
type lastTime struct {
	Host
	content kit.Object
	days    *fyne.Container
	shown   *string // the journal's text
}

func newLastTime(host Host) *lastTime {
	l := &lastTime{Host: host, days: kit.Column(0.8)}
	beside := []kit.Object{
		kit.Link("Recap for the players…", func() { ShowRecap(host.Files) }),
		kit.Link("Open the journal", host.ShowJournal),
	}
	remark := newRemark(host.Files, host.Draft, func() { l.renew(host.Files.Library()) })
	l.content = section(heading("Last session"), beside, l.days, remark)
	return l
}

func (l *lastTime) renew(library *model.Library) {
	text, err := l.Files.Journal()
	if err != nil {
		l.shown = nil
		kit.Fill(l.days, kit.Warning(kit.Sentence(err)))
		return
	}
	if l.shown != nil && *l.shown == text {
		return
	}
	l.shown = &text
	var shown []kit.Object
	for _, day := range latest(journal.Days(text)) {
		blocks := notepage.ShowJournal(day.Note().Blocks(), l.linksFrom(library.JournalPath()))
		shown = append(shown, kit.Column(0.3, kit.Strong(titleOf(day)).Wrapped(), blocks))
	}
	if shown == nil {
		const empty = "Nothing has happened yet. Fights, awards and loot are added to the journal automatically."
		shown = []kit.Object{kit.Small(empty).Wrapped()}
	}
	kit.Fill(l.days, shown...)
}

// latest is the last day that was played before today, and today. A day that is only planned so far is left out.
func latest(days []journal.Day) []journal.Day {
	days = slices.DeleteFunc(days, func(day journal.Day) bool { return day.Date > model.Today() })
	first := len(days) - 1
	for first > 0 && days[first].Date == model.Today() {
		first--
	}
	return days[max(first, 0):]
}

func titleOf(day journal.Day) string {
	switch {
	case day.Heading != day.Date:
		return day.Heading
	case day.Date == model.Today():
		return "Today"
	}
	return journal.InWords(day.Date)
}
