// Package campaign is the side panel that lists a campaign's documents, and what can be done with them.
package campaign

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// Host is the window around the panel.
type Host struct {
	RowKind        func(*model.Kind) RowKind
	Open           func(paths []string)
	EditRules      func(path string)
	EditHouseRules func()
	NewGame        func()
	NewScene       func()
	ShowBestiary   func()
	Hide           func()
}

// Panel shows a library.
type Panel struct {
	*kit.Box
	Search *kit.Field

	host     Host
	files    *model.Files
	library  *model.Library
	found    []*model.Listing
	selected map[string]bool // by path
	folded   map[string]bool // by place
	deleted  []model.Deleted
	mainGame string // the system of most of the campaign

	list             *kit.List[row]
	filter           *kit.ChoiceOf[model.Query]
	order            *kit.ChoiceOf[model.Order]
	status, mistake  *kit.Text
	trouble, restore *kit.Pressable
	firstSteps       *fyne.Container
}

// filter is a query without its text and order.
type filter = kit.OptionOf[model.Query]

// New makes the panel for a folder. It is empty until it is given a library.
func New(files *model.Files, folder string, host Host) *Panel {
	p := &Panel{host: host, files: files, library: &model.Library{Folder: folder},
		selected: map[string]bool{}, folded: map[string]bool{}, status: kit.Small("Reading…").Limited(1)}
	p.list = kit.NewList(p.newRow)
	p.list.OnPress = p.press
	p.list.OnTick = p.toggle
	p.list.OnRowMenu = p.rowMenu
	p.list.Same = sameRow
	p.list.OnSweep = func(rows []row) {
		var listings []*model.Listing
		for _, r := range rows {
			if r.isCharacter() {
				listings = append(listings, r.Listing)
			}
		}
		p.choose(listings, true)
	}
	p.Search = p.list.Search("Name, trait, skill, tag or note", func(string) { p.update() })
	p.Search.OnEnter = func() {
		if current, _ := p.list.Current(); current.Listing == nil && p.Search.Text != "" {
			p.list.Step(1) // past the place of the first match
		}
		p.list.Press()
	}
	p.filter = kit.NewChoice("Show which?", []filter{{Name: "All"}}, model.Query{}, func(model.Query) { p.update() })
	orders := []kit.OptionOf[model.Order]{
		{ID: model.ByName, Name: "By name"},
		{ID: model.BySystem, Name: "By game"},
		{ID: model.NewestFirst, Name: "Newest"},
	}
	p.order = kit.NewChoice("Sort how?", orders, model.ByName, func(model.Order) { p.update() })
	p.mistake = kit.Warning("").Limited(6)
	p.trouble = kit.NewPressable(p.mistake, func() {
		answers := []kit.Answer{{Label: "OK"}}
		failures := errors.Join(p.library.Failures...)
		if failure, ok := errors.AsType[*model.FileError](failures); ok && model.IsRulesFile(failure.Path) {
			answers = append(answers, kit.Answer{Label: "Mend it…", Action: func() { host.EditRules(failure.Path) }})
		}
		const meanwhile = "Until a game's file or its house rules are mended, no character is compared with it."
		kit.Offer("In this campaign", failures.Error()+"\n\n"+meanwhile, answers...)
	})
	p.restore = kit.Button("Undo the delete", p.undoDelete)
	const nobodyYet = "Nobody is here yet. Characters that you save or generate into this folder are listed here."
	p.firstSteps = kit.Column(0.4,
		kit.Small(nobodyYet).Wrapped(),
		kit.Button("Cast a scene…", host.NewScene), kit.Button("Set house rules…", host.EditHouseRules),
		kit.Button("Bring your own game…", host.NewGame), kit.Button("Import players' files…", p.Import))
	p.trouble.Hidden = true
	p.restore.Hidden = true
	p.firstSteps.Hidden = true
	p.Box = kit.NewBox(look.Panel, kit.Pad(0.5, 0.45, kit.Column(0.3,
		kit.Row(0,
			kit.Grow(kit.Heading(filepath.Base(folder)).Limited(1)),
			kit.Link("Bestiary", host.ShowBestiary),
			kit.Link("Hide", host.Hide)),
		p.Search, kit.Row(0.3, kit.Grow(p.filter.Pressable), kit.Grow(p.order.Pressable)),
		p.firstSteps,
		kit.Grow(p.list.Pressable),
		p.trouble,
		p.restore,
		kit.Row(0.3, kit.Grow(p.status), kit.Button("Actions…", p.Actions)))))
	return p
}

// Library is the campaign as it was last read.
func (p *Panel) Library() *model.Library { return p.library }

// MainGame is the id of the game of most of the campaign's characters, if there is one.
func (p *Panel) MainGame() string { return p.mainGame }

