package kit

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Dispatch runs a function on the window's goroutine. Tests replace it, since Fyne's test driver has no queue.
var Dispatch = func(do func()) {
	fyne.Do(func() {
		// Fyne's queue runs on for a moment after the window has closed.
		if len(fyne.CurrentApp().Driver().AllWindows()) > 0 {
			do()
		}
	})
}

// Background does slow work while the window stays live, and then runs what the work returns on the window's goroutine.
func Background(work func() (then func())) {
	dispatch := Dispatch
	go func() {
		then := guardedWork(work)
		dispatch(func() { Guard(then) })
	}()
}

// Latest runs background work one piece at a time, and skips any that a newer piece has overtaken.
type Latest struct {
	Delay   time.Duration // before each piece, so that a burst of requests costs one
	waiting func() func()
	busy    bool
}

// Request asks for work. Call it on the window's goroutine.
func (l *Latest) Request(work func() (then func())) {
	l.waiting = work
	if !l.busy {
		l.busy = true
		dispatch := Dispatch
		time.AfterFunc(l.Delay, func() { dispatch(l.start) })
	}
}

func (l *Latest) start() {
	work := l.waiting
	l.waiting = nil
	Background(func() func() {
		then := guardedWork(work)
		return func() {
			l.busy = false
			if l.waiting != nil {
				l.Request(l.waiting)
			}
			then()
		}
	})
}

// Progress does long work behind a dialog with a bar and a Cancel button. The work reports how far it is, from 0 to 1.
func Progress(title string, work func(ctx context.Context, report func(share float64)) (then func())) {
	ctx, cancel := context.WithCancel(context.Background())
	bar := widget.NewProgressBar()
	dialog := NewDialog(title, bar)
	dialog.Dismiss = cancel
	dialog.Open(Button("Cancel", cancel))
	dispatch := Dispatch
	last := time.Now()
	report := func(share float64) {
		if time.Since(last) > 50*time.Millisecond {
			last = time.Now()
			dispatch(func() { bar.SetValue(share) })
		}
	}
	Background(func() func() {
		then := guardedWork(func() func() { return work(ctx, report) })
		return func() {
			cancel()
			dialog.Close()
			then()
		}
	})
}
