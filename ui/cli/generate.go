package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/cast"
	"traitsmith/rules/generate"
)

const mostGenerated = 100_000

func (r *run) generateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "generate --system ID --out DIR",
		Short: "Write legal characters, one file each; never overwrites",
		Args:  cobra.NoArgs,
	}
	var brief generate.Brief
	flags := command.Flags()
	system := flags.String("system", "", "the system's `ID`")
	out := flags.StringP("out", "o", "", "the `DIR` to write into; its campaign's games and house rules apply")
	count := flags.Int("count", 1, "how many characters")
	seed := seedFlag(command, "characters")
	flags.StringVar(&brief.Archetype, "archetype", "", "the archetype's `ID` (default: any)")
	flags.StringVar(&brief.Power, "power", "", "the power level's `ID` (default: a starting character)")
	list := flags.String("cast", "", `a mixed cast, such as "4 guard, 1 elite sorcerer"`)
	editionAsked := editionFlag(command)
	command.RunE = func(*cobra.Command, []string) error {
		edition, err := editionAsked()
		switch {
		case err != nil:
			return err
		case *system == "" || *out == "":
			systems := strings.Join(r.Systems.IDs(), ", ")
			return fmt.Errorf("generate needs --system and --out; the systems are %s", systems)
		case flags.Changed("cast") && (flags.Changed("count") || flags.Changed("archetype") || flags.Changed("power")):
			return errors.New("--cast says the counts, archetypes and power levels, " +
				"so it goes without --count, --archetype and --power")
		case *count < 1 || *count > mostGenerated:
			return fmt.Errorf("--count is %d; it must be from 1 to the limit of 100,000", *count)
		}
		brief.Seed = seed()
		rs, err := r.system(*system, *out, edition)
		if err != nil {
			return err
		}
		rs = rs.WithCreatures()
		if failures := model.CollectionErrors(rs); failures != nil {
			return errors.Join(failures...)
		}
		if flags.Changed("cast") {
			return r.generateCast(rs, *list, brief.Seed, *out)
		}
		return r.generate(rs, brief, *count, *out)
	}
	return command
}

func (r *run) generate(rs *rules.RuleSet, brief generate.Brief, count int, out string) error {
	maker, err := generate.New(rs, brief)
	if err != nil {
		return err
	}
	folder, err := model.OpenFolder(out)
	if err != nil {
		return err
	}
	for range count {
		sheet, err := maker.Next()
		if err != nil {
			return err
		}
		path, err := folder.Add(sheet.Build)
		if err != nil {
			return err
		}
		r.say("%s", path)
	}
	return nil
}

// generateCast makes everyone before it writes anyone, so that a list that fails leaves no half of a cast.
func (r *run) generateCast(rs *rules.RuleSet, list string, seed uint64, out string) error {
	const mostInACast = 10_000
	entries, err := cast.Parse(rs, list, seed)
	if err != nil {
		return err
	}
	sheets, err := cast.MakeAll(context.Background(), generate.Seeded(rs, seed), entries, mostInACast)
	if err != nil {
		return err
	}
	folder, err := model.OpenFolder(out)
	if err != nil {
		return err
	}
	for _, made := range sheets {
		path, err := folder.Add(made.Sheet.Build)
		if err != nil {
			return err
		}
		r.say("%s", path)
	}
	return nil
}
