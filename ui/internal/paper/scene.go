package paper

import (
	"context"
	"slices"
	"strings"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// Scene is a scene with its newest cast.
type Scene struct {
	*scene.Scene
	Files   *model.Files // which know the notes that an export must not replace
	LeftOut []string     // sentences on what it could not take from the campaign
}

func sceneJob(s Scene, options export.Options) job {
	return func(ctx context.Context, path string, _ func(float64)) ([]string, error) {
		warnings, err := export.Request{Options: options, Path: path}.WriteScene(ctx, s.Scene)
		return slices.Concat(s.LeftOut, warnings), err
	}
}

// sceneChoices has the paper of the last export. A scene's pages are the GM's own, so they have the secrets.
func sceneChoices() choices {
	last := lastChoices()
	return choices{
		export.Options{Layout: export.Sheet, Paper: last.Paper, NoWorking: last.NoWorking, PaperOnly: last.PaperOnly},
		".pdf",
	}
}

// PrintScene hands a scene's pages to the system's PDF viewer.
func PrintScene(s Scene) { sceneJob(s, sceneChoices().Options).print(s.Name(), func() {}) }

// ExportScene opens the dialog that exports a scene.
func ExportScene(s Scene) {
	c := sceneChoices()
	preview := newPreview()
	secrets := kit.Warning("").Sized(1)
	update := func() {
		options := c.Options
		preview.layOut = func() *export.Preview { return export.NewScenePreview(s.Scene, options) }
		preview.draw()
		secrets.Set(sceneSecrets(c, s.Scene))
	}
	form := kit.Column(0.5,
		kit.Small("You get the scene's notes, a list of who is in it, the log of any play, a card for each character, "+
			"and a full sheet for each important NPC. "+
			"A player's copy has only the notes that are not secret, and the players' own characters.").Wrapped(),
		c.paperAndKind(update),
		c.workingCheck(update),
		kit.Ticked("Player's copy: hide what is GM only", false, func(on bool) {
			c.PlayersCopy = on
			update()
		}),
		c.reopenCheck(update), secrets, kit.Warning(strings.Join(s.LeftOut, "\n")).Limited(5))
	var d *kit.Dialog
	written := func() {
		last := lastChoices()
		last.Paper = c.Paper
		last.NoWorking = c.NoWorking
		last.PaperOnly = c.PaperOnly
		last.remember()
		d.Close()
	}
	print := func() { sceneJob(s, c.Options).print(printedName(c, s.Scene), written) }
	save := func() {
		c.askForPath(s.Files, printedName(c, s.Scene), func(path string) {
			sceneJob(s, c.Options).export(s.Files, path, written)
		})
	}
	update()
	d = preview.openBeside("Export or print "+s.Name(), form, print, save)
}

// printedName names the file. A title may give the scene away, so a player's copy has another.
func printedName(c choices, s *scene.Scene) string {
	if c.PlayersCopy {
		return model.PlayersScene(s).Name()
	}
	return s.Name()
}

func sceneSecrets(c choices, s *scene.Scene) string {
	var sheets []*rules.Sheet
	for _, m := range model.GMsScene(s).Members {
		sheets = append(sheets, m.Sheet)
	}
	warning := secretsWarning(c, sheets)
	if !c.PlayersCopy && strings.TrimSpace(s.Secrets) != "" {
		warning = "The scene's secret notes will be included. " + warning
	}
	if !c.PlayersCopy && strings.TrimSpace(s.Treasure) != "" {
		warning = "The treasure will be included. " + warning
	}
	return strings.TrimSpace(warning)
}
