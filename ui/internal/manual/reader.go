package manual

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/platform"
	"traitsmith/ui/internal/prose"
)

// Reader shows one page, beside the contents and a search. Add it to a screen as its Container.
type Reader struct {
	*fyne.Container
	files fs.FS
	book  []*page
	at    visit
	trail []visit // what Back returns to

	search   *kit.Field
	contents *kit.List[section]
	back     *kit.Pressable
	content  *fyne.Container
	scroll   *container.Scroll
}

// groupLevel is the level of a row of the contents that names a group of pages. It leads to the first of them.
const groupLevel = 0

type visit struct {
	address
	offset fyne.Position
}

// New opens the manual at its first page. files holds the project's README and all that it links to.
func New(files fs.FS) (*Reader, error) {
	book, err := readBook(files)
	if err != nil {
		return nil, err
	}
	r := &Reader{files: files, book: book, content: prose.Readable(kit.Spacer())}
	r.contents = kit.NewList(r.row)
	r.scroll = kit.Scroll(kit.Pad(0.6, 0, r.content))
	r.back = kit.Button("Back", r.goBack)
	r.contents.OnPress = func(s section) { r.open(s.address) }
	r.search = r.contents.Search("Search…", func(string) { r.list() })
	r.search.OnKey = nil // so that Page Down scrolls the page, and not the contents
	side := kit.Pad(0.5, 0.5, kit.Column(0.3, kit.Row(0.3, kit.Grow(r.search), r.back), kit.Grow(r.contents.Pressable)))
	r.Container = kit.Panes(0, kit.Sized(17, 0, side), kit.Rule(), kit.Grow(r.scroll))
	r.show(visit{address: book[0].sections[0].address})
	return r, nil
}

// Enter puts the focus in the search.
func (r *Reader) Enter() { kit.Focus(r.search) }

func (r *Reader) row() (kit.Object, func(section)) {
	title := kit.Body("").Limited(1)
	within := kit.Small("").Sized(0.8)
	indent := kit.Sized(0.8, 0, kit.Spacer())
	group := kit.Title("", 1.15)
	return kit.Row(0.3, indent, group, kit.Grow(title), within), func(s section) {
		ink := theme.ColorNameForeground
		pageTitle := ""
		group.Hidden = s.level != groupLevel
		title.Hidden = !group.Hidden
		indent.Hidden = s.level <= 1 || r.search.Text != ""
		if !indent.Hidden {
			ink = look.Muted
		} else if s.level > 1 {
			pageTitle = kit.Shortened(r.page(s.file).title(), 12)
		}
		group.Set(s.title)
		title.Colored(ink).Set(s.title)
		within.Set(pageTitle)
	}
}

func (r *Reader) page(file string) *page {
	if at := slices.IndexFunc(r.book, func(p *page) bool { return p.file == file }); at >= 0 {
		return r.book[at]
	}
	return nil
}

// list shows the sections that match the search; without one, the pages, and the sections of the one that is open.
func (r *Reader) list() {
	var offered []section
	for _, p := range r.book {
		if p.group != "" && r.search.Text == "" {
			offered = append(offered, section{address: address{file: p.file}, title: p.group, level: groupLevel})
		}
		for _, s := range p.sections {
			if r.search.Text != "" || s.level == 1 || s.level == 2 && s.file == r.at.file {
				offered = append(offered, s)
			}
		}
	}
	textsOf := func(s section) (name, about string) { return s.title, r.page(s.file).title() + " " + s.text }
	listed := kit.Searcher(offered, textsOf)(r.search.Text)
	r.contents.Set(listed)
	isInPage := func(s section) bool { return s.level != groupLevel && s.file == r.at.file }
	here := slices.IndexFunc(listed, func(s section) bool { return isInPage(s) && s.heading == r.at.heading })
	if here < 0 {
		here = slices.IndexFunc(listed, isInPage)
	}
	r.contents.Mark(here)
}

func (r *Reader) open(to address) {
	if path.Ext(to.file) == ".pdf" {
		kit.Failed("That cannot be shown", r.handToViewer(to.file))
		return
	}
	r.at.offset = r.scroll.Offset
	r.trail = append(r.trail, r.at)
	r.show(visit{address: to})
}

func (r *Reader) goBack() {
	last := r.trail[len(r.trail)-1]
	r.trail = r.trail[:len(r.trail)-1]
	r.show(last)
}

func (r *Reader) show(to visit) {
	d := drawing{page: r.page(to.file), files: r.files, open: r.open, headings: map[string]kit.Object{}}
	hadFocus := kit.Window().Canvas().Focused() != nil
	if d.page != nil {
		kit.Swap(r.content, d.blocks(d.root, 0.7))
	} else if text, err := fs.ReadFile(r.files, to.file); !kit.Failed("That cannot be shown", err) {
		kit.Swap(r.content, kit.Column(0.7, kit.Heading(path.Base(to.file)), prose.Code(string(text))))
	}
	r.at = to
	r.back.SetEnabled(len(r.trail) > 0)
	r.list()
	if heading := d.headings[to.heading]; heading != nil && to.offset.IsZero() {
		to.offset.Y = heading.Position().Y
	}
	r.scroll.Content.Resize(r.scroll.Content.MinSize().Max(r.scroll.Size()))
	r.scroll.ScrollToOffset(to.offset)
	if hadFocus && kit.Window().Canvas().Focused() == nil { // it was on a link
		kit.Focus(r.back)
	}
}

func (r *Reader) handToViewer(file string) error {
	data, err := fs.ReadFile(r.files, file)
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "traitsmith-") // the viewer may outlive the program, so it stays
	if err != nil {
		return err
	}
	copied := filepath.Join(folder, path.Base(file))
	err = model.WriteFile(copied, data)
	if err == nil {
		platform.View(copied)
	}
	return err
}
