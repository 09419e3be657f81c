//go:build cgo && !ci

package platform

/*
#cgo LDFLAGS: -framework Foundation
void listenToFinder(void);
*/
import "C"

import "unsafe"

var fromFinder = make(chan []string)

// ListenToFinder has the Finder's double clicks wait for [ServeFinder]. Call it before the first window is made,
// since the file that started the program arrives while GLFW starts.
func ListenToFinder() { C.listenToFinder() }

// ServeFinder calls open, from a goroutine of its own, with the files that the Finder hands over.
func ServeFinder(open func(paths []string)) {
	go func() {
		for paths := range fromFinder {
			open(paths)
		}
	}()
}

//export finderOpened
func finderOpened(names **C.char, count C.int) {
	var paths []string
	for _, name := range unsafe.Slice(names, int(count)) {
		paths = append(paths, C.GoString(name))
	}
	go func() { fromFinder <- paths }() // this is the window's thread, which must not wait
}
