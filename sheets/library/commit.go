package library

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"muster/internal/disk"
	"muster/internal/index"
	"muster/internal/lineage"
	"muster/sheets"
)

// A commit is all that one or more steps put on disk: sheets, log entries and versions.
// It is the one way in which a sheet is saved, by a command or by the window.
type commit struct {
	saves []save
	// takenIn are other copies that the steps have merged, imported or dropped.
	takenIn []*sheets.Document
	// offers are versions that wait for the user's word, by the path to keep each at.
	offers map[string]*sheets.Document
	// bases are versions that a later merge will need.
	bases []*sheets.Document
	// copies are those that the library has now.
	copies []*index.File
}

// descendsFrom reports whether a sheet already descended from a copy before the commit.
func (c commit) descendsFrom(doc *sheets.Document) bool {
	return slices.ContainsFunc(c.saves, func(s save) bool {
		return s.was.Doc != nil && s.was.Doc.ID() == doc.ID() && s.was.lineage.Has(doc.Lineage().Last())
	})
}

// A save is one sheet's part of a commit.
type save struct {
	was stored
	now State
	// lineage is all that the new version descends from.
	lineage lineage.Lineage
	log     []LogEntry
	// verbatim writes the sheet with the lineage that it has, as it is a version that already has a name.
	verbatim bool
	// finishesDraft takes the version that was saved in the middle of an edit out of the history.
	finishesDraft bool
}

// errChanged is a file that something without the lock has written since it was read.
var errChanged = errors.New("another program has just changed it")

// A committer turns a commit into a batch.
type committer struct {
	lib    *Library
	folder disk.Folder
	batch  *disk.Batch
	taken  map[string]bool // the paths given to sheets so far
	pasts  []*past
}

// commit writes all of it or none, and returns each sheet as it is stored. The caller holds the
// folder's lock. If it returns the sheets and an error, the commit stands.
func (l *Library) commit(folder disk.Folder, c commit) ([]stored, error) {
	writer := &committer{lib: l, folder: folder, batch: folder.NewBatch(), taken: map[string]bool{}}
	results := make([]stored, len(c.saves))
	for i, s := range c.saves {
		var err error
		results[i], err = writer.plan(s)
		writer.batch.Fail(err)
	}
	for path, doc := range c.offers {
		l.offer(writer.batch, path, doc)
	}
	for _, doc := range c.bases {
		l.remember(writer.batch, doc)
	}
	for _, doc := range c.takenIn {
		// An old file in the library may have been edited by hand, and the history has the version that it names.
		if !c.descendsFrom(doc) || len(l.copiesLike(c.copies, doc)) == 0 {
			l.remember(writer.batch, doc)
		}
		l.retireCopies(writer.batch, c.copies, doc)
	}
	err := writer.batch.Commit()
	if errors.Is(err, disk.ErrUnfinished) {
		return results, err
	}
	if err != nil {
		return nil, err
	}
	return results, writer.finish(c.saves, results)
}

func (c *committer) finish(saves []save, results []stored) error {
	for i, sheet := range results {
		if sheet.Doc != nil && !sheet.loose && (sheet.sum != saves[i].was.sum || sheet.path != saves[i].was.path) {
			c.lib.index.Wrote(sheet.path, sheet.Doc.WithLineage(sheet.lineage), sheet.sum, c.lib.bookSum())
		}
	}
	var errs []error
	for _, past := range c.pasts {
		errs = append(errs, past.thin())
	}
	if err := errors.Join(errs...); err != nil {
		return fmt.Errorf("the change is saved, but %w", err)
	}
	return nil
}

func (c *committer) plan(s save) (stored, error) {
	old, err := contentOf(s.was)
	if err != nil {
		return stored{}, err
	}
	result := s.was
	switch {
	case s.now.Doc == nil && s.was.Doc != nil:
		c.keepReplaced(s, old, c.openPast(s.was.path))
		c.batch.RemoveUnchanged(s.was.path, s.was.sum)
		result = stored{path: s.was.path, lineage: s.was.lineage}
	case s.now.Doc != nil && !c.onlyLogs(s):
		if result, err = c.write(s, old); err != nil {
			return stored{}, err
		}
	}
	result.State = s.now
	if len(s.log) > 0 && result.path != "" {
		c.batch.Fail(appendLog(c.batch, s.was.path, result.path, s.log))
	}
	return result, nil
}

// contentOf returns a sheet's file, once it has made sure that it is as it was read.
func contentOf(sheet stored) ([]byte, error) {
	if sheet.Doc == nil {
		return nil, nil
	}
	data, err := disk.Read(sheet.path, sheets.MaxFileSize)
	if err != nil || disk.SumOf(data) != sheet.sum {
		return nil, disk.WriteError(sheet.path, errChanged)
	}
	return data, nil
}

