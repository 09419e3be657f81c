package kit

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"traitsmith/ui/internal/look"
)

// mostUnsearched is as many options as are taken in at a glance. A longer list has a search.
const mostUnsearched = 12

// Pick asks for one of some options, in a list that drops down where the press was.
func Pick[T comparable](title string, options []OptionOf[T], current T, picked func(id T)) {
	search := searchIfLong(options, "Search…")
	dropDown[T]{title: title, options: options, current: current, picked: picked, search: search}.open()
}

// PickOrType is Pick for a text that may also be typed, in words of one's own.
func PickOrType(title, placeholder string, options []Option, picked func(text string)) {
	own := func(text string) []Option {
		text = strings.TrimSpace(text)
		if text != "" {
			return []Option{{ID: text, Name: "“" + text + "”"}}
		}
		return nil
	}
	dropDown[string]{title: title, options: options, picked: picked, search: placeholder, typedOption: own}.open()
}

// Menu offers what can be done with a subject, where the press was.
func Menu(subject string, actions ...Answer) {
	options := make([]OptionOf[*Answer], len(actions))
	for i := range actions {
		options[i] = OptionOf[*Answer]{ID: &actions[i], Name: actions[i].Label}
	}
	dropDown[*Answer]{title: subject, options: options, picked: func(answer *Answer) { answer.Action() }}.open()
}

func searchIfLong[T comparable](options []OptionOf[T], placeholder string) string {
	if len(options) <= mostUnsearched {
		return ""
	}
	return placeholder
}

// dropDown is a list in front of the window, which a click beside it dismisses.
type dropDown[T comparable] struct {
	title       string
	search      string // the placeholder of its search, if it has one
	options     []OptionOf[T]
	current     T
	picked      func(id T)
	typedOption func(typed string) []OptionOf[T] // if given, follows what the search finds
}

func (d dropDown[T]) open() {
	list := d.list()
	origin := pressOrigin
	heading := Pad(0.7, 0.2, Small(d.title).Limited(1))
	nothing := Small("Nothing matches.")
	heading.Hidden = d.title == ""
	nothing.Hidden = true
	body := Column(0.1, heading)
	rows := len(d.options)
	if d.search == "" {
		jumpAsTyped(list)
	} else {
		rows = min(rows+1, mostUnsearched)
		matching := Searcher(d.options, OptionOf[T].texts)
		body.Add(Pad(0.2, 0.2, list.Search(d.search, func(text string) {
			found := matching(text)
			if d.typedOption != nil {
				found = append(found, d.typedOption(text)...)
			}
			list.Set(found)
			SetVisible(nothing, len(list.Items()) == 0)
		})))
	}
	wanted := fyne.NewSize(d.width(), body.MinSize().Height+list.heightOf(rows)+Em(0.6))
	body.Add(Grow(stacked(list.Pressable, Pad(0.7, 0.3, Column(0, nothing)))))

	dialog := &Dialog{card: floating(look.Card, Pad(0.15, 0.2, body)), closesOnClickBeside: true}
	veil := fyne.ThemeColorName("")
	if origin == nil {
		veil = look.Veil // or a list that the keyboard has opened is easily missed
	}
	dialog.cover(veil, dropDownLayout{origin, wanted})
	list.OnPress = func(o OptionOf[T]) { runFromOrigin(origin, dialog.Then(func() { d.picked(o.ID) })) }
	list.Action = list.Press
	dialog.show()
	Focus(body)
	list.MoveTo(slices.IndexFunc(d.options, func(o OptionOf[T]) bool { return o.ID == d.current }))
}

func (d dropDown[T]) list() *List[OptionOf[T]] {
	described := slices.ContainsFunc(d.options, func(o OptionOf[T]) bool { return o.About != "" })
	list := NewList(func() (Object, func(OptionOf[T])) {
		name := Body("").Limited(1)
		about := Small("").Limited(1)
		about.Hidden = !described
		return Column(0, name, about), func(o OptionOf[T]) {
			name.Set(o.Name)
			about.Set(o.About)
		}
	})
	list.hidesFocusRing = true
	list.Set(d.options)
	return list
}

// width is what the texts need, within reason.
func (d dropDown[T]) width() float32 {
	const mostMeasured = 200
	name := Body("")
	about := Small("")
	widest := max(about.Measure(d.title).Width, about.Measure(d.search).Width+Em(1))
	for _, option := range d.options[:min(len(d.options), mostMeasured)] {
		widest = max(widest, name.Measure(option.Name).Width, about.Measure(option.About).Width)
	}
	return min(widest+Em(3), Em(38))
}

// jumpAsTyped has a list without a search go to the option whose name is being typed.
func jumpAsTyped[T comparable](list *List[OptionOf[T]]) {
	var typed string
	var last time.Time
	typing := func() bool { return typed != "" && time.Since(last) < time.Second }
	list.OnRune = func(letter rune) {
		if !typing() {
			typed = ""
		}
		typed = strings.TrimLeft(typed+string(letter), " ")
		last = time.Now()
		if found := Matching(list.Items(), typed); typed != "" && len(found) > 0 {
			list.MoveTo(slices.Index(list.Items(), found[0]))
		}
	}
	list.OnKey = func(name fyne.KeyName) bool { return name == fyne.KeySpace && typing() || list.key(name) }
}

// dropDownLayout lays a card out beside where it was asked for, or else near the top of the window.
type dropDownLayout struct {
	origin *area
	wanted fyne.Size
}

func (dropDownLayout) MinSize([]Object) fyne.Size { return fyne.Size{} }

func (d dropDownLayout) Layout(objects []Object, window fyne.Size) {
	origin := d.origin
	if origin == nil {
		width := max(d.wanted.Width, Em(24))
		origin = &area{fyne.NewPos((window.Width-width)/2, window.Height/8), fyne.NewSize(width, 0)}
	}
	card := origin.beside(d.wanted.Max(fyne.NewSize(min(origin.size.Width, Em(38)), 0)), window)
	objects[0].Move(fyne.NewPos(float32(int(card.corner.X)), float32(int(card.corner.Y))))
	objects[0].Resize(card.size)
}
