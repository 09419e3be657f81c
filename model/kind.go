package model

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
	"traitsmith/rules/scene"
)

// The kinds of document that this package defines.
var (
	Characters *KindOf[*rules.Sheet]
	Scenes     *KindOf[*scene.Scene]
	RulesFiles *KindOf[string] // games and house rules
	Notes      *KindOf[*Note]
)

var kinds []*Kind

func init() {
	Characters = Register(characterKind())
	Scenes = Register(sceneKind())
	RulesFiles = Register(rulesKind())
	Notes = Register(noteKind())
}

// Kind is a kind of document, apart from the type of its content.
type Kind struct {
	ID        string // names it in recovery copies, so it must never change
	Noun      string // such as "scene"
	Extension string

	// Matches tells its files by their names. Without it, the extension decides, in any letter case.
	Matches func(path string) bool
	// FollowsMoves has an open document recognise its file by its contents, after another program has moved it.
	FollowsMoves bool
	// Unlisted keeps its files out of the library.
	Unlisted bool

	handler      handler
	reword       func(f *Files, path string, change func(string) string) error
	rewordedFile func(listing *Listing, change func(string) string) []byte
}

// handler does for a kind what depends on the type of its content. A [KindOf] is its own handler. Only rules have
// another, and so no Decode or Title, because they belong to a path even while no file is there.
type handler interface {
	open(f *Files, path string) (AnyDocument, error)
	list(r *Reader, listing *Listing, data []byte) error
	describe(registry *rules.Registry, work Work) (string, error)
	restore(f *Files, work Work) (AnyDocument, error)
}

// KindOf is all that must be said of a kind of document. Its content is never changed in place.
// Encode, Decode and Title are needed, and the other functions may be nil.
type KindOf[T any] struct {
	Kind

	Encode func(T) ([]byte, error)
	Decode func(r *Reader, path string, data []byte) (T, error) // the path is empty for a recovery copy
	Title  func(T) string

	About     func(T) string   // a line to go under the title
	System    func(T) string   // the id of its game
	Words     func(T) []string // what a search finds it by, besides its title and its place
	Recovered func(T) string   // a sentence for the offer of unsaved work

	// Prose gives the texts that may hold links. Reworded gives the content with each of those texts changed.
	Prose    func(T) []string
	Reworded func(content T, change func(string) string) T

	// Check refuses to save what could not be opened again.
	Check func(path string, data []byte) error
	// NamesItsFile reports whether a new document is saved in the campaign under its title, without a question.
	NamesItsFile func(T) bool
	// Document gives an open document a type of its own.
	Document func(*Editable[T]) AnyDocument

	forEditing func(r *Reader, path string, content T) T // adds what only an editor needs
	write      func(path string, data []byte) error      // in place of WriteFile
}

// Register has a kind's files opened, listed, watched, saved and recovered. Call it while the program initialises.
func Register[T any](kind KindOf[T]) *KindOf[T] {
	if kind.handler == nil {
		kind.handler = &kind
	}
	kind.reword = kind.rewordFile
	kind.rewordedFile = kind.encodeReworded
	if slices.ContainsFunc(kinds, func(k *Kind) bool { return k.ID == kind.ID || k.Extension == kind.Extension }) {
		panic("another kind of document has the id or the extension of " + kind.ID)
	}
	kinds = append(kinds, &kind.Kind)
	return &kind
}

// ListedKinds gives the kinds that a library shows, in the order in which they were registered.
func ListedKinds() []*Kind {
	return slices.DeleteFunc(slices.Clone(kinds), func(kind *Kind) bool { return kind.Unlisted })
}

// kindFor tells a file's kind by its name. A name that no kind claims is taken for a character's.
func kindFor(path string) *Kind {
	for _, kind := range kinds {
		if kind.claims(path) {
			return kind
		}
	}
	return &Characters.Kind
}

func (k *Kind) claims(path string) bool {
	if k.Matches != nil {
		return k.Matches(path)
	}
	return strings.EqualFold(filepath.Ext(path), k.Extension)
}

// New opens content that exists nowhere else, and so counts as modified unless it is empty.
func (k *KindOf[T]) New(content T) AnyDocument { return k.wrap(k.unsaved(content)) }

func (k *KindOf[T]) wrap(d *Editable[T]) AnyDocument {
	if k.Document == nil {
		return d
	}
	return k.Document(d)
}

// Listed gives the content of one of the kind's listings, or the zero value if its file could not be read.
func (k *KindOf[T]) Listed(listing *Listing) T {
	content, _ := listing.content.(T)
	return content
}

// read gives a file's content, and the bytes that it was read from.
func (k *KindOf[T]) read(r *Reader, path string) (content T, data []byte, err error) {
	data, err = disk.Read(path)
	if err == nil {
		content, err = k.Decode(r, path, data)
	}
	return content, data, fileError(path, err)
}

// load is read for a document.
func (k *KindOf[T]) load(registry *rules.Registry, path string) (content T, data []byte, err error) {
	reader := NewReader(registry)
	content, data, err = k.read(reader, path)
	if err == nil && k.forEditing != nil {
		content = k.forEditing(reader, path, content)
	}
	return content, data, err
}

// storable gives what a file is to hold, unless that could not be opened again.
func (k *KindOf[T]) storable(path string, content T) ([]byte, error) {
	data, err := k.Encode(content)
	if err == nil && len(data) > disk.MaxSize {
		err = disk.ErrTooLarge
	}
	if err == nil && k.Check != nil {
		err = k.Check(path, data)
	}
	return data, fileError(path, err)
}

func (k *KindOf[T]) save(path string, content T) ([]byte, error) {
	data, err := k.storable(path, content)
	if err != nil {
		return nil, err
	}
	if k.write != nil {
		return data, k.write(path, data)
	}
	return data, WriteFile(path, data)
}

func (k *KindOf[T]) open(f *Files, path string) (AnyDocument, error) {
	opened, err := k.opened(f.registry, path)
	if err != nil {
		return nil, err
	}
	return k.wrap(opened), nil
}

func (k *KindOf[T]) list(r *Reader, listing *Listing, data []byte) error {
	content, err := k.Decode(r, listing.Path, data)
	if err != nil {
		return err
	}
	listing.content = content
	listing.title = k.Title(content)
	listing.about = optional(k.About, content)
	listing.system = optional(k.System, content)
	listing.text = strings.Join(optional(k.Words, content), "\n")
	listing.prose = optional(k.Prose, content)
	return nil
}

func (k *KindOf[T]) describe(registry *rules.Registry, work Work) (string, error) {
	content, err := k.Decode(NewReader(registry), "", work.Text)
	switch {
	case err != nil:
		return "", err
	case k.Recovered != nil:
		return k.Recovered(content), nil
	}
	return fmt.Sprintf("The %s %s.", k.Noun, k.Title(content)), nil
}

// restore puts work back on its file. If that has changed meanwhile, the two open side by side.
func (k *KindOf[T]) restore(f *Files, work Work) (AnyDocument, error) {
	content, err := k.Decode(NewReader(f.registry), "", work.Text)
	if err != nil {
		return nil, err
	}
	document, _ := f.Open(work.Path) // without its file, the work opens by itself
	editor, isOfKind := document.(interface{ Replace(T) })
	if isOfKind && !document.Modified() && document.state().onDisk == work.Basis {
		editor.Replace(content)
		return document, nil
	}
	document = k.New(content)
	f.Add(document)
	return document, nil
}

// optional calls a function of a kind, if the kind has it.
func optional[T, R any](function func(T) R, content T) (result R) {
	if function == nil {
		return result
	}
	return function(content)
}
