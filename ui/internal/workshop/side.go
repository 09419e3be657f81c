package workshop

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
)

// side is the right-hand panel: the sample or its sheet, above the mistakes and the characters that the rules would
// change.
type side struct {
	*fyne.Container
	workshop    *Workshop
	panels      *kit.Tabs
	seed        uint64
	showOnPanel [2]func(assessment) // by panel, once it is built

	verdict  *kit.Text
	mistakes *kit.Rows[mistake.Mistake]
	showAll  *kit.Pressable // the mistakes, if there are too many to list here
	affected *affected
}

const (
	samplePanel = iota
	previewPanel
)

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
				s.showOnPanel[panel](w.assessment)
			}
		}
	}
	s.panels = kit.NewTabs(&kit.Page{Title: "Sample character", Build: s.sample, OnShown: shown(samplePanel)},
		&kit.Page{Title: "Printed sheet", Build: s.preview, OnShown: shown(previewPanel)})
	s.panels.Select(samplePanel)
	s.mistakes = kit.NewRows(kit.Column(0), func() (kit.Object, func(mistake.Mistake)) {
		var found mistake.Mistake
		text := kit.Body("").Sized(0.9).Wrapped()
		return kit.NewPressable(kit.Pad(0.2, 0.15, text), func() { w.goTo(found) }), func(shown mistake.Mistake) {
			found = shown
			text.Set(describe(w.assessment.draft, shown))
		}
	})
	s.showAll = kit.Link("Show all…", w.pickMistake)
	s.showAll.Hidden = true
	use := kit.Flow(0.2,
		kit.Link("New character", w.NewCharacter),
		kit.Link("Generate NPCs…", w.Generate),
		kit.Link("New scene", w.NewScene))
	verdict := kit.Row(0, kit.Grow(s.verdict), s.showAll)
	s.Container = kit.Column(0,
		kit.Grow(kit.Pad(0, 0.2, s.panels.Container)),
		kit.Rule(),
		kit.UpTo(13, 0.3, kit.Column(0.2, verdict, s.mistakes.Container, s.affected.Pressable)),
		kit.Rule(),
		kit.Pad(0.5, 0.2, use))
	return s
}

// Panels are the sample and the preview.
func (w *Workshop) Panels() *kit.Tabs { return w.side.panels }

func (s *side) show(o assessment) {
	if count := len(o.verdict.Mistakes); count == 0 {
		s.verdict.Colored(theme.ColorNameSuccess).Set("No errors found")
	} else {
		s.verdict.Colored(theme.ColorNameError).Set(words.Count(count, "mistake"))
	}
	s.mistakes.Set(o.verdict.Mistakes[:min(len(o.verdict.Mistakes), mostMistakesShown)])
	kit.SetVisible(s.showAll, len(o.verdict.Mistakes) > mostMistakesShown)
	s.showOnPanel[s.panels.Current()](o)
	s.affected.follow(o.verdict)
}

func (s *side) preview() kit.Object {
	panel, show := paper.SheetPreview()
	s.showOnPanel[previewPanel] = func(o assessment) {
		if o.sample != nil {
			show(o.sample)
		}
	}
	return panel
}
