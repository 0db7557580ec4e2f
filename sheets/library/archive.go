package library

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"muster/sheets"
)

// backedUp matches what a backup holds: sheets and their logs, in the library,
// its trash and its history. Nothing else is ever written from one.
var backedUp = regexp.MustCompile(`^(?:(?:trash/|history/[^/]+/)?[^./][^/]*\.(?i:muster)(?:\.log(?:\.\d+)?|\.damaged\d*)?|tray\.log(?:\.\d+)?|settings\.json)$`)

// BackUp writes the whole library as one zip, and returns how many files are in it.
func (l *Library) BackUp(to string) (files int, err error) {
	err = l.locked(func() error {
		return writeWith(to, func(out io.Writer) error {
			archive := zip.NewWriter(out)
			return errors.Join(fs.WalkDir(os.DirFS(l.dir), ".", func(name string, _ fs.DirEntry, err error) error {
				if info, statErr := os.Stat(filepath.Join(l.dir, name)); err != nil || statErr != nil || !info.Mode().IsRegular() || !backedUp.MatchString(name) {
					return err
				}
				files++
				return l.addToZip(archive, name)
			}), archive.Close())
		})
	})
	return files, err
}

func (l *Library) addToZip(archive *zip.Writer, name string) error {
	file, err := os.Open(filepath.Join(l.dir, name))
	if err != nil {
		return readError(name, err)
	}
	defer file.Close()
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: l.now()})
	if err == nil {
		_, err = io.Copy(entry, file)
	}
	return err
}

