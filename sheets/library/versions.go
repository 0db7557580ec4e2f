package library

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"muster/sheets"
)

const (
	historyFolder = "history"
	versionStamp  = "20060102T150405.000000000Z"
	// A sheet's history is cut to this size, from the oldest, but keeps its last two versions.
	mostHistoryBytes = 20 << 20
	alwaysKept       = 10
)

// A Version is a sheet as it was once saved.
type Version struct {
	Time time.Time
	Path string
	Doc  *sheets.Document
	size int64
}

// historyOf is named for the file, so that it can be found even if that cannot be read.
func (l *Library) historyOf(sheetPath string) string {
	return filepath.Join(l.dir, historyFolder, filepath.Base(sheetPath))
}

func (l *Library) holds(path string) bool {
	dir, err := filepath.Abs(filepath.Dir(path))
	return err == nil && (realPath(dir) == l.dir || realPath(dir) == l.folder(true))
}

// listVersions returns them unread, newest first.
func listVersions(dir string) (versions []Version, err error) {
	files, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, readError(dir, err)
	}
	for _, file := range slices.Backward(files) {
		when, err := time.Parse(versionStamp, strings.TrimSuffix(file.Name(), sheets.Extension))
		if info, statErr := file.Info(); err == nil && statErr == nil {
			versions = append(versions, Version{Time: when, Path: filepath.Join(dir, file.Name()), size: info.Size()})
		}
	}
	return versions, nil
}

// Versions returns those that can be read of the library's sheet at a path, newest first.
func (l *Library) Versions(sheetPath string) ([]Version, error) {
	if !l.holds(sheetPath) {
		return nil, fmt.Errorf("%s is outside the library, where no history is kept", sheetPath)
	}
	versions, err := listVersions(l.historyOf(sheetPath))
	current := l.readEntry(sheetPath, Entry{}).Doc
	for i := range versions {
		versions[i].Doc = l.readEntry(versions[i].Path, Entry{}).Doc
	}
	// Another sheet may once have had this file name.
	return slices.DeleteFunc(versions, func(v Version) bool { return v.Doc == nil || current != nil && v.Doc.ID() != current.ID() }), err
}

// keepFile puts a file in its history as it is, before it is replaced. It is
// there already, unless something other than Muster last wrote it.
func (l *Library) keepFile(path string) error {
	info, err := os.Stat(path)
	if err != nil || !l.holds(path) {
		return nil //nolint:nilerr // there is nothing to keep
	}
	data, err := ReadFile(path, sheets.MaxFileSize)
	if err != nil {
		return err
	}
	when := info.ModTime()
	if now := l.now(); when.After(now) {
		when = now
	}
	return l.keep(path, data, when)
}

// keep adds a version, unless it is the same as the last.
func (l *Library) keep(sheetPath string, data []byte, when time.Time) error {
	dir := l.historyOf(sheetPath)
	versions, err := listVersions(dir)
	if err != nil || !l.holds(sheetPath) {
		return err
	}
	if len(versions) > 0 {
		if last, err := os.ReadFile(versions[0].Path); err == nil && bytes.Equal(last, data) {
			return nil
		}
		if !when.After(versions[0].Time) { // a clock can be put back
			when = versions[0].Time.Add(time.Microsecond)
		}
	}
	added := Version{Time: when, Path: filepath.Join(dir, when.UTC().Format(versionStamp)+sheets.Extension), size: int64(len(data))}
	// It is not synced: the sheet itself is, and a version that is cut off is passed over.
	temp := filepath.Join(dir, temporaryName())
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return writeError(dir, err)
	}
	if err := errors.Join(os.WriteFile(temp, data, 0o666), os.Rename(temp, added.Path)); err != nil {
		return errors.Join(writeError(added.Path, err), discard([]move{{From: temp}, {From: added.Path}}))
	}
	var gone []move
	for _, version := range surplus(append([]Version{added}, versions...), l.now()) {
		gone = append(gone, move{From: version.Path})
	}
	return errors.Join(discard(gone), sweep(dir, 0))
}

