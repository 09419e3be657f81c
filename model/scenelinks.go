package model

import (
	"fmt"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/scene"
)

// Cast says where the campaign's characters of a scene are.
type Cast struct {
	Missing []Missing
	found   map[scene.ID]found
}

// Missing is a member whose file cannot be used.
type Missing struct {
	scene.Member
	Why error
}

// PathOf is a member's file, or empty.
func (c Cast) PathOf(id scene.ID) string { return c.found[id].path }

// CastOf finds the files of a scene's members. The path is the scene's own, or empty.
func (f *Files) CastOf(path string, s *scene.Scene) Cast {
	cast, finder, begun := Cast{found: map[scene.ID]found{}}, f.finderFor(path), len(s.Log) > 0
	for _, m := range s.Members { // those that have stayed come first, so that one who has moved takes none of their files
		if m.File == "" {
			continue
		}
		if at, err := finder.atLink(m.File, m.Sheet.Build, begun); err == nil {
			cast.found[m.ID] = at
		}
	}
	for _, m := range s.Members {
		if m.File == "" || cast.PathOf(m.ID) != "" {
			continue
		}
		if at, err := finder.find(m.File, m.Sheet.Build, begun); err == nil {
			cast.found[m.ID] = at
		} else {
			cast.Missing = append(cast.Missing, Missing{m, err})
		}
	}
	return cast
}

// WithNewestCast gives a scene with the campaign's catalogues and the newest versions of its characters, or the same scene
// if those are in it already. Once its log has begun, a scene keeps its cast as it was. It also lists those
// whose newest versions it could not take.
func (f *Files) WithNewestCast(path string, s *scene.Scene) (newest *scene.Scene, stale []Missing) {
	campaign := f.rulesAround(path, s.Rules.System.ID())
	if house := campaign.Over(s.Rules); campaign.hasFiles() && campaign.replaces(s.Rules, house, s.Builds()...) {
		if rs := f.registry.WithCatalogues(s.Rules, house.Rules, s.Builds()...); rs != s.Rules {
			s = s.Under(rs)
		}
	}
	if len(s.Log) > 0 {
		return s, nil
	}
	cast := f.CastOf(path, s)
	stale = cast.Missing
	for _, m := range s.Members {
		at, isFound := cast.found[m.ID]
		if !isFound {
			continue
		}
		if err := s.Admits(at.sheet); err != nil {
			stale = append(stale, Missing{m, err})
			continue
		}
		if sheet := s.Rules.Evaluate(at.sheet.Build); at.link != m.File || !sameChoices(sheet, m.Sheet) {
			s = s.Edit(m.ID, func(m *scene.Member) { m.Sheet, m.File = sheet, at.link })
		}
	}
	return s, stale
}

// NewestScene gives a scene's file as it is to be weighed or printed: as its tab has it, if it is open, and with the
// newest cast. The notes say what it leaves out. Call it on the documents' goroutine.
func (f *Files) NewestScene(path string) (s *scene.Scene, notes []string, err error) {
	s, err = LoadScene(f.registry, path)
	if document := f.sceneAt(path); document != nil && document.Modified() {
		s, err = document.Scene(), nil
	}
	if err != nil {
		return nil, nil, err
	}
	s, notes = f.UpToDate(path, s)
	return s, notes, nil
}

// UpToDate is [Files.WithNewestCast], with notes on all that the scene leaves out.
func (f *Files) UpToDate(path string, s *scene.Scene) (newest *scene.Scene, notes []string) {
	s, stale := f.WithNewestCast(path, s)
	for _, m := range stale {
		notes = append(notes, fmt.Sprintf("The scene uses its own copy of %s, since %v.", m.Name(), m.Why))
	}
	campaign := f.rulesAround(path, s.Rules.System.ID())
	house := campaign.Over(s.Rules)
	if campaign.hasFiles() && house.Err == nil && !s.Rules.Agrees(house.Rules, s.Builds()...).Whole() {
		notes = append(notes, "The scene uses its own rules, which differ from the campaign's. Open it in the window to choose.")
	}
	if keys := s.UnknownKeys(); keys != nil {
		notes = append(notes, fmt.Sprintf("The scene's file has unknown keys, which are kept and have no effect: %.200s.", strings.Join(keys, ", ")))
	}
	return s, notes
}

// IdentifyCast gives an identity to each of a scene's characters that has none, in its file and in the scene,
// so that it is never taken for a namesake.
func (f *Files) IdentifyCast(document *SceneDocument) {
	cast := f.CastOf(document.path, document.current)
	for _, m := range document.current.Members {
		if at, isFound := cast.found[m.ID]; isFound && m.Sheet.Build.Identity == "" {
			_ = f.relink(document, m, at.path, at.link) // a file that cannot be written says so when the fight ends
		}
	}
}

// Relink makes the character in a file of the open campaign the one that a scene's member stands for.
func (f *Files) Relink(document *SceneDocument, m scene.Member, path string) error {
	return f.relink(document, m, path, f.Library().Link(path))
}

// relink is no undo step, since the character is the same in every state of the scene.
func (f *Files) relink(document *SceneDocument, old scene.Member, path, link string) error {
	identified, err := f.prepare([]FileChange{{path, func(s *rules.Sheet) (*rules.Sheet, error) { return s, nil }}}, nil)
	if err == nil {
		err = f.commit("", identified)
	}
	if err != nil {
		return err
	}
	document.amend(func(s *scene.Scene) *scene.Scene {
		return s.Edit(old.ID, func(m *scene.Member) {
			if m.File == old.File { // in an earlier state, another may have had its id
				m.File = link
				m.Sheet = m.Sheet.Try(func(b *rules.Build) { b.Identity = identified[0].after.Build.Identity })
			}
		})
	})
	return nil
}
