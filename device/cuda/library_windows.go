package cuda

import (
	"fmt"

	"golang.org/x/sys/windows"
)

const defaultLibrary = "nvcuda.dll"

func openLibrary(path string) (uintptr, error) {
	// The flag keeps the working directory out of the search.
	library, err := windows.LoadLibraryEx(path, 0, windows.LOAD_LIBRARY_SEARCH_DEFAULT_DIRS)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", path, err)
	}
	return uintptr(library), nil
}

func findSymbol(library uintptr, name string) (uintptr, error) {
	return windows.GetProcAddress(windows.Handle(library), name)
}
