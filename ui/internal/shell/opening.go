package shell

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/editor"
	"traitsmith/ui/internal/handover"
	"traitsmith/ui/internal/importing"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/platform"
)

// opener turns files into tabs, wherever they come from.
type opener struct{ shell *Shell }

func (o opener) choose() {
	chooser.Request{Title: "Open a file", Verb: "Open", Extensions: openableExtensions()}.ShowSeveral(o.openAll)
}

// open shows the document in a file, the characters in a PDF, or the campaign in a folder.
func (o opener) open(path string) { o.openAll([]string{path}) }

// openListed opens files from the library, which stays under the pointer if it has room beside them.
func (o opener) openListed(paths []string) {
	if library := o.shell.folds.Left; library.Open() {
		library.Unfold()
	}
	o.openAll(paths)
}

// openAll opens several, and tells once of those that cannot be.
func (o opener) openAll(paths []string) {
	s := o.shell
	var failures []error
	for _, path := range paths {
		if isFolder(path) {
			s.openCampaign(path)
		} else if model.IsGameFile(path) {
			s.games.openFile(path)
		} else if model.IsCollectionFile(path) {
			s.withCampaign(func() { s.addCollection(path) })
		} else if model.IsPDF(path) {
			failures = append(failures, o.openPDF(path))
		} else if document, err := s.files.Open(path); err != nil {
			failures = append(failures, err)
		} else {
			s.prefs.addRecent(document)
			s.show(s.tabOf(document))
		}
	}
	kit.Failed("That cannot be opened", errors.Join(failures...))
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// resume reopens what was open in a session, and then the given paths.
func (o opener) resume(last session, paths []string) {
	s := o.shell
	folder := last.campaign
	current := s.current
	for _, path := range last.tabs {
		document, err := s.files.Open(path)
		if err != nil {
			continue // the welcome page tells of it
		}
		if t := s.tabOf(document); path == last.current {
			current = t
		}
	}
	var failures []error
	for _, path := range paths {
		if isFolder(path) {
			folder = path
		} else if model.IsCollectionFile(path) {
			kit.Dispatch(func() { o.open(path) }) // once the campaign is there
		} else if document, err := s.files.Open(path); err != nil {
			failures = append(failures, err)
		} else {
			current = s.tabOf(document)
			s.prefs.addRecent(document)
		}
	}
	s.current = current
	if folder == "" || !s.loadCampaign(folder) { // that shows the tab too; showing it first would remember no campaign
		s.show(current)
	}
	kit.Failed("That cannot be opened", errors.Join(failures...))
}

// restore opens the work of a recovery copy.
func (o opener) restore(work model.Unsaved) (failures error) {
	s := o.shell
	for _, one := range work.Documents {
		restored, err := s.files.Restore(one)
		for _, document := range s.files.Documents() { // its file may have opened beside it
			s.tabOf(document)
		}
		switch {
		case err != nil:
			failures = errors.Join(failures, err)
		case restored.Path() == "":
			s.enter(s.tabOf(restored))
		default:
			s.show(s.tabOf(restored))
			s.inView.onRestored()
		}
	}
	for _, draft := range work.Generated {
		s.generator.Restore(draft)
	}
	if len(s.generator.Drafts()) > 0 {
		s.games.generate()
	}
	return failures
}

// openPDF gives each character of some printed sheets a tab without a file, so that saving asks for one.
func (o opener) openPDF(path string) error {
	const mostUnasked = 8
	sheets, err := model.LoadAll(o.shell.Systems, path)
	if err != nil {
		return err
	}
	name := filepath.Base(path)
	open := func(sheets []*rules.Sheet) {
		for _, sheet := range sheets {
			o.openPrinted(sheet)
		}
		o.shell.notice.Set(fmt.Sprintf("Opened from %s. Save it to give it a file of its own.", name))
	}
	if len(sheets) <= mostUnasked {
		open(sheets)
		return nil
	}
	var options []kit.OptionOf[*rules.Sheet]
	for _, sheet := range sheets {
		option := kit.OptionOf[*rules.Sheet]{ID: sheet, Name: sheet.Build.Title(), About: sheet.Summary()}
		options = append(options, option)
	}
	question := fmt.Sprintf("Which of the %d characters in %s do you want to open?", len(sheets), name)
	kit.PickSeveral(question, "Open", options, open)
	return nil
}

func (o opener) openPrinted(sheet *rules.Sheet) {
	s := o.shell
	printed, _ := model.Encode(sheet.Build) // it has just been decoded
	for _, document := range s.files.OpenCharacters() {
		if shown, _ := model.Encode(document.Sheet().Build); document.Path() == "" && bytes.Equal(shown, printed) {
			s.show(s.tabOf(document))
			return
		}
	}
	s.add(model.NewDocument(sheet))
}

func (o opener) dropped(uris []fyne.URI) {
	var paths []string
	for _, uri := range uris {
		paths = append(paths, filepath.FromSlash(uri.Path()))
	}
	if importing.Drop(paths) || kit.DialogOpen() {
		return
	}
	isOther := func(path string) bool { return !model.IsSource(path) }
	if sources := slices.DeleteFunc(slices.Clone(paths), isOther); len(sources) > 0 {
		defer o.shell.importDropped(sources)
	}
	for _, path := range slices.DeleteFunc(paths, model.IsSource) {
		if !slices.Contains(editor.ImageExtensions, strings.ToLower(filepath.Ext(path))) {
			o.open(path)
		} else if t := o.shell.character(); t != nil {
			editor.SetPortrait(t.Document, path)
		} else if t, isNote := o.shell.current.(*noteTab); isNote {
			t.pages.AddPicture(path)
		} else {
			o.shell.askForCharacter()
		}
	}
}

// Serve opens the files that later starts of the program hand over.
func (s *Shell) Serve(listener *handover.Listener) {
	dispatch := kit.Dispatch
	listener.Serve(func() {
		dispatch(func() {
			if s.ended { // the other start then opens a window of its own
				return
			}
			for _, paths := range listener.Take() {
				platform.Raise(s.window)
				if len(paths) > 0 && kit.DialogOpen() { // which may be about the tab in view, or the campaign
					s.notice.Set(filepath.Base(paths[0]) + " will open when you close this dialog.")
				}
				kit.AfterDialogs(func() { s.opener.openAll(paths) })
			}
		})
	})
}
