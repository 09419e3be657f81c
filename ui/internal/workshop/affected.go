package workshop

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/rules/draft"
	"traitsmith/rules/history"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// affected says which of the campaign's characters the rules would change. A press says how.
type affected struct {
	*kit.Pressable
	workshop   *Workshop
	text       *kit.Text
	details    []string
	characters func() []*rules.Sheet
	verdict    *draft.Verdict // that it has been asked about
	work       kit.Latest
}

func newAffected(w *Workshop) *affected {
	a := &affected{
		workshop:   w,
		text:       kit.Small("").Limited(3),
		characters: sync.OnceValue(w.Characters),
		work:       kit.Latest{Delay: 300 * time.Millisecond},
	}
	a.Pressable = kit.NewPressable(kit.Pad(0.2, 0.15, a.text), func() {
		if a.details != nil {
			kit.Tell("Under these rules", strings.Join(a.details, "\n\n"))
		}
	})
	a.Hidden = true
	return a
}

func (a *affected) reread() {
	verdict := a.verdict
	a.characters = sync.OnceValue(a.workshop.Characters)
	a.verdict = nil
	if verdict != nil {
		a.follow(verdict)
	}
}

func (a *affected) follow(verdict *draft.Verdict) {
	if verdict == a.verdict {
		return
	}
	a.verdict = verdict
	if len(verdict.Mistakes) > 0 { // what is set aside would be taken for a change
		kit.SetVisible(a.Pressable, false)
		return
	}
	characters := a.characters
	w := a.workshop
	isGame := a.workshop.draft().Book() == nil
	a.work.Request(func() func() {
		var change impact
		for _, s := range characters() {
			change.add(s, func() (*rules.Sheet, error) {
				if !isGame {
					return verdict.Rules.Evaluate(s.Build), nil
				}
				b := s.Build.Clone()
				b.Game = verdict.Rules.Game
				return w.Systems.Evaluate(b)
			})
		}
		return func() { a.show(change) }
	})
}

// impact is what other rules do to some characters.
type impact struct {
	count          int
	names, details []string
	illegal        int
}

func (i *impact) add(s *rules.Sheet, under func() (*rules.Sheet, error)) {
	i.count++
	next, err := under()
	if err != nil {
		i.note(s, "This character cannot use these rules. "+kit.Sentence(err), true)
	} else if differences := history.Differences(next, s); differences != nil {
		i.note(s, strings.TrimSuffix(strings.Join(differences, "; "), ".")+".", next.ErrorsSince(s) != nil)
	}
}

// note puts those that break first.
func (i *impact) note(s *rules.Sheet, detail string, breaks bool) {
	at := len(i.names)
	if breaks {
		at = i.illegal
		i.illegal++
	}
	i.names = slices.Insert(i.names, at, s.Build.Title())
	i.details = slices.Insert(i.details, at, s.Build.Title()+": "+detail)
}

func (a *affected) show(change impact) {
	const mostListed = 60
	const yourChoice = " When you save, you can choose whether to update them."
	a.details = change.details[:min(len(change.details), mostListed)]
	names := strings.Join(change.names[:len(a.details)], ", ")
	all := words.Count(change.count, "character")
	changed := len(change.names)
	switch {
	case changed == 0:
		a.text.Colored(look.Muted).Set("The campaign's characters are up to date with these rules.")
	case change.illegal == 0:
		const pattern = "These rules would change %d of %s: %s." + yourChoice
		a.text.Colored(theme.ColorNamePrimary).Set(fmt.Sprintf(pattern, changed, all, names))
	default:
		const pattern = "These rules would change %d of %s, and %d would break a rule: %s." + yourChoice
		text := fmt.Sprintf(pattern, changed, all, change.illegal, names)
		a.text.Colored(theme.ColorNameError).Set(text)
	}
	kit.SetVisible(a.Pressable, change.count > 0 && len(a.verdict.Mistakes) == 0)
}
