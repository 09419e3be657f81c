package workshop

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/rules/draft"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// formulaField is a field for a formula, or a sentence with some. The room below it shows the names that could complete
// what is being typed, or else its mistake, or else its result for the sample.
type formulaField struct {
	*textField
	def *field

	note    *kit.Remark
	tried   *rules.Sheet // the sample that the note is about
	offers  *kit.Rows[offer]
	offered []string
	chosen  int
	letters int // that an offer takes the place of
}

type offer struct {
	text   string
	chosen bool
}

func (f *form) formula(def *field) control {
	_, c := f.formulaField(def)
	return c
}

func (f *form) formulaField(def *field) (*formulaField, control) {
	ff := &formulaField{textField: f.text(def, notations[def.As]), def: def}
	ff.note = kit.NewRemark(kit.Small("").Sized(0.85))
	ff.onTyped = ff.suggest
	ff.OnKey = ff.key
	ff.WantsTab = func() bool { return ff.offered != nil }
	if def.Label != "" {
		ff.note.Reserve("A result\nand its working")
	}
	ff.offers = kit.NewRows(kit.Row(0.2), ff.offerView)
	link := kit.Small("Insert a stat or value…").Colored(look.Link)
	names := kit.Spot(link, func(fyne.Position) { kit.From(ff.Field, ff.listNames) })
	label := kit.Small(def.Label).Limited(1)
	head := kit.Row(0.3, kit.Grow(label), names)
	head.Hidden = def.Label == ""
	below := container.NewStack(ff.note.Container, kit.Column(0, kit.Clipped(ff.offers.Container)))
	return ff, control{kit.Column(0.1, head, ff.Field, below), func(path draft.Path) {
		kit.SetVisible(names, !f.showsSimply(entryOf(path)))
		label.Set(f.labelOf(def, path))
		ff.show(path)
	}}
}

func (ff *formulaField) offerView() (kit.Object, func(offer)) {
	text := kit.Body("").Sized(0.85)
	box := kit.NewBox("", kit.Pad(0.4, 0, text))
	return kit.Spot(box, func(fyne.Position) { ff.take(text.String()) }), func(o offer) {
		text.Set(o.text)
		if o.chosen {
			box.Paint(theme.ColorNameSelection, theme.ColorNamePrimary, 1)
		} else {
			box.Paint(look.Card, theme.ColorNameSeparator, 1)
		}
	}
}

// beginning is the formula up to the cursor. It reports false in the plain part of a sentence.
func (ff *formulaField) beginning() (text string, inFormula bool) {
	text = ff.BeforeCursor()
	if ff.def.As != "sentence" {
		return text, true
	}
	at := strings.LastIndexAny(text, "{}|")
	return text[at+1:], at >= 0 && text[at] == '{'
}

func (ff *formulaField) suggest() {
	var offers []string
	rest := strings.TrimPrefix(ff.Text, ff.BeforeCursor())
	if text, inFormula := ff.beginning(); inFormula && strings.IndexFunc(rest, inWord) != 0 {
		offers, ff.letters = completions(ff.workshop.draft(), wordsAt(ff.def, ff.path), text)
	}
	ff.offer(offers, 0)
}

func (ff *formulaField) offer(texts []string, chosen int) {
	ff.offered = texts
	ff.chosen = chosen
	var offers []offer
	for i, text := range texts {
		offers = append(offers, offer{text, i == chosen})
	}
	ff.offers.Set(offers)
	ff.tried = nil
	ff.explain()
}

func (ff *formulaField) take(text string) {
	letters := ff.letters
	if ff.offered == nil {
		letters = 0
	}
	kit.Focus(ff.Field)
	ff.Complete(letters, text)
}

func (ff *formulaField) key(name fyne.KeyName) bool {
	count := len(ff.offered)
	switch {
	case count == 0 && name == fyne.KeyDown && ff.BeforeCursor() == ff.Text:
		kit.From(ff.Field, ff.listNames)
	case count == 0:
		return false
	case name == fyne.KeyTab || name == fyne.KeyReturn || name == fyne.KeyEnter:
		ff.take(ff.offered[ff.chosen])
	case name == fyne.KeyDown:
		ff.offer(ff.offered, (ff.chosen+1)%count)
	case name == fyne.KeyUp:
		ff.offer(ff.offered, (ff.chosen+count-1)%count)
	case slices.Contains([]fyne.KeyName{fyne.KeyEscape, fyne.KeyLeft, fyne.KeyRight, fyne.KeyHome, fyne.KeyEnd}, name):
		ff.offer(nil, 0)
		return name == fyne.KeyEscape
	default:
		return false
	}
	return true
}

// listNames offers all that can stand at the cursor, with what each means.
func (ff *formulaField) listNames() {
	ff.offer(nil, 0)
	text, inFormula := ff.beginning()
	if !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "(") {
		text = ""
	}
	kit.Pick("", candidates(ff.workshop.draft(), wordsAt(ff.def, ff.path), text), "", func(word string) {
		if !inFormula {
			word = "{" + word + "}"
		}
		ff.take(word)
	})
}

func (ff *formulaField) show(path draft.Path) {
	text := ff.Text
	moved := !slices.Equal(path, ff.path)
	ff.textField.show(path)
	if moved {
		ff.tried = nil
		ff.note.Text.Set("")
	}
	if ff.offered != nil && (moved || text != ff.Text || !hasFocus(ff.Field)) {
		ff.offer(nil, 0)
	}
	ff.explain()
}

// explain leaves the note as it is until the draft has been worked out, so that it does not flicker.
func (ff *formulaField) explain() {
	o, current := ff.workshop.current()
	switch found := ff.workshop.mistakeAt(ff.path[:min(len(ff.path), 3)]); {
	case ff.offered != nil:
		ff.note.Text.Set("")
	case !current || ff.tried == o.sample && o.sample != nil:
	case found != nil && (len(ff.path) == 3 || hasFocus(ff.Field)):
		ff.note.Text.Colored(theme.ColorNameError).Set(withNames(o.draft, *found))
	case o.sample == nil:
		ff.note.Text.Set("")
	default:
		result := o.verdict.Try(ff.path, o.draft.Text(ff.path), o.sample)
		if result == ff.Text {
			result = ""
		}
		ff.tried = o.sample
		if kind := kindOf(ff.path); result == "" && !isNumber(ff.Text) && (kind == "part" || kind == "step") {
			ff.note.Text.Colored(look.Muted).Set("To see a result, use this name in another formula.")
			return
		}
		ff.note.Text.Colored(theme.ColorNameSuccess).Set(result)
	}
}
