package model

import (
	"traitsmith/rules"
)

// AnyDocument is an open document of any kind. Use it from one goroutine.
type AnyDocument interface {
	Kind() *Kind
	Noun() string
	Title() string
	About() string
	System() string
	FileName() string

	Path() string
	Modified() bool
	Trouble() error
	Reload(*rules.Registry) error
	OnChange(listener func())
	Undo()
	Redo()

	state() *fileState
	work() Work
	linker(*Files) linker
	follow(*rules.Registry)
	save(*Files) error
	saveAs(f *Files, path string) error
}
