package model

import (
	"errors"
	"fmt"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/scene"
)

// Linked finds the file of a scene's member, or gives "". One that has moved is known by its identity, or as the only one of its name.
func (l *Library) Linked(m scene.Member) string {
	if m.File == "" {
		return ""
	}
	own := m.Sheet.Build
	for _, matches := range []func(*Listing) bool{
		func(listing *Listing) bool { return l.Link(listing.Path) == m.File },
		func(listing *Listing) bool { return own.Identity != "" && listing.Sheet.Build.Identity == own.Identity },
		func(listing *Listing) bool { return listing.Sheet.Build.Name == own.Name },
	} {
		found := slices.DeleteFunc(slices.Clone(l.Listings), func(listing *Listing) bool { return listing.system() != own.System || !matches(listing) })
		if len(found) == 1 {
			return found[0].Path
		}
	}
	return ""
}

// WithNewestCast gives a scene with the newest versions of the campaign's characters, or the same scene if those are in it already.
// Once its log has begun, a scene keeps its cast as it was.
func (f *Files) WithNewestCast(s *scene.Scene) *scene.Scene {
	library := f.Library()
	for _, m := range s.Members {
		path := library.Linked(m)
		if path == "" || len(s.Log) > 0 {
			continue
		}
		newest, err := f.Newest(path)
		if err != nil || s.Admits(newest) != nil {
			continue
		}
		sheet := s.Rules.Evaluate(newest.Build)
		if link := library.Link(path); link != m.File || !slices.Equal(encoded(sheet), encoded(m.Sheet)) {
			s = s.Edit(m.ID, func(m *scene.Member) { m.Sheet, m.File = sheet, link })
		}
	}
	return s
}

// Settle changes the campaign's characters of an ended scene, by [scene.Scene.Settle] or its opposite. A failure stops none of the others.
func (f *Files) Settle(s *scene.Scene, settle func(scene.Member, *rules.Sheet) *rules.Sheet) (failures error) {
	errUnchanged := errors.New("unchanged")
	for _, m := range s.Members {
		path := f.Library().Linked(m)
		if path == "" {
			if m.File != "" {
				failures = errors.Join(failures, fmt.Errorf("%s is not in this campaign", m.Name()))
			}
			continue
		}
		err := f.Change(path, func(old *rules.Sheet) (*rules.Sheet, error) {
			if settled := settle(m, old); !slices.Equal(encoded(settled), encoded(old)) {
				return settled, nil
			}
			return nil, errUnchanged
		})
		if err != errUnchanged {
			failures = errors.Join(failures, err)
		}
	}
	return failures
}
