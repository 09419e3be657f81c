package model

import "bytes"

// editableOf is the open document of a file of this kind, once it has caught up with that file, or nil.
func (k *KindOf[T]) editableOf(f *Files, path string) *Editable[T] {
	document, isOpen := f.holder(path).document.(interface{ editable() *Editable[T] })
	if !isOpen {
		return nil
	}
	document.editable().follow(f.registry)
	return document.editable()
}

func (d *Editable[T]) editable() *Editable[T] { return d }

// newest is the content of a file as it is now: in its document if it has one, and else on the disk.
func (k *KindOf[T]) newest(f *Files, path string) (T, error) {
	if document := k.editableOf(f, path); document != nil {
		return document.current, nil
	}
	content, _, err := k.read(NewReader(f.registry), path)
	return content, err
}

// rewordFile changes the texts of a file that may hold links.
func (k *KindOf[T]) rewordFile(f *Files, path string, change func(string) string) error {
	return k.change(f, path, func(content T) T { return k.Reworded(content, change) })
}

// encodeReworded gives nil for what cannot be encoded.
func (k *KindOf[T]) encodeReworded(listing *Listing, change func(string) string) []byte {
	data, _ := k.Encode(k.Reworded(k.Listed(listing), change))
	return data
}

// change changes the newest version of a file. One that is open changes as one undo step, and is saved unless it had
// unsaved work.
func (k *KindOf[T]) change(f *Files, path string, change func(T) T) error {
	old, err := k.newest(f, path)
	if err != nil {
		return err
	}
	changed := change(old)
	before, _ := k.Encode(old) // what cannot be encoded says so when it is saved
	after, err := k.Encode(changed)
	if err == nil && bytes.Equal(before, after) {
		return nil
	}
	defer f.rescan()
	switch document := k.editableOf(f, path); {
	case document == nil:
		_, err = k.save(path, changed)
		return err
	case document.Modified():
		document.Replace(changed)
		return nil
	default:
		return document.write(document.path, changed)
	}
}

// amendFile makes a change that follows from something else, and so is no edit to take back. It is made in the file,
// and in any tab of it with all the states that Undo leads to.
func (k *KindOf[T]) amendFile(f *Files, path string, change func(T) T) error {
	document := k.editableOf(f, path)
	old, oldData, err := k.read(NewReader(f.registry), path)
	if err != nil {
		return err
	}
	changed := change(old)
	data, err := k.save(path, changed)
	if err != nil {
		return err
	}
	defer f.rescan()
	if document != nil {
		if document.onDisk == digest(oldData) { // or else it still has to settle another program's change
			document.wrote(changed, data)
		}
		document.amend(change)
	}
	return nil
}
