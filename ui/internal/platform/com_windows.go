package platform

import (
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

var coCreateInstance = windows.NewLazySystemDLL("ole32.dll").NewProc("CoCreateInstance")

// enterApartment keeps the goroutine on its thread, and lets that thread use COM, until leave is called.
func enterApartment() (leave func(), err error) {
	runtime.LockOSThread()
	err = windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE)
	if err != nil && err != syscall.Errno(windows.S_FALSE) {
		runtime.UnlockOSThread()
		return nil, err
	}
	return func() {
		windows.CoUninitialize()
		runtime.UnlockOSThread()
	}, nil
}

// object is a COM object, which begins with its table of methods.
type object struct{ methods *[32]uintptr }

// method is an index into such a table.
type method int

const release method = 2

// failure reads an HRESULT.
func failure(result uintptr) error {
	if int32(result) < 0 {
		return syscall.Errno(uint32(result))
	}
	return nil
}

//go:uintptrescapes
func (o *object) call(m method, arguments ...uintptr) error {
	result, _, _ := syscall.SyscallN(o.methods[m], append([]uintptr{uintptr(unsafe.Pointer(o))}, arguments...)...)
	return failure(result)
}

func (o *object) set(m method, text string) error {
	return o.call(m, uintptr(unsafe.Pointer(wide(text))))
}

func (o *object) release() { _ = o.call(release) } // it gives a count, and no error

func guid(text string) *windows.GUID {
	id, _ := windows.GUIDFromString(text) // ours are constants
	return &id
}

func create(class, contract string) (made *object, err error) {
	result, _, _ := coCreateInstance.Call(uintptr(unsafe.Pointer(guid(class))), 0, windows.CLSCTX_INPROC_SERVER,
		uintptr(unsafe.Pointer(guid(contract))), uintptr(unsafe.Pointer(&made)))
	return made, failure(result)
}
