package uitest

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"traitsmith/ui/internal/kit"
)

// Corner is where an object is in the window.
func Corner(object kit.Object) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(object)
}

// drawn visits all that is drawn of an object, the rows of its lists too, with the objects around each.
func drawn(object kit.Object, around []kit.Object, visit func(kit.Object, []kit.Object)) {
	if !object.Visible() {
		return
	}
	visit(object, around)
	children := kit.Children(object)
	if widget, ok := object.(fyne.Widget); ok && children == nil {
		children = test.WidgetRenderer(widget).Objects()
	}
	for _, child := range children {
		drawn(child, append(around, object), visit)
	}
}

// Drawn is Shown with the rows of lists. A list keeps those in no order.
func Drawn(object kit.Object) string {
	var all strings.Builder
	drawn(object, nil, func(o kit.Object, _ []kit.Object) {
		if text, ok := o.(*kit.Text); ok {
			all.WriteString(text.String() + "|")
		}
	})
	return all.String()
}

// At waits for a text that begins so, and gives a point on it.
func (u *User) At(label string) fyne.Position {
	u.T.Helper()
	point, _ := u.locate(kit.Front, label)
	return point
}

// Within is At for a text in one part of the window.
func (u *User) Within(part kit.Object, label string) fyne.Position {
	u.T.Helper()
	point, _ := u.locate(func() kit.Object { return part }, label)
	return point
}

func (u *User) locate(part func() kit.Object, label string) (point fyne.Position, within []kit.Object) {
	u.T.Helper()
	u.Until(label, func() bool {
		u.Settle()
		drawn(part(), nil, func(o kit.Object, around []kit.Object) {
			if text, ok := o.(*kit.Text); ok && within == nil && strings.HasPrefix(text.String()+"|", label) {
				point = Corner(o).AddXY(min(o.Size().Width/2, kit.Em(2)), o.Size().Height/2)
				within = append(within, around...)
			}
		})
		return within != nil
	})
	return point, within
}

// InView reports whether a text can be read without scrolling.
func (u *User) InView(label string) bool {
	u.T.Helper()
	point, within := u.locate(kit.Front, label)
	return !slices.ContainsFunc(within, func(outer kit.Object) bool {
		_, isScroll := outer.(*container.Scroll)
		top := Corner(outer).Y
		return isScroll && (point.Y < top || point.Y > top+outer.Size().Height)
	})
}

// Click clicks on a text.
func (u *User) Click(label string) {
	u.T.Helper()
	u.ClickAt(u.At(label))
}

// ClickAt clicks on a point.
func (u *User) ClickAt(point fyne.Position) { u.click(point, 1) }

// DoubleClickAt clicks twice on a point.
func (u *User) DoubleClickAt(point fyne.Position) { u.click(point, 2) }

var lastClick fyne.Position

// click waits first if it is near the last one, so as not to pass for its second half.
func (u *User) click(point fyne.Position, times int) {
	if moved := point.Subtract(lastClick); max(moved.X, -moved.X, moved.Y, -moved.Y) < 6 {
		time.Sleep(fyne.CurrentApp().Driver().DoubleTapDelay())
	}
	lastClick = point
	for range times {
		test.TapCanvas(kit.Window().Canvas(), point)
	}
	u.Settle()
}

// RightClick clicks on a text with the other button.
func (u *User) RightClick(label string) {
	u.T.Helper()
	point, within := u.locate(kit.Front, label)
	var innermost fyne.SecondaryTappable
	for _, object := range within {
		if taker, ok := object.(fyne.SecondaryTappable); ok {
			innermost = taker
		}
	}
	require.NotNil(u.T, innermost, label)
	innermost.TappedSecondary(&fyne.PointEvent{AbsolutePosition: point})
	u.Settle()
}

// Cramped lists the parts of an object that can only be reached by scrolling sideways, or that reach beyond the window.
func Cramped(object kit.Object) (parts []string) {
	window := kit.Window().Canvas().Size()
	drawn(object, nil, func(o kit.Object, around []kit.Object) {
		scrolls := false
		for _, outer := range around {
			_, isScroll := outer.(*container.Scroll)
			scrolls = scrolls || isScroll
		}
		scroll, isScroll := o.(*container.Scroll)
		isScroll = isScroll && Shown(o) != "" // a field or a picture may scroll
		_, isPressable := o.(*kit.Pressable)
		scrollsSideways := isScroll && scroll.Direction == container.ScrollBoth
		if scrollsSideways && scroll.Content.MinSize().Width > scroll.Size().Width+1 {
			parts = append(parts, Shown(o))
		} else if isPressable && !scrolls {
			if end := Corner(o).Add(o.Size()); end.X > window.Width+1 || end.Y > window.Height+1 {
				parts = append(parts, Shown(o))
			}
		}
	})
	return parts
}
