package model

import (
	"errors"

	"traitsmith/rules/scene"
)

// SceneDocument is an open scene, with its own history of edits. Use it from one goroutine.
type SceneDocument struct{ editable[*scene.Scene] }

var sceneFile = fileKind[*scene.Scene]{load: loadScene, save: saveScene, encode: func(s *scene.Scene) []byte {
	data, _ := encodeScene(s) // one that cannot be encoded says so when it is saved
	return data
}}

// NewSceneDocument opens a scene that has no file yet. It counts as modified unless it is empty.
func NewSceneDocument(s *scene.Scene) *SceneDocument {
	d := &SceneDocument{unsaved(sceneFile, s)}
	d.savedAs = sceneFile.encode(scene.New(s.Rules))
	return d
}

// Scene is the scene as it is now.
func (d *SceneDocument) Scene() *scene.Scene { return d.current }

// Replace puts another state of the scene in place, as one undo step.
func (d *SceneDocument) Replace(s *scene.Scene) { d.push("", s) }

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
	document := &SceneDocument{opened}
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

// NewestScene gives a scene's file as its tab has it, if it is open. Call it on the documents' goroutine.
func (f *Files) NewestScene(path string) (*scene.Scene, error) {
	if document := f.sceneAt(path); document != nil && document.Modified() {
		return document.Scene(), nil
	}
	return LoadScene(f.registry, path)
}
