package library

import (
	"os"
	"path/filepath"

	"muster/internal/disk"
	"muster/sheets"
)

// BackUpSheet copies the sheet at path to a free name beside it, and returns
// that name. If there is no sheet at path it returns "".
func BackUpSheet(path string, games sheets.Games) (string, error) {
	data := sheetAt(path, games)
	if data == nil {
		return "", nil
	}
	backup := disk.FreeName(path + ".bak")
	return backup, WriteFile(backup, data)
}

func sheetAt(path string, games sheets.Games) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	data, err := ReadFile(path, sheets.MaxFileSize)
	if err != nil {
		return nil
	}
	// One that is damaged, or from a newer Muster, is no less worth keeping.
	if _, err := Kinds(games).Decode(data); err != nil && (len(data) == 0 || !isSheetFile(filepath.Base(path))) {
		return nil
	}
	return data
}
