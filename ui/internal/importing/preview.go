package importing

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/rules/importer"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// preview lists what has been read, and shows the figures of one entry as the game works them out.
type preview struct {
	*fyne.Container
	result *result

	summary  *kit.Text
	list     *kit.List[int]
	listRoom kit.Object
	name     *kit.Text
	lines    *kit.Rows[importer.Line]
	asText   *kit.Text
	leftOver *kit.Text
}

func newPreview() *preview {
	p := &preview{summary: kit.Strong("").Wrapped(), name: kit.Title("", 1.2).Wrapped()}
	p.asText = kit.Caution()
	p.leftOver = kit.Caution().Limited(4)
	p.lines = kit.NewRows(kit.Column(0.3), newLine)
	p.list = kit.NewList(p.row)
	p.list.OnCurrent = p.showEntry
	p.listRoom = kit.Portion(10, 0.2, p.list.Pressable)
	entry := kit.Scroll(kit.Column(0.3, p.name, p.asText, p.lines.Container))
	p.Container = kit.Column(0.4, p.summary, p.leftOver, p.listRoom, kit.Grow(entry))
	p.show(&result{})
	return p
}

func newLine() (kit.Object, func(importer.Line)) {
	name := kit.Strong("").Wrapped()
	figures := kit.Body("").Wrapped()
	return kit.Column(0, name, figures), func(line importer.Line) {
		name.Set(line.Name)
		figures.Set(line.Figures)
	}
}

func (p *preview) row() (kit.Object, func(int)) {
	name := kit.Body("").Limited(1)
	figures := kit.Small("").Limited(1)
	return kit.Row(0.5, kit.Grow(name), kit.Grow(figures)), func(at int) {
		if p.result.Import != nil && at < len(p.result.Entries) {
			name.Set(p.result.Entries[at].Name())
			figures.Set(p.result.Describe(p.result.Entries[at])[0].Figures)
		}
	}
}

func (p *preview) show(got *result) {
	p.result = got
	if got.Import == nil {
		p.summary.Set("A preview will appear here. Nothing is changed until you click Import.")
		p.list.Set(nil)
		kit.SetVisible(p.listRoom, false)
		p.name.Set("")
		p.lines.Set(nil)
		p.asText.Set("")
		p.leftOver.Set("")
		return
	}
	p.summary.Set(summary(got))
	p.leftOver.Set(leftOver(got.Import))
	p.list.Set(kit.Indexes(got.Entries))
	kit.SetVisible(p.listRoom, len(got.Entries) > 1)
	current, _ := p.list.Current()
	p.showEntry(current)
}

func summary(got *result) string {
	noun := "item"
	if got.List == nil {
		noun = "creature"
	}
	text := "Found " + words.Count(len(got.Entries), noun) + "."
	switch replacing := len(slices.DeleteFunc(slices.Clone(got.replaces), func(is bool) bool { return !is })); {
	case replacing == 0:
		return text
	case len(got.Entries) == 1:
		return text + " It will replace the existing entry with the same name."
	case replacing == 1:
		return text + " One of them will replace an existing entry with the same name."
	default:
		return fmt.Sprintf("%s %s of them will replace existing entries with the same names.",
			text, words.Thousands(replacing))
	}
}

// leftOver names the columns and the lines that have given no figure.
func leftOver(read *importer.Import) string {
	var sentences []string
	if unused := read.UnusedColumns(); unused != nil {
		sentences = append(sentences,
			"These columns are kept as text, and do not affect any numbers: "+words.Few(unused)+".")
	}
	if read.PassedOver != nil {
		first := kit.Shortened(strings.Join(read.PassedOver[:min(len(read.PassedOver), 10)], " / "), 160)
		const pattern = "Some text was not recognised, and will be left out (%s): %s"
		sentences = append(sentences, fmt.Sprintf(pattern, words.Count(len(read.PassedOver), "line"), first))
	}
	return strings.Join(sentences, " ")
}

func (p *preview) showEntry(at int) {
	entry := p.result.Entries[at]
	p.name.Set(entry.Name())
	p.lines.Set(p.result.Describe(entry))
	var cautions []string
	if entry.Lacks != "" {
		cautions = append(cautions, "No number for "+entry.Lacks+" was found, so the game's own formula will be used.")
	}
	if entry.HasAverageScores {
		cautions = append(cautions, "No scores were found, so this creature gets average scores.")
	}
	if entry.NotUnderstood != nil {
		parts := strings.Join(entry.NotUnderstood, "; ")
		cautions = append(cautions, "These parts are kept as text, and have no effect in a fight: "+parts+".")
	}
	p.asText.Set(strings.Join(cautions, "\n"))
}
