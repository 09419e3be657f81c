// Package adventurepage shows a folder as an adventure: its scenes, notes and rests in order, and its day weighed.
package adventurepage

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
)

// Host is the window around the page.
type Host struct {
	Files      *model.Files
	RowKind    func(*model.Kind) campaign.RowKind
	Open       func(path string)
	OpenNew    func(path string) // with the keyboard in it
	ShowFolder func(folder string)
	PickGame   func(question string, then func(*rules.RuleSet))
	AddPeople  func()
	IsInView   func(kit.Object) bool
}

// Page is one adventure.
type Page struct {
	*fyne.Container

	Host
	outline  model.Outline
	identity os.FileInfo // of the folder, by which it is found again once it is renamed
	undoes   []func() error
	day      *day
	people   *peopleList

	title, holds, problem *kit.Text
	undo, discard         *kit.Pressable
	adding, empty         *fyne.Container
	rows                  *kit.Rows[row]
	views                 []*rowView // of the rows
}

// New makes the page of one of the campaign's folders. It is empty until it is renewed.
func New(folder string, host Host) *Page {
	p := &Page{Host: host, outline: model.Outline{Folder: folder, Title: filepath.Base(folder)}}
	p.identity, _ = os.Stat(folder)     // Renew says what is wrong with it
	os.SameFile(p.identity, p.identity) // Windows reads a folder's id only now, while it still has this path
	p.title = kit.Title("", 1.9).Limited(1)
	p.holds = kit.Small("").Limited(1)
	p.problem = kit.Warning("").Wrapped()
	p.undo = kit.Link("Undo", p.Undo)
	p.discard = kit.Button("Move that file to the trash and reset the order", p.discardOrder)
	p.rows = kit.NewRows(kit.Column(0), p.newRow)
	p.day = newDay(p)
	p.people = newPeople(host.Open)
	p.adding = kit.Spread(10.5, 0.4,
		tile(theme.MediaPlayIcon(), "Add a scene…", func() { host.AddScene(p.outline.Folder) }),
		tile(theme.DocumentIcon(), "Add a note…", func() { host.AddNote(p.outline.Folder) }),
		tile(theme.AccountIcon(), "Add NPCs…", host.AddPeople),
		tile(theme.DocumentPrintIcon(), "Print booklet…", p.Export),
		tile(theme.MailComposeIcon(), "Print handouts…", p.printHandouts))
	const nothingYet = "This adventure has no scenes or notes yet. " +
		"Add them in the order in which they will be played. " +
		"Characters that you save into this folder are listed here too. The booklet is the whole adventure as one PDF."
	p.empty = kit.Column(0, kit.Body(nothingYet).Wrapped())
	head := kit.Row(0.3, kit.Grow(kit.Column(0, p.title, p.holds)), p.undo, kit.Link("Rename…", p.rename))
	body := kit.Column(0.5, p.problem, kit.Row(0, p.discard), p.empty, p.rows.Container, p.day.Box,
		p.people.Container)
	p.Container = kit.Column(0, kit.Pad(0.9, 0.3, kit.Column(0.5, head, p.adding)), kit.Grow(kit.Scroll(body)))
	return p
}

func tile(icon fyne.Resource, label string, action func()) *kit.Pressable {
	return kit.Tile(kit.Pad(0, 0.45, kit.Row(0.3, kit.Icon(icon), kit.Strong(label))), action)
}

// TakeKeyboard puts the focus on the button that adds a scene.
func (p *Page) TakeKeyboard() { kit.Focus(p.adding) }

// Print hands the booklet to the system's viewer.
func (p *Page) Print() { paper.PrintAdventure(p.Files, p.outline.Folder) }

// Export opens the dialog that shows the booklet, to print or to save.
func (p *Page) Export() { paper.ExportAdventure(p.Files, p.outline.Folder) }

func (p *Page) printHandouts() { paper.ExportHandouts(p.Files, p.outline.Folder) }

// Renew shows the folder as it is now, and weighs its day again.
func (p *Page) Renew() {
	library := p.Files.Library()
	outline, err := p.Files.NewestOutline(p.folderIn(library))
	if err == nil {
		p.outline = outline
	} else {
		p.outline.Parts = nil
	}
	p.title.Set(p.outline.Title)
	people := library.PeopleIn(p.outline.Place)
	p.people.show(people)
	p.holds.Set(cmp.Or(campaign.Counted(p.outline.Listings(), people), "Empty"))
	p.problem.Failed(cmp.Or(err, outline.Err))
	kit.SetVisible(p.undo, len(p.undoes) > 0)
	kit.SetVisible(p.discard, outline.Err != nil)
	p.showRows()
	p.day.weigh()
}

// folderIn follows a folder that has been renamed or moved.
func (p *Page) folderIn(library *model.Library) string {
	isOwn := func(folder string) bool {
		info, err := os.Stat(folder)
		return err == nil && os.SameFile(info, p.identity)
	}
	if _, err := os.Stat(p.outline.Folder); err != nil {
		for _, outline := range library.Outlines("") {
			if isOwn(outline.Folder) {
				return outline.Folder
			}
		}
	}
	return p.outline.Folder
}

// showRows lists the folder's own parts, and then each subfolder that has any, with its parts.
func (p *Page) showRows() {
	var rows []row
	for _, outline := range slices.Concat([]model.Outline{p.outline}, p.Files.Library().Outlines(p.outline.Place)[1:]) {
		if outline.Place != p.outline.Place && outline.Parts != nil {
			rows = append(rows, row{outline: outline, at: heading, line: len(rows)})
		}
		for at := range outline.Parts {
			rows = append(rows, row{outline: outline, at: at, line: len(rows)})
		}
	}
	p.views = make([]*rowView, len(rows))
	p.rows.Set(rows)
	kit.SetVisible(p.empty, rows == nil)
	kit.SetVisible(p.day.Box, slices.ContainsFunc(rows, row.isToBeFought))
}

func (p *Page) rename() {
	campaign.RenameAdventure(p.Files, p.outline, func(folder string) {
		p.outline.Folder = folder
		p.undoes = nil // they are about the old paths
		p.Renew()
	})
}

func (p *Page) discardOrder() {
	kit.Failed("The file is still there", p.Files.DiscardOrder(p.outline.Folder))
	p.Renew()
}
