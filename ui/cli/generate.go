package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/cast"
	"traitsmith/rules/generate"
)

const mostGenerated = 100_000

// order is what the flags of generate ask for.
type order struct {
	generate.Brief
	group                    generate.GroupBrief
	system, out, cast, lists string
	count, edition           int
	isGiven                  func(flag string) bool
}

func (r *run) generateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "generate --system ID --out DIR",
		Short: "Generate NPCs that follow the rules, one file each, without overwriting any file",
		Args:  cobra.NoArgs,
	}
	flags := command.Flags()
	o := order{isGiven: flags.Changed}
	flags.StringVar(&o.system, "system", "", "the game's `ID`")
	flags.StringVarP(&o.out, "out", "o", "", "the `DIR` to write into; its campaign's games and house rules apply")
	flags.IntVar(&o.count, "count", 1, "how many characters to generate; if left out, --group uses its usual size")
	seed := seedFlag(command, "characters")
	flags.StringVar(&o.Archetype, "archetype", "", "the archetype's `ID` (default: any)")
	flags.StringVar(&o.Power, "power", "", "the power level's `ID` (default: a starting character)")
	flags.StringVar(&o.cast, "cast", "", `a list of NPCs to generate, such as "4 guards, 1 elite sorcerer"`)
	flags.StringVar(&o.group.Kind, "group", "", "make NPCs who know each other; `KIND` is household, gang or town")
	flags.IntVar(&o.group.Factions, "factions", generate.UsualFactions, "how many factions a town has")
	flags.StringVar(&o.lists, "lists", "",
		"the `PATH` of a note or a folder that lists clans, factions and the like (default: found from --out)")
	editionAsked := editionFlag(command)
	command.RunE = func(*cobra.Command, []string) (err error) {
		o.edition, err = editionAsked()
		if err := cmp.Or(err, o.check(r.Systems)); err != nil {
			return err
		}
		o.Seed = seed()
		return r.fill(o)
	}
	return command
}

func (o order) check(systems *rules.Registry) error {
	isDivided := func(kind generate.GroupKind) bool { return kind.ID == normal(o.group.Kind) && !kind.IsFaction }
	switch {
	case o.system == "" || o.out == "":
		return fmt.Errorf("generate needs --system and --out; the games are %s", strings.Join(systems.IDs(), ", "))
	case o.isGiven("cast") && (o.isGiven("count") || o.isGiven("archetype") || o.isGiven("power")):
		return errors.New("--cast already gives the counts, archetypes and power levels; " +
			"leave out --count, --archetype and --power")
	case o.isGiven("group") && (o.isGiven("cast") || o.isGiven("archetype")):
		return errors.New("--group chooses each NPC's archetype; leave out --cast and --archetype")
	case o.isGiven("factions") && !slices.ContainsFunc(generate.GroupKinds(), isDivided):
		return errors.New("--factions can be used only with --group town")
	case o.count < 1 || o.count > mostGenerated:
		return fmt.Errorf("--count is %d; it must be from 1 to 100,000", o.count)
	}
	return nil
}

func (r *run) fill(o order) error {
	rs, err := r.system(o.system, o.out, o.edition)
	if err != nil {
		return err
	}
	rs = rs.WithCreatures()
	if failures := model.CollectionErrors(rs); failures != nil {
		return errors.Join(failures...)
	}
	maker, err := generate.New(rs, o.Brief)
	if err != nil {
		return err
	}
	if err := r.useLists(maker, rs, o); err != nil {
		return err
	}
	switch {
	case o.isGiven("cast"):
		entries, err := cast.Parse(rs, o.cast, o.Seed)
		if err != nil {
			return err
		}
		return r.generateCast(maker, entries, o.out)
	case o.isGiven("group"):
		if o.isGiven("count") {
			o.group.Size = o.count
		}
		return r.generateGroup(maker, o.group, o.out)
	}
	return r.generate(maker, o.count, o.out)
}

// useLists says on standard error which lists it found. It tells of missing ones only for a group or --lists.
func (r *run) useLists(maker *generate.Generator, rs *rules.RuleSet, o order) (err error) {
	var lists *generate.Lists
	if o.isGiven("lists") {
		lists, err = model.ListsIn(rs, o.lists)
	} else {
		lists = model.ListsAround(rs, o.out, r.reader.Rules(o.out, rs.ID))
	}
	if err != nil {
		return err
	}
	maker.Use(lists)
	said := lists.Used()
	if o.isGiven("group") || o.isGiven("lists") {
		said = strings.TrimSpace(said + " " + lists.Missing())
	}
	if said != "" {
		fmt.Fprintln(r.Errors, said)
	}
	return nil
}

func (r *run) generate(maker *generate.Generator, count int, out string) error {
	folder, err := model.OpenFolder(out)
	if err != nil {
		return err
	}
	for range count {
		sheet, err := maker.Next()
		if err != nil {
			return err
		}
		if err := r.addTo(folder, sheet); err != nil {
			return err
		}
	}
	return nil
}

// generateCast makes everyone before it writes anyone, so that a list that fails leaves no half of a cast.
func (r *run) generateCast(maker *generate.Generator, entries []cast.Entry, out string) error {
	const mostInACast = 10_000
	all, err := cast.MakeAll(context.Background(), maker, entries, mostInACast)
	if err != nil {
		return err
	}
	folder, err := model.OpenFolder(out)
	for i := 0; i < len(all) && err == nil; i++ {
		err = r.addTo(folder, all[i].Sheet)
	}
	return err
}

func (r *run) generateGroup(maker *generate.Generator, brief generate.GroupBrief, out string) error {
	taken, _ := model.CharacterFiles(out) // the folder may be still to make
	for _, path := range taken {
		maker.Avoid(model.Stem(path))
	}
	group, err := maker.Group(context.Background(), brief)
	if err != nil {
		return err
	}
	folder, err := model.OpenFolder(out)
	for i := 0; i < len(group.People) && err == nil; i++ {
		err = r.addTo(folder, group.People[i])
	}
	return err
}

func (r *run) addTo(folder *model.Folder, sheet *rules.Sheet) error {
	path, err := folder.Add(sheet.Build)
	if err == nil {
		r.say("%s", path)
	}
	return err
}
