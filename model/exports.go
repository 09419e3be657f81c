package model

// PrepareExport is asked before an export writes a file. It refuses a file that is open in a tab, and puts a copy of a
// campaign's note in the trash. Any goroutine may call it.
func (f *Files) PrepareExport(path string) error {
	if !IsNote(path) && f.holder(path).document == nil {
		return nil // such as last week's PDF, which is no work of the GM's
	}
	return f.prepareOverwrite(path, nil)
}
