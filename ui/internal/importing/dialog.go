// Package importing is the importer's dialog: what was pasted or opened, beside a preview of how it is read.
// The Gear page, the game editor, the library and a scene's cast each give it a [Destination].
package importing

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/foundry"
	"traitsmith/rules/importer"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

// Destination is where an import goes.
type Destination struct {
	Title string
	Rules *rules.RuleSet
	Kinds []string   // what may be imported: [importer.Creatures], or the ids of lists
	Form  kit.Object // further questions, if there are any

	// Replaces tells for each entry whether it takes the place of one that is there. It runs in the background.
	Replaces func(*importer.Import) []bool
	// TakeTables, if set, gets files that turn out to be Foundry's roll tables, in place of the dialog.
	TakeTables func([]importer.Source)
	// Shown, if set, hears of each preview.
	Shown func(*importer.Import)
	// Take stores the import, and then calls done. After an error the dialog stays open.
	Take func(read *importer.Import, done func(error))
}

// AllKinds is creatures, and then the lists of a game.
func AllKinds(rs *rules.RuleSet) []string {
	kinds := []string{importer.Creatures}
	for _, list := range rs.ListsInOrder() {
		if !list.Banned {
			kinds = append(kinds, list.ID)
		}
	}
	return kinds
}

type dialog struct {
	Destination
	*kit.Dialog

	files   []importer.Source // and any pasted text that is too long for the field
	choices importer.Choices  // those that the GM has made in this dialog
	isAsked bool              // the GM has said what the text is to be read as
	result  *result           // nil while there is none, or a newer one is on its way
	latest  *request
	work    kit.Latest

	kind    *kit.ChoiceOf[string]
	text    *kit.Field
	held    *kit.Text
	heldRow *fyne.Container
	columns *columns
	preview *preview
	problem *kit.Text
	accept  *kit.Pressable
}

// inView is the dialog that a dropped file goes to.
var inView *dialog

// Show opens the dialog with some sources. Without any, it takes what has been copied, if that can be imported.
func Show(to Destination, sources ...importer.Source) {
	d := &dialog{Destination: to, problem: kit.Warning("")}
	d.choices.Columns = map[string]string{}
	d.work.Delay = 150 * time.Millisecond
	d.columns = newColumns(d)
	d.preview = newPreview()
	panes := kit.Panes(0.8, kit.Grow(d.sourcePane()), kit.Grow(d.preview.Container))
	body := kit.Column(0.5, kit.Grow(panes), d.problem)
	if to.Form != nil {
		body.Add(to.Form)
	}
	d.Dialog = kit.NewDialog(to.Title, body)
	d.Width = 72
	d.Height = 44
	d.accept = kit.Primary("Import", kit.OnSubmit(body, d.take))
	d.text.OnEnter = nil
	d.Dismiss = d.close
	d.Open(d.Cancel(), d.accept)
	kit.Focus(d.text)
	inView = d
	if copied := fyne.CurrentApp().Clipboard().Content(); sources == nil && d.mayImport(copied) {
		sources = []importer.Source{{Text: copied}}
	}
	d.setSources(sources)
}

// Drop gives some files to the importer's dialog, and reports whether that is in front.
func Drop(paths []string) bool {
	if inView == nil || kit.Front() != kit.Object(inView.Dialog) {
		return false
	}
	inView.open(paths)
	return true
}

func (d *dialog) close() {
	inView = nil
	d.Close()
}

// mayImport keeps whatever else happens to be in the clipboard out of the dialog.
func (d *dialog) mayImport(copied string) bool {
	const sample = 5000
	return slices.ContainsFunc(d.Kinds, func(kind string) bool {
		return importer.Recognises(d.Rules, kind, copied[:min(len(copied), sample)])
	})
}