// Zip is a backup of only the given sheets.
func Zip(docs []*sheets.Document) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, doc := range docs {
		data, err := doc.Encode()
		if err != nil {
			return nil, fmt.Errorf("%s cannot be written: %w", doc.Title(), err)
		}
		entry, err := archive.Create(libraryStem(doc) + sheets.Extension)
		if err == nil {
			_, err = entry.Write(data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

// Restored counts the sheets in a backup, by what became of them.
type Restored struct {
	Added     int `json:"added"`
	Replaced  int `json:"replaced"`
	Unchanged int `json:"unchanged"`
}

func (r Restored) String() string {
	text := fmt.Sprintf("Restored from the backup: %d added, %d replaced, %d unchanged.", r.Added, r.Replaced, r.Unchanged)
	if r.Replaced > 0 {
		text += " What was replaced is in each sheet's history."
	}
	return text
}

// RestoreBackup brings every sheet back as a backup has it, all of them or none.
// Sheets that are not in the backup stay, and so does every log and version.
func (l *Library) RestoreBackup(from string) (restored Restored, err error) {
	archive, err := zip.OpenReader(from)
	if errors.Is(err, zip.ErrFormat) {
		err = errors.New("it is not a zip file, or it is cut off")
	}
	if err != nil {
		return restored, readError(from, err)
	}
	defer archive.Close()
	backup, err := l.readBackup(archive.File)
	if err != nil {
		return restored, readError(from, err)
	}
	err = l.locked(func() error {
		stock, err := l.takeStock()
		if err != nil {
			return err
		}
		var saves []save
		var homes map[string]string
		if saves, homes, restored, err = l.planRestore(backup.sheets, stock); err != nil {
			return err
		}
		// The rest goes first, so that restored history comes before what this adds to it.
		if err := l.restoreRest(backup.rest, homes); err != nil {
			return err
		}
		if err := l.commit(saves); err != nil {
			return err
		}
		return l.keepSaved(saves)
	})
	return restored, err
}

type backup struct {
	sheets []Entry // each with its path within the zip
	rest   []*zip.File
}

// readBackup checks all of it before anything is written.
func (l *Library) readBackup(files []*zip.File) (b backup, err error) {
	const mostFile, mostInAll = 200 << 20, 8 << 30
	total, ids := uint64(0), map[string]bool{}
	for _, file := range files {
		name, limit := file.Name, uint64(mostFile)
		if isSheetFile(path.Base(name)) {
			limit = sheets.MaxFileSize
		}
		switch total += file.UncompressedSize64; {
		case !filepath.IsLocal(name) || path.Clean(name) != strings.TrimSuffix(name, "/") || strings.Contains(name, `\`) || file.Mode()&fs.ModeSymlink != 0:
			return b, fmt.Errorf("its entry %q could lead outside the library", name)
		case !backedUp.MatchString(name):
			continue
		case file.UncompressedSize64 > limit || total > mostInAll:
			return b, fmt.Errorf("its entry %q is too large", name)
		}
		data, err := unzip(file)
		if err != nil {
			return b, err
		}
		if dir := path.Dir(name); isSheetFile(path.Base(name)) && (dir == "." || dir == trashFolder) {
			if doc, err := l.kinds.Decode(data); err == nil && !ids[doc.ID()] {
				b.sheets, ids[doc.ID()] = append(b.sheets, Entry{Path: name, State: State{doc, dir == trashFolder}}), true
				continue
			}
		}
		b.rest = append(b.rest, file)
	}
	if len(b.sheets) == 0 {
		return b, errors.New("it has no sheets, so it is not a backup of a library")
	}
	return b, nil
}

func unzip(file *zip.File) (data []byte, err error) {
	reader, err := file.Open()
	if err == nil {
		defer reader.Close()
		data, err = io.ReadAll(reader) // it stops at the size that the entry claims
	}
	if err != nil {
		return nil, fmt.Errorf("its entry %q is damaged: %w", file.Name, err)
	}
	return data, nil
}

// planRestore also says where each of the backup's sheets goes, by its file name there.
func (l *Library) planRestore(entries []Entry, stock stock) (saves []save, homes map[string]string, counts Restored, err error) {
	homes = map[string]string{}
	taken := map[string]bool{}
	for _, entry := range entries {
		now, at := stock.state(entry.Doc.ID()), stock.paths[entry.Doc.ID()]
		switch {
		case now.Doc == nil:
			counts.Added, at = counts.Added+1, entry.Path
		case now.Trashed == entry.Trashed && now.Doc.Equal(entry.Doc):
			counts.Unchanged, homes[path.Base(entry.Path)] = counts.Unchanged+1, at
			continue
		default:
			counts.Replaced++
		}
		s, err := l.plan(Change{now, entry.State}, at, taken)
		if err != nil {
			return nil, nil, counts, err
		}
		saves, homes[path.Base(entry.Path)] = append(saves, s), cmp.Or(s.from, s.to)
	}
	return saves, homes, counts, nil
}

// restoreRest writes the logs, versions and damaged files that the library lacks.
func (l *Library) restoreRest(files []*zip.File, homes map[string]string) error {
	root, err := os.OpenRoot(l.dir) // so that not even a link in the library leads out of it
	if err != nil {
		return writeError(l.dir, err)
	}
	defer root.Close()
	for _, file := range files {
		name := l.placeFor(file.Name, homes)
		if exists(filepath.Join(l.dir, name)) {
			continue
		}
		data, err := unzip(file)
		if err == nil {
			err = root.MkdirAll(filepath.Dir(name), 0o755)
		}
		temp := filepath.Join(filepath.Dir(name), temporaryName())
		if err == nil {
			err = root.WriteFile(temp, data, 0o666)
		}
		if err == nil {
			err = root.Rename(temp, name)
		}
		if err != nil {
			return writeError(name, err)
		}
	}
	return nil
}

// placeFor has a log or a version follow its sheet, which may have another file name here.
func (l *Library) placeFor(name string, homes map[string]string) string {
	if folder := path.Dir(name); path.Dir(folder) == historyFolder && homes[path.Base(folder)] != "" {
		return filepath.Join(historyFolder, filepath.Base(homes[path.Base(folder)]), path.Base(name))
	}
	if at := strings.LastIndex(name, logSuffix); at > 0 && homes[path.Base(name[:at])] != "" {
		if home, err := filepath.Rel(l.dir, homes[path.Base(name[:at])]); err == nil {
			return home + name[at:]
		}
	}
	return filepath.FromSlash(name)
}
