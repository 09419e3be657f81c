package fight

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/internal/tactics"
	"traitsmith/rules/words"
)

// Caveats say what a result rests on, and what it leaves out.
type Caveats struct {
	LeftOut   []string `json:"left-out"`   // what the fighters have, and the simulation cannot use
	Remark    string   `json:"-"`          // what the game says that its rule leaves out
	LeavesOut string   `json:"leaves-out"` // both of those, as sentences
	StandIn   bool     `json:"stand-in"`   // the rule or a fighter's figures are ours, and not the game's

	Unknown []string `json:"-"` // of each fighter whose file names what its game lacks, the first such problem

	owners map[string][]string // of each thing that is left out
}

// Omissions says what the simulation has ignored, as sentences. It is empty if there is nothing.
func (r Caveats) Omissions() string {
	var sentences []string
	var ignored []string
	for _, name := range r.LeftOut {
		if owners := r.owners[name]; len(owners) == 1 {
			ignored = append(ignored, fmt.Sprintf("%s's “%s”", owners[0], name))
		} else {
			ignored = append(ignored, fmt.Sprintf("several fighters' “%s”", name))
		}
	}
	if ignored != nil {
		sentences = append(sentences, "The simulation ignores "+words.And(ignored)+".")
	}
	if r.Remark != "" {
		sentences = append(sentences, "Not simulated: "+r.Remark)
	}
	return strings.Join(sentences, " ")
}

// addCaveats adds those of one fight.
func (r *Caveats) addCaveats(crew *tactics.Crew) {
	isUnknown := func(p rules.Problem) bool { return strings.HasPrefix(p.Code, "unknown-") && !p.Waived }
	if r.owners == nil {
		r.owners = map[string][]string{}
	}
	r.LeavesOut = ""
	for _, f := range crew.Players[0].Fighters {
		s := f.Profile.Sheet
		r.StandIn = r.StandIn || f.Profile.Fight.StandIn || f.Profile.HasStandIns()
		if i := slices.IndexFunc(s.Problems, isUnknown); i >= 0 {
			r.Unknown = append(r.Unknown, s.Build.Title()+": "+s.Problems[i].Message)
		}
		for _, name := range f.Profile.LeftOut() {
			if !slices.Contains(r.owners[name], s.Build.Title()) {
				r.owners[name] = append(r.owners[name], s.Build.Title())
			}
		}
	}
	r.LeftOut = slices.AppendSeq([]string{}, maps.Keys(r.owners)) // never null in JSON
	slices.Sort(r.LeftOut)
	r.Remark = crew.Players[0].Rule.Rule.LeavesOut
	if len(r.LeftOut) > 0 {
		r.LeavesOut = strings.Join(r.LeftOut, ", ") + ". "
	}
	r.LeavesOut = strings.TrimSpace(r.LeavesOut + r.Remark)
}
