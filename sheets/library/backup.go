package library

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"muster/internal/disk"
	"muster/sheets"
)

// backedUp matches what a backup holds: sheets and their logs, in the library and in its own folders.
// Nothing else is ever written from one.
var backedUp = regexp.MustCompile(`^(?:` +
	`(?:trash/|copies/|(?:history|shared)/[^/]+/)?[^./][^/]*\.(?i:muster)(?:\.log(?:\.\d+)?|\.(?:damaged|dropped)\d*)?` +
	`|tray\.log(?:\.\d+)?|settings\.json)$`)

// BackUp writes the whole library as one zip, and returns how many files are in it.
func (l *Library) BackUp(to string) (files int, err error) {
	err = l.locked(func() error {
		names, err := l.namesToBackUp()
		if err != nil {
			return err
		}
		files = len(names)
		return l.writeZip(to, names)
	})
	return files, err
}

// namesToBackUp lists the library's files, as a zip names them. It follows links to files and to folders.
func (l *Library) namesToBackUp() (names []string, err error) {
	folders := []string{".", trashFolder, copiesFolder}
	for _, parent := range []string{historyFolder, sharedFolder} {
		inside, err := disk.Names(filepath.Join(l.dir, parent))
		if err != nil {
			return nil, err
		}
		for _, name := range inside {
			folders = append(folders, path.Join(parent, name))
		}
	}
	for _, folder := range folders {
		inside, err := disk.Names(filepath.Join(l.dir, folder))
		if err != nil {
			return nil, err
		}
		for _, name := range inside {
			name = path.Join(folder, name)
			// What is only named as a sheet is, such as a pipe or a link to nothing, has nothing to keep.
			info, err := os.Stat(filepath.Join(l.dir, name))
			if backedUp.MatchString(name) && !disk.IsMissing(err) && (err != nil || info.Mode().IsRegular()) {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return names, nil
}

func (l *Library) writeZip(to string, names []string) error {
	var unreadable error // which is no fault of the zip's
	err := disk.WriteWith(to, func(out io.Writer) error {
		archive := zip.NewWriter(out)
		for _, name := range names {
			var data []byte
			if data, unreadable = disk.Read(filepath.Join(l.dir, name), mostInAFile); unreadable != nil {
				return unreadable
			}
			if err := addToZip(archive, &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: l.now()}, data); err != nil {
				return err
			}
		}
		return archive.Close()
	})
	if unreadable != nil {
		return fmt.Errorf("%w, so no backup was made", unreadable)
	}
	return err
}

func addToZip(archive *zip.Writer, header *zip.FileHeader, data []byte) error {
	entry, err := archive.CreateHeader(header)
	if err != nil {
		return err
	}
	_, err = entry.Write(data)
	return err
}

// Zip is a backup of only the given sheets.
func Zip(docs []*sheets.Document) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, doc := range docs {
		data, err := doc.Encode()
		if err == nil {
			err = addToZip(archive, &zip.FileHeader{Name: libraryStem(doc) + sheets.Extension, Method: zip.Deflate}, data)
		}
		if err != nil {
			return nil, errors.Join(disk.WriteError(doc.Title(), err), archive.Close())
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