// SetLibrary shows a newer state of the campaign.
func (p *Panel) SetLibrary(library *model.Library) {
	older := p.library
	current, marked := p.list.Marked()
	wasFirst := marked && sameRow(current, p.list.Items()[0])
	p.library = library
	p.mainGame = mainGame(library)
	p.untickGone()
	filters := []filter{{Name: "All"}, {ID: model.Query{Troubled: true}, Name: "With problems"}}
	for _, listing := range library.Listings {
		s := listing.Sheet
		if s != nil && !slices.ContainsFunc(filters, func(o filter) bool { return o.Name == s.Rules.Name }) {
			filters = append(filters, filter{ID: model.Query{System: s.Build.System}, Name: s.Rules.Name})
		}
	}
	for _, tag := range library.Tags() {
		filters = append(filters, filter{ID: model.Query{Tag: tag}, Name: "Tag: " + tag})
	}
	p.filter.Offer(filters)
	p.mistake.Set(firstOf(library.Failures))
	kit.SetVisible(p.trouble, len(library.Failures) > 0)
	kit.SetVisible(p.firstSteps, len(library.Listings)+len(library.Others)+library.Pending == 0)
	p.update()
	p.followCurrent(older, current, wasFirst)
}

// firstOf says a failure where it is seen at once, for a GM who is writing the file.
func firstOf(failures []error) string {
	if len(failures) == 0 {
		return ""
	}
	text := failures[0].Error()
	if failure, ok := errors.AsType[*model.FileError](failures[0]); ok {
		text = filepath.Base(failure.Path) + ": " + failure.Reason()
	}
	if len(failures) > 1 {
		return fmt.Sprintf("Press here for all %d mistakes. %s", len(failures), text)
	}
	return text
}

func (p *Panel) query() model.Query {
	query := p.filter.ID()
	query.Text = p.Search.Text
	query.Order = p.order.ID()
	return query
}

func (p *Panel) update() {
	query := p.query()
	p.found = p.library.Search(query)
	others := p.library.SearchOthers(query)
	byPlace := map[string][]row{}
	characters := map[string]int{}
	for _, listing := range slices.Concat(others, p.found) {
		byPlace[listing.Place] = append(byPlace[listing.Place], row{Listing: listing})
	}
	for _, listing := range p.found {
		characters[listing.Place]++
	}
	showsAll := query == model.Query{Order: query.Order}
	var rows []row
	for _, place := range append([]string{""}, p.library.Places...) {
		if place != "" && (showsAll || byPlace[place] != nil) {
			rows = append(rows, row{place: place, count: characters[place]})
		}
		if !p.folded[place] || query.Text != "" {
			rows = append(rows, byPlace[place]...)
		}
	}
	p.list.Set(rows)
	switch chosen := len(p.ticked()); {
	case p.library.Pending > 0:
		p.status.Set(fmt.Sprintf("Reading: %d to go", p.library.Pending))
	case chosen > 0:
		p.status.Set(fmt.Sprintf("%d selected", chosen))
	default:
		p.status.Set(countOf(p.found, others))
	}
}

// countOf always counts the characters, and each other kind that has any.
func countOf(characters, others []*model.Listing) string {
	counts := map[*model.Kind]int{}
	for _, listing := range others {
		counts[listing.Kind]++
	}
	parts := []string{words.Count(len(characters), "character")}
	for _, kind := range model.ListedKinds() {
		if counts[kind] > 0 {
			parts = append(parts, words.Count(counts[kind], kind.Noun))
		}
	}
	return strings.Join(parts, ", ")
}

func (p *Panel) press(r row) {
	if r.Listing != nil {
		p.host.Open([]string{r.Path})
		return
	}
	p.folded[r.place] = !p.folded[r.place]
	p.update()
}

// charactersOf lists the character of a row, or those in its place.
func (p *Panel) charactersOf(r row) []*model.Listing {
	switch {
	case r.isCharacter():
		return []*model.Listing{r.Listing}
	case r.isOther():
		return nil
	}
	return slices.DeleteFunc(slices.Clone(p.found), func(l *model.Listing) bool { return l.Place != r.place })
}

func (p *Panel) toggle(r row) {
	if r.isOther() { // it has no box to tick
		p.press(r)
		return
	}
	listings := p.charactersOf(r)
	p.choose(listings, slices.ContainsFunc(listings, func(l *model.Listing) bool { return !p.selected[l.Path] }))
}

func (p *Panel) choose(listings []*model.Listing, selected bool) {
	for _, listing := range listings {
		p.selected[listing.Path] = selected
	}
	p.update()
}

// ticked lists the selected characters among those that the search finds, so that no action reaches a hidden one.
func (p *Panel) ticked() []*model.Listing {
	return slices.DeleteFunc(slices.Clone(p.found), func(l *model.Listing) bool { return !p.selected[l.Path] })
}
