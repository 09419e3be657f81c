package manners

import (
	"errors"
	"fmt"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
)

// alwaysMarked is the rating whose descriptors need no raise.
const alwaysMarked = 4

func marked(s *rules.Sheet, t rules.HeldTrait) bool { return t.Marked || s.Score(t.ID) >= alwaysMarked }

// Follow marks the descriptors of an ability that is raised in play, and tells a new descriptor from a reward.
func (conflicts) Follow(before *rules.Sheet, after *character.Build) {
	if !before.Build.InPlay() {
		return
	}
	for i := range after.Traits {
		t := &after.Traits[i]
		if !slices.ContainsFunc(before.Build.Traits, t.Same) {
			t.Unearned = true
		}
		if rating, chosen := after.Scores[t.ID]; chosen && rating != before.Score(t.ID) {
			followRating(t, before.Score(t.ID), rating)
		}
	}
}

// followRating measures from where the rating first stood, so that + and − undo each other in either order.
func followRating(t *character.Trait, from, to int) {
	if t.UnmarkedAt == nil {
		if t.Marked {
			return // the mark is older than any move that is on record
		}
		t.UnmarkedAt = &from
	}
	t.Marked = to > *t.UnmarkedAt
	if to == *t.UnmarkedAt {
		t.UnmarkedAt = nil
	}
}

func (conflicts) Tracks(s *rules.Sheet) []rules.Progress {
	return []rules.Progress{halves[0].track(s), halves[1].track(s)}
}

func (h half) track(s *rules.Sheet) rules.Progress {
	track := rules.Progress{Name: h.Descriptor, Groups: h.Groups}
	descriptors := h.descriptors(s)
	raised := false
	for _, t := range descriptors {
		raised = raised || t.Marked
		if marked(s, t) {
			track.Marked = append(track.Marked, t.Index)
		}
	}
	switch {
	case len(descriptors) == 0:
		track.Says = fmt.Sprintf("There are no %s to mark.", h.plural)
	case len(track.Marked) < len(descriptors):
		track.Says = fmt.Sprintf(
			"%s marked: %d of %d. Raising an ability in play marks its descriptors.",
			h.plural,
			len(track.Marked),
			len(descriptors),
		)
	case !raised:
		track.Says = fmt.Sprintf(
			"The %s are marked only by ratings of 4. A reward needs a raise that marks one.",
			h.plural,
		)
	default:
		track.Ready = true
		track.Says = fmt.Sprintf("All %s are marked, which earns a new or rewritten one.", h.plural)
	}
	return track
}

func (conflicts) Reward(s *rules.Sheet, reward rules.Reward) (*rules.Sheet, error) {
	def := s.Rules.Scores.Get(reward.Trait.ID)
	if def == nil || words.Fold(reward.Trait.Detail) == "" {
		return nil, errors.New("a reward needs an ability, and a few words to put on it")
	}
	h := halves[slices.IndexFunc(halves[:], func(h half) bool { return h.has(&def.Entry) })]
	track := h.track(s)
	descriptors := h.descriptors(s)
	if !track.Ready && !reward.Granted {
		return nil, errors.New(track.Says)
	}
	isReplaced := func(t rules.HeldTrait) bool { return t.Index == *reward.Replaces }
	if reward.Replaces != nil && !slices.ContainsFunc(descriptors, isReplaced) {
		return nil, fmt.Errorf("only a %s can be rewritten as a %[1]s", h.Descriptor)
	}
	b := s.Build.Clone()
	for _, t := range descriptors {
		if !reward.Granted {
			b.Traits[t.Index].Marked = false
			b.Traits[t.Index].UnmarkedAt = nil
		}
	}
	reward.Trait.Level = 1
	if reward.Replaces != nil {
		b.Traits[*reward.Replaces] = reward.Trait
	} else {
		b.Traits = append(b.Traits, reward.Trait)
	}
	return s.Rules.Evaluate(b), nil // as an ordinary edit it would count as unearned
}
