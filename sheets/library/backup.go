package library

import (
	"os"
	"strconv"

	"muster/sheets"
)

// BackUpSheet copies the sheet at path to a free name beside it, and returns
// that name. If there is no sheet at path it returns "".
func BackUpSheet(path string, games sheets.Games) (string, error) {
	data := sheetAt(path, games)
	if data == nil {
		return "", nil
	}
	backup := path + ".bak"
	for n := 2; exists(backup); n++ {
		backup = path + ".bak" + strconv.Itoa(n)
	}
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
	if _, err := Kinds(games).Decode(data); err != nil {
		return nil
	}
	return data
}