// surplus thins versions, given newest first. Beyond the latest few it keeps the
// last of each minute for an hour, of each hour for two days, of each day for
// two months, and of each 30 days after that.
func surplus(versions []Version, now time.Time) (gone []Version) {
	const day = 24 * time.Hour
	var total int64
	for i, version := range versions {
		period := 30 * day
		switch age := now.Sub(version.Time); {
		case age < time.Hour:
			period = time.Minute
		case age < 2*day:
			period = time.Hour
		case age < 60*day:
			period = day
		}
		superseded := i >= alwaysKept && versions[i-1].Time.Truncate(period).Equal(version.Time.Truncate(period))
		if !superseded {
			total += version.size
		}
		if superseded || i >= 2 && total > mostHistoryBytes {
			gone = append(gone, version)
		}
	}
	return gone
}

// WhatChanged says in a few words how the version at index differs from the one before it.
func WhatChanged(versions []Version, index int) string {
	const mostNamed = 3
	doc := versions[index].Doc
	if index == len(versions)-1 {
		return "the oldest that is kept"
	}
	var labels []string
	for _, diff := range versions[index+1].Doc.Differences(doc) {
		labels = append(labels, sheets.Shorten(strings.TrimSpace(diff.Label+" "+diff.Theirs), 28))
	}
	if len(labels) > mostNamed {
		labels = append(labels[:mostNamed], fmt.Sprintf("%d more", len(labels)-mostNamed))
	}
	return cmp.Or(strings.Join(strings.Fields(strings.Join(labels, ", ")), " "), doc.Summary())
}

// Revert is the step that puts a sheet back as it was in a version.
func Revert(now State, version Version) Step {
	step := Revise("Restore the version of "+version.Time.Local().Format("2 Jan 2006, 15:04"), now.Doc, version.Doc)
	step.Changes[0].Before = now
	return step
}

// Recover puts a version in the place of a file that cannot be read, which is
// renamed and otherwise left as it is. It returns that new name.
func (l *Library) Recover(damagedPath string, version Version) (aside string, err error) {
	data, err := version.Doc.Encode()
	if err != nil {
		return "", err
	}
	path := filepath.Join(l.folder(filepath.Base(filepath.Dir(damagedPath)) == trashFolder), filepath.Base(damagedPath))
	err = l.locked(func() error {
		stock, err := l.takeStock()
		if err != nil {
			return err
		}
		if holder := stock.paths[version.Doc.ID()]; holder != "" || l.readEntry(path, Entry{}).Doc != nil {
			return fmt.Errorf("%s is already in the library", version.Doc.Title())
		}
		staged, err := stage(path+".new", writing(data))
		if err != nil {
			return err
		}
		aside, staged.To = freeName(path+".damaged"), path
		if err := (move{path, aside}).apply(); err != nil {
			return errors.Join(err, discard([]move{staged}))
		}
		return staged.apply()
	})
	return aside, err
}

// Versions is Library.Versions for a sheet by its id. It saves first and reads
// the disk, so it is not for the UI thread.
func (w *Workspace) Versions(id string) ([]Version, error) {
	_ = w.Flush() // what was saved before is still worth seeing, and Trouble tells of this
	w.mu.Lock()
	path := w.item(id).path
	w.mu.Unlock()
	if path == "" {
		return nil, nil
	}
	return w.lib.Versions(path)
}

// tidy clears up after any kill, and gives a first version to each sheet that
// has none, as one copied into the folder has not. If it fails, so will the
// next save, which reports why.
func (s *saver) tidy(paths []string) {
	lib := s.workspace.lib
	if sweep(lib.dir, staleAfter) != nil {
		return
	}
	for _, path := range paths {
		select {
		case <-s.quit:
			return
		default:
		}
		if !exists(lib.historyOf(path)) && lib.locked(func() error { return lib.keepFile(path) }) != nil {
			return
		}
	}
}
