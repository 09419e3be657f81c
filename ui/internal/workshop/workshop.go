// Package workshop is the editor of a game, and of house rules. Its forms are data, in the folder forms.
package workshop

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/draft"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// Host is the window around the editor.
type Host struct {
	Systems    *rules.Registry
	Characters func() []*rules.Sheet // those of the campaign that play the game; it runs in the background
	Say        func(notice string)
	Previewing func(shown bool)

	// These save first.
	NewCharacter, Generate, NewScene func()
}

// Workshop is an open game or house rules.
type Workshop struct {
	Host
	document *model.RulesDocument
	Pages    *kit.Tabs
	Side     kit.Object

	steps      []*stepPage
	side       *side
	advanced   bool   // house rules show their formulas
	refresh    func() // of the page in view
	assessment assessment
	work       kit.Latest
}

// New makes the editor.
func New(document *model.RulesDocument, host Host) *Workshop {
	w := &Workshop{Host: host, document: document, refresh: func() {}}
	w.side = newSide(w)
	w.Side = w.side.Container
	var pages []*kit.Page
	for i, s := range forms().Steps {
		page := &stepPage{Workshop: w, step: s, index: i}
		w.steps = append(w.steps, page)
		title := s.Title
		if w.draft().Book() != nil {
			title = cmp.Or(forms().Simple.Steps[title].Title, title)
		}
		pages = append(pages, &kit.Page{Title: title, Build: page.build, OnShown: page.shown})
	}
	if book := w.draft().Book(); book != nil && HasStandIns(book) {
		pages = append(pages, w.bookFigures())
	}
	w.Pages = kit.NewTabs(pages...)
	w.Pages.Select(0)
	document.OnChange(func() {
		w.refresh()
		w.assess()
	})
	return w
}

func (w *Workshop) draft() *draft.Draft { return w.document.Draft() }

// Shown has it look at the campaign's characters again.
func (w *Workshop) Shown() { w.side.affected.reread() }

// Enter puts the focus in the current entry.
func (w *Workshop) Enter() {
	if page := w.step(); page != nil && page.entry != nil {
		page.form().focus(nil)
	}
}

// ShowBookFigures goes to the page on which our stand-ins are replaced.
func (w *Workshop) ShowBookFigures() { w.Pages.Enter(len(w.steps)) }

// step is the one in view, or nil on another page.
func (w *Workshop) step() *stepPage {
	if w.Pages == nil || w.Pages.Current() >= len(w.steps) {
		return nil
	}
	return w.steps[w.Pages.Current()]
}

// typed takes an edit that shares its undo step with the keys typed just before it in the same place.
func (w *Workshop) typed(path draft.Path, next *draft.Draft) {
	w.document.Type(strings.Join(path, "\n"), next)
}

// reveal shows the entry that a path is in, and reports whether any step has it.
func (w *Workshop) reveal(path draft.Path) bool {
	at := slices.IndexFunc(w.steps, func(p *stepPage) bool { return indexOfEntry(p.rows(), entryOf(path)) >= 0 })
	if at >= 0 {
		w.Pages.Select(at)
		w.steps[at].open(entryOf(path))
	}
	return at >= 0
}

// enter is reveal, and puts the focus in the path's field.
func (w *Workshop) enter(path draft.Path) bool {
	found := w.reveal(path)
	if found {
		w.step().form().focus(fieldAt(path))
	}
	return found
}

// Undo takes back an edit, shows its place, and says what that is.
func (w *Workshop) Undo() string { return w.stepAndDescribe("undo", w.document.Undo) }

// Redo is its opposite.
func (w *Workshop) Redo() string { return w.stepAndDescribe("redo", w.document.Redo) }

func (w *Workshop) stepAndDescribe(verb string, step func()) string {
	before := w.draft()
	step()
	differences := w.draft().Differences(before)
	switch {
	case w.draft().String() == before.String():
		return fmt.Sprintf("There is nothing to %s.", verb)
	case differences == nil:
		return words.Labelled(verb) + ": a change of order."
	}
	place := differences[0]
	known := w.draft()
	if !known.Has(place) {
		known = before
	}
	if w.step() != nil {
		w.reveal(place)
	}
	return fmt.Sprintf("%s: %s.", words.Labelled(verb), titleOf(known, entryOf(place)))
}

// titleOf is the name of an entry, or of the whole.
func titleOf(d *draft.Draft, entry draft.Path) string {
	switch {
	case len(entry) > 0 && entry[0] == "action" && strings.Contains(d.Name(entry[0], entry[1]), "{this}"):
		return words.Labelled(entry[1]) // since several are called "Cast {this}"
	case len(entry) > 0:
		return d.Name(entry[0], entry[1])
	case d.Book() != nil:
		return "Name and description"
	}
	return "This game"
}

// Ready calls save if the rules have no mistake, or if the GM wants them saved with one.
func (w *Workshop) Ready(save func()) {
	d := w.draft()
	mistakes := d.Judge().Mistakes
	if len(mistakes) == 0 {
		w.nameEditionIfNeeded()
		save()
		return
	}
	const warning = "You can save your work, but no character can use these rules until the mistakes are fixed."
	kit.Ask(fmt.Sprintf("Save with %s?", words.Count(len(mistakes), "mistake")),
		describe(d, mistakes[0])+"\n\n"+warning,
		kit.Answer{Label: "Save anyway", Action: save},
		kit.Answer{Label: "Go to the mistake", Action: func() { w.goTo(mistakes[0]) }})
}

// nameEditionIfNeeded has house rules say so if they name what only their edition has.
func (w *Workshop) nameEditionIfNeeded() {
	d := w.draft()
	if d.Book() == nil || d.Amends(draft.Path{"edition"}) {
		return
	}
	first, _ := d.Book().InEdition(1) // every game has that
	if _, err := first.With(d.String()); err != nil {
		w.document.Replace(d.Set(draft.Path{"edition"}, draft.Figure(words.Number(d.Edition()))))
	}
}

// Sample is the character that the formulas are tried on, or nil while there is none.
func (w *Workshop) Sample() *rules.Sheet { return w.assessment.sample }
