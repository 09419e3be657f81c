package draft

import (
	"slices"

	"traitsmith/rules/collection"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/tomldoc"
)

// Put writes imported entries into the top layer, in place of what that says of their ids.
func (d *Draft) Put(entries ...collection.Entry) *Draft {
	var old []Path
	var additions []tomldoc.Assignment
	for _, entry := range entries {
		path := Path(entry.Path())
		own := d.own.at(path)
		if own != nil {
			old = append(old, path)
		}
		assignments := entry.Over(own)
		// A creature must not keep the bite or the scores of the one below that it replaces.
		if entry.Kind == gamefile.CreatureKind && d.book != nil && d.Inherits(path) {
			mark := tomldoc.Assignment{Path: path.To(gamefile.CollectedKey), Value: "true"}
			assignments = append(slices.Clip(assignments), mark)
		}
		additions = append(additions, assignments...)
	}
	return d.Without(old...).append(additions)
}