// onlyLogs reports whether a save leaves the file as it is. A journal may add to a log outside its
// folder only beside a file that it writes.
func (c *committer) onlyLogs(s save) bool {
	isLocal := c.lib.holds(logOf(s.was.path)) || filepath.Dir(logOf(s.was.path)) == c.folder.Dir
	return s.now == s.was.State && s.hasSameLineage() && isLocal
}

// origin is foundHere for a save that makes no new version.
func (s save) origin() origin {
	if s.verbatim || s.now.Doc.Equal(s.was.Doc) && s.hasSameLineage() {
		return foundHere
	}
	return savedHere
}

func (s save) hasSameLineage() bool {
	return s.lineage.Covers(s.was.lineage) && s.was.lineage.Covers(s.lineage)
}

func (c *committer) write(s save, old []byte) (stored, error) {
	result := stored{State: s.now, path: c.pathFor(s), loose: s.was.loose}
	var past *past
	if !s.was.loose {
		past = c.openPast(s.historyPath(result.path))
	}
	doc := c.versionToWrite(s, result.path, past)
	data, err := doc.Encode()
	if err != nil {
		return stored{}, disk.WriteError(result.path, err)
	}
	result.sum = disk.SumOf(data)
	result.lineage = lineageOf(doc, result.sum)
	if err := c.place(s, result.path, data); err != nil {
		return stored{}, err
	}
	if past != nil {
		c.keepReplaced(s, old, past)
		past.addIfNew(data, Version{Time: c.lib.now(), origin: s.origin(), mark: result.lineage.Last()})
		past.follow(result.path)
	}
	return result, nil
}

func (c *committer) openPast(path string) *past {
	c.pasts = append(c.pasts, c.lib.openPast(c.batch, path))
	return c.pasts[len(c.pasts)-1]
}

// historyPath is the path that the sheet's history goes by until the save is made.
func (s save) historyPath(to string) string {
	if s.was.Doc != nil {
		return s.was.path
	}
	return to
}

func (c *committer) pathFor(s save) string {
	if s.was.loose || s.was.err != nil || s.was.Doc != nil && s.was.Trashed == s.now.Trashed {
		return s.was.path
	}
	return c.lib.freePath(s.now, s.was.path, c.taken)
}

// versionToWrite gives the sheet the lineage of a new version, unless it is none.
func (c *committer) versionToWrite(s save, path string, past *past) *sheets.Document {
	switch {
	case s.verbatim, s.was.loose && len(s.was.Doc.Lineage()) == 0:
		return s.now.Doc
	case s.origin() == foundHere:
		return s.now.Doc.WithLineage(s.was.inFile())
	}
	replaced := s.was.lineage.Last()
	// A run goes on only from its own last version. A file that was put back may be an earlier one.
	if !s.lineage.Has(replaced) || past != nil && !past.endsIn(replaced) {
		replaced = lineage.Mark{}
	}
	return s.now.Doc.WithLineage(s.lineage.Next(c.lib.placeOf(path), replaced))
}

// place puts a sheet's content at its path, and has its log follow.
func (c *committer) place(s save, path string, data []byte) error {
	switch {
	case s.was.err != nil && s.was.sum == "":
		return s.was.err
	case s.was.err != nil:
		c.batch.MoveUnchanged(path, damagedName(path), s.was.sum)
		c.batch.Write(path, data)
	case s.was.loose:
		c.batch.Write(path, data)
	case s.was.Doc != nil && s.was.path == path:
		c.batch.Replace(path, data, s.was.sum, c.lib.copyPath(s.now.Doc, conflicted))
	default:
		c.batch.MakeFolder(filepath.Dir(path))
		c.batch.Write(path, data)
		if s.was.Doc != nil {
			c.batch.RemoveUnchanged(s.was.path, s.was.sum)
			moveLog(c.batch, s.was.path, path)
		}
	}
	return nil
}

// damagedName is where a file that cannot be read goes, when its sheet is put back.
func damagedName(path string) string { return disk.FreeName(path + ".damaged") }

// keepReplaced puts a file in its history as it is, before it is replaced. It is there already,
// unless something other than Muster last wrote it.
func (c *committer) keepReplaced(s save, old []byte, past *past) {
	if s.was.Doc == nil {
		return
	}
	if lost, isLost := c.lib.overwrittenIn(s.was, past.versions); isLost && !s.lineage.Has(lost.mark) {
		c.lib.offer(c.batch, c.lib.copyPath(lost.Doc, overwritten), lost.Doc)
	}
	past.addIfNew(old, c.lib.foundIn(s.was))
	if s.finishesDraft {
		past.forgetLatest()
	}
}