func (d *dialog) sourcePane() kit.Object {
	d.kind = kit.NewChoice("Import as", d.kindOptions(), d.Kinds[0], func(string) {
		d.isAsked = true
		clear(d.choices.Columns)
		d.read()
	})
	readAs := kit.Row(0.3, kit.Small("Import as"), kit.Sized(10, 0, d.kind.Pressable))
	kit.SetVisible(readAs, len(d.Kinds) > 1)
	d.text = kit.NewArea(d.hint(), 3, func(string) { d.read() })
	d.text.KeepsTabs = true
	d.text.OnPaste = d.holdIfLong
	d.held = kit.Body("").Limited(1)
	d.heldRow = kit.Row(0.3, kit.Grow(d.held), kit.Link("Remove", func() { d.setSources(nil) }))
	paste := func() { d.setSources([]importer.Source{{Text: fyne.CurrentApp().Clipboard().Content()}}) }
	buttons := kit.Row(0.4, kit.Button("Paste", paste), kit.Button("Open a file…", d.choose), kit.Spacer(), readAs)
	return kit.Column(0.4, buttons, d.heldRow, kit.Grow(d.text), d.columns.Container)
}

func (d *dialog) kindOptions() (options []kit.Option) {
	for _, id := range d.Kinds {
		option := kit.Option{ID: id, Name: "Creatures"}
		if id != importer.Creatures {
			option.Name = d.Rules.Lists.Name(id)
		}
		options = append(options, option)
	}
	return options
}

func (d *dialog) hint() string {
	if d.Kinds[0] != importer.Creatures {
		return "Paste a table from a spreadsheet or a web page here, or drag a file onto this window."
	}
	return "Paste stat blocks or a table here, or drag a file onto this window."
}

func (d *dialog) choose() {
	chooser.Request{Title: "Import from files", Verb: "Open", Extensions: model.SourceExtensions}.ShowSeveral(d.open)
}

func (d *dialog) open(paths []string) {
	switch sources, err := model.ReadSources(paths); {
	case d.problem.Failed(err):
	case d.TakeTables != nil && foundry.AreTables(sources):
		d.close()
		d.TakeTables(sources)
	default:
		d.setSources(sources)
	}
}

// longestTyped is as much as a text field shows without a delay.
const longestTyped = 12_000

func (d *dialog) holdIfLong(pasted string) (used bool) {
	if len(pasted) > longestTyped {
		d.setSources([]importer.Source{{Text: pasted}})
	}
	return len(pasted) > longestTyped
}

// setSources shows a short text in the field, where it can be corrected, and only names any other.
func (d *dialog) setSources(sources []importer.Source) {
	d.files = sources
	d.choices = importer.Choices{Columns: map[string]string{}}
	text := ""
	if len(sources) == 1 && len(sources[0].Text) <= longestTyped {
		d.files = nil
		text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(sources[0].Text)
	}
	var names []string
	for _, file := range d.files {
		lines := words.Count(1+strings.Count(strings.TrimSpace(file.Text), "\n"), "line")
		names = append(names, fmt.Sprintf("%s (%s)", cmp.Or(file.Name, "The pasted text"), lines))
	}
	d.text.Set(text)
	d.held.Set(words.And(names))
	kit.SetVisible(d.heldRow, d.files != nil)
	d.read()
}

// read reads the sources anew, in the background.
func (d *dialog) read() {
	sources := slices.Clone(d.files)
	if !words.IsBlank(d.text.Text) {
		sources = append(sources, importer.Source{Text: d.text.Text})
	}
	r := &request{Destination: d.Destination, sources: sources, kind: d.kind.ID(), choices: d.choices}
	r.choices.Columns = maps.Clone(d.choices.Columns)
	r.guessesKind = !d.isAsked
	d.latest = r
	d.result = nil
	d.accept.SetEnabled(false)
	d.work.Request(func() func() {
		got := r.read()
		return func() {
			if d.latest == r {
				d.show(got)
			}
		}
	})
}

func (d *dialog) show(got *result) {
	d.result = got
	d.problem.Failed(got.err)
	d.columns.show(got.Import)
	d.preview.show(got)
	if got.Import == nil {
		return
	}
	d.kind.Set(d.kindOptions(), got.As())
	d.accept.SetEnabled(got.Doubt == "")
	if d.Shown != nil {
		d.Shown(got.Import)
	}
}

func (d *dialog) take() {
	got := d.result
	if got == nil || got.Import == nil || got.Doubt != "" {
		return
	}
	d.Take(got.Import, func(err error) {
		if !d.problem.Failed(err) {
			remember(got.Shape(), got.columns)
			d.close()
		}
	})
}
