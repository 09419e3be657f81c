package kit

import (
	"fyne.io/fyne/v2"

	"traitsmith/ui/internal/look"
)

// Popover shows a small form where the press was, so many ems wide. A click beside it closes it.
func Popover(width float32, body Object) *Dialog {
	d := &Dialog{card: floating(look.Card, Pad(0.7, 0.5, body)), closesOnClickBeside: true}
	d.card.Resize(fyne.NewSize(Em(width), 0)) // wrapped text knows its height only once it has its width
	LayOutAll(d.card)
	d.cover("", dropDownLayout{pressOrigin, fyne.NewSize(Em(width), d.card.MinSize().Height)})
	d.show()
	Focus(body)
	return d
}
