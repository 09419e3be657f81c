package kit

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"traitsmith/ui/internal/look"
)

// Folds is the window's work, with a panel on either side. A part that has no room folds away, and leaves its
// title on a strip that unfolds it.
// The panels take turns; and where not even one fits beside the work, the one that is asked for takes its place.
type Folds struct {
	*fyne.Container
	Left, Middle, Right *Fold
	wanted              float32 // by the middle, in ems

	preferred *Fold // the panel that stays if only one can
	alone     *Fold // a panel that was asked for where there was no room
	grip      *grip
}

// Fold is one of the three parts.
type Fold struct {
	folds  *Folds
	least  float32 // its width, in ems
	share  float32 // of the window, where that is more
	closed bool    // by the user

	content           *fyne.Container
	view, foldedTitle Object
	letters           *Rows[string]
}

const foldedWidth = 1.9

// NewFold makes a part that is empty so far. A panel takes a share of the window, but at least so many ems.
func NewFold(name string, least, share float32) *Fold {
	f := &Fold{least: least, share: share, content: stacked()}
	f.letters = NewRows(Column(0), func() (Object, func(string)) {
		letter := Strong("").Sized(0.85).Colored(look.Link).Centered()
		return letter, letter.Set
	})
	f.Rename(name)
	f.view = container.NewScroll(f.content) // the last resort of content that is meant to fit
	f.foldedTitle = NewPressable(Panes(0, Rule(), Grow(Pad(0, 0.8, f.letters.Container)), Rule()), func() {
		f.Unfold()
		Focus(f.content)
	})
	return f
}

// Rename changes the title that shows while the part is folded.
func (f *Fold) Rename(name string) { f.letters.Set(strings.Split(strings.ToUpper(name), "")) }

// NewFolds puts three parts side by side. Add it to a screen as its Container.
func NewFolds(left, middle, right *Fold) *Folds {
	f := &Folds{Left: left, Middle: middle, Right: right, preferred: right}
	f.grip = &grip{Box: Box{content: Panes(0, Spacer(), Rule())}, panel: right}
	f.grip.ExtendBaseWidget(f.grip)
	f.Container = container.New(foldsLayout{f})
	for _, fold := range f.all() {
		fold.folds = f
		f.Objects = append(f.Objects, fold.foldedTitle, fold.view)
	}
	f.Objects = append(f.Objects, f.grip)
	return f
}

func (f *Folds) all() []*Fold { return []*Fold{f.Left, f.Middle, f.Right} }

// Set gives a part its content. Without any, it does not even show its title.
func (f *Fold) Set(content ...Object) {
	Fill(f.content, content...)
	f.folds.rearrange()
	LayOutAll(f.content)
}

func (f *Fold) empty() bool { return len(f.content.Objects) == 0 }

// Open reports whether the part is in view.
func (f *Fold) Open() bool { return f.view.Visible() }

// Unfold brings the part into view, whatever has to fold away for it.
func (f *Fold) Unfold() {
	folds := f.folds
	folds.alone = nil
	if f != folds.Middle {
		folds.preferred = f
		f.closed = false
		if !slices.Contains(folds.unfolded(folds.Size().Width), f) {
			folds.alone = f
		}
	}
	folds.rearrange()
}

// Toggle folds a panel that is in view, and unfolds one that is not.
func (f *Fold) Toggle() {
	f.closed = f.Open()
	if f.closed {
		f.folds.rearrange()
	} else {
		f.Unfold()
	}
}

// SetWanted has the middle ask for more than its least, for which the left panel folds unless it is asked for again.
func (f *Folds) SetWanted(ems float32) {
	if ems != f.wanted {
		f.wanted = ems
		if ems > 0 {
			f.preferred = f.Right
		}
		f.rearrange()
	}
}

// Share is how much of the window a panel asks for.
func (f *Fold) Share() float32 { return f.share }

// SetShare has a panel ask for more or less of the window.
func (f *Fold) SetShare(share float32) {
	f.share = share
	f.folds.rearrange()
}

func (f *Folds) rearrange() {
	layOut(f.Container)
	repaint()
}

// unfolded lists the parts that have room, the middle first.
func (f *Folds) unfolded(width float32) []*Fold {
	open := []*Fold{f.Middle, f.Right, f.Left}
	if f.preferred == f.Left {
		open[1] = f.Left
		open[2] = f.Right
	}
	open = slices.DeleteFunc(open, func(fold *Fold) bool { return fold != f.Middle && (fold.empty() || fold.closed) })
	wanted := slices.Contains(open, f.alone)
	if len(open) == 3 && f.preferred != f.Left && f.needs(open)+Em(max(f.wanted-f.Middle.least, 0)) > width {
		open = open[:2]
	}
	for len(open) > 1 && f.needs(open) > width {
		open = open[:len(open)-1]
	}
	if wanted && !slices.Contains(open, f.alone) {
		return []*Fold{f.alone}
	}
	return open
}

func (f *Folds) needs(open []*Fold) (width float32) {
	for _, fold := range f.all() {
		if slices.Contains(open, fold) {
			width += Em(fold.least)
		} else if !fold.empty() {
			width += Em(foldedWidth)
		}
	}
	return width
}

type foldsLayout struct{ *Folds }

func (foldsLayout) MinSize([]Object) fyne.Size { return fyne.NewSize(600, 300) }

func (f foldsLayout) Layout(_ []Object, size fyne.Size) {
	open := f.unfolded(size.Width)
	spare := size.Width - f.needs(open)
	widths := map[*Fold]float32{}
	for _, panel := range open[1:] {
		more := float32(int(max(min(panel.share*size.Width-Em(panel.least), spare), 0)))
		widths[panel] = Em(panel.least) + more
		spare -= more
	}
	widths[open[0]] = Em(open[0].least) + spare
	x := float32(0)
	for _, fold := range f.all() {
		width, shown := widths[fold]
		visible := fold.view
		if !shown && !fold.empty() {
			width = Em(foldedWidth)
			visible = fold.foldedTitle
		}
		wasShown := fold.Open()
		SetVisible(fold.view, shown)
		SetVisible(fold.foldedTitle, visible == fold.foldedTitle)
		if left := float32(int(x)); width > 0 { // on whole pixels, or text is blurred
			visible.Move(fyne.NewPos(left, 0))
			visible.Resize(fyne.NewSize(float32(int(x+width+0.01))-left, size.Height))
		}
		x += width
		if shown && !wasShown {
			LayOutAll(fold.view)
		}
	}
	const gripWidth = 6
	SetVisible(f.grip, f.Middle.Open() && f.Right.Open())
	f.grip.Move(f.Right.view.Position().SubtractXY(gripWidth-1, 0))
	f.grip.Resize(fyne.NewSize(gripWidth, size.Height))
}

// grip is the edge of the right-hand panel, which can be dragged.
type grip struct {
	Box
	panel *Fold
}

func (g *grip) Dragged(event *fyne.DragEvent) {
	g.panel.SetShare(1 - (g.Position().X+event.Position.X)/g.panel.folds.Size().Width)
}

func (*grip) DragEnd()               {}
func (*grip) Cursor() desktop.Cursor { return desktop.HResizeCursor }
