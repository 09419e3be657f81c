package platform

import (
	"errors"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

const hasFileDialog = true

// These are comdlg32's item dialogs. Unlike its older functions, they can also pick a folder.
const (
	openDialogClass = "{DC1C5A9C-E88A-4DDE-A5A1-60F82A20AEF7}"
	iFileOpenDialog = "{D57C7288-D4AD-4768-BE02-9D969532D960}"
	saveDialogClass = "{C0B4E2F3-BA21-4773-8DBA-335EC946EB8B}"
	iFileSaveDialog = "{84BCCD23-5FDE-4CDB-AEA4-AF64B83D78AB}"
	iShellItem      = "{43826D1E-E718-42EE-BC55-A1E261C37BFE}"
)

const (
	dialogShow                method = 3
	dialogSetFileTypes        method = 4
	dialogSetOptions          method = 9
	dialogSetFolder           method = 12
	dialogSetFileName         method = 15
	dialogSetTitle            method = 17
	dialogSetOkButtonLabel    method = 18
	dialogGetResult           method = 20
	dialogSetDefaultExtension method = 22
	dialogGetResults          method = 27
	itemGetDisplayName        method = 5
	itemsGetCount             method = 7
	itemsGetItemAt            method = 8
)

const (
	overwritePrompt  = 0x2
	noChangeDir      = 0x8
	pickFolders      = 0x20
	forceFileSystem  = 0x40
	allowMultiSelect = 0x200
	pathMustExist    = 0x800
	fileMustExist    = 0x1000
	noTestFileCreate = 0x10000 // so that choosing writes nothing

	fileSystemPath = 0x80058000
	errCancelled   = syscall.Errno(0x800704C7)
)

var shCreateItemFromParsingName = windows.NewLazySystemDLL("shell32.dll").NewProc("SHCreateItemFromParsingName")

// show runs on a thread of its own, so that the window behind goes on painting itself.
func (d FileDialog) show(owner uintptr) ([]string, error) {
	leave, err := enterApartment()
	if err != nil {
		return nil, err
	}
	defer leave()
	class, contract := openDialogClass, iFileOpenDialog
	if d.Save {
		class, contract = saveDialogClass, iFileSaveDialog
	}
	dialog, err := create(class, contract)
	if err != nil {
		return nil, err
	}
	defer dialog.release()
	if err := d.prepare(dialog); err != nil {
		return nil, err
	}
	switch err := dialog.call(dialogShow, owner); {
	case errors.Is(err, errCancelled):
		return nil, nil
	case err != nil:
		return nil, err
	case d.Several:
		return results(dialog)
	}
	var item *object
	if err := dialog.call(dialogGetResult, uintptr(unsafe.Pointer(&item))); err != nil {
		return nil, err
	}
	path, err := pathOf(item)
	return []string{path}, err
}

func (d FileDialog) options() uintptr {
	const always = noChangeDir | forceFileSystem | pathMustExist
	switch {
	case d.Save:
		return always | overwritePrompt | noTestFileCreate
	case d.PicksFolder:
		return always | pickFolders
	case d.Several:
		return always | fileMustExist | allowMultiSelect
	}
	return always | fileMustExist
}

func (d FileDialog) prepare(dialog *object) error {
	var folder *object
	result, _, _ := shCreateItemFromParsingName.Call(uintptr(unsafe.Pointer(wide(d.Folder))), 0,
		uintptr(unsafe.Pointer(guid(iShellItem))), uintptr(unsafe.Pointer(&folder)))
	if failure(result) == nil { // or else the dialog picks one
		_ = dialog.call(dialogSetFolder, uintptr(unsafe.Pointer(folder)))
		folder.release()
	}
	err := errors.Join(dialog.call(dialogSetOptions, d.options()), dialog.set(dialogSetTitle, d.Title),
		dialog.set(dialogSetOkButtonLabel, d.Verb), dialog.set(dialogSetFileName, d.Name))
	if d.PicksFolder {
		return err
	}
	pattern := wide("*" + strings.Join(d.Extensions, ";*"))
	types := []struct{ name, pattern *uint16 }{{pattern, pattern}}
	if !d.Save {
		types = append(types, struct{ name, pattern *uint16 }{wide("All files"), wide("*.*")})
	}
	return errors.Join(err, dialog.call(dialogSetFileTypes, uintptr(len(types)), uintptr(unsafe.Pointer(&types[0]))),
		dialog.set(dialogSetDefaultExtension, strings.TrimPrefix(d.Extensions[0], ".")))
}

func results(dialog *object) (paths []string, err error) {
	var items *object
	if err := dialog.call(dialogGetResults, uintptr(unsafe.Pointer(&items))); err != nil {
		return nil, err
	}
	defer items.release()
	var count uint32
	if err := items.call(itemsGetCount, uintptr(unsafe.Pointer(&count))); err != nil {
		return nil, err
	}
	for i := range count {
		var item *object
		if err := items.call(itemsGetItemAt, uintptr(i), uintptr(unsafe.Pointer(&item))); err != nil {
			return nil, err
		}
		path, err := pathOf(item)
		if err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// pathOf also releases the item.
func pathOf(item *object) (string, error) {
	defer item.release()
	var path *uint16
	if err := item.call(itemGetDisplayName, fileSystemPath, uintptr(unsafe.Pointer(&path))); err != nil {
		return "", err
	}
	defer windows.CoTaskMemFree(unsafe.Pointer(path))
	return windows.UTF16PtrToString(path), nil
}
