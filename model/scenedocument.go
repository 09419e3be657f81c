package model

import (
	"errors"

	"traitsmith/rules/scene"
)

// SceneDocument is an open scene, with its own history of edits. Use it from one goroutine.
type SceneDocument struct {
	editable[*scene.Scene]
	campaign string // the folder that its links start from, once that is known
	settled  settled
}

var sceneFile = fileKind[*scene.Scene]{load: loadScene, save: saveScene, encode: func(s *scene.Scene) []byte {
	data, _ := encodeScene(s) // one that cannot be encoded says so when it is saved
	return data
}}

// NewSceneDocument opens a scene that has no file yet. It counts as modified unless it is empty.
func NewSceneDocument(s *scene.Scene) *SceneDocument {
	d := &SceneDocument{editable: unsaved(sceneFile, s)}
	d.savedAs = sceneFile.encode(scene.New(s.Rules))
	return d
}

// Scene is the scene as it is now.
func (d *SceneDocument) Scene() *scene.Scene { return d.current }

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

// amend makes a change that is no undo step, in the scene and in all the states that Undo and Redo lead to.
func (d *SceneDocument) amend(change func(*scene.Scene) *scene.Scene) {
	d.rewrite(func(s *scene.Scene) (*scene.Scene, error) { return change(s), nil })
	amended := change(d.current)
	d.show(amended, sceneFile.encode(amended), "")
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

// Type is Replace, but shares its undo step with the edits of the same field just before it.
func (d *SceneDocument) Type(field string, s *scene.Scene) { d.push(field, s) }

// OpenScene gives the document of a scene's file, and reads the file if none has it open.
func (f *Files) OpenScene(path string) (*SceneDocument, error) {
	f.Refresh()
	if document := f.sceneAt(path); document != nil {
		return document, nil
	}
	opened, err := open(sceneFile, f.registry, path)
	if err != nil {
		return nil, err
	}
	document := &SceneDocument{editable: opened}
	f.AddScene(document)
	return document, nil
}

// AddScene takes charge of a scene's document.
func (f *Files) AddScene(document *SceneDocument) { f.addOther(document) }

// CloseScene forgets a scene's document, saved or not.
func (f *Files) CloseScene(document *SceneDocument) { f.closeOther(document) }

func (f *Files) sceneAt(path string) *SceneDocument {
	document, _ := f.otherAt(path).(*SceneDocument)
	return document
}

// SaveScene is [Files.Save] for a scene. One that has never had a file gets one at the top of the campaign, named by its title.
func (f *Files) SaveScene(document *SceneDocument) error {
	defer f.wake()
	if campaign := f.Library().Folder; document.path == "" && document.trouble == nil && campaign != "" {
		folder, err := OpenFolder(campaign)
		if err != nil {
			return err
		}
		return document.SaveAs(folder.freePath(SafeName(document.current.Name()), SceneExtension))
	}
	return document.saveIfUntroubled(f.registry)
}

// SaveSceneAs writes a scene to a file that the GM has chosen, whatever is there.
func (f *Files) SaveSceneAs(document *SceneDocument, path string) error {
	if other := f.otherAt(path); other != nil && other != document || f.At(path) != nil {
		return fileError(path, errOpenInATab)
	}
	if err := f.keepUnseen(path, document.onDisk); err != nil {
		return err
	}
	defer f.wake()
	return document.SaveAs(path)
}

var errOpenInATab = errors.New("this file is open in a tab; choose another name")

// SceneDraft is a scene with unsaved work.
type SceneDraft struct {
	Scene *scene.Scene
	Path  string // the file that it is an edit of, if any
	Basis string // a digest of that file as it was then
}

// Draft is the document's state, for a recovery copy.
func (d *SceneDocument) Draft() SceneDraft { return SceneDraft{d.current, d.path, d.onDisk} }
