package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/history"
	"traitsmith/ui/internal/kit"
)

// importCard shows one player's file: who changed what, what the result would be, and what can be done with it.
type importCard struct {
	*fyne.Container
	*model.Import
	files    *model.Files
	finished func()

	rows                    []func() // each shows its change's choice
	effect, verdict, beyond *kit.Text
	merge                   *kit.Pressable
	next                    kit.Object // for the keyboard: the first choice that is to be made, or else the buttons
}

func newImportCard(files *model.Files, received *model.Import, finished func()) *importCard {
	c := &importCard{Container: kit.Column(0.35), files: files, finished: finished}
	c.show(received, "")
	return c
}

func (c *importCard) title() kit.Object {
	result := c.Result()
	name := kit.Title(result.Build.Title(), 1.4).Limited(1)
	return kit.Row(0.6, kit.Grow(name), kit.Small(kit.Shortened(result.Summary(), 50)))
}

func (c *importCard) show(received *model.Import, warning string) {
	c.Import = received
	c.rows = nil
	c.next = nil
	c.effect = kit.Body("").Wrapped()
	c.verdict = kit.Body("").Wrapped()
	c.beyond = kit.Caution().Sized(1)
	c.merge = kit.Primary("", c.mergeIt)
	head := []kit.Object{c.title(), kit.Small(c.origin()).Wrapped(), kit.Warning(warning).Sized(1), c.target()}
	parts := append(head, c.changes()...)
	list := func(heading string, lines []string) {
		if len(lines) > 0 {
			parts = append(parts, kit.Heading(heading), kit.Body(strings.Join(lines, "\n")).Wrapped())
		}
	}
	list("Not imported, because only the GM can give these", c.Claims)
	list("Kept, because you gave these", c.Granted)
	buttons := c.buttons()
	c.next = cmp.Or(c.next, buttons)
	c.update()
	// What a choice changes moves no choice.
	kit.Fill(c.Container, append(parts, kit.Rule(), c.effect, c.verdict, c.beyond, buttons)...)
}

func (c *importCard) knownName() string {
	if c.KnownPath == "" {
		return "the unsaved character " + c.Known.Build.Title()
	}
	return filepath.Base(c.KnownPath)
}

func (c *importCard) origin() string {
	file := filepath.Base(c.Path)
	switch {
	case c.Known == nil && c.Inside:
		return file + " is already in the campaign's folder, and there is no other version to compare it with."
	case c.Known == nil:
		return file + " is new to the campaign."
	case len(c.Changes) == 0:
		return fmt.Sprintf("%s is the same character as %s, and nothing has changed.", file, c.knownName())
	}
	return fmt.Sprintf("%s is a new version of %s.", file, c.knownName())
}

// target lets the GM say which file to merge into, where several hold the character.
func (c *importCard) target() kit.Object {
	var options []kit.Option
	for _, path := range c.KnownPaths {
		name := strings.TrimPrefix(path, c.files.Library().Folder+string(filepath.Separator))
		options = append(options, kit.Option{ID: path, Name: name})
	}
	compareWith := func(path string) { c.compareAgain(path, "") }
	choice := kit.NewChoice("Merge into which file?", options, c.KnownPath, compareWith)
	label := kit.Body("This character is in several files. Merge into:").Colored(theme.ColorNameWarning)
	row := kit.Row(0.5, label, kit.Grow(choice.Pressable))
	row.Hidden = len(options) < 2
	return row
}

func (c *importCard) compareAgain(known, warning string) {
	if again, err := c.files.ReceiveInto(c.Import, known); !kit.Failed("The characters cannot be compared", err) {
		c.show(again, warning)
		kit.Focus(c.next)
	}
}

func (c *importCard) buttons() kit.Object {
	switch {
	case c.Known == nil && c.Inside:
		return kit.Row(0, kit.Primary("Accept under the campaign's rules", c.admit))
	case c.Known == nil:
		return kit.Row(0, kit.Primary("Add to the campaign", c.admit))
	}
	return kit.Row(0.4, c.merge, kit.Button("Add as a separate character", c.admit))
}

func (c *importCard) update() {
	for _, show := range c.rows {
		show()
	}
	result := c.Result()
	c.merge.SetEnabled(c.Undecided() == 0)
	c.merge.Label.Set("Merge changes")
	if count := c.Undecided(); count > 0 {
		c.merge.Label.Set(fmt.Sprintf("Merge (choices left: %d)", count))
	}
	c.verdict.Colored(theme.ColorNameSuccess).Set("This character follows the campaign's rules.")
	if !result.Legal() {
		c.verdict.Colored(theme.ColorNameError).Set(messages("Breaks a rule: ", result.Errors()))
	}
	c.beyond.Set(messages("Not allowed for a new character: ", c.BeyondCreation(result)))
	c.effect.Set(effectOn(c.Known, result))
}

func messages(prefix string, problems []rules.Problem) string {
	var lines []string
	for _, problem := range problems {
		lines = append(lines, prefix+problem.Message)
	}
	return strings.Join(lines, "\n")
}

func effectOn(known, result *rules.Sheet) string {
	if known == nil {
		return display.Headline(result)
	}
	var effects []string
	if !model.Follows(known, result.Rules) {
		effects = append(effects, "the character switches to the campaign's rules")
	}
	for _, value := range result.Values {
		if old := known.Value(value.Def.ID); old.Number != value.Number {
			effects = append(effects, fmt.Sprintf("%s from %s to %s", value.Def.Name, old.Text(), value.Text()))
		}
	}
	effects = append(effects, history.AttackDifferences(result, known)...)
	if effects == nil {
		return ""
	}
	return fmt.Sprintf("After merging: %s.", strings.Join(effects, "; "))
}

func (c *importCard) mergeIt() {
	if c.failed("Nothing was merged", c.files.Merge(c.Import)) {
		return
	}
	if open := c.files.At(c.KnownPath); c.KnownPath == "" || open != nil && open.Modified() {
		c.finish("The changes were merged into the character's open tab. Save that tab to keep them.")
	} else {
		c.finish("Merged and saved. The old version is in the campaign's .trash folder.")
	}
}

func (c *importCard) admit() {
	if path, err := c.files.Admit(c.Import); !c.failed("The character could not be added", err) {
		c.finish(fmt.Sprintf("Added to the campaign as %s.", filepath.Base(path)))
	}
}

// failed tells of an error. If the character has changed meanwhile, the card compares the two again.
func (c *importCard) failed(title string, err error) bool {
	if !errors.Is(err, model.ErrOutdated) {
		return kit.Failed(title, err)
	}
	c.compareAgain(c.KnownPath,
		"The character has changed since this comparison was made. Check the differences again.")
	return true
}

func (c *importCard) finish(outcome string) {
	c.next = nil
	kit.Fill(c.Container, c.title(), kit.Strong(outcome).Wrapped())
	c.finished()
}
