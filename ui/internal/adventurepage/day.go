package adventurepage

import (
	"context"
	"strings"
	"time"

	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules/display"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// day weighs the adventure in the background, and says what came of it.
type day struct {
	*kit.Box
	page     *Page
	byPath   map[string]scene.LegResult // of the last weighing
	breaksAt string                     // the path of the fight at which it is likely to go wrong, if any
	latest   kit.Latest
	stop     context.CancelFunc

	verdict, footnote *kit.Text
}

func newDay(p *Page) *day {
	d := &day{page: p, stop: func() {}, verdict: kit.Body("").Wrapped(), footnote: kit.Small("").Wrapped()}
	d.latest.Delay = 200 * time.Millisecond // a change here is followed by the library's news of it
	d.Box = kit.Card(kit.Column(0.3, kit.Heading("All the fights in a row"), d.verdict, d.footnote))
	d.Hidden = true
	return d
}

// weigh drops any weighing that is under way. The old figures stay until there are new ones.
func (d *day) weigh() {
	const seed = 1 // so that the same adventure always shows the same figures
	d.stop()
	ctx, stop := context.WithCancel(context.Background())
	d.stop = stop
	d.verdict.Colored(look.Muted).Set("Simulating the fights…")
	d.stopOutOfView(ctx, stop)
	read := d.page.Files.AdventureReader(d.page.outline.Folder)
	d.latest.Request(func() func() {
		var result scene.DayResult
		adventure, err := read(ctx)
		if err == nil {
			day := adventure.Day()
			day.SpareCores = 1
			result, err = day.Weigh(ctx, scene.Runs, seed)
		}
		return func() {
			if ctx.Err() == nil {
				d.show(adventure, result, err)
			}
			stop()
		}
	})
}

// stopOutOfView spares the computer a weighing that nobody would see, since the page is made anew when it is shown.
func (d *day) stopOutOfView(ctx context.Context, stop func()) {
	dispatch := kit.Dispatch
	go func() {
		for ticks := time.Tick(500 * time.Millisecond); ; {
			select {
			case <-ctx.Done():
				return
			case <-ticks:
				dispatch(func() {
					if !d.page.IsInView(d.page.Container) {
						stop()
					}
				})
			}
		}
	}()
}

func (d *day) show(adventure *model.Adventure, result scene.DayResult, err error) {
	d.byPath = map[string]scene.LegResult{}
	d.breaksAt = ""
	d.footnote.Set("")
	d.verdict.Colored(theme.ColorNameForeground)
	if !d.verdict.Failed(err) {
		for i, part := range adventure.AllParts() {
			if part.Scene() != nil {
				d.byPath[part.Path] = result.Legs[i]
			}
			if i == result.BreakingPoint() && !result.IsSafe() {
				d.breaksAt = part.Path
			}
		}
		d.verdict.Set(result.Verdict())
		d.footnote.Set(footnote(adventure, result))
	}
	d.page.showRows()
}

// footnote says what the figures rest on, and what they go without.
func footnote(adventure *model.Adventure, result scene.DayResult) string {
	var sentences []string
	if err := adventure.WhyDayIsPartial(); err != nil {
		sentences = append(sentences, "Files that could not be read are left out. "+kit.Sentence(err))
	}
	if result.Stages == nil {
		return strings.Join(sentences, " ")
	}
	const how = "The fights were simulated in order, 10,000 times. " +
		"Wounds and spent energy carry over until the party rests."

	sentences = append(sentences, how)
	for _, part := range adventure.AllParts() {
		if part.Scene() != nil && !part.Scene().Ended() {
			for _, warning := range adventure.Warnings[part.Path] {
				sentences = append(sentences, part.Title()+": "+warning)
			}
		}
	}
	sentences = append(sentences, result.Unknown...)
	if result.LeavesOut != "" {
		sentences = append(sentences, result.Omissions())
	}
	if result.StandIn {
		sentences = append(sentences, display.FightFootnote)
	}
	return strings.Join(sentences, " ")
}
