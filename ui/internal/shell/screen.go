package shell

import (
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
)

// screen is a tab's widgets. A tab gets one from [Shell.newScreen], and may then set the fields after the first group.
type screen struct {
	content kit.Object // the middle of the window
	pages   *kit.Tabs
	banners []banner

	side      kit.Object    // the right-hand panel
	sideTitle func() string // what that says while it is folded
	panels    *kit.Tabs     // in it, for the View menu
	previews  bool          // it shows a page, and so is wider
	width     float32       // that the middle wants, in ems

	onShown    func() // it has come into view
	onCampaign func() // something in the campaign has changed while it is in view
	onRestored func() // it shows recovered work
}

// newScreen puts a tab's editor above its banners, the first of which is about its file.
func (s *Shell) newScreen(t tab, editor kit.Object, pages *kit.Tabs, more ...banner) *screen {
	trouble := func() string { return troubleWith(t.document()) }
	banners := append([]banner{newBanner(trouble, "Save…", func() { s.saver.save(t) })}, more...)
	column := []kit.Object{kit.Grow(editor)}
	for _, b := range banners {
		column = append(column, b.Box)
	}
	nothing := func() {}
	return &screen{
		content:    kit.Column(0, column...),
		pages:      pages,
		banners:    banners,
		sideTitle:  func() string { return "Values" },
		onShown:    nothing,
		onCampaign: nothing,
		onRestored: nothing,
	}
}

func (sc *screen) showBanners() {
	for _, b := range sc.banners {
		text := b.says()
		b.text.Set(text)
		kit.SetVisible(b.Box, text != "")
	}
}

// banner is a line about something that waits for the GM's word. It is under the editor, so its coming moves nothing.
type banner struct {
	*kit.Box
	text *kit.Text
	says func() string // nothing hides it
}

func newBanner(says func() string, verb string, action func()) banner {
	text := kit.Body("").Limited(1)
	row := kit.Row(0.5, kit.Grow(text), kit.Button(verb, action))
	return banner{kit.NewBox(theme.ColorNameSelection, kit.Pad(0.9, 0.2, row)), text, says}
}

// troubleWith says what has happened to a document's file, if anything has.
func troubleWith(document model.AnyDocument) string {
	file := filepath.Base(document.Path())
	switch document.Trouble() {
	case nil:
		return ""
	case model.ErrChangedOnDisk:
		return fmt.Sprintf("Another program has changed %s, and there are unsaved changes here.", file)
	case model.ErrFileGone:
		if document.Path() == "" {
			return "Its file has been deleted."
		}
		return fmt.Sprintf("%s has been moved or deleted.", file)
	}
	return fmt.Sprintf("%s can no longer be read. You are looking at the last version that could be read.", file)
}
