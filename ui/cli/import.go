package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/foundry"
	"traitsmith/rules/importer"
	"traitsmith/rules/words"
)

// importFlags is what the command import has been asked for.
type importFlags struct {
	system, as, out, name, decimal string
	assignments                    []string
	asJSON                         bool
}

func (r *run) importCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "import FILE... --system ID --as creatures --out DIR",
		Short: "Import creatures, items or random tables into a campaign",
		Args:  needs(1, "a file"),
	}
	var asked importFlags
	flags := command.Flags()
	flags.StringVar(&asked.system, "system", "", "the game's `ID`")
	flags.StringVar(&asked.as, "as", importer.Creatures,
		"what to import: creatures, tables (Foundry roll tables), or the id of a `LIST` of items")
	flags.StringVarP(&asked.out, "out", "o", "", "the `DIR` of the campaign")
	flags.StringVar(&asked.name, "name", "", "the collection's `NAME` (default: the first file's name)")
	flags.StringArrayVar(&asked.assignments, "map", nil, "say what a column contains, as `HEADING=ID`")
	flags.StringVar(&asked.decimal, "decimal", "", "the `MARK` before a table's decimals: point or comma")
	flags.BoolVar(&asked.asJSON, "json", false, "print JSON")
	editionAsked := editionFlag(command)
	command.RunE = func(_ *cobra.Command, paths []string) error {
		if normal(asked.as) == asTables {
			return r.importTables(r.expand(paths), asked)
		}
		edition, err := editionAsked()
		if err != nil {
			return err
		}
		if asked.system == "" || asked.out == "" {
			systems := strings.Join(r.Systems.IDs(), ", ")
			return fmt.Errorf("import needs --system and --out; the games are %s", systems)
		}
		rs, err := r.system(asked.system, asked.out, edition)
		if err != nil {
			return err
		}
		return r.importFiles(rs, r.expand(paths), asked)
	}
	return command
}

func (r *run) importFiles(rs *rules.RuleSet, paths []string, asked importFlags) error {
	const longestName = 60
	if paths == nil {
		return errors.New("there is no file to import")
	}
	sources, err := model.ReadSources(paths)
	if err != nil {
		return err
	}
	if foundry.AreTables(sources) {
		return errors.New("these are Foundry's roll tables; import them with --as tables")
	}
	read, err := asked.read(rs, sources)
	if err != nil {
		return err
	}
	campaign := r.reader.Rules(asked.out, rs.ID).Campaign(asked.out)
	first, _, _ := strings.Cut(filepath.Base(paths[0]), ".")
	name := cmp.Or(asked.name, words.Cut(words.IDFor(first), longestName), "imported")
	path, err := model.CollectionPath(campaign, rs.ID, name)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(campaign, 0o777); err != nil {
		return &model.FileError{Path: campaign, Cause: err}
	}
	if err := model.Collect(rs, path, read.ForCollection()...); err != nil {
		return err
	}
	r.printImport(importReportOf(read, path), asked.asJSON)
	return nil
}

// read reads the sources again once it knows their columns, if any is to be assigned.
func (asked importFlags) read(rs *rules.RuleSet, sources []importer.Source) (*importer.Import, error) {
	decimals := map[string]importer.Decimal{"": importer.Undecided, "point": importer.Point, "comma": importer.Comma}
	decimal, isKnown := decimals[normal(asked.decimal)]
	if !isKnown {
		return nil, fmt.Errorf("--decimal is %.60q; it must be point or comma", asked.decimal)
	}
	choices := importer.Choices{Decimal: decimal, Columns: map[string]string{}}
	read, err := importer.Read(rs, asked.as, sources, choices)
	for i := 0; err == nil && i < len(asked.assignments); i++ {
		err = assign(read, asked.assignments[i], choices)
	}
	if err == nil && asked.assignments != nil {
		read, err = importer.Read(rs, asked.as, sources, choices)
	}
	if err == nil && read.Doubt != "" {
		const pattern = "the table does not show whether %s has decimals or thousands; " +
			"give the decimal mark with --decimal point or --decimal comma"
		return nil, fmt.Errorf(pattern, read.Doubt)
	}
	return read, err
}

func assign(read *importer.Import, assignment string, choices importer.Choices) error {
	at := strings.LastIndex(assignment, "=")
	if at < 0 {
		return fmt.Errorf(`--map is %.60q; write a heading and an id, such as "Dmg=damage"`, assignment)
	}
	heading, id := assignment[:at], assignment[at+1:]
	var headings, ids []string
	for _, column := range read.Columns {
		headings = append(headings, column.Title())
	}
	for _, field := range read.Fields {
		ids = append(ids, field.ID)
	}
	column := slices.IndexFunc(read.Columns, func(column *importer.Column) bool {
		return column.Key == words.IDFor(heading) || column.Title() == strings.TrimSpace(heading)
	})
	field, isKnown := read.FieldCalled(id)
	switch {
	case column < 0:
		return fmt.Errorf("there is no column %.60q; the columns are %s", heading, cmp.Or(words.And(headings), "none"))
	case !isKnown:
		return fmt.Errorf("a column cannot be imported as %.60q; choose from %s", id, words.Or(ids))
	}
	choices.Columns[read.Columns[column].Key] = field.ID
	return nil
}
