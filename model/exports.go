package model

import "traitsmith/rules"

// PrepareExport is asked before an export writes a file. It refuses a file that is open in a tab, and puts a copy of a
// campaign's note in the trash. Any goroutine may call it.
func (f *Files) PrepareExport(path string) error {
	if !IsNote(path) && f.holder(path).document == nil {
		return nil // such as last week's PDF, which is no work of the GM's
	}
	return f.prepareOverwrite(path, nil)
}

// Systems is the games by which the files are read.
func (f *Files) Systems() *rules.Registry { return f.registry }

// SheetsOf lists the characters of those listings that have one.
func SheetsOf(listings []*Listing) (sheets []*rules.Sheet) {
	for _, listing := range listings {
		if listing.Sheet != nil {
			sheets = append(sheets, listing.Sheet)
		}
	}
	return sheets
}
