package model

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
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

// CastOf finds the files of a scene's members.
func (f *Files) CastOf(d *SceneDocument) Cast { return f.castOf(d, d.current) }

func (f *Files) castOf(d *SceneDocument, s *scene.Scene) Cast {
	cast := Cast{found: map[scene.ID]found{}}
	finder := f.finderIn(f.campaignOf(d))
	finder.strict = len(s.Log) > 0
	linked := slices.DeleteFunc(slices.Clone(s.Members), func(m scene.Member) bool { return m.File == "" })
	for _, m := range linked { // those that have stayed come first, so that one who has moved takes none of their files
		isSame := func(b *character.Build) bool { return finder.isSame(b, m.Sheet.Build) }
		if at, err := finder.atLink(m.File, isSame); err == nil {
			cast.found[m.ID] = at
		}
	}
	for _, m := range linked {
		if cast.PathOf(m.ID) != "" {
			continue
		}
		at, err := finder.find(m.File, m.Sheet.Build)
		// A script may have written the file anew, without its identity.
		if errors.Is(err, errNotFound) && !finder.strict {
			isRewritten := func(b *character.Build) bool { return b.Identity == "" && sameProfile(b, m.Sheet.Build) }
			at, _ = finder.atLink(m.File, isRewritten)
		}
		if at.path == "" {
			cast.Missing = append(cast.Missing, Missing{m, err})
		} else {
			cast.found[m.ID] = at
		}
	}
	return cast
}

// WithNewestCast gives a state of a scene with the campaign's catalogues and the newest versions of its characters, or
// the same state if those are in it already. Once its log has begun, a scene keeps its cast as it was. It also lists
// those whose newest versions it could not take.
func (f *Files) WithNewestCast(d *SceneDocument, s *scene.Scene) (newest *scene.Scene, stale []Missing) {
	campaign := f.rulesOfScene(d)
	if house := campaign.Over(s.Rules); campaign.hasFiles() && campaign.replaces(s.Rules, house, s.Builds()...) {
		if rs := f.registry.WithCatalogues(s.Rules, house.Rules, s.Builds()...); rs != s.Rules {
			s = s.Under(rs)
		}
	}
	if len(s.Log) > 0 {
		return s, nil
	}
	cast := f.castOf(d, s)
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
		sheet := s.Rules.Evaluate(at.sheet.Build)
		link := linkFrom(f.campaignOf(d), at.path)
		if link != m.File || !sameChoices(sheet, m.Sheet) {
			s = s.Edit(m.ID, func(m *scene.Member) {
				m.Sheet = sheet
				m.File = link
			})
		}
	}
	return s, stale
}

func (f *Files) rulesOfScene(d *SceneDocument) CampaignRules {
	system := d.current.Rules.ID
	if d.path == "" && d.campaign != "" {
		return FindRules(f.registry, d.campaign, system)
	}
	return f.rulesAround(d.path, system)
}

// NewestScene is [Files.UpToDate] for a scene's file, as its tab has it if it is open. Call it on the documents'
// goroutine.
func (f *Files) NewestScene(path string) (s *scene.Scene, notes []string, err error) {
	document := f.sceneAt(path)
	if document == nil || !document.Modified() {
		opened, err := Scenes.opened(f.registry, path)
		if err != nil {
			return nil, nil, err
		}
		document = &SceneDocument{Editable: opened}
	}
	s, notes = f.UpToDate(document)
	return s, notes, nil
}

// UpToDate gives a scene as it is to be weighed or printed, with its newest cast. The notes say what it leaves out.
func (f *Files) UpToDate(d *SceneDocument) (s *scene.Scene, notes []string) {
	s, stale := f.WithNewestCast(d, d.current)
	for _, m := range stale {
		notes = append(notes, fmt.Sprintf("The scene uses its own copy of %s, since %v.", m.Name(), m.Why))
	}
	campaign := f.rulesOfScene(d)
	house := campaign.Over(s.Rules)
	if campaign.hasFiles() && house.Err == nil && !s.Rules.Agrees(house.Rules, s.Builds()...).Whole() {
		const note = "The scene's rules differ from the campaign's. Open it in the window to choose which to use."
		notes = append(notes, note)
	}
	if keys := s.UnknownKeys(); keys != nil {
		const pattern = "The scene's file has unknown keys, which are kept and have no effect: %.200s."
		notes = append(notes, fmt.Sprintf(pattern, strings.Join(keys, ", ")))
	}
	return s, notes
}

// IdentifyCast gives an identity to each of a scene's characters that has none, in its file and in the scene,
// so that it is never taken for a namesake.
func (f *Files) IdentifyCast(document *SceneDocument) {
	cast := f.CastOf(document)
	for _, m := range document.current.Members {
		if path := cast.PathOf(m.ID); path != "" && m.Sheet.Build.Identity == "" {
			_ = f.Relink(document, m, path) // a file that cannot be written says so when the fight ends
		}
	}
}

// Relink makes the character in a file the one that a scene's member stands for. It is no undo step, since the
// character is the same in every state of the scene.
func (f *Files) Relink(document *SceneDocument, old scene.Member, path string) error {
	unchanged := func(s *rules.Sheet) (*rules.Sheet, error) { return s, nil }
	identified, err := f.prepare([]FileChange{{path, unchanged}}, nil)
	if err == nil {
		err = f.commit("", identified)
	}
	if err != nil {
		return err
	}
	link := f.LinkFor(document, path)
	document.amend(func(s *scene.Scene) *scene.Scene {
		return s.Edit(old.ID, func(m *scene.Member) {
			if m.File == old.File { // in an earlier state, another may have had its id
				m.File = link
				m.Sheet = m.Sheet.Try(func(b *character.Build) { b.Identity = identified[0].after.Build.Identity })
			}
		})
	})
	return nil
}
