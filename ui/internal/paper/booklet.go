package paper

import (
	"context"
	"sync"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

// bookletSource is an adventure or a note.
type bookletSource struct {
	name  string
	about string // what its pages hold
	// reader takes note of the open documents, on the window's goroutine. What it gives runs in the background.
	reader func() bookletReader
}

type bookletReader func(ctx context.Context, playersCopy bool, report func(share float64)) (*export.Booklet, error)

func (source bookletSource) job(options export.Options) job {
	read := source.reader()
	return func(ctx context.Context, path string, report func(float64)) ([]string, error) {
		const shareOfReading = 0.85 // which includes simulating the fights
		booklet, err := read(ctx, options.PlayersCopy, func(share float64) { report(share * shareOfReading) })
		if err != nil {
			return nil, err
		}
		return export.Request{Options: options, Path: path}.WriteBooklet(ctx, booklet)
	}
}

func (source bookletSource) fileName(playersCopy bool) string {
	if playersCopy {
		return export.HandoutsTitle
	}
	return source.name
}

func (source bookletSource) print(playersCopy bool) {
	options := export.Options{Paper: lastChoices().Paper, PlayersCopy: playersCopy}
	source.job(options).print(source.fileName(playersCopy), func() {})
}

type bookletDialog struct {
	export.Options
	files   *model.Files
	source  bookletSource
	read    map[bool]func() (*export.Booklet, error) // for the preview, by whether it is a player's copy
	preview *preview
	about   *kit.Text
	secrets *kit.Text
	dialog  *kit.Dialog
}

func (source bookletSource) openDialog(files *model.Files, playersCopy bool) {
	d := &bookletDialog{
		Options: export.Options{Paper: lastChoices().Paper, PlayersCopy: playersCopy},
		files:   files,
		source:  source,
		read:    map[bool]func() (*export.Booklet, error){},
		preview: newPreview(),
		about:   kit.Small("").Fixed(6),
		secrets: kit.Warning("").Sized(1),
	}
	ctx, stop := context.WithCancel(context.Background())
	read := source.reader()
	for _, playersCopy := range []bool{false, true} {
		d.read[playersCopy] = sync.OnceValues(func() (*export.Booklet, error) {
			return read(ctx, playersCopy, func(float64) {})
		})
	}
	form := kit.Column(0.5,
		d.about,
		paperChoice(&d.Paper, d.update),
		kit.Ticked("Only the handouts, for the players", playersCopy, func(on bool) {
			d.PlayersCopy = on
			d.update()
		}),
		d.secrets)
	d.update()
	d.dialog = d.preview.openBeside("Export or print "+source.name, form, d.print, d.save)
	d.dialog.Dismiss = func() {
		stop()
		d.dialog.Close()
	}
}

func (d *bookletDialog) update() {
	read := d.read[d.PlayersCopy]
	paper := d.Paper
	d.preview.showSlow(func() *export.Preview {
		booklet, err := read()
		if err != nil {
			return &export.Preview{Warnings: []string{kit.Sentence(err)}}
		}
		return booklet.Preview(paper)
	})
	d.secrets.Set("This is the GM's copy, and includes your secrets.")
	d.about.Set(d.source.about)
	if d.PlayersCopy {
		d.about.Set("You get only the handouts, ready to give to the players. Your own notes are left out.")
		d.secrets.Set("")
	}
}

func (d *bookletDialog) written() {
	last := lastChoices()
	last.Paper = d.Paper
	last.remember()
	d.dialog.Dismiss()
}

func (d *bookletDialog) print() {
	d.source.job(d.Options).print(d.source.fileName(d.PlayersCopy), d.written)
}

func (d *bookletDialog) save() {
	request := chooser.Request{Kind: chooser.Save, Title: "Export", Verb: "Export", Extensions: []string{".pdf"}}
	request.Name = model.SafeName(d.source.fileName(d.PlayersCopy)) + ".pdf"
	request.Show(func(path string) { d.source.job(d.Options).export(d.files, path, d.written) })
}
