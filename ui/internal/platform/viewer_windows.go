package platform

import "golang.org/x/sys/windows"

// open does what a double click in Explorer does. It passes the path as UTF-16, so the path may be in any script.
func open(path string) error {
	file, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	leave, err := enterApartment() // some viewers are started through COM
	if err != nil {
		return err
	}
	defer leave()
	return windows.ShellExecute(0, nil, file, nil, nil, windows.SW_SHOWNORMAL)
}
