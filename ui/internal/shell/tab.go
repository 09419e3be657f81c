package shell

import (
	"slices"

	"traitsmith/model"
)

// tab is an open document in the window.
type tab interface {
	document() model.AnyDocument
	// screen gives its widgets. It makes them when first asked, since many a tab never comes into view.
	screen() *screen
	actions() actions
}

// action is a command that means something else for each kind of document.
type action int

const (
	undo action = iota
	redo
	duplicate
	rename
	printIt
	exportIt
	moveToNewestEdition
	savePlayersCopy
	saveIntoCollection
	copyAsText
	finishCharacter
	goToProblems
)

// actions are those that a tab or a page has.
type actions map[action]func()

// perform makes a command of an action, for whatever is in view.
func (s *Shell) perform(wanted action) func() {
	return func() {
		var inView actions
		if s.current != nil {
			inView = s.current.actions()
		} else if s.page != nil {
			inView = s.page.actions
		}
		if do := inView[wanted]; do != nil {
			do()
		} else {
			s.askForCharacter()
		}
	}
}

// onCurrent makes a command for the tab in view. On the welcome page it says what is missing.
func (s *Shell) onCurrent(do func(tab)) func() {
	return func() {
		if s.current == nil {
			s.askForCharacter()
		} else {
			do(s.current)
		}
	}
}

func (s *Shell) askForCharacter() {
	if len(s.files.OpenCharacters()) > 0 {
		s.notice.Set("Go to a character's tab first.")
	} else {
		s.notice.Set("Open or make a character first.")
	}
}

// tabOf gives the tab of an open document. If there is none, it adds one without showing it.
func (s *Shell) tabOf(document model.AnyDocument) tab {
	if at := slices.IndexFunc(s.tabs, func(t tab) bool { return t.document() == document }); at >= 0 {
		return s.tabs[at]
	}
	t := kinds[document.Kind()].newTab(s, document)
	s.tabs = append(s.tabs, t)
	document.OnChange(s.tabChanged)
	return t
}

// add opens a new document.
func (s *Shell) add(document model.AnyDocument) {
	s.files.Add(document)
	s.enter(s.tabOf(document))
}

func (s *Shell) remove(t tab) {
	at := slices.Index(s.tabs, t)
	s.tabs = slices.Delete(s.tabs, at, at+1)
	s.files.Close(t.document())
	if busy, worksUnseen := t.(interface{ closed() }); worksUnseen {
		busy.closed()
	}
	switch {
	case t != s.current:
		s.showAgain()
	case len(s.tabs) == 0:
		s.show(nil)
	default:
		s.show(s.tabs[min(at, len(s.tabs)-1)])
	}
	s.recovery.workChanged()
}

// character is the tab in view, or nil if that is no character.
func (s *Shell) character() *characterTab {
	t, _ := s.current.(*characterTab)
	return t
}
