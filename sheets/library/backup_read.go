package library

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"muster/sheets"
)

// The most that a backup may unpack to.
const mostInAFile, mostInABackup = 200 << 20, 8 << 30

// A backup is a zip that has been checked.
type backup struct {
	sheets []Entry // each with its path within the library
	rest   []zipped
}

// A zipped is a file in a backup.
type zipped struct {
	name string // within the library
	file *zip.File
}

// readBackup checks all of it before anything is written.
func (l *Library) readBackup(files []*zip.File) (b backup, err error) {
	entries, err := libraryIn(files)
	if err != nil {
		return b, err
	}
	total, ids := uint64(0), map[string]bool{}
	for _, entry := range entries {
		limit, isSheet := uint64(mostInAFile), isSheetFile(path.Base(entry.name))
		if isSheet {
			limit = sheets.MaxFileSize
		}
		total += entry.file.UncompressedSize64
		if entry.file.UncompressedSize64 > limit || total > mostInABackup {
			return b, fmt.Errorf("its entry %q is too large", entry.file.Name)
		}
		data, err := unzip(entry.file)
		if err != nil {
			return b, err
		}
		if dir := path.Dir(entry.name); isSheet && (dir == "." || dir == trashFolder) {
			if doc, err := l.kinds.Decode(data); err == nil && !ids[doc.ID()] {
				b.sheets, ids[doc.ID()] = append(b.sheets, Entry{Path: entry.name, State: State{doc, dir == trashFolder}}), true
				continue
			}
		}
		b.rest = append(b.rest, entry)
	}
	if len(b.sheets) == 0 {
		return b, errors.New("it has no sheets, so it is not a backup of a library")
	}
	return b, nil
}

// libraryIn finds the library's files in a zip, however another program has spelt their names or
// put them in a folder. Where two files have one id, the one that was in use comes first.
func libraryIn(files []*zip.File) ([]zipped, error) {
	var entries []zipped
	for _, file := range files {
		name := path.Clean(strings.ReplaceAll(file.Name, `\`, "/"))
		if !filepath.IsLocal(name) || file.Mode()&fs.ModeSymlink != 0 {
			return nil, fmt.Errorf("its entry %q could lead outside the library", file.Name)
		}
		entries = append(entries, zipped{name, file})
	}
	top, hasHistory := topFolder(entries), map[string]bool{}
	var own []zipped
	for _, entry := range entries {
		if name, inside := strings.CutPrefix(entry.name, top); inside && backedUp.MatchString(name) && !entry.file.Mode().IsDir() {
			own, hasHistory[path.Dir(name)] = append(own, zipped{name, entry.file}), true
		}
	}
	rank := func(entry zipped) int {
		if hasHistory[path.Join(historyFolder, path.Base(entry.name))] {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(own, func(a, b zipped) int { return cmp.Or(rank(a)-rank(b), len(a.name)-len(b.name)) })
	return own, nil
}

// topFolder is the start of the names of the sheets that are least deep: "", or a folder and a slash.
func topFolder(entries []zipped) string {
	var folders []string
	for _, entry := range entries {
		folder, name := path.Split(entry.name)
		isVersion := slices.Contains([]string{historyFolder, sharedFolder}, path.Base(path.Dir(path.Clean(folder))))
		if isSheetFile(name) && !isVersion && !entry.file.Mode().IsDir() {
			folders = append(folders, folder)
		}
	}
	if len(folders) == 0 {
		return ""
	}
	top := slices.MinFunc(folders, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	if path.Base(top) == trashFolder { // every sheet is deleted
		return strings.TrimSuffix(top, trashFolder+"/")
	}
	return top
}

func unzip(file *zip.File) (data []byte, err error) {
	const encrypted = 1
	if file.Flags&encrypted != 0 {
		return nil, errors.New("it is locked with a password: unpack it, and zip it again without one")
	}
	reader, err := file.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, errors.New("it is packed in a way that Muster cannot read: unpack it, and zip it again in the usual way")
	}
	if err == nil {
		defer reader.Close()
		data, err = io.ReadAll(reader) // it stops at the size that the entry claims
	}
	if err != nil {
		return nil, fmt.Errorf("its entry %q is damaged: %w", file.Name, err)
	}
	return data, nil
}
