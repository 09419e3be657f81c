package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/rules"
)

func (r *run) exportCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "export PATH... -o OUT",
		Short: "Write one PDF, Markdown, text or CSV file for characters, a scene, a note or an adventure",
	}
	var request export.Request
	flags := command.Flags()
	flags.StringVarP(&request.Path, "out", "o", "", "the `FILE` to write; end it in .pdf, .md, .txt or .csv")
	layout := flags.String("layout", "sheet", "what to print: sheet, cards, party, squad, blank, who or adventure")
	paper := flags.String("paper", "a4", "the paper size: a4 or letter")
	system := flags.String("system", "", "the game's `ID`, for a blank sheet without a character")
	flags.BoolVar(&request.NoWorking, "no-working", false, "leave out how the values are worked out")
	flags.BoolVar(&request.LargePrint, "large-print", false, "print a sheet 25% larger")
	flags.BoolVar(&request.PlayersCopy, "players-copy", false, "print only what a player may see")
	flags.BoolVar(&request.PaperOnly, "paper-only", false,
		"do not attach the character files to a PDF of sheets; Traitsmith then cannot open it")
	flags.IntVar(&request.SquadSize, "squad-size", 6, "how many identical fighters a squad card is for")
	editionAsked := editionFlag(command)
	command.RunE = func(command *cobra.Command, paths []string) error {
		request.Layout = export.Layout(normal(*layout))
		request.Paper = export.Paper(normal(*paper))
		edition, err := editionAsked()
		switch {
		case err != nil:
			return err
		case edition != 0 && *system == "":
			return errors.New("--edition can be used only with --system")
		case request.Path == "":
			return errors.New("export needs -o and the file to write")
		case request.SquadSize < 1:
			return fmt.Errorf("--squad-size must be from 1 to %d", export.MaxSquad)
		case *system != "" && request.Layout != export.Blank:
			return errors.New("--system can be used only with --layout blank")
		case *system == "" && len(paths) == 0:
			return errors.New("export needs a file or a folder, or --layout blank with --system")
		}
		paths = r.expand(paths)
		if err := checkNotRead(request.Path, paths); err != nil {
			return err
		}
		hasNote := slices.ContainsFunc(paths, func(path string) bool { return model.IsNote(path) && !isFolder(path) })
		switch {
		case request.Layout == adventureLayout:
			return r.exportAdventure(command.Context(), request, paths)
		case hasNote && (len(paths) > 1 || flags.Changed("layout")):
			return errors.New("export a note on its own, without other files or --layout")
		case hasNote:
			return r.exportNote(command.Context(), request, paths[0])
		}
		switch err := request.Check(); {
		case err != nil:
			return err
		case request.Layout == export.Who:
			return r.exportWho(command.Context(), request, paths)
		case slices.ContainsFunc(paths, model.IsSceneFile):
			return r.exportScene(command, request, paths)
		}
		var sheets []*rules.Sheet
		if *system != "" {
			rs, err := r.system(*system, ".", edition)
			if err != nil {
				return err
			}
			sheets = append(sheets, rs.NewCharacter())
		}
		var read []string
		r.each(paths, func(path string, s *rules.Sheet) {
			sheets = append(sheets, s)
			read = append(read, path)
		})
		if err := checkNotRead(request.Path, read); err != nil {
			return err
		}
		request.Folder = export.FolderOf(paths)
		warnings, err := request.Write(command.Context(), sheets)
		r.warn(warnings...)
		return err
	}
	return command
}

func (r *run) exportScene(command *cobra.Command, request export.Request, paths []string) error {
	if len(paths) > 1 || command.Flags().Changed("layout") {
		return errors.New("export a scene on its own, without other files or --layout")
	}
	s, err := r.scene(paths[0])
	if err != nil {
		return err
	}
	warnings, err := request.WriteScene(command.Context(), s)
	r.warn(warnings...)
	return err
}
