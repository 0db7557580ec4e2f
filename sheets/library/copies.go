package library

import (
	"fmt"
	"path/filepath"
	"strings"

	"muster/internal/disk"
	"muster/internal/index"
	"muster/internal/lineage"
	"muster/sheets"
)

// This file is about second copies of a sheet inside the library's folder: a sync tool's conflicted
// copy, or a version that Muster has set aside rather than lose.

// A reason is why Muster has set a version aside. It is in the copy's file name.
type reason string

const (
	conflicted  reason = "conflicted"
	overwritten reason = "overwritten"
	unsaved     reason = "unsaved"
)

// copyPath is a new path at which to keep a version that waits for the user's word.
func (l *Library) copyPath(doc *sheets.Document, why reason) string {
	return filepath.Join(l.dir, copiesFolder, FileStem(doc)+"-"+randomName()+"."+string(why)+sheets.Extension)
}

// explainCopy says how a second copy came about. own is the name of the sheet's file.
func (l *Library) explainCopy(file *index.File, own string) error {
	var why reason
	if filepath.Dir(file.Path) == filepath.Join(l.dir, copiesFolder) {
		why = reason(strings.TrimPrefix(filepath.Ext(strings.TrimSuffix(file.Path, sheets.Extension)), "."))
	}
	title := file.Header.Title
	switch why {
	case conflicted:
		return fmt.Errorf("%s was changed in two places at once, and the other version is kept as a second copy", title)
	case overwritten:
		return fmt.Errorf("%s was replaced by a file that lacks some of your changes, and they are kept in a second copy", title)
	case unsaved:
		return fmt.Errorf("%s had changes that could not be saved, and they are kept in a second copy", title)
	}
	return fmt.Errorf("%s is a copy of %s", filepath.Base(file.Path), own)
}

// branch returns a sheet as a version of its own, to be kept at a path, that descends from others.
func (l *Library) branch(doc *sheets.Document, from lineage.Lineage, path string) *sheets.Document {
	return doc.WithLineage(from.Next(l.placeOf(path), lineage.Mark{}))
}

func (l *Library) offer(batch *disk.Batch, path string, doc *sheets.Document) {
	data, err := doc.Encode()
	batch.Fail(err)
	batch.MakeFolder(filepath.Dir(path))
	batch.Write(path, data)
}

// copiesLike returns those of the copies that hold the same as doc.
func (l *Library) copiesLike(copies []*index.File, doc *sheets.Document) (alike []stored) {
	for _, file := range copies {
		if file.Header.ID != doc.ID() {
			continue
		}
		if sheet := l.readStored(file.Path); doc.Equal(sheet.Doc) {
			alike = append(alike, sheet)
		}
	}
	return alike
}

// retireCopies moves the files of a copy that has been dealt with to the trash's folder, under a name that is not a sheet's.
func (l *Library) retireCopies(batch *disk.Batch, copies []*index.File, doc *sheets.Document) {
	for _, sheet := range l.copiesLike(copies, doc) {
		batch.MakeFolder(l.sheetsFolder(true))
		batch.MoveUnchanged(sheet.path, disk.FreeName(filepath.Join(l.sheetsFolder(true), filepath.Base(sheet.path)+".dropped")), sheet.sum)
	}
}

// CheckOutput refuses to have data written at a path if that would put a second copy of one of the library's sheets among them.
func (l *Library) CheckOutput(path string, data []byte) error {
	target := l.resolve(path)
	if !l.holds(target) {
		target = l.resolve(disk.RealPath(target))
	}
	if !l.holds(target) || !isSheetFile(filepath.Base(target)) {
		return nil
	}
	if IsZip(data) {
		return fmt.Errorf("%s is in the library's own folder, which holds only single sheets: save it somewhere else", path)
	}
	doc := l.decodeStored(target, data).Doc
	found, err := l.takeStock(survey{})
	if err != nil || doc == nil {
		return err
	}
	if own := found.inUse[doc.ID()]; own != nil && (own.Path != target || doc.IsPlayerCopy()) {
		return fmt.Errorf("%s is in the library's own folder, which already has %s: save the copy somewhere else", path, doc.Title())
	}
	return nil
}
