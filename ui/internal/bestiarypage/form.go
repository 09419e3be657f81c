package bestiarypage

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"

	"traitsmith/rules"
	"traitsmith/rules/bestiary"
	"traitsmith/rules/collection"
	"traitsmith/ui/internal/collections"
	"traitsmith/ui/internal/kit"
)

// form is the dialog in which a creature is edited.
type form struct {
	*bestiary.Form
	page    *Page
	rules   *rules.RuleSet
	path    string               // of the creature's collection
	chooser *collections.Chooser // for a creature that has none yet

	dialog              *kit.Dialog
	fields              map[*string]*kit.Field // by the text that each edits
	attacks, others     *fyne.Container
	addAttack, addOther *kit.Pressable
	problem             *kit.Text
	isChanged           bool
}

// openForm edits a creature of a collection. Without a path, it asks for one.
func (p *Page) openForm(title string, texts *bestiary.Form, path, remark string) {
	f := &form{Form: texts, page: p, rules: p.shelf.rules, path: path, fields: map[*string]*kit.Field{}}
	f.problem = kit.Warning("").Limited(2)
	names := kit.Row(0.5,
		kit.Sized(17, 0, kit.Labelled("Name", f.field("", &f.Name))),
		kit.Grow(kit.Labelled("Short description", f.field("", &f.About))),
	)
	const aboutFigures = "Type a number, or dice such as 2d6+2. " +
		"Grey numbers are worked out by the game unless you type over them."
	body := kit.Column(0.6,
		kit.Small(remark).Wrapped(),
		names,
		kit.Column(0.3, f.figures(f.Values), f.figures(f.Scores), kit.Small(aboutFigures).Wrapped()),
		f.itemParts(),
		kit.Labelled("Notes", f.area("", 3, &f.Notes)),
	)
	if path == "" {
		f.chooser = collections.NewChooser(p.host.Files.Library(), f.rules.ID, collections.ForCreatures)
		f.chooser.Name.OnEnter = f.save
		body.Add(f.chooser.Container)
	}
	f.showWorkedOut()
	f.dialog = kit.NewDialog(title, body)
	f.dialog.Width = 60
	f.dialog.Dismiss = f.dismiss
	room := kit.Grow(kit.Sized(0, 2.6, kit.Column(0, f.problem))) // beside the buttons, where it cannot scroll away
	f.dialog.Open(room, f.dialog.Cancel(), kit.Primary("Save", f.save))
}

func (f *form) bind(field *kit.Field, text *string) *kit.Field {
	field.Set(*text)
	field.OnTyped = func(typed string) {
		*text = typed
		f.changed()
	}
	f.fields[text] = field
	return field
}

func (f *form) field(placeholder string, text *string) *kit.Field {
	field := f.bind(kit.NewField(placeholder, nil), text)
	field.OnEnter = f.save
	return field
}

func (f *form) area(placeholder string, rows int, text *string) *kit.Field {
	const mostRows = 12
	area := f.bind(kit.NewArea(placeholder, rows, nil), text)
	area.FitRows(mostRows)
	return area
}

func (f *form) figures(figures []*bestiary.Figure) kit.Object {
	grid := kit.Grid(7.2, 0.3)
	for _, figure := range figures {
		field := f.field("", &figure.Text)
		field.IsOvertyped = true
		grid.Add(kit.Labelled(figure.Name, field))
	}
	return grid
}

func (f *form) changed() {
	f.isChanged = true
	f.problem.Set("")
	f.showWorkedOut()
}

func (f *form) showWorkedOut() {
	workedOut := f.WorkedOut()
	for text, field := range f.fields {
		if figure, isFigure := workedOut[text]; isFigure {
			field.SetPlaceHolder(figure)
		}
	}
}

func (f *form) dismiss() {
	if !f.isChanged {
		f.dialog.Close()
		return
	}
	kit.Offer("Discard the changes?", "What you have typed in this form has not been saved.",
		kit.Answer{Label: "Discard", Action: f.dialog.Close},
		kit.Answer{Label: "Keep editing"})
}

// save keeps the form open until the file is written, so that a failure loses nothing.
func (f *form) save() {
	def, err := f.Creature()
	if found, isMistake := errors.AsType[*bestiary.Mistake](err); isMistake {
		f.refuse(f.fields[found.Text], found)
		return
	}
	path := f.path
	if f.chooser != nil {
		path, err = f.chooser.Path()
		if err != nil {
			f.refuse(f.chooser.Name, err)
			return
		}
	}
	kit.Progress("Saving "+def.Name, func(context.Context, func(float64)) func() {
		err := f.page.host.Files.Collect(f.rules, path, collection.OfCreature(def))
		return func() {
			if !f.problem.Failed(err) {
				f.dialog.Close()
				f.page.Show(f.rules.ID, def.ID)
			}
		}
	})
}

func (f *form) refuse(field *kit.Field, err error) {
	f.problem.Failed(err)
	kit.Focus(field)
	kit.Reveal(field)
}
