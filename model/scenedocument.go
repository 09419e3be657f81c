package model

import (
	"fmt"
	"strings"

	"traitsmith/rules/scene"
	"traitsmith/rules/words"
)

// SceneDocument is an open scene.
type SceneDocument struct {
	*Editable[*scene.Scene]
	campaign string // the folder that its links start from, once that is known
	settled  settled
}

func sceneKind() KindOf[*scene.Scene] {
	return KindOf[*scene.Scene]{
		Kind:   Kind{ID: "scene", Noun: "scene", Extension: SceneExtension},
		Encode: encodeScene,
		Decode: func(r *Reader, _ string, data []byte) (*scene.Scene, error) { return parseScene(r.registry, data) },
		Title:  (*scene.Scene).Name,

		About:     func(s *scene.Scene) string { return s.Rules.Name + " · Scene" },
		System:    func(s *scene.Scene) string { return s.Rules.ID },
		Words:     func(s *scene.Scene) []string { return []string{s.Notes, s.Secrets, s.Treasure, s.List(s.Members)} },
		Recovered: describeRecoveredScene,
		Prose:     proseOfScene,
		Reworded:  rewordedScene,

		Check:        checkScene,
		NamesItsFile: func(s *scene.Scene) bool { return strings.TrimSpace(s.Title) != "" },
		Document:     func(d *Editable[*scene.Scene]) AnyDocument { return &SceneDocument{Editable: d} },
	}
}

// proseOfScene has the notes on those who exist only in the scene.
func proseOfScene(s *scene.Scene) []string {
	texts := []string{s.Notes, s.Secrets, s.Treasure}
	for _, m := range s.Members {
		if m.File == "" {
			texts = append(texts, Characters.Prose(m.Sheet)...)
		}
	}
	return texts
}

func rewordedScene(s *scene.Scene, change func(string) string) *scene.Scene {
	return s.Try(func(s *scene.Scene) {
		s.Notes = change(s.Notes)
		s.Secrets = change(s.Secrets)
		s.Treasure = change(s.Treasure)
		for i, m := range s.Members {
			if m.File == "" {
				s.Members[i].Sheet = rewordedCharacter(m.Sheet, change)
			}
		}
	})
}

func describeRecoveredScene(s *scene.Scene) string {
	if s.Round() > 0 && !s.Ended() {
		return fmt.Sprintf("The scene %s, in round %s.", s.Name(), words.Number(s.Round()))
	}
	return fmt.Sprintf("The scene %s.", s.Name())
}

func checkScene(_ string, data []byte) error {
	stored, _, err := decodeScene(data)
	for i := 0; i < len(stored.Cast) && err == nil; i++ {
		_, err = Decode(stored.Cast[i].Character)
	}
	return err
}

// NewSceneDocument opens a scene that has no file yet. It counts as modified unless it is empty.
func NewSceneDocument(s *scene.Scene) *SceneDocument {
	d := &SceneDocument{Editable: Scenes.unsaved(s)}
	d.savedAs = d.encode(scene.New(s.Rules))
	return d
}

// Scene is the scene as it is now.
func (d *SceneDocument) Scene() *scene.Scene { return d.Content() }

// Replace puts another state of the scene in place, as one undo step. A fight that begins with it gets an id.
func (d *SceneDocument) Replace(s *scene.Scene) {
	if len(s.Log) > 0 && len(d.current.Log) == 0 && s.FightID == "" && !s.Ended() {
		s = withFightID(s, newID())
	} else if len(s.Log) == 0 && s.FightID != "" {
		s = s.Restart()
	}
	d.push("", s)
}

func withFightID(s *scene.Scene, id string) *scene.Scene {
	if len(s.Log) == 0 || s.FightID != "" {
		return s
	}
	return s.Try(func(s *scene.Scene) { s.FightID = id })
}

// Undone is the scene that Undo would give, which is the same one if there is nothing to undo.
func (d *SceneDocument) Undone() *scene.Scene { return d.lastOf(d.undo) }

// Redone is the same for Redo.
func (d *SceneDocument) Redone() *scene.Scene { return d.lastOf(d.redo) }

func (d *SceneDocument) lastOf(states []*scene.Scene) *scene.Scene {
	if len(states) == 0 {
		return d.current
	}
	return states[len(states)-1]
}

func (f *Files) sceneAt(path string) *SceneDocument {
	document, _ := f.holder(path).document.(*SceneDocument)
	return document
}
